//! What the arcade's rules note on the way up the levels: section times, and the checks for the master grade.

use super::Game;
use crate::engine::Lock;
use crate::rules::{LevelChange, Sections, Ticks};

/// Stays empty under rules that have neither sections nor grades.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Milestones {
    master_checks_passed: usize,
    section_ends: Vec<Ticks>,
}

impl Game {
    /// When each section of levels was completed.
    pub fn sections(&self) -> &[Ticks] {
        &self.milestones.section_ends
    }

    /// `None` under rules that give no grades.
    pub fn grade(&self) -> Option<&str> {
        let grades = self.rules().grades.as_ref()?;
        Some(grades.grade(self.position.tally().score, self.milestones.master_checks_passed))
    }

    pub(super) fn note_milestones(&mut self, lock: &Lock) {
        let rules = self.position.rules();
        let LevelChange { before, after } = lock.levels;
        if let Some(grades) = &rules.grades {
            self.milestones.master_checks_passed += grades.checks_passed(lock.levels, lock.score, self.now);
        }
        if let Some(Sections { length, last_level }) = rules.levels.sections() {
            let entered_next_section = before.0 / length < after.0 / length;
            let reached_last_level = before < last_level && after == last_level;
            if entered_next_section || reached_last_level {
                self.milestones.section_ends.push(self.now);
            }
        }
    }
}
