//! What is being played. Each kind of game has a file, and adds to a [`Session`] whatever sets it apart.

mod advice;
mod bots;
mod demo;
mod drill;
mod guest;
mod match_score;
mod objection;
mod opponents;
mod practice;
mod recorder;
mod retry;
mod solo;
mod start;
mod tool_key;
mod trainer;
mod versus;

use super::frame::Frame;
use super::hud::{GameLayout, Race, Surround};
use super::profile::Profile;
use super::services::{Disk, Services};
use super::session::{Session, SessionEvent};
use crate::launch::Request;
use crate::replay::Replay;
use crate::round::Match;
use crate::store::Record;
use eframe::egui::Ui;
use std::sync::Arc;
use std::time::Instant;

pub use match_score::MatchScore;
pub use start::{GameStart, fresh_seed, request_like, today};
pub use trainer::{MISSES_IN_A_RUSH, RUSH_MINUTES, Training};

/// In each frame a kind first handles its own controls, then updates, and then draws from `&self`.
pub trait GameKind {
    /// What it needs of the screen.
    fn needs(&self) -> Needs;

    /// Buttons, dialogs and the pointer. This comes before the session runs.
    fn interact(
        &mut self,
        _ui: &mut Ui,
        _layout: &GameLayout,
        _session: &mut Session,
        _profile: &mut Profile,
        _services: &mut Services,
    ) {
    }

    /// Follows what the session has just done.
    fn update(
        &mut self,
        session: &mut Session,
        events: &[SessionEvent],
        profile: &mut Profile,
        services: &mut Services,
    );

    /// Whatever it adds to the boards and their figures.
    fn draw(&self, _ui: &Ui, _frame: &mut Frame, _layout: &GameLayout, _session: &Session, _profile: &Profile) {}

    /// Says whether it has restarted within its session, so that it isn't given up for a new one.
    fn restart_in_place(&mut self, _session: &mut Session, _profile: &mut Profile) -> bool {
        false
    }

    /// It is about to be given up for a restart, which makes it an attempt and no finished game.
    fn note_restart(&mut self) {}

    /// The player has ended or restarted it.
    fn give_up(&mut self, session: &mut Session, profile: &mut Profile, services: &mut Services) {
        session.quit(session.own_seat());
        self.update(session, &[], profile, services);
    }

    /// Where it wants to go now, though its round has not ended.
    fn take_request(&mut self) -> Option<AfterRound> {
        None
    }

    /// Where to go once the round's ending has been seen.
    fn after_round(&self, session: &Session) -> AfterRound;

    /// The session for a restart, or for the round that follows.
    fn next_round(&mut self, profile: &Profile, services: &Services, now: Instant) -> Session;

    /// Another screen has covered it. It may never be seen again.
    fn cover(&mut self, _session: &Session, _disk: &Disk) {}

    /// Its screen or the window is closing.
    fn close(&mut self, session: &mut Session, _profile: &mut Profile, services: &mut Services) {
        self.cover(session, &services.disk);
    }

    /// A sprint's splits against the best run's.
    fn race(&self) -> Option<&Race> {
        None
    }

    /// The player's best, in a game that is ranked by its score.
    fn score_to_beat(&self) -> Option<u64> {
        None
    }

    /// The rounds won, in a match.
    fn match_score(&self) -> Option<Match> {
        None
    }
}

/// What a kind of game needs of the screen around it.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub surround: Surround,
    /// That a pause hides the board, where thinking time would be an advantage.
    pub concealed_pause: bool,
    /// While other outlines lie on the board, and nothing can be played.
    pub hides_the_ghost: bool,
    /// "Save and leave" in the pause menu.
    pub save_and_leave: bool,
    /// That the pause menu speaks of leaving, as there is no game to end.
    pub is_no_game: bool,
    /// While a dialog has the keys, the session and the pause menu wait.
    pub dialog_is_open: bool,
}

pub enum AfterRound {
    NextRound,
    Results(Box<GameResult>),
    Leave,
}

/// A recorded game, for the results to show.
#[derive(Clone)]
pub struct GameResult {
    pub record: Record,
    /// `None` if it is no longer kept.
    pub replay: Option<Arc<Replay>>,
    /// `None` for a game that was looked up in the high scores.
    pub just_played: Option<JustPlayed>,
}

/// What is known of a game only as it ends.
#[derive(Clone)]
pub struct JustPlayed {
    pub request: Request,
    pub match_score: Option<MatchScore>,
}
