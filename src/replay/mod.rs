//! A recorded round: its file format, and playing it back. A suspended game is a replay with no ending yet.

mod container;
mod cursor;
mod error;
mod file;
mod journal;
mod packing;
mod playback;
#[cfg(test)]
pub mod tests;
mod verify;
pub mod version_1;

use crate::round::{Ending, LiveRound, Log, Round, Seat, Setup};
use crate::rules::{Millis, Ticks};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub use error::{Damage, Limit, ReplayError};
pub use file::{EXTENSION, LARGEST_FILE};
pub use journal::Journal;
pub use playback::Playback;
pub use verify::Mismatch;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub label: GameLabel,
    pub setup: Setup,
    pub log: Log,
    /// What the recording claims. [`Replay::verify`] holds it against the inputs.
    pub summary: Summary,
}

/// What identifies a recording. None of it affects play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameLabel {
    pub id: String,
    /// When the game began, in RFC 3339.
    pub date: String,
    pub resumed: bool,
    /// Whether play stopped for a pause after it had begun.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// The game's time at the last countdown that showed the board, so that continuing it gives no free look.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_look: Option<Millis>,
    /// Whose game it is: the summary, the score and the review are this seat's.
    #[serde(default)]
    pub seat: Seat,
    /// Its number in an imported match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<usize>,
}

/// How a round stood for one seat when the recording stopped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub tick: Ticks,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub time_ms: Millis,
    pub ending: Option<Ending>,
}

impl Summary {
    pub fn of(round: &Round, seat: Seat) -> Self {
        let tally = round.tally(seat);
        Self {
            tick: round.now(),
            score: tally.score,
            lines: tally.lines,
            pieces: tally.pieces,
            time_ms: round.time(),
            ending: round.ending(),
        }
    }
}

impl Replay {
    /// Its file keeps the name that it was played under, while the score can be renamed.
    pub fn under_name(self: Arc<Self>, name: &str) -> Arc<Self> {
        let seat = self.label.seat;
        if self.setup.player(seat).name == name {
            return self;
        }
        let mut renamed = Arc::unwrap_or_clone(self);
        renamed.setup.players[seat.index()].name = name.into();
        Arc::new(renamed)
    }

    pub fn of(live: &LiveRound, label: GameLabel) -> Self {
        let summary = Summary::of(live.round(), label.seat);
        Self { label, setup: Setup::clone(live.round().setup()), log: live.log().clone(), summary }
    }
}
