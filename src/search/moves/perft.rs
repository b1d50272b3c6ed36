//! Counts sequences of placements, to check move generation and to time it.

use super::{Descent, MoveGenerator, Packed};
use crate::matrix::{Piece, Stack};
use crate::rules::{Deal, Rules};
use std::sync::Arc;

/// A placement is a distinct set of cells. There is no hold and no gravity, and rows clear.
pub fn perft(rules: &Arc<Rules>, stack: &Stack, queue: &[Piece]) -> u64 {
    count(&MoveGenerator::new(rules, Descent::Free), stack, queue)
}

fn count(generator: &MoveGenerator, stack: &Stack, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    // The pair counter only looks for full rows where it has just placed a piece.
    if let (Some(fast), &[second], Some(packed)) = (&generator.fast, rest, Packed::of(stack))
        && !stack.rows().contains(&stack.full_row())
    {
        return fast.count_pairs(&packed, [piece, second]);
    }
    let mut placements = Vec::with_capacity(64);
    generator.placements(stack, Deal::of(piece), &mut placements);
    let after = |cells| {
        let mut stack = *stack;
        stack.place(cells);
        count(generator, &stack, rest)
    };
    placements.into_iter().map(|placement| placement.cells(&generator.rules)).map(after).sum()
}
