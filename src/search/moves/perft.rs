//! Counts sequences of placements, to check move generation and to time it.

use super::{Descent, MoveGenerator, Packed};
use crate::matrix::{Piece, Stack};
use crate::rules::{Deal, Rules};
use std::sync::Arc;

/// Enough for nearly any piece, so that the list seldom grows.
const ROOM_FOR_PLACEMENTS: usize = 64;

/// A placement is a distinct set of cells. There is no hold and no gravity, and rows clear.
pub fn perft(rules: &Arc<Rules>, stack: &Stack, queue: &[Piece]) -> u64 {
    count(&MoveGenerator::new(rules, Descent::Free), stack, queue)
}

fn count(generator: &MoveGenerator, stack: &Stack, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    // The pair counter only looks for full rows where it has just placed a piece.
    if let &[second] = rest
        && let Some(fast) = &generator.fast
        && let Some(packed) = Packed::of(stack)
        && !stack.rows().contains(&stack.full_row())
    {
        return fast.count_pairs(&packed, piece, second);
    }
    let mut placements = Vec::with_capacity(ROOM_FOR_PLACEMENTS);
    generator.placements(stack, Deal::of(piece), &mut placements);
    let mut total = 0;
    for placement in placements {
        let mut after = *stack;
        after.place(placement.cells(&generator.rules));
        total += count(generator, &after, rest);
    }
    total
}
