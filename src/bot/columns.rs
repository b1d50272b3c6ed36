//! A 10-wide stack held by columns, which is how the net reads it.

use crate::engine::Playfield;
use crate::matrix::{Block, Cell, Stack};
use crate::search::moves::Packed;

pub const WIDTH: usize = Packed::COLUMNS;
/// As many as the fast path can search. What garbage lifts above them is forgotten.
pub const ROWS: usize = Packed::ROWS;

/// A bit mask for each column, bit 0 on the floor. No bit is set from [`ROWS`] up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Columns(pub [u32; WIDTH]);

impl Columns {
    /// Rows that are too high are left out. They can only stand at the sides, or the game would be over.
    pub fn of(stack: &Stack) -> Self {
        let mut columns = [0; WIDTH];
        for (y, row) in stack.rows().iter().take(ROWS).enumerate() {
            for (x, column) in columns.iter_mut().enumerate() {
                *column |= (row >> x & 1) << y;
            }
        }
        Self(columns)
    }

    /// A bit for each.
    #[inline]
    pub fn full_rows(&self) -> u32 {
        self.0.iter().fold(!0, |full, column| full & column)
    }

    /// A bit for each row that has an empty cell with something above it.
    #[inline]
    pub fn rows_with_holes(&self) -> u32 {
        self.0.iter().fold(0, |rows, column| rows | !column & (!0u32).unbounded_shr(column.leading_zeros()))
    }

    /// A hash of the cells, and of whatever else `seed` says about a position.
    pub fn digest(&self, seed: u64) -> u64 {
        /// 2^64 over the golden ratio, which spreads bits well.
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        self.0.iter().fold(seed, |hash, &column| (hash.rotate_left(23) ^ u64::from(column)).wrapping_mul(MIXER))
    }
}

impl Playfield for Columns {
    #[inline]
    fn height(&self) -> usize {
        let used_rows = self.0.iter().fold(0, |used, column| used | column);
        (u32::BITS - used_rows.leading_zeros()) as usize
    }

    #[inline]
    fn fill(&mut self, cell: Cell, _: Block) {
        self.0[cell.x as usize] |= 1 << cell.y;
    }

    #[inline]
    fn clear_full_rows(&mut self) -> u64 {
        let full = self.full_rows();
        let mut to_remove = full;
        while to_remove != 0 {
            // The highest goes first, so that the others keep their places.
            let below = (1 << to_remove.ilog2()) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            to_remove &= below;
        }
        full.into()
    }

    #[inline]
    fn push_garbage(&mut self, hole: usize) {
        const KEPT: u32 = (1 << ROWS) - 1;
        self.0 = std::array::from_fn(|x| (self.0[x] << 1 | u32::from(x != hole)) & KEPT);
    }
}
