//! What a record must know of its rules, which may have been edited or deleted since.

use crate::round::Mode;
use crate::rules::{Controls, Grades, Level, Rules, shipped};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;
use std::sync::{Arc, LazyLock};

/// The parts of a rule set that decide how its games are ranked, and which of their figures mean anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RuleTraits {
    pub attack: bool,
    pub spins: bool,
    /// Whether finesse is judged while pieces fall.
    pub finesse: bool,
    pub nes_controls: bool,
    pub grades: bool,
    pub section_length: Option<NonZeroU32>,
    pub first_level: Level,
}

impl RuleTraits {
    pub fn of(rules: &Rules) -> Self {
        Self {
            attack: rules.attack.is_some(),
            spins: rules.rotation.spins,
            finesse: rules.controls == Controls::Player,
            nes_controls: matches!(rules.controls, Controls::Nes(_)),
            grades: rules.grades.is_some(),
            section_length: rules.levels.sections().and_then(|sections| NonZeroU32::new(sections.length)),
            first_level: rules.levels.first,
        }
    }

    /// The starting level, if it has a table of its own. To start in a later section is to skip part of the game.
    pub fn late_start(self, mode: Mode, start: Level) -> Option<Level> {
        let is_ranked_from_any_level = mode.measure().is_some() && mode.definition().takes_level;
        if self.section_length.is_some() && start > self.first_level && is_ranked_from_any_level {
            Some(start)
        } else {
            None
        }
    }
}

/// The rule set that comes with the game and plays like this, whatever the record calls it.
pub fn shipped_with_fingerprint(fingerprint: &str) -> Option<&'static Arc<Rules>> {
    static FINGERPRINTS: LazyLock<Vec<String>> =
        LazyLock::new(|| shipped().iter().map(|rules| rules.fingerprint()).collect());
    FINGERPRINTS.iter().position(|known| known == fingerprint).map(|index| &shipped()[index])
}

/// How far up the ladder a grade is, from 0. The master grade is a step above what its score alone would earn.
pub(super) fn grade_step(grades: &Grades, grade: &str, score: u64) -> u32 {
    let passed = thresholds(grades).take_while(|&needed| needed <= score).count() as u32;
    let is_master = grade != grades.grade(score, 0);
    passed + u32::from(is_master)
}

/// The name of each step that a score alone can earn, from 0.
pub fn grade_names(grades: &Grades) -> impl Iterator<Item = &str> {
    std::iter::once(0).chain(thresholds(grades)).map(|score| grades.grade(score, 0))
}

fn thresholds(grades: &Grades) -> impl Iterator<Item = u64> {
    std::iter::successors(grades.next_threshold(0), |&passed| grades.next_threshold(passed))
}
