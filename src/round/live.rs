//! A round that is being played, and logged as it goes.

use super::undo::{History, Step};
use super::{Action, Challenge, Edit, Editing, Input, Log, LoggedPlacement, Round, RoundEvent, Seat, Setup};
use crate::engine::Event;
use crate::rules::Ticks;
use std::sync::Arc;

/// Its log always replays to the round as it stands, also after an undo.
#[derive(Clone, Debug)]
pub struct LiveRound {
    round: Round,
    log: Log,
    history: History,
    events: Vec<RoundEvent>,
}

impl LiveRound {
    pub fn new(setup: Setup) -> Self {
        let round = Round::new(Arc::new(setup));
        let mut live = Self { round, log: Log::default(), history: History::default(), events: Vec::new() };
        live.collect_events();
        live.mark(Step::Piece);
        live
    }

    /// Plays logged inputs again up to `tick`, ready to go on from there with no button down.
    pub fn rebuilt(setup: Setup, inputs: &[Input], tick: Ticks, mut watch: impl FnMut(&Round, RoundEvent)) -> Self {
        let mut report = |live: &mut Self| {
            for event in live.events.drain(..) {
                watch(&live.round, event);
            }
        };
        let mut live = Self::new(setup);
        for input in inputs.iter().take_while(|input| input.tick <= tick) {
            live.run_to(input.tick);
            live.act(input.seat, input.action.clone());
            report(&mut live);
        }
        live.run_to(tick);
        live.release_all();
        report(&mut live);
        live
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn take_events(&mut self) -> Vec<RoundEvent> {
        std::mem::take(&mut self.events)
    }

    /// What would change nothing, such as pressing a button that is down, is not logged.
    pub fn act(&mut self, seat: Seat, action: Action) {
        let down = self.round.game(seat).down();
        let changes_nothing = match action {
            Action::Press(button) => down.has(button),
            Action::Release(button) => !down.has(button),
            Action::Edit(_) | Action::Move(_) | Action::Quit => false,
        };
        if changes_nothing || self.round.ending().is_some() {
            return;
        }
        self.round.act(seat, &action);
        self.log.inputs.push(Input { tick: self.round.now(), seat, action });
        self.collect_events();
    }

    pub fn release_all(&mut self) {
        for seat in self.round.seats() {
            for button in self.round.game(seat).down().iter() {
                self.act(seat, Action::Release(button));
            }
        }
    }

    pub fn run_to(&mut self, tick: Ticks) {
        while self.round.is_before(tick) {
            self.round.advance(tick);
            self.collect_events();
        }
    }

    /// The first seat's pieces are judged by this from now on, and undo goes back no further.
    pub fn set_challenge(&mut self, challenge: Arc<Challenge>) {
        self.round.set_challenge(challenge);
        self.forget_history();
    }

    /// Undo goes back no further than this.
    pub fn forget_history(&mut self) {
        self.history = History::default();
        self.mark(Step::Piece);
    }

    /// Cells that are painted after this are undone apart from those before.
    pub fn end_stroke(&mut self) {
        self.history.end_stroke();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Goes back a piece. The round's clock goes back with it.
    pub fn undo(&mut self) {
        self.run_to_next_piece();
        if let Some(earlier) = self.history.undo(&mut self.log) {
            self.restore(earlier);
        }
    }

    /// Goes back to when the piece in play came.
    pub fn restart_piece(&mut self) {
        if let Some(earlier) = self.history.back_to_last_mark(&mut self.log) {
            self.restore(earlier);
        }
    }

    pub fn redo(&mut self) {
        self.run_to_next_piece();
        if let Some(later) = self.history.redo(&mut self.log) {
            self.restore(later);
        }
    }

    /// Notes this moment, for presses that may turn out not to have been meant as play. It lasts until the next piece.
    pub fn set_bookmark(&mut self) {
        if self.can_go_back() {
            self.history.set_bookmark(&self.round, &self.log);
        }
    }

    pub fn drop_bookmark(&mut self) {
        self.history.drop_bookmark();
    }

    /// Takes back everything since the bookmark, if there is one.
    pub fn back_to_bookmark(&mut self) {
        if let Some(earlier) = self.history.back_to_bookmark(&mut self.log) {
            self.restore(earlier);
        }
    }

    fn can_go_back(&self) -> bool {
        self.round.setup().mode_rules.editing == Editing::ByPlayer
    }

    /// A piece that has just locked only joins the history when the next one comes.
    fn run_to_next_piece(&mut self) {
        let between_pieces = |round: &Round| {
            let mut positions = round.seats().map(|seat| round.game(seat).position());
            positions.any(|position| position.pose().is_none() && !position.is_over())
        };
        while self.round.ending().is_none() && between_pieces(&self.round) {
            self.run_to(self.round.now() + Ticks::ONE);
        }
    }

    /// Gravity and handling stay as the player has them now; only the position goes back.
    fn restore(&mut self, round: Round) {
        let before = std::mem::replace(&mut self.round, round);
        self.release_all();
        for seat in before.seats() {
            let game = before.game(seat);
            if self.round.game(seat).gravity_on() != game.gravity_on() {
                self.act(seat, Edit::Gravity(game.gravity_on()).into());
            }
            if self.round.game(seat).handling() != game.handling() {
                self.act(seat, Edit::Handling(game.handling()).into());
            }
        }
    }

    fn collect_events(&mut self) {
        let mut step = None;
        for round_event in self.round.take_events() {
            match round_event.event {
                Event::Painted => step = Some(Step::Paint),
                Event::Loaded | Event::Spawned | Event::ToppedOut | Event::RanOut => step = Some(Step::Piece),
                _ => {}
            }
            self.log.placements.extend(LoggedPlacement::of(&round_event));
            self.events.push(round_event);
        }
        if let Some(step) = step {
            self.mark(step);
        }
    }

    fn mark(&mut self, step: Step) {
        if self.can_go_back() {
            self.history.mark(&self.round, &self.log, step);
        }
    }
}
