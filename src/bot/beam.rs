//! Beam search through the known queue, a layer for each piece. Each layer expands its most promising positions first.

use super::View;
use crate::rules::Deal;
use crate::search::moves::Placement;
use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashSet};

/// What each piece further on usually counts for. It also sets how far ahead the trained values look.
pub const DISCOUNT: f32 = 0.97;
/// The worth of a game that is lost.
const LOSS: f32 = -40.0;
/// Worse than any line that lasts a piece longer.
const LOSS_AT_ONCE: f32 = 2.0 * LOSS;
/// No layer expands more positions than this, which bounds the memory.
const WIDEST: usize = 20_000;
const EXPANSIONS_PER_CLOCK_READING: usize = 4;
/// The index of the first node.
const ROOT: u32 = 0;

/// A game as the search sees it.
pub trait World {
    type State: Copy;

    fn placements(&self, state: &Self::State, deal: Deal, found: &mut Vec<Placement>);
    /// `None` if the placement ends the game. `played` counts the pieces before it.
    fn play(&self, state: &Self::State, placement: Placement, played: usize) -> Option<Successor<Self::State>>;
    /// The rewards to expect from here, once `played` pieces of the queue are gone.
    fn worth(&self, state: &Self::State, spare: Option<Deal>, played: usize) -> f32;
    /// What each piece further on counts for.
    fn discount(&self) -> f32 {
        DISCOUNT
    }
    /// Whether the goal is reached, so that no more pieces are placed.
    fn is_finished(&self, _state: &Self::State) -> bool {
        false
    }
    /// States with the same digest are expanded only once.
    fn digest(&self, state: &Self::State) -> u64;
}

/// The state after a placement, and the reward for it.
pub struct Successor<S> {
    pub state: S,
    pub reward: f32,
}

/// How much searching to do.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// So many positions a layer. The same position always gets the same answer.
    Width(usize),
    /// As wide as time allows. The function says what share of the time is gone.
    Time(&'a dyn Fn() -> f32),
}

impl<'a> Effort<'a> {
    /// Any more would make no difference to the search for the classics.
    pub const DEEPEST_EXPECTATION: Self = Self::Width(64);

    /// How many unseen pieces the search for the classics averages over, besides the one that its net does.
    pub(super) fn unseen_pieces(self) -> usize {
        match self {
            Self::Width(..8) => 0,
            Self::Width(8..64) | Self::Time(_) => 1,
            Self::Width(64..) => 2,
        }
    }

    /// A test of whether a layer that has expanded so many positions has had its share.
    fn limit_for_layer(self, layers_left: usize) -> impl Fn(usize) -> bool + 'a {
        let gone = if let Self::Time(gone) = self { gone() } else { 0.0 };
        let deadline = gone + (1.0 - gone) / layers_left as f32;
        move |expanded| match self {
            _ if expanded >= WIDEST => true,
            Self::Width(width) => expanded >= width,
            Self::Time(gone) => expanded.is_multiple_of(EXPANSIONS_PER_CLOCK_READING) && gone() >= deadline,
        }
    }
}

/// Placements to play in order, and what the search makes of them.
#[derive(Clone, Debug)]
pub struct Line {
    /// Never empty.
    pub placements: Vec<Placement>,
    pub worth: f32,
}

impl Line {
    pub fn first(&self) -> Placement {
        self.placements[0]
    }
}

/// A position at the end of the queue.
#[derive(Clone, Copy)]
pub struct Leaf<S> {
    pub state: S,
    pub spare: Option<Deal>,
}

/// A position whose placements have been tried.
struct Node<S> {
    state: S,
    /// The discounted rewards on the way here.
    rewards: f32,
    /// Only the root has none.
    reached_by: Option<Candidate>,
}

/// A position that has been judged. There are many, so it keeps only the way to its state.
#[derive(Clone, Copy)]
struct Candidate {
    worth: f32,
    /// An index into the tree's nodes.
    parent: u32,
    placement: Placement,
    spare: Option<Deal>,
}

