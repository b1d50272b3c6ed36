//! When a grounded piece locks, and how long the next one takes to come.

use super::{Pose, Ticks};
use crate::reading::Within;
use serde::{Deserialize, Serialize};

/// In ticks.
pub type Delay = Within<0, 60_000>;

/// When a piece that has landed locks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum LockRule {
    /// When a gravity step is blocked.
    BlockedFall { soft_drop_locks: bool },
    /// After a delay that only falling restarts.
    StepReset { delay: Delay },
    /// After a delay that moves restart, so many times for each new lowest row.
    MoveReset { delay: Delay, resets: Within<1, 1000> },
}

/// The waits between one piece and the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delays {
    pub entry: EntryDelay,
    /// Added after a lock that clears rows.
    pub clear: Delay,
    /// The clear delay starts on a tick that is a multiple of this, as the NES's wipe does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clear_beat: Option<Within<1, 1000>>,
}

/// The wait after every lock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum EntryDelay {
    Fixed(Delay),
    /// The NES's: 10 to 18 ticks, longer the higher the piece locked.
    ByHeight,
}

/// The least of [`EntryDelay::ByHeight`].
const ENTRY_AT_THE_FLOOR: u64 = 10;

impl Delays {
    pub fn shortest_entry(self) -> Ticks {
        match self.entry {
            EntryDelay::Fixed(delay) => delay.into(),
            EntryDelay::ByHeight => Ticks(ENTRY_AT_THE_FLOOR),
        }
    }

    /// The tick on which the next piece spawns.
    pub fn spawn_tick(self, locked: Ticks, pose: Pose, cleared: bool) -> Ticks {
        let entry = match self.entry {
            EntryDelay::Fixed(delay) => delay.into(),
            // The cartridge counts from two above the pivot, which is the top of the piece's box.
            EntryDelay::ByHeight => Ticks((ENTRY_AT_THE_FLOOR + 2 * (pose.at.y.max(0) as u64 / 4)).min(18)),
        };
        if !cleared {
            return locked + entry;
        }
        let beat = self.clear_beat.map_or(1, Within::get);
        Ticks((locked + entry).0.next_multiple_of(beat.into())) + self.clear.into()
    }
}
