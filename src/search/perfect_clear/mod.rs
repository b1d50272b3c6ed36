//! Perfect clears: a way to empty the board with given pieces, and the share of a pattern's queues that have one.

mod obstacle;
mod solver;

use super::moves::Placement;
use super::pattern::Pattern;
use super::supply::Supply;
use crate::engine::Position;
use crate::matrix::{Piece, Stack};
use crate::rules::Rules;
use solver::{GaveUp, Solver};
use std::sync::Arc;

pub use obstacle::{Obstacle, obstacle};

/// The finder looks no higher.
pub const MOST_ROWS: usize = 6;
/// Where people don't say, they mean four rows.
const USUAL_ROWS: usize = 4;
pub const MOST_QUEUES: u64 = 1_000_000;

/// Why no perfect clear was found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoPerfectClear {
    TooHigh,
    Impossible,
    /// The search was cancelled, or was too large to finish.
    GaveUp,
}

/// How many of a pattern's queues have a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub solved: u64,
    pub total: u64,
}

/// Why there is no rate to give.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RateError {
    #[error("the board has cells above the height of {height}")]
    AboveTheHeight { height: usize },
    #[error("the pattern has more than the limit of {MOST_QUEUES} queues")]
    TooManyQueues,
    #[error(
        "the search passed its limit of {} positions or {} pieces; give a fuller board or fewer queues",
        solver::MOST_POSITIONS,
        solver::MOST_PIECES
    )]
    GaveUp,
}

/// Four rows or the stack's own height, and a row more if the gaps only then come in fours.
pub fn usual_height(stack: &Stack) -> usize {
    let height = stack.height().max(USUAL_ROWS);
    let needs_a_row_more = pieces_to_fill(stack, height).is_none() && stack.height() >= USUAL_ROWS;
    height + usize::from(needs_a_row_more)
}

/// `None` unless the gaps in so many rows come in fours.
pub fn pieces_to_fill(stack: &Stack, rows: usize) -> Option<usize> {
    let filled: usize = stack.rows().iter().map(|row| row.count_ones() as usize).sum();
    let gaps = (rows * stack.width()).checked_sub(filled)?;
    gaps.is_multiple_of(solver::CELLS_PER_PIECE).then_some(gaps / solver::CELLS_PER_PIECE)
}

/// With the pieces in sight. The placements are in order, each on the board as the one before leaves it.
pub fn find(position: &Position, cancelled: &dyn Fn() -> bool) -> Result<Vec<Placement>, NoPerfectClear> {
    let stack = position.stack();
    if stack.height() > MOST_ROWS {
        return Err(NoPerfectClear::TooHigh);
    }
    let pieces: Vec<Piece> = position.pieces_in_sight().collect();
    let supply = Supply::of(position, &pieces);
    let mut solver = Solver::new(position.rules(), cancelled);
    for rows in stack.height().max(1)..=MOST_ROWS {
        if let Some(line) = solver.line(stack, rows, supply).map_err(|GaveUp| NoPerfectClear::GaveUp)? {
            return Ok(line);
        }
    }
    Err(NoPerfectClear::Impossible)
}

/// Hold starts empty and the whole queue is known. No piece may lock above `height`, which falls as rows clear.
pub fn rate(
    rules: &Arc<Rules>,
    stack: &Stack,
    height: usize,
    pattern: &Pattern,
    cancelled: &dyn Fn() -> bool,
) -> Result<Rate, RateError> {
    if stack.height() > height {
        return Err(RateError::AboveTheHeight { height });
    }
    if pattern.count() > MOST_QUEUES {
        return Err(RateError::TooManyQueues);
    }
    let mut solver = Solver::new(rules, cancelled).for_many_queues();
    let mut solved = 0;
    for queue in pattern.queues() {
        let supply = Supply::new(rules, &queue);
        for rows in stack.height().max(1)..=height {
            if solver.solves(stack, rows, supply).map_err(|GaveUp| RateError::GaveUp)? {
                solved += 1;
                break;
            }
        }
    }
    Ok(Rate { solved, total: pattern.count() })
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
        assert_eq!(find(&position("modern", &["X........."; 7], "I"), &|| false), Err(NoPerfectClear::TooHigh));
        assert_eq!(
            find(&position("modern", &["XXXXXX...."], "S S S S S S"), &|| false),
            Err(NoPerfectClear::Impossible)
        );
        assert_eq!(find(&position("modern", &[], "I O L J I"), &|| true), Err(NoPerfectClear::GaveUp));
    }

    fn rate_of(rows: &[&str], height: usize, pattern: &str) -> Result<Rate, RateError> {
        let position = position("standard", rows, "I");
        rate(position.rules(), position.stack(), height, &pattern.parse().unwrap(), &|| false)
    }

    /// As Hard Drop, four.lol and solution-finder's tests give them.
    #[test]
    fn rates_are_the_published_ones() {
        let opener = ["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"];
        assert_eq!(rate_of(&opener, 4, "I,*p4"), Ok(Rate { solved: 711, total: 840 }));
        assert_eq!(rate_of(&["XXXXXX...."; 4], 4, "T,*p4"), Ok(Rate { solved: 744, total: 840 }));
        let hachispin = ["XX.....X..", "X....XXXXX", "XX...XXXXX"];
        assert_eq!(rate_of(&hachispin, 4, "*p7"), Ok(Rate { solved: 3494, total: 5040 }));
    }

    #[test]
    fn a_clear_under_the_height_counts_and_a_full_row_is_no_obstacle() {
        assert_eq!(rate_of(&["XXXXXX...."], 4, "*"), Ok(Rate { solved: 1, total: 7 }));
        assert_eq!(rate_of(&["XXXXXX....", "XXXXXXXXXX"], 2, "*p2"), Ok(Rate { solved: 12, total: 42 }));
    }

    #[test]
    fn a_rate_that_cannot_be_had_is_refused_by_its_cause() {
        assert_eq!(rate_of(&["X........."; 3], 2, "*"), Err(RateError::AboveTheHeight { height: 2 }));
        assert_eq!(rate_of(&[], 4, "*p7,*p7"), Err(RateError::TooManyQueues));
    }
}
