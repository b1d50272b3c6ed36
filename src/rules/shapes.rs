//! Each piece's orientations, drawn as boxes of text. Offsets count from a box's top left corner.

use crate::matrix::{Cell, Cells, Piece};
use serde::{Deserialize, Serialize};

const LARGEST_BOX: usize = 5;
/// In columns or in rows.
const LONGEST_PIECE: i8 = 4;

/// Why text is not a piece's shapes.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ShapeError {
    #[error("a box has rows of equal length, and is at most {LARGEST_BOX} by {LARGEST_BOX}")]
    BadBox,
    #[error("{0:?} is not X or '.'")]
    BadLetter(char),
    #[error("a piece has exactly four cells")]
    CellCount,
    #[error("a piece spans at most four columns and four rows")]
    TooSpread,
    #[error("a piece has 1, 2 or 4 orientations")]
    OrientationCount,
}

/// One orientation of a piece, written like `.X./XXX/...`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shape {
    pub cells: Cells,
    pub box_width: i8,
    box_height: i8,
}

impl TryFrom<String> for Shape {
    type Error = ShapeError;

    fn try_from(text: String) -> Result<Self, ShapeError> {
        let rows: Vec<&str> = text.split('/').map(str::trim).collect();
        let width = rows[0].len();
        if rows.len() > LARGEST_BOX || width > LARGEST_BOX || rows.iter().any(|row| row.len() != width) {
            return Err(ShapeError::BadBox);
        }
        let mut cells = Vec::new();
        for (down, row) in rows.iter().enumerate() {
            for (x, letter) in row.chars().enumerate() {
                match letter {
                    'X' | 'x' => cells.push(Cell::new(x as i8, -(down as i8))),
                    '.' => {}
                    _ => return Err(ShapeError::BadLetter(letter)),
                }
            }
        }
        let cells = Cells::new(cells.try_into().map_err(|_| ShapeError::CellCount)?);
        if cells.right() - cells.left() >= LONGEST_PIECE || cells.top() - cells.bottom() >= LONGEST_PIECE {
            return Err(ShapeError::TooSpread);
        }
        Ok(Self { cells, box_width: width as i8, box_height: rows.len() as i8 })
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        let letter = |x, down: i8| if shape.cells.contains(Cell::new(x, -down)) { 'X' } else { '.' };
        let row = |down| (0..shape.box_width).map(|x| letter(x, down)).collect::<String>();
        (0..shape.box_height).map(row).collect::<Vec<_>>().join("/")
    }
}

/// One piece's 1, 2 or 4 shapes, in the order that a clockwise turn takes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Shape>")]
struct Orientations(Vec<Shape>);

impl TryFrom<Vec<Shape>> for Orientations {
    type Error = ShapeError;

    fn try_from(shapes: Vec<Shape>) -> Result<Self, Self::Error> {
        if matches!(shapes.len(), 1 | 2 | 4) { Ok(Self(shapes)) } else { Err(ShapeError::OrientationCount) }
    }
}

/// The orientations of all seven pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "UPPERCASE")]
pub struct Shapes {
    i: Orientations,
    o: Orientations,
    t: Orientations,
    s: Orientations,
    z: Orientations,
    j: Orientations,
    l: Orientations,
}

impl Shapes {
    #[inline]
    pub fn of(&self, piece: Piece) -> &[Shape] {
        let Orientations(shapes) = match piece {
            Piece::I => &self.i,
            Piece::O => &self.o,
            Piece::T => &self.t,
            Piece::S => &self.s,
            Piece::Z => &self.z,
            Piece::J => &self.j,
            Piece::L => &self.l,
        };
        shapes
    }
}
