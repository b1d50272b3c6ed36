//! How quickly a player taps a piece across, which players of the NES train.

use super::Game;
use crate::engine::Side;
use crate::rules::Ticks;
use std::time::Duration;

/// The presses of one direction for the piece in play, and the last such run that had a rate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Taps {
    under_way: Option<Run>,
    latest: Option<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    side: Side,
    /// The pieces that had locked before it.
    piece: u32,
    first: Ticks,
    last: Ticks,
    gaps: u32,
}

impl Game {
    /// The mean time between the taps of the latest run of two or more.
    pub fn tap_interval(&self) -> Option<Duration> {
        let run = self.taps.latest?;
        Some(self.rules().time.start_of(run.last - run.first) / run.gaps)
    }

    pub(super) fn count_tap(&mut self, side: Side) {
        let piece = self.position.tally().pieces;
        match &mut self.taps.under_way {
            Some(run) if run.side == side && run.piece == piece && run.last < self.now => {
                run.last = self.now;
                run.gaps += 1;
                self.taps.latest = Some(*run);
            }
            under_way => *under_way = Some(Run { side, piece, first: self.now, last: self.now, gaps: 0 }),
        }
    }
}
