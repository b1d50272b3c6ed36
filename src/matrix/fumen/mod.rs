//! Fumen, the community's text format for boards: version 115 both ways, version 110 for reading.

mod comment;
mod decode;
mod digits;
mod encode;
mod error;
mod grid;
mod operation;
mod quiz;
#[cfg(test)]
mod tests;

use super::{Board, BoardError, Cell, Cells, Piece};
use serde::{Deserialize, Serialize};
use strum::FromRepr;

pub use decode::decode;
pub use encode::encode;
pub use error::{FumenError, PageFault};
pub use quiz::Quiz;

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 23;
/// Several hours of play at a page a piece.
pub const MOST_PAGES: usize = 50_000;
pub const LONGEST_TEXT: usize = 4 << 20;
/// A comment repeats on every later page, so a short text could otherwise unfold to hundreds of megabytes.
pub const MOST_COMMENT_BYTES: usize = 16 << 20;

/// One board of a fumen, as `tuckspin fumen` prints and reads it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Page {
    /// Top to bottom, without the page's own piece.
    pub rows: Vec<String>,
    /// The row under the floor.
    pub garbage: String,
    pub piece: Option<PagePiece>,
    pub comment: String,
}

impl Page {
    /// A page for a position, with its hold and queue as a quiz. Rows above the page's top are left out.
    pub fn of(board: &Board, hold: Option<Piece>, queue: &[Piece]) -> Result<Self, FumenError> {
        if board.stack().width() != WIDTH {
            return Err(FumenError::BoardWidth);
        }
        let mut rows = board.to_rows();
        rows.drain(..rows.len().saturating_sub(HEIGHT));
        Ok(Self { rows, garbage: ".".repeat(WIDTH), piece: None, comment: quiz::comment(hold, queue) })
    }

    /// Cells that a fumen piece can't describe are left out.
    pub fn with_piece(self, piece: Piece, cells: Cells) -> Self {
        Self { piece: PagePiece::covering(piece, cells), ..self }
    }

    pub fn board(&self, ceiling: usize) -> Result<Board, BoardError> {
        Board::parse(WIDTH, ceiling, &self.rows)
    }

    /// `None` if the comment is not a quiz.
    pub fn quiz(&self) -> Option<Quiz> {
        Quiz::parse(&self.comment)
    }
}

/// The piece that a page shows, placed by its centre.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PagePiece {
    #[serde(rename = "type")]
    pub piece: Piece,
    #[serde(rename = "rotation")]
    pub facing: Facing,
    pub x: i8,
    pub y: i8,
}

/// Which way a piece points. Its number is the clockwise quarter turns from spawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, FromRepr)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Facing {
    Spawn,
    Right,
    Reverse,
    Left,
}

impl PagePiece {
    fn covering(piece: Piece, cells: Cells) -> Option<Self> {
        if cells.top() >= HEIGHT as i8 {
            return None;
        }
        let (centre, turns) = piece.centre_of(cells, 0)?;
        Some(Self { piece, facing: Facing::from_repr(turns)?, x: centre.x, y: centre.y })
    }

    pub fn cells(self) -> Cells {
        self.piece.around(Cell::new(self.x, self.y), self.facing as u8)
    }
}
