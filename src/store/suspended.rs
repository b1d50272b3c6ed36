//! Games that were left unfinished. Each is a replay with no ending, beside a lock file.

use super::replays::file_name;
use super::{Store, StoreError, files, read_replay};
use crate::replay::{EXTENSION, Mismatch, Replay, Summary};
use crate::round::Mode;
use jiff::Timestamp;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LOCK_EXTENSION: &str = "lock";

/// Held while a window has a game, so that no other window offers to continue it. A kill lets go of it.
#[derive(Debug)]
pub struct GameLock {
    game: PathBuf,
    /// The lock lasts as long as this is open. A game is played and saved even if it can't be locked.
    file: Option<File>,
}

/// An unfinished game that verifies, and that is now this window's.
#[derive(Debug)]
pub struct Suspended {
    pub replay: Replay,
    pub lock: GameLock,
}

/// An unfinished game as a list shows it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: String,
    pub saved_at: Timestamp,
    pub contents: Result<SavedContents, Arc<SuspendedWarning>>,
    path: PathBuf,
    bytes: u64,
}

/// What was being played, and how far it had come.
#[derive(Clone, Debug)]
pub struct SavedContents {
    pub rules: String,
    pub mode: Mode,
    pub summary: Summary,
}

/// Why an unfinished game can't be continued. Its file stays where it is.
#[derive(Debug, thiserror::Error)]
pub enum SuspendedWarning {
    #[error("an unfinished game can't be continued: {0}")]
    Unreadable(#[from] StoreError),
    #[error("an unfinished game can't be continued: {path}: {mismatch}")]
    Unverified { path: PathBuf, mismatch: Mismatch },
    #[error("another window has taken up that game")]
    Taken,
}

impl GameLock {
    pub(super) fn not_yet_taken(game: PathBuf) -> Self {
        Self { game, file: None }
    }

    pub(super) fn game(&self) -> &Path {
        &self.game
    }

    /// False if another window has it.
    pub(super) fn take(&mut self) -> bool {
        if self.file.is_none()
            && let Ok(file) = files::open_lock(&lock_path(&self.game))
        {
            if files::is_held(file.try_lock()) {
                return false;
            }
            self.file = Some(file);
        }
        true
    }
}

impl SavedGame {
    /// Makes it this window's, to continue or to discard.
    pub fn lock(&self) -> Result<GameLock, SuspendedWarning> {
        let mut lock = GameLock::not_yet_taken(self.path.clone());
        if self.path.exists() && lock.take() { Ok(lock) } else { Err(SuspendedWarning::Taken) }
    }

    /// Reads it afresh, as another window may have played on since it was listed.
    pub fn take_up(&self) -> Result<Suspended, SuspendedWarning> {
        let lock = self.lock()?;
        let mut replay = read_verified(&self.path)?;
        replay.label.id.clone_from(&self.id);
        Ok(Suspended { replay, lock })
    }

    /// Verifying a long game takes a while, so one that is `known` and unchanged is not read again.
    fn at(path: PathBuf, known: &[Self]) -> Option<Self> {
        let file = fs::metadata(&path).ok()?;
        let saved_at = file.modified().ok().and_then(|time| Timestamp::try_from(time).ok()).unwrap_or_default();
        let bytes = file.len();
        let is_same = |game: &&Self| game.path == path && game.saved_at == saved_at && game.bytes == bytes;
        if let Some(game) = known.iter().find(is_same)
            && game.was_read()
        {
            return Some(game.clone());
        }
        let contents = read_verified(&path).map(SavedContents::of).map_err(Arc::new);
        Some(Self { id: files::stem(&path), saved_at, contents, path, bytes })
    }

    /// A file that wouldn't open may do so later, without having changed.
    fn was_read(&self) -> bool {
        let warning = self.contents.as_ref().err().map(Arc::as_ref);
        !matches!(warning, Some(SuspendedWarning::Unreadable(StoreError::Unreadable { .. })))
    }
}

impl SavedContents {
    fn of(replay: Replay) -> Self {
        Self { rules: replay.setup.rules.name.clone(), mode: replay.setup.mode, summary: replay.summary }
    }
}

impl Store {
    pub(super) fn suspended_folder(&self) -> PathBuf {
        self.data.join("suspended")
    }

    pub fn suspended_path(&self, id: &str) -> PathBuf {
        self.suspended_folder().join(file_name(id, EXTENSION))
    }

    /// The unfinished games that no window has, the latest first. `known` is an earlier list.
    pub fn saved_games(&self, known: &[SavedGame]) -> Vec<SavedGame> {
        let mut games = Vec::new();
        for path in files::list(&self.suspended_folder(), EXTENSION) {
            if files::is_locked(&lock_path(&path)) {
                continue;
            }
            // A kill just after a game's score was written leaves it here too.
            if self.has_recent_score(&files::stem(&path)) {
                _ = delete_game(&path);
                continue;
            }
            games.extend(SavedGame::at(path, known));
        }
        games.sort_by_key(|game| Reverse(game.saved_at));
        games
    }

    /// Deletes the lock files of games that were never written.
    pub(super) fn clear_stray_locks(&self) {
        for lock in files::list(&self.suspended_folder(), LOCK_EXTENSION) {
            if !lock.with_extension(EXTENSION).exists() && !files::is_locked(&lock) {
                _ = fs::remove_file(lock);
            }
        }
    }

    /// Leaves a game to be continued, as a plain replay.
    #[cfg(test)]
    pub fn suspend(&self, replay: &Replay) -> Result<(), StoreError> {
        files::replace(&self.suspended_path(&replay.label.id), &replay.to_bytes())
    }
}

pub(super) fn delete_game(path: &Path) -> Result<(), StoreError> {
    files::delete(path)?;
    _ = fs::remove_file(lock_path(path));
    Ok(())
}

fn lock_path(game: &Path) -> PathBuf {
    game.with_extension(LOCK_EXTENSION)
}

fn read_verified(path: &Path) -> Result<Replay, SuspendedWarning> {
    let replay = read_replay(path)?;
    replay.verify().map_err(|mismatch| SuspendedWarning::Unverified { path: path.into(), mismatch })?;
    Ok(replay)
}
