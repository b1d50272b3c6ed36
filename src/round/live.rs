//! A round that is being played, and logged as it goes.

use super::undo::History;
use super::{Action, Edit, Input, Log, LoggedPlacement, Round, RoundEvent, Seat, Setup};
use crate::engine::Event;
use crate::rules::Ticks;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct LiveRound {
    round: Round,
    log: Log,
    history: History,
    happenings: Vec<RoundEvent>,
}

impl LiveRound {
    pub fn new(setup: Setup) -> Self {
        let mut live = Self {
            round: Round::new(Arc::new(setup)),
            log: Log::default(),
            history: History::default(),
            happenings: Vec::new(),
        };
        live.collect(false);
        live.mark(false);
        live
    }

    /// Plays logged inputs again up to `tick`, ready to go on from there with no button down.
    pub fn rebuilt(setup: Setup, inputs: &[Input], tick: Ticks, mut watch: impl FnMut(&Round, RoundEvent)) -> Self {
        let mut live = Self::new(setup);
        for input in inputs.iter().take_while(|input| input.tick <= tick) {
            live.run_to(input.tick);
            live.act(input.seat, input.action.clone());
            live.happenings.drain(..).for_each(|happening| watch(&live.round, happening));
        }
        live.run_to(tick);
        live.release_all();
        live.happenings.drain(..).for_each(|happening| watch(&live.round, happening));
        live
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn take_events(&mut self) -> Vec<RoundEvent> {
        std::mem::take(&mut self.happenings)
    }

    pub fn act(&mut self, seat: Seat, action: Action) {
        let down = self.round.games()[seat].down();
        let idle = matches!(action, Action::Press(button) if down.has(button))
            || matches!(action, Action::Release(button) if !down.has(button));
        if idle || self.round.ending().is_some() {
            return;
        }
        self.round.act(seat, &action);
        let edited = matches!(&action, Action::Edit(edit) if edit.changes_board());
        self.log.inputs.push(Input { tick: self.round.now(), seat, action });
        self.collect(edited);
    }

    pub fn release_all(&mut self) {
        for seat in 0..self.round.games().len() {
            self.round.games()[seat].down().iter().for_each(|button| self.act(seat, Action::Release(button)));
        }
    }

    pub fn run_to(&mut self, tick: Ticks) {
        while self.round.is_before(tick) {
            self.round.advance(tick);
            self.collect(false);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Goes back a piece. The round's clock goes back with it.
    pub fn undo(&mut self) {
        let earlier = self.history.undo(&mut self.log);
        self.restore(earlier);
    }

    pub fn redo(&mut self) {
        let later = self.history.redo(&mut self.log);
        self.restore(later);
    }

    /// The player's options stay as they are now; only the position goes back.
    fn restore(&mut self, round: Option<Round>) {
        let Some(round) = round else { return };
        let (gravity, handling) = (self.round.game().gravity_on(), self.round.game().handling());
        self.round = round;
        self.release_all();
        if self.round.game().gravity_on() != gravity {
            self.act(0, Edit::Gravity(gravity).into());
        }
        if self.round.game().handling() != handling {
            self.act(0, Edit::Handling(handling).into());
        }
    }

    fn collect(&mut self, edited: bool) {
        let mut new_piece = false;
        for happening in self.round.take_events() {
            new_piece |= matches!(happening.event, Event::Spawned | Event::ToppedOut);
            self.log.placements.extend(LoggedPlacement::of(&happening));
            self.happenings.push(happening);
        }
        if new_piece || edited {
            self.mark(edited);
        }
    }

    fn mark(&mut self, after_edit: bool) {
        if self.round.setup().mode.has_undo() {
            self.history.mark(&self.round, &self.log, after_edit);
        }
    }
}
