//! Keeps one round safe: suspended to disk while it runs, and recorded the moment that it ends.

use super::{AfterRound, GameResult, JustPlayed};
use crate::gui::profile::Profile;
use crate::gui::services::Disk;
use crate::gui::session::Session;
use crate::launch::Request;
use crate::replay::{GameLabel, Replay};
use crate::store::{Autosave, Change, GameLock, Record, RecordNotes, VersusResult, new_label};
use std::sync::Arc;
use std::time::{Duration, Instant};

const SUSPEND_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Recorder {
    pub notes: RecordNotes,
    /// Made when the round is first seen.
    label: Option<GameLabel>,
    /// From the first save until the round has ended.
    autosave: Option<Autosave>,
    next_save: Option<Instant>,
    is_finished: bool,
    recorded: Option<GameResult>,
}

impl Recorder {
    pub fn resumed(label: GameLabel, lock: GameLock) -> Self {
        let autosave = Some(Autosave::new(label.id.clone(), Some(lock)));
        let label = Some(GameLabel { resumed: true, ..label });
        Self { label, autosave, ..Self::default() }
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Does whichever is due for a solo game.
    pub fn follow(&mut self, session: &Session, profile: &mut Profile, disk: &Disk) {
        self.ensure_label(session);
        if session.round().ending().is_some() {
            self.finish(session, None, profile, disk);
        } else if session.now() >= *self.next_save.get_or_insert(session.now() + SUSPEND_EVERY) && !disk.is_busy() {
            self.suspend(session, disk);
        }
    }

    /// Saves a solo game for Continue, if it has begun and has changed since it was last saved.
    pub fn suspend(&mut self, session: &Session, disk: &Disk) {
        let round = session.round();
        let has_begun = self.autosave.is_some() || !session.live().log().inputs.is_empty() || round.has_a_piece_down();
        if !has_begun || round.ending().is_some() {
            return;
        }
        self.next_save = Some(session.now() + SUSPEND_EVERY);
        let label = self.ensure_label(session);
        let autosave = self.autosave.get_or_insert_with(|| Autosave::new(label.id.clone(), None));
        if autosave.follow(session.live(), label) {
            disk.save(Change::Suspend(autosave.clone()));
        }
    }

    /// Records a round that has ended, once. One that was given up before its first piece is just dropped.
    pub fn finish(&mut self, session: &Session, versus: Option<VersusResult>, profile: &mut Profile, disk: &Disk) {
        if self.is_finished {
            return;
        }
        self.is_finished = true;
        let label = self.ensure_label(session);
        if session.round().has_a_piece_down() {
            let mut record = Record::new(&label, session.live(), session.faults(label.seat));
            record.versus = versus;
            self.notes.add_to(&mut record);
            let replay = Arc::new(Replay::of(session.live(), label));
            profile.scores.add(record.clone(), replay.clone(), profile.settings.play.replays_kept.get() as usize);
            profile.reviews.ask_for(&record);
            self.recorded = Some(GameResult { record, replay: Some(replay), just_played: None });
        }
        if let Some(autosave) = self.autosave.take() {
            disk.save(Change::Discard(autosave));
        }
    }

    pub fn take_recorded(&mut self) -> Option<GameResult> {
        self.recorded.take()
    }

    /// The results of a solo game, if there was anything to record.
    pub fn results(&self, request: &Request) -> AfterRound {
        let Some(recorded) = self.recorded.clone() else { return AfterRound::Leave };
        let just_played = Some(JustPlayed { request: request.clone(), match_score: None });
        AfterRound::Results(Box::new(GameResult { just_played, ..recorded }))
    }

    /// Names and dates the round, the first time that it is called, and keeps its marks up to date.
    pub fn ensure_label(&mut self, session: &Session) -> GameLabel {
        let label = self.label.get_or_insert_with(|| new_label(session.own_seat()));
        label.paused |= session.was_paused();
        label.last_look = session.last_look();
        label.clone()
    }
}
