//! The replays of recorded games, each in a file named for its game's id.

use super::{ReadError, Store, StoreError, files};
use crate::replay::{EXTENSION, LARGEST_FILE, Replay};
use std::collections::HashSet;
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
    pub(super) fn replays_folder(&self) -> PathBuf {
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

    pub(super) fn save_replay(&self, replay: &Replay) -> Result<(), StoreError> {
        files::replace(&self.replay_path(&replay.label.id), &replay.to_bytes())
    }

    /// Records a game that has ended, for tests to set a home up with.
    #[cfg(test)]
    pub fn finish(&self, record: &super::Record, replay: &Replay) -> Result<(), StoreError> {
        self.add_score(record)?;
        files::replace(&self.replay_path(&record.id), &replay.to_bytes())
    }
}
