//! Counts sequences of placements, to check move generation and to time it.

use super::{Descent, Mover, Packed};
use crate::matrix::{Piece, Stack};
use crate::rules::{Deal, Rules};
use std::sync::Arc;

/// A placement is a distinct set of cells. There is no hold and no gravity, and rows clear.
pub fn perft(rules: &Arc<Rules>, stack: &Stack, queue: &[Piece]) -> u64 {
    count(&Mover::new(rules, Descent::Free), stack, queue)
}

fn count(mover: &Mover, stack: &Stack, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    // The pair counter only looks for full rows where it has just placed a piece.
    if let (Some(fast), &[second], Some(packed)) = (&mover.fast, rest, Packed::of(stack))
        && !stack.rows().contains(&stack.full_row())
    {
        return fast.count_pairs(&packed, [piece, second]);
    }
    let mut placements = Vec::with_capacity(64);
    mover.placements(stack, Deal::of(piece), &mut placements);
    let after = |cells| {
        let mut stack = *stack;
        stack.place(cells);
        count(mover, &stack, rest)
    };
    placements.into_iter().map(|placement| placement.cells(&mover.rules)).map(after).sum()
}
