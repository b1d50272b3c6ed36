//! `tuckspin fumen`: to and from a JSON array of pages.

use super::output::{Outcome, print, print_json};
use crate::matrix::fumen::{self, LONGEST_TEXT, Page};
use crate::reading::decode_text;
use crate::store::files;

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

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Decode { text } => {
            print_json(&fumen::decode(&if text == "-" { standard_input(LONGEST_TEXT as u64)? } else { text })?)
        }
        Command::Encode => {
            let pages: Vec<Page> = serde_json::from_str(&standard_input(LARGEST_JSON)?)
                .map_err(|error| format!("expected a JSON array of pages: {error}"))?;
            print(fumen::encode(&pages)?)
        }
    }
}

fn standard_input(limit: u64) -> Result<String, String> {
    decode_text(&files::read_limited(std::io::stdin(), limit).map_err(|error| format!("standard input {error}"))?)
}
