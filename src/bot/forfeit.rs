//! Why a bot loses without topping out.

use crate::search::moves::Placement;
use std::io;
use std::sync::Arc;

/// Which of the placements offered to play, or why the player gives up.
pub type Choice = Result<Placement, Forfeit>;

/// Why a bot, ours or another program, can't start or can't go on. Text that came from the program is cut short.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Forfeit {
    #[error("the bot protocol needs a board {columns} wide, and hold")]
    UnsuitableRules { columns: usize },
    #[error("the opponent's command has an unclosed quote")]
    UnclosedQuote,
    #[error("the opponent's command is empty")]
    EmptyCommand,
    #[error("the opponent {program} could not be started: {error}")]
    NotStarted { program: String, error: Arc<io::Error> },
    #[error("{name} refused to play: {reason}")]
    Refused { name: String, reason: String },
    /// `said` is the end of what it wrote to standard error, and may be empty.
    #[error("{name} crashed or quit{}", quoted(said))]
    Crashed { name: String, said: String },
    #[error("{name} did not answer within {seconds} seconds{}", quoted(said))]
    NoAnswer { name: String, seconds: u64, said: String },
    #[error("{name} broke the protocol: a line is longer than the limit of {limit_mib} MiB")]
    LineTooLong { name: String, limit_mib: u64 },
    #[error("{name} broke the protocol: a line is not UTF-8 text")]
    NotText { name: String },
    #[error("{name} broke the protocol with \"{line}\"")]
    BadMessage { name: String, line: String },
    #[error("{name} played an illegal move")]
    IllegalMove { name: String },
    #[error("{name} found no move")]
    NoMove { name: String },
}

fn quoted(said: &str) -> String {
    if said.is_empty() { String::new() } else { format!("; it said \"{said}\"") }
}
