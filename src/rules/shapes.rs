//! Each piece's orientations, drawn as boxes of text. Offsets count from a box's top left corner.

use crate::matrix::{Cell, Cells, Piece};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shape {
    pub cells: Cells,
    pub box_width: i8,
    box_height: i8,
}

impl TryFrom<String> for Shape {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const LARGEST_BOX: usize = 5;
        let rows: Vec<&str> = text.split('/').map(str::trim).collect();
        if rows.len() > LARGEST_BOX || rows.iter().any(|row| row.len() != rows[0].len() || row.len() > LARGEST_BOX) {
            return Err(format!("a box has rows of equal length, and is at most {LARGEST_BOX} by {LARGEST_BOX}"));
        }
        let mut cells = Vec::new();
        for (down, row) in rows.iter().enumerate() {
            for (x, letter) in row.chars().enumerate() {
                match letter {
                    'X' | 'x' => cells.push(Cell::new(x as i8, -(down as i8))),
                    '.' => {}
                    _ => return Err(format!("{letter:?} is not X or '.'")),
                }
            }
        }
        let cells = Cells::new(cells.try_into().map_err(|_| "a piece has exactly four cells")?);
        if cells.right() - cells.left() > 3 || cells.top() - cells.bottom() > 3 {
            return Err("a piece spans at most four columns and four rows".into());
        }
        Ok(Self { cells, box_width: rows[0].len() as i8, box_height: rows.len() as i8 })
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        let letter = |x, down: i8| if shape.cells.contains(Cell::new(x, -down)) { 'X' } else { '.' };
        let row = |down| (0..shape.box_width).map(|x| letter(x, down)).collect::<String>();
        (0..shape.box_height).map(row).collect::<Vec<_>>().join("/")
    }
}

/// In the order that a clockwise turn takes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Shape>")]
struct Orientations(Vec<Shape>);

impl TryFrom<Vec<Shape>> for Orientations {
    type Error = &'static str;

    fn try_from(shapes: Vec<Shape>) -> Result<Self, Self::Error> {
        if matches!(shapes.len(), 1 | 2 | 4) { Ok(Self(shapes)) } else { Err("a piece has 1, 2 or 4 orientations") }
    }
}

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
        &[&self.i, &self.o, &self.t, &self.s, &self.z, &self.j, &self.l][piece as usize].0
    }
}
