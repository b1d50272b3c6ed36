//! What the league net is told beyond the bold net's facts: where an S, Z, J or L could be spun in.
//!
//! Changing any of it means training the net again.

use super::bold_features::SPARE_AND_BAG;
use super::features::AttackSituation;
use crate::bot::facts::{FLAGS, Fact, Features, Group, INSIDE, Walled};
use crate::bot::net::Situation;
use crate::matrix::Piece;

/// A position under rules by which every piece spins.
#[derive(Clone, Copy, Debug)]
pub struct LeagueSituation(pub AttackSituation);

impl From<AttackSituation> for LeagueSituation {
    fn from(situation: AttackSituation) -> Self {
        Self(situation)
    }
}

impl Situation for LeagueSituation {
    const FEATURE_COUNT: usize = WEDGE.end();

    #[inline(always)]
    fn features(&self) -> Features {
        let walled = Walled::of(&self.0.columns);
        let mut features = Features::none();
        features.add_bold_facts(&walled, &self.0);
        features.add_wedges(&walled, &self.0);
        features
    }

    fn mirrored(self) -> Self {
        Self(self.0.mirrored())
    }
}

/// One way up of a piece.
struct Shape {
    piece: Piece,
    /// As (right, up) from the lower left corner of its bounding box.
    cells: [(usize, u32); 4],
}

const SHAPES: [Shape; 12] = [
    Shape { piece: Piece::S, cells: [(0, 0), (1, 0), (1, 1), (2, 1)] },
    Shape { piece: Piece::S, cells: [(1, 0), (0, 1), (1, 1), (0, 2)] },
    Shape { piece: Piece::Z, cells: [(1, 0), (2, 0), (0, 1), (1, 1)] },
    Shape { piece: Piece::Z, cells: [(0, 0), (0, 1), (1, 1), (1, 2)] },
    Shape { piece: Piece::J, cells: [(0, 0), (1, 0), (2, 0), (0, 1)] },
    Shape { piece: Piece::J, cells: [(0, 0), (0, 1), (0, 2), (1, 2)] },
    Shape { piece: Piece::J, cells: [(2, 0), (0, 1), (1, 1), (2, 1)] },
    Shape { piece: Piece::J, cells: [(0, 0), (1, 0), (1, 1), (1, 2)] },
    Shape { piece: Piece::L, cells: [(0, 0), (1, 0), (2, 0), (2, 1)] },
    Shape { piece: Piece::L, cells: [(0, 0), (1, 0), (0, 1), (0, 2)] },
    Shape { piece: Piece::L, cells: [(0, 0), (0, 1), (1, 1), (2, 1)] },
    Shape { piece: Piece::L, cells: [(1, 0), (1, 1), (0, 2), (1, 2)] },
];

// How many values each measurement can take. Counts that go higher share the last value.
const GAPS: u32 = 4;
const DEPTHS: u32 = 3;

/// A place in which a shape couldn't move: the fewest other gaps in any of its rows, how far its most open column is
/// buried, whether it reaches into garbage, and whether its piece is the spare one.
const WEDGE: Group = SPARE_AND_BAG.then(SHAPES.len() as u32 * GAPS * DEPTHS * FLAGS * FLAGS);

/// Only so many rows from the top of the stack are looked at, so that all its columns fit one vector register.
const ROWS_SEEN: u32 = u16::BITS;
const LANES: usize = 16;
/// No shape is wider or taller.
const BOX: usize = 3;

/// A bit for each row seen, in each column of a [`Walled`] and then in more wall.
type RowsByColumn = [u16; LANES];

/// The stack as each cell of a shape's box meets it, by (right, up) from one column left of the box's corner.
struct ShiftedStacks([[RowsByColumn; BOX]; BOX + 2]);

impl ShiftedStacks {
    #[inline(always)]
    fn of(walled: &Walled, lowest_row: u32) -> Self {
        let mut columns = [u16::MAX; LANES + BOX + 2];
        for x in INSIDE {
            columns[x + 1] = (walled.columns[x] >> lowest_row) as u16;
        }
        let mut stacks = [[[0; LANES]; BOX]; BOX + 2];
        for (right, by_row) in stacks.iter_mut().enumerate() {
            for (up, stack) in by_row.iter_mut().enumerate() {
                for x in 0..LANES {
                    stack[x] = columns[x + right] >> up;
                }
            }
        }
        Self(stacks)
    }

