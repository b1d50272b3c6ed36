//! `learning.jsonl`: a line for each lesson, opener and puzzle that the player has been through. None is ever changed.

use super::json_lines::{self, LinesProblem, MOST_LINES_NAMED};
use super::{FileWarning, Store, StoreError, files};
use crate::learn::record::{Learned, Outcome};
use crate::reading::Decoded;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const VERSION: u32 = 1;
/// Over half a million puzzles.
const LARGEST_FILE: u64 = 64 << 20;

/// An outcome with its date, as one line has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LearningEntry {
    version: u32,
    pub date: Timestamp,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl LearningEntry {
    pub fn new(outcome: Outcome, date: Timestamp) -> Self {
        Self { version: VERSION, date, outcome }
    }
}

impl Store {
    pub fn learning_path(&self) -> PathBuf {
        self.config.join("learning.jsonl")
    }

    /// What the lines add up to, and a warning for those that can't be read.
    pub fn load_learning(&self) -> Result<(Learned, Vec<FileWarning<LinesProblem>>), StoreError> {
        let path = self.learning_path();
        let bytes = files::read_if_there(&path, LARGEST_FILE)?.unwrap_or_default();
        let file = Decoded::new(&bytes);
        let mut learned = Learned::default();
        let mut problems = Vec::new();
        let text = file.with_plain_line_ends();
        for (number, line) in (1..).zip(text.lines().map(str::trim_ascii)).filter(|(_, line)| !line.is_empty()) {
            match json_lines::parse(&file, line, VERSION, |entry: &LearningEntry| entry.version) {
                Ok(entry) => learned.add(&entry.outcome, entry.date),
                Err(fault) => problems.push(LinesProblem::BadLine { line: number, fault }),
            }
        }
        if problems.len() > MOST_LINES_NAMED {
            let count = problems.split_off(MOST_LINES_NAMED).len();
            problems.push(LinesProblem::MoreBadLines { count });
        }
        Ok((learned, FileWarning::all_in(&path, problems)))
    }

    pub(super) fn add_learning(&self, entry: &LearningEntry) -> Result<(), StoreError> {
        let path = self.learning_path();
        json_lines::convert_from_utf16(&path, LARGEST_FILE)?;
        json_lines::append(&path, entry).map_err(|cause| StoreError::not_saved(&path, cause))
    }
}
