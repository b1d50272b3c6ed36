//! Every placement that a piece can reach, tucks and spins included.
//!
//! `plain` asks the rules about each move and serves any rule set. `fast` serves the usual board, and a test holds it
//! against `plain`. `route` presses buttons in the real engine, so its key paths are right at any gravity. `reach`
//! models the classics' controls, for searches that can't wait for the engine.

mod fast;
mod hands;
mod lanes;
mod packed;
mod perft;
mod plain;
mod reach;
mod route;
#[cfg(test)]
mod tests;

use crate::engine::{Lock, LockingPiece, Position};
use crate::matrix::{Block, Cells, Stack};
use crate::rules::{Deal, Pose, Rules, Spin};
use std::cmp::Reverse;
use std::sync::Arc;

pub use fast::FastMoves;
pub use hands::{Hands, Technique, UnknownTechnique};
pub use lanes::{Kernel, Lanes, accelerated};
pub use packed::Packed;
pub use perft::perft;
pub use plain::{Descent, PoseSet};
pub use reach::{Pull, Reach, Reached};
pub use route::{KeyChange, Route, routes};

/// Where a piece locks, and the spin that it counts as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub pose: Pose,
    pub spin: Spin,
}

impl Placement {
    /// Where and how the piece locked.
    pub fn of(lock: &Lock) -> Self {
        Self { pose: lock.pose, spin: lock.clear.spin }
    }

    #[inline]
    pub fn cells(self, rules: &Rules) -> Cells {
        rules.rotation.cells(self.pose)
    }

    #[inline]
    pub fn locking(self, rules: &Rules) -> LockingPiece {
        LockingPiece { cells: self.cells(rules), spin: self.spin, block: Block::of(self.pose.piece) }
    }

    /// Whether the two leave the same board and earn the same.
    pub fn same_as(self, other: Self, rules: &Rules) -> bool {
        self.pose.piece == other.pose.piece && self.cells(rules) == other.cells(rules) && self.spin == other.spin
    }

    /// Plays it without time, holding first if the piece isn't the active one. `None` if it can't lock there.
    pub fn play(self, position: &mut Position) -> Option<Lock> {
        if position.pose().is_some_and(|active| active.piece != self.pose.piece) {
            position.hold();
        }
        let lock = position.place(self.pose, self.spin);
        position.spawn();
        lock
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
        let fast = if descent == Descent::Free { FastMoves::new(rules) } else { None };
        Self { rules: rules.clone(), fast, descent }
    }

    /// Adds each distinct set of cells once, with the best spin that it can have.
    pub fn placements(&self, stack: &Stack, deal: Deal, found: &mut Vec<Placement>) {
        match (&self.fast, Packed::of(stack)) {
            (Some(fast), Some(packed)) => fast.placements(&packed, deal.piece, found),
            _ => found.extend(best_spins(&self.rules, plain::placements(&self.rules, stack, deal, self.descent))),
        }
    }

    /// The same for a low stack, from a bit mask for each row.
    pub fn placements_on_rows(&self, rows: impl Iterator<Item = u32>, deal: Deal, found: &mut Vec<Placement>) {
        if let Some(fast) = &self.fast {
            return fast.placements(&Packed::from_rows(rows), deal.piece, found);
        }
        let mut stack = Stack::new(self.rules.board.columns(), self.rules.board.ceiling());
        for row in Vec::from_iter(rows).into_iter().rev() {
            stack.push_under(row);
        }
        self.placements(&stack, deal, found);
    }
}

/// What the active piece can do, and the piece that hold would bring, with every spin that each can have.
pub fn legal_placements(position: &Position) -> Vec<Placement> {
    let Some(active) = position.entry() else { return Vec::new() };
    let placements_from = |entry| plain::placements_from(position.rules(), position.stack(), entry, Descent::Free);
    let mut placements = placements_from(active);
    let mut after_hold = position.clone();
    if after_hold.hold()
        && let Some(other) = after_hold.entry()
        && other.piece != active.piece
    {
        placements.extend(placements_from(other));
    }
    placements
}

/// Keeps one placement for each set of cells.
fn best_spins(rules: &Rules, mut placements: Vec<Placement>) -> Vec<Placement> {
    placements.sort_by_key(|placement| (placement.cells(rules), Reverse(placement.spin)));
    placements.dedup_by_key(|placement| placement.cells(rules));
    placements
}
