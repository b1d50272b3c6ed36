//! Who is in a seat.

use crate::bot::{Forfeit, Plan};
use crate::engine::Game;
use crate::round::Action;
use crate::rules::Ticks;
use std::collections::VecDeque;

pub enum Controller {
    /// At this keyboard or on a pad.
    Person,
    Bot(BotController),
}

/// Something that finds the keys for a piece, and may take its time over it.
pub trait Planner {
    /// Called again only after the last reply has been taken.
    fn ask(&mut self, game: Game);

    /// `None` until it has one.
    fn take_reply(&mut self) -> Option<Reply>;

    fn readiness(&mut self) -> Readiness {
        Readiness::Ready
    }

    /// The game is paused, so nothing will be asked for a while.
    fn rest(&mut self) {}
}

#[derive(Clone, Copy, PartialEq)]
pub enum Readiness {
    /// The countdown waits for it.
    Starting,
    Ready,
    /// It will give up at its first piece, so there is nothing to count down to.
    Broken,
}

pub enum Reply {
    Plan(Plan),
    /// The game ends before this piece can be played.
    NothingToPlay,
    /// With the cause, unless the player has been told it already.
    GivesUp(Option<Forfeit>),
}

/// Turns a planner's replies into presses, which enter the round like anyone's.
pub struct BotController {
    planner: Box<dyn Planner>,
    is_thinking: bool,
    /// How many pieces had locked when the present plan was made.
    planned_after: Option<u32>,
    actions: VecDeque<(Ticks, Action)>,
}

impl Controller {
    pub fn bot(planner: impl Planner + 'static) -> Self {
        let planner = Box::new(planner);
        Self::Bot(BotController { planner, is_thinking: false, planned_after: None, actions: VecDeque::new() })
    }
}

impl BotController {
    /// Takes in a finished plan, and asks for the next when it is time. An error means that the seat gives up.
    pub(super) fn think(&mut self, game: &Game) -> Result<(), Option<Forfeit>> {
        let pieces = game.position().tally().pieces;
        if let Some(reply) = self.planner.take_reply() {
            self.is_thinking = false;
            match reply {
                Reply::GivesUp(cause) => return Err(cause),
                Reply::NothingToPlay => {}
                Reply::Plan(plan) => {
                    // A plan that garbage or gravity has spoiled meanwhile is made again.
                    if let Some(actions) = plan.actions_for(game) {
                        self.actions = actions.into();
                        self.planned_after = Some(pieces);
                    }
                }
            }
        }
        if !self.is_thinking && self.actions.is_empty() && self.planned_after != Some(pieces) {
            self.planner.ask(game.clone());
            self.is_thinking = true;
        }
        Ok(())
    }

    pub(super) fn readiness(&mut self) -> Readiness {
        self.planner.readiness()
    }

    pub(super) fn next_due(&self) -> Option<Ticks> {
        self.actions.front().map(|&(tick, _)| tick)
    }

    pub(super) fn take_action(&mut self) -> Option<Action> {
        self.actions.pop_front().map(|(_, action)| action)
    }

    /// Its buttons have been let go for it, so the rest of its plan is no good.
    pub(super) fn pause(&mut self) {
        self.actions.clear();
        self.planned_after = None;
        self.planner.rest();
    }
}
