//! Deals out a round's garbage, from whichever source its mode names.

use super::{GarbageSource, Seat, Setup};
use crate::engine::{Game, Garbage, IncomingAttack, Position};
use crate::matrix::Board;
use crate::rules::{Attack, Millis, Random, Salvo, Stream, Ticks, Time};

/// Dig keeps at most this many rows standing, and never more than half the well.
const MOST_DIG_ROWS_SHOWN: u32 = 10;
/// Enough to bury any well many times over. Without a limit, a seat that never locks would gather rows all day.
const MOST_INCOMING_ROWS: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct GarbageSupply {
    state: SourceState,
    holes: Holes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SourceState {
    None,
    Dig { total: u32, shown: u32 },
    Timed(Timer),
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Timer {
    time: Time,
    wait: Millis,
    shortest_wait: Millis,
    next_wait_percent: u64,
    /// Kept in milliseconds too, so that rounding to ticks never adds up.
    due: Millis,
    due_tick: Ticks,
}

impl Timer {
    fn schedule_next_row(&mut self) {
        self.wait = Millis(self.wait.0 * self.next_wait_percent / 100).max(self.shortest_wait);
        self.due = Millis(self.due.0 + self.wait.0);
        self.due_tick = self.time.ticks(self.due);
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Holes {
    random: Random,
    width: usize,
    last: usize,
}

impl Holes {
    /// A row whose hole is not over the last one's.
    fn staggered_row(&mut self) -> IncomingAttack {
        self.last = (self.last + 1 + self.random.below(self.width - 1)) % self.width;
        IncomingAttack { garbage: Garbage { rows: 1, hole: self.last }, lands: Ticks::ZERO }
    }

    fn attack(&mut self, rows: u32) -> Garbage {
        Garbage { rows, hole: self.random.below(self.width) }
    }
}

impl GarbageSupply {
    /// Its hole is not drawn, so that the rest of the garbage is the same with it as without.
    pub fn first_attack(&self, rows: u32) -> Garbage {
        Garbage { rows, hole: self.holes.last }
    }

    pub fn new(setup: &Setup) -> Self {
        let field = setup.rules.board;
        let state = match setup.mode_rules.garbage {
            GarbageSource::None | GarbageSource::Logged => SourceState::None,
            GarbageSource::Opponent => SourceState::Opponent,
            GarbageSource::Dig { rows } => {
                SourceState::Dig { total: rows, shown: (field.height.get() / 2).min(MOST_DIG_ROWS_SHOWN) }
            }
            GarbageSource::Timed { first_wait_ms, shortest_wait_ms, next_wait_percent } => {
                let wait = Millis(first_wait_ms.get().into());
                SourceState::Timed(Timer {
                    time: setup.rules.time,
                    wait,
                    shortest_wait: Millis(shortest_wait_ms.get().into()),
                    next_wait_percent: next_wait_percent.get().into(),
                    due: wait,
                    due_tick: setup.rules.time.ticks(wait),
                })
            }
        };
        let mut random = Random::new(setup.seed, Stream::Garbage);
        let last = random.below(field.columns());
        Self { state, holes: Holes { random, width: field.columns(), last } }
    }

    pub fn lay_first_rows(&mut self, board: &mut Board) {
        if let SourceState::Dig { total, shown } = self.state {
            for _ in 0..shown.min(total) {
                board.push_garbage(self.holes.staggered_row().garbage.hole);
            }
        }
    }

    pub fn next_due(&self) -> Ticks {
        match self.state {
            SourceState::Timed(timer) => timer.due_tick,
            SourceState::None | SourceState::Dig { .. } | SourceState::Opponent => Ticks::NEVER,
        }
    }

    pub fn feed_by_time(&mut self, now: Ticks, games: &mut [Game]) {
        while let SourceState::Timed(timer) = &mut self.state
            && timer.due_tick <= now
        {
            timer.schedule_next_row();
            let row = self.holes.staggered_row();
            for game in games.iter_mut() {
                deliver(game.position_mut(), row);
            }
        }
    }

    /// `seat` has just locked a piece, and `sent` is what it had left after cancelling.
    pub fn feed_after_lock(&mut self, seat: Seat, sent: Salvo, games: &mut [Game]) {
        match self.state {
            SourceState::Opponent => {
                let target = &mut games[seat.other().index()];
                let lands = target.now() + target.rules().attack.as_ref().map_or(Ticks::ZERO, Attack::flight);
                for rows in sent.attacks() {
                    deliver(target.position_mut(), IncomingAttack { garbage: self.holes.attack(rows), lands });
                }
            }
            SourceState::Dig { total, shown } => {
                let position = games[seat.index()].position_mut();
                let wanted = shown.min(total.saturating_sub(position.tally().dug));
                let supplied = garbage_rows(position.board()) + position.incoming_rows();
                for _ in supplied..wanted {
                    deliver(position, self.holes.staggered_row());
                }
            }
            SourceState::None | SourceState::Timed(_) => {}
        }
    }
}

pub(super) fn deliver(position: &mut Position, attack: IncomingAttack) {
    if position.incoming_rows() < MOST_INCOMING_ROWS {
        position.receive_in_flight(attack);
    }
}

fn garbage_rows(board: &Board) -> u32 {
    (0..board.stack().height()).filter(|&y| board.row_has_garbage(y)).count() as u32
}
