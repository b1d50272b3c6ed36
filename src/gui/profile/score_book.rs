//! The scores in memory. Each change shows at once, and follows to the disk in order.

use crate::gui::jobs::{Job, take_finished};
use crate::gui::notices::Notices;
use crate::gui::services::Disk;
use crate::gui::words::InWords;
use crate::replay::Replay;
use crate::store::{Record, Scores, ScoresWarning, StoreError};
use std::sync::Arc;

/// Changes whenever the scores do, so that a screen knows to work out again what it derived from them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Revision(u32);

type Loaded = Result<(Scores, Vec<ScoresWarning>), StoreError>;

pub struct ScoreBook {
    /// Until the file has been read, only the games played meanwhile.
    scores: Scores,
    loading: Option<Job<Loaded>>,
    revision: Revision,
    disk: Disk,
}

impl ScoreBook {
    /// A long history takes a while to read, so the window opens without it.
    pub fn open(disk: Disk) -> Self {
        let loading = Some(disk.ask(|store| store.load_scores()));
        Self { scores: Scores::default(), loading, revision: Revision::default(), disk }
    }

    /// Takes in the file once it has been read.
    pub fn update(&mut self, notices: &mut Notices) {
        match take_finished(&mut self.loading) {
            Some(Ok(Ok((loaded, warnings)))) => {
                notices.warn_of_each(&warnings);
                let meanwhile = std::mem::replace(self.change(), loaded);
                for record in meanwhile.records() {
                    self.scores.add(record.clone());
                }
            }
            Some(Ok(Err(error))) => notices.warn(error.in_words()),
            Some(Err(_)) | None => {}
        }
    }

    /// `None` while they are still being read.
    pub fn loaded(&self) -> Option<&Scores> {
        self.loading.is_none().then_some(&self.scores)
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Waits for the disk, as the replay may still be on its way there. `None` if reading it crashed.
    pub fn replay(&self, record: &Record) -> Option<Result<Arc<Replay>, StoreError>> {
        let id = record.id.clone();
        self.disk.ask(move |store| store.load_replay(&id).map(Arc::new)).wait().ok()
    }

    pub fn add(&mut self, record: Record, replay: Arc<Replay>, replays_kept: usize) {
        self.change().add(record.clone());
        self.disk.attempt(move |store| {
            store.finish(&record, &replay)?;
            store.prune_replays(replays_kept)
        });
    }

    pub fn rename(&mut self, id: String, name: String) {
        self.change().rename(&id, &name);
        self.disk.attempt(move |store| store.rename_score(&id, &name));
    }

    pub fn set_match_won(&mut self, id: String, won: bool) {
        self.change().set_match_won(&id, won);
        self.disk.attempt(move |store| store.set_match_won(&id, won));
    }

    pub fn delete(&mut self, id: String) {
        self.change().remove(&id);
        self.disk.attempt(move |store| store.delete_score(&id));
    }

    fn change(&mut self) -> &mut Scores {
        self.revision.0 += 1;
        &mut self.scores
    }
}
