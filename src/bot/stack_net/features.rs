//! What the stacking nets are told about a position. Changing any of it means training all four again.

use super::StackState;
use crate::bot::columns::WIDTH;
use crate::bot::facts::{COLUMNS, Fact, Features, Group, HEIGHTS, INSIDE, TOP_HOLES, Walled};
use crate::bot::net::Situation;
use crate::search::moves::{Pull, Reach};

// How many values each measurement can take. Counts that go higher share the last value.
const STEEPEST_IN_A_SHAPE: u32 = 3;
const SHAPE_SLOPES: u32 = 2 * STEEPEST_IN_A_SHAPE + 1;
const STEEPEST_CLIFF: u32 = 10;
const CLIFFS: u32 = 2 * STEEPEST_CLIFF + 1;
const WELL_DEPTHS: u32 = 10;
const WELL_GAPS: u32 = 20;
/// The rows with holes that are described one by one, from the top.
const DIG_ROWS: u32 = 4;
const DIG_COVERS: u32 = 8;
const DIG_GAPS: u32 = 4;
const DIG_WORK: u32 = 32;
const SPEEDS: u32 = 16;
const SHIFT_TIMES: u32 = 14;
const CHARGES: u32 = 5;

const HEIGHT: Group = Group::first(COLUMNS * HEIGHTS);
/// A column's height, and the rows that a piece falls on its way there.
const CLEARANCE: Group = HEIGHT.then(COLUMNS * HEIGHTS);
/// The three slopes among four columns.
const SHAPE: Group = CLEARANCE.then((COLUMNS - 3) * SHAPE_SLOPES * SHAPE_SLOPES * SHAPE_SLOPES);
/// A slope too steep for a shape to tell.
const CLIFF: Group = SHAPE.then((COLUMNS - 1) * CLIFFS);
const TOP_HOLE: Group = CLIFF.then(TOP_HOLES);
const HOLE_ROWS: Group = TOP_HOLE.then(16);
/// For each of the top rows with holes: the rows that cover them, and the row's own gaps.
const DIG_COVER: Group = HOLE_ROWS.then(DIG_ROWS * DIG_COVERS * DIG_GAPS);
/// The cells to fill before those rows are gone.
const DIG_CELLS: Group = DIG_COVER.then(DIG_ROWS * DIG_WORK);
const DIG_COLUMN: Group = DIG_CELLS.then(DIG_ROWS * COLUMNS);
const TALLEST: Group = DIG_COLUMN.then(HEIGHTS);
const CELLS: Group = TALLEST.then(48);
/// The lowest column, and the ready rows that it runs through.
const WELL: Group = CELLS.then(COLUMNS * WELL_DEPTHS);
/// The cells to fill before an I clears four rows there.
const WELL_WORK: Group = WELL.then(WELL_GAPS);
const GARBAGE: Group = WELL_WORK.then(12);
const SPEED: Group = GARBAGE.then(SPEEDS);
const SHIFT_TIME: Group = SPEED.then(SHIFT_TIMES);
const CHARGE: Group = SHIFT_TIME.then(CHARGES);

/// How gravity and the hands limit a player. The default is no limit at all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// The rows that an upright I falls before it is over each column.
    fall: [u8; WIDTH],
    speed: u8,
    frames_per_shift: u8,
    carries_charge: bool,
}

impl Pace {
    pub fn of(reach: &Reach, pull: Pull) -> Self {
        const UPRIGHT_COLUMN: usize = 5;
        let frames_per_shift = reach.frames_per_shift();
        let fall = std::array::from_fn(|x| {
            // The first shift takes no time.
            let waits = x.abs_diff(UPRIGHT_COLUMN).saturating_sub(1) as i32;
            pull.rows_in(waits * frames_per_shift).min(HEIGHTS as i32) as u8
        });
        // With a lock delay, speeds up to 20G all play differently, so they are told by their doublings.
        let speed = if reach.has_lock_delay() { (1 + pull.rows_in(16)).ilog2() as u8 } else { fall[0] };
        Self { fall, speed, frames_per_shift: frames_per_shift.min(255) as u8, carries_charge: reach.carries_charge() }
    }
}

/// All that a stacking net judges.
#[derive(Clone, Copy, Debug)]
pub struct StackSituation {
    pub state: StackState,
    pub pace: Pace,
}

impl Situation for StackSituation {
    const FEATURE_COUNT: usize = CHARGE.end();

