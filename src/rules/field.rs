//! The board's size, and what ends a game.

use crate::matrix::{Board, BoardError, Cells};
use crate::reading::{Within, is_default};
use serde::{Deserialize, Serialize};

/// The board as a rule set describes it. `height` counts the visible rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub width: Within<4, 32>,
    pub height: Within<4, 40>,
    /// Rows above the visible ones that a piece may enter.
    pub hidden: Within<0, 24>,
    pub game_over: GameOver,
    /// Whether, just after a clear, a piece with no room at its spawn appears at the first free place above.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clutch: bool,
}

/// The rule for when the stack is too high.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameOver {
    /// A new piece overlaps the stack.
    BlockOut,
    /// That, or a piece locks wholly in the hidden rows and clears nothing.
    LockOut,
    /// A piece locks with a cell in the top row or above, judged before rows clear.
    TopRow,
    /// A piece locks while it overlaps the stack. Cells locked in the hidden rows are lost.
    OverlapLock,
}

/// Why a game could not go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TopOut {
    BlockOut,
    LockOut,
    TopRow,
    /// Garbage had no room to rise.
    Buried,
}

impl Field {
    pub fn columns(self) -> usize {
        self.width.get() as usize
    }

    pub fn rows(self) -> usize {
        self.height.get() as usize
    }

    /// Visible and hidden rows together.
    pub fn ceiling(self) -> usize {
        self.rows() + self.hidden.get() as usize
    }

    /// How many rows from the floor can hold locked cells.
    pub fn kept_rows(self) -> usize {
        if self.spawns_overlapping() { self.rows() } else { self.ceiling() }
    }

    pub fn empty_board(self) -> Board {
        Board::new(self.columns(), self.ceiling())
    }

    pub fn parse_board(self, rows: &[impl AsRef<str>]) -> Result<Board, BoardError> {
        Board::parse(self.columns(), self.ceiling(), rows)
    }

    /// Whether a piece that spawns in the stack is still in play.
    pub fn spawns_overlapping(self) -> bool {
        self.game_over == GameOver::OverlapLock
    }

    /// Whether locking here ends the game before any row clears.
    pub fn ends_before_clear(self, cells: Cells) -> bool {
        self.game_over == GameOver::TopRow && cells.top() >= self.rows() as i8 - 1
    }

    /// Whether locking here ends the game, once so many rows have cleared.
    pub fn locks_out(self, cells: Cells, cleared_rows: u32) -> bool {
        self.game_over == GameOver::LockOut && cleared_rows == 0 && cells.bottom() >= self.rows() as i8
    }
}
