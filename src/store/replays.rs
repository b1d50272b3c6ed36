//! The replays of recorded games, each in a file named for its game's id.

use super::{ReadError, Record, Store, StoreError, files};
use crate::replay::{EXTENSION, LARGEST_FILE, Replay};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const LONGEST_ID: usize = 64;

pub fn read_replay(path: &Path) -> Result<Replay, StoreError> {
    let bytes = files::read(path, LARGEST_FILE)?;
    Replay::from_bytes(&bytes).map_err(|cause| StoreError::Replay { path: path.into(), cause })
}

/// Ids come from files, so only their plain characters go into a path.
pub(super) fn file_name(id: &str, extension: &str) -> String {
    let stem: String = id.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(LONGEST_ID).collect();
    format!("{stem}.{extension}")
}

impl Store {
    fn replays_folder(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn replay_path(&self, id: &str) -> PathBuf {
        self.replays_folder().join(file_name(id, EXTENSION))
    }

    /// The games that still have a replay.
    pub fn replay_ids(&self) -> HashSet<String> {
        files::list(&self.replays_folder(), EXTENSION).iter().map(|path| files::stem(path)).collect()
    }

    pub fn load_replay(&self, id: &str) -> Result<Replay, StoreError> {
        match read_replay(&self.replay_path(id)) {
            Err(StoreError::Unreadable { cause: ReadError::Missing, .. }) => Err(StoreError::ReplayNotKept),
            other => other,
        }
    }

    pub(super) fn delete_replay(&self, id: &str) {
        _ = fs::remove_file(self.replay_path(id));
    }

    /// Records a game that has ended. Until the score is safe, the suspended copy stays.
    pub fn finish(&self, record: &Record, replay: &Replay) -> Result<(), StoreError> {
        // The score is worth saving even if the replay can't be.
        let replay_saved = files::replace(&self.replay_path(&record.id), &replay.to_bytes());
        self.add_score(record)?;
        self.discard_suspended(&record.id);
        replay_saved
    }

    /// Deletes the oldest replays beyond `keep`. Bests are spared, and so is any file that no score accounts for.
    pub fn prune_replays(&self, keep: usize) -> Result<(), StoreError> {
        let on_disk = self.replay_ids();
        if on_disk.len() <= keep {
            return Ok(());
        }
        let (scores, _) = self.load_scores()?;
        let bests = scores.ids_of_bests();
        let latest_first = scores.records().iter().rev().map(|record| record.id.as_str());
        let prunable = latest_first.filter(|&id| on_disk.contains(id) && !bests.contains(id));
        // The latest is spared whatever the limit, as its results may be on the screen.
        for id in prunable.skip(keep.max(1)) {
            self.delete_replay(id);
        }
        Ok(())
    }
}
