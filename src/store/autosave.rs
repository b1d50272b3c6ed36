//! Keeps a game in progress on disk, by adding to its journal.

use super::suspended::delete_game;
use super::{GameLock, Store, StoreError, files};
use crate::replay::{GameLabel, Journal};
use crate::round::LiveRound;
use std::fs;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Some hours of fast play. The file is then written afresh, which keeps it within a replay's limit.
const MOST_ENTRY_BYTES: usize = 4 << 20;

/// One game's saving. The window follows the game in it, and the disk's thread writes a clone, which shares it all.
#[derive(Clone)]
pub struct Autosave {
    id: String,
    /// Never locked while the disk is waited for.
    journal: Arc<Mutex<Option<Journal>>>,
    file: Arc<Mutex<JournalFile>>,
}

#[derive(Default)]
struct JournalFile {
    /// A new game gets one with its first save.
    lock: Option<GameLock>,
    /// The length that we left the file with, or 0 if it is to be replaced.
    written: u64,
    /// What belongs after that.
    unwritten: Vec<u8>,
    /// Since the opening.
    entry_bytes: usize,
}

impl Autosave {
    /// A game that is on disk already comes with its lock.
    pub fn new(id: String, lock: Option<GameLock>) -> Self {
        let file = JournalFile { lock, ..JournalFile::default() };
        Self { id, journal: Arc::default(), file: Arc::new(Mutex::new(file)) }
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    /// Notes what has changed in the round, and says whether there is anything to save.
    pub fn follow(&self, live: &LiveRound, label: GameLabel) -> bool {
        let mut journal = locked(&self.journal);
        match &mut *journal {
            Some(journal) => journal.follow(live, label),
            None => {
                *journal = Some(Journal::of(live, label));
                true
            }
        }
    }

    /// What fails to be written goes out with the next save.
    pub(super) fn write(&self, store: &Store) -> Result<(), StoreError> {
        let mut file = locked(&self.file);
        let lock = file.lock.get_or_insert_with(|| GameLock::not_yet_taken(store.suspended_path(&self.id)));
        lock.take();
        let path = lock.game().to_owned();
        let length_found = fs::metadata(&path).map_or(0, |found| found.len());
        match &mut *locked(&self.journal) {
            Some(journal) => file.take_from(journal, length_found),
            None => return Ok(()),
        }

        if file.written == 0 {
            files::replace(&path, &file.unwritten)?;
        } else {
            files::append(&path, &file.unwritten).map_err(|error| StoreError::not_saved(&path, error))?;
        }
        file.written += file.unwritten.len() as u64;
        file.unwritten = Vec::new();
        Ok(())
    }

    pub(super) fn discard(&self) -> Result<(), StoreError> {
        match &locked(&self.file).lock {
            Some(lock) => delete_game(lock.game()),
            None => Ok(()),
        }
    }
}

impl JournalFile {
    fn take_from(&mut self, journal: &mut Journal, length_found: u64) {
        let is_first = self.written == 0 && self.unwritten.is_empty();
        // Where there are no locks, another window may have deleted it or played on in it.
        let is_disturbed = self.written > 0 && length_found != self.written;
        if is_first || is_disturbed || self.entry_bytes > MOST_ENTRY_BYTES {
            self.written = 0;
            self.unwritten = journal.opening();
            self.entry_bytes = 0;
        } else {
            let entry = journal.next_entry();
            self.entry_bytes += entry.len();
            self.unwritten.extend(entry);
        }
    }
}

/// A panic on the other thread has been reported there, and is no reason to stop saving.
fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
