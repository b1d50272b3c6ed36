//! The scores in memory. Each change shows at once, and follows to the disk in order.

use crate::gui::jobs::{Job, take_finished};
use crate::gui::notices::Notices;
use crate::gui::services::Disk;
use crate::replay::Replay;
use crate::store::{Change, Findings, Record, Saver, ScoreChange, ScoreNews, Scores, StoreError};
use std::sync::Arc;

/// Changes whenever the scores do, so that a screen knows to work out again what it derived from them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Revision(u32);

pub struct ScoreBook {
    /// Until the file has been read, only the games played meanwhile.
    scores: Scores,
    is_loaded: bool,
    looking: Option<Job<Result<ScoreNews, StoreError>>>,
    /// The changes made since `looking` was queued, which its news won't know of.
    meanwhile: Vec<ScoreChange>,
    /// Set when asked to look while a look is under way.
    looks_again: bool,
    revision: Revision,
    disk: Disk,
}

impl ScoreBook {
    /// A long history takes a while to read, so the window opens without it.
    pub fn open(disk: Disk) -> Self {
        let mut book = Self {
            scores: Scores::default(),
            is_loaded: false,
            looking: None,
            meanwhile: Vec::new(),
            looks_again: false,
            revision: Revision::default(),
            disk,
        };
        book.look_for_news();
        book
    }

    /// Asks what other windows have done to the scores. If nothing, that costs next to nothing.
    pub fn look_for_news(&mut self) {
        self.looks_again = self.looking.is_some();
        if self.looking.is_none() {
            self.looking = Some(self.disk.ask(Saver::score_news));
        }
    }

    /// Takes in the file, or what is new in it, once that has been read.
    pub fn update(&mut self, notices: &mut Notices) {
        let Some(finished) = take_finished(&mut self.looking) else { return };
        self.is_loaded = true;
        let meanwhile = std::mem::take(&mut self.meanwhile);
        match finished {
            Ok(Ok(news)) => self.take_in(news, &meanwhile, notices),
            Ok(Err(error)) => notices.warn_once(&error),
            Err(_) => {}
        }
        if self.looks_again {
            self.look_for_news();
        }
    }

    /// `None` while they are still being read.
    pub fn loaded(&self) -> Option<&Scores> {
        self.is_loaded.then_some(&self.scores)
    }

    pub fn record(&self, id: &str) -> Option<&Record> {
        Some(&self.scores.records()[self.scores.index_of(id)?])
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Waits for the disk, as the replay may still be on its way there. `None` if reading it crashed.
    pub fn replay(&self, record: &Record) -> Option<Result<Arc<Replay>, StoreError>> {
        let id = record.id.clone();
        let loaded = self.disk.ask(move |saver| saver.load_replay(&id)).wait().ok()?;
        Some(loaded.map(|replay| replay.under_name(&record.name)))
    }

    pub fn add(&mut self, record: Record, replay: Arc<Replay>, replays_kept: usize) {
        self.disk.save(Change::Replay(replay));
        self.change(ScoreChange::Add(record.into()));
        self.look_for_news();
        self.disk.run(move |saver| saver.prune_replays(replays_kept));
    }

    pub fn rename(&mut self, id: String, name: String) {
        self.change(ScoreChange::Rename { id, name });
    }

    /// Makes a round of versus the one that decided its match, as when the match is given up before the next.
    pub fn set_match_won(&mut self, id: String, won: bool) {
        self.change(ScoreChange::SetMatchWon { id, won });
    }

    pub fn set_findings(&mut self, id: String, findings: Findings) {
        self.change(ScoreChange::SetFindings { id, findings: findings.into() });
    }

    pub fn delete(&mut self, id: String) {
        self.change(ScoreChange::Delete { id });
    }

    fn change(&mut self, change: ScoreChange) {
        change.apply(&mut self.scores);
        self.revision.0 += 1;
        if self.looking.is_some() {
            self.meanwhile.push(change.clone());
        }
        self.disk.save(Change::Score(change));
    }

    fn take_in(&mut self, news: ScoreNews, meanwhile: &[ScoreChange], notices: &mut Notices) {
        match news {
            ScoreNews::Added(records) if records.is_empty() => return,
            ScoreNews::Added(records) => {
                for record in records {
                    self.scores.add(record);
                }
            }
            ScoreNews::Everything { scores, warnings } => {
                for warning in warnings {
                    notices.warn_once(&warning);
                }
                // Freeing a long history would take several frames.
                let outdated = std::mem::replace(&mut self.scores, scores);
                self.disk.run(|_| drop(outdated));
            }
        }
        for change in meanwhile {
            change.apply(&mut self.scores);
        }
        self.revision.0 += 1;
    }
}
