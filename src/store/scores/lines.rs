//! From the lines of `scores.jsonl` to records. A line that can't be read costs only itself.

use crate::reading::{Decoded, excerpt};
use crate::store::record::VERSION;
use crate::store::{FileWarning, Record, Size};
use serde_json::Value;
use std::collections::HashSet;
use std::{panic, thread};

pub const LONGEST_LINE: u64 = 64 << 10;
/// Any further bad lines are only counted.
const MOST_LINES_NAMED: usize = 5;

pub type ScoresWarning = FileWarning<ScoresProblem>;

/// Lines of the scores that are not shown.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ScoresProblem {
    #[error("line {line} {fault}; it is kept, but not shown")]
    BadLine { line: usize, fault: LineFault },
    #[error("{count} more lines could not be read either")]
    MoreBadLines { count: usize },
}

/// Why a line is no record.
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

/// What a run of whole lines holds.
#[derive(Default)]
pub struct ParsedLines {
    pub records: Vec<Record>,
    line_count: usize,
    bad_line_count: usize,
    first_bad_lines: Vec<BadLine>,
}

/// Its number counts from 1 at the start of the run.
struct BadLine {
    number: usize,
    fault: LineFault,
}

impl ParsedLines {
    pub fn of_file(file: &Decoded) -> Self {
        // Each half has a thread, as a long history takes a noticeable time to parse.
        let (early, late) = halves(file.as_str());
        let mut parsed = thread::scope(|scope| {
            let late = scope.spawn(|| Self::of_part(file, late));
            let early = Self::of_part(file, early);
            early.followed_by(late.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        });
        parsed.drop_repeated_ids();
        parsed
    }

    fn of_part(file: &Decoded, part: &str) -> Self {
        let mut parsed = Self::default();
        for line in part.lines().map(str::trim_ascii) {
            parsed.line_count += 1;
            if line.is_empty() {
                continue;
            }
            match parse(file, line) {
                Ok(record) => parsed.records.push(record),
                Err(fault) => parsed.count_bad_line(fault),
            }
        }
        parsed
    }

    fn count_bad_line(&mut self, fault: LineFault) {
        self.bad_line_count += 1;
        if self.bad_line_count <= MOST_LINES_NAMED {
            self.first_bad_lines.push(BadLine { number: self.line_count, fault });
        }
    }

    fn followed_by(mut self, later: Self) -> Self {
        for BadLine { number, fault } in later.first_bad_lines {
            self.first_bad_lines.push(BadLine { number: self.line_count + number, fault });
        }
        self.first_bad_lines.truncate(MOST_LINES_NAMED);
        self.records.extend(later.records);
        self.line_count += later.line_count;
        self.bad_line_count += later.bad_line_count;
        self
    }

    /// The first line with an id stands.
    fn drop_repeated_ids(&mut self) {
        let mut seen = HashSet::with_capacity(self.records.len());
        let is_first: Vec<bool> = self.records.iter().map(|record| seen.insert(record.id.as_str())).collect();
        let mut is_first = is_first.into_iter();
        self.records.retain(|_| is_first.next() == Some(true));
    }

    pub fn problems(&self) -> Vec<ScoresProblem> {
        let problem = |bad: &BadLine| ScoresProblem::BadLine { line: bad.number, fault: bad.fault.clone() };
        let mut problems: Vec<ScoresProblem> = self.first_bad_lines.iter().map(problem).collect();
        if self.bad_line_count > problems.len() {
            problems.push(ScoresProblem::MoreBadLines { count: self.bad_line_count - problems.len() });
        }
        problems
    }
}

/// Split at the first line end past the middle.
fn halves(text: &str) -> (&str, &str) {
    let middle = text.floor_char_boundary(text.len() / 2);
    text.split_at(text[middle..].find('\n').map_or(text.len(), |offset| middle + offset + 1))
}

/// The fields of a line, known to us or not, if it is the record of this game.
pub fn fields_if_line_of(id: &str, line: &[u8]) -> Option<Value> {
    let decoded = Decoded::new(line);
    let text = decoded.as_str();
    // Only a line that mentions the id is parsed, so this is quick however many games there are.
    if !text.contains(id) || parse(&decoded, text).ok()?.id != id {
        return None;
    }
    serde_json::from_str(text).ok()
}

fn parse(file: &Decoded, line: &str) -> Result<Record, LineFault> {
    if line.len() as u64 > LONGEST_LINE {
        return Err(LineFault::TooLong { limit: Size::of(LONGEST_LINE) });
    }
    if !file.is_readable(line) {
        return Err(LineFault::NotText);
    }
    match serde_json::from_str::<Record>(line) {
        Ok(record) if record.version > VERSION => Err(LineFault::Newer),
        Ok(record) => Ok(record),
        Err(error) if error.is_eof() => Err(LineFault::CutShort),
        Err(_) if claims_a_newer_version(line) => Err(LineFault::Newer),
        Err(error) => Err(LineFault::Damaged { detail: excerpt(&error.to_string()) }),
    }
}

fn claims_a_newer_version(line: &str) -> bool {
    serde_json::from_str::<Value>(line).is_ok_and(|fields| fields["version"].as_u64() > Some(VERSION.into()))
}
