//! What is written down as a round is played.

use super::{Input, RoundEvent, Seat};
use crate::engine::Event;
use crate::matrix::Piece;
use crate::rules::{Pose, Spin, Ticks};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    pub inputs: Vec<Input>,
    /// They follow from the inputs, and outlive a change to the engine that the inputs wouldn't.
    pub placements: Vec<LoggedPlacement>,
}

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
    pub fn of(RoundEvent { tick, seat, event }: &RoundEvent) -> Option<Self> {
        let Event::Locked(lock) = event else { return None };
        let mut digest = crc32fast::Hasher::new();
        lock.before.stack().rows().iter().for_each(|row| digest.update(&row.to_le_bytes()));
        digest.update(&lock.score.to_le_bytes());
        let (spin, rows, checksum) = (lock.clear.spin, lock.clear.rows, digest.finalize() as u16);
        Some(Self { tick: *tick, seat: *seat, pose: lock.pose, spin, hold: lock.hold, rows, checksum })
    }
}

impl Log {
    /// The tick at which the first seat cleared each of its lines.
    pub fn line_ticks(&self) -> impl Iterator<Item = Ticks> + '_ {
        let own = self.placements.iter().filter(|placed| placed.seat == 0);
        own.flat_map(|placed| std::iter::repeat_n(placed.tick, placed.rows as usize))
    }
}
