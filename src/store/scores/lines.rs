//! From the lines of `scores.jsonl` to records. A line that can't be read costs only itself.

use crate::reading::Decoded;
use crate::store::json_lines::{self, LineFault, LinesProblem, MOST_LINES_NAMED};
use crate::store::record::VERSION;
use crate::store::{FileWarning, Record};
use serde_json::Value;
use std::collections::HashSet;
use std::{panic, thread};

pub type ScoresWarning = FileWarning<LinesProblem>;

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

    pub fn problems(&self) -> Vec<LinesProblem> {
        let problem = |bad: &BadLine| LinesProblem::BadLine { line: bad.number, fault: bad.fault.clone() };
        let mut problems: Vec<LinesProblem> = self.first_bad_lines.iter().map(problem).collect();
        if self.bad_line_count > problems.len() {
            problems.push(LinesProblem::MoreBadLines { count: self.bad_line_count - problems.len() });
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
    json_lines::parse(file, line, VERSION, |record: &Record| record.version)
}
