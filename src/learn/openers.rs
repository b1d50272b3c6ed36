//! The opener trainer's dealing: real bags, which openers each allows, and the bags that follow.
//!
//! Each bag is dealt with the next behind it, so that the queue reads as in a game. That one is shuffled to suit the form
//! that is shown, and again only if the player builds another, which it doesn't suit.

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

const BAG: usize = Piece::ALL.len();
/// A later bag is shuffled so many times at most, until it suits what has been built.
const SHUFFLES: usize = 60;
/// A finishing spin comes within so many pieces, so that none has to be thrown away first.
const PIECES_TO_A_FINISHING_SPIN: usize = 3;

/// A first bag, with the openers that may be built from it.
pub struct FirstBag {
    pub bag: Vec<Piece>,
    pub puzzle: Puzzle,
    /// For each of the challenge's outlines, whose it is.
    pub owners: Vec<Arc<Opener>>,
    /// Every opener that the bag allows.
    pub allowed: Vec<Arc<Opener>>,
    /// Those that it allows only in a mirror image.
    pub only_mirrored: Vec<Arc<Opener>>,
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
    let every_bag = Pattern::new(&[], [(Piece::ALL.into(), BAG)]).expect("it has pieces");
    every_bag.queues().any(|bag| build(rules, opener, &bag).is_some())
}

fn building<'a>(rules: &Arc<Rules>, start: Start, diagrams: impl IntoIterator<Item = &'a Diagram>) -> Option<Puzzle> {
    let outlines = diagrams.into_iter().map(Diagram::outline).collect();
    Puzzle::unsolved(rules, start, Challenge::building(outlines)).solved().ok()
}

impl FirstBag {
    /// Shuffles until a bag allows one of `wanted`, each of which can be built.
    pub fn deal(rules: &Arc<Rules>, all: &[Arc<Opener>], wanted: &[Arc<Opener>], random: &mut Random) -> Self {
        loop {
            if let Some(dealt) = Self::of(rules, all, wanted, shuffled_bag(random), random) {
                return dealt;
            }
        }
    }

    /// The first of `wanted` that the bag allows is shown. `None` if it allows none.
    pub fn of(
        rules: &Arc<Rules>,
        all: &[Arc<Opener>],
        wanted: &[Arc<Opener>],
        bag: Vec<Piece>,
        random: &mut Random,
    ) -> Option<Self> {
        let (shown, solved) = wanted.iter().find_map(|opener| Some((opener, build(rules, opener, &bag)?)))?;
        let forms = || wanted.iter().flat_map(|opener| opener.bags[0].iter().map(move |diagram| (opener, diagram)));
        let mut puzzle = with_the_next_bag(solved, shown, 0, random);
        puzzle.challenge = Arc::new(Challenge::building(forms().map(|(_, diagram)| diagram.outline()).collect()));
        let owners = forms().map(|(opener, _)| opener.clone()).collect();
        let allowed = Vec::from_iter(all.iter().filter(|opener| build(rules, opener, &bag).is_some()).cloned());
        let as_drawn =
            |opener: &Opener| building(rules, Start::default().with_queue(&bag), opener.first_bag_as_drawn());
        let only_mirrored = allowed.iter().filter(|opener| as_drawn(opener).is_none()).cloned().collect();
        Some(Self { bag, puzzle, owners, allowed, only_mirrored })
    }
}

/// The bag of this index on what the one before has built, or after the last bag, the finish.
///
/// `built` has that bag in its queue. `None` if the opener goes no further from there.
pub fn later_bag(opener: &Opener, index: usize, built: &Position, random: &mut Random) -> Option<Puzzle> {
    let puzzle = suited_to(built, opener, index, random)?;
    Some(if index < opener.bags.len() { with_the_next_bag(puzzle, opener, index, random) } else { puzzle })
}

/// `index` is that of the puzzle's own bag.
fn with_the_next_bag(mut puzzle: Puzzle, opener: &Opener, index: usize, random: &mut Random) -> Puzzle {
    let own_pieces = puzzle.start.queue.len();
    puzzle.start.queue.extend(shuffled_bag(random).into_iter().map(|piece| (piece, 0)));
    let mut built = puzzle.position();
    for placement in &puzzle.solution {
        placement.play(&mut built);
    }
    if let Some(next) = suited_to(&built, opener, index + 1, random) {
        let pieces = Vec::from_iter(next.position().pieces_in_sight());
        puzzle.start.queue.splice(own_pieces.., pieces[pieces.len() - BAG..].iter().map(|&piece| (piece, 0)));
    }
    puzzle
}

/// With the pieces in their order if that will do, and otherwise with the last bag of them shuffled.
fn suited_to(built: &Position, opener: &Opener, index: usize, random: &mut Random) -> Option<Puzzle> {
    let follows = |diagram: &&Diagram| diagram.left_over.rows() == built.stack().rows();
    let diagrams: Vec<&Diagram> = opener.bags.get(index).into_iter().flatten().filter(follows).collect();
    let finish = opener.finish.filter(|_| index == opener.bags.len());
    if diagrams.is_empty() && finish.is_none() {
        return None;
    }
    let mut pieces: Vec<Piece> = built.pieces_in_sight().collect();
    let held = usize::from(built.held().is_some());
    let bag_begins = pieces.len().saturating_sub(BAG);
    for _ in 0..SHUFFLES {
        let hold = pieces[..held].first().copied();
        let start = Start { rows: built.board().to_rows(), hold, chain: built.tally().chain, ..Start::default() }
            .with_queue(&pieces[held..]);
        let puzzle = match finish {
            Some(feat) => finishing(built.rules(), start, feat),
            None => building(built.rules(), start, diagrams.clone()),
        };
        if puzzle.is_some() {
            return puzzle;
        }
        random.shuffle(&mut pieces[bag_begins..]);
    }
    None
}

fn finishing(rules: &Arc<Rules>, start: Start, feat: Feat) -> Option<Puzzle> {
    let puzzle = Puzzle::unsolved(rules, start, Challenge::of(feat));
    if !matches!(feat, Feat::TSpin(_)) {
        return puzzle.solved().ok();
    }
    let position = puzzle.position();
    if !position.pieces_in_sight().take(PIECES_TO_A_FINISHING_SPIN + 1).any(|piece| piece == Piece::T) {
        return None;
    }
    let line = Solver::new(&position, &puzzle.challenge).within(PIECES_TO_A_FINISHING_SPIN).solve().ok()?;
    if leaves_no_new_hole(&position, &line) { puzzle.solved_by(line) } else { None }
}

fn leaves_no_new_hole(position: &Position, line: &[Placement]) -> bool {
    let mut stack = *position.stack();
    for placement in line {
        stack.place(placement.cells(position.rules()));
    }
    stack.holes() <= position.stack().holes()
}
