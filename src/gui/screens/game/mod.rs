//! A game on the screen, from its countdown to its results.

mod drill;
mod guide;
mod overlay;
mod practice;
mod tools;

use super::results::Results;
use super::settings::SettingsScreen;
use super::{Go, Screen};
use crate::bot::{Aim, Strength};
use crate::coach::stats::{self, Faults};
use crate::engine::Game;
use crate::gui::desk::Desk;
use crate::gui::hud::{self, Hud};
use crate::gui::input::Command;
use crate::gui::play::{Contest, Driver, Keeper, Session, Stage, request_like, setup_for};
use crate::gui::theme::{Colours, GAP};
use crate::gui::widgets::{above, hints};
use crate::launch::Request;
use crate::matrix::fumen::{self, Page};
use crate::replay::Replay;
use crate::round::{LiveRound, Mode, Setup, Start, Unranked};
use crate::rules::{Millis, Ticks, default_rules};
use crate::search::moves::Placement;
use crate::store::{Record, Suspended};
use drill::Drilling;
use eframe::egui::{Rect, Ui};
use overlay::Chosen;
use practice::Practice;
use std::time::Duration;

pub use overlay::{NAME_HEIGHT, names};
pub use practice::FumenPrompt;

/// The results wait at least this long, and then until the play keys have been quiet, but no longer than the last.
const LINGER: Duration = Duration::from_millis(1200);
const QUIET: Duration = Duration::from_millis(400);
const LONGEST_LINGER: Duration = Duration::from_secs(4);

pub struct Playing {
    request: Request,
    session: Session,
    /// Gone once the game is recorded. The bot's own games never have one.
    keeper: Option<Keeper>,
    recorded: Option<(Record, Replay)>,
    contest: Option<Contest>,
    /// A sprint's splits so far.
    splits: Vec<Millis>,
    /// The best run's, looked up once the scores are read.
    best_splits: Option<Vec<Millis>>,
    practice: Option<Practice>,
    drill: Option<Drilling>,
}

impl Playing {
    pub fn new(desk: &Desk, request: Request) -> Self {
        let contest = (request.mode == Mode::Versus).then(|| Contest::new(&desk.settings));
        Self::round(desk, request, contest)
    }

    /// Holds the countdown until the window has the focus.
    pub fn once_seen(mut self) -> Self {
        if !self.request.autoplay {
            self.session.stage = Stage::Unseen;
        }
        self
    }

    pub fn resumed(desk: &Desk, Suspended { replay, claim }: Suspended) -> Self {
        let keeper = Keeper::resumed(replay.label.clone(), claim, desk.now);
        Self::rebuilt(desk, replay.setup.clone(), &replay, replay.claims.tick, keeper)
    }

    /// Takes over a solo replay at this tick.
    pub fn from_replay(desk: &Desk, replay: &Replay, tick: Ticks) -> Self {
        let mut setup = Setup { unranked: Some(Unranked::FromReplay), ..replay.setup.clone() };
        setup.players[0].name = desk.settings.name.as_str().into();
        Self::rebuilt(desk, setup, replay, tick, Keeper::new(desk.now))
    }

    /// Practice from a position, with a line for the hint key to show.
    pub fn try_again(desk: &Desk, game: &Game, aim: Aim, better: &[Placement]) -> Self {
        let request = Request::new(game.position().rules().clone(), Mode::Practice);
        let mut playing = Self::new(desk, Request { start: Some(Start::of(game.position())), ..request });
        playing.practice = Some(Practice::retrying(game, aim, better));
        playing
    }

    pub fn from_fumen(desk: &Desk, pages: Vec<Page>) -> Self {
        let fits = |board: crate::rules::Field| board.columns() == fumen::WIDTH && board.kept_rows() >= fumen::HEIGHT;
        let rules = Some(desk.chosen_rules()).filter(|rules| fits(rules.board)).unwrap_or_else(default_rules);
        let mut playing = Self::new(desk, Request::new(rules, Mode::Practice));
        if let Some(practice) = &mut playing.practice {
            practice.open(pages, &mut playing.session);
        }
        playing
    }

