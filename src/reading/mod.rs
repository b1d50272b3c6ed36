//! Reading files as people save them: any common encoding, any letter case, numbers in quotes.
//!
//! Settings, rule files and scenarios all come through here, so they forgive the same things.

mod encoding;
mod loose;
#[cfg(test)]
pub mod tests;
mod toml_text;
mod within;

pub use encoding::decode_text;
pub use loose::{FieldError, fold, from_loose};
pub use toml_text::{line_of, parse_toml, plain_spaces};
pub use within::Within;

/// Shortens text that a message quotes, so that a huge value can't flood the terminal.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut short: String = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}