impl Candidate {
    fn by_worth(&self, other: &Self) -> Ordering {
        self.worth.total_cmp(&other.worth)
    }
}

/// A candidate's worth and index in one integer, which is quick to compare. Among equals the earlier is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority(u64);

impl Priority {
    fn new(worth: f32, index: usize) -> Self {
        const SIGN: u32 = 1 << 31;
        let ordered_bits = if worth.is_sign_negative() { !worth.to_bits() } else { worth.to_bits() | SIGN };
        Self(u64::from(ordered_bits) << 32 | u64::from(!(index as u32)))
    }

    fn index(self) -> usize {
        !(self.0 as u32) as usize
    }
}

/// What a search has found.
pub struct Tree<'a, W: World> {
    world: &'a W,
    nodes: Vec<Node<W::State>>,
    /// The deepest layer that has any candidates.
    frontier: Vec<Candidate>,
    /// Whether no line survives to the end of the queue.
    doomed: bool,
}

/// How every line of a search begins.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    /// One of these.
    pub first: &'a [Placement],
    /// And then all of these, in order.
    pub then: &'a [Placement],
}

pub fn search<'a, W: World>(
    world: &'a W,
    root: W::State,
    view: &View,
    opening: Opening,
    effort: Effort,
) -> Tree<'a, W> {
    let root = Node { state: root, rewards: 0.0, reached_by: None };
    let mut tree = Tree { world, nodes: vec![root], frontier: Vec::new(), doomed: false };
    let mut layer = tree.first_layer(view, opening.first);
    for (played, &next) in view.queue.iter().enumerate().skip(1) {
        if layer.is_empty() {
            break;
        }
        // The two lists take turns, and keep their memory.
        std::mem::swap(&mut tree.frontier, &mut layer);
        layer.clear();
        let limit = effort.limit_for_layer(view.queue.len() - played);
        tree.expand_frontier(next, opening.then.get(played - 1).copied(), played, limit, &mut layer);
    }
    if layer.is_empty() {
        tree.doomed = true;
    } else {
        tree.frontier = layer;
    }
    tree
}

