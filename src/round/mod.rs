//! One or two games under a mode: goals, garbage, and the log of inputs that makes a replay.

mod action;
mod live;
mod log;
mod mode;
mod setup;
mod supply;
#[cfg(test)]
pub mod tests;
mod undo;

use crate::engine::{Event, Game, Position, StartingPosition, Tally};
use crate::rules::{Millis, Rules, Ticks, TopOut};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use supply::GarbageSupply;

pub use action::{Action, Edit, Input};
pub use live::LiveRound;
pub use log::{Log, LoggedPlacement};
pub use mode::{Goal, Measure, Mode};
pub use setup::{Player, Setup, Start, Unranked};

/// Which board: 0 for the only or the left one.
pub type Seat = usize;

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

#[derive(Clone, Debug, PartialEq)]
pub struct RoundEvent {
    pub tick: Ticks,
    pub seat: Seat,
    pub event: Event,
}

/// A clone is a complete snapshot.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    setup: Arc<Setup>,
    games: Vec<Game>,
    supply: GarbageSupply,
    last_tick: Ticks,
    ending: Option<Ending>,
    happenings: Vec<RoundEvent>,
}

impl Round {
    /// The setup must have passed [`Setup::check`].
    pub fn new(setup: Arc<Setup>) -> Self {
        let rules = &setup.rules;
        let mut supply = GarbageSupply::new(&setup);
        let mut opening = setup
            .start
            .as_ref()
            .and_then(|start| start.starting_position(rules).ok())
            .unwrap_or_else(|| StartingPosition::empty(rules));
        supply.lay_first_rows(&mut opening.board);
        let games = setup.players.iter().map(|player| {
            let mut position = Position::new(rules.clone(), setup.level, setup.seed, setup.dealing, opening.clone());
            if !setup.mode.levels_rise() {
                position.keep_level();
            }
            Game::new(position, player.handling, setup.gravity)
        });
        let length = if let Goal::Time(length) = setup.goal() { length } else { LONGEST_ROUND };
        let (games, last_tick) = (games.collect(), rules.time.ticks(length));
        let mut round = Self { setup, games, supply, last_tick, ending: None, happenings: Vec::new() };
        round.react();
        round
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.setup.rules
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The first seat's game.
    pub fn game(&self) -> &Game {
        &self.games[0]
    }

    pub fn tally(&self) -> &Tally {
        self.game().position().tally()
    }

    pub fn now(&self) -> Ticks {
        self.game().now()
    }

    pub fn time(&self) -> Millis {
        self.rules().time.millis(self.now())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn has_events(&self) -> bool {
        !self.happenings.is_empty()
    }

    pub fn take_events(&mut self) -> std::vec::Drain<'_, RoundEvent> {
        self.happenings.drain(..)
    }

    /// Acts in the current tick.
    pub fn act(&mut self, seat: Seat, action: &Action) {
        let Some(game) = self.games.get_mut(seat).filter(|_| self.ending.is_none()) else { return };
        match action {
            Action::Press(button) => game.press(*button),
            Action::Release(button) => game.release(*button),
            Action::Edit(edit) => edit.apply(game),
            Action::Quit => {
                self.ending = Some(if self.games.len() > 1 { Ending::WonBy(1 - seat) } else { Ending::Quit })
            }
        }
        self.react();
    }

    /// Runs on towards `limit`, but no further than the first tick in which something happens.
    pub fn advance(&mut self, limit: Ticks) {
        let room = limit.min(self.last_tick).min(self.supply.next_due()) - self.now();
        let quiet = self.games.iter().map(Game::quiet_ticks).fold(room, Ticks::min);
        for game in &mut self.games {
            game.skip(quiet);
            if quiet < room {
                game.step();
            }
        }
        self.react();
    }

    pub fn is_before(&self, tick: Ticks) -> bool {
        self.now() < tick && self.ending.is_none()
    }

    /// Sets the clock without playing. With [`Self::force`], it shows a game from its placements alone.
    pub fn jump_to(&mut self, tick: Ticks) {
        self.games.iter_mut().for_each(|game| game.jump_to(tick));
        self.react();
    }

    pub fn force(&mut self, placed: &LoggedPlacement) {
        if let Some(game) = self.games.get_mut(placed.seat) {
            game.force(placed.pose, placed.spin, placed.hold);
        }
        self.react();
    }

    fn react(&mut self) {
        let tick = self.now();
        self.supply.feed_by_time(tick, self.games[0].position_mut());
        let first_new = self.happenings.len();
        for (seat, game) in self.games.iter_mut().enumerate().filter(|(_, game)| game.has_events()) {
            self.happenings.extend(game.take_events().map(|event| RoundEvent { tick, seat, event }));
        }
        let mut settled = false;
        for RoundEvent { seat, event, .. } in &self.happenings[first_new..] {
            settled |= matches!(event, Event::Locked(_) | Event::ToppedOut);
            if let Event::Locked(lock) = event {
                self.supply.feed_after_lock(*seat, lock.sent, &mut self.games);
            }
        }
        if settled && self.ending.is_none() {
            self.ending = self.judge();
        }
        if tick >= self.last_tick {
            self.ending.get_or_insert(if self.games.len() > 1 { Ending::Drawn } else { Ending::TimeUp });
        }
    }

    /// Reaching the goal counts even if the same lock tops out.
    fn judge(&mut self) -> Option<Ending> {
        if self.setup.goal().reached(self.tally()) {
            return Some(Ending::Completed);
        }
        let top_out = |seat: Seat| self.games.get(seat).and_then(|game| game.position().top_out());
        match (self.setup.mode, top_out(0), top_out(1)) {
            (_, None, None) | (Mode::Practice | Mode::Finesse, ..) => None,
            (_, Some(_), Some(_)) => Some(Ending::Drawn),
            (_, None, Some(_)) => Some(Ending::WonBy(0)),
            (Mode::Versus, ..) => Some(Ending::WonBy(1)),
            (Mode::Zen, ..) => {
                let opening = StartingPosition {
                    board: self.rules().board.empty_board(),
                    ..self.game().position().starting_position()
                };
                self.games[0].load(opening);
                None
            }
            (_, Some(cause), None) => Some(Ending::ToppedOut(cause)),
        }
    }
}
