//! The board, the pieces and their text notations. x runs right from 0, y runs up from 0 at the floor.

mod board;
pub mod fumen;
mod piece;
mod stack;

pub use board::{Block, Board, BoardError};
pub use piece::{Cell, Cells, NotAPiece, Piece};
pub use stack::{MOST_ROWS, Stack};
