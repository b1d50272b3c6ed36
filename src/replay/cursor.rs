//! A place in a replay, and running on from it.

use super::Replay;
use crate::round::{Action, Round, RoundEvent};
use crate::rules::Ticks;
use std::sync::Arc;

/// What drives the round.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Inputs,
    /// For a replay whose presses no longer give its game. Edits and quitting still come from the inputs.
    Placements,
}

/// Every input up to and including the round's current tick has been applied.
#[derive(Clone)]
pub struct Cursor {
    pub round: Round,
    source: Source,
    inputs_done: usize,
    placements_done: usize,
    /// Empty between calls. It is kept so that reporting allocates nothing.
    events: Vec<RoundEvent>,
}

impl Cursor {
    /// Before the first input.
    pub fn start(replay: &Replay, source: Source) -> Self {
        let round = Round::new(Arc::new(replay.setup.clone()));
        Self { round, source, inputs_done: 0, placements_done: 0, events: Vec::new() }
    }

    /// Shows `watch` each event, with the round as it stood just after.
    pub fn run_to(&mut self, replay: &Replay, tick: Ticks, watch: &mut impl FnMut(&Round, RoundEvent)) {
        // A round can be over as it begins.
        self.report(watch);
        while let Some(input) = replay.log.inputs.get(self.inputs_done)
            && input.tick <= tick
        {
            self.pass_time(replay, input.tick, watch);
            let steers = matches!(input.action, Action::Press(_) | Action::Release(_) | Action::Move(_));
            if self.source == Source::Inputs || !steers {
                self.round.act(input.seat, &input.action);
                self.report(watch);
            }
            self.inputs_done += 1;
        }
        self.pass_time(replay, tick, watch);
    }

    fn pass_time(&mut self, replay: &Replay, tick: Ticks, watch: &mut impl FnMut(&Round, RoundEvent)) {
        match self.source {
            Source::Inputs => {
                while self.round.is_before(tick) {
                    self.round.advance(tick);
                    self.report(watch);
                }
            }
            Source::Placements => {
                while let Some(placed) = replay.log.placements.get(self.placements_done)
                    && placed.tick <= tick
                {
                    self.round.jump_to(placed.tick);
                    self.round.force(placed);
                    self.placements_done += 1;
                    self.report(watch);
                }
                self.round.jump_to(tick);
            }
        }
    }

    fn report(&mut self, watch: &mut impl FnMut(&Round, RoundEvent)) {
        if self.round.has_events() {
            self.events.extend(self.round.take_events());
            for event in self.events.drain(..) {
                watch(&self.round, event);
            }
        }
    }
}
