//! The reasons against a perfect clear that a player can see by counting.

use super::pieces_to_fill;
use super::solver::CELLS_PER_PIECE;
use crate::matrix::{Cell, Stack};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// The stack's rows can't be filled exactly with so few pieces.
    TooHigh,
    /// No piece can reach across to these gaps, and they don't come in fours.
    WalledOff { gaps: usize },
}

/// With so many pieces left, whatever they are.
pub fn obstacle(stack: &Stack, pieces: usize) -> Option<Obstacle> {
    let lowest = stack.height().max(1);
    let highest = lowest + pieces * CELLS_PER_PIECE / stack.width();
    let heights = (lowest..=highest).filter(|&rows| pieces_to_fill(stack, rows).is_some_and(|needed| needed <= pieces));
    // Every height that is left must be ruled out.
    let walled_off: Vec<usize> = heights.map(|rows| smallest_odd_pocket(stack, rows)).collect::<Option<_>>()?;
    Some(walled_off.last().map_or(Obstacle::TooHigh, |&gaps| Obstacle::WalledOff { gaps }))
}

/// The gaps between two walls, where they don't come in fours. A wall is two columns with no gap side by side.
fn smallest_odd_pocket(stack: &Stack, rows: usize) -> Option<usize> {
    let is_a_gap = |x: usize, y: usize| !stack.blocked(Cell::new(x as i8, y as i8));
    let columns = Vec::from_iter(0..stack.width());
    let pockets = columns.chunk_by(|&left, &right| (0..rows).any(|y| is_a_gap(left, y) && is_a_gap(right, y)));
    let gaps_in = |pocket: &[usize]| pocket.iter().map(|&x| (0..rows).filter(|&y| is_a_gap(x, y)).count()).sum();
    pockets.map(gaps_in).filter(|gaps: &usize| !gaps.is_multiple_of(CELLS_PER_PIECE)).min()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::position;
    use crate::search::moves::legal_placements;
    use crate::search::perfect_clear::find;

    fn obstacle_in(rows: &[&str], pieces: usize) -> Option<Obstacle> {
        obstacle(position("modern", rows, "I").stack(), pieces)
    }

    #[test]
    fn a_pocket_is_named_by_its_gaps() {
        let rows = ["X.XXX....X", "X.XXXX.XXX", "X.XXXXXXXX"];
        assert_eq!(obstacle_in(&rows, 3), Some(Obstacle::WalledOff { gaps: 3 }));
        assert_eq!(obstacle_in(&rows, 1), Some(Obstacle::TooHigh));
        assert_eq!(obstacle_in(&rows, 7), None, "two rows more would join the pockets");
    }

    #[test]
    fn gaps_that_a_cleared_row_would_join_are_one_pocket() {
        assert_eq!(obstacle_in(&["..XXXXXXXX", "XXXXXX....", "..XXXXXXXX"], 2), None);
    }

    #[test]
    fn an_obstacle_is_never_named_where_a_clear_is_left() {
        let start = position("modern", &["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"], "I T J L O");
        let mut named = 0;
        for placement in legal_placements(&start) {
            let mut position = start.clone();
            placement.play(&mut position);
            if obstacle(position.stack(), position.pieces_in_sight().count()).is_some() {
                assert!(find(&position, &|| false).is_err(), "{:?}", position.board().to_rows());
                named += 1;
            }
        }
        assert!(named > 20);
    }
}
