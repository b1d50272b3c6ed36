//! Where one piece has room on one stack.

use crate::matrix::{Cell, Piece};
use crate::rules::{Deal, Pose, Rules, Spin, Turn};
use crate::search::moves::{Packed, Placement};

/// The columns, and the rows, of the largest box that a piece may have.
const BOX: usize = 4;
/// How many columns a box's corner can be in, with one to spare at each end.
const PLACES: usize = 16;

/// A set of poses of one piece: for each orientation and column, a bit for each row.
#[derive(Clone, Copy, Default)]
pub struct Poses([[u32; PLACES]; 4]);

impl Poses {
    /// The rows of the set that share this pose's orientation and column.
    #[inline]
    pub fn rows(&self, pose: Pose) -> u32 {
        self.0[usize::from(pose.orientation) % 4][place(pose)]
    }

    #[inline]
    pub fn has(&self, pose: Pose) -> bool {
        self.rows(pose) >> pose.at.y & 1 == 1
    }

    /// Adds every pose from this one down to `lowest`.
    #[inline]
    pub fn add_fall(&mut self, pose: Pose, lowest: i8) {
        self.0[usize::from(pose.orientation) % 4][place(pose)] |= rows_between(lowest, pose.at.y);
    }
}

#[inline]
fn place(pose: Pose) -> usize {
    (pose.at.x + BOX as i8) as usize % PLACES
}

/// A bit for each row from `lowest` to `highest`, both included.
#[inline]
pub fn rows_between(lowest: i8, highest: i8) -> u32 {
    (2 << highest) - (1 << lowest)
}

/// The poses in which a piece has room, from the height at which it appears down.
pub struct Fits<'a> {
    pub rules: &'a Rules,
    pub spawn: Pose,
    pub poses: Poses,
    /// With solid ones for the walls, and solid cells for the floor and the ceiling.
    walled: [u32; PLACES + BOX],
}

impl<'a> Fits<'a> {
    pub fn suits(rules: &Rules) -> bool {
        let rotation = &rules.rotation;
        let fits_the_box = |piece: Piece| {
            let mut shapes = (0..rotation.orientations(piece)).map(|orientation| rotation.shape(piece, orientation));
            shapes.all(|shape| shape.right() < BOX as i8 && shape.bottom() > -(BOX as i8))
        };
        let empty = *rules.board.empty_board().stack();
        let enters_where_it_appears = |piece: Piece| {
            let spawn = rotation.spawn(rules.board, Deal::of(piece));
            rotation.stepped_in(&empty, spawn) == spawn
        };
        rules.board.columns() == Packed::COLUMNS
            && rules.board.ceiling() <= Packed::ROWS
            && Piece::ALL.into_iter().all(|piece| fits_the_box(piece) && enters_where_it_appears(piece))
    }

    #[inline]
    pub fn new(rules: &'a Rules, columns: &[u32; Packed::COLUMNS], spawn: Pose) -> Self {
        let floor = (1 << BOX) - 1;
        let ceiling = !0 << (rules.board.ceiling() + BOX);
        let mut walled = [!0; PLACES + BOX];
        for (padded, column) in walled[BOX..].iter_mut().zip(columns) {
            *padded = floor | column << BOX | ceiling;
        }

        let mut poses = Poses::default();
        for orientation in 0..rules.rotation.orientations(spawn.piece) {
            let free = &mut poses.0[usize::from(orientation)];
            free.fill(rows_between(0, spawn.at.y));
            for cell in rules.rotation.shape(spawn.piece, orientation).iter() {
                for (rows, column) in free.iter_mut().zip(&walled[cell.x as usize..][..PLACES]) {
                    *rows &= !(column >> (BOX as i8 + cell.y));
                }
            }
        }
        Self { rules, spawn, poses, walled }
    }

    /// For the cells of a box whose corner is in play.
    pub fn blocked(&self, cell: Cell) -> bool {
        self.walled[(cell.x + BOX as i8) as usize] >> (cell.y + BOX as i8) & 1 == 1
    }

    /// The row in which a piece that has room comes to rest.
    #[inline]
    pub fn landing_row(&self, pose: Pose) -> i8 {
        let blocked_below = !self.poses.rows(pose) & ((1 << pose.at.y) - 1);
        (u32::BITS - blocked_below.leading_zeros()) as i8
    }

    #[inline]
    pub fn landed(&self, pose: Pose) -> Pose {
        in_row(pose, self.landing_row(pose))
    }

    #[inline]
    pub fn placement(&self, pose: Pose) -> Placement {
        Placement { pose: self.landed(pose), spin: Spin::None }
    }

    /// The turns that give different orientations.
    pub fn turns(&self) -> &'static [Turn] {
        match self.rules.rotation.orientations(self.spawn.piece) {
            1 => &[],
            2 => &[Turn::Clockwise],
            _ => &[Turn::Clockwise, Turn::Anticlockwise],
        }
    }

    /// Whether the piece could rest anywhere that is not among `reached`.
    #[inline]
    pub fn has_rest_beyond(&self, reached: &Poses) -> bool {
        let pairs = self.poses.0.as_flattened().iter().zip(reached.0.as_flattened());
        pairs.fold(0, |left, (free, reached)| left | free & !(free << 1) & !reached) != 0
    }
}

#[inline]
pub fn in_row(pose: Pose, y: i8) -> Pose {
    Pose { at: Cell { y, ..pose.at }, ..pose }
}
