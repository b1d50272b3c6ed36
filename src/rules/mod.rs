//! Rule sets as data. Each part is a table or a small enum, and is matched in its own module alone.
//!
//! Nothing anywhere asks for a rule set's name to decide how it plays.

mod attack;
mod controls;
mod error;
mod field;
mod file;
mod grades;
mod gravity;
mod kicks;
mod levels;
mod lock;
mod look;
mod name;
mod random;
mod randomizer;
mod rising;
mod rotation;
mod scoring;
mod shapes;
mod shipped;
mod spins;
#[cfg(test)]
mod tests;
mod time;

use crate::matrix::{Cell, Stack};
use crate::reading::Within;
use serde::{Deserialize, Serialize};

pub use attack::{Attack, Salvo, Surge};
pub use controls::{ArcadeControls, Controls, Handling, NesControls, SoftDrop};
pub use error::{RuleFileError, Unplayable};
pub use field::{Field, GameOver, TopOut};
pub use file::{LARGEST_FILE, LONGEST_ABOUT};
pub use grades::{Grades, LONGEST_GRADE};
pub use gravity::{Gravity, GravityStep, Speed};
pub use kicks::{Kicks, Turn};
pub use levels::{BadStartingLevel, Level, Levels, Rise, Sections};
pub use lock::{Delay, Delays, EntryDelay, LockRule};
pub use look::{Arrangement, EndingStyle, Look, Panel, Skin};
pub use name::{BadRulesName, LONGEST_NAME, check_name, same_name};
pub use random::{Random, Stream};
pub use randomizer::{Deal, Dealer, Dealing, Lehmer, Randomizer};
pub use rising::{Gain, MILLION, Rising};
pub use rotation::{Pose, Rotation, Spun};
pub use scoring::{Chain, Clear, ClearedRows, Fall, LevelChange, QUAD_ROWS, Scoring};
pub use shipped::{default_rules, shipped, shipped_named, shipped_text};
pub use spins::{ImmobileSpins, Spin, UpgradingKick};
pub use time::{Millis, Ticks, Time};

/// A rule set, field for field as its file has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub version: u32,
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub board: Field,
    pub time: Time,
    pub queue: Queue,
    pub rotation: Rotation,
    pub controls: Controls,
    pub gravity: Gravity,
    pub lock: LockRule,
    pub delays: Delays,
    pub levels: Levels,
    pub scoring: Scoring,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attack: Option<Attack>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grades: Option<Grades>,
    #[serde(default)]
    pub look: Look,
}

impl Rules {
    /// Where a piece appears after the locks that made this chain. A clutch lifts it clear of the stack.
    pub fn spawn_after(&self, chain: Chain, stack: &Stack, deal: Deal) -> Pose {
        let usual = self.rotation.spawn(self.board, deal);
        if !self.board.clutch || chain.clears == 0 {
            return usual;
        }
        let mut lifted = (0..stack.ceiling() as i8 - usual.at.y).map(|rows| usual.moved(Cell::new(0, rows)));
        lifted.find(|&pose| stack.fits(self.rotation.cells(pose))).unwrap_or(usual)
    }
}

/// How pieces come, and what help the player has in placing them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Queue {
    pub randomizer: Randomizer,
    pub previews: Within<0, 6>,
    pub hold: bool,
    pub hard_drop: bool,
    pub ghost: bool,
    /// The level from which the ghost is gone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost_ends: Option<Level>,
}

impl Queue {
    pub fn ghost_at(&self, level: Level) -> bool {
        self.ghost && self.ghost_ends.is_none_or(|end| level < end)
    }
}
