//! What stands between a slip of the finger and the loss of a game.

use super::pause_menu::PauseChoice;
use crate::gui::play::GameKind;
use crate::gui::session::Session;
use crate::gui::widgets::{Answer, choose};
use crate::gui::words::{label, text};
use crate::round::{Editing, Measure, Seat};
use eframe::egui::Ui;
use std::time::{Duration, Instant};

/// A game with fewer is no loss worth a question.
const PIECES_WORTH_KEEPING: u32 = 10;
const TO_PRESS_AGAIN: Duration = Duration::from_millis(1500);

/// What giving up would throw away.
#[derive(Clone, Copy, PartialEq)]
pub enum Stake {
    /// A race or a game against the clock, which people restart all the time.
    ShortRun,
    Game,
    Match,
    /// A board with its undo history.
    Practice,
}

impl Stake {
    pub fn of(session: &Session, kind: &dyn GameKind) -> Option<Self> {
        let round = session.round();
        let mode_rules = round.setup().mode_rules;
        let is_under_way = round.ending().is_none() && round.tally(session.own_seat()).pieces >= PIECES_WORTH_KEEPING;
        // A match is recorded as lost from its first piece.
        let would_be_lost = round.ending().is_none() && round.has_a_piece_down();
        match kind.match_score() {
            _ if session.people().next().is_none() || round.scorecard().is_some() => None,
            Some(score) if score.winner().is_some() => None,
            Some(score) if would_be_lost || Seat::BOTH.into_iter().any(|seat| score.wins(seat) > 0) => {
                Some(Self::Match)
            }
            _ if !is_under_way => None,
            _ if mode_rules.editing == Editing::ByPlayer => Some(Self::Practice),
            _ if mode_rules.measure == Some(Measure::Fastest) || mode_rules.goal.time_limit().is_some() => {
                Some(Self::ShortRun)
            }
            _ => Some(Self::Game),
        }
    }
}

/// A choice from the pause menu, waiting to be confirmed. Down and Enter are play keys too.
#[derive(Clone, Copy)]
pub struct GivingUp {
    pub choice: PauseChoice,
    stake: Stake,
}

impl GivingUp {
    /// `None` if there is nothing to ask. "End game" is how practice is meant to be left.
    pub fn of(choice: PauseChoice, stake: Option<Stake>) -> Option<Self> {
        match (choice, stake?) {
            (PauseChoice::EndGame, Stake::Practice) => None,
            (PauseChoice::Restart | PauseChoice::EndGame, stake) => Some(Self { choice, stake }),
            _ => None,
        }
    }

    pub fn ask(self, ui: &mut Ui) -> Option<Answer<()>> {
        let consequence = match (self.stake, self.choice) {
            (Stake::Match, _) => text!("giving-up-match"),
            (Stake::Practice, _) => text!("giving-up-practice"),
            (Stake::ShortRun | Stake::Game, PauseChoice::Restart) => text!("giving-up-restart"),
            (Stake::ShortRun | Stake::Game, _) => text!("giving-up-end"),
        };
        let (question, confirm) = match self.choice {
            PauseChoice::Restart => (text!("restart-question"), label!("restart-confirm")),
            _ => (text!("end-question"), label!("end-confirm")),
        };
        let choices = vec![(label!("giving-up-cancel"), Answer::Cancelled), (confirm, Answer::Given(()))];
        choose(ui, &question, &consequence, choices)
    }
}

/// The Restart key acts at once in a short run, as sprinters need. With more at stake it has to be pressed twice.
#[derive(Default)]
pub struct RestartKey {
    awaited_until: Option<Instant>,
}

impl RestartKey {
    /// Says whether this press restarts.
    pub fn press(&mut self, stake: Option<Stake>, now: Instant) -> bool {
        let restarts = matches!(stake, None | Some(Stake::ShortRun)) || self.is_awaited(now);
        self.awaited_until = (!restarts).then_some(now + TO_PRESS_AGAIN);
        restarts
    }

    pub fn is_awaited(&self, now: Instant) -> bool {
        self.awaited_until.is_some_and(|until| now < until)
    }
}
