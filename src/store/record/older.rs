//! What can be worked out for the older lines of the scores, which have no starting level and none of the later fields.

use super::traits::{grade_step, shipped_with_fingerprint};
use super::{Record, RuleTraits, section_times};
use crate::coach::stats::longest_drought;
use crate::replay::{Replay, version_1};
use crate::round::{Ending, Goal, LiveRound};
use crate::rules::{Level, Millis, Rules, shipped};
use jiff::SignedDuration;
use std::sync::Arc;

/// A restart begins the next game at once. This allows for a slow frame, and for a second press of the key.
const RESTART_GAP: SignedDuration = SignedDuration::from_secs(3);
/// A longer game had a row, and may be someone's best, so a guess must not take it away.
const LONGEST_GUESSED_RESTART: Millis = Millis(180_000);
/// Under the console's rules no level ends sooner.
const LINES_A_LEVEL: u32 = 10;

impl Record {
    fn is_older(&self) -> bool {
        self.start_level.is_none()
    }

    /// Its rules if they come with the game. Any others that give grades most likely began as ours that do.
    fn likely_rules(&self) -> Option<&'static Arc<Rules>> {
        match shipped_with_fingerprint(&self.fingerprint) {
            None if self.grade.is_some() => shipped().iter().find(|rules| rules.grades.is_some()),
            known => known,
        }
    }

    pub(super) fn likely_traits(&self) -> RuleTraits {
        match self.likely_rules() {
            Some(rules) => RuleTraits::of(rules),
            None => RuleTraits { attack: self.attack > 0, spins: self.spins > 0, finesse: true, ..Default::default() },
        }
    }

    pub(super) fn likely_grade_step(&self) -> Option<u32> {
        let grade = self.grade.as_ref()?;
        Some(grade_step(self.likely_rules()?.grades.as_ref()?, grade, self.score))
    }

    pub(super) fn likely_start(&self) -> Option<Level> {
        let rules = self.likely_rules()?;
        let traits = RuleTraits::of(rules);
        let is_still_at_start = self.level == traits.first_level
            || !version_1::mode_rules(self.mode, rules).levels_rise
            || (traits.nes_controls && self.lines < LINES_A_LEVEL);
        if is_still_at_start {
            return Some(self.level);
        }
        // Each piece and each line is a level, but for the few pieces that wait at the end of a section.
        let length = traits.section_length?.get();
        let lowest = self.level.0.saturating_sub(self.pieces).saturating_sub(self.lines);
        Some(Level(lowest.checked_next_multiple_of(length)?).min(self.level))
    }

    /// An older line doesn't tell Restart from End game, but the game that follows it does.
    pub(in crate::store) fn was_restarted_as(&self, next: &Self) -> bool {
        self.is_older()
            && self.ending == Ending::Quit
            && self.time_ms < LONGEST_GUESSED_RESTART
            && self.is_followed_by(next, RESTART_GAP)
    }

    /// Gives an older record the figures that its replay holds.
    pub fn complete_from(&mut self, replay: &Replay) {
        if !self.is_older() {
            return;
        }
        let Replay { setup, log, summary, label } = replay;
        let traits = RuleTraits::of(&setup.rules);
        self.traits = Some(traits);
        self.start_level = Some(setup.level);
        self.longest_drought = Some(longest_drought(log, label.seat));

        // Only these need the game played again, which takes a moment.
        let has_sections = traits.section_length.is_some() && setup.mode_rules.levels_rise;
        if has_sections || matches!(setup.mode_rules.goal, Goal::Garbage(_)) {
            let live = LiveRound::rebuilt(setup.clone(), &log.inputs, summary.tick, |_, _| {});
            self.sections = section_times(live.round().game(label.seat));
            self.dug = Some(live.round().tally(label.seat).dug);
        }
    }
}
