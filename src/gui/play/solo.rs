//! One person playing for a result.

use super::recorder::Recorder;
use super::start::solo_session;
use super::{AfterRound, GameKind, Needs};
use crate::coach::stats::splits;
use crate::gui::hud::Race;
use crate::gui::profile::{Profile, ScoreBook};
use crate::gui::services::{Disk, Services};
use crate::gui::session::{Session, SessionEvent};
use crate::launch::Request;
use crate::store::{Metric, RuleTraits};
use std::time::Instant;

pub struct Solo {
    request: Request,
    recorder: Recorder,
    /// In a race over lines, once the scores have been read.
    race: Option<Race>,
    has_read_scores: bool,
    score_to_beat: Option<u64>,
}

impl Solo {
    pub fn new(request: Request, recorder: Recorder) -> Self {
        Self { request, recorder, race: None, has_read_scores: false, score_to_beat: None }
    }

    fn follow_best(&mut self, session: &Session, events: &[SessionEvent], scores: &ScoreBook) {
        let setup = session.round().setup();
        let own_splits = || splits(session.live().log(), session.own_seat(), setup.rules.time);
        if !self.has_read_scores
            && let Some(scores) = scores.loaded()
        {
            self.has_read_scores = true;
            let best =
                scores.best_from(&setup.rules.fingerprint(), setup.mode, RuleTraits::of(&setup.rules), setup.level);
            if setup.mode_rules.has_splits() {
                let best_splits = best.map(|best| best.splits.clone()).unwrap_or_default();
                self.race = Some(Race { splits: own_splits(), best_splits });
            }
            let best = best.filter(|best| best.contest().result() == Metric::Score && setup.unranked.is_none());
            // A game that is being continued may have passed it already.
            let score = session.round().tally(session.own_seat()).score;
            self.score_to_beat = best.map(|best| best.score).filter(|&best| best >= score);
        }
        if let Some(race) = &mut self.race
            && events.iter().any(|event| event.as_lock().is_some())
        {
            race.splits = own_splits();
        }
    }
}

impl GameKind for Solo {
    fn needs(&self) -> Needs {
        Needs { concealed_pause: true, save_and_leave: true, ..Needs::default() }
    }

    fn update(
        &mut self,
        session: &mut Session,
        events: &[SessionEvent],
        profile: &mut Profile,
        services: &mut Services,
    ) {
        self.follow_best(session, events, &profile.scores);
        self.recorder.follow(session, profile, &services.disk);
    }

    fn note_restart(&mut self) {
        self.recorder.notes.restarted = true;
    }

    fn after_round(&self, _: &Session) -> AfterRound {
        self.recorder.results(&self.request)
    }

    fn next_round(&mut self, profile: &Profile, _: &Services, now: Instant) -> Session {
        *self = Self::new(self.request.clone(), Recorder::default());
        solo_session(&self.request, &profile.settings, now)
    }

    fn cover(&mut self, session: &Session, disk: &Disk) {
        self.recorder.suspend(session, disk);
    }

    fn score_to_beat(&self) -> Option<u64> {
        self.score_to_beat
    }

    fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }
}
