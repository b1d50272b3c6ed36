//! Another program in the other seat. It is started once for a match, and thinks off the window's thread.

use crate::bot::duel::UntimedPlayer;
use crate::bot::{Forfeit, Plan};
use crate::engine::Game;
use crate::gui::jobs::{Crashed, Job, Purpose, Worker, take_finished};
use crate::gui::services::Services;
use crate::gui::session::{Controller, Planner, Readiness, Reply};
use crate::rules::{Millis, Rules};
use crate::search::moves::Hands;
use crate::store::VersusSettings;
use crate::tbp::{GuestBot, Stopper};
use std::sync::Arc;
use std::time::Duration;

/// The protocol names only a placement, so the keys to it are pressed too quickly to matter.
const GUEST_HANDS: Hands = Hands::tucking(Millis(10));

/// The running program, or why it can't play. `None` until it has been greeted, and once it has forfeited.
type GuestThread = Worker<Option<Result<GuestBot, Forfeit>>>;

/// Dropping it ends the program and its children, whatever they are doing.
pub struct Guest {
    thread: GuestThread,
    stopper: Option<Stopper>,
    per_piece: Millis,
}

impl Guest {
    pub fn start(terms: &VersusSettings, rules: &Arc<Rules>, services: &Services) -> Self {
        let per_piece = Millis(terms.program_ms.get().into());
        let started = GuestBot::start(&terms.program, rules, Duration::from_millis(per_piece.0));
        let stopper = started.as_ref().ok().map(GuestBot::stopper);
        let thread = services.jobs.worker(Purpose::Bot, None);
        let rules = rules.clone();
        thread.run(move |slot| *slot = Some(started.and_then(|guest| guest.greeted(&rules))));
        Self { thread, stopper, per_piece }
    }

    /// For a new round.
    pub fn controller(&self) -> Controller {
        let getting_ready = Some(self.thread.ask(|slot| {
            rest(slot);
            if let Some(Ok(_)) = slot { Readiness::Ready } else { Readiness::Broken }
        }));
        Controller::bot(GuestPlanner {
            thread: self.thread.clone(),
            per_piece: self.per_piece,
            getting_ready,
            readiness: Readiness::Starting,
            thinking: None,
        })
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        if let Some(stopper) = &self.stopper {
            stopper.stop();
        }
    }
}

/// Some programs would go on thinking until memory ran out.
fn rest(slot: &mut Option<Result<GuestBot, Forfeit>>) {
    if let Some(Ok(guest)) = slot {
        guest.rest();
    }
}

struct GuestPlanner {
    thread: GuestThread,
    per_piece: Millis,
    getting_ready: Option<Job<Readiness>>,
    readiness: Readiness,
    thinking: Option<Job<Result<Option<Plan>, Forfeit>>>,
}

impl Planner for GuestPlanner {
    fn ask(&mut self, game: Game) {
        let per_piece = self.per_piece;
        self.thinking = Some(self.thread.ask(move |slot| {
            let Some(started) = slot.take() else { return Ok(None) };
            let mut guest = started?;
            let plan = Plan::make(&game, per_piece, GUEST_HANDS, |game, legal| {
                guest.start_thinking(game.position());
                guest.choose(game.position(), legal)
            });
            *slot = Some(Ok(guest));
            plan
        }));
    }

    fn take_reply(&mut self) -> Option<Reply> {
        Some(match take_finished(&mut self.thinking)? {
            Ok(Ok(plan)) => plan.map_or(Reply::NothingToPlay, Reply::Plan),
            Ok(Err(forfeit)) => Reply::GivesUp(Some(forfeit)),
            Err(Crashed) => Reply::GivesUp(None),
        })
    }

    fn readiness(&mut self) -> Readiness {
        if let Some(answer) = take_finished(&mut self.getting_ready) {
            self.readiness = answer.unwrap_or(Readiness::Broken);
        }
        self.readiness
    }

    fn rest(&mut self) {
        self.thread.run(rest);
    }
}
