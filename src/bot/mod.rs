//! Our bot: a beam search over what a player can see, with a judge of positions for each aim.

mod aim;
mod attack;
mod beam;
mod columns;
pub mod duel;
mod features;
mod forfeit;
mod net;
mod player;
pub mod selfplay;
mod stacking;
mod strength;
#[cfg(test)]
pub mod tests;
mod training;
mod view;

use crate::rules::Rules;
use crate::search::moves::{Descent, FastMoves, MoveGenerator, Placement};
use attack::{AttackState, AttackWorld};
use stacking::StackingWorld;
use std::sync::Arc;

pub use aim::Aim;
pub use beam::{Effort, Line};
pub use forfeit::{Choice, Forfeit};
pub use net::Net;
pub use player::{BotPlayer, Plan};
pub use strength::{STRENGTHS, Strength};
pub use training::{Batch, Explorer, Learner};
pub use view::View;

/// From so many rows a second, the search takes a piece to land after every move.
const LANDS_AT_ONCE: u64 = 100;

/// The search, made ready for one rule set and one aim. It keeps nothing from one piece to the next.
pub struct Bot {
    rules: Arc<Rules>,
    aim: Aim,
    /// Only there when the bot plays in the attack world.
    attack_moves: Option<FastMoves>,
    free_moves: MoveGenerator,
    landed_moves: MoveGenerator,
    net: Arc<Net>,
}

impl Bot {
    pub fn new(rules: &Arc<Rules>, aim: Aim) -> Self {
        Self::with_net(rules, aim, Net::shipped())
    }

    pub fn with_net(rules: &Arc<Rules>, aim: Aim, net: Arc<Net>) -> Self {
        let attacks = aim == Aim::Attack && AttackWorld::suits(rules);
        Self {
            rules: rules.clone(),
            aim,
            attack_moves: if attacks { FastMoves::new(rules) } else { None },
            free_moves: MoveGenerator::new(rules, Descent::Free),
            landed_moves: MoveGenerator::new(rules, Descent::Instant),
            net,
        }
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
        if let Some(moves) = &self.attack_moves {
            let world = AttackWorld::new(&self.rules, moves, &self.net, view);
            return beam::search(&world, AttackState::of(view), view, first, effort).lines(first);
        }
        let moves = if view.rows_a_second >= LANDS_AT_ONCE { &self.landed_moves } else { &self.free_moves };
        let world = StackingWorld::new(&self.rules, moves, self.aim, view);
        beam::search(&world, view.stack, view, first, effort).lines(first)
    }

    /// `None` only if `first` is empty.
    pub fn best_line(&self, view: &View, first: &[Placement], effort: Effort) -> Option<Line> {
        self.think(view, first, effort).into_iter().next()
    }
}
