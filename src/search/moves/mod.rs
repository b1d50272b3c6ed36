//! Every placement that a piece can reach, tucks and spins included.
//!
//! `plain` asks the rules about each move and serves any rule set. `fast` serves the usual board, and a test holds it
//! against `plain`. `route` presses buttons in the real engine, so its key paths are right at any gravity.

mod fast;
mod lanes;
mod packed;
mod perft;
mod plain;
mod route;
#[cfg(test)]
mod tests;

use crate::engine::Position;
use crate::matrix::{Cells, Stack};
use crate::rules::{Deal, Pose, Rules, Spin};
use std::sync::Arc;

pub use fast::FastMoves;
pub use lanes::{Kernel, Lanes, accelerated};
pub use packed::Packed;
pub use perft::perft;
pub use plain::{Descent, PoseSet};
pub use route::{Hands, Route, routes};

/// Where a piece locks, and the spin that it counts as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub pose: Pose,
    pub spin: Spin,
}

impl Placement {
    pub fn cells(self, rules: &Rules) -> Cells {
        rules.rotation.cells(self.pose)
    }

    /// Whether the two leave the same board and earn the same.
    pub fn same_as(self, other: Self, rules: &Rules) -> bool {
        (self.pose.piece, self.cells(rules), self.spin) == (other.pose.piece, other.cells(rules), other.spin)
    }

    /// Plays it without time, holding first if the piece isn't the active one. Returns the rows sent.
    pub fn play(self, position: &mut Position) -> u32 {
        if position.pose().is_some_and(|active| active.piece != self.pose.piece) {
            position.hold();
        }
        let sent = position.place(self.pose, self.spin).map_or(0, |lock| lock.sent);
        position.spawn();
        sent
    }
}

/// Generates placements by the quickest way that suits the rules.
pub struct MoveGenerator {
    rules: Arc<Rules>,
    fast: Option<FastMoves>,
    descent: Descent,
}

impl MoveGenerator {
    pub fn new(rules: &Arc<Rules>, descent: Descent) -> Self {
        Self { rules: rules.clone(), fast: FastMoves::new(rules).filter(|_| descent == Descent::Free), descent }
    }

    /// Adds each distinct set of cells once, with the best spin that it can have.
    pub fn placements(&self, stack: &Stack, deal: Deal, found: &mut Vec<Placement>) {
        match (&self.fast, Packed::of(stack)) {
            (Some(fast), Some(packed)) => fast.placements(&packed, deal.piece, found),
            _ => found.extend(best_spins(&self.rules, plain::placements(&self.rules, stack, deal, self.descent))),
        }
    }
}

/// What the active piece can do, and the piece that hold would bring, with every spin that each can have.
pub fn legal_placements(position: &Position) -> Vec<Placement> {
    let mut swapped = position.clone();
    let other = if swapped.hold() { swapped.pose() } else { None };
    let active = position.pose();
    let poses = active.into_iter().chain(other.filter(|other| active.is_none_or(|active| active.piece != other.piece)));
    let deal = |pose: Pose| Deal { orientation: pose.orientation, ..Deal::of(pose.piece) };
    poses.flat_map(|pose| plain::placements(position.rules(), position.stack(), deal(pose), Descent::Free)).collect()
}

fn best_spins(rules: &Rules, mut placements: Vec<Placement>) -> Vec<Placement> {
    placements.sort_by_key(|placement| (placement.cells(rules), std::cmp::Reverse(placement.spin)));
    placements.dedup_by_key(|placement| placement.cells(rules));
    placements
}

/// Where a piece would first take input. `None` if it would block out.
fn entry(rules: &Rules, stack: &Stack, deal: Deal) -> Option<Pose> {
    let pose = rules.rotation.spawn(rules.board, deal);
    let fits = stack.fits(rules.rotation.cells(pose)) || rules.board.spawns_overlapping();
    fits.then(|| rules.rotation.stepped_in(stack, pose))
}
