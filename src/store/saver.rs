//! Makes a window's changes to the player's files, and keeps each one that fails until it can be made.

use super::history::ScoreHistory;
use super::{
    Change, ChangeKind, FileWarning, KeptCopy, LinesProblem, SavedGame, ScoreChange, ScoreNews, Store, StoreError,
    WriteError, files,
};
use crate::learn::record::Learned;
use crate::replay::Replay;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What it reads back always includes the changes that are still waiting.
pub struct Saver {
    store: Store,
    history: ScoreHistory,
    /// Oldest first.
    waiting: Vec<Waiting>,
    remarks: Vec<Remark>,
}

struct Waiting {
    change: Change,
    /// `None` until it has been tried.
    failure: Option<Arc<StoreError>>,
}

/// What is waiting to be saved, and why the oldest of it failed.
#[derive(Clone, Debug)]
pub struct Unsaved {
    pub counts: BTreeMap<ChangeKind, usize>,
    pub cause: Arc<StoreError>,
}

/// Something to tell the player once, about a change that is not waiting.
#[derive(Debug)]
pub enum Remark {
    KeptCopy(KeptCopy),
    /// Trying again would not help.
    Refused(StoreError),
}

impl PartialEq for Unsaved {
    fn eq(&self, other: &Self) -> bool {
        self.counts == other.counts && self.cause.to_string() == other.cause.to_string()
    }
}

impl Saver {
    pub fn new(store: Store) -> Self {
        Self { store, history: ScoreHistory::default(), waiting: Vec::new(), remarks: Vec::new() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Makes the change now if it can.
    pub fn save(&mut self, mut change: Change) {
        let replaced: Vec<Waiting> = self.waiting.extract_if(.., |earlier| change.replaces(&earlier.change)).collect();
        for earlier in replaced {
            // Only what differs from `old` is written, so that must be the settings as last saved.
            if let (Change::Settings { old, .. }, Change::Settings { old: older, .. }) = (&mut change, earlier.change) {
                *old = older;
            }
        }
        self.waiting.push(Waiting { change, failure: None });
        self.try_the_untried();
    }

    /// Tries everything that is waiting again, in order.
    pub fn retry(&mut self) {
        for waiting in &mut self.waiting {
            waiting.failure = None;
        }
        self.try_the_untried();
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        let cause = self.waiting.iter().find_map(|waiting| waiting.failure.clone())?;
        let mut counts = BTreeMap::new();
        for Waiting { change, failure } in &self.waiting {
            let only_waits_for_its_score = matches!(change, Change::Discard(_)) && failure.is_none();
            if !only_waits_for_its_score {
                *counts.entry(change.kind()).or_default() += 1;
            }
        }
        Some(Unsaved { counts, cause })
    }

    pub fn take_remarks(&mut self) -> Vec<Remark> {
        std::mem::take(&mut self.remarks)
    }

    /// What the scores' file holds that this window has yet to hear of. The first time, that is everything.
    pub fn score_news(&mut self) -> Result<ScoreNews, StoreError> {
        let mut news = self.history.news(&self.store)?;
        if let ScoreNews::Everything { scores, .. } = &mut news {
            for waiting in &self.waiting {
                if let Change::Score(change) = &waiting.change {
                    change.apply(scores);
                }
            }
        }
        Ok(news)
    }

    /// Deletes the oldest replays beyond `keep`, as far as the last [`Self::score_news`] shows that it may.
    pub fn prune_replays(&mut self, keep: usize) {
        self.history.prune_replays(&self.store, keep);
    }

    pub fn load_learning(&self) -> Result<(Learned, Vec<FileWarning<LinesProblem>>), StoreError> {
        let (mut learned, warnings) = self.store.load_learning()?;
        for waiting in &self.waiting {
            if let Change::Learning(entry) = &waiting.change {
                learned.add(&entry.outcome, entry.date);
            }
        }
        Ok((learned, warnings))
    }

    pub fn load_replay(&self, id: &str) -> Result<Arc<Replay>, StoreError> {
        for waiting in &self.waiting {
            if let Change::Replay(replay) = &waiting.change
                && replay.label.id == id
            {
                return Ok(replay.clone());
            }
        }
        self.store.load_replay(id).map(Arc::new)
    }

    /// As the store's, without the games whose files are behind the times.
    pub fn saved_games(&self, known: &[SavedGame]) -> Vec<SavedGame> {
        let mut games = self.store.saved_games(known);
        games.retain(|game| self.waiting.iter().all(|waiting| waiting.change.game() != Some(&game.id)));
        games
    }

    fn try_the_untried(&mut self) {
        let mut index = 0;
        while let Some(next) = self.waiting.get(index) {
            let must_wait = || self.waiting[..index].iter().any(|earlier| next.change.waits_for(&earlier.change));
            if next.failure.is_some() || must_wait() {
                index += 1;
                continue;
            }
            // It is off the list meanwhile, so that a panic costs only itself.
            let change = self.waiting.remove(index).change;
            match self.make(&change) {
                Ok(()) => {}
                Err(error) if is_refused_for_good(&change, &error) => self.remarks.push(Remark::Refused(error)),
                Err(error) => self.waiting.insert(index, Waiting { change, failure: Some(Arc::new(error)) }),
            }
        }
    }

    fn make(&mut self, change: &Change) -> Result<(), StoreError> {
        match change {
            Change::Settings { old, new } if old == new => Ok(()),
            Change::Settings { old, new } => {
                let kept_copy = self.store.save_settings(old, new)?;
                self.remarks.extend(kept_copy.map(Remark::KeptCopy));
                Ok(())
            }
            Change::Replay(replay) => self.store.save_replay(replay),
            Change::Score(change) => {
                self.history.change(&self.store, change)?;
                match change {
                    ScoreChange::Delete { id } => files::delete(&self.store.replay_path(id)),
                    _ => Ok(()),
                }
            }
            Change::Suspend(game) => game.write(&self.store),
            Change::Discard(game) => game.discard(),
            Change::Learning(entry) => self.store.add_learning(entry),
            Change::Card(card) => self.store.save_card(card),
            Change::DropCard { id } => self.store.delete_card(id),
            Change::Listing(listing) => self.store.save_listing(listing),
            Change::DropImport { id } => self.store.delete_import(id),
        }
    }
}

/// Settings that a newer version wrote, or that the player keeps read-only, are not ours to change.
fn is_refused_for_good(change: &Change, error: &StoreError) -> bool {
    let is_off_limits =
        matches!(error, StoreError::NewerSettings { .. } | StoreError::NotSaved { cause: WriteError::ReadOnly, .. });
    is_off_limits && matches!(change, Change::Settings { .. })
}

#[cfg(test)]
mod tests;
