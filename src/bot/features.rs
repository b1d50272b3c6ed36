//! What the net is told about a position: a few dozen facts, each picking one row of weights.
//!
//! Changing any of them means training the net again. Everything is inlined into the function built for AVX2.

use super::columns::{self, Columns, WIDTH};
use crate::matrix::Piece;
use crate::rules::Chain;
use std::ops::Range;

/// The pieces that the bag has yet to deal, a bit for each. Never empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bag(u8);

impl Bag {
    pub const FULL: Self = Self((1 << PIECES) - 1);

    /// An empty bag is a full one about to be opened.
    pub fn of(pieces: &[Piece]) -> Self {
        if pieces.is_empty() {
            return Self::FULL;
        }
        Self(pieces.iter().fold(0, |bits, &piece| bits | Self::bit(piece)))
    }

    pub fn before_dealing(self, piece: Piece) -> Self {
        let left_after = if self == Self::FULL { 0 } else { self.0 };
        Self(left_after | Self::bit(piece))
    }

    fn has(self, piece: Piece) -> bool {
        self.0 & Self::bit(piece) != 0
    }

    fn count(self) -> u32 {
        self.0.count_ones()
    }

    fn bit(piece: Piece) -> u8 {
        1 << piece as u8
    }
}

/// All that the net judges.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub columns: Columns,
    pub chain: Chain,
    pub spare: Piece,
    pub bag: Bag,
    pub incoming: u8,
}

impl Situation {
    /// The kicks are nearly symmetric, so a mirrored position is worth the same and doubles what training sees.
    pub fn mirrored(mut self) -> Self {
        self.columns.0.reverse();
        self.spare = match self.spare {
            Piece::S => Piece::Z,
            Piece::Z => Piece::S,
            Piece::J => Piece::L,
            Piece::L => Piece::J,
            other => other,
        };
        self
    }
}

// How many values each measurement can take. Counts that go higher share the last value.
const FLAGS: u32 = 2;
const PIECES: u32 = 7;
const COLUMNS: u32 = WIDTH as u32;
const HEIGHTS: u32 = columns::ROWS as u32 + 1;
const STEEPEST_SLOPE: i32 = 4;
const SLOPES: u32 = 2 * STEEPEST_SLOPE as u32 + 1;
/// Five cells, each filled or not.
const NEIGHBOUR_PATTERNS: u32 = 1 << 5;
const HOLE_DEPTHS: u32 = 6;
const HOLE_SIZES: u32 = 3;
const WELL_DEPTHS: u32 = 10;
const FLAT_SLOT_GAPS: u32 = 5;
const UPRIGHT_SLOT_GAPS: u32 = 8;
const COMBOS: u32 = 10;
const BAG_COUNTS: u32 = PIECES + 1;

/// Cover deeper than this in one column counts no more.
const DEEPEST_COVER: u32 = 8;

/// The rows of weights for one kind of fact. The groups lie end to end.
#[derive(Clone, Copy)]
struct Group {
    start: u32,
    rows: u32,
}

impl Group {
    const fn then(self, rows: u32) -> Self {
        Self { start: self.start + self.rows, rows }
    }
}

const HEIGHT: Group = Group { start: 0, rows: COLUMNS * HEIGHTS };
/// The slopes on both sides of each column that has two neighbours.
const SLOPE_PAIR: Group = HEIGHT.then((COLUMNS - 2) * SLOPES * SLOPES);
const NEIGHBOURS: Group = SLOPE_PAIR.then(NEIGHBOUR_PATTERNS * NEIGHBOUR_PATTERNS);
/// A column's highest hole, and whether it is open to the left and to the right.
const TOP_HOLE: Group = NEIGHBOURS.then(COLUMNS * HOLE_DEPTHS * HOLE_SIZES * FLAGS * FLAGS);
const HOLE_ROWS: Group = TOP_HOLE.then(16);
/// Holes that lie on top of each other count as one run.
const HOLE_RUNS: Group = HOLE_ROWS.then(16);
/// Filled cells above holes.
const COVER: Group = HOLE_RUNS.then(32);
/// Half the count of cells that differ from the one beside them.
const ROUGHNESS: Group = COVER.then(32);
const TALLEST: Group = ROUGHNESS.then(HEIGHTS);
const CELLS: Group = TALLEST.then(64);
/// Rows that lack one cell at most.
const READY_ROWS: Group = CELLS.then(16);
/// The lowest column, and the ready rows that it runs through.
const WELL: Group = READY_ROWS.then(COLUMNS * WELL_DEPTHS);
/// A slot for a T that points down: whether it is open above, and the other gaps in each of its rows.
const FLAT_SLOT: Group = WELL.then(FLAGS * FLAT_SLOT_GAPS * FLAT_SLOT_GAPS);
/// A slot for a T that points sideways: whether it has a roof and a way in, and the other gaps in its rows.
const UPRIGHT_SLOT: Group = FLAT_SLOT.then(FLAGS * FLAGS * UPRIGHT_SLOT_GAPS);
/// Back-to-back, and the combo.
const CHAIN: Group = UPRIGHT_SLOT.then(FLAGS * COMBOS);
const SPARE: Group = CHAIN.then(PIECES);
/// Whether the T and the I are still to come, and how many pieces are.
const BAG: Group = SPARE.then(FLAGS * FLAGS * BAG_COUNTS);
const INCOMING: Group = BAG.then(16);