    fn round(desk: &Desk, request: Request, contest: Option<Contest>) -> Self {
        let mut setup = setup_for(&request, &desk.settings);
        let driver = match &contest {
            Some(contest) => contest.seat(&mut setup, &desk.settings),
            None => request.autoplay.then(|| Driver::bot(0, &setup, Strength::SOLO)),
        };
        let keeper = (!request.autoplay).then(|| Keeper::new(desk.now));
        Self { contest, ..Self::with(desk, request, Session::new(LiveRound::new(setup), driver, desk.now), keeper) }
    }

    fn rebuilt(desk: &Desk, setup: Setup, replay: &Replay, tick: Ticks, keeper: Keeper) -> Self {
        let (request, mut faults) = (request_like(&setup), Faults::default());
        let live = LiveRound::rebuilt(setup, &replay.log.inputs, tick, |round, happening| {
            _ = faults.observe(round, &happening)
        });
        let mut session = Session::new(live, None, desk.now);
        session.faults = faults;
        Self::with(desk, request, session, Some(keeper))
    }

    fn with(desk: &Desk, request: Request, mut session: Session, keeper: Option<Keeper>) -> Self {
        session.count_down(3, desk.now);
        let practice = (request.mode == Mode::Practice).then(|| Practice::new(Aim::of(&request.rules, request.mode)));
        let drill = (request.mode == Mode::Finesse).then(|| Drilling::new(desk, &mut session));
        let mut playing = Self {
            request,
            session,
            keeper,
            recorded: None,
            contest: None,
            splits: Vec::new(),
            best_splits: None,
            practice,
            drill,
        };
        playing.follow_splits(desk);
        playing
    }

    fn follow_splits(&mut self, desk: &Desk) {
        if let Mode::Sprint(_) = self.request.mode {
            let rules = &self.request.rules;
            self.splits = stats::splits(self.session.live.log(), rules.time);
            if let (None, Some(_), Some(scores)) = (&self.best_splits, &self.keeper, desk.scores()) {
                let best = scores.best(&rules.fingerprint(), self.request.mode);
                self.best_splits = Some(best.map(|best| best.splits.clone()).unwrap_or_default());
            }
        }
    }

    fn keep(&mut self, desk: &mut Desk) {
        let Some(ending) = self.session.round().ending() else {
            return self.keeper.iter_mut().for_each(|keeper| keeper.suspend_if_due(desk, &self.session.live));
        };
        if let Some(keeper) = self.keeper.take() {
            let versus = self.contest.as_mut().map(|contest| contest.count(ending, self.session.given_up));
            self.recorded = keeper.record(desk, &self.session.live, &self.session.faults, versus);
        }
    }

    fn give_up(&mut self, desk: &mut Desk) {
        self.session.give_up(0, desk);
        self.keep(desk);
    }

    fn next_round(&mut self, desk: &Desk, contest: Option<Contest>, beats: u32) {
        let mut earlier = std::mem::replace(self, Self::round(desk, self.request.clone(), contest));
        self.session.take_keys_from(&mut earlier.session);
        self.session.count_down(beats, desk.now);
        if let Some(mut practice) = earlier.practice {
            practice.restart(&mut self.session);
            self.practice = Some(practice);
        }
    }

    fn restart(&mut self, desk: &mut Desk) {
        self.give_up(desk);
        self.next_round(desk, self.contest.as_ref().map(|_| Contest::new(&desk.settings)), 2);
    }

    /// The next round of a match, or the results.
    fn move_on(&mut self, desk: &mut Desk) -> Option<Go> {
        if self
            .contest
            .as_ref()
            .map_or(self.request.autoplay && !self.session.given_up, |contest| contest.winner.is_none())
        {
            self.next_round(desk, self.contest.clone(), 3);
            return None;
        }
        match self.recorded.take().filter(|_| self.practice.is_none()) {
            Some((record, replay)) => {
                Go::instead(Results::of_game(desk, record, replay, self.request.clone(), self.contest.clone()))
            }
            None => Some(Go::Back),
        }
    }

