//! `scores.jsonl`: a line for each game, added under a lock. Lines that we can't read are always kept as they are.

mod rewrite;

use super::lines::ParsedLines;
use super::{Scores, ScoresWarning};
use crate::reading::Decoded;
use crate::store::{Record, ScoreChange, Store, StoreError, WriteError, files, json_lines};
use serde_json::Value;
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// Well over a million games.
const LARGEST_FILE: u64 = 512 << 20;

/// The scores' file, while no other window may change it.
pub struct LockedScores {
    path: PathBuf,
    /// A file of its own, because a rewrite replaces the scores'. Its length is the number of rewrites so far, which
    /// can be raised on a full disk too. Where it can't be made or locked, scores are saved all the same.
    lock: Option<File>,
}

impl Store {
    pub fn scores_path(&self) -> PathBuf {
        self.config.join("scores.jsonl")
    }

    /// The games, and a warning for what couldn't be read.
    pub fn load_scores(&self) -> Result<(Scores, Vec<ScoresWarning>), StoreError> {
        let path = self.scores_path();
        Ok(parse(&path, read(&path)?))
    }

    /// Looks only at the last few hundred games.
    pub(in crate::store) fn has_recent_score(&self, id: &str) -> bool {
        File::open(self.scores_path()).and_then(|file| rewrite::find_recent(&file, id)).is_ok_and(|at| at.is_some())
    }

    pub(in crate::store) fn lock_scores(&self) -> LockedScores {
        let lock = files::open_lock(&self.config.join(".scores.lock")).ok();
        if let Some(file) = &lock {
            _ = file.lock();
        }
        LockedScores { path: self.scores_path(), lock }
    }
}

impl LockedScores {
    /// How often a line has been changed or deleted.
    pub fn rewrites(&self) -> u64 {
        self.lock.as_ref().and_then(|lock| lock.metadata().ok()).map_or(0, |lock| lock.len())
    }

    /// Lets go of the lock before the slow part.
    pub fn load(self) -> Result<(Scores, Vec<ScoresWarning>), StoreError> {
        let bytes = read(&self.path)?;
        drop(self.lock);
        Ok(parse(&self.path, bytes))
    }

    /// The games from a byte on, unless any line there can't be read.
    pub fn games_from(&self, start: u64) -> Option<Vec<Record>> {
        let mut file = File::open(&self.path).ok()?;
        file.seek(SeekFrom::Start(start)).ok()?;
        let parsed = ParsedLines::of_file(&Decoded::new(&files::read_limited(file, LARGEST_FILE).ok()?));
        if parsed.problems().is_empty() { Some(parsed.records) } else { None }
    }

    pub fn change(&self, change: &ScoreChange) -> Result<(), StoreError> {
        json_lines::convert_from_utf16(&self.path, LARGEST_FILE)?;
        let changed = match change {
            ScoreChange::Add(record) => json_lines::append(&self.path, record).map_err(WriteError::from),
            ScoreChange::Rename { id, name } => self.rewrite(id, |mut fields| {
                if let Some(old_name) = fields.get_mut("name") {
                    *old_name = name.as_str().into();
                }
                Some(fields)
            }),
            ScoreChange::SetMatchWon { id, won } => self.rewrite(id, |mut fields| {
                if let Some(Value::Object(versus)) = fields.get_mut("versus") {
                    versus.insert("match_won".into(), (*won).into());
                }
                Some(fields)
            }),
            ScoreChange::SetFindings { id, findings } => self.rewrite(id, |mut fields| {
                fields["review"] = serde_json::json!(findings);
                Some(fields)
            }),
            ScoreChange::Delete { id } => self.rewrite(id, |_| None),
        };
        changed.map_err(|cause| StoreError::not_saved(&self.path, cause))
    }

    fn rewrite(&self, id: &str, change: impl Fn(Value) -> Option<Value>) -> Result<(), WriteError> {
        rewrite::rewrite(&self.path, id, change)?;
        if let Some(lock) = &self.lock {
            _ = lock.set_len(self.rewrites() + 1);
        }
        Ok(())
    }
}

/// One change at a time, for tests to set a home up with.
#[cfg(test)]
impl Store {
    pub fn add_score(&self, record: &Record) -> Result<(), StoreError> {
        self.lock_scores().change(&ScoreChange::Add(record.clone().into()))
    }

    pub fn rename_score(&self, id: &str, name: &str) -> Result<(), StoreError> {
        self.lock_scores().change(&ScoreChange::Rename { id: id.into(), name: name.into() })
    }

    pub fn set_match_won(&self, id: &str, won: bool) -> Result<(), StoreError> {
        self.lock_scores().change(&ScoreChange::SetMatchWon { id: id.into(), won })
    }

    pub fn delete_score(&self, id: &str) -> Result<(), StoreError> {
        self.lock_scores().change(&ScoreChange::Delete { id: id.into() })
    }
}

fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    Ok(files::read_if_there(path, LARGEST_FILE)?.unwrap_or_default())
}

fn parse(path: &Path, bytes: Vec<u8>) -> (Scores, Vec<ScoresWarning>) {
    let parsed = ParsedLines::of_file(&Decoded::new(&bytes));
    // They are nearly as large as the records, and the tables are still to be made.
    drop(bytes);
    let warnings = ScoresWarning::all_in(path, parsed.problems());
    (Scores::new(parsed.records), warnings)
}
