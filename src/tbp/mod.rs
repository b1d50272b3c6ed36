//! The Tetris Bot Protocol, from both sides: `serve` is our bot as a program, `Guest` is another program as an opponent.

mod guest;
mod messages;
mod server;
mod table;

use std::io::{BufRead, BufReader, Read};

pub use guest::GuestBot;
pub use server::serve;

/// A `start` message takes about 3 KiB.
const LONGEST_LINE: u64 = 1 << 20;

/// Each line that isn't blank, until the source ends. A line past the limit is an error, and the last item.
fn lines(source: impl Read) -> impl Iterator<Item = Result<String, String>> {
    let mut reader = Some(BufReader::new(source));
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        reader.as_mut()?.take(LONGEST_LINE + 1).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        if line.len() as u64 > LONGEST_LINE {
            reader = None;
            return Some(Err(format!("a line is longer than the limit of {} MiB", LONGEST_LINE >> 20)));
        }
        Some(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
    })
    .filter(|line| line.as_deref() != Ok(""))
}
