//! The plain search: try every move from every pose, asking the rules each time.

use super::{Placement, entry};
use crate::matrix::{Cell, MOST_ROWS, Stack};
use crate::rules::{Deal, Pose, Rules, Spun};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Descent {
    /// The player has all the time in the world.
    Free,
    /// The piece lands after every move.
    Instant,
}

/// A set of poses of one piece.
pub struct PoseSet([[u64; MOST_ROWS + 8]; 4]);

impl PoseSet {
    pub fn new() -> Self {
        Self([[0; MOST_ROWS + 8]; 4])
    }

    /// Says whether the pose is new. A box can stick out past the left wall, hence the offset.
    pub fn insert(&mut self, pose: Pose) -> bool {
        let (row, bit) = (&mut self.0[usize::from(pose.orientation)][pose.at.y as usize], 1 << (pose.at.x + 8));
        std::mem::replace(row, *row | bit) & bit == 0
    }
}

/// Each distinct set of cells, once for each spin that it can lock with.
pub fn placements(rules: &Rules, stack: &Stack, deal: Deal, descent: Descent) -> Vec<Placement> {
    let rotation = &rules.rotation;
    let (mut seen, mut found) = (PoseSet::new(), Vec::new());
    let mut open: Vec<(Pose, Spun)> = entry(rules, stack, deal).map(|pose| (pose, Spun::No)).into_iter().collect();
    while let Some((pose, spun)) = open.pop() {
        let below = rotation.step(stack, pose, Cell::DOWN);
        if below.is_none() && stack.fits(rotation.cells(pose)) {
            found.push(Placement { pose, spin: rotation.spin(|cell| stack.blocked(cell), pose, spun) });
        }
        if !seen.insert(pose) {
            continue;
        }
        if below.is_none() || descent == Descent::Free {
            let shifts = [-1, 1].into_iter().filter_map(|x| rotation.step(stack, pose, Cell::new(x, 0)));
            open.extend(shifts.map(|pose| (pose, Spun::No)));
            open.extend(rotation.turns().iter().filter_map(|&turn| rotation.turn(stack, pose, turn)));
        }
        open.extend(below.map(|pose| (pose, Spun::No)));
    }
    found.sort_by_key(|placement| (placement.cells(rules), placement.spin, placement.pose.orientation));
    found.dedup_by_key(|placement| (placement.cells(rules), placement.spin));
    found
}
