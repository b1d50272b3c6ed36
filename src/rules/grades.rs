//! Grades earned by score, and the checks for the master grade.

use super::{Level, Ticks};
use crate::reading::FieldError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grades {
    /// Each grade with the score that earns it, lowest first.
    ladder: Vec<(String, u64)>,
    master: String,
    master_checks: Vec<Check>,
}

/// On reaching this level: at least this score, in at most this time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Check(Level, u64, Ticks);

impl Grades {
    /// How many of the checks a clear passes that takes the level from `before` to `after`.
    pub fn checks_passed(&self, [before, after]: [Level; 2], score: u64, time: Ticks) -> usize {
        let due = self.master_checks.iter().filter(|check| before < check.0 && check.0 <= after);
        due.filter(|check| score >= check.1 && time <= check.2).count()
    }

    pub fn grade(&self, score: u64, checks_passed: usize) -> &str {
        if checks_passed > 0 && checks_passed == self.master_checks.len() {
            return &self.master;
        }
        self.ladder.iter().rfind(|(_, needed)| score >= *needed).map_or("-", |(name, _)| name)
    }

    pub fn next_threshold(&self, score: u64) -> Option<u64> {
        self.ladder.iter().map(|&(_, needed)| needed).find(|&needed| needed > score)
    }

    pub(super) fn check(&self) -> Result<(), FieldError> {
        let unfit = |name: &String| name.chars().count() > 4 || name.chars().any(char::is_control);
        if unfit(&self.master) || self.ladder.iter().any(|(name, _)| unfit(name)) {
            return Err(FieldError::at("grades", "a grade's name has at most 4 plain characters"));
        }
        match self.ladder.windows(2).position(|pair| pair[0].1 >= pair[1].1) {
            Some(index) => Err(FieldError::at(&format!("grades.ladder.{}", index + 1), "scores must rise")),
            None => Ok(()),
        }
    }
}
