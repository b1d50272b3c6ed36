//! The engine's tests, and the helpers that the layers above borrow for theirs.

mod fixtures;
mod generated;
mod league;
mod properties;
mod snapshots;
mod timed;
mod untimed;

use super::{Position, StartingPosition};
use crate::matrix::Piece;
use crate::rules::{Deal, Dealing, Level, shipped_named};

pub use generated::{generated_rules, mashing};

/// A position at the first level of a shipped rule set. `rows` run from top to bottom.
pub fn position(rules: &str, rows: &[&str], queue: &str) -> Position {
    position_at(rules, shipped_named(rules).unwrap().levels.first, rows, queue)
}

fn position_at(rules: &str, level: Level, rows: &[&str], queue: &str) -> Position {
    let rules = shipped_named(rules).unwrap();
    let board = rules.board.parse_board(rows).unwrap();
    let queue = Piece::parse_all(queue).unwrap().into_iter().map(Deal::of).collect();
    let start = StartingPosition { board, queue, ..StartingPosition::empty(&rules) };
    Position::new(rules, level, 1, Dealing::Steady, start)
}