    /// Where the shape's corner leaves it room to lie, but none to move.
    #[inline(always)]
    fn wedges(&self, shape: &Shape) -> RowsByColumn {
        let mut blocked_left = [0; LANES];
        let mut blocked = [0; LANES];
        let mut blocked_right = [0; LANES];
        for (right, up) in shape.cells {
            for x in 0..LANES {
                blocked_left[x] |= self.0[right][up as usize][x];
                blocked[x] |= self.0[right + 1][up as usize][x];
                blocked_right[x] |= self.0[right + 2][up as usize][x];
            }
        }
        let floor = 1;
        let mut wedges = [0; LANES];
        for x in 0..LANES {
            let blocked_below = blocked[x] << 1 | floor;
            let blocked_above = blocked[x] >> 1;
            wedges[x] = !blocked[x] & blocked_below & blocked_above & blocked_left[x] & blocked_right[x];
        }
        wedges
    }
}

impl Features {
    /// The highest of each shape.
    #[inline(always)]
    fn add_wedges(&mut self, walled: &Walled, situation: &AttackSituation) {
        // A wedge has something over it.
        if !walled.has_holes() {
            return;
        }
        let lowest_row = walled.tallest().saturating_sub(ROWS_SEEN);
        let stacks = ShiftedStacks::of(walled, lowest_row);
        for (index, shape) in (0..).zip(&SHAPES) {
            let wedges = stacks.wedges(shape);
            if wedges == [0; LANES] {
                continue;
            }
            let row = wedges.iter().fold(0, |rows, column| rows | column).ilog2();
            let x = wedges.iter().position(|column| column >> row & 1 == 1).unwrap_or(0);
            let y = lowest_row + row;
            let mut gaps = u32::MAX;
            let mut depth = u32::MAX;
            for (right, up) in shape.cells {
                let own_cells = shape.cells.iter().filter(|&&(_, other)| other == up).count() as u32;
                gaps = gaps.min(walled.gaps_in_row(y + up) - own_cells);
                depth = depth.min(walled.heights[x + right].saturating_sub(y + up));
            }
            let wedge = Fact(index).and_count(gaps, GAPS).and_count(depth, DEPTHS);
            let is_in_garbage = y < situation.garbage_rows.into();
            self.add(WEDGE, wedge.and_flag(is_in_garbage).and_flag(shape.piece == situation.spare));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::attack::{AttackState, Bag};
    use crate::bot::columns::Columns;

    /// The stack's rows are given from the top, and stand on so many rows that lack only their last cell.
    fn wedge_facts(rows: &[&str], raised_by: u32) -> Vec<u16> {
        let mut columns = Columns::default();
        columns.0[..9].fill((1 << raised_by) - 1);
        for (y, row) in (raised_by..).zip(rows.iter().rev()) {
            for (column, cell) in columns.0.iter_mut().zip(row.chars()) {
                *column |= u32::from(cell == '#') << y;
            }
        }
        let mut features = Features::none();
        features.add_wedges(&Walled::of(&columns), &AttackState::default().situation(Piece::O, Bag::FULL));
        features.rows().to_vec()
    }

    #[test]
    fn a_gap_for_a_flat_s_or_an_upright_j_gives_the_same_two_facts_at_any_height() {
        let gap = ["####..####", "###..#####"];
        let on_the_floor = wedge_facts(&gap, 0);
        assert_eq!(on_the_floor.len(), 2);
        for raised_by in 1..20 {
            assert_eq!(wedge_facts(&gap, raised_by), on_the_floor, "{raised_by}");
        }
    }

    #[test]
    fn a_gap_that_is_open_above_is_no_wedge() {
        assert_eq!(wedge_facts(&["###...####", "#.#..#####"], 0), [0; 0]);
    }
}
