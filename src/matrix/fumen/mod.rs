//! Fumen, the community's text format for boards: version 115 both ways, version 110 for reading.

mod comment;
mod decode;
mod digits;
mod encode;
mod field;
mod quiz;
#[cfg(test)]
mod tests;

use super::{Board, Cell, Cells, Piece};
use serde::{Deserialize, Serialize};

pub use decode::decode;
pub use encode::encode;

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 23;
/// Several hours of play at a page a piece.
pub const MOST_PAGES: usize = 50_000;
pub const LONGEST_TEXT: usize = 4 << 20;
/// A comment repeats on every later page, so a short text could otherwise unfold to hundreds of megabytes.
const MOST_COMMENT_BYTES: usize = 16 << 20;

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
    pub fn board(&self, ceiling: usize) -> Result<Board, String> {
        Board::parse(WIDTH, ceiling, &self.rows)
    }

    /// The hold and the queue, the current piece first, if the comment is a quiz.
    pub fn quiz(&self) -> Option<(Option<Piece>, Vec<Piece>)> {
        quiz::Quiz::parse(&self.comment).map(quiz::Quiz::pieces)
    }

    /// A page for a position. Cells that a fumen piece can't describe are left out.
    pub fn of(
        board: &Board,
        piece: Option<(Piece, Cells)>,
        hold: Option<Piece>,
        queue: &[Piece],
    ) -> Result<Self, String> {
        if board.stack().width() != WIDTH {
            return Err(format!("fumen holds only boards {WIDTH} wide"));
        }
        let rows = board.to_rows();
        let piece = piece.filter(|(_, cells)| cells.top() < HEIGHT as i8).and_then(|(piece, cells)| {
            let (centre, turns) = piece.centre_of(cells, 0)?;
            Some(PagePiece { piece, rotation: Rotation::CLOCKWISE[usize::from(turns)], x: centre.x, y: centre.y })
        });
        let rows = rows[rows.len().saturating_sub(HEIGHT)..].to_vec();
        Ok(Self { rows, garbage: ".".repeat(WIDTH), piece, comment: quiz::comment(hold, queue) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PagePiece {
    #[serde(rename = "type")]
    pub piece: Piece,
    pub rotation: Rotation,
    pub x: i8,
    pub y: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rotation {
    Spawn,
    Right,
    Reverse,
    Left,
}

impl Rotation {
    const CLOCKWISE: [Self; 4] = [Self::Spawn, Self::Right, Self::Reverse, Self::Left];
    const BY_CODE: [Self; 4] = [Self::Reverse, Self::Right, Self::Spawn, Self::Left];
}

impl PagePiece {
    pub fn cells(self) -> Cells {
        self.piece.around(Cell::new(self.x, self.y), self.rotation as u8)
    }

    /// From the position that the format stores to the piece's centre.
    fn correction(piece: Piece, rotation: Rotation) -> Cell {
        use {Piece::*, Rotation::*};
        match (piece, rotation) {
            (O | S | Z, Spawn) | (I, Left) => Cell::new(0, -1),
            (O | I, Reverse) | (Z, Left) => Cell::new(1, 0),
            (O, Left) => Cell::new(1, -1),
            (S, Right) => Cell::new(-1, 0),
            _ => Cell::new(0, 0),
        }
    }
}

mod flag {
    pub const RISE: usize = 1;
    pub const MIRROR: usize = 2;
    pub const COLOURS: usize = 4;
    pub const COMMENT: usize = 8;
    pub const NO_LOCK: usize = 16;
}
