//! The running counts of a game.

use super::Lock;
use crate::matrix::Piece;
use crate::rules::{Chain, Level, Spin};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub level: Level,
    pub pieces: u32,
    /// Rows sent, before any cancelling.
    pub attack: u32,
    /// Garbage rows cleared.
    pub dug: u32,
    pub chain: Chain,
    pub last_spin: Spin,
    /// Singles, doubles, triples and quads, with or without a spin.
    pub clears: [u32; 4],
    /// Spins that cleared rows.
    pub spins: u32,
    pub perfect_clears: u32,
    pub best_combo: u32,
    /// Pieces dealt, by kind.
    pub dealt: [u32; 7],
    /// Pieces dealt since the last I.
    pub drought: u32,
    /// Lines cleared since the last quad.
    pub burn: u32,
}

impl Tally {
    pub(super) fn count_deal(&mut self, piece: Piece) {
        self.dealt[piece as usize] += 1;
        self.drought = if piece == Piece::I { 0 } else { self.drought + 1 };
    }

    pub(super) fn count_lock(&mut self, Lock { clear, dug, .. }: &Lock) {
        self.pieces += 1;
        self.dug += dug;
        self.last_spin = clear.spin;
        if clear.rows > 0 {
            self.clears[clear.rows.min(4) as usize - 1] += 1;
            self.spins += u32::from(clear.spin != Spin::None);
            self.perfect_clears += u32::from(clear.perfect);
            self.best_combo = self.best_combo.max(clear.combo);
            self.burn = if clear.rows >= 4 { 0 } else { self.burn + clear.rows };
        }
    }

    /// The percentage of lines that quads cleared.
    pub fn quad_rate(&self) -> u32 {
        (400 * self.clears[3]).checked_div(self.lines).unwrap_or(0)
    }
}
