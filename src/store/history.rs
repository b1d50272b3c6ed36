//! Follows the scores' file as any window changes it, reading only what is new.

use super::{Record, ScoreChange, Scores, ScoresWarning, Store, StoreError, files};
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::SystemTime;

/// A game's line or two.
const BYTES_COMPARED: u64 = 1024;

/// How the scores differ from when they were last read.
pub enum ScoreNews {
    /// These have joined them, if any. Some may be this window's own.
    Added(Vec<Record>),
    /// At the first look, and after another window or an editor has changed a line.
    Everything { scores: Scores, warnings: Vec<ScoresWarning> },
}

#[derive(Default)]
pub struct ScoreHistory {
    /// `None` until the file has been read.
    read_to: Option<ReadPosition>,
    /// The bests, and the games that have replays. No other game has a say in which replays are kept.
    shortlist: Scores,
}

/// Enough of how the file stood to tell whether it has changed since, or has only grown.
#[derive(Default, PartialEq)]
struct ReadPosition {
    rewrites: u64,
    length: u64,
    modified: Option<SystemTime>,
    last_bytes: Vec<u8>,
}

impl ScoreHistory {
    pub fn news(&mut self, store: &Store) -> Result<ScoreNews, StoreError> {
        let path = store.scores_path();
        let file = store.lock_scores();
        let now = ReadPosition::at_end(&path, file.rewrites());
        let added = match &self.read_to {
            Some(earlier) if *earlier == now => Some(Vec::new()),
            Some(earlier) if earlier.has_grown_into(&now, &path) => file.games_from(earlier.length),
            _ => None,
        };
        if let Some(records) = added {
            for record in &records {
                self.shortlist.add(record.clone());
            }
            self.read_to = Some(now);
            return Ok(ScoreNews::Added(records));
        }

        self.read_to = None;
        let (scores, warnings) = file.load()?;
        self.shortlist = shortlist(&scores, &store.replay_ids());
        self.read_to = Some(now);
        Ok(ScoreNews::Everything { scores, warnings })
    }

    /// A change of this window's own is no news to it.
    pub fn change(&mut self, store: &Store, change: &ScoreChange) -> Result<(), StoreError> {
        let path = store.scores_path();
        let file = store.lock_scores();
        let was_up_to_date = self.read_to == Some(ReadPosition::at_end(&path, file.rewrites()));
        let changed = file.change(change);
        // Even a write that failed and was taken back has touched the file.
        if was_up_to_date {
            self.read_to = Some(ReadPosition::at_end(&path, file.rewrites()));
            if changed.is_ok() {
                change.apply(&mut self.shortlist);
            }
        }
        changed
    }

    /// Deletes the oldest replays beyond `keep`. Bests are spared, and so is any file that no score accounts for.
    pub fn prune_replays(&mut self, store: &Store, keep: usize) {
        if self.shortlist.records().len() <= keep {
            return;
        }
        // A change that we have yet to read of may have made another game a best.
        let file = store.lock_scores();
        if self.read_to != Some(ReadPosition::at_end(&store.scores_path(), file.rewrites())) {
            return;
        }
        let mut on_disk = store.replay_ids();
        let bests = self.shortlist.ids_of_bests();
        let latest_first = self.shortlist.records().iter().rev().map(|record| record.id.as_str());
        let prunable = latest_first.filter(|&id| on_disk.contains(id) && !bests.contains(id));
        // The latest is spared whatever the limit, as its results may be on the screen.
        let surplus: Vec<&str> = prunable.skip(keep.max(1)).collect();
        for id in surplus {
            if files::delete(&store.replay_path(id)).is_ok() {
                on_disk.remove(id);
            }
        }
        self.shortlist = shortlist(&self.shortlist, &on_disk);
    }
}

/// Whatever is a best among all the games is one among these.
fn shortlist(scores: &Scores, with_replays: &HashSet<String>) -> Scores {
    let bests = scores.ids_of_bests();
    let matters = |record: &&Record| with_replays.contains(&record.id) || bests.contains(record.id.as_str());
    Scores::new(scores.records().iter().filter(matters).cloned().collect())
}

impl ReadPosition {
    /// A file that is missing or can't be read counts as empty.
    fn at_end(path: &Path, rewrites: u64) -> Self {
        let Ok(file) = path.metadata() else { return Self { rewrites, ..Self::default() } };
        let last_bytes = bytes_before(path, file.len()).unwrap_or_default();
        Self { rewrites, length: file.len(), modified: file.modified().ok(), last_bytes }
    }

    fn has_grown_into(&self, later: &Self, path: &Path) -> bool {
        self.rewrites == later.rewrites
            && self.length < later.length
            && bytes_before(path, self.length).is_ok_and(|bytes| bytes == self.last_bytes)
    }
}

fn bytes_before(path: &Path, end: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let start = file.seek(SeekFrom::Start(end.saturating_sub(BYTES_COMPARED)))?;
    let mut bytes = vec![0; (end - start) as usize];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests;
