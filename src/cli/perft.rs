//! `tuckspin perft`: counts sequences of placements.

use super::output::{Outcome, print};
use crate::matrix::{BoardError, NotAPiece, Piece};
use crate::search::moves::perft;
use crate::store::Store;

/// Each piece multiplies the work by about twenty, and this many already takes days.
const LONGEST_QUEUE: usize = 10;

/// What is wrong with the arguments.
#[derive(Debug, thiserror::Error)]
enum PerftError {
    #[error("--board: {0}")]
    Board(BoardError),
    #[error("the queue: {0}")]
    Queue(NotAPiece),
    #[error("the queue has {0} pieces, and the limit is {LONGEST_QUEUE}")]
    QueueTooLong(usize),
}

#[derive(clap::Args)]
pub struct Options {
    /// A rule set's name, or the path of a rule file
    #[arg(long, default_value = "standard", value_name = "R")]
    rules: String,
    /// Rows from top to bottom, such as XXX..XXXXX/XXXX.XXXXX
    #[arg(long, value_name = "ROW/ROW/…")]
    board: Option<String>,
    /// Piece letters, such as IOLJ
    queue: String,
}

pub fn run(store: &Store, options: &Options) -> Outcome {
    let rules = store.find_rules(&options.rules)?;
    let rows: Vec<&str> = options.board.as_deref().unwrap_or_default().split_terminator('/').collect();
    let board = rules.board.parse_board(&rows).map_err(PerftError::Board)?;
    let queue = Piece::parse_all(&options.queue).map_err(PerftError::Queue)?;
    if queue.len() > LONGEST_QUEUE {
        return Err(PerftError::QueueTooLong(queue.len()).into());
    }
    print(perft(&rules, board.stack(), &queue))
}
