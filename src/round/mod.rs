//! One or two games under a mode: goals, challenges, garbage, undo, matches, and the log of inputs that makes a replay.

mod action;
mod challenge;
mod garbage;
mod live;
mod log;
mod mode;
mod mode_rules;
mod outline;
mod seat;
mod setup;
mod start;
#[cfg(test)]
pub mod tests;
mod undo;
mod versus;

use crate::engine::{Event, Game, Position, StartingPosition, Tally};
use crate::rules::{Millis, Rules, Ticks, TopOut};
use garbage::GarbageSupply;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub use action::{Action, Edit, Input};
pub use challenge::{Challenge, ChallengeProgress, DOUBLE_ROWS, Feat, Limits, Miss, PlacedPiece, Scorecard};
pub use live::LiveRound;
pub use log::{Log, LoggedPlacement};
pub use mode::{GravityChoice, Menu, Mode, UnknownMode};
pub use mode_rules::{Editing, GarbageSource, Goal, Measure, ModeRules, OnTopOut};
pub use outline::Outline;
pub use seat::Seat;
pub use setup::{Player, Setup, SetupError, Unranked};
pub use start::{Start, StartError};
pub use versus::Match;

/// Keeps every count far from overflowing, and every replay quick to check.
pub const LONGEST_ROUND: Millis = Millis(24 * 3600 * 1000);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Completed,
    TimeUp,
    ToppedOut(TopOut),
    Quit,
    WonBy(Seat),
    Drawn,
}

/// One of the engine's events, with when and where it happened.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundEvent {
    pub tick: Ticks,
    pub seat: Seat,
    pub event: Event,
}

/// The games of every seat, on one clock. A clone is a complete snapshot.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    setup: Arc<Setup>,
    games: Vec<Game>,
    garbage: GarbageSupply,
    last_tick: Ticks,
    ending: Option<Ending>,
    scorecard: Option<Scorecard>,
    events: Vec<RoundEvent>,
}

impl Round {
    /// A start that doesn't fit the rules gives an empty board. [`Setup::check`] says why.
    pub fn new(setup: Arc<Setup>) -> Self {
        let rules = &setup.rules;
        let mut garbage = GarbageSupply::new(&setup);
        let given_start = setup.start.as_ref().and_then(|start| start.starting_position(rules).ok());
        let mut start = given_start.unwrap_or_else(|| StartingPosition::empty(rules));
        garbage.lay_first_rows(&mut start.board);
        let incoming = garbage.first_attack(setup.start.as_ref().map_or(0, Start::incoming_rows));

        let game_for = |player: &Player| {
            let mut position = Position::new(rules.clone(), setup.level, setup.seed, setup.dealing, start.clone());
            position.receive(incoming);
            if !setup.mode_rules.levels_rise {
                position.keep_level();
            }
            if setup.imported {
                Game::following(position, player.handling)
            } else if setup.gravity {
                Game::new(position, player.handling)
            } else {
                Game::without_gravity(position, player.handling)
            }
        };
        let games = setup.players.iter().map(game_for).collect();
        let length = setup.mode_rules.goal.time_limit().unwrap_or(LONGEST_ROUND).min(LONGEST_ROUND);
        let last_tick = rules.time.ticks(length);
        let mut round = Self { setup, games, garbage, last_tick, ending: None, scorecard: None, events: Vec::new() };
        round.settle();
        round
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.setup.rules
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.setup.seats()
    }

    pub fn is_versus(&self) -> bool {
        self.games.len() > 1
    }

    pub fn game(&self, seat: Seat) -> &Game {
        &self.games[seat.index()]
    }

    pub fn tally(&self, seat: Seat) -> &Tally {
        self.game(seat).position().tally()
    }

    /// Whether anyone has locked a piece.
    pub fn has_a_piece_down(&self) -> bool {
        self.seats().any(|seat| self.tally(seat).pieces > 0)
    }

    /// The tick that runs next, which is the same in every seat.
    pub fn now(&self) -> Ticks {
        self.games[0].now()
    }

