//! The opener trainer's dealing: real bags, which openers each allows, and the bags that follow.

use super::Puzzle;
use super::solver::Solver;
use crate::coach::opener::{Diagram, Opener};
use crate::engine::Position;
use crate::matrix::Piece;
use crate::round::{Challenge, Feat, Start};
use crate::rules::{Random, Rules};
use crate::search::moves::Placement;
use crate::search::pattern::Pattern;
use std::sync::Arc;

/// A later bag is dealt so many times at most, until it suits what has been built.
const DEALS_OF_A_LATER_BAG: usize = 60;
/// A finishing spin comes within so many pieces, so that none has to be thrown away first.
const PIECES_TO_A_FINISHING_SPIN: usize = 3;

/// A first bag, with the openers that may be built from it.
pub struct FirstBag {
    pub puzzle: Puzzle,
    /// For each of the challenge's outlines, whose it is.
    pub owners: Vec<Arc<Opener>>,
    /// Every opener that the bag allows.
    pub allowed: Vec<Arc<Opener>>,
}

pub fn shuffled_bag(random: &mut Random) -> Vec<Piece> {
    let mut bag = Piece::ALL.to_vec();
    random.shuffle(&mut bag);
    bag
}

/// A way to build an opener's first bag from an empty board, if these pieces have one.
pub fn build(rules: &Arc<Rules>, opener: &Opener, bag: &[Piece]) -> Option<Puzzle> {
    building(rules, Start::default().with_queue(bag), &opener.bags[0])
}

pub fn can_ever_be_built(rules: &Arc<Rules>, opener: &Opener) -> bool {
    let every_bag = Pattern::new(&[], [(Piece::ALL.into(), Piece::ALL.len())]).expect("it has pieces");
    every_bag.queues().any(|bag| build(rules, opener, &bag).is_some())
}

fn building<'a>(rules: &Arc<Rules>, start: Start, diagrams: impl IntoIterator<Item = &'a Diagram>) -> Option<Puzzle> {
    let outlines = diagrams.into_iter().map(Diagram::outline).collect();
    Puzzle::unsolved(rules, start, Challenge::building(outlines)).solved().ok()
}

impl FirstBag {
    /// Shuffles until a bag allows one of `wanted`, each of which can be built. The first that it allows is shown.
    pub fn deal(rules: &Arc<Rules>, all: &[Arc<Opener>], wanted: &[Arc<Opener>], random: &mut Random) -> Self {
        loop {
            if let Some(dealt) = Self::of(rules, all, wanted, &shuffled_bag(random)) {
                return dealt;
            }
        }
    }

    /// `None` if the bag allows none of `wanted`.
    pub fn of(rules: &Arc<Rules>, all: &[Arc<Opener>], wanted: &[Arc<Opener>], bag: &[Piece]) -> Option<Self> {
        let forms = || wanted.iter().flat_map(|opener| opener.bags[0].iter().map(move |diagram| (opener, diagram)));
        let puzzle = building(rules, Start::default().with_queue(bag), forms().map(|(_, diagram)| diagram))?;
        let owners = forms().map(|(opener, _)| opener.clone()).collect();
        let allowed = all.iter().filter(|opener| build(rules, opener, bag).is_some()).cloned().collect();
        Some(Self { puzzle, owners, allowed })
    }
}

/// The bag of this index, on the board that the one before has left. `None` if the opener has no form for that board.
pub fn later_bag(opener: &Opener, index: usize, built: &Position, random: &mut Random) -> Option<Puzzle> {
    let follows = |diagram: &&Diagram| diagram.left_over.rows() == built.stack().rows();
    let diagrams: Vec<&Diagram> = opener.bags.get(index)?.iter().filter(follows).collect();
    if diagrams.is_empty() {
        return None;
    }
    (0..DEALS_OF_A_LATER_BAG).find_map(|_| building(built.rules(), with_a_new_bag(built, random), diagrams.clone()))
}

/// What the opener was built for. `None` if it has no finish, or if this form of it hardly ever has.
pub fn finish(opener: &Opener, built: &Position, random: &mut Random) -> Option<Puzzle> {
    let feat = opener.finish?;
    (0..DEALS_OF_A_LATER_BAG).find_map(|_| {
        let puzzle = Puzzle::unsolved(built.rules(), with_a_new_bag(built, random), Challenge::of(feat));
        if !matches!(feat, Feat::TSpin(_)) {
            return puzzle.solved().ok();
        }
        let line =
            Solver::new(&puzzle.position(), &puzzle.challenge).within(PIECES_TO_A_FINISHING_SPIN).solve().ok()?;
        let is_neat = leaves_no_new_hole(&puzzle.position(), &line);
        puzzle.solved_by(line).filter(|_| is_neat)
    })
}

fn leaves_no_new_hole(position: &Position, line: &[Placement]) -> bool {
    let mut stack = *position.stack();
    for placement in line {
        stack.place(placement.cells(position.rules()));
    }
    stack.holes() <= position.stack().holes()
}

/// A piece that is left from the last bag is in hold.
fn with_a_new_bag(built: &Position, random: &mut Random) -> Start {
    let mut left = built.pieces_in_sight();
    let hold = left.next();
    let queue: Vec<Piece> = left.chain(shuffled_bag(random)).collect();
    Start { rows: built.board().to_rows(), hold, chain: built.tally().chain, ..Start::default() }.with_queue(&queue)
}
