//! The plain search: try every move from every pose, asking the rules each time.

use super::Placement;
use crate::engine::Side;
use crate::matrix::{Cell, MOST_ROWS, Stack};
use crate::rules::{Deal, Pose, Rules, Spun};

/// How gravity limits a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Descent {
    /// The player has all the time in the world.
    Free,
    /// The piece lands after every move.
    Instant,
}

/// More than a piece's box can stick out past the left wall or the ceiling.
const MARGIN: usize = 8;

/// A set of poses of one piece: for each orientation and row, a bit for each column.
pub struct PoseSet([[u64; MOST_ROWS + MARGIN]; 4]);

impl PoseSet {
    pub fn new() -> Self {
        Self([[0; _]; _])
    }

    /// Says whether the pose is new.
    pub fn insert(&mut self, pose: Pose) -> bool {
        let row = &mut self.0[usize::from(pose.orientation)][pose.at.y as usize];
        let bit = 1 << (pose.at.x + MARGIN as i8);
        let is_new = *row & bit == 0;
        *row |= bit;
        is_new
    }
}

/// Each distinct set of cells, once for each spin that it can lock with.
pub fn placements(rules: &Rules, stack: &Stack, deal: Deal, descent: Descent) -> Vec<Placement> {
    entry(rules, stack, deal).map_or_else(Vec::new, |entry| placements_from(rules, stack, entry, descent))
}

/// The same for a piece that is in play already.
pub fn placements_from(rules: &Rules, stack: &Stack, entry: Pose, descent: Descent) -> Vec<Placement> {
    let rotation = &rules.rotation;
    let entry = if descent == Descent::Free { lowered_to_the_stack(rules, stack, entry) } else { entry };
    let mut open = vec![(entry, Spun::No)];
    let mut seen = PoseSet::new();
    let mut found = Vec::new();
    while let Some((pose, spun)) = open.pop() {
        let below = rotation.step(stack, pose, Cell::DOWN);
        // This comes before `seen`, because another way to a pose may give another spin.
        if below.is_none() && stack.fits(rotation.cells(pose)) {
            found.push(Placement { pose, spin: rotation.spin(|cell| stack.blocked(cell), pose, spun) });
        }
        if !seen.insert(pose) {
            continue;
        }
        if below.is_none() || descent == Descent::Free {
            let shifts = Side::BOTH.into_iter().filter_map(|side| rotation.step(stack, pose, side.step()));
            open.extend(shifts.map(|shifted| (shifted, Spun::No)));
            let turns = rotation.turns().iter().filter_map(|&turn| rotation.turn(stack, pose, turn));
            open.extend(turns.map(|turned| (turned.pose, turned.spun)));
        }
        if let Some(below) = below {
            open.push((below, Spun::No));
        }
    }
    found.sort_by_key(|placement| (placement.cells(rules), placement.spin, placement.pose.orientation));
    found.dedup_by_key(|placement| (placement.cells(rules), placement.spin));
    found
}

/// One row of empty air is like another, so a tall well needs no search through all of them.
fn lowered_to_the_stack(rules: &Rules, stack: &Stack, pose: Pose) -> Pose {
    /// Room for the largest box to turn, and to be kicked down.
    const CLEARANCE: i8 = 6;
    let spare_rows = rules.rotation.cells(pose).bottom() - stack.height() as i8 - CLEARANCE;
    pose.moved(Cell::new(0, -spare_rows.max(0)))
}

/// Where a piece would first take input. `None` if it would block out.
fn entry(rules: &Rules, stack: &Stack, deal: Deal) -> Option<Pose> {
    let pose = rules.rotation.spawn(rules.board, deal);
    let in_play = stack.fits(rules.rotation.cells(pose)) || rules.board.spawns_overlapping();
    in_play.then(|| rules.rotation.stepped_in(stack, pose))
}
