//! Grades earned by score, and the checks for the master grade.

use super::{Level, LevelChange, Ticks, Unplayable};
use serde::{Deserialize, Serialize};

/// In characters, so that it fits beside the board.
pub const LONGEST_GRADE: usize = 4;

/// A ladder of grades, and one above it that only passing every check earns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grades {
    /// Lowest first.
    ladder: Vec<Grade>,
    master: String,
    master_checks: Vec<MasterCheck>,
}

/// A grade with the score that earns it. Files write it as a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(String, u64)", into = "(String, u64)")]
struct Grade {
    name: String,
    score: u64,
}

/// What a game must have to show on reaching a level. Files write it as a list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(Level, u64, Ticks)", into = "(Level, u64, Ticks)")]
struct MasterCheck {
    level: Level,
    least_score: u64,
    most_time: Ticks,
}

impl Grades {
    /// How many of the checks a clear passes that makes this change of level.
    pub fn checks_passed(&self, levels: LevelChange, score: u64, time: Ticks) -> usize {
        let due = self.master_checks.iter().filter(|check| levels.before < check.level && check.level <= levels.after);
        due.filter(|check| score >= check.least_score && time <= check.most_time).count()
    }

    pub fn grade(&self, score: u64, checks_passed: usize) -> &str {
        if checks_passed > 0 && checks_passed == self.master_checks.len() {
            return &self.master;
        }
        self.ladder.iter().rfind(|grade| score >= grade.score).map_or("-", |grade| &grade.name)
    }

    pub fn next_threshold(&self, score: u64) -> Option<u64> {
        self.ladder.iter().map(|grade| grade.score).find(|&needed| needed > score)
    }

    pub(super) fn check(&self) -> Result<(), Unplayable> {
        let fits = |name: &str| name.chars().count() <= LONGEST_GRADE && !name.chars().any(char::is_control);
        if !fits(&self.master) || !self.ladder.iter().all(|grade| fits(&grade.name)) {
            return Err(Unplayable::GradeName);
        }
        for index in 1..self.ladder.len() {
            if self.ladder[index].score <= self.ladder[index - 1].score {
                return Err(Unplayable::GradeOrder { index });
            }
        }
        Ok(())
    }
}

impl From<(String, u64)> for Grade {
    fn from((name, score): (String, u64)) -> Self {
        Self { name, score }
    }
}

impl From<Grade> for (String, u64) {
    fn from(grade: Grade) -> Self {
        (grade.name, grade.score)
    }
}

impl From<(Level, u64, Ticks)> for MasterCheck {
    fn from((level, least_score, most_time): (Level, u64, Ticks)) -> Self {
        Self { level, least_score, most_time }
    }
}

impl From<MasterCheck> for (Level, u64, Ticks) {
    fn from(check: MasterCheck) -> Self {
        (check.level, check.least_score, check.most_time)
    }
}
