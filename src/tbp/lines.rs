//! Splits what another program writes into lines of text, a message to each.

use crate::reading::decode_text;
use std::io::{BufRead, BufReader, Read};

/// A `start` message takes about 3 KiB.
pub const LONGEST_LINE_MIB: u64 = 1;
const LONGEST_LINE: u64 = LONGEST_LINE_MIB << 20;

/// Why a line can't be read.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LineError {
    #[error("a line is longer than the limit of {LONGEST_LINE_MIB} MiB")]
    TooLong,
    #[error("a line is not UTF-8 text")]
    NotText,
}

/// Each line that isn't blank, until the source ends or fails. Nothing follows a line that is too long.
pub struct Lines<R>(Option<BufReader<R>>);

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self(Some(BufReader::new(source)))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut bytes = Vec::new();
            let length = self.0.as_mut()?.take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes).ok()?;
            if length == 0 {
                return None;
            }
            if length as u64 > LONGEST_LINE {
                self.0 = None;
                return Some(Err(LineError::TooLong));
            }
            let Ok(text) = decode_text(&bytes) else { return Some(Err(LineError::NotText)) };
            if !text.trim().is_empty() {
                return Some(Ok(text.trim().to_owned()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<Result<String, LineError>> {
        Lines::new(bytes).collect()
    }

    #[test]
    fn a_byte_order_mark_carriage_returns_and_blank_lines_are_dropped() {
        assert_eq!(lines(b"\xef\xbb\xbfone\r\n\r\n  \ntwo"), [Ok("one".into()), Ok("two".into())]);
    }

    #[test]
    fn reading_goes_on_after_a_line_that_is_not_text() {
        assert_eq!(lines(b"Zo\xeb\nnext\n"), [Err(LineError::NotText), Ok("next".into())]);
    }

    #[test]
    fn reading_stops_at_a_line_that_is_too_long() {
        let endless = "x".repeat(LONGEST_LINE as usize) + "\nnext\n";
        assert_eq!(lines(endless.as_bytes()), [Err(LineError::TooLong)]);
    }
}
