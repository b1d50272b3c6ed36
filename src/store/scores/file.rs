//! `scores.jsonl`: a line for each game, added under a lock. Lines that we can't read are always kept as they are.

use super::lines::{ParsedLines, fields_if_line_of};
use super::{Scores, ScoresWarning};
use crate::reading::{Decoded, decode_text, is_utf16, utf8_reader};
use crate::store::{Record, Store, StoreError, files};
use serde_json::Value;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// Well over a million games.
const LARGEST_FILE: u64 = 512 << 20;

impl Store {
    pub fn scores_path(&self) -> PathBuf {
        self.config.join("scores.jsonl")
    }

    /// The games, and a warning for what couldn't be read.
    pub fn load_scores(&self) -> Result<(Scores, Vec<ScoresWarning>), StoreError> {
        let parsed = ParsedLines::of_file(&Decoded::new(&self.score_bytes()?));
        let warnings = ScoresWarning::all_in(&self.scores_path(), parsed.problems());
        Ok((Scores::new(parsed.records), warnings))
    }

    pub(in crate::store) fn has_score(&self, id: &str) -> bool {
        let Ok(bytes) = self.score_bytes() else { return false };
        Decoded::new(&bytes).as_str().lines().any(|line| fields_if_line_of(id, line.as_bytes()).is_some())
    }

    pub fn add_score(&self, record: &Record) -> Result<(), StoreError> {
        let _lock = self.lock_scores()?;
        let path = self.scores_path();
        if is_utf16_file(&path) {
            files::replace(&path, &self.score_bytes_to_rewrite()?)?;
        }
        append(&path, record).map_err(|error| StoreError::not_saved(&path, error))
    }

    pub fn rename_score(&self, id: &str, name: &str) -> Result<(), StoreError> {
        self.rewrite_score(id, |mut fields| {
            if let Some(old_name) = fields.get_mut("name") {
                *old_name = name.into();
            }
            Some(fields)
        })
    }

    /// Makes a round of versus the one that decided its match, as when the match is given up before the next.
    pub fn set_match_won(&self, id: &str, won: bool) -> Result<(), StoreError> {
        self.rewrite_score(id, |mut fields| {
            if let Some(Value::Object(versus)) = fields.get_mut("versus") {
                versus.insert("match_won".into(), won.into());
            }
            Some(fields)
        })
    }

    pub fn delete_score(&self, id: &str) -> Result<(), StoreError> {
        self.rewrite_score(id, |_| None)?;
        self.delete_replay(id);
        Ok(())
    }

    /// Replaces a game's line by what `change` makes of it, or by nothing.
    fn rewrite_score(&self, id: &str, change: impl Fn(Value) -> Option<Value>) -> Result<(), StoreError> {
        let _lock = self.lock_scores()?;
        let mut rewritten = Vec::new();
        for line in self.score_bytes_to_rewrite()?.split_inclusive(|&byte| byte == b'\n') {
            let Some(fields) = fields_if_line_of(id, line) else {
                rewritten.extend(line);
                continue;
            };
            if let Some(changed) = change(fields) {
                rewritten.extend(format!("{changed}\n").bytes());
            }
        }
        files::replace(&self.scores_path(), &rewritten)
    }

    fn score_bytes(&self) -> Result<Vec<u8>, StoreError> {
        Ok(files::read_if_there(&self.scores_path(), LARGEST_FILE)?.unwrap_or_default())
    }

    /// As UTF-8 without a mark, in case an editor has saved them otherwise. If that loses anything, a copy is kept.
    fn score_bytes_to_rewrite(&self) -> Result<Vec<u8>, StoreError> {
        let path = self.scores_path();
        let stored = self.score_bytes()?;
        if is_utf16(&stored) && decode_text(&stored).is_err() {
            files::keep_copy(&path, &stored)?;
        }
        files::read_limited(utf8_reader(&stored[..]), LARGEST_FILE)
            .map_err(|cause| StoreError::unreadable(&path, cause))
    }

    /// The lock is on a file of its own, because a rewrite replaces the scores' file.
    fn lock_scores(&self) -> Result<File, StoreError> {
        let not_saved = |error: io::Error| StoreError::not_saved(&self.scores_path(), error);
        let file = files::open_to_append(&self.config.join(".scores.lock")).map_err(not_saved)?;
        file.lock().map_err(not_saved)?;
        Ok(file)
    }
}

fn is_utf16_file(path: &Path) -> bool {
    let mut head = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok() && is_utf16(&head)
}

/// Adds the whole line or none of it.
fn append(path: &Path, record: &Record) -> io::Result<()> {
    let mut file = files::open_to_append(path)?;
    let old_length = file.metadata()?.len();
    let mut line = Vec::new();
    // A line torn by a crash must not swallow this one.
    if old_length > 0 && last_byte(&mut file)? != b'\n' {
        line.push(b'\n');
    }
    serde_json::to_writer(&mut line, record)?;
    line.push(b'\n');

    let written = file.write_all(&line).and_then(|()| file.sync_data());
    if written.is_err() {
        _ = file.set_len(old_length);
    }
    written
}

fn last_byte(file: &mut File) -> io::Result<u8> {
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last[0])
}
