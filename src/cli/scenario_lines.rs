//! Reads scenarios a line at a time, and answers each as it comes.

use super::output::{Outcome, print_json};
use super::scenario::{self, Played, ScenarioError};
use crate::reading::{NotText, decode_text, utf8_reader};
use crate::store::{Size, Store};
use serde_json::{Value, json};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

/// An hour of fast play takes about 2.5 MiB.
const LONGEST_LINE: u64 = 8 << 20;
/// The end of a longer line is looked for this far, so that an endless source doesn't keep us for ever.
const LONGEST_SKIP: u64 = 256 << 20;

/// Why the command as a whole fails.
#[derive(Debug, thiserror::Error)]
enum LinesError {
    #[error("{path}: {cause}")]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{count} of the scenarios could not be played")]
    SomeFailed { count: usize },
}

/// Why one line is answered with an error.
#[derive(Debug, thiserror::Error)]
enum LineError {
    #[error("the line is longer than the limit of {}", Size::of(LONGEST_LINE))]
    TooLong,
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("the line is not one whole JSON object: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
}

pub fn answer_each(store: &Store, file: Option<&Path>, describe: impl Fn(Played) -> Value) -> Outcome {
    let unreadable = |cause| LinesError::Unreadable { path: file.unwrap_or(Path::new("standard input")).into(), cause };
    let mut reader = BufReader::new(utf8_reader(open(file).map_err(unreadable)?));
    let mut failed = 0;
    loop {
        let mut line = Vec::new();
        if reader.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
            break;
        }
        for answer in answers(store, &line) {
            failed += usize::from(answer.is_err());
            print_json(&answer.map_or_else(|error| json!({ "error": error.to_string() }), &describe))?;
        }
        let was_cut_off = is_too_long(&line) && !line.ends_with(b"\n");
        if was_cut_off {
            let skipped = reader.by_ref().take(LONGEST_SKIP).skip_until(b'\n').map_err(unreadable)?;
            if skipped as u64 == LONGEST_SKIP {
                break;
            }
        }
    }
    if failed == 0 { Ok(()) } else { Err(LinesError::SomeFailed { count: failed }.into()) }
}

fn open(file: Option<&Path>) -> io::Result<Box<dyn Read>> {
    match file {
        Some(path) if path != Path::new("-") => Ok(Box::new(File::open(path)?)),
        _ => Ok(Box::new(io::stdin())),
    }
}

fn is_too_long(line: &[u8]) -> bool {
    line.len() as u64 > LONGEST_LINE
}

/// None for a blank line, and several if lone carriage returns part it.
fn answers(store: &Store, line: &[u8]) -> Vec<Result<Played, LineError>> {
    if is_too_long(line) {
        return vec![Err(LineError::TooLong)];
    }
    match decode_text(line) {
        Ok(text) => text.lines().filter(|part| !part.trim().is_empty()).map(|part| answer(store, part)).collect(),
        Err(error) => vec![Err(error.into())],
    }
}

fn answer(store: &Store, json: &str) -> Result<Played, LineError> {
    Ok(scenario::play(store, &serde_json::from_str(json)?)?)
}
