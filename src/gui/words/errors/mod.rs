//! Errors and warnings about files and typed text, as whole sentences.
//!
//! An error that holds another gives a sentence of its own, such as which file it is about, and then the other's.

mod boards;
mod imports;
mod learn;
mod reading;
mod replays;
mod rules;
mod saving;
mod store;
#[cfg(test)]
mod tests;

use std::path::Path;

fn sentences<const N: usize>(sentences: [String; N]) -> String {
    sentences.join(" ")
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
