//! A piece's shapes and kicks, turned into shift counts and masks. All of it is read from the rules.
//!
//! Here a piece stands where the lower left corner of its bounding box is, and lane n is orientation n.

use crate::matrix::{Cell, Cells, Piece};
use crate::rules::{Deal, Pose, Rules, Turn};
use crate::search::moves::packed::{LEFT_COLUMN, ROW, WIDTH, WORD_BITS};

pub type PerLane = [u64; 4];

const NO_SHIFT: u64 = 64;

/// One kick test. Each lane moves either up or down the bits; the other direction has a count that gives zero.
#[derive(Clone, Default)]
#[repr(align(32))]
pub struct Kick {
    pub up: PerLane,
    pub down: PerLane,
    /// For the bits that cross into the next word.
    pub carry_up: PerLane,
    pub carry_down: PerLane,
    /// The places from which the kicked piece is between the walls.
    pub inside: PerLane,
    /// The same for the lowest word, where it must also be above the floor.
    pub above_floor: PerLane,
}

#[derive(Clone, Default)]
#[repr(align(32))]
pub struct Table {
    /// How far each cell lies from the corner, in bits.
    pub cell_bits: [PerLane; 4],
    pub cell_carries: [PerLane; 4],
    pub inside: PerLane,
    /// All ones where a half turn gives the same shape.
    pub twins: PerLane,
    /// All ones in the first lane of each distinct shape.
    pub distinct: PerLane,
    pub shapes: PerLane,
    pub heights: [usize; 4],
    /// From the bounding box's corner to the pose's.
    pub to_pose: [Cell; 4],
    /// By quarter turns, less one.
    pub kicks: [Vec<Kick>; 3],
    /// Rows above the stack from which a turn can still touch it.
    pub reach_above: usize,
    pub spawn: Cell,
}

fn corner(cells: Cells) -> Cell {
    Cell::new(cells.left(), cells.bottom())
}

fn bit(cell: Cell) -> i64 {
    i64::from(cell.y) * WIDTH as i64 + i64::from(cell.x)
}

/// The columns at which `shape`, moved sideways by `offset`, is between the walls.
fn columns_for(shape: Cells, offset: i8) -> u64 {
    let fits = |x: &i8| x + offset >= 0 && x + offset + shape.at_origin().right() < WIDTH as i8;
    (0..WIDTH as i8).filter(fits).map(|x| LEFT_COLUMN << x).sum()
}

impl Table {
    pub fn new(rules: &Rules, piece: Piece) -> Self {
        let rotation = &rules.rotation;
        let shape = |lane: usize| rotation.shape(piece, lane as u8);
        let spawn = corner(rotation.cells(rotation.spawn(rules.board, Deal::of(piece))));
        let mut table = Self { spawn, reach_above: 1, ..Self::default() };
        for lane in 0..4 {
            let cells = shape(lane).at_origin();
            for (index, cell) in cells.iter().enumerate() {
                table.cell_bits[index][lane] = bit(cell) as u64;
                table.cell_carries[index][lane] = WORD_BITS - bit(cell) as u64;
                table.shapes[lane] |= 1 << bit(cell);
            }
            table.inside[lane] = columns_for(cells, 0);
            table.twins[lane] = if cells == shape((lane + 2) % 4).at_origin() { !0 } else { 0 };
            table.distinct[lane] = if (0..lane).all(|earlier| shape(earlier).at_origin() != cells) { !0 } else { 0 };
            table.heights[lane] = cells.top() as usize + 1;
            table.to_pose[lane] = Cell::new(-shape(lane).left(), -shape(lane).bottom());
            table.reach_above = table.reach_above.max((shape(0).bottom() - shape(lane).bottom()) as usize);
        }
        for &turn in rotation.turns().iter().filter(|_| rotation.orientations(piece) > 1) {
            table.kicks[turn as usize - 1] = kicks(rules, piece, turn);
        }
        table
    }

    pub fn pose(&self, piece: Piece, lane: usize, corner: Cell) -> Pose {
        Pose { piece, orientation: lane as u8, at: corner + self.to_pose[lane] }
    }
}

fn kicks(rules: &Rules, piece: Piece, turn: Turn) -> Vec<Kick> {
    let rotation = &rules.rotation;
    let mut kicks = vec![Kick::default(); rotation.kicks.tests(piece, 0, turn).len()];
    for lane in 0..4 {
        let (from, to) = (rotation.shape(piece, lane as u8), rotation.shape(piece, lane as u8 + turn as u8));
        for (kick, &(x, y)) in kicks.iter_mut().zip(rotation.kicks.tests(piece, lane as u8, turn)) {
            let step = Cell::new(x + to.left() - from.left(), y + to.bottom() - from.bottom());
            let size = bit(step).unsigned_abs();
            let [taken, unused] = [(size, WORD_BITS - size), (NO_SHIFT, NO_SHIFT)];
            let [up, down] = if bit(step) >= 0 { [taken, unused] } else { [unused, taken] };
            (kick.up[lane], kick.carry_up[lane]) = up;
            (kick.down[lane], kick.carry_down[lane]) = down;
            kick.inside[lane] = columns_for(to, step.x);
            let too_low: u64 = (0..(-step.y).max(0) as usize).map(|y| ROW << (y * WIDTH)).sum();
            kick.above_floor[lane] = kick.inside[lane] & !too_low;
        }
    }
    kicks
}