/// The rows of weights in all the groups together.
pub const FEATURE_COUNT: usize = (INCOMING.start + INCOMING.rows) as usize;
/// No position has more facts than this.
const MOST_FACTS: usize = 96;

/// A row within a group, built from several measurements as a number is from its digits.
#[derive(Clone, Copy)]
struct Fact(u32);

impl Fact {
    /// For a position in [`INSIDE`].
    #[inline(always)]
    fn column(x: usize) -> Self {
        Self(x as u32 - 1)
    }

    #[inline(always)]
    fn flag(flag: bool) -> Self {
        Self(flag.into())
    }

    /// `value` must be less than `values`.
    #[inline(always)]
    fn and(self, value: u32, values: u32) -> Self {
        Self(self.0 * values + value)
    }

    #[inline(always)]
    fn and_count(self, count: u32, values: u32) -> Self {
        self.and(count.min(values - 1), values)
    }

    #[inline(always)]
    fn and_flag(self, flag: bool) -> Self {
        self.and(flag.into(), FLAGS)
    }
}

const WALLED_WIDTH: usize = WIDTH + 2;
/// The real columns of a [`Walled`].
const INSIDE: Range<usize> = 1..WIDTH + 1;

/// The columns with a solid one on either side, which spares the edges a case of their own.
struct Walled {
    columns: [u32; WALLED_WIDTH],
    heights: [u32; WALLED_WIDTH],
}

impl Walled {
    #[inline(always)]
    fn of(inside: &Columns) -> Self {
        let mut columns = [!0; WALLED_WIDTH];
        columns[INSIDE].copy_from_slice(&inside.0);
        let mut heights = [u32::BITS; WALLED_WIDTH];
        for x in INSIDE {
            heights[x] = u32::BITS - columns[x].leading_zeros();
        }
        Self { columns, heights }
    }

    /// From this column to the next, with 0 for the steepest way down.
    #[inline(always)]
    fn slope(&self, x: usize) -> u32 {
        let rise = self.heights[x + 1] as i32 - self.heights[x] as i32;
        (rise.clamp(-STEEPEST_SLOPE, STEEPEST_SLOPE) + STEEPEST_SLOPE) as u32
    }

    /// Five cells of a neighbour, from the row of column `x`'s top cell upwards. They show overhangs too.
    #[inline(always)]
    fn neighbour_pattern(&self, x: usize, neighbour: usize) -> u32 {
        let with_floor = self.columns[neighbour] << 1 | 1;
        (with_floor >> self.heights[x]) % NEIGHBOUR_PATTERNS
    }

    /// The empty cells below a column's top.
    #[inline(always)]
    fn holes(&self, x: usize) -> u32 {
        !self.columns[x] & ((1 << self.heights[x]) - 1)
    }

    #[inline(always)]
    fn gaps_in_row(&self, y: u32) -> u32 {
        self.columns.iter().map(|column| !column >> y & 1).sum()
    }

    /// The rows at which column `x` is empty, as are the cells just above and below.
    #[inline(always)]
    fn shafts(&self, x: usize) -> u32 {
        let column = self.columns[x];
        let floor = 1;
        !(column | filled_above(column) | filled_below(column) | floor)
    }

    /// The rows at which a T centred on column `x` fits pointing down, with both corners below filled and one above.
    #[inline(always)]
    fn flat_slots(&self, x: usize) -> u32 {
        let left = self.columns[x - 1];
        let right = self.columns[x + 1];
        self.shafts(x) & !left & !right & filled_below(left) & filled_below(right) & filled_above(left ^ right)
    }

