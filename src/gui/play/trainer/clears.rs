//! The perfect-clear drill: solvable positions of one tier, without end.

use super::course::{Ahead, Card, Course, Effort, KeyName, Manners, Then, Try, Verdict};
use crate::gui::jobs::Jobs;
use crate::gui::parts::learned::tries_figures;
use crate::gui::play::start::fresh_random;
use crate::gui::profile::Profile;
use crate::gui::words::{Label, goal_name, label, text, tier_name};
use crate::learn::Puzzle;
use crate::learn::generate::perfect_clear;
use crate::learn::record::Outcome;
use crate::round::Feat;
use std::time::Duration;

const BETWEEN_POSITIONS: Duration = Duration::from_millis(1100);

pub struct ClearDrill {
    pieces: usize,
    next: Ahead<Puzzle>,
}

impl ClearDrill {
    pub fn new(pieces: usize) -> Self {
        Self { pieces, next: Ahead::none() }
    }

    fn order(&mut self, jobs: &Jobs) {
        let pieces = self.pieces;
        let mut random = fresh_random();
        self.next.order(jobs, move || perfect_clear(pieces, &mut random));
    }
}

impl Course for ClearDrill {
    fn manners(&self) -> Manners {
        Manners { tells_dead_ends: true, gives_hints: true, shows_solutions: true, ..Manners::default() }
    }

    fn take_puzzle(&mut self, _: &Profile, jobs: &Jobs) -> Option<Puzzle> {
        if !self.next.is_ordered() {
            self.order(jobs);
        }
        let puzzle = self.next.take()?;
        self.order(jobs);
        Some(puzzle)
    }

    fn judge(&mut self, result: Try, profile: &mut Profile) -> Verdict {
        if result.effort.is_first_try() {
            let solved = result.is_solved && !result.effort.had_a_hint;
            profile.learning.add(Outcome::PerfectClear { pieces: self.pieces, solved });
        }
        if result.is_solved {
            Verdict::new(text!("verdict-solved"), Then::GoOnAfter(BETWEEN_POSITIONS))
        } else {
            Verdict::new(text!("verdict-not-there"), Then::Wait)
        }
    }

    fn next_label(&self, _: &Effort) -> Option<Label> {
        Some(label!("trainer-next-position"))
    }

    fn card(&self, _: Option<&Puzzle>, _: &Effort, _: &KeyName, profile: &Profile) -> Card {
        Card {
            caption: tier_name(self.pieces),
            headline: goal_name(Feat::PerfectClear).text,
            body: text!("clears-guidance", count = self.pieces).into(),
            figures: tries_figures(profile.learning.learned().perfect_clears(self.pieces)),
            ..Card::default()
        }
    }
}
