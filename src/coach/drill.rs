//! Picks placements for the finesse drill, favouring those that the player gets wrong most.

use crate::matrix::Piece;
use crate::rules::{Deal, Random, Rules, Stream};
use crate::search::finesse::Spot;
use crate::search::moves::{Descent, MoveGenerator, Placement};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Each miss makes a placement come up so many more times, beside one that was never missed.
const WEIGHT_OF_A_MISS: usize = 12;
/// So that no placement crowds out the rest, or takes too long to work off.
const MOST_MISSES: usize = 8;
/// As many as a player can keep in mind.
const MOST_WEAK_SPOTS: usize = 6;

/// How a drill went. The scores store it, so its fields' names stay.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DrillResult {
    pub tries: u32,
    /// The tries that hit their target with the fewest presses.
    pub clean: u32,
    pub longest_streak: u32,
    /// The most missed first.
    pub weak_spots: Vec<WeakSpot>,
}

/// A target that was missed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeakSpot {
    /// As a [`Spot`] is written.
    pub spot: String,
    pub misses: u32,
    pub tries: u32,
}

/// The tries of one drill, as it goes.
#[derive(Default)]
pub struct DrillTally {
    tries: BTreeMap<Spot, Tries>,
    streak: u32,
    longest_streak: u32,
}

/// At one target.
#[derive(Clone, Copy, Default)]
struct Tries {
    clean: u32,
    missed: u32,
}

impl DrillTally {
    pub fn count_clean(&mut self, spot: Spot) {
        self.tries.entry(spot).or_default().clean += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
    }

    pub fn count_miss(&mut self, spot: Spot) {
        self.tries.entry(spot).or_default().missed += 1;
        self.streak = 0;
    }

    /// The clean tries since the last miss.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    pub fn result(&self) -> DrillResult {
        let mut result = DrillResult { longest_streak: self.longest_streak, ..DrillResult::default() };
        for (spot, &Tries { clean, missed }) in &self.tries {
            result.tries += clean + missed;
            result.clean += clean;
            if missed > 0 {
                result.weak_spots.push(WeakSpot { spot: spot.to_string(), misses: missed, tries: clean + missed });
            }
        }
        result.weak_spots.sort_by_key(|weak| (Reverse(weak.misses), weak.tries));
        result.weak_spots.truncate(MOST_WEAK_SPOTS);
        result
    }
}

/// Every placement of every piece on an empty board.
pub fn open_placements(rules: &Arc<Rules>) -> Vec<Placement> {
    let generator = MoveGenerator::new(rules, Descent::Free);
    let board = rules.board.empty_board();
    let mut placements = Vec::new();
    for piece in Piece::ALL {
        generator.placements(board.stack(), Deal::of(piece), &mut placements);
    }
    placements
}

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
        let target = |placement: Placement| Target { placement, spot: Spot::of(rules, placement.pose), misses: 0 };
        let targets = open_placements(rules).into_iter().map(target).collect();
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
    fn a_tally_gives_the_clean_tries_the_longest_streak_and_the_most_missed_first() {
        let [easy, hard, hardest] = ["O0:4", "T2:7", "L2:6"].map(|word| Spot::parse(word).unwrap());
        let mut tally = DrillTally::default();
        for (spot, misses) in [(hard, 1), (easy, 0), (easy, 0), (hardest, 2)] {
            for _ in 0..misses {
                tally.count_miss(spot);
            }
            tally.count_clean(spot);
        }
        let weak_spots = vec![
            WeakSpot { spot: "L2:6".into(), misses: 2, tries: 3 },
            WeakSpot { spot: "T2:7".into(), misses: 1, tries: 2 },
        ];
        assert_eq!(tally.result(), DrillResult { tries: 7, clean: 4, longest_streak: 3, weak_spots });
    }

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
