//! Games that were left unfinished. Each is a replay with no ending, beside a lock file.

use super::replays::file_name;
use super::{Store, StoreError, files, read_replay};
use crate::replay::{EXTENSION, Mismatch, Replay};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

const LOCK_EXTENSION: &str = "lock";

/// Held while a window has a game, so that no other window offers to continue it. A kill lets go of it.
#[derive(Debug)]
pub struct GameLock(#[expect(dead_code, reason = "the lock lasts as long as the file is open")] File);

/// An unfinished game that verifies, and that is now this window's.
#[derive(Debug)]
pub struct Suspended {
    pub replay: Replay,
    pub lock: GameLock,
}

/// Why an unfinished game can't be continued. Its file stays where it is.
#[derive(Debug, thiserror::Error)]
pub enum SuspendedWarning {
    #[error("an unfinished game can't be continued: {0}")]
    Unreadable(#[from] StoreError),
    #[error("an unfinished game can't be continued: {path}: {mismatch}")]
    Unverified { path: PathBuf, mismatch: Mismatch },
}

impl Store {
    fn suspended_folder(&self) -> PathBuf {
        self.data.join("suspended")
    }

    fn suspended_path(&self, id: &str, extension: &str) -> PathBuf {
        self.suspended_folder().join(file_name(id, extension))
    }

    /// `None` if another window has the game.
    pub fn lock_game(&self, id: &str) -> Option<GameLock> {
        let file = files::open_to_append(&self.suspended_path(id, LOCK_EXTENSION)).ok()?;
        file.try_lock().ok()?;
        Some(GameLock(file))
    }

    pub fn suspend(&self, replay: &Replay) -> Result<(), StoreError> {
        files::replace(&self.suspended_path(&replay.label.id, EXTENSION), &replay.to_bytes())
    }

    pub fn discard_suspended(&self, id: &str) {
        for extension in [EXTENSION, LOCK_EXTENSION] {
            _ = fs::remove_file(self.suspended_path(id, extension));
        }
    }

    /// The unfinished game that was played last and that no window has, and a warning for each later one that fails.
    pub fn latest_suspended(&self) -> (Option<Suspended>, Vec<SuspendedWarning>) {
        let mut paths = files::list(&self.suspended_folder(), EXTENSION);
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        let mut warnings = Vec::new();
        for path in paths.iter().rev() {
            let id = files::stem(path);
            let Some(lock) = self.lock_game(&id) else { continue };
            // A kill just after a game's score was written leaves it here too.
            if self.has_score(&id) {
                self.discard_suspended(&id);
                continue;
            }
            match read_verified(path) {
                Ok(mut replay) => {
                    replay.label.id = id;
                    return (Some(Suspended { replay, lock }), warnings);
                }
                Err(warning) => warnings.push(warning),
            }
        }
        (None, warnings)
    }
}

fn read_verified(path: &Path) -> Result<Replay, SuspendedWarning> {
    let replay = read_replay(path)?;
    replay.verify().map_err(|mismatch| SuspendedWarning::Unverified { path: path.into(), mismatch })?;
    Ok(replay)
}
