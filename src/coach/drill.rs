//! Picks placements for the finesse drill, favouring those that the player gets wrong most.

use crate::matrix::Piece;
use crate::rules::{Deal, Random, Rules, Stream};
use crate::search::finesse::Spot;
use crate::search::moves::{Descent, MoveGenerator, Placement};
use std::sync::Arc;

/// A placement that was missed once comes up this many times as often as one that never was.
const WEIGHT_OF_A_MISS: usize = 12;

pub struct Drill {
    /// Every placement on an open field, with the misses still held against it.
    targets: Vec<(Placement, Spot, usize)>,
    random: Random,
}

impl Drill {
    pub fn new(rules: &Arc<Rules>, misses: impl IntoIterator<Item = Spot>, seed: u64) -> Self {
        let (generator, board, mut placements) =
            (MoveGenerator::new(rules, Descent::Free), rules.board.empty_board(), Vec::new());
        Piece::ALL.into_iter().for_each(|piece| generator.placements(board.stack(), Deal::of(piece), &mut placements));
        let targets = placements.into_iter().map(|placement| (placement, Spot::of(rules, placement.pose), 0)).collect();
        let mut drill = Self { targets, random: Random::new(seed, Stream::Unrecorded) };
        misses.into_iter().for_each(|spot| drill.note(spot, false));
        drill
    }

    pub fn note(&mut self, spot: Spot, clean: bool) {
        if let Some((.., misses)) = self.targets.iter_mut().find(|target| target.1 == spot) {
            *misses = if clean { misses.saturating_sub(1) } else { (*misses + 1).min(8) };
        }
    }

    pub fn pick(&mut self) -> Option<Placement> {
        let tickets = self
            .targets
            .iter()
            .flat_map(|&(placement, _, misses)| std::iter::repeat_n(placement, 1 + misses * WEIGHT_OF_A_MISS));
        let tickets: Vec<Placement> = tickets.collect();
        (!tickets.is_empty()).then(|| self.random.pick(&tickets))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_placement_comes_up_more_until_it_is_played_cleanly() {
        let (rules, spot) = (crate::rules::default_rules(), Spot::parse("L2:6").unwrap());
        let mut drill = Drill::new(&rules, [spot; 3], 1);
        let share =
            |drill: &mut Drill| (0..500).filter(|_| Spot::of(&rules, drill.pick().unwrap().pose) == spot).count();
        assert!(share(&mut drill) > 60);
        (0..3).for_each(|_| drill.note(spot, true));
        assert!(share(&mut drill) < 15);
    }
}
