//! Where a turning piece may go when it doesn't fit in place.

use crate::matrix::{Cell, Cells, Piece};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::ops::Range;

/// A rotation. The number is the clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Clockwise = 1,
    Flip = 2,
    Anticlockwise = 3,
}

/// The family of kicks that a rule set uses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kicks {
    None,
    /// No kicks, and no turn while any of the box lies beyond a wall.
    BoxInsideWalls,
    Srs,
    /// SRS with left-right symmetric kicks for the I.
    SrsPlus,
    /// A column right, then left, subject to the centre-column rule.
    Ars,
}

/// Offsets as (right, up), the way that published tables write them.
pub type KickTests = &'static [(i8, i8)];

const IN_PLACE: KickTests = &[(0, 0)];
const ARS: KickTests = &[(0, 0), (1, 0), (-1, 0)];

// Each table is indexed by the state that the piece leaves: 0, R, 2, L.
const SRS_CLOCKWISE: [KickTests; 4] = [
    &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const SRS_ANTICLOCKWISE: [KickTests; 4] = [SRS_CLOCKWISE[2], SRS_CLOCKWISE[1], SRS_CLOCKWISE[0], SRS_CLOCKWISE[3]];
const SRS_I_CLOCKWISE: [KickTests; 4] = [
    &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const SRS_I_ANTICLOCKWISE: [KickTests; 4] =
    [SRS_I_CLOCKWISE[1], SRS_I_CLOCKWISE[2], SRS_I_CLOCKWISE[3], SRS_I_CLOCKWISE[0]];
// SRS+ and the half turns are TETR.IO's.
const PLUS_I_CLOCKWISE: [KickTests; 4] =
    [&[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)], SRS_I_CLOCKWISE[1], SRS_I_CLOCKWISE[2], SRS_I_CLOCKWISE[3]];
const PLUS_I_ANTICLOCKWISE: [KickTests; 4] = [
    &[(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
    &[(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    &[(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    &[(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];
const FLIP: [KickTests; 4] = [
    &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
const PLUS_I_FLIP: [KickTests; 4] = [&[(0, 0), (0, 1)], &[(0, 0), (1, 0)], &[(0, 0), (0, -1)], &[(0, 0), (-1, 0)]];

/// A turn as it would be without any kick.
pub(super) struct TurnInPlace {
    pub piece: Piece,
    pub from: Cells,
    pub to: Cells,
    /// The columns that the piece's box covers.
    pub box_columns: Range<i8>,
}

impl Kicks {
    /// The offsets to try, in order.
    pub fn tests(self, piece: Piece, from: u8, turn: Turn) -> KickTests {
        let table = match (self, piece, turn) {
            (Self::None | Self::BoxInsideWalls, ..) | (_, Piece::O, _) | (Self::Ars, Piece::I, _) => return IN_PLACE,
            (Self::Ars, ..) => return ARS,
            (Self::Srs, Piece::I, Turn::Flip) => return IN_PLACE,
            (Self::Srs, Piece::I, Turn::Clockwise) => &SRS_I_CLOCKWISE,
            (Self::Srs, Piece::I, Turn::Anticlockwise) => &SRS_I_ANTICLOCKWISE,
            (_, Piece::I, Turn::Flip) => &PLUS_I_FLIP,
            (_, Piece::I, Turn::Clockwise) => &PLUS_I_CLOCKWISE,
            (_, Piece::I, Turn::Anticlockwise) => &PLUS_I_ANTICLOCKWISE,
            (_, _, Turn::Flip) => &FLIP,
            (_, _, Turn::Clockwise) => &SRS_CLOCKWISE,
            (_, _, Turn::Anticlockwise) => &SRS_ANTICLOCKWISE,
        };
        table[usize::from(from)]
    }

    /// Whether the tables alone decide a turn.
    pub fn are_tables(self) -> bool {
        match self {
            Self::Srs | Self::SrsPlus => true,
            Self::None | Self::BoxInsideWalls | Self::Ars => false,
        }
    }

    /// Whether the turn fails whatever its tests say.
    pub(super) fn forbid(self, blocked: impl Fn(Cell) -> bool, width: usize, turn: &TurnInPlace) -> bool {
        match self {
            Self::BoxInsideWalls => turn.box_columns.start < 0 || turn.box_columns.end > width as i8,
            Self::Ars => is_blocked_in_centre_column(blocked, turn),
            Self::None | Self::Srs | Self::SrsPlus => false,
        }
    }
}

/// The arcade's centre-column rule: a flat T, J or L may not kick if the first cell in its way, in reading order, is
/// in its middle column.
fn is_blocked_in_centre_column(blocked: impl Fn(Cell) -> bool, turn: &TurnInPlace) -> bool {
    let lies_flat = turn.from.right() - turn.from.left() == 2;
    if !lies_flat || !matches!(turn.piece, Piece::T | Piece::J | Piece::L) {
        return false;
    }
    let in_the_way = turn.to.iter().filter(|&cell| blocked(cell));
    let first = in_the_way.min_by_key(|cell| (Reverse(cell.y), cell.x));
    first.is_some_and(|cell| cell.x == turn.from.left() + 1)
}
