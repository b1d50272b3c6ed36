//! How a position is told to a net: as facts, each of which picks one row of weights.
//!
//! Everything is inlined into the function that is built for AVX2.

use super::columns::{self, Columns, WIDTH};
use std::ops::Range;

// How many values each measurement can take. Counts that go higher share the last value.
pub const FLAGS: u32 = 2;
pub const COLUMNS: u32 = WIDTH as u32;
pub const HEIGHTS: u32 = columns::ROWS as u32 + 1;
const HOLE_DEPTHS: u32 = 6;
const HOLE_SIZES: u32 = 3;
/// The rows of a group that [`Features::add_top_hole`] fills.
pub const TOP_HOLES: u32 = COLUMNS * HOLE_DEPTHS * HOLE_SIZES * FLAGS * FLAGS;

/// No position has more facts than this.
const MOST_FACTS: usize = 116;

/// The rows of weights for one kind of fact. The groups lie end to end.
#[derive(Clone, Copy)]
pub struct Group {
    start: u32,
    rows: u32,
}

impl Group {
    pub const fn first(rows: u32) -> Self {
        Self { start: 0, rows }
    }

    pub const fn then(self, rows: u32) -> Self {
        Self { start: self.start + self.rows, rows }
    }

    /// The rows of this group and all before it.
    pub const fn end(self) -> usize {
        (self.start + self.rows) as usize
    }
}

/// A row within a group, built from several measurements as a number is from its digits.
#[derive(Clone, Copy)]
pub struct Fact(pub u32);

impl Fact {
    /// For a position in [`INSIDE`].
    #[inline(always)]
    pub fn column(x: usize) -> Self {
        Self(x as u32 - 1)
    }

    #[inline(always)]
    pub fn flag(flag: bool) -> Self {
        Self(flag.into())
    }

    /// `value` must be less than `values`.
    #[inline(always)]
    pub fn and(self, value: u32, values: u32) -> Self {
        Self(self.0 * values + value)
    }

    #[inline(always)]
    pub fn and_count(self, count: u32, values: u32) -> Self {
        self.and(count.min(values - 1), values)
    }

    #[inline(always)]
    pub fn and_flag(self, flag: bool) -> Self {
        self.and(flag.into(), FLAGS)
    }
}

pub const WALLED_WIDTH: usize = WIDTH + 2;
/// The real columns of a [`Walled`].
pub const INSIDE: Range<usize> = 1..WIDTH + 1;

/// The columns with a solid one on either side, which spares the edges a case of their own.
pub struct Walled {
    pub columns: [u32; WALLED_WIDTH],
    pub heights: [u32; WALLED_WIDTH],
}

/// The lowest column, and what waits on it.
pub struct Well {
    pub x: usize,
    pub floor: u32,
    /// A bit for each row of the stack that lacks one cell at most.
    pub ready_rows: u32,
}

impl Well {
    /// The ready rows that an I would reach, one on top of the other.
    #[inline(always)]
    pub fn depth(&self) -> u32 {
        (self.ready_rows >> self.floor).trailing_ones()
    }
}

impl Walled {
    #[inline(always)]
    pub fn of(inside: &Columns) -> Self {
        let mut columns = [!0; WALLED_WIDTH];
        columns[INSIDE].copy_from_slice(&inside.0);
        let mut heights = [u32::BITS; WALLED_WIDTH];
        for x in INSIDE {
            heights[x] = u32::BITS - columns[x].leading_zeros();
        }
        Self { columns, heights }
    }

    /// From this column to the next, with 0 for a way down of `steepest` rows or more.
    #[inline(always)]
    pub fn slope(&self, x: usize, steepest: u32) -> u32 {
        let rise = self.heights[x + 1] as i32 - self.heights[x] as i32;
        (rise + steepest as i32).clamp(0, 2 * steepest as i32) as u32
    }

    /// The empty cells below a column's top.
    #[inline(always)]
    pub fn holes(&self, x: usize) -> u32 {
        !self.columns[x] & ((1 << self.heights[x]) - 1)
    }

    #[inline(always)]
    pub fn has_holes(&self) -> bool {
        let mut holes = 0;
        for x in INSIDE {
            holes |= self.holes(x);
        }
        holes != 0
    }

    #[inline(always)]
    pub fn tallest(&self) -> u32 {
        let mut tallest = 0;
        for x in INSIDE {
            tallest = self.heights[x].max(tallest);
        }
        tallest
    }

    #[inline(always)]
    pub fn gaps_in_row(&self, y: u32) -> u32 {
        self.columns.iter().map(|column| !column >> y & 1).sum()
    }

    #[inline(always)]
    pub fn well(&self) -> Well {
        // Each column's height above its number, so that one minimum finds the lowest without a branch.
        const COLUMN_BITS: u32 = 4;
        let mut lowest = u32::MAX;
        let mut rows_with_a_gap = 0;
        let mut rows_with_two_gaps = 0u32;
        for x in INSIDE {
            lowest = lowest.min(self.heights[x] << COLUMN_BITS | x as u32);
            rows_with_two_gaps |= rows_with_a_gap & !self.columns[x];
            rows_with_a_gap |= !self.columns[x];
        }
        let x = (lowest % (1 << COLUMN_BITS)) as usize;
        Well { x, floor: lowest >> COLUMN_BITS, ready_rows: !rows_with_two_gaps }
    }
}

/// The rows of weights that a position picks.
pub struct Features {
    rows: [u16; MOST_FACTS],
    count: usize,
}

impl Features {
    #[inline(always)]
    pub fn none() -> Self {
        Self { rows: [0; MOST_FACTS], count: 0 }
    }

    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.count]
    }

    #[inline(always)]
    pub fn add(&mut self, group: Group, fact: Fact) {
        debug_assert!(fact.0 < group.rows);
        self.rows[self.count] = (group.start + fact.0) as u16;
        self.count += 1;
    }

    #[inline(always)]
    pub fn add_count(&mut self, group: Group, count: u32) {
        self.add(group, Fact(count.min(group.rows - 1)));
    }

    /// Taking a fact back is quicker than a branch that can't be predicted.
    #[inline(always)]
    pub fn add_if(&mut self, holds: bool, group: Group, fact: Fact) {
        self.add(group, fact);
        self.count -= usize::from(!holds);
    }

    /// A column's highest hole, if it has one, and whether that is open to the left and to the right.
    #[inline(always)]
    pub fn add_top_hole(&mut self, group: Group, walled: &Walled, x: usize) {
        let holes = walled.holes(x);
        let y = (holes | 1).ilog2();
        // Both count from 0: for one cell of cover, and for a hole of one cell.
        let depth = walled.heights[x].wrapping_sub(y + 2);
        let size = (holes << (31 - y)).leading_ones().max(1) - 1;
        let hole = Fact::column(x).and_count(depth, HOLE_DEPTHS).and_count(size, HOLE_SIZES);
        self.add_if(holes != 0, group, hole.and_flag(walled.heights[x - 1] <= y).and_flag(walled.heights[x + 1] <= y));
    }
}
