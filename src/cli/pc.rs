//! `tuckspin pc`: the share of a pattern's queues that give a board a perfect clear.

use super::output::{Outcome, print};
use crate::matrix::BoardError;
use crate::search::pattern::{Pattern, PatternError};
use crate::search::perfect_clear::{Rate, rate, usual_height};
use crate::store::Store;
use clap::builder::RangedU64ValueParser;

/// The search keeps a well in 128 bits.
const HIGHEST: u64 = 12;

/// What is wrong with the arguments.
#[derive(Debug, thiserror::Error)]
enum PcError {
    #[error("--board: {0}")]
    Board(BoardError),
    #[error("the pattern: {0}")]
    Pattern(PatternError),
}

#[derive(clap::Args)]
pub struct Options {
    /// Rows from top to bottom, such as XXX..XXXXX/XXXX.XXXXX
    #[arg(long, value_name = "ROW/ROW/…")]
    board: Option<String>,
    /// No piece may lock above so many rows [default: 4, or as many as the board needs]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=HIGHEST))]
    height: Option<usize>,
    /// The queues, such as 'I,*p4' or '[IJLO]p2,T'
    pattern: String,
}

pub fn run(store: &Store, options: &Options) -> Outcome {
    let rules = store.find_rules("standard")?;
    let rows: Vec<&str> = options.board.as_deref().unwrap_or_default().split_terminator('/').collect();
    let board = rules.board.parse_board(&rows).map_err(PcError::Board)?;
    let pattern: Pattern = options.pattern.parse().map_err(PcError::Pattern)?;
    let height = options.height.unwrap_or_else(|| usual_height(board.stack()).min(HIGHEST as usize));
    let Rate { solved, total } = rate(&rules, board.stack(), height, &pattern, &|| false)?;
    print(format!("{solved}/{total}"))
}
