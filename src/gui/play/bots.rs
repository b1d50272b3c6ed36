//! Our bot as the planner for a seat. It thinks off the window's thread.

use crate::bot::{BotPlayer, Plan, Strength};
use crate::engine::Game;
use crate::gui::jobs::{Job, Worker, take_finished};
use crate::gui::services::Services;
use crate::gui::session::{Controller, Planner, Reply};
use crate::round::Setup;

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
