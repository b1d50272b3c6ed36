//! Where a turning piece may go when it doesn't fit in place.

use crate::matrix::{Cell, Cells, Piece, Stack};
use serde::{Deserialize, Serialize};

/// The number is the clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Clockwise = 1,
    Flip = 2,
    Anticlockwise = 3,
}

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

pub type Tests = &'static [(i8, i8)];

const IN_PLACE: Tests = &[(0, 0)];

// Each table is indexed by the state that the piece leaves: 0, R, 2, L.
const SRS_CLOCKWISE: [Tests; 4] = [
    &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const SRS_ANTICLOCKWISE: [Tests; 4] = [SRS_CLOCKWISE[2], SRS_CLOCKWISE[1], SRS_CLOCKWISE[0], SRS_CLOCKWISE[3]];
const SRS_I_CLOCKWISE: [Tests; 4] = [
    &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const SRS_I_ANTICLOCKWISE: [Tests; 4] =
    [SRS_I_CLOCKWISE[1], SRS_I_CLOCKWISE[2], SRS_I_CLOCKWISE[3], SRS_I_CLOCKWISE[0]];
// SRS+ and the half turns are TETR.IO's.
const PLUS_I_CLOCKWISE: [Tests; 4] =
    [&[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)], SRS_I_CLOCKWISE[1], SRS_I_CLOCKWISE[2], SRS_I_CLOCKWISE[3]];
const PLUS_I_ANTICLOCKWISE: [Tests; 4] = [
    &[(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
    &[(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    &[(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    &[(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];
const FLIP: [Tests; 4] = [
    &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
const PLUS_I_FLIP: [Tests; 4] = [&[(0, 0), (0, 1)], &[(0, 0), (1, 0)], &[(0, 0), (0, -1)], &[(0, 0), (-1, 0)]];

impl Kicks {
    /// The offsets to try, in order.
    pub fn tests(self, piece: Piece, from: u8, turn: Turn) -> Tests {
        let table = match (self, piece, turn) {
            (Self::None | Self::BoxInsideWalls, ..) | (_, Piece::O, _) | (Self::Ars, Piece::I, _) => return IN_PLACE,
            (Self::Ars, ..) => return &[(0, 0), (1, 0), (-1, 0)],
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
        matches!(self, Self::Srs | Self::SrsPlus)
    }

    /// Whether the turn fails whatever its tests say. `box_columns` is where the piece's box stands.
    pub(super) fn forbid(self, stack: &Stack, piece: Piece, [from, to]: [Cells; 2], box_columns: (i8, i8)) -> bool {
        match self {
            Self::BoxInsideWalls => box_columns.0 < 0 || box_columns.1 > stack.width() as i8,
            Self::Ars if matches!(piece, Piece::T | Piece::J | Piece::L) && from.right() - from.left() == 2 => {
                let first_blocked = to.iter().filter(|&cell| stack.blocked(cell)).min_by_key(|&Cell { x, y }| (-y, x));
                first_blocked.is_some_and(|cell| cell.x == from.left() + 1)
            }
            _ => false,
        }
    }
}
