//! Makes the examples that the nets for attack learn from.
//!
//! A position is worth what a search finds from it, under a fresh queue and random garbage.

use super::{Batch, Example, Explore, Syllabus};
use crate::bot::View;
use crate::bot::attack::{
    AttackJudge, AttackSituation, AttackState, AttackStyle, AttackWorld, Bag, Holes, MOST_INCOMING,
};
use crate::bot::beam::{self, Effort, Leaf, Opening, World};
use crate::bot::columns::WIDTH;
use crate::bot::net::Net;
use crate::matrix::Piece;
use crate::rules::{Deal, Random, Rules, Stream};
use crate::search::moves::FastMoves;
use std::sync::Arc;

const QUEUE_LENGTH: usize = 6;
/// How often a queue starts on an empty board, so that openings are learnt too.
const RESTART_PERCENT: usize = 2;
/// How often play goes on from a position that is not the best.
const STRAY_PERCENT: usize = 10;

/// The opponents that a net is trained against.
struct Opposition {
    /// Taken off each piece's attack, to keep worth near zero.
    usual_attack: f32,
    /// The percentage of games in which nothing is sent.
    calm_games: usize,
    /// About what a strong opponent gets through in one queue: often nothing, now and then a flood.
    attacks_per_queue: &'static [u8],
    rows_per_attack: &'static [u8],
}

impl Opposition {
    fn of(style: AttackStyle) -> Self {
        let usual = Self {
            usual_attack: 0.9,
            calm_games: 0,
            attacks_per_queue: &[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3],
            rows_per_attack: &[1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 6, 7],
        };
        match style {
            AttackStyle::Textbook => usual,
            AttackStyle::Bold => Self { usual_attack: 0.95, calm_games: 55, ..usual },
            AttackStyle::League => Self {
                usual_attack: 1.0,
                calm_games: 0,
                attacks_per_queue: &[0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4],
                rows_per_attack: &[1, 1, 1, 2, 2, 3, 4, 5, 5, 6, 6, 7],
            },
        }
    }
}

/// The garbage that arrives during one queue.
struct Arrivals {
    rows: u8,
    holes: Holes,
}

/// Plays a queue at a time.
pub struct AttackExplorer {
    /// The positions that each search expands per piece.
    width: usize,
    rules: Arc<Rules>,
    opposition: Opposition,
    /// Whether no garbage comes in this game.
    is_calm: bool,
    moves: FastMoves,
    random: Random,
    /// The first is the one that play goes on from.
    positions: Vec<Leaf<AttackState>>,
    bag: Vec<Piece>,
}

impl AttackExplorer {
    /// `None` if the net can't play these rules.
    pub fn new(rules: &Arc<Rules>, style: AttackStyle, width: usize, seed: u64) -> Option<Self> {
        if !AttackWorld::suits(rules) {
            return None;
        }
        Some(Self {
            width,
            rules: rules.clone(),
            opposition: Opposition::of(style),
            is_calm: false,
            moves: FastMoves::new(rules)?,
            random: Random::new(seed, Stream::Unrecorded),
            positions: Vec::new(),
            bag: Vec::new(),
        })
    }

    fn restart(&mut self) {
        self.is_calm = self.random.percent(self.opposition.calm_games);
        self.bag.clear();
        self.positions = vec![Leaf { state: AttackState::default(), spare: Some(self.deal()) }];
    }

    /// A view of pieces alone. The stack, the chain and the garbage are in each search's root.
    fn deal_queue(&mut self) -> View {
        let queue = (0..QUEUE_LENGTH).map(|_| self.deal()).collect();
        View { bag: Some(self.bag.clone()), ..View::untimed(*self.rules.board.empty_board().stack(), queue) }
    }

    fn deal(&mut self) -> Deal {
        if self.bag.is_empty() {
            self.bag = Piece::ALL.to_vec();
        }
        Deal::of(self.bag.swap_remove(self.random.below(self.bag.len())))
    }

    fn garbage(&mut self) -> Arrivals {
        let attacks = if self.is_calm { 0 } else { self.random.pick(self.opposition.attacks_per_queue) };
        let mut holes: Holes = [self.random.below(WIDTH) as u8; _];
        let mut rows = 0;
        for _ in 0..attacks {
            holes[usize::from(rows) + 1..].fill(self.random.below(WIDTH) as u8);
            rows += self.random.pick(self.opposition.rows_per_attack);
        }
        Arrivals { rows, holes }
    }

    /// The position to play on from, and then a near rival, a fair one and a poor one to compare with it.
    fn ranks_to_keep(&mut self) -> [usize; 4] {
        let played = if self.random.percent(STRAY_PERCENT) { self.random.below(300) } else { 0 };
        let near = 1 + self.random.below(30);
        let fair = self.random.below(300);
        let poor = self.random.below(3000);
        [played, near, fair, poor]
    }
}

impl<S: From<AttackSituation>, const UNITS: usize> Explore<S, UNITS, 1> for AttackExplorer
where
    Net<S, UNITS, 1>: AttackJudge,
{
    const SYLLABUS: Syllabus = Syllabus {
        batches_per_round: 150,
        batches_remembered: 150_000,
        rehearsals: 8,
        shared_luck: 0.8,
        averaging: 0.05,
    };

    /// Searches each of its positions through one new queue.
    fn explore(&mut self, net: &Net<S, UNITS, 1>) -> Batch<S, 1> {
        if self.positions.is_empty() || self.random.percent(RESTART_PERCENT) {
            self.restart();
        }
        let bag = Bag::of(&self.bag);
        let queue_view = self.deal_queue();
        let arrivals = self.garbage();
        let ranks = self.ranks_to_keep();

        let discounted_pieces: f32 = (0..QUEUE_LENGTH as i32).map(|played| net.discount().powi(played)).sum();
        let usual_attack_of_a_queue = self.opposition.usual_attack * discounted_pieces;

        let mut examples = Vec::new();
        for Leaf { state, spare } in std::mem::take(&mut self.positions) {
            let Some(held) = spare else { continue };
            let view = View { spare, ..queue_view.clone() };
            let world = AttackWorld::new(&self.rules, &self.moves, net, &view).with_holes(arrivals.holes);
            let root = AttackState { incoming: (state.incoming + arrivals.rows).min(MOST_INCOMING), ..state };
            let mut first = Vec::new();
            world.placements(&root, held, &mut first);
            world.placements(&root, view.queue[0], &mut first);
            let tree =
                beam::search(&world, root, &view, Opening { first: &first, then: &[] }, Effort::Width(self.width));

            let situation = state.situation(held.piece, bag).into();
            examples.push(Example { situation, worth: [tree.worth() - usual_attack_of_a_queue] });
            if examples.len() == 1 {
                self.positions = tree.leaves(&ranks);
            }
        }
        Batch(examples)
    }
}
