//! A match against a bot, a friend or another program. However it is left, it ends with a winner on record.

use super::opponents::Opponents;
use super::recorder::Recorder;
use super::start::{setup_for, the_player};
use super::{AfterRound, GameKind, GameResult, JustPlayed, MatchScore, Needs};
use crate::bot::sparring::rung_after;
use crate::gui::profile::Profile;
use crate::gui::services::Services;
use crate::gui::session::{Controller, Session, SessionEvent};
use crate::launch::Request;
use crate::round::{Ending, Match};
use crate::store::{Opponent, Record, Settings, VersusResult, VersusSettings};
use std::time::Instant;

pub struct VersusMatch {
    request: Request,
    /// As they were when the match began, but for the rival's rung.
    terms: VersusSettings,
    score: Match,
    /// For the round in play.
    recorder: Recorder,
    /// The latest round in which a piece was placed. Its record carries the match's verdict.
    last_round: Option<GameResult>,
    earlier_rounds: Vec<Record>,
    opponents: Opponents,
}

impl VersusMatch {
    pub fn new(request: Request, settings: &Settings) -> Self {
        let terms = VersusSettings { opponent: settings.versus.opponent_in(request.mode), ..settings.versus.clone() };
        Self {
            request,
            score: Match::new(terms.first_to.get()),
            terms,
            recorder: Recorder::default(),
            last_round: None,
            earlier_rounds: Vec::new(),
            opponents: Opponents::default(),
        }
    }

    /// Counts and records the round, if it has just ended.
    fn count_round(&mut self, session: &Session, profile: &mut Profile, services: &Services) {
        let Some(ending) = session.round().ending() else { return };
        if self.recorder.is_finished() {
            return;
        }
        self.score.count_round(ending);
        if let Some(quitter) = session.quitter() {
            self.score.give_up(quitter);
        }
        let own_seat = session.own_seat();
        if self.score.winner().is_some() {
            self.opponents.dismiss_guest();
        }
        // A round that was given up, or played in slow motion, says nothing of who is stronger.
        let is_a_true_result = session.quitter().is_none() && session.round().setup().unranked.is_none();
        if let Ending::WonBy(winner) = ending
            && self.terms.opponent == Opponent::Rival
            && is_a_true_result
        {
            let rung = &mut profile.settings.versus.rung;
            *rung = rung_after(*rung, winner == own_seat, session.round().time());
        }
        let versus = VersusResult {
            opponent: session.round().setup().player(own_seat.other()).name.clone(),
            strength: (self.terms.opponent == Opponent::Bot).then_some(self.terms.strength.get()),
            other_bot: matches!(self.terms.opponent, Opponent::Rival | Opponent::Custom | Opponent::Program),
            match_won: self.score.winner().map(|winner| winner == own_seat),
        };
        self.recorder.finish(session, Some(versus), profile, &services.disk);
        if let Some(recorded) = self.recorder.take_recorded()
            && let Some(earlier) = self.last_round.replace(recorded)
        {
            self.earlier_rounds.push(earlier.record);
        }
    }

    /// A match that is decided between rounds has no new record, so the last one is amended.
    fn record_verdict(&mut self, profile: &mut Profile) {
        if let Some(winner) = self.score.winner()
            && let Some(GameResult { record, .. }) = &mut self.last_round
            && let Some(versus) = &mut record.versus
            && versus.match_won.is_none()
        {
            let won = winner == record.seat;
            versus.match_won = Some(won);
            profile.scores.set_match_won(record.id.clone(), won);
        }
    }
}

impl GameKind for VersusMatch {
    fn needs(&self) -> Needs {
        Needs { concealed_pause: true, ..Needs::default() }
    }

    fn update(&mut self, session: &mut Session, _: &[SessionEvent], profile: &mut Profile, services: &mut Services) {
        self.recorder.ensure_label(session);
        self.count_round(session, profile, services);
        self.record_verdict(profile);
    }

    fn give_up(&mut self, session: &mut Session, profile: &mut Profile, services: &mut Services) {
        session.quit(session.own_seat());
        self.count_round(session, profile, services);
        // The round may have been over already, with the match still open.
        self.score.give_up(session.own_seat());
        self.record_verdict(profile);
    }

    fn after_round(&self, _: &Session) -> AfterRound {
        if self.score.winner().is_none() {
            return AfterRound::NextRound;
        }
        let Some(last_round) = self.last_round.clone() else { return AfterRound::Leave };
        let match_score = MatchScore::of(self.earlier_rounds.iter().chain([&last_round.record]));
        let just_played = Some(JustPlayed { request: self.request.clone(), match_score });
        AfterRound::Results(Box::new(GameResult { just_played, ..last_round }))
    }

    fn next_round(&mut self, profile: &Profile, services: &Services, now: Instant) -> Session {
        let settings = &profile.settings;
        if self.score.winner().is_some() {
            *self = Self::new(self.request.clone(), settings);
        }
        self.recorder = Recorder::default();
        let mut setup = setup_for(&self.request, settings);
        self.terms.rung = settings.versus.rung;
        let (other_player, other_controller) =
            self.opponents.seat(&self.terms, &setup, settings.right_handling, services);
        setup.players = vec![the_player(settings), other_player];
        Session::new(setup, vec![Controller::Person, other_controller], now)
    }

    /// A match can't be continued later, so closing it gives it up.
    fn close(&mut self, session: &mut Session, profile: &mut Profile, services: &mut Services) {
        self.give_up(session, profile, services);
    }

    fn match_score(&self) -> Option<Match> {
        Some(self.score)
    }
}
