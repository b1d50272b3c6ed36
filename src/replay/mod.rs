//! A recorded round: its file format, and playing it back. A suspended game is a replay with no ending yet.

mod file;
mod packing;
mod playback;
#[cfg(test)]
pub mod tests;

use crate::round::{Ending, LiveRound, Log, Round, Setup};
use crate::rules::{Millis, Ticks};
use serde::{Deserialize, Serialize};

pub use file::{EXTENSION, LARGEST_FILE};
pub use playback::Playback;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub label: GameLabel,
    pub setup: Setup,
    pub log: Log,
    pub claims: Summary,
}

/// What identifies a recording. None of it affects play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameLabel {
    pub id: String,
    /// When the game began, in RFC 3339.
    pub date: String,
    pub resumed: bool,
}

/// How the recording says that the round stood at its end, for the first seat.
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
    pub fn of(round: &Round) -> Self {
        let tally = round.tally();
        let (score, lines, pieces) = (tally.score, tally.lines, tally.pieces);
        Self { tick: round.now(), score, lines, pieces, time_ms: round.time(), ending: round.ending() }
    }
}

impl Replay {
    pub fn of(live: &LiveRound, label: GameLabel) -> Self {
        let round = live.round();
        Self { label, setup: Setup::clone(round.setup()), log: live.log().clone(), claims: Summary::of(round) }
    }
}