impl<W: World> Tree<'_, W> {
    fn first_layer(&self, view: &View, first: &[Placement]) -> Vec<Candidate> {
        let mut layer = Vec::new();
        let Some(&next) = view.queue.first() else { return layer };
        for &placement in first {
            let plays_spare = view.spare.is_some() && placement.pose.piece != next.piece;
            let spare = if plays_spare { Some(next) } else { view.spare };
            self.judge(ROOT, &[placement], spare, 0, &mut layer);
        }
        layer
    }

    /// Tries `next` and the spare piece on the best of the frontier. The limit waits until something survives.
    ///
    /// If a placement is `prescribed`, it is the only one that is tried.
    fn expand_frontier(
        &mut self,
        next: Deal,
        prescribed: Option<Placement>,
        played: usize,
        reached_limit: impl Fn(usize) -> bool,
        layer: &mut Vec<Candidate>,
    ) {
        let mut best_first: BinaryHeap<Priority> =
            self.frontier.iter().enumerate().map(|(index, candidate)| Priority::new(candidate.worth, index)).collect();
        let mut seen = HashSet::new();
        let mut placements = Vec::new();
        while let Some(priority) = best_first.pop()
            && (layer.is_empty() || !reached_limit(seen.len()))
        {
            let candidate = self.frontier[priority.index()];
            let Some(node) = self.node_for(candidate, played - 1) else { continue };
            if !seen.insert((self.world.digest(&node.state), candidate.spare.map(|deal| deal.piece))) {
                continue;
            }
            if self.world.is_finished(&node.state) {
                layer.push(candidate);
                continue;
            }
            let parent = self.nodes.len();
            self.nodes.push(node);

            let mut try_piece = |deal: Deal, spare: Option<Deal>| {
                placements.clear();
                match prescribed {
                    Some(placement) if placement.pose.piece == deal.piece => placements.push(placement),
                    Some(_) => {}
                    None => self.world.placements(&self.nodes[parent].state, deal, &mut placements),
                }
                self.judge(parent as u32, &placements, spare, played, layer);
            };
            try_piece(next, candidate.spare);
            if let Some(spare) = candidate.spare
                && spare.piece != next.piece
            {
                try_piece(spare, Some(next));
            }
        }
    }

    /// Adds a candidate to `layer` for each placement that survives.
    fn judge(
        &self,
        parent: u32,
        placements: &[Placement],
        spare: Option<Deal>,
        played: usize,
        layer: &mut Vec<Candidate>,
    ) {
        let node = &self.nodes[parent as usize];
        let per_piece = self.world.discount();
        let discount = per_piece.powi(played as i32);
        for &placement in placements {
            if let Some(Successor { state, reward }) = self.world.play(&node.state, placement, played) {
                let to_come = self.world.worth(&state, spare, played + 1);
                let worth = node.rewards + discount * (reward + per_piece * to_come);
                layer.push(Candidate { worth, parent, placement, spare });
            }
        }
    }

    /// Plays a candidate's placement again. `played` counts the pieces before that one.
    fn node_for(&self, candidate: Candidate, played: usize) -> Option<Node<W::State>> {
        let parent = &self.nodes[candidate.parent as usize];
        let Successor { state, reward } = self.world.play(&parent.state, candidate.placement, played)?;
        let rewards = parent.rewards + self.world.discount().powi(played as i32) * reward;
        Some(Node { state, rewards, reached_by: Some(candidate) })
    }

    /// The placements that lead to a candidate, last first.
    fn way_back(&self, candidate: Candidate) -> impl Iterator<Item = Placement> + '_ {
        let earlier = |later: &Candidate| self.nodes[later.parent as usize].reached_by;
        std::iter::successors(Some(candidate), earlier).map(|step| step.placement)
    }

    /// The worth of the best line.
    pub fn worth(&self) -> f32 {
        if self.doomed { LOSS } else { self.frontier.iter().map(|candidate| candidate.worth).fold(LOSS, f32::max) }
    }

    /// The positions at the end of the queue with these ranks, 0 being the best. Ranks wrap around.
    pub fn leaves(mut self, ranks: &[usize]) -> Vec<Leaf<W::State>> {
        let mut leaves = Vec::new();
        if self.doomed {
            return leaves;
        }
        for rank in ranks {
            let rank = rank % self.frontier.len();
            let (_, &mut candidate, _) = self.frontier.select_nth_unstable_by(rank, |a, b| b.by_worth(a));
            if let Some(node) = self.node_for(candidate, 0) {
                leaves.push(Leaf { state: node.state, spare: candidate.spare });
            }
        }
        leaves
    }

    /// The best line from each first move that is still in the search, best first.
    pub fn lines(&self, first: &[Placement]) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for candidate in self.best_of_each_parent() {
            let first_move = self.way_back(candidate).last();
            if lines.iter().all(|line| Some(line.first()) != first_move) {
                lines.push(self.line_to(candidate));
            }
        }
        if lines.is_empty()
            && let Some(&placement) = first.first()
        {
            lines.push(Line { placements: vec![placement], worth: LOSS_AT_ONCE });
        }
        lines
    }

    /// Best first. Candidates of one parent lie together and share a first move, except those of the root.
    fn best_of_each_parent(&self) -> Vec<Candidate> {
        let siblings = self.frontier.chunk_by(|a, b| a.parent == b.parent && a.parent != ROOT);
        let mut best: Vec<Candidate> =
            siblings.filter_map(|siblings| siblings.iter().copied().max_by(Candidate::by_worth)).collect();
        best.sort_by(|a, b| b.by_worth(a));
        best
    }

    fn line_to(&self, candidate: Candidate) -> Line {
        let mut placements: Vec<Placement> = self.way_back(candidate).collect();
        placements.reverse();
        let worth = if self.doomed { LOSS + candidate.worth.min(0.0) } else { candidate.worth };
        Line { placements, worth }
    }
}
