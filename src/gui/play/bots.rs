//! Our bot and other programs as planners for a seat. Both think off the window's thread.

use crate::bot::duel::UntimedPlayer;
use crate::bot::{BotPlayer, Forfeit, Plan, STRENGTHS, Strength};
use crate::engine::Game;
use crate::gui::jobs::{Crashed, Job, Purpose, Worker, take_finished};
use crate::gui::services::Services;
use crate::gui::session::{Controller, Planner, Reply};
use crate::round::{Player, Setup};
use crate::rules::{Handling, Millis};
use crate::search::moves::Hands;
use crate::store::{Opponent, VersusSettings};
use crate::tbp::GuestBot;
use std::time::Duration;

/// As scores and replays store it.
const GUEST_NAME: &str = "Guest bot";
/// The protocol names only a placement, so the keys to it are pressed too quickly to matter.
const GUEST_HANDS: Hands = Hands::tucking(Millis(10));

/// Who the settings put in the other seat.
pub fn opponent(
    terms: &VersusSettings,
    setup: &Setup,
    friends_handling: Handling,
    services: &Services,
) -> (Player, Controller) {
    let named = |name: &str| Player { name: name.into(), handling: Handling::default() };
    match terms.opponent {
        Opponent::Bot => {
            let strength = STRENGTHS[terms.strength.get() as usize - 1];
            (named(strength.name), our_bot(setup, strength, services))
        }
        Opponent::Friend => (Player { handling: friends_handling, ..named(terms.friend.as_str()) }, Controller::Person),
        Opponent::Program => (named(GUEST_NAME), Controller::bot(GuestPlanner::start(terms, setup, services))),
    }
}

pub fn our_bot(setup: &Setup, strength: Strength, services: &Services) -> Controller {
    let player = Some(BotPlayer::new(setup, strength));
    Controller::bot(OurPlanner { player, thread: services.bot_thread.clone(), thinking: None })
}

struct OurPlanner {
    /// It goes to the bot's thread with each question, and comes back with the answer.
    player: Option<BotPlayer>,
    thread: Worker<()>,
    thinking: Option<Job<(BotPlayer, Option<Plan>)>>,
}

impl Planner for OurPlanner {
    fn ask(&mut self, game: Game) {
        if let Some(mut player) = self.player.take() {
            self.thinking = Some(self.thread.ask(move |()| {
                let plan = player.plan(&game);
                (player, plan)
            }));
        }
    }

    fn take_reply(&mut self) -> Option<Reply> {
        let Ok((player, plan)) = take_finished(&mut self.thinking)? else { return Some(Reply::GivesUp(None)) };
        self.player = Some(player);
        Some(plan.map_or(Reply::NothingToPlay, Reply::Plan))
    }
}

/// The program ends with the planner, on its own thread.
struct GuestPlanner {
    /// The running program, or why it couldn't be started. `None` until that has been tried.
    thread: Worker<Option<Result<GuestBot, Forfeit>>>,
    per_piece: Millis,
    thinking: Option<Job<Result<Option<Plan>, Forfeit>>>,
}

impl GuestPlanner {
    fn start(terms: &VersusSettings, setup: &Setup, services: &Services) -> Self {
        let per_piece = Millis(terms.program_ms.get().into());
        let command = terms.program.clone();
        let rules = setup.rules.clone();
        let thread = services.jobs.worker(Purpose::Bot, None);
        thread.run(move |guest| *guest = Some(GuestBot::invite(&command, &rules, Duration::from_millis(per_piece.0))));
        Self { thread, per_piece, thinking: None }
    }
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

    /// Some programs would go on thinking until memory ran out.
    fn rest(&mut self) {
        self.thread.run(|slot| {
            if let Some(Ok(guest)) = slot {
                guest.rest();
            }
        });
    }
}
