//! What is written down as a round is played.

use super::{Input, RoundEvent, Seat};
use crate::engine::{Event, Lock};
use crate::matrix::Piece;
use crate::rules::{Pose, Spin, Ticks};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    pub inputs: Vec<Input>,
    /// They follow from the inputs, and outlive a change to the engine that the inputs wouldn't.
    pub placements: Vec<LoggedPlacement>,
}

/// Where and when a piece locked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoggedPlacement {
    pub tick: Ticks,
    pub seat: Seat,
    pub pose: Pose,
    pub spin: Spin,
    pub hold: Option<Piece>,
    pub rows: u32,
    /// Of the board and the score.
    pub checksum: u16,
}

impl LoggedPlacement {
    /// `None` for any event but a lock.
    pub fn of(RoundEvent { tick, seat, event }: &RoundEvent) -> Option<Self> {
        let Event::Locked(lock) = event else { return None };
        Some(Self {
            tick: *tick,
            seat: *seat,
            pose: lock.pose,
            spin: lock.clear.spin,
            hold: lock.hold,
            rows: lock.clear.rows,
            checksum: checksum(lock),
        })
    }
}

fn checksum(lock: &Lock) -> u16 {
    let mut digest = crc32fast::Hasher::new();
    for row in lock.before.stack().rows() {
        digest.update(&row.to_le_bytes());
    }
    digest.update(&lock.score.to_le_bytes());
    digest.finalize() as u16
}

impl Log {
    pub fn placements_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = &LoggedPlacement> {
        self.placements.iter().filter(move |placed| placed.seat == seat)
    }

    /// The tick at which a seat cleared each of its lines.
    pub fn line_ticks(&self, seat: Seat) -> impl Iterator<Item = Ticks> {
        self.placements_of(seat).flat_map(|placed| std::iter::repeat_n(placed.tick, placed.rows as usize))
    }
}
