//! Our bot as a player in a duel.

use crate::bot::duel::UntimedPlayer;
use crate::bot::{Bot, Choice, Effort, Forfeit, View};
use crate::engine::Position;
use crate::search::moves::Placement;
use std::time::{Duration, Instant};

pub const OUR_NAME: &str = "Tuckspin";
/// The rest of a piece's time is for picking the best line once the search has stopped.
const SHARE_FOR_SEARCHING: f32 = 0.97;

/// How much thought each piece gets.
pub enum Allowance {
    Width(usize),
    Time(Duration),
}

/// A bot, and the terms on which it plays.
pub struct OurBot {
    pub bot: Bot,
    pub allowance: Allowance,
    /// Whether the garbage meter is hidden from it.
    pub blind: bool,
}

impl UntimedPlayer for OurBot {
    fn choose(&mut self, position: &Position, legal: &[Placement]) -> Choice {
        let began = Instant::now();
        let mut view = View::of(position);
        if self.blind {
            view.incoming = 0;
        }
        let best = match self.allowance {
            Allowance::Width(width) => self.bot.best_line(&view, legal, Effort::Width(width)),
            Allowance::Time(time) => {
                let share_gone = || began.elapsed().div_duration_f32(time) / SHARE_FOR_SEARCHING;
                self.bot.best_line(&view, legal, Effort::Time(&share_gone))
            }
        };
        best.map(|line| line.first()).ok_or_else(|| Forfeit::NoMove { name: OUR_NAME.into() })
    }
}
