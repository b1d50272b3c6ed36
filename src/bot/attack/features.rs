//! What the attack net is told about a position. Changing any of it means training the net again.

use crate::bot::columns::Columns;
use crate::bot::facts::{COLUMNS, FLAGS, Fact, Features, Group, HEIGHTS, INSIDE, TOP_HOLES, WALLED_WIDTH, Walled};
use crate::bot::net::Situation;
use crate::matrix::Piece;
use crate::rules::Chain;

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

    pub(super) fn has(self, piece: Piece) -> bool {
        self.0 & Self::bit(piece) != 0
    }

    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }

    fn bit(piece: Piece) -> u8 {
        1 << piece as u8
    }
}

/// All that a net for attack judges.
#[derive(Clone, Copy, Debug)]
pub struct AttackSituation {
    pub columns: Columns,
    pub chain: Chain,
    pub spare: Piece,
    pub bag: Bag,
    pub incoming: u8,
    /// The rows at the bottom that hold garbage.
    pub garbage_rows: u8,
}

impl Situation for AttackSituation {
    const FEATURE_COUNT: usize = INCOMING.end();

    #[inline(always)]
    fn features(&self) -> Features {
        let mut features = Features::none();
        features.add_attack_facts(&Walled::of(&self.columns), self);
        features
    }

    /// The kicks are nearly symmetric.
    fn mirrored(mut self) -> Self {
        self.columns.0.reverse();
        self.spare = self.spare.mirrored();
        self
    }
}

// How many values each measurement can take. Counts that go higher share the last value.
const PIECES: u32 = 7;
const STEEPEST_SLOPE: u32 = 4;
const SLOPES: u32 = 2 * STEEPEST_SLOPE + 1;
/// Five cells, each filled or not.
const NEIGHBOUR_PATTERNS: u32 = 1 << 5;
const WELL_DEPTHS: u32 = 10;
const FLAT_SLOT_GAPS: u32 = 5;
const UPRIGHT_SLOT_GAPS: u32 = 8;
const COMBOS: u32 = 10;
const BAG_COUNTS: u32 = PIECES + 1;

/// Cover deeper than this in one column counts no more.
const DEEPEST_COVER: u32 = 8;

const HEIGHT: Group = Group::first(COLUMNS * HEIGHTS);
/// The slopes on both sides of each column that has two neighbours.
const SLOPE_PAIR: Group = HEIGHT.then((COLUMNS - 2) * SLOPES * SLOPES);
const NEIGHBOURS: Group = SLOPE_PAIR.then(NEIGHBOUR_PATTERNS * NEIGHBOUR_PATTERNS);
const TOP_HOLE: Group = NEIGHBOURS.then(TOP_HOLES);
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
pub(super) const INCOMING: Group = BAG.then(16);

impl Walled {
    /// Five cells of a neighbour, from the row of column `x`'s top cell upwards. They show overhangs too.
    #[inline(always)]
    fn neighbour_pattern(&self, x: usize, neighbour: usize) -> u32 {
        let with_floor = self.columns[neighbour] << 1 | 1;
        (with_floor >> self.heights[x]) % NEIGHBOUR_PATTERNS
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

impl Features {
    #[inline(always)]
    pub(super) fn add_attack_facts(&mut self, walled: &Walled, situation: &AttackSituation) {
        self.add_surface(walled);
        self.add_holes(walled);
        self.add_bulk(walled);
        self.add_well(walled);
        self.add_slots(walled);
        self.add_pieces_and_chain(situation);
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
            let slope = |x| walled.slope(x, STEEPEST_SLOPE);
            self.add(SLOPE_PAIR, Fact::column(x).and(slope(x), SLOPES).and(slope(x + 1), SLOPES));
        }
    }

    #[inline(always)]
    fn add_holes(&mut self, walled: &Walled) {
        let mut rows_with_holes = 0u32;
        let mut runs = 0;
        let mut cover = 0;
        for x in INSIDE {
            let holes = walled.holes(x);
            self.add_top_hole(TOP_HOLE, walled, x);
            rows_with_holes |= holes;
            runs += (holes & !(holes >> 1)).count_ones();
            cover += walled.columns[x].unbounded_shr(holes.trailing_zeros()).count_ones().min(DEEPEST_COVER);
        }
        self.add_count(HOLE_ROWS, rows_with_holes.count_ones());
        self.add_count(HOLE_RUNS, runs);
        self.add_count(COVER, cover);
    }

    /// How rough, how tall and how large the stack is.
    #[inline(always)]
    fn add_bulk(&mut self, walled: &Walled) {
        let mut edges = 0;
        for x in INSIDE.start..INSIDE.end - 1 {
            edges += (walled.columns[x] ^ walled.columns[x + 1]).count_ones();
        }
        let mut cells = 0;
        for x in INSIDE {
            cells += walled.columns[x].count_ones();
        }
        self.add_count(ROUGHNESS, edges / 2);
        self.add(TALLEST, Fact(walled.tallest()));
        // A perfect clear depends on the number of cells, so a few are told in twos, and more in eights.
        const FEW: u32 = 4 * COLUMNS;
        self.add_count(CELLS, if cells < FEW { cells / 2 } else { FEW / 2 + (cells - FEW) / 8 });
    }

    #[inline(always)]
    fn add_well(&mut self, walled: &Walled) {
        let well = walled.well();
        self.add_count(READY_ROWS, well.ready_rows.count_ones());
        self.add(WELL, Fact::column(well.x).and_count(well.depth(), WELL_DEPTHS));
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
    fn add_pieces_and_chain(&mut self, situation: &AttackSituation) {
        let AttackSituation { chain, spare, bag, incoming, .. } = *situation;
        self.add(CHAIN, Fact::flag(chain.difficult > 0).and_count(chain.clears.into(), COMBOS));
        self.add(SPARE, Fact(spare as u32));
        self.add(BAG, Fact::flag(bag.has(Piece::T)).and_flag(bag.has(Piece::I)).and(bag.count(), BAG_COUNTS));
        self.add_count(INCOMING, incoming.into());
    }
}