    /// The same for a T that points into a notch in column `nub`, with its back against column `back`.
    #[inline(always)]
    fn upright_slots(&self, x: usize, nub: usize, back: usize) -> u32 {
        let notches = !self.columns[nub] & filled_below(self.columns[nub]) & filled_above(self.columns[nub]);
        let backing = self.columns[back] & filled_below(self.columns[back]);
        self.shafts(x) & notches & backing
    }
}

/// The rows of a column that have a filled cell just below them.
#[inline(always)]
fn filled_below(column: u32) -> u32 {
    column << 1
}

#[inline(always)]
fn filled_above(column: u32) -> u32 {
    column >> 1
}

/// The rows of weights that a situation picks.
pub struct Features {
    rows: [u16; MOST_FACTS],
    count: usize,
}

impl Features {
    #[inline(always)]
    pub fn of(situation: &Situation) -> Self {
        let walled = Walled::of(&situation.columns);
        let mut features = Self { rows: [0; MOST_FACTS], count: 0 };
        features.add_surface(&walled);
        features.add_holes(&walled);
        features.add_bulk(&walled);
        features.add_well(&walled);
        features.add_slots(&walled);
        features.add_pieces_and_chain(situation);
        features
    }

    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.count]
    }

    #[inline(always)]
    fn add(&mut self, group: Group, fact: Fact) {
        debug_assert!(fact.0 < group.rows);
        self.rows[self.count] = (group.start + fact.0) as u16;
        self.count += 1;
    }

    #[inline(always)]
    fn add_count(&mut self, group: Group, count: u32) {
        self.add(group, Fact(count.min(group.rows - 1)));
    }

    #[inline(always)]
    fn add_surface(&mut self, walled: &Walled) {
        for x in INSIDE {
            self.add(HEIGHT, Fact::column(x).and(walled.heights[x], HEIGHTS));
            let left = walled.neighbour_pattern(x, x - 1);
            let right = walled.neighbour_pattern(x, x + 1);
            self.add(NEIGHBOURS, Fact(left).and(right, NEIGHBOUR_PATTERNS));
        }
        for x in INSIDE.start..INSIDE.end - 2 {
            self.add(SLOPE_PAIR, Fact::column(x).and(walled.slope(x), SLOPES).and(walled.slope(x + 1), SLOPES));
        }
    }

    #[inline(always)]
    fn add_holes(&mut self, walled: &Walled) {
        let mut rows_with_holes = 0u32;
        let mut runs = 0;
        let mut cover = 0;
        for x in INSIDE {
            let holes = walled.holes(x);
            self.add_top_hole(walled, x, holes);
            rows_with_holes |= holes;
            runs += (holes & !(holes >> 1)).count_ones();
            cover += walled.columns[x].unbounded_shr(holes.trailing_zeros()).count_ones().min(DEEPEST_COVER);
        }
        self.add_count(HOLE_ROWS, rows_with_holes.count_ones());
        self.add_count(HOLE_RUNS, runs);
        self.add_count(COVER, cover);
    }

    #[inline(always)]
    fn add_top_hole(&mut self, walled: &Walled, x: usize, holes: u32) {
        let y = (holes | 1).ilog2();
        // Both count from 0: for one cell of cover, and for a hole of one cell.
        let depth = walled.heights[x].wrapping_sub(y + 2);
        let size = (holes << (31 - y)).leading_ones().max(1) - 1;
        let hole = Fact::column(x).and_count(depth, HOLE_DEPTHS).and_count(size, HOLE_SIZES);
        self.add(TOP_HOLE, hole.and_flag(walled.heights[x - 1] <= y).and_flag(walled.heights[x + 1] <= y));
        // Taking the fact back when there is no hole is quicker than a branch that can't be predicted.
        self.count -= usize::from(holes == 0);
    }

    /// How rough, how tall and how large the stack is.
    #[inline(always)]
    fn add_bulk(&mut self, walled: &Walled) {
        let mut edges = 0;
        for x in INSIDE.start..INSIDE.end - 1 {
            edges += (walled.columns[x] ^ walled.columns[x + 1]).count_ones();
        }
        let mut tallest = 0;
        let mut cells = 0;
        for x in INSIDE {
            tallest = walled.heights[x].max(tallest);
            cells += walled.columns[x].count_ones();
        }
        self.add_count(ROUGHNESS, edges / 2);
        self.add(TALLEST, Fact(tallest));
        // A perfect clear depends on the number of cells, so a few are told in twos, and more in eights.
        const FEW: u32 = 4 * COLUMNS;
        self.add_count(CELLS, if cells < FEW { cells / 2 } else { FEW / 2 + (cells - FEW) / 8 });
    }

    #[inline(always)]
    fn add_well(&mut self, walled: &Walled) {
        // Each column's height above its number, so that one minimum finds the lowest without a branch.
        const COLUMN_BITS: u32 = 4;
        let mut lowest = u32::MAX;
        let mut rows_with_a_gap = 0;
        let mut rows_with_two_gaps = 0u32;
        for x in INSIDE {
            lowest = lowest.min(walled.heights[x] << COLUMN_BITS | x as u32);
            rows_with_two_gaps |= rows_with_a_gap & !walled.columns[x];
            rows_with_a_gap |= !walled.columns[x];
        }
        let ready_rows = !rows_with_two_gaps;
        let well = (lowest % (1 << COLUMN_BITS)) as usize;
        let well_floor = lowest >> COLUMN_BITS;
        self.add_count(READY_ROWS, ready_rows.count_ones());
        self.add(WELL, Fact::column(well).and_count((ready_rows >> well_floor).trailing_ones(), WELL_DEPTHS));
    }

    /// Places where a T could spin in: the highest of each kind in each column.
    #[inline(always)]
    fn add_slots(&mut self, walled: &Walled) {
        // Most stacks have none, and this first pass has no branch.
        let mut flat = [0; WALLED_WIDTH];
        let mut pointing_left = [0; WALLED_WIDTH];
        let mut pointing_right = [0; WALLED_WIDTH];
        let mut any = 0;
        for x in INSIDE {
            flat[x] = walled.flat_slots(x);
            pointing_left[x] = walled.upright_slots(x, x - 1, x + 1);
            pointing_right[x] = walled.upright_slots(x, x + 1, x - 1);
            any |= flat[x] | pointing_left[x] | pointing_right[x];
        }
        if any == 0 {
            return;
        }
        for x in INSIDE {
            if let Some(y) = flat[x].checked_ilog2() {
                self.add_flat_slot(walled, x, y);
            }
            if let Some(y) = pointing_left[x].checked_ilog2() {
                self.add_upright_slot(walled, x, y, x - 1);
            }
            if let Some(y) = pointing_right[x].checked_ilog2() {
                self.add_upright_slot(walled, x, y, x + 1);
            }
        }
    }

    #[inline(always)]
    fn add_flat_slot(&mut self, walled: &Walled, x: usize, y: u32) {
        let open_above = walled.heights[x] < y;
        // The T itself fills one gap in the lower row and three in the upper.
        let lower_gaps = walled.gaps_in_row(y - 1) - 1;
        let upper_gaps = walled.gaps_in_row(y) - 3;
        let slot = Fact::flag(open_above).and_count(lower_gaps, FLAT_SLOT_GAPS).and_count(upper_gaps, FLAT_SLOT_GAPS);
        self.add(FLAT_SLOT, slot);
    }

    #[inline(always)]
    fn add_upright_slot(&mut self, walled: &Walled, x: usize, y: u32, nub: usize) {
        // The last kick brings the T in from under a roof that is one empty cell above the slot.
        let two_cells_above = walled.columns[x] >> (y + 2) & 0b11;
        let has_roof = two_cells_above == 0b10;
        let has_way_in = walled.heights[nub] <= y + 2;
        // The T itself fills four of the gaps.
        let gaps = walled.gaps_in_row(y - 1) + walled.gaps_in_row(y) + walled.gaps_in_row(y + 1) - 4;
        self.add(UPRIGHT_SLOT, Fact::flag(has_roof).and_flag(has_way_in).and_count(gaps, UPRIGHT_SLOT_GAPS));
    }

    #[inline(always)]
    fn add_pieces_and_chain(&mut self, situation: &Situation) {
        let Situation { chain, spare, bag, incoming, .. } = *situation;
        self.add(CHAIN, Fact::flag(chain.difficult > 0).and_count(chain.clears.into(), COMBOS));
        self.add(SPARE, Fact(spare as u32));
        self.add(BAG, Fact::flag(bag.has(Piece::T)).and_flag(bag.has(Piece::I)).and(bag.count(), BAG_COUNTS));
        self.add_count(INCOMING, incoming.into());
    }
}
