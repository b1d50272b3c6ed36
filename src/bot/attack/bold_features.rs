//! What the bold net is told beyond the attack net's facts.
//!
//! Changing any of it means training it again, and the league net too.

use super::features::{AttackSituation, INCOMING};
use crate::bot::facts::{FLAGS, Fact, Features, Group, INSIDE, Walled};
use crate::bot::net::Situation;
use crate::matrix::Piece;

/// A position, seen with an eye for long chains, long combos, digging and perfect clears.
#[derive(Clone, Copy, Debug)]
pub struct BoldSituation(pub AttackSituation);

impl From<AttackSituation> for BoldSituation {
    fn from(situation: AttackSituation) -> Self {
        Self(situation)
    }
}

impl Situation for BoldSituation {
    const FEATURE_COUNT: usize = SPARE_AND_BAG.end();

    #[inline(always)]
    fn features(&self) -> Features {
        let mut features = Features::none();
        features.add_bold_facts(&Walled::of(&self.0.columns), &self.0);
        features
    }

    fn mirrored(self) -> Self {
        Self(self.0.mirrored())
    }
}

// How many values each measurement can take. Counts that go higher share the last value.
const COMBOS: u32 = 12;
const ROW_COUNTS: u32 = 18;
const GARBAGE_ROWS: u32 = 12;
const COVERS: u32 = 9;
const LOW_HEIGHTS: u32 = 8;
const LOW_CELL_PAIRS: u32 = 32;
const IMBALANCES: u32 = 4;
const BAG_COUNTS: u32 = 8;

/// The difficult clears in a row, which charge a surge.
const LONG_CHAIN: Group = INCOMING.then(24);
/// The combo, and the rows that one piece each could clear to keep it going.
const COMBO_FUEL: Group = LONG_CHAIN.then(COMBOS * ROW_COUNTS);
const ROWS_LACKING_TWO: Group = COMBO_FUEL.then(ROW_COUNTS);
const ROWS_LACKING_THREE: Group = ROWS_LACKING_TWO.then(ROW_COUNTS);
/// The rows of garbage, and the cells above the hole of the top one.
const GARBAGE: Group = ROWS_LACKING_THREE.then(GARBAGE_ROWS * COVERS);
/// How many rows from the top of the garbage share that hole, and whether it is open.
const CLEAN_GARBAGE: Group = GARBAGE.then(FLAGS * COVERS);
/// For a stack that a perfect clear could take: its height, its cells, and whether it has holes.
const LOW_STACK: Group = CLEAN_GARBAGE.then(LOW_HEIGHTS * LOW_CELL_PAIRS * FLAGS);
/// The same stack's difference between odd and even columns, which only some pieces can even out.
const IMBALANCE: Group = LOW_STACK.then(LOW_CELL_PAIRS * IMBALANCES);
/// Whether the spare piece is a T or an I, whether the bag has one, and how many pieces it has.
pub(super) const SPARE_AND_BAG: Group = IMBALANCE.then(FLAGS * FLAGS * FLAGS * FLAGS * BAG_COUNTS);

impl Features {
    #[inline(always)]
    pub(super) fn add_bold_facts(&mut self, walled: &Walled, situation: &AttackSituation) {
        self.add_attack_facts(walled, situation);
        self.add_chains(walled, situation);
        self.add_garbage(walled, situation);
        self.add_low_stack(walled, situation);
    }

    #[inline(always)]
    fn add_chains(&mut self, walled: &Walled, situation: &AttackSituation) {
        // Each has a bit for the rows with more than so many gaps.
        let mut more_gaps_than = [0u32; 5];
        for x in INSIDE {
            let gaps = !walled.columns[x];
            for count in (1..more_gaps_than.len()).rev() {
                more_gaps_than[count] |= more_gaps_than[count - 1] & gaps;
            }
            more_gaps_than[0] |= gaps;
        }
        let rows_lacking_at_most = |gaps: usize| more_gaps_than[gaps].count_zeros();
        let combo = Fact(u32::from(situation.chain.clears).min(COMBOS - 1));
        self.add_count(LONG_CHAIN, situation.chain.difficult.into());
        self.add(COMBO_FUEL, combo.and_count(rows_lacking_at_most(4), ROW_COUNTS));
        self.add_count(ROWS_LACKING_TWO, rows_lacking_at_most(2));
        self.add_count(ROWS_LACKING_THREE, rows_lacking_at_most(3));
    }

    #[inline(always)]
    fn add_garbage(&mut self, walled: &Walled, situation: &AttackSituation) {
        let rows = u32::from(situation.garbage_rows);
        let top_row = rows.saturating_sub(1);
        let mut hole_column = 0;
        for x in INSIDE {
            let has_the_hole = rows > 0 && walled.columns[x] >> top_row & 1 == 0;
            hole_column |= if has_the_hole { walled.columns[x] } else { 0 };
        }
        let cover = (hole_column >> top_row).count_ones();
        let shaft = (hole_column << (u32::BITS - 1 - top_row)).leading_zeros().min(rows);
        self.add(GARBAGE, Fact(rows.min(GARBAGE_ROWS - 1)).and_count(cover, COVERS));
        self.add(CLEAN_GARBAGE, Fact::flag(cover == 0).and_count(shaft, COVERS));
    }

    #[inline(always)]
    fn add_low_stack(&mut self, walled: &Walled, situation: &AttackSituation) {
        let tallest = walled.tallest();
        let mut cells = [0; 2];
        for x in INSIDE {
            cells[x % 2] += walled.columns[x].count_ones();
        }
        let is_low = tallest < LOW_HEIGHTS;
        let cell_pairs = ((cells[0] + cells[1]) / 2).min(LOW_CELL_PAIRS - 1);
        let stack = Fact(tallest.min(LOW_HEIGHTS - 1)).and(cell_pairs, LOW_CELL_PAIRS).and_flag(walled.has_holes());
        self.add_if(is_low, LOW_STACK, stack);
        self.add_if(is_low, IMBALANCE, Fact(cell_pairs).and_count(cells[0].abs_diff(cells[1]) / 2, IMBALANCES));

        let AttackSituation { spare, bag, .. } = *situation;
        let held = Fact::flag(spare == Piece::T).and_flag(spare == Piece::I);
        let to_come = held.and_flag(bag.has(Piece::T)).and_flag(bag.has(Piece::I));
        self.add(SPARE_AND_BAG, to_come.and(bag.count(), BAG_COUNTS));
    }
}
