//! Where garbage comes from in each mode.

use super::{Mode, Seat, Setup};
use crate::engine::{Game, Garbage, Position};
use crate::matrix::{Block, Board};
use crate::rules::{Millis, Random, Stream, Ticks, Time};

/// Survival's first wait between rows, its shortest, and the percentage of each wait that the next one lasts.
const FIRST_WAIT: Millis = Millis(7000);
const SHORTEST_WAIT: Millis = Millis(400);
const QUICKENING: u64 = 97;

#[derive(Clone, Debug, PartialEq)]
pub struct GarbageSupply {
    source: Source,
    holes: Holes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    None,
    Dig { total: u32, shown: u32 },
    Clock { time: Time, due: Millis, wait: Millis, due_tick: Ticks },
    Opponent,
}

#[derive(Clone, Debug, PartialEq)]
struct Holes {
    random: Random,
    width: usize,
    last: usize,
}

impl Holes {
    /// A row whose hole is not over the last one's.
    fn staggered(&mut self) -> Garbage {
        self.last = (self.last + 1 + self.random.below(self.width - 1)) % self.width;
        Garbage { rows: 1, hole: self.last }
    }
}

impl GarbageSupply {
    pub fn new(setup: &Setup) -> Self {
        let (field, time) = (setup.rules.board, setup.rules.time);
        let source = match setup.mode {
            Mode::Dig(total) => Source::Dig { total, shown: (field.height.get() / 2).min(10) },
            Mode::Survival => {
                Source::Clock { time, due: FIRST_WAIT, wait: FIRST_WAIT, due_tick: time.ticks(FIRST_WAIT) }
            }
            Mode::Versus => Source::Opponent,
            _ => Source::None,
        };
        let mut random = Random::new(setup.seed, Stream::Garbage);
        Self { source, holes: Holes { last: random.below(field.columns()), random, width: field.columns() } }
    }

    pub fn lay_first_rows(&mut self, board: &mut Board) {
        if let Source::Dig { total, shown } = self.source {
            (0..shown.min(total)).for_each(|_| board.push_garbage(self.holes.staggered().hole));
        }
    }

    pub fn next_due(&self) -> Ticks {
        if let Source::Clock { due_tick, .. } = self.source { due_tick } else { Ticks::NEVER }
    }

    pub fn feed_by_time(&mut self, now: Ticks, position: &mut Position) {
        while let Source::Clock { time, due, wait, due_tick } = &mut self.source
            && *due_tick <= now
        {
            *wait = Millis(wait.0 * QUICKENING / 100).max(SHORTEST_WAIT);
            *due = Millis(due.0 + wait.0);
            *due_tick = time.ticks(*due);
            position.receive(self.holes.staggered());
        }
    }

    pub fn feed_after_lock(&mut self, seat: Seat, sent: u32, games: &mut [Game]) {
        match self.source {
            Source::Opponent if sent > 0 => {
                let hole = self.holes.random.below(self.holes.width);
                games[1 - seat].position_mut().receive(Garbage { rows: sent, hole });
            }
            Source::Dig { total, shown } => {
                let position = games[seat].position_mut();
                let board = position.board();
                let standing =
                    (0..board.stack().height()).filter(|&y| board.row(y).contains(&Some(Block::Garbage))).count();
                let wanted = shown.min(total.saturating_sub(position.tally().dug));
                (standing as u32 + position.incoming_rows()..wanted)
                    .for_each(|_| position.receive(self.holes.staggered()));
            }
            _ => {}
        }
    }
}
