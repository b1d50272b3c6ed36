//! Finds a way to empty the board within four rows, with the pieces that the player can see.

use super::moves::{Descent, MoveGenerator, Placement};
use crate::engine::Position;
use crate::matrix::{Piece, Stack};
use crate::rules::{Deal, Rules};
use std::collections::HashSet;

const MOST_ROWS: usize = 4;
const CELLS_PER_PIECE: usize = 4;
/// Bounds the time and the memory. Searches on the usual board end well short of it.
const MOST_POSITIONS: usize = 1_500_000;

/// Why no perfect clear was found.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum NoPerfectClear {
    #[error("the stack is more than {MOST_ROWS} rows high")]
    TooHigh,
    #[error("these pieces make no perfect clear within {MOST_ROWS} rows")]
    Impossible,
    #[error("the search was cancelled, or was too large to finish")]
    GaveUp,
}

/// Placements in order, each on the board as the one before leaves it.
pub fn find(position: &Position, cancelled: &dyn Fn() -> bool) -> Result<Vec<Placement>, NoPerfectClear> {
    let stack = position.stack();
    if stack.height() > MOST_ROWS {
        return Err(NoPerfectClear::TooHigh);
    }
    // This is a typed queue in full, and otherwise just the previews.
    let queue = position.starting_position().queue;
    let pieces = queue.len() + usize::from(position.held().is_some());
    let filled: usize = stack.rows().iter().map(|row| row.count_ones() as usize).sum();
    let supply = Supply { next: 0, hold: position.held(), may_hold: position.can_hold() };
    let mut solver = Solver {
        rules: position.rules(),
        generator: MoveGenerator::new(position.rules(), Descent::Free),
        queue: &queue,
        tried: HashSet::new(),
        line: Vec::new(),
        cancelled,
    };
    for rows in stack.height().max(1)..=MOST_ROWS {
        let gaps = rows * stack.width() - filled;
        let could_be_filled = gaps.is_multiple_of(CELLS_PER_PIECE) && gaps / CELLS_PER_PIECE <= pieces;
        if could_be_filled && solver.fill(stack, rows, supply)? {
            return Ok(solver.line);
        }
    }
    Err(NoPerfectClear::Impossible)
}

/// The pieces still to be played.
#[derive(Clone, Copy)]
struct Supply {
    /// An index into the queue.
    next: usize,
    hold: Option<Deal>,
    may_hold: bool,
}

/// All that decides whether a position can be solved, kept small as there are many.
#[derive(PartialEq, Eq, Hash)]
struct PositionKey {
    cells: [u32; MOST_ROWS],
    rows: u8,
    next: u8,
    hold: Option<Piece>,
}

/// A depth-first search that never tries a position twice.
struct Solver<'a> {
    rules: &'a Rules,
    generator: MoveGenerator,
    queue: &'a [Deal],
    tried: HashSet<PositionKey>,
    /// The placements that led to the position being tried.
    line: Vec<Placement>,
    cancelled: &'a dyn Fn() -> bool,
}

impl Solver<'_> {
    /// Whether the lowest `rows` can be filled exactly. If so, `line` says how.
    fn fill(&mut self, stack: &Stack, rows: usize, supply: Supply) -> Result<bool, NoPerfectClear> {
        if stack.height() == 0 && !self.line.is_empty() {
            return Ok(true);
        }
        let key = PositionKey {
            cells: std::array::from_fn(|y| stack.rows().get(y).copied().unwrap_or(0)),
            rows: rows as u8,
            next: supply.next as u8,
            hold: supply.hold.map(|deal| deal.piece),
        };
        if !divides_evenly(&key.cells[..rows], stack.width()) || !self.tried.insert(key) {
            return Ok(false);
        }
        if self.tried.len() > MOST_POSITIONS || (self.cancelled)() {
            return Err(NoPerfectClear::GaveUp);
        }
        self.fill_by_either_piece(stack, rows, supply)
    }

    fn fill_by_either_piece(&mut self, stack: &Stack, rows: usize, supply: Supply) -> Result<bool, NoPerfectClear> {
        let active = self.queue.get(supply.next).copied();
        let rest = Supply { next: supply.next + 1, hold: supply.hold, may_hold: self.rules.queue.hold };
        if let Some(active) = active
            && self.fill_starting_with(active, stack, rows, rest)?
        {
            return Ok(true);
        }
        if !supply.may_hold {
            return Ok(false);
        }
        // The held piece can be played last even when what takes its place is unknown.
        if let Some(held) = supply.hold {
            self.fill_starting_with(held, stack, rows, Supply { hold: active, ..rest })
        } else if let Some(&following) = self.queue.get(rest.next) {
            self.fill_starting_with(following, stack, rows, Supply { next: rest.next + 1, hold: active, ..rest })
        } else {
            Ok(false)
        }
    }

    fn fill_starting_with(
        &mut self,
        deal: Deal,
        stack: &Stack,
        rows: usize,
        rest: Supply,
    ) -> Result<bool, NoPerfectClear> {
        let mut placements = Vec::new();
        self.generator.placements(stack, deal, &mut placements);
        for placement in placements {
            let cells = placement.cells(self.rules);
            if cells.top() >= rows as i8 {
                continue;
            }
            let mut after = *stack;
            let cleared = after.place(cells).count_ones() as usize;
            self.line.push(placement);
            if self.fill(&after, rows - cleared, rest)? {
                return Ok(true);
            }
            self.line.pop();
        }
        Ok(false)
    }
}

/// No piece can lie across two columns that have no gap side by side, so the gaps on each side must come in fours.
fn divides_evenly(rows: &[u32], width: usize) -> bool {
    let sealed_on_the_right = rows.iter().fold(!0, |sealed, row| sealed & (row | row >> 1));
    let mut gaps = 0;
    for x in 0..width {
        gaps += rows.iter().filter(|&row| row >> x & 1 == 0).count();
        if sealed_on_the_right >> x & 1 == 1 && !gaps.is_multiple_of(CELLS_PER_PIECE) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::position;
    use crate::search::moves::legal_placements;

    #[test]
    fn a_solution_plays_out_to_an_empty_board() {
        let opener = ["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"];
        let cases: [(&[&str], &str); 3] =
            [(&opener, "I T J L O S"), (&[], "I O L J S Z T I O L J"), (&["XXXXXX...."], "O I S S S S")];
        for (rows, queue) in cases {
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
        assert_eq!(find(&position("modern", &["X........."; 5], "I"), &|| false), Err(NoPerfectClear::TooHigh));
        assert_eq!(
            find(&position("modern", &["XXXXXX...."], "S S S S S S"), &|| false),
            Err(NoPerfectClear::Impossible)
        );
        assert_eq!(find(&position("modern", &["XXXXXX...."], "I"), &|| true), Err(NoPerfectClear::GaveUp));
    }
}
