//! Our bot: a beam search over what a player can see, with a judge of positions for each aim.

mod attack;
mod beam;
pub mod duel;
mod features;
mod net;
mod player;
pub mod selfplay;
mod stacking;
mod strength;
#[cfg(test)]
pub mod tests;
mod training;
mod view;

use crate::round::Mode;
use crate::rules::{Chain, Level, LevelChange, Rules, Spin};
use crate::search::moves::{Descent, FastMoves, MoveGenerator, Placement};
use attack::AttackWorld;
use stacking::StackingWorld;
use std::sync::Arc;

pub use beam::{Effort, Line};
pub use net::Net;
pub use player::{BotPlayer, Choice, Plan};
pub use strength::{STRENGTHS, Strength};
pub use training::{Explorer, Learner};
pub use view::View;

/// What the bot plays for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Spins, back-to-back and combos, which is also how the modern rules score.
    Attack,
    /// Four rows at a time.
    Quads,
    /// A low, clean stack, clearing whatever can be cleared.
    Lines,
}

impl Aim {
    pub fn of(rules: &Arc<Rules>, mode: Mode) -> Self {
        let points = |rows| {
            let mut chain = Chain::default();
            rules.scoring.for_lock(
                chain.extend(rows, Spin::None, false),
                chain,
                LevelChange { before: Level(20), after: Level(20) },
                0,
            )
        };
        match mode.measure() {
            Some(measure) if measure.is_time() => Self::Lines,
            _ if rules.scoring.rewards_chains() && AttackWorld::suits(rules) => Self::Attack,
            // Without a preview or room above, waiting for an I loses more games than it wins points.
            _ if points(4) > 5 * points(1) && rules.board.rows() >= 16 && rules.queue.previews.get() > 0 => Self::Quads,
            _ => Self::Lines,
        }
    }
}

pub struct Bot {
    rules: Arc<Rules>,
    aim: Aim,
    fast: Option<FastMoves>,
    free: MoveGenerator,
    landed: MoveGenerator,
    net: Arc<Net>,
}

impl Bot {
    pub fn new(rules: &Arc<Rules>, aim: Aim) -> Self {
        Self::with_net(rules, aim, Net::shipped())
    }

    pub fn with_net(rules: &Arc<Rules>, aim: Aim, net: Arc<Net>) -> Self {
        let (free, landed) = (MoveGenerator::new(rules, Descent::Free), MoveGenerator::new(rules, Descent::Instant));
        Self { rules: rules.clone(), aim, fast: FastMoves::new(rules), free, landed, net }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// The best line found from each of the `first` moves that stayed in the search, best first.
    ///
    /// It is empty only if `first` is.
    pub fn think(&self, view: &View, first: &[Placement], effort: Effort) -> Vec<Line> {
        if let (Aim::Attack, Some(fast), Some(attack)) = (self.aim, &self.fast, &self.rules.attack) {
            let world = AttackWorld::new(&self.rules, attack, fast, &self.net, view);
            return beam::search(&world, world.root(view), view, first, effort).lines(first);
        }
        let lands_at_once = view.rows_a_second >= 100;
        let world =
            StackingWorld::new(&self.rules, if lands_at_once { &self.landed } else { &self.free }, self.aim, view);
        beam::search(&world, view.stack, view, first, effort).lines(first)
    }
}
