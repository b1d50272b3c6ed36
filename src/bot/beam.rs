//! Beam search through the known queue. Each layer expands its most promising positions first.

use super::View;
use crate::rules::Deal;
use crate::search::moves::Placement;
use std::collections::{BinaryHeap, HashSet};

/// What each piece further on counts for. It also sets how far ahead the trained values look.
pub const DISCOUNT: f32 = 0.97;
/// The worth of a game that is lost.
pub const DEATH: f32 = -40.0;
/// No layer expands more positions than this, which bounds the memory.
const WIDEST: usize = 20_000;

/// A game as the search sees it.
pub trait World {
    type Node: Copy;

    fn placements(&self, node: &Self::Node, deal: Deal, found: &mut Vec<Placement>);
    /// The position after a placement and the reward for it, or `None` if it ends the game.
    fn play(&self, node: &Self::Node, placement: Placement) -> Option<(Self::Node, f32)>;
    /// The rewards to expect from here, once `played` pieces of the queue are gone.
    fn worth(&self, node: &Self::Node, spare: Option<Deal>, played: usize) -> f32;
    fn digest(&self, node: &Self::Node) -> u64;
}

#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// So many positions a layer. The same position always gets the same answer.
    Width(usize),
    /// As wide as time allows. The function says what share of the time is gone.
    Time(&'a dyn Fn() -> f32),
}

#[derive(Clone, Debug)]
pub struct Line {
    /// Never empty.
    pub placements: Vec<Placement>,
    pub worth: f32,
}

/// A position that has been expanded.
struct Branch<N> {
    node: N,
    spare: Option<Deal>,
    gathered: f32,
    /// How it was reached. Only the root has none.
    bud: Option<Bud>,
}

/// A position that has been judged, kept small as there are many.
#[derive(Clone, Copy)]
struct Bud {
    worth: f32,
    parent: u32,
    placement: Placement,
    spare: Option<Deal>,
}

pub struct Tree<'a, W: World> {
    world: &'a W,
    branches: Vec<Branch<W::Node>>,
    /// The deepest layer that has any.
    buds: Vec<Bud>,
    /// Whether no line survives to the end of the queue.
    doomed: bool,
}

/// Orders floats as integers do, with the index below.
fn heap_key(worth: f32, index: usize) -> u64 {
    let bits = worth.to_bits();
    u64::from(if worth.is_sign_negative() { !bits } else { bits | 1 << 31 }) << 32 | u64::from(!(index as u32))
}

pub fn search<'a, W: World>(
    world: &'a W,
    root: W::Node,
    view: &View,
    first: &[Placement],
    effort: Effort,
) -> Tree<'a, W> {
    let root = Branch { node: root, spare: view.spare, gathered: 0.0, bud: None };
    let mut tree = Tree { world, branches: vec![root], buds: Vec::new(), doomed: false };
    let (mut buds, mut placements, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    if let Some(&next) = view.queue.first() {
        for &placement in first {
            let spare =
                if placement.pose.piece == next.piece || view.spare.is_none() { view.spare } else { Some(next) };
            tree.sprout(0, &[placement], spare, 0, &mut buds);
        }
    }
    for (played, &next) in view.queue.iter().enumerate().skip(1) {
        if buds.is_empty() {
            break;
        }
        std::mem::swap(&mut tree.buds, &mut buds);
        buds.clear();
        seen.clear();
        let mut best_first: BinaryHeap<u64> =
            tree.buds.iter().enumerate().map(|(index, bud)| heap_key(bud.worth, index)).collect();
        let enough = effort.layer(view.queue.len() - played);
        while let Some(key) = best_first.pop().filter(|_| buds.is_empty() || !enough(seen.len())) {
            let Some(branch) = tree.grow(tree.buds[!(key as u32) as usize], played - 1) else { continue };
            if !seen.insert((world.digest(&branch.node), branch.spare.map(|deal| deal.piece))) {
                continue;
            }
            let (node, spare, index) = (branch.node, branch.spare, tree.branches.len());
            tree.branches.push(branch);
            let swapped = spare.filter(|spare| spare.piece != next.piece).map(|spare| (spare, Some(next)));
            for (deal, left_over) in [(next, spare)].into_iter().chain(swapped) {
                placements.clear();
                world.placements(&node, deal, &mut placements);
                tree.sprout(index, &placements, left_over, played, &mut buds);
            }
        }
    }
    tree.doomed = buds.is_empty();
    if !tree.doomed {
        tree.buds = buds;
    }
    tree
}