    #[inline(always)]
    fn features(&self) -> Features {
        let walled = Walled::of(&self.state.columns);
        let mut features = Features::none();
        add_surface(&mut features, &walled);
        add_holes(&mut features, &walled);
        add_well(&mut features, &walled);
        features.add_count(GARBAGE, self.state.garbage_rows.into());
        if self.pace.frames_per_shift > 0 {
            self.add_pace(&mut features, &walled);
        }
        features
    }
}

impl StackSituation {
    #[inline(always)]
    fn add_pace(&self, features: &mut Features, walled: &Walled) {
        const CHARGE_STEP: u32 = 5;
        let Pace { fall, speed, frames_per_shift, carries_charge } = self.pace;
        for x in INSIDE {
            let height = walled.heights[x] + u32::from(fall[x - 1]);
            features.add(CLEARANCE, Fact::column(x).and_count(height, HEIGHTS));
        }
        features.add_count(SPEED, speed.into());
        features.add_count(SHIFT_TIME, frames_per_shift.into());
        features.add_count(CHARGE, if carries_charge { 1 + u32::from(self.state.charge) / CHARGE_STEP } else { 0 });
    }
}

#[inline(always)]
fn add_surface(features: &mut Features, walled: &Walled) {
    let mut tallest = 0;
    let mut cells = 0;
    for x in INSIDE {
        features.add(HEIGHT, Fact::column(x).and(walled.heights[x], HEIGHTS));
        tallest = walled.heights[x].max(tallest);
        cells += walled.columns[x].count_ones();
    }
    features.add(TALLEST, Fact(tallest));
    features.add_count(CELLS, cells / 4);

    for x in INSIDE.start..INSIDE.end - 3 {
        let mut shape = Fact::column(x);
        for step in 0..3 {
            shape = shape.and(walled.slope(x + step, STEEPEST_IN_A_SHAPE), SHAPE_SLOPES);
        }
        features.add(SHAPE, shape);
    }
    for x in INSIDE.start..INSIDE.end - 1 {
        let is_steep = walled.heights[x].abs_diff(walled.heights[x + 1]) > STEEPEST_IN_A_SHAPE;
        features.add_if(is_steep, CLIFF, Fact::column(x).and(walled.slope(x, STEEPEST_CLIFF), CLIFFS));
    }
}

#[inline(always)]
fn add_holes(features: &mut Features, walled: &Walled) {
    let mut rows_with_holes = 0u32;
    for x in INSIDE {
        rows_with_holes |= walled.holes(x);
    }
    if rows_with_holes == 0 {
        return;
    }
    for x in INSIDE {
        features.add_top_hole(TOP_HOLE, walled, x);
    }
    features.add_count(HOLE_ROWS, rows_with_holes.count_ones());

    // Rows that an earlier hole needs cleared cost a later one nothing.
    let mut rows_gone = 0;
    for rank in 0..DIG_ROWS {
        let Some(y) = rows_with_holes.checked_ilog2() else { return };
        rows_with_holes ^= 1 << y;
        let mut covering_rows = 0;
        let mut hole_columns = 0u32;
        for x in INSIDE {
            let is_hole = walled.holes(x) >> y & 1;
            covering_rows |= walled.columns[x] & (!0u32 << y).wrapping_mul(is_hole);
            hole_columns |= is_hole << x;
        }
        covering_rows &= !rows_gone;
        rows_gone |= covering_rows | 1 << y;
        let cover = Fact(rank).and_count(covering_rows.count_ones(), DIG_COVERS);
        features.add(DIG_COVER, cover.and_count(walled.gaps_in_row(y) - 1, DIG_GAPS));
        features.add(DIG_CELLS, Fact(rank).and_count(gaps_in(walled, covering_rows), DIG_WORK));
        features.add(DIG_COLUMN, Fact(rank).and(hole_columns.trailing_zeros() - 1, COLUMNS));
    }
}

#[inline(always)]
fn add_well(features: &mut Features, walled: &Walled) {
    const FOUR_ROWS: u32 = 0b1111;
    let well = walled.well();
    features.add(WELL, Fact::column(well.x).and_count(well.depth(), WELL_DEPTHS));
    features.add_count(WELL_WORK, gaps_in(walled, FOUR_ROWS << well.floor) - FOUR_ROWS.count_ones());
}

/// The empty cells in these rows, which have a bit each.
#[inline(always)]
fn gaps_in(walled: &Walled, rows: u32) -> u32 {
    walled.columns[INSIDE].iter().map(|column| (!column & rows).count_ones()).sum()
}
