//! The bot at the controls. It plans on a copy of the game, and answers with keys like any player's.

use super::strength::{Speed, time_for};
use super::{Aim, Bot, Choice, Effort, Forfeit, Line, StackNet, Strength, View};
use crate::engine::Game;
use crate::round::{Action, Goal, Setup};
use crate::rules::{Millis, Random, Stream, Ticks};
use crate::search::moves::{Hands, KeyChange, Placement, Route, routes};

/// People don't keep time like a metronome, so a pause is up to this much shorter or longer.
const PAUSE_SPREAD_PERCENT: usize = 30;
/// A slip plays a placement that is up to so many places down from the best.
const WORST_SLIP: usize = 6;
const USUAL_PRESSES: u64 = 4;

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
        let options = Options::after_pause(game, pause, hands);
        let placements = options.placements();
        if placements.is_empty() {
            return Ok(None);
        }
        let chosen = choose(&options.game, &placements)?;
        Ok(options.plan_for(chosen))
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
struct Options {
    game: Game,
    routes: Vec<Route>,
}

impl Options {
    /// There is no pause if the piece would lock during it.
    fn after_pause(game: &Game, pause: Millis, hands: Hands) -> Self {
        let spawned = game.with_a_piece();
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
    /// Where a race ends.
    goal: Goal,
    random: Random,
}

impl BotPlayer {
    pub fn new(setup: &Setup, strength: Strength) -> Self {
        let aim = Aim::of(&setup.rules, setup.mode_rules).min(strength.ambition);
        Self {
            bot: Bot::with_hands(&setup.rules, aim, strength.hands),
            strength,
            goal: setup.mode_rules.race(),
            random: Random::new(setup.seed, Stream::Unrecorded),
        }
    }

    /// With other weights, for trying them.
    pub fn with_stack_net(self, net: StackNet) -> Self {
        Self { bot: self.bot.with_stack_net(net), ..self }
    }

    /// `None` if the game ends before another piece can be placed.
    pub fn plan(&mut self, game: &Game) -> Option<Plan> {
        let pause = self.uneven_pause(game);
        let slips = self.random.percent(self.strength.slips);
        let rank = if slips { 1 + self.random.below(WORST_SLIP) } else { 0 };
        let pieces_seen = if slips { 1 } else { self.strength.pieces_seen };
        if pause == Millis(0)
            && let Some(plan) = self.plan_ahead(game, pieces_seen, rank)
        {
            return Some(plan);
        }

        let options = Options::after_pause(game, pause, self.strength.hands);
        let lines = self.think(&self.view(&options.game, pieces_seen), &options.placements());
        let line = lines.get(rank).or(lines.last())?;
        options.plan_for(line.first())
    }

    /// Under the classics' controls, a charge or a turn can begin before the piece comes.
    ///
    /// `None` under other controls, or if the game has gone too far for the model's presses to work.
    fn plan_ahead(&self, game: &Game, pieces_seen: usize, rank: usize) -> Option<Plan> {
        let reach = self.bot.reach()?;
        let spawned = game.with_a_piece();
        let view = self.view(&spawned, pieces_seen);
        let reached = view.reached_by(reach);
        let placements: Vec<Placement> = reached.iter().map(|reached| reached.placement).collect();
        let lines = self.think(&view, &placements);
        let chosen = lines.get(rank).or(lines.last())?.first();
        let route = Route::of(reached.iter().find(|reached| reached.placement == chosen)?, game, spawned.now())?;
        Some(Plan { start: game.now(), pieces_before: game.position().tally().pieces, route })
    }

    fn view(&self, game: &Game, pieces_seen: usize) -> View {
        View::in_play(game).racing_to(self.goal, game.position().tally().lines).limited_to(pieces_seen)
    }

    fn think(&self, view: &View, first: &[Placement]) -> Vec<Line> {
        self.bot.think(view, first, Effort::Width(self.strength.width))
    }

    fn uneven_pause(&mut self, game: &Game) -> Millis {
        let usual = self.strength.speed.map_or(self.strength.pause, |speed| self.pause_to_keep(speed, game));
        let percent = 100 - PAUSE_SPREAD_PERCENT + self.random.below(2 * PAUSE_SPREAD_PERCENT + 1);
        Millis(usual.0 * percent as u64 / 100)
    }

    /// It goes by the whole game's clock, so that one slow piece is made up for by the next.
    fn pause_to_keep(&self, speed: Speed, game: &Game) -> Millis {
        let due = time_for(game.position().tally().pieces + 1, speed);
        let at_the_earliest = game.rules().time.millis(game.now()).0 + USUAL_PRESSES * self.strength.hands.per_press.0;
        Millis(due.0.saturating_sub(at_the_earliest)).min(time_for(1, speed))
    }
}
