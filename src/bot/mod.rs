//! Our bot: a search over what a player can see, with a judge of positions for each aim.

mod aim;
mod attack;
mod beam;
mod columns;
pub mod duel;
mod facts;
mod forfeit;
mod net;
mod player;
pub mod selfplay;
pub mod sparring;
mod stack_net;
mod stacking;
mod strength;
#[cfg(test)]
pub mod tests;
mod training;
mod view;

use crate::rules::{Controls, Rules};
use crate::search::moves::{Descent, FastMoves, Hands, MoveGenerator, Placement, Reach, Technique};
use attack::{AttackState, AttackWorld};
use stack_net::{Moves, StackNetWorld, expectation};
use stacking::StackingWorld;
use std::sync::Arc;

pub use aim::Aim;
pub use attack::{AttackJudge, AttackSituation, AttackStyle, BoldSituation, LeagueSituation};
pub use beam::{Effort, Line};
pub use forfeit::{Choice, Forfeit};
pub use net::{Net, Situation};
pub use player::{BotPlayer, Plan};
pub use stack_net::{Discipline, StackNet};
pub use strength::{STRENGTHS, Speed, Strength};
pub use training::{AttackExplorer, Batch, Explore, Learner, StackExplorer};
pub use view::View;

/// From so many rows a second, the search takes a piece to land after every move.
const LANDS_AT_ONCE: u64 = 100;
/// An opponent who has sent nothing in so many pieces is no threat.
const CALM_BEFORE_BOLDNESS: u32 = 35;

/// The search, made ready for one rule set, one aim and one pair of hands. It keeps nothing from piece to piece.
pub struct Bot {
    rules: Arc<Rules>,
    aim: Aim,
    mind: Mind,
    free_moves: MoveGenerator,
    landed_moves: MoveGenerator,
}

/// Which search and which judge suit the game.
enum Mind {
    Attack {
        moves: FastMoves,
        net: Arc<dyn AttackJudge>,
        /// Takes over while the opponent sends nothing.
        bold_net: Option<Arc<dyn AttackJudge>>,
        perfect_clear_sight: usize,
    },
    /// A race under modern rules.
    Racing { moves: FastMoves, discipline: Discipline, net: Arc<StackNet> },
    /// The NES's or the arcade's controls, whatever the aim.
    Classic { reach: Reach, discipline: Discipline, net: Arc<StackNet> },
    /// Any other board, judged by a few weighted facts.
    Weighing,
}

impl Mind {
    fn for_game(rules: &Arc<Rules>, aim: Aim, hands: Hands) -> Self {
        let discipline = match (aim, rules.controls) {
            (Aim::Dig, _) => Some(Discipline::Dig),
            (Aim::Lines, _) => Some(Discipline::Sprint),
            (_, Controls::Nes(_)) => Some(Discipline::Nes),
            (_, Controls::Arcade(_)) => Some(Discipline::Arcade),
            (_, Controls::Player) => None,
        };
        // The nets know how near the top of a 20-row well they are, and no other.
        let has_usual_height = rules.board.rows() == stack_net::WELL_ROWS;
        match (discipline, Reach::new(rules, hands), FastMoves::new(rules)) {
            (_, _, Some(moves)) if aim == Aim::Attack && AttackWorld::suits(rules) => Self::Attack {
                moves,
                net: AttackStyle::usual_under(rules).shipped_net(),
                bold_net: None,
                perfect_clear_sight: usize::MAX,
            },
            (Some(discipline), Some(reach), _) if has_usual_height => {
                Self::Classic { reach, discipline, net: discipline.shipped_net() }
            }
            (Some(discipline @ (Discipline::Sprint | Discipline::Dig)), _, Some(moves)) if has_usual_height => {
                Self::Racing { moves, discipline, net: discipline.shipped_net() }
            }
            _ => Self::Weighing,
        }
    }
}

impl Bot {
    pub fn new(rules: &Arc<Rules>, aim: Aim) -> Self {
        Self::with_hands(rules, aim, Technique::USUAL.hands())
    }

    /// For attack, and for nobody to learn from: it takes risks against an opponent who sends nothing.
    pub fn strongest(rules: &Arc<Rules>) -> Self {
        let mut bot = Self::new(rules, Aim::Attack);
        if let Mind::Attack { bold_net, .. } = &mut bot.mind
            && AttackStyle::usual_under(rules) == AttackStyle::Textbook
        {
            *bold_net = Some(AttackStyle::Bold.shipped_net());
        }
        bot
    }

