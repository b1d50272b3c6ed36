//! The rotation system: shapes, where they spawn, how they turn, and what counts as a spin.

use super::Unplayable;
use super::shapes::Shapes;
use super::{Deal, Field, Kicks, Turn};
use crate::matrix::{Cell, Cells, Piece, Stack};
use serde::{Deserialize, Serialize};

/// A piece in one orientation, with the top left corner of its box at `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub piece: Piece,
    pub orientation: u8,
    pub at: Cell,
}

impl Pose {
    #[inline]
    pub fn moved(self, step: Cell) -> Self {
        Self { at: self.at + step, ..self }
    }
}

/// Whether the last thing to move a piece was a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Spun {
    #[default]
    No,
    Yes,
    /// By the fifth test of a quarter turn, which makes a mini spin a full one.
    ByLastKick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rotation {
    pub kicks: Kicks,
    pub flip: bool,
    pub spins: bool,
    pub random_orientation: bool,
    spawn: Spawn,
    shapes: Shapes,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum Spawn {
    /// The box's left edge is `column` from the board's middle, and its top `row` above the top visible row.
    Corner { column: i8, row: i8, step_down: bool },
    /// Roughly centred, with the lowest cells just above the visible rows.
    Above,
}

impl Rotation {
    pub fn orientations(&self, piece: Piece) -> u8 {
        self.shapes.of(piece).len() as u8
    }

    /// The cells of an orientation, counted from its box's corner.
    #[inline]
    pub fn shape(&self, piece: Piece, orientation: u8) -> Cells {
        let shapes = self.shapes.of(piece);
        shapes[usize::from(orientation) & (shapes.len() - 1)].cells
    }

    #[inline]
    pub fn cells(&self, pose: Pose) -> Cells {
        self.shape(pose.piece, pose.orientation).moved(pose.at)
    }

    pub fn turns(&self) -> &'static [Turn] {
        &[Turn::Clockwise, Turn::Anticlockwise, Turn::Flip][..2 + usize::from(self.flip)]
    }

    /// Where a piece appears. It is nudged inside a board too small for its usual place.
    pub fn spawn(&self, field: Field, deal: Deal) -> Pose {
        let orientation = deal.orientation % self.orientations(deal.piece);
        let shape = self.shape(deal.piece, orientation);
        let (width, height) = (field.columns() as i8, field.rows() as i8);
        let (x, y) = match self.spawn {
            Spawn::Corner { column, row, .. } => (width / 2 + column, height - 1 + row),
            Spawn::Above => ((width - 1 - shape.right()) / 2, height - shape.bottom()),
        };
        let x = x.clamp(-shape.left(), width - 1 - shape.right());
        let y = y.clamp(-shape.bottom(), field.ceiling() as i8 - 1 - shape.top());
        Pose { piece: deal.piece, orientation, at: Cell::new(x, y) }
    }

    /// Where a piece that has just appeared first takes input.
    pub fn stepped_in(&self, stack: &Stack, pose: Pose) -> Pose {
        match self.spawn {
            Spawn::Corner { step_down: true, .. } => self.step(stack, pose, Cell::DOWN).unwrap_or(pose),
            _ => pose,
        }
    }

    /// The rows that spawning needs above the visible ones, with room to turn there.
    pub fn headroom(&self) -> u32 {
        match self.spawn {
            Spawn::Corner { row, .. } => row.max(0) as u32,
            Spawn::Above => 4,
        }
    }

    #[inline]
    pub fn step(&self, stack: &Stack, pose: Pose, step: Cell) -> Option<Pose> {
        Some(pose.moved(step)).filter(|&moved| stack.fits(self.cells(moved)))
    }

    /// Where the piece comes to rest straight below.
    pub fn landed(&self, stack: &Stack, pose: Pose) -> Pose {
        pose.moved(Cell::new(0, -stack.drop_distance(self.cells(pose))))
    }

    /// The piece turned about its box, whether or not it fits there.
    pub fn turned_in_place(&self, pose: Pose, turn: Turn) -> Pose {
        Pose { orientation: (pose.orientation + turn as u8) & (self.orientations(pose.piece) - 1), ..pose }
    }

    pub fn turn(&self, stack: &Stack, pose: Pose, turn: Turn) -> Option<(Pose, Spun)> {
        let turned = self.turned_in_place(pose, turn);
        let box_width = self.shapes.of(pose.piece)[usize::from(pose.orientation)].box_width;
        let cells = [self.cells(pose), self.cells(turned)];
        if !self.turns().contains(&turn)
            || self.kicks.forbid(stack, pose.piece, cells, (pose.at.x, pose.at.x + box_width))
        {
            return None;
        }
        let tests = self.kicks.tests(pose.piece, pose.orientation, turn);
        let test = tests.iter().position(|&(x, y)| stack.fits(cells[1].moved(Cell::new(x, y))))?;
        let spun = if test == 4 && turn != Turn::Flip { Spun::ByLastKick } else { Spun::Yes };
        Some((turned.moved(Cell::new(tests[test].0, tests[test].1)), spun))
    }

    /// A turn asked for before the piece appeared. The arcade's kicks don't apply to it.
    pub fn turn_at_spawn(&self, stack: &Stack, pose: Pose, turn: Turn) -> Pose {
        let turned = self.turn(stack, pose, turn).map(|(turned, _)| turned);
        turned.filter(|turned| self.kicks != Kicks::Ars || turned.at == pose.at).unwrap_or(pose)
    }

    /// The three-corner rule, for a piece about to lock.
    pub fn spin(&self, blocked: impl Fn(Cell) -> bool, pose: Pose, spun: Spun) -> Spin {
        if !self.spins || pose.piece != Piece::T || spun == Spun::No {
            return Spin::None;
        }
        let Some((centre, nub)) = centre_and_nub(self.cells(pose)) else { return Spin::None };
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(x, y)| Cell::new(x, y));
        let filled = corners.into_iter().filter(|&corner| blocked(centre + corner));
        let front = filled.clone().filter(|corner| corner.x * nub.x + corner.y * nub.y > 0).count();
        match filled.count() {
            ..3 => Spin::None,
            _ if front == 2 || spun == Spun::ByLastKick => Spin::Full,
            _ => Spin::Mini,
        }
    }

    pub(super) fn check(&self) -> Result<(), Unplayable> {
        match self.spawn {
            Spawn::Corner { column: ..-16 | 17.., .. } => Err(Unplayable::SpawnColumn),
            Spawn::Corner { row: ..-8 | 9.., .. } => Err(Unplayable::SpawnRow),
            _ => Ok(()),
        }
    }
}

/// A T's middle cell, and the step from there to its nub. Found from the cells, so that any shapes will do.
fn centre_and_nub(cells: Cells) -> Option<(Cell, Cell)> {
    let arms = |centre: Cell| cells.iter().map(move |cell| Cell::new(cell.x - centre.x, cell.y - centre.y));
    let centre = cells.iter().find(|&centre| arms(centre).all(|arm| arm.x.abs() + arm.y.abs() <= 1))?;
    Some((centre, arms(centre).fold(Cell::default(), |sum, arm| sum + arm)))
}