impl<'a> Effort<'a> {
    /// A test of whether a layer that has expanded so many positions has had its share.
    fn layer(self, layers_left: usize) -> impl Fn(usize) -> bool + 'a {
        let gone = if let Self::Time(gone) = self { gone() } else { 0.0 };
        let deadline = gone + (1.0 - gone) / layers_left as f32;
        move |expanded| match self {
            Self::Width(width) => expanded >= width.min(WIDEST),
            Self::Time(gone) => expanded >= WIDEST || expanded.is_multiple_of(4) && gone() >= deadline,
        }
    }
}

impl<W: World> Tree<'_, W> {
    fn sprout(&self, parent: usize, placements: &[Placement], spare: Option<Deal>, played: usize, buds: &mut Vec<Bud>) {
        let (branch, weight) = (&self.branches[parent], DISCOUNT.powi(played as i32));
        for &placement in placements {
            if let Some((node, reward)) = self.world.play(&branch.node, placement) {
                let worth = branch.gathered + weight * (reward + DISCOUNT * self.world.worth(&node, spare, played + 1));
                buds.push(Bud { worth, parent: parent as u32, placement, spare });
            }
        }
    }

    fn grow(&self, bud: Bud, played: usize) -> Option<Branch<W::Node>> {
        let parent = &self.branches[bud.parent as usize];
        let (node, reward) = self.world.play(&parent.node, bud.placement)?;
        Some(Branch {
            node,
            spare: bud.spare,
            gathered: parent.gathered + DISCOUNT.powi(played as i32) * reward,
            bud: Some(bud),
        })
    }

    fn path(&self, bud: Bud) -> impl Iterator<Item = Bud> + '_ {
        std::iter::successors(Some(bud), |bud| self.branches[bud.parent as usize].bud)
    }

    /// The worth of the best line.
    pub fn worth(&self) -> f32 {
        self.buds.iter().filter(|_| !self.doomed).map(|bud| bud.worth).fold(DEATH, f32::max)
    }

    /// The positions at the end of the queue with these ranks, 0 being the best. Ranks wrap around.
    pub fn leaves(mut self, ranks: &[usize]) -> Vec<(W::Node, Option<Deal>)> {
        let leaf = |&rank: &usize| {
            let rank = rank.checked_rem(self.buds.len()).filter(|_| !self.doomed)?;
            let bud = *self.buds.select_nth_unstable_by(rank, |a, b| b.worth.total_cmp(&a.worth)).1;
            self.grow(bud, 0).map(|branch| (branch.node, branch.spare))
        };
        ranks.iter().filter_map(leaf).collect()
    }

    /// The best line from each first move that is still in the search, best first.
    pub fn lines(&self, first: &[Placement]) -> Vec<Line> {
        // Buds of one parent lie together and share a first move, except those of the root.
        let families = self.buds.chunk_by(|a, b| a.parent == b.parent && a.parent != 0);
        let mut best: Vec<Bud> =
            families.filter_map(|family| family.iter().copied().max_by(|a, b| a.worth.total_cmp(&b.worth))).collect();
        best.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let mut lines: Vec<Line> = Vec::new();
        for bud in best {
            let opening = self.path(bud).last().map(|bud| bud.placement);
            if lines.iter().all(|line| line.placements.first().copied() != opening) {
                let mut placements: Vec<Placement> = self.path(bud).map(|bud| bud.placement).collect();
                placements.reverse();
                lines
                    .push(Line { placements, worth: if self.doomed { DEATH + bud.worth.min(0.0) } else { bud.worth } });
            }
        }
        if lines.is_empty() {
            lines.extend(first.first().map(|&placement| Line { placements: vec![placement], worth: 2.0 * DEATH }));
        }
        lines
    }
}
