//! The rotation system: shapes, where they spawn, and how they turn.

use super::kicks::TurnInPlace;
use super::shapes::Shapes;
use super::{Deal, Field, ImmobileSpins, Kicks, Turn, Unplayable, UpgradingKick};
use crate::matrix::{Cell, Cells, Piece, Stack};
use crate::reading::is_default;
use serde::{Deserialize, Serialize};

/// The fifth, by its index.
const LAST_QUARTER_TURN_KICK: usize = 4;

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
    /// By the fifth test of a quarter turn, which can make a mini spin a full one.
    ByLastKick,
}

/// Where a turn left a piece, and by what kind of kick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turned {
    pub pose: Pose,
    pub spun: Spun,
}

/// A rule set's rotation system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rotation {
    pub kicks: Kicks,
    /// Whether there is a half turn.
    pub flip: bool,
    /// Whether spins count at all. A T's then do, by the three-corner rule.
    pub spins: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub immobile: ImmobileSpins,
    #[serde(default, skip_serializing_if = "is_default")]
    pub upgrading_kick: UpgradingKick,
    /// Whether pieces are dealt already turned.
    pub random_orientation: bool,
    pub spawn: Spawn,
    pub shapes: Shapes,
}

/// Where new pieces appear.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Spawn {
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
        // The count is 1, 2 or 4, so a mask takes the remainder.
        shapes[usize::from(orientation) & (shapes.len() - 1)].cells
    }

    #[inline]
    pub fn cells(&self, pose: Pose) -> Cells {
        self.shape(pose.piece, pose.orientation).moved(pose.at)
    }

    /// The turns that a player has.
    pub fn turns(&self) -> &'static [Turn] {
        if self.flip {
            &[Turn::Clockwise, Turn::Anticlockwise, Turn::Flip]
        } else {
            &[Turn::Clockwise, Turn::Anticlockwise]
        }
    }

    /// Where a piece appears. It is nudged inside a board too small for its usual place.
    pub fn spawn(&self, field: Field, deal: Deal) -> Pose {
        let orientation = deal.orientation % self.orientations(deal.piece);
        let shape = self.shape(deal.piece, orientation);
        let width = field.columns() as i8;
        let height = field.rows() as i8;
        let usual = match self.spawn {
            Spawn::Corner { column, row, .. } => Cell::new(width / 2 + column, height - 1 + row),
            Spawn::Above => Cell::new((width - 1 - shape.right()) / 2, height - shape.bottom()),
        };
        let x = usual.x.clamp(-shape.left(), width - 1 - shape.right());
        let y = usual.y.clamp(-shape.bottom(), field.ceiling() as i8 - 1 - shape.top());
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

    /// The piece moved by `step`, if it fits there.
    #[inline]
    pub fn step(&self, stack: &Stack, pose: Pose, step: Cell) -> Option<Pose> {
        let moved = pose.moved(step);
        stack.fits(self.cells(moved)).then_some(moved)
    }

    /// Where the piece comes to rest straight below.
    pub fn landed(&self, stack: &Stack, pose: Pose) -> Pose {
        pose.moved(Cell::new(0, -stack.drop_distance(self.cells(pose))))
    }

    /// The piece turned about its box, whether or not it fits there.
    pub fn turned_in_place(&self, pose: Pose, turn: Turn) -> Pose {
        Pose { orientation: (pose.orientation + turn as u8) & (self.orientations(pose.piece) - 1), ..pose }
    }

    /// Whether the rules let the piece try this turn at all, in a well of this width.
    #[inline]
    pub fn may_turn(&self, blocked: impl Fn(Cell) -> bool, width: usize, pose: Pose, turn: Turn) -> bool {
        let box_width = self.shapes.of(pose.piece)[usize::from(pose.orientation)].box_width;
        let in_place = TurnInPlace {
            piece: pose.piece,
            from: self.cells(pose),
            to: self.cells(self.turned_in_place(pose, turn)),
            box_columns: pose.at.x..pose.at.x + box_width,
        };
        self.turns().contains(&turn) && !self.kicks.forbid(blocked, width, &in_place)
    }

    /// The piece turned by the first kick that fits, if any does.
    pub fn turn(&self, stack: &Stack, pose: Pose, turn: Turn) -> Option<Turned> {
        if !self.may_turn(|cell| stack.blocked(cell), stack.width(), pose, turn) {
            return None;
        }
        let unkicked = self.turned_in_place(pose, turn);
        let cells = self.cells(unkicked);
        for (index, &(right, up)) in self.kicks.tests(pose.piece, pose.orientation, turn).iter().enumerate() {
            let kick = Cell::new(right, up);
            if stack.fits(cells.moved(kick)) {
                let by_last_kick = index == LAST_QUARTER_TURN_KICK && turn != Turn::Flip;
                let spun = if by_last_kick { Spun::ByLastKick } else { Spun::Yes };
                return Some(Turned { pose: unkicked.moved(kick), spun });
            }
        }
        None
    }

    /// A turn asked for before the piece appeared. The arcade's kicks don't apply to it.
    pub fn turn_at_spawn(&self, stack: &Stack, pose: Pose, turn: Turn) -> Pose {
        match self.turn(stack, pose, turn) {
            Some(turned) if self.kicks != Kicks::Ars || turned.pose.at == pose.at => turned.pose,
            _ => pose,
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
