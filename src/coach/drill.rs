//! Picks placements for the finesse drill, favouring those that the player gets wrong most.

use crate::matrix::Piece;
use crate::rules::{Deal, Random, Rules, Stream};
use crate::search::finesse::Spot;
use crate::search::moves::{Descent, MoveGenerator, Placement};
use std::sync::Arc;

/// Each miss makes a placement come up so many more times, beside one that was never missed.
const WEIGHT_OF_A_MISS: usize = 12;
/// So that no placement crowds out the rest, or takes too long to work off.
const MOST_MISSES: usize = 8;

/// A placement on an open field, with the misses still held against it.
struct Target {
    placement: Placement,
    spot: Spot,
    misses: usize,
}

/// Every target that the rules have.
pub struct Drill {
    targets: Vec<Target>,
    random: Random,
}

impl Drill {
    pub fn new(rules: &Arc<Rules>, misses: impl IntoIterator<Item = Spot>, seed: u64) -> Self {
        let generator = MoveGenerator::new(rules, Descent::Free);
        let board = rules.board.empty_board();
        let mut placements = Vec::new();
        for piece in Piece::ALL {
            generator.placements(board.stack(), Deal::of(piece), &mut placements);
        }
        let target = |placement: Placement| Target { placement, spot: Spot::of(rules, placement.pose), misses: 0 };
        let targets = placements.into_iter().map(target).collect();
        let mut drill = Self { targets, random: Random::new(seed, Stream::Unrecorded) };
        for spot in misses {
            drill.note_miss(spot);
        }
        drill
    }

    pub fn note_miss(&mut self, spot: Spot) {
        if let Some(target) = self.target_at(spot) {
            target.misses = (target.misses + 1).min(MOST_MISSES);
        }
    }

    /// Works off one miss.
    pub fn note_clean(&mut self, spot: Spot) {
        if let Some(target) = self.target_at(spot) {
            target.misses = target.misses.saturating_sub(1);
        }
    }

    /// `None` if no piece has any place under these rules.
    pub fn pick(&mut self) -> Option<Placement> {
        let copies = |target: &Target| std::iter::repeat_n(target.placement, 1 + target.misses * WEIGHT_OF_A_MISS);
        let weighted: Vec<Placement> = self.targets.iter().flat_map(copies).collect();
        if weighted.is_empty() { None } else { Some(self.random.pick(&weighted)) }
    }

    fn target_at(&mut self, spot: Spot) -> Option<&mut Target> {
        self.targets.iter_mut().find(|target| target.spot == spot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::default_rules;

    #[test]
    fn a_missed_placement_comes_up_more_until_it_is_played_cleanly() {
        let rules = default_rules();
        let spot = Spot::parse("L2:6").unwrap();
        let times_in_500 =
            |drill: &mut Drill| (0..500).filter(|_| Spot::of(&rules, drill.pick().unwrap().pose) == spot).count();

        let mut drill = Drill::new(&rules, [spot; 3], 1);
        assert!(times_in_500(&mut drill) > 60);
        for _ in 0..3 {
            drill.note_clean(spot);
        }
        assert!(times_in_500(&mut drill) < 15);
    }
}
