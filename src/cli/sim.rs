//! `tuckspin sim`: reads scenarios a line at a time, and answers each as it comes.

use super::output::{Outcome, print};
use super::scenario;
use crate::reading::decode_text;
use crate::store::{Store, files};
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

/// An hour of fast play takes about 2.5 MiB.
const LONGEST_LINE: u64 = 8 << 20;
const LARGEST_UTF16: u64 = 64 << 20;

pub fn run(store: &Store, file: Option<&Path>) -> Outcome {
    let source: Box<dyn Read> = match file.filter(|&path| path != Path::new("-")) {
        Some(path) => Box::new(std::fs::File::open(path).map_err(|error| files::about(path, error))?),
        None => Box::new(io::stdin()),
    };
    let unreadable = |error: io::Error| files::about(file.unwrap_or(Path::new("standard input")), error);
    let mut reader: Box<dyn BufRead> = Box::new(BufReader::new(source));
    if matches!(reader.fill_buf().map_err(unreadable)?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, ..] | [0, ..]) {
        reader = Box::new(Cursor::new(decode_text(&files::read_limited(reader, LARGEST_UTF16).map_err(unreadable)?)?));
    }
    let (mut bytes, mut failed) = (Vec::new(), 0);
    while reader.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes).map_err(unreadable)? > 0 {
        let too_long = bytes.len() as u64 > LONGEST_LINE;
        let text = if too_long {
            Err(format!("the line is longer than the limit of {}", files::size_in_words(LONGEST_LINE)))
        } else {
            decode_text(&bytes)
        };
        // A lone carriage return ends a line too.
        let answers: Vec<Result<Value, String>> = match text {
            Ok(text) => text.lines().filter(|line| !line.trim().is_empty()).map(|line| answer(store, line)).collect(),
            Err(cause) => vec![Err(cause)],
        };
        for answer in answers {
            failed += usize::from(answer.is_err());
            print(answer.unwrap_or_else(|cause| json!({ "error": cause })))?;
        }
        // Going on to the next line is only worth it if this one ends.
        if too_long
            && !bytes.ends_with(b"\n")
            && reader.by_ref().take(LARGEST_UTF16 * 4).skip_until(b'\n').map_err(unreadable)? as u64
                == LARGEST_UTF16 * 4
        {
            break;
        }
        bytes.clear();
    }
    if failed == 0 { Ok(()) } else { Err(format!("{failed} of the scenarios could not be played").into()) }
}

fn answer(store: &Store, line: &str) -> Result<Value, String> {
    let value =
        serde_json::from_str(line).map_err(|error| format!("the line is not one whole JSON object: {error}"))?;
    scenario::play(&value, |name| store.find_rules(name)).map_err(|error| error.to_string())
}
