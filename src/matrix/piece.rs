//! The seven pieces, and cells on the board.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use std::ops::Add;
use strum::{IntoStaticStr, VariantArray};

/// A tetromino, by its letter. The randomizers deal by this order, so it is fixed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Enum, IntoStaticStr, VariantArray,
)]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// A letter that stood where a piece should.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{letter:?} is not a piece; use I O T S Z J L")]
pub struct NotAPiece {
    pub letter: char,
}

impl Piece {
    pub const ALL: [Self; 7] = *Self::VARIANTS.as_array().expect("there are seven");

    pub fn letter(self) -> char {
        let name: &str = self.into();
        name.as_bytes()[0].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// The piece that a mirror shows.
    pub fn mirrored(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            Self::I | Self::O | Self::T => self,
        }
    }

    /// Reads letters such as `IOLJ`, with or without spaces and commas.
    pub fn parse_all(letters: &str) -> Result<Vec<Self>, NotAPiece> {
        let letters = letters.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
        letters.map(|letter| Self::from_letter(letter).ok_or(NotAPiece { letter })).collect()
    }

    /// The cells around a centre as fumen and the bot protocol give them, after clockwise quarter turns.
    pub fn around(self, centre: Cell, quarter_turns: u8) -> Cells {
        let north = match self {
            Self::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Self::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Self::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
            Self::J => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
            Self::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        };
        let turned = north.map(|(x, y)| (0..quarter_turns).fold(Cell::new(x, y), |cell, _| Cell::new(cell.y, -cell.x)));
        Cells::new(turned).moved(centre)
    }

    /// The inverse of [`Self::around`], trying `likely_turns` first. `None` if the cells are another shape.
    pub fn centre_of(self, cells: Cells, likely_turns: u8) -> Option<(Cell, u8)> {
        for extra in 0..4 {
            let turns = (likely_turns + extra) % 4;
            if let Some(centre) = cells.iter().find(|&centre| self.around(centre, turns) == cells) {
                return Some((centre, turns));
            }
        }
        None
    }
}

/// A place on the board, or a step across it. Cells order by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub y: i8,
    pub x: i8,
}

impl Cell {
    pub const DOWN: Self = Self::new(0, -1);

    pub const fn new(x: i8, y: i8) -> Self {
        Self { y, x }
    }
}

impl Add for Cell {
    type Output = Self;

    // Wrapping keeps a wild coordinate from a file off the board, where it is refused, without a panic.
    fn add(self, step: Self) -> Self {
        Self::new(self.x.wrapping_add(step.x), self.y.wrapping_add(step.y))
    }
}

/// The four cells of a piece, sorted, so that equal sets compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells([Cell; 4]);

impl Cells {
    pub fn new(mut cells: [Cell; 4]) -> Self {
        cells.sort();
        Self(cells)
    }

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.0.into_iter()
    }

    #[inline]
    pub fn moved(self, step: Cell) -> Self {
        Self(self.0.map(|cell| cell + step))
    }

    pub fn map(self, change: impl Fn(Cell) -> Cell) -> Self {
        Self::new(self.0.map(change))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0.contains(&cell)
    }

    pub fn bottom(self) -> i8 {
        self.0[0].y
    }

    pub fn top(self) -> i8 {
        self.0[3].y
    }

    pub fn left(self) -> i8 {
        self.iter().fold(i8::MAX, |left, cell| left.min(cell.x))
    }

    pub fn right(self) -> i8 {
        self.iter().fold(i8::MIN, |right, cell| right.max(cell.x))
    }

    /// The same shape with its bounding box's lower left corner at the origin.
    pub fn at_origin(self) -> Self {
        self.moved(Cell::new(-self.left(), -self.bottom()))
    }
}
