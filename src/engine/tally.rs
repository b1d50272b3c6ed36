//! The running counts of a game.

use super::LockOutcome;
use crate::matrix::Piece;
use crate::rules::{Chain, Level, QUAD_ROWS, Spin};
use enum_map::EnumMap;

/// Everything that a game has achieved so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub level: Level,
    pub pieces: u32,
    /// Rows sent, before any cancelling.
    pub attack: u32,
    /// What was left of those after it.
    pub sent: u32,
    /// Rows of garbage that came, whether they were cancelled or rose.
    pub received: u32,
    /// Garbage rows cleared.
    pub dug: u32,
    pub chain: Chain,
    pub last_spin: Spin,
    /// Singles, doubles, triples and quads, with or without a spin.
    pub clears: [u32; QUAD_ROWS as usize],
    /// Spins that cleared rows.
    pub spins: u32,
    pub perfect_clears: u32,
    pub best_combo: u32,
    pub dealt: EnumMap<Piece, u32>,
    /// Pieces dealt since the last I.
    pub drought: u32,
    /// Lines cleared since the last quad.
    pub burn: u32,
}

impl Tally {
    pub fn quads(&self) -> u32 {
        let [.., quads] = self.clears;
        quads
    }

    /// The percentage of lines that quads cleared.
    pub fn quad_rate(&self) -> u32 {
        (100 * QUAD_ROWS * self.quads()).checked_div(self.lines).unwrap_or(0)
    }

    pub(super) fn count_deal(&mut self, piece: Piece) {
        self.dealt[piece] += 1;
        self.drought = if piece == Piece::I { 0 } else { self.drought + 1 };
    }

    pub(super) fn count_lock(&mut self, outcome: LockOutcome, dug: u32) {
        let clear = outcome.clear;
        self.pieces += 1;
        self.last_spin = clear.spin;
        if clear.rows == 0 {
            return;
        }
        self.lines += clear.rows;
        self.attack = self.attack.saturating_add(outcome.attack.rows());
        self.sent = self.sent.saturating_add(outcome.sent.rows());
        self.dug += dug;
        self.clears[clear.rows.min(QUAD_ROWS) as usize - 1] += 1;
        self.spins += u32::from(clear.spin != Spin::None);
        self.perfect_clears += u32::from(clear.perfect);
        self.best_combo = self.best_combo.max(clear.combo);
        self.burn = if clear.rows >= QUAD_ROWS { 0 } else { self.burn + clear.rows };
    }
}
