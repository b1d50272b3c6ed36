//! Finds a way to empty the board within four rows, with the pieces that the player can see.

use super::moves::{Descent, MoveGenerator, Placement};
use crate::engine::Position;
use crate::matrix::Stack;
use crate::rules::{Deal, Rules};
use std::collections::HashSet;

const MOST_ROWS: usize = 4;
/// Bounds the time and the memory. Searches on the usual board end well short of it.
const MOST_DEAD_ENDS: usize = 1_500_000;

#[derive(Debug, PartialEq)]
pub enum Failure {
    TooHigh,
    Impossible,
    GaveUp,
}

/// Placements in order, each on the board as the one before leaves it.
pub fn find(position: &Position, cancelled: &dyn Fn() -> bool) -> Result<Vec<Placement>, Failure> {
    let (rules, stack) = (position.rules(), position.stack());
    if stack.height() > MOST_ROWS {
        return Err(Failure::TooHigh);
    }
    // The opening holds a typed queue in full, and otherwise just the previews.
    let (queue, generator) = (position.starting_position().queue, MoveGenerator::new(rules, Descent::Free));
    let mut search = Search { rules, generator, queue: &queue, dead_ends: HashSet::new(), path: Vec::new(), cancelled };
    let filled: usize = stack.rows().iter().map(|row| row.count_ones() as usize).sum();
    for rows in stack.height().max(1)..=MOST_ROWS {
        let (gaps, pieces) = (rows * stack.width() - filled, queue.len() + usize::from(position.held().is_some()));
        if gaps % 4 == 0 && gaps / 4 <= pieces && search.fill(stack, rows, 0, position.held(), position.can_hold())? {
            return Ok(search.path);
        }
    }
    Err(Failure::Impossible)
}

struct Search<'a> {
    rules: &'a Rules,
    generator: MoveGenerator,
    queue: &'a [Deal],
    dead_ends: HashSet<([u32; MOST_ROWS], u8, u8, Option<crate::matrix::Piece>)>,
    path: Vec<Placement>,
    cancelled: &'a dyn Fn() -> bool,
}

impl Search<'_> {
    fn fill(
        &mut self,
        stack: &Stack,
        rows: usize,
        next: usize,
        hold: Option<Deal>,
        may_hold: bool,
    ) -> Result<bool, Failure> {
        if stack.height() == 0 && !self.path.is_empty() {
            return Ok(true);
        }
        let cells = std::array::from_fn(|y| stack.rows().get(y).copied().unwrap_or(0));
        if !divides_evenly(&cells[..rows], stack.width())
            || !self.dead_ends.insert((cells, rows as u8, next as u8, hold.map(|deal| deal.piece)))
        {
            return Ok(false);
        }
        if self.dead_ends.len() > MOST_DEAD_ENDS || (self.cancelled)() {
            return Err(Failure::GaveUp);
        }
        let (active, following) = (self.queue.get(next).copied(), self.queue.get(next + 1).copied());
        // The held piece can be played last even when what takes its place is unknown.
        let swapped = if hold.is_some() { (hold, next + 1, active) } else { (following, next + 2, active) };
        for (deal, next, hold) in [(active, next + 1, hold)].into_iter().chain(may_hold.then_some(swapped)) {
            let mut placements = Vec::new();
            deal.into_iter().for_each(|deal| self.generator.placements(stack, deal, &mut placements));
            for placement in placements.into_iter().filter(|placement| placement.cells(self.rules).top() < rows as i8) {
                let mut after = *stack;
                let cleared = after.place(placement.cells(self.rules)).count_ones() as usize;
                self.path.push(placement);
                if self.fill(&after, rows - cleared, next, hold, self.rules.queue.hold)? {
                    return Ok(true);
                }
                self.path.pop();
            }
        }
        Ok(false)
    }
}

/// No piece can lie across two columns that have no gap side by side, so the gaps on each side must come in fours.
fn divides_evenly(rows: &[u32], width: usize) -> bool {
    let (walls, mut gaps) = (rows.iter().fold(!0, |walls, row| walls & (row | row >> 1)), 0);
    (0..width).all(|x| {
        gaps += rows.iter().map(|row| !row >> x & 1).sum::<u32>();
        walls >> x & 1 == 0 || gaps % 4 == 0
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::position;
    use crate::search::moves::legal_placements;

    #[test]
    fn a_solution_plays_out_to_an_empty_board() {
        let opener = ["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"];
        for (rows, queue) in
            [(&opener[..], "I T J L O S"), (&[][..], "I O L J S Z T I O L J"), (&["XXXXXX...."][..], "O I S S S S")]
        {
            let mut position = position("modern", rows, queue);
            for placement in find(&position, &|| false).unwrap() {
                assert!(legal_placements(&position).iter().any(|legal| legal.same_as(placement, position.rules())));
                placement.play(&mut position);
            }
            assert_eq!(position.tally().perfect_clears, 1, "{queue}");
        }
    }

    #[test]
    fn failures_are_told_apart() {
        assert_eq!(find(&position("modern", &["X........."; 5], "I"), &|| false), Err(Failure::TooHigh));
        assert_eq!(find(&position("modern", &["XXXXXX...."], "S S S S S S"), &|| false), Err(Failure::Impossible));
        assert_eq!(find(&position("modern", &["XXXXXX...."], "I"), &|| true), Err(Failure::GaveUp));
    }
}
