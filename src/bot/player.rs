//! The bot at the controls. It plans on a copy of the game, and answers with keys like any player's.

use super::{Aim, Bot, Effort, Strength, View};
use crate::engine::Game;
use crate::round::{Action, Mode};
use crate::rules::{Millis, Random, Rules, Stream, Ticks};
use crate::search::moves::{Hands, Placement, Route, routes};
use std::sync::Arc;

/// The keys for one piece.
#[derive(Clone, Debug)]
pub struct Plan {
    pub start: Ticks,
    /// The pieces locked before the one that this is for.
    piece: u32,
    route: Route,
}

/// Which of the placements offered to play, or why the player gives up.
pub type Choice = Result<Placement, String>;

impl Plan {
    /// Waits for the next piece and a little longer, then lets `choose` pick among what can be reached from there.
    ///
    /// `None` means that there is nothing to plan, as the game ends first.
    pub fn make(
        game: &Game,
        pause: Millis,
        hands: Hands,
        choose: impl FnOnce(&Game, &[Placement]) -> Choice,
    ) -> Result<Option<Self>, String> {
        let mut game = game.clone();
        while game.position().pose().is_none() && game.position().top_out().is_none() {
            game.step();
        }
        let (piece, mut later) = (game.position().tally().pieces, game.clone());
        later.run_to(game.now() + game.rules().time.ticks(pause));
        let game =
            if later.position().tally().pieces == piece && later.position().pose().is_some() { later } else { game };
        let routes = routes(&game, hands);
        if routes.is_empty() {
            return Ok(None);
        }
        let chosen = choose(&game, &routes.iter().map(|route| route.placement).collect::<Vec<_>>())?;
        Ok(routes.into_iter().find(|route| route.placement == chosen).map(|route| Self {
            start: game.now(),
            piece,
            route,
        }))
    }

    /// The actions with their ticks, if the plan still works in the game as it now stands. A late plan starts now.
    pub fn actions_for(&self, game: &Game) -> Option<Vec<(Ticks, Action)>> {
        let (start, mut then) = (self.start.max(game.now()), game.clone());
        then.run_to(start);
        then.take_events();
        let action = |&(tick, button, pressed)| {
            (start + tick, if pressed { Action::Press(button) } else { Action::Release(button) })
        };
        (then.position().tally().pieces == self.piece && self.route.holds_for(&then))
            .then(|| self.route.keys.iter().map(action).collect())
    }
}

pub struct BotPlayer {
    bot: Bot,
    strength: Strength,
    random: Random,
}

impl BotPlayer {
    pub fn new(rules: &Arc<Rules>, mode: Mode, strength: Strength, seed: u64) -> Self {
        Self {
            bot: Bot::new(rules, strength.aim(Aim::of(rules, mode))),
            strength,
            random: Random::new(seed, Stream::Unrecorded),
        }
    }

    pub fn plan(&mut self, game: &Game) -> Option<Plan> {
        let Strength { pause, hands, pieces_seen, width, slips, .. } = self.strength;
        // People don't keep time like a metronome.
        let pause = Millis(pause.0 * (70 + self.random.below(61) as u64) / 100);
        let slip = self.random.percent(slips).then(|| 1 + self.random.below(6));
        let choose = |game: &Game, placements: &[Placement]| {
            let view = View::in_play(game);
            let lines = self.bot.think(
                &view.limited_to(if slip.is_some() { 1 } else { pieces_seen }),
                placements,
                Effort::Width(width),
            );
            lines.get(slip.unwrap_or(0)).or(lines.last()).map(|line| line.placements[0]).ok_or_else(String::new)
        };
        Plan::make(game, pause, hands, choose).ok().flatten()
    }
}
