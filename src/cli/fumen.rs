//! `tuckspin fumen`: to and from a JSON array of pages.

use super::output::{Outcome, print, print_json};
use crate::matrix::fumen::{self, LONGEST_TEXT, Page};
use crate::reading::{NotText, decode_text};
use crate::store::{ReadError, files};
use std::io;

const LARGEST_JSON: u64 = 64 << 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the pages of a fumen string or link
    Decode {
        /// `-` reads standard input
        text: String,
    },
    /// Read pages from standard input, and print their fumen
    Encode,
}

/// What is wrong with standard input.
#[derive(Debug, thiserror::Error)]
enum InputError {
    #[error("standard input {0}")]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("expected a JSON array of pages: {0}")]
    NotPages(#[from] serde_json::Error),
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Decode { text } => {
            let text = if text == "-" { standard_input(LONGEST_TEXT as u64)? } else { text };
            print_json(&fumen::decode(&text)?)
        }
        Command::Encode => print(fumen::encode(&read_pages()?)?),
    }
}

fn read_pages() -> Result<Vec<Page>, InputError> {
    Ok(serde_json::from_str(&standard_input(LARGEST_JSON)?)?)
}

fn standard_input(limit: u64) -> Result<String, InputError> {
    Ok(decode_text(&files::read_limited(io::stdin(), limit)?)?)
}
