//! A piece's shapes and kicks, turned into shift counts and masks. All of it is read from the rules.
//!
//! Here a piece stands where the lower left corner of its bounding box is, and lane n is orientation n.

use crate::matrix::{Cell, Cells, Piece};
use crate::rules::{Deal, Pose, Rotation, Rules, Turn};
use crate::search::moves::lanes::{LANES, PerLane};
use crate::search::moves::packed::{LEFT_COLUMN, ROW, WIDTH, WORD_BITS};

/// A count that shifts every bit out.
const TO_NOTHING: u64 = 64;

/// Counts that move each lane's places some way along the bits.
#[derive(Clone)]
pub struct Shift {
    pub within_word: PerLane,
    /// The opposite shift, for the bits that cross into the next word.
    pub carry: PerLane,
}

impl Default for Shift {
    fn default() -> Self {
        Self { within_word: [TO_NOTHING; LANES], carry: [TO_NOTHING; LANES] }
    }
}

impl Shift {
    fn set(&mut self, lane: usize, bits: u64) {
        self.within_word[lane] = bits;
        self.carry[lane] = WORD_BITS - bits;
    }
}

/// One kick test. Each lane moves either up or down the bits, and gives nothing in the other direction.
#[derive(Clone, Default)]
#[repr(align(32))]
pub struct Kick {
    pub up: Shift,
    pub down: Shift,
    /// The places from which the kicked piece is between the walls.
    pub inside: PerLane,
    /// The same for the lowest word, where it must also be above the floor.
    pub above_floor: PerLane,
}

/// All that the flood needs to know about one piece.
#[derive(Clone, Default)]
#[repr(align(32))]
pub struct PieceMasks {
    /// How far each of the four cells lies from the corner.
    pub cells: [Shift; 4],
    /// The places between the walls.
    pub inside: PerLane,
    /// All ones where a half turn gives the same shape.
    pub twins: PerLane,
    /// All ones in the first lane of each distinct shape.
    pub distinct: PerLane,
    /// The cells themselves, with the corner at bit 0.
    pub shapes: PerLane,
    pub heights: [usize; LANES],
    /// From the bounding box's corner to the pose's.
    to_pose: [Cell; LANES],
    // Each turn's tests in order. A turn that the piece lacks has none.
    pub clockwise: Vec<Kick>,
    pub anticlockwise: Vec<Kick>,
    pub flip: Vec<Kick>,
    /// Rows above the stack from which a turn can still touch it.
    pub reach_above: usize,
    pub spawn: Cell,
    /// Whether it moves down a row from there at once, if it can.
    pub steps_in: bool,
}

impl PieceMasks {
    pub fn new(rules: &Rules, piece: Piece) -> Self {
        let rotation = &rules.rotation;
        let spawn = rotation.spawn(rules.board, Deal::of(piece));
        let spawned = rotation.cells(spawn);
        let mut masks = Self {
            clockwise: kicks(rotation, piece, Turn::Clockwise),
            anticlockwise: kicks(rotation, piece, Turn::Anticlockwise),
            flip: kicks(rotation, piece, Turn::Flip),
            reach_above: 1,
            spawn: Cell::new(spawned.left(), spawned.bottom()),
            steps_in: rotation.stepped_in(rules.board.empty_board().stack(), spawn) != spawn,
            ..Self::default()
        };
        let shapes = std::array::from_fn(|lane| rotation.shape(piece, lane as u8));
        for lane in 0..LANES {
            masks.fill_lane(lane, &shapes);
        }
        masks
    }

    fn fill_lane(&mut self, lane: usize, shapes: &[Cells; LANES]) {
        let shape = shapes[lane];
        let cells = shape.at_origin();
        for (shift, cell) in self.cells.iter_mut().zip(cells.iter()) {
            shift.set(lane, bit(cell) as u64);
            self.shapes[lane] |= 1 << bit(cell);
        }
        let is_same_shape = |other: &Cells| other.at_origin() == cells;
        self.inside[lane] = places_between_walls(cells, 0);
        self.twins[lane] = if is_same_shape(&shapes[(lane + 2) % LANES]) { !0 } else { 0 };
        self.distinct[lane] = if shapes[..lane].iter().any(is_same_shape) { 0 } else { !0 };
        self.heights[lane] = cells.top() as usize + 1;
        self.to_pose[lane] = Cell::new(-shape.left(), -shape.bottom());
        self.reach_above = self.reach_above.max((shapes[0].bottom() - shape.bottom()) as usize);
    }

    pub fn pose(&self, piece: Piece, lane: usize, corner: Cell) -> Pose {
        Pose { piece, orientation: lane as u8, at: corner + self.to_pose[lane] }
    }
}

fn kicks(rotation: &Rotation, piece: Piece, turn: Turn) -> Vec<Kick> {
    if rotation.orientations(piece) == 1 || !rotation.turns().contains(&turn) {
        return Vec::new();
    }
    let mut kicks = vec![Kick::default(); rotation.kicks.tests(piece, 0, turn).len()];
    for lane in 0..LANES {
        let from = rotation.shape(piece, lane as u8);
        let to = rotation.shape(piece, lane as u8 + turn as u8);
        for (kick, &(right, up)) in kicks.iter_mut().zip(rotation.kicks.tests(piece, lane as u8, turn)) {
            let corner_step = Cell::new(right + to.left() - from.left(), up + to.bottom() - from.bottom());
            kick.fill_lane(lane, to, corner_step);
        }
    }
    kicks
}

impl Kick {
    fn fill_lane(&mut self, lane: usize, turned: Cells, step: Cell) {
        let shift = if bit(step) >= 0 { &mut self.up } else { &mut self.down };
        shift.set(lane, bit(step).unsigned_abs());
        let rows_down = (-step.y).max(0) as usize;
        let too_low: u64 = (0..rows_down).map(|y| ROW << (y * WIDTH)).sum();
        self.inside[lane] = places_between_walls(turned, step.x);
        self.above_floor[lane] = self.inside[lane] & !too_low;
    }
}

/// How many bits along a step goes.
fn bit(step: Cell) -> i64 {
    i64::from(step.y) * WIDTH as i64 + i64::from(step.x)
}

/// The places from which `shape`, moved sideways by `offset`, is between the walls.
fn places_between_walls(shape: Cells, offset: i8) -> u64 {
    let fits = |x: &i8| x + offset >= 0 && x + offset + shape.at_origin().right() < WIDTH as i8;
    (0..WIDTH as i8).filter(fits).map(|x| LEFT_COLUMN << x).sum()
}
