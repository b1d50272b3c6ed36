//! The bot at the controls. It plans on a copy of the game, and answers with keys like any player's.

use super::{Aim, Bot, Choice, Effort, Forfeit, Strength, View};
use crate::engine::Game;
use crate::round::{Action, Setup};
use crate::rules::{Millis, Random, Stream, Ticks};
use crate::search::moves::{Hands, KeyChange, Placement, Route, routes};

/// People don't keep time like a metronome, so a pause is up to this much shorter or longer.
const PAUSE_SPREAD_PERCENT: usize = 30;
/// A slip plays a placement that is up to so many places down from the best.
const WORST_SLIP: usize = 6;

/// The keys for one piece.
#[derive(Clone, Debug)]
pub struct Plan {
    pub start: Ticks,
    /// The pieces locked before the one that this is for.
    pieces_before: u32,
    route: Route,
}

impl Plan {
    /// Waits for the next piece and a little longer, then lets `choose` pick among what can be reached from there.
    ///
    /// `None` means that there is nothing to plan, as the game ends first.
    pub fn make(
        game: &Game,
        pause: Millis,
        hands: Hands,
        choose: impl FnOnce(&Game, &[Placement]) -> Choice,
    ) -> Result<Option<Self>, Forfeit> {
        let reach = Reach::after_pause(game, pause, hands);
        let placements = reach.placements();
        if placements.is_empty() {
            return Ok(None);
        }
        let chosen = choose(&reach.game, &placements)?;
        Ok(reach.plan_for(chosen))
    }

    /// The actions with their ticks, if the plan still works in the game as it now stands. A late plan starts now.
    pub fn actions_for(&self, game: &Game) -> Option<Vec<(Ticks, Action)>> {
        let start = self.start.max(game.now());
        let mut at_start = game.clone();
        at_start.run_to(start);
        at_start.take_events();
        if at_start.position().tally().pieces != self.pieces_before || !self.route.holds_for(&at_start) {
            return None;
        }
        let action =
            |key: &KeyChange| if key.pressed { Action::Press(key.button) } else { Action::Release(key.button) };
        Some(self.route.keys.iter().map(|key| (start + key.tick, action(key))).collect())
    }
}

/// The game at the moment when a player starts pressing keys, and where the keys can take the piece.
struct Reach {
    game: Game,
    routes: Vec<Route>,
}

impl Reach {
    /// There is no pause if the piece would lock during it.
    fn after_pause(game: &Game, pause: Millis, hands: Hands) -> Self {
        let mut spawned = game.clone();
        while spawned.position().pose().is_none() && spawned.position().top_out().is_none() {
            spawned.step();
        }
        let mut paused = spawned.clone();
        paused.run_to(spawned.now() + game.rules().time.ticks(pause));
        let same_piece = paused.position().tally().pieces == spawned.position().tally().pieces;
        let game = if same_piece && paused.position().pose().is_some() { paused } else { spawned };
        Self { routes: routes(&game, hands), game }
    }

    fn placements(&self) -> Vec<Placement> {
        self.routes.iter().map(|route| route.placement).collect()
    }

    fn plan_for(self, placement: Placement) -> Option<Plan> {
        let route = self.routes.into_iter().find(|route| route.placement == placement)?;
        Some(Plan { start: self.game.now(), pieces_before: self.game.position().tally().pieces, route })
    }
}

/// Our bot at one strength, for any seat of one round.
pub struct BotPlayer {
    bot: Bot,
    strength: Strength,
    random: Random,
}

impl BotPlayer {
    pub fn new(setup: &Setup, strength: Strength) -> Self {
        let aim = Aim::of(&setup.rules, setup.mode_rules).min(strength.ambition);
        Self { bot: Bot::new(&setup.rules, aim), strength, random: Random::new(setup.seed, Stream::Unrecorded) }
    }

    /// `None` if the game ends before another piece can be placed.
    pub fn plan(&mut self, game: &Game) -> Option<Plan> {
        let pause = self.uneven_pause();
        let slips = self.random.percent(self.strength.slips);
        let rank = if slips { 1 + self.random.below(WORST_SLIP) } else { 0 };
        let pieces_seen = if slips { 1 } else { self.strength.pieces_seen };

        let reach = Reach::after_pause(game, pause, self.strength.hands);
        let view = View::in_play(&reach.game).limited_to(pieces_seen);
        let lines = self.bot.think(&view, &reach.placements(), Effort::Width(self.strength.width));
        let line = lines.get(rank).or(lines.last())?;
        reach.plan_for(line.first())
    }

    fn uneven_pause(&mut self) -> Millis {
        let percent = 100 - PAUSE_SPREAD_PERCENT + self.random.below(2 * PAUSE_SPREAD_PERCENT + 1);
        Millis(self.strength.pause.0 * percent as u64 / 100)
    }
}