    pub fn with_hands(rules: &Arc<Rules>, aim: Aim, hands: Hands) -> Self {
        Self {
            rules: rules.clone(),
            aim,
            mind: Mind::for_game(rules, aim, hands),
            free_moves: MoveGenerator::new(rules, Descent::Free),
            landed_moves: MoveGenerator::new(rules, Descent::Instant),
        }
    }

    /// With other weights, if it plays for attack.
    pub fn with_attack_net(mut self, weights: Arc<dyn AttackJudge>) -> Self {
        if let Mind::Attack { net, .. } = &mut self.mind {
            *net = weights;
        }
        self
    }

    /// With other weights, if it has a stacking net.
    pub fn with_stack_net(mut self, weights: StackNet) -> Self {
        if let Mind::Racing { net, .. } | Mind::Classic { net, .. } = &mut self.mind {
            *net = Arc::new(weights);
        }
        self
    }

    /// A perfect clear that takes more pieces than this counts only as a plain clear.
    pub fn seeing_perfect_clears_within(mut self, pieces: usize) -> Self {
        if let Mind::Attack { perfect_clear_sight, .. } = &mut self.mind {
            *perfect_clear_sight = pieces;
        }
        self
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    pub fn plays_for_attack(&self) -> bool {
        matches!(self.mind, Mind::Attack { .. })
    }

    /// Which stacking net judges for it, if any does.
    pub fn discipline(&self) -> Option<Discipline> {
        match self.mind {
            Mind::Racing { discipline, .. } | Mind::Classic { discipline, .. } => Some(discipline),
            Mind::Attack { .. } | Mind::Weighing => None,
        }
    }

    /// Its model of the hands, under the classics' controls.
    pub fn reach(&self) -> Option<&Reach> {
        match &self.mind {
            Mind::Classic { reach, .. } => Some(reach),
            _ => None,
        }
    }

    /// The best line found from each of the `first` moves that stayed in the search, best first.
    ///
    /// It is empty only if `first` is.
    pub fn think(&self, view: &View, first: &[Placement], effort: Effort) -> Vec<Line> {
        self.think_after(view, &[], first, effort)
    }

    /// `None` only if `first` is empty.
    pub fn best_line(&self, view: &View, first: &[Placement], effort: Effort) -> Option<Line> {
        self.think(view, first, effort).into_iter().next()
    }

    /// The best line that begins with all of `opening`, which must be playable in order and not empty.
    pub fn continue_line(&self, view: &View, opening: &[Placement], effort: Effort) -> Option<Line> {
        let (first, then) = opening.split_first()?;
        self.think_after(view, then, &[*first], effort).into_iter().next()
    }

    /// Every line goes on from its first move with `then`, as far as the search places pieces one by one.
    fn think_after(&self, view: &View, then: &[Placement], first: &[Placement], effort: Effort) -> Vec<Line> {
        let opening = beam::Opening { first, then };
        match &self.mind {
            Mind::Attack { moves, net, bold_net, perfect_clear_sight } => {
                let net = match bold_net {
                    Some(bold_net) if view.calm_pieces >= CALM_BEFORE_BOLDNESS => bold_net,
                    _ => net,
                };
                let world = AttackWorld::new(&self.rules, moves, &**net, view).with_sight(*perfect_clear_sight);
                beam::search(&world, AttackState::of(view), view, opening, effort).lines(first)
            }
            Mind::Racing { moves, discipline, net } => {
                let world =
                    StackNetWorld::new(&self.rules, net, *discipline, Moves::Free(moves)).with_queue(&view.queue);
                beam::search(&world, world.start(view), view, opening, effort).lines(first)
            }
            Mind::Classic { reach, discipline, net } => {
                let world = |pull| StackNetWorld::new(&self.rules, net, *discipline, Moves::Timed { reach, pull });
                expectation::search(&world(view.pull), &world(view.pull_soon), view, first, effort.unseen_pieces())
            }
            Mind::Weighing => {
                let moves = if view.rows_a_second >= LANDS_AT_ONCE { &self.landed_moves } else { &self.free_moves };
                let world = StackingWorld::new(&self.rules, moves, self.aim, view);
                beam::search(&world, view.stack, view, opening, effort).lines(first)
            }
        }
    }
}
