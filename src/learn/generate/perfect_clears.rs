//! Perfect clears to practise. Each is the end of a whole four-row clear from real bags, begun by stacking neatly.

use super::start_in_sight;
use crate::coach::line::play_out;
use crate::engine::Position;
use crate::learn::Puzzle;
use crate::learn::openers::shuffled_bag;
use crate::learn::solver::Solver;
use crate::matrix::Piece;
use crate::round::{Challenge, Feat, Start};
use crate::rules::{Random, default_rules};
use crate::search::moves::{Placement, legal_placements};
use crate::search::perfect_clear;
use crate::search::surface::Surface;

/// The trainer's tiers, by the pieces to place. The last is a whole opener.
pub const TIERS: [usize; 7] = [2, 3, 4, 5, 6, 7, PIECES_IN_ALL];
const ROWS: usize = 4;
const PIECES_IN_ALL: usize = 10;
const PIECES_IN_TWO_ROWS: usize = 5;
const WIDTH_FOR_A_LOWER_CLEAR: usize = 100;
/// So many are stacked as a person would, and the solver finds the rest.
const PIECES_STACKED: usize = 5;
/// Each is one of so many that leave the neatest stack.
const NEATEST: usize = 5;

/// With one piece more than it takes, as hold gives in play.
pub fn perfect_clear(pieces: usize, random: &mut Random) -> Puzzle {
    loop {
        if let Some(puzzle) = try_two_bags(pieces, random) {
            return puzzle;
        }
    }
}

fn try_two_bags(pieces: usize, random: &mut Random) -> Option<Puzzle> {
    let queue: Vec<Piece> = [shuffled_bag(random), shuffled_bag(random)].concat();
    let puzzle_from = |start| Puzzle::unsolved(&default_rules(), start, Challenge::of(Feat::PerfectClear));
    let empty = puzzle_from(Start::default().with_queue(&queue[..=PIECES_IN_ALL])).position();
    let mut position = empty.clone();
    let mut line = Vec::new();
    for _ in 0..PIECES_STACKED {
        let placement = neat_placement(&position, random)?;
        placement.play(&mut position);
        line.push(placement);
    }
    line.extend(perfect_clear::find(&position, &|| false).ok()?);
    let cut = line.len().checked_sub(pieces)?;
    let position = &play_out(&empty, &line)[cut].before;
    let queue: Vec<Piece> = position.pieces_in_sight().collect();
    let start = start_in_sight(position, &queue);
    let puzzle = puzzle_from(start).solved_by(line[cut..].into())?;
    // A lower clear would make it a shorter puzzle than was asked for.
    let shorter = Solver::new(&puzzle.position(), &puzzle.challenge)
        .within(pieces.saturating_sub(PIECES_IN_TWO_ROWS))
        .solve_at(WIDTH_FOR_A_LOWER_CLEAR);
    shorter.is_err().then_some(puzzle)
}

fn neat_placement(position: &Position, random: &mut Random) -> Option<Placement> {
    let mut neat = Vec::new();
    for placement in legal_placements(position) {
        let mut stack = *position.stack();
        let has_cleared = stack.place(placement.cells(position.rules())) != 0;
        let surface = Surface::of(&stack);
        if !has_cleared && surface.holes == 0 && stack.height() <= ROWS {
            let steps = surface.heights().windows(2).filter(|pair| pair[0] != pair[1]).count();
            neat.push((steps, placement));
        }
    }
    random.shuffle(&mut neat);
    neat.sort_by_key(|&(steps, _)| steps);
    neat.truncate(NEATEST);
    (!neat.is_empty()).then(|| random.pick(&neat).1)
}