    pub fn time(&self) -> Millis {
        self.rules().time.millis(self.now())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How the challenge stands, if the round has one. It never ends the round, so that a miss can be undone.
    pub fn scorecard(&self) -> Option<&Scorecard> {
        self.scorecard.as_ref()
    }

    fn set_challenge(&mut self, challenge: Arc<Challenge>) {
        self.games[Seat::FIRST.index()].lower_the_drop_guard();
        self.scorecard = Some(Scorecard::new(challenge, self.game(Seat::FIRST).position()));
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn take_events(&mut self) -> std::vec::Drain<'_, RoundEvent> {
        self.events.drain(..)
    }

    /// Acts in the current tick.
    pub fn act(&mut self, seat: Seat, action: &Action) {
        if self.ending.is_some() {
            return;
        }
        let game = &mut self.games[seat.index()];
        match action {
            Action::Press(button) => game.press(*button),
            Action::Release(button) => game.release(*button),
            Action::Edit(edit) => edit.apply(game),
            Action::Move(step) => game.follow(*step),
            Action::Quit => {
                self.ending = Some(if self.is_versus() { Ending::WonBy(seat.other()) } else { Ending::Quit })
            }
        }
        self.settle();
    }

    /// Runs on towards `limit`, but no further than the first tick in which something happens.
    pub fn advance(&mut self, limit: Ticks) {
        let room = limit.min(self.last_tick).min(self.garbage.next_due()) - self.now();
        let quiet = self.games.iter().map(Game::quiet_ticks).fold(room, Ticks::min);
        for game in &mut self.games {
            game.skip(quiet);
            if quiet < room {
                game.step();
            }
        }
        self.settle();
    }

    /// Whether the round is still open, and has yet to reach `tick`.
    pub fn is_before(&self, tick: Ticks) -> bool {
        self.now() < tick && self.ending.is_none()
    }

    /// Sets the clock without playing. With [`Self::force`], it shows a game from its placements alone.
    pub fn jump_to(&mut self, tick: Ticks) {
        for game in &mut self.games {
            game.jump_to(tick);
        }
        self.settle();
    }

    pub fn force(&mut self, placed: &LoggedPlacement) {
        self.games[placed.seat.index()].force(placed.pose, placed.spin, placed.hold);
        self.settle();
    }

    /// Applies the mode to whatever the games have just done: garbage first, then the ending.
    fn settle(&mut self) {
        let now = self.now();
        self.garbage.feed_by_time(now, &mut self.games);

        let first_new = self.events.len();
        self.collect_events();
        let mut may_have_ended = false;
        for RoundEvent { seat, event, .. } in &self.events[first_new..] {
            may_have_ended |= matches!(event, Event::Locked(_) | Event::ToppedOut);
            if let Some(scorecard) = &mut self.scorecard {
                scorecard.observe(event, self.games[seat.index()].position());
            }
            if let Event::Locked(lock) = event {
                self.garbage.feed_after_lock(*seat, lock.sent, &mut self.games);
            }
        }

        if may_have_ended && self.ending.is_none() {
            self.judge();
        }
        if now >= self.last_tick && self.ending.is_none() {
            self.ending = Some(if self.is_versus() { Ending::Drawn } else { Ending::TimeUp });
        }
    }

    fn collect_events(&mut self) {
        let tick = self.now();
        for (seat, game) in Seat::BOTH.into_iter().zip(&mut self.games) {
            if game.has_events() {
                self.events.extend(game.take_events().map(|event| RoundEvent { tick, seat, event }));
            }
        }
    }

    /// Reaching the goal counts even if the same lock tops out.
    fn judge(&mut self) {
        let mode_rules = self.setup.mode_rules;
        if self.seats().any(|seat| mode_rules.goal.reached(self.tally(seat))) {
            self.ending = Some(Ending::Completed);
            return;
        }
        match mode_rules.on_top_out {
            OnTopOut::Loses => self.ending = self.ending_by_top_out(),
            OnTopOut::EmptiesTheBoard => self.empty_full_boards(),
            OnTopOut::Waits => {}
            OnTopOut::SetsTheScoreToBeat => self.ending = self.ending_by_score(),
        }
    }

    fn ending_by_score(&self) -> Option<Ending> {
        let is_out = |seat| self.game(seat).position().top_out().is_some();
        let has_won = |&seat: &Seat| is_out(seat.other()) && self.tally(seat).score > self.tally(seat.other()).score;
        match self.seats().find(has_won) {
            Some(winner) => Some(Ending::WonBy(winner)),
            None => self.seats().all(is_out).then_some(Ending::Drawn),
        }
    }

    fn ending_by_top_out(&self) -> Option<Ending> {
        let top_out = |seat| self.game(seat).position().top_out();
        if !self.is_versus() {
            return top_out(Seat::FIRST).map(Ending::ToppedOut);
        }
        match Seat::BOTH.map(top_out) {
            [None, None] => None,
            [None, Some(_)] => Some(Ending::WonBy(Seat::FIRST)),
            [Some(_), None] => Some(Ending::WonBy(Seat::SECOND)),
            [Some(_), Some(_)] => Some(Ending::Drawn),
        }
    }

    fn empty_full_boards(&mut self) {
        for game in &mut self.games {
            if game.position().top_out().is_some() {
                let board = game.rules().board.empty_board();
                game.load(StartingPosition { board, ..game.position().starting_position() });
            }
        }
        self.collect_events();
    }
}