    /// Draws everything but the pause menu, and returns the boards' places.
    fn draw(&mut self, ui: &mut Ui, desk: &mut Desk) -> Vec<Rect> {
        let coached = self.practice.is_some() || self.drill.is_some();
        let [mut space, foot] = above(ui.max_rect().shrink(GAP / 2.0), if coached { 62.0 } else { 24.0 });
        if let Some(practice) = &mut self.practice {
            space = practice.panel(ui, desk, &mut self.session, space);
        }
        if self.contest.is_some() {
            space.min.y += overlay::NAME_HEIGHT;
        }
        let (session, setup) = (&self.session, self.session.round().setup().clone());
        let at_stake = setup.unranked.is_none() && !coached && !self.request.autoplay;
        let hud = Hud {
            round: session.round(),
            effects: &session.effects,
            faults: Some(session.faults.count()),
            race: matches!(setup.mode, Mode::Sprint(_))
                .then(|| [&self.splits[..], self.best_splits.as_deref().unwrap_or_default()]),
            concealed: at_stake && session.paused(),
        };
        let layouts = hud.draw(ui, desk, space);
        let [advice, keys] = above(foot, 24.0);
        if session.two_players() {
            for (keys, space) in [&desk.settings.left_keys, &desk.settings.right_keys]
                .into_iter()
                .zip(crate::gui::widgets::across(keys, 2))
            {
                hints(ui.painter(), space, &hud::key_hints(desk, keys, &setup.rules));
            }
        } else if !self.request.autoplay {
            hints(ui.painter(), keys, &hud::key_hints(desk, &desk.settings.keys, &setup.rules));
        }
        self.contest.iter().for_each(|contest| overlay::names(ui, &setup, &layouts, Some(contest)));
        overlay::stage(ui, desk, session, &layouts);
        self.drill.iter().for_each(|drill| drill.draw(ui, desk, session, layouts[0].grid, advice));
        self.practice
            .iter_mut()
            .for_each(|practice| practice.draw(ui, desk, &mut self.session, layouts[0].grid, advice));
        layouts.iter().map(|layout| layout.grid.rect).collect()
    }
}

impl Screen for Playing {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        if self.practice.as_mut().is_some_and(|practice| practice.ask(ui, desk, &mut self.session)) {
            return None;
        }
        let commands = self.session.update(desk);
        if !self.session.locks.is_empty() {
            self.follow_splits(desk);
        }
        self.drill.iter_mut().for_each(|drill| drill.update(desk, &mut self.session));
        self.practice.iter_mut().for_each(|practice| practice.update(desk, &mut self.session, &commands));
        if commands.contains(&Command::Restart) {
            self.restart(desk);
        }
        self.keep(desk);
        let boards = self.draw(ui, desk);
        match self.session.stage {
            Stage::Over { since, last_press }
                if desk.now >= (since + LINGER).max(last_press + QUIET).min(since + LONGEST_LINGER) =>
            {
                self.move_on(desk)
            }
            Stage::Paused if !self.practice.as_ref().is_some_and(Practice::is_asking) => {
                let centre = boards[0].union(boards[boards.len() - 1]).center();
                match overlay::pause_menu(ui, centre, self.contest.is_none() && self.keeper.is_some())? {
                    Chosen::Resume => self.session.count_down(3, desk.now),
                    Chosen::Restart => self.restart(desk),
                    Chosen::Settings => return Go::to(SettingsScreen::new(desk)),
                    Chosen::Leave => return Some(Go::Home),
                    Chosen::End => {
                        self.give_up(desk);
                        return self.move_on(desk);
                    }
                }
                desk.context.request_repaint();
                None
            }
            _ => {
                ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
                None
            }
        }
    }

    fn leave(&mut self, desk: &mut Desk) {
        self.session.pause();
        self.session.forget_keys();
        self.keep(desk);
        self.keeper.iter_mut().for_each(|keeper| keeper.suspend(desk, &self.session.live));
    }

    fn colours(&self, desk: &Desk) -> Option<Colours> {
        Some(hud::colours(desk, self.session.round()))
    }
}
