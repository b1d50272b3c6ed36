//! Replay files, and games that were left unfinished.

use super::{Record, Store, files, files_in, lock_file};
use crate::replay::{EXTENSION, LARGEST_FILE, Replay};
use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub fn read_replay(path: &Path) -> Result<Replay, String> {
    Replay::from_bytes(&files::read(path, LARGEST_FILE)?).map_err(|cause| files::about(path, cause))
}

/// Held while a window has a game, so that no other window offers to continue it. A kill lets go of it.
#[derive(Debug)]
pub struct GameLock(#[expect(dead_code, reason = "the lock lasts as long as the file is open")] File);

#[derive(Debug)]
pub struct Suspended {
    pub replay: Replay,
    pub claim: GameLock,
}

/// Ids come from files, so only their plain characters go into a path.
fn file_name(id: &str, extension: &str) -> String {
    format!(
        "{}.{extension}",
        id.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(64).collect::<String>()
    )
}

fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Store {
    pub fn replay_path(&self, id: &str) -> PathBuf {
        self.data.join("replays").join(file_name(id, EXTENSION))
    }

    fn suspended_path(&self, id: &str, extension: &str) -> PathBuf {
        self.data.join("suspended").join(file_name(id, extension))
    }

    /// The games that still have a replay.
    pub fn replay_ids(&self) -> HashSet<String> {
        files_in(&self.data.join("replays"), EXTENSION).iter().map(|path| id_of(path)).collect()
    }

    pub(super) fn delete_replay(&self, id: &str) {
        _ = fs::remove_file(self.replay_path(id));
    }

    /// Records a game that has ended. Until the score is safe, the suspended copy stays.
    pub fn finish(&self, record: &Record, replay: &Replay) -> Result<(), String> {
        let saved = files::replace(&self.replay_path(&record.id), &replay.to_bytes());
        self.add_score(record)?;
        self.discard_suspended(&record.id);
        saved
    }

    /// Deletes the oldest replays beyond `keep`. Bests are spared, and so is any file that no score accounts for.
    pub fn prune_replays(&self, keep: usize) -> Result<(), String> {
        let on_disk = self.replay_ids();
        if on_disk.len() > keep {
            let (scores, _) = self.load_scores()?;
            let treasured = scores.treasured();
            let ids = scores.records().iter().rev().map(|record| record.id.as_str());
            // The latest is spared whatever the limit, as its results may be on the screen.
            ids.filter(|id| on_disk.contains(*id) && !treasured.contains(id))
                .skip(keep.max(1))
                .for_each(|id| self.delete_replay(id));
        }
        Ok(())
    }

    pub fn claim(&self, id: &str) -> Option<GameLock> {
        lock_file(&self.suspended_path(id, "lock")).ok().filter(|file| file.try_lock().is_ok()).map(GameLock)
    }

    pub fn suspend(&self, replay: &Replay) -> Result<(), String> {
        files::replace(&self.suspended_path(&replay.label.id, EXTENSION), &replay.to_bytes())
    }

    pub fn discard_suspended(&self, id: &str) {
        [EXTENSION, "lock"].into_iter().for_each(|extension| _ = fs::remove_file(self.suspended_path(id, extension)));
    }

    /// The unfinished game that was played last and that no window has, with a warning for any that can't be read.
    pub fn latest_suspended(&self) -> (Option<Suspended>, Vec<String>) {
        let (mut paths, mut warnings) = (files_in(&self.data.join("suspended"), EXTENSION), Vec::new());
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        for path in paths.iter().rev() {
            let id = id_of(path);
            let Some(claim) = self.claim(&id) else { continue };
            // A kill just after a game's score was written leaves it here too.
            if self.has_score(&id) {
                self.discard_suspended(&id);
                continue;
            }
            match read_replay(path) {
                Ok(mut replay) => {
                    replay.label.id = id;
                    return (Some(Suspended { replay, claim }), warnings);
                }
                Err(cause) => warnings.push(format!("An unfinished game can't be continued. {cause}")),
            }
        }
        (None, warnings)
    }
}
