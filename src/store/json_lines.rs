//! Files that grow by a line of JSON at a time: the scores, and what has been learned. A bad line costs only itself.

use super::{Size, StoreError, files};
use crate::reading::{Decoded, decode_text, excerpt, is_utf16, utf8_reader};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

pub const LONGEST_LINE: u64 = 64 << 10;
/// Any further bad lines are only counted.
pub const MOST_LINES_NAMED: usize = 5;

/// Lines that are left out.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinesProblem {
    #[error("line {line} {fault}; it is kept, but not shown")]
    BadLine { line: usize, fault: LineFault },
    #[error("{count} more lines could not be read either")]
    MoreBadLines { count: usize },
}

/// Why a line can't be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LineFault {
    #[error("is longer than the limit of {limit}")]
    TooLong { limit: Size },
    #[error("is not UTF-8 text (save the file as UTF-8)")]
    NotText,
    #[error("is cut short")]
    CutShort,
    #[error("is from a newer Tuckspin")]
    Newer,
    /// The detail is in the JSON parser's own words.
    #[error("is damaged ({detail})")]
    Damaged { detail: String },
}

/// One of the file's lines, in a format up to `version`.
pub fn parse<T: DeserializeOwned>(
    file: &Decoded,
    line: &str,
    version: u32,
    version_of: fn(&T) -> u32,
) -> Result<T, LineFault> {
    if line.len() as u64 > LONGEST_LINE {
        return Err(LineFault::TooLong { limit: Size::of(LONGEST_LINE) });
    }
    if !file.is_readable(line) {
        return Err(LineFault::NotText);
    }
    let is_newer = |fields: Value| fields["version"].as_u64() > Some(version.into());
    match serde_json::from_str::<T>(line) {
        Ok(record) if version_of(&record) > version => Err(LineFault::Newer),
        Ok(record) => Ok(record),
        Err(error) if error.is_eof() => Err(LineFault::CutShort),
        Err(_) if serde_json::from_str(line).is_ok_and(is_newer) => Err(LineFault::Newer),
        Err(error) => Err(LineFault::Damaged { detail: excerpt(&error.to_string()) }),
    }
}

/// In case an editor has saved it so. If converting it loses anything, a copy is kept.
pub fn convert_from_utf16(path: &Path, limit: u64) -> Result<(), StoreError> {
    if !is_utf16_file(path) {
        return Ok(());
    }
    let stored = files::read(path, limit)?;
    if decode_text(&stored).is_err() {
        files::keep_copy(path, &stored)?;
    }
    let converted = files::read_limited(utf8_reader(&stored[..]), limit);
    files::replace(path, &converted.map_err(|cause| StoreError::unreadable(path, cause))?)
}

fn is_utf16_file(path: &Path) -> bool {
    let mut head = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok() && is_utf16(&head)
}

pub fn append(path: &Path, record: &impl Serialize) -> io::Result<()> {
    let mut line = Vec::new();
    // A line torn by a crash must not swallow this one.
    if last_byte(path).is_ok_and(|last| last != b'\n') {
        line.push(b'\n');
    }
    serde_json::to_writer(&mut line, record)?;
    line.push(b'\n');
    files::append(path, &line)
}

fn last_byte(path: &Path) -> io::Result<u8> {
    let mut file = File::open(path)?;
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last[0])
}
