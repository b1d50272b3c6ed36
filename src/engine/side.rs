//! Left and right.

use crate::matrix::Cell;

/// A direction in which a piece shifts. The number is the step in columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left = -1,
    Right = 1,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn step(self) -> Cell {
        Cell::new(self as i8, 0)
    }

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
