//! The cues that say that a game's end is near.

use super::Cue;
use crate::round::{Goal, Round, Seat};

const LAST_SECONDS: u64 = 10;
const URGENT_SECONDS: u64 = 3;
const LAST_LINES: u32 = 10;

/// How far a game is from its goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remaining {
    /// Counting the one under way.
    Seconds(u64),
    Lines(u32),
}

impl Remaining {
    pub fn of(round: &Round, seat: Seat) -> Option<Self> {
        let tally = round.tally(seat);
        match round.setup().mode_rules.goal {
            Goal::Time(length) => Some(Self::Seconds(length.0.saturating_sub(round.time().0).div_ceil(1000))),
            Goal::Lines(lines) => Some(Self::Lines(lines.saturating_sub(tally.lines))),
            Goal::Garbage(rows) => Some(Self::Lines(rows.saturating_sub(tally.dug))),
            Goal::None | Goal::Level(_) => None,
        }
    }

    /// For having come here from `earlier`. The goal itself has the ending's cue.
    pub fn cue_after(self, earlier: Self) -> Option<Cue> {
        match (earlier, self) {
            (Self::Seconds(before), Self::Seconds(now @ 1..=LAST_SECONDS)) if now < before => {
                Some(Cue::Tick { urgent: now <= URGENT_SECONDS })
            }
            (Self::Lines(before), Self::Lines(1..=LAST_LINES)) if before > LAST_LINES => Some(Cue::LastLines),
            _ => None,
        }
    }
}
