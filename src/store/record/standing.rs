//! Whether a record counts as a game, which table it is in, and where it stands there.

use super::{Metric, Record};
use crate::round::{Ending, Measure, Menu, Mode, Unranked};
use crate::rules::{Level, Millis};
use std::cmp::Reverse;

/// Why a game has no place in its table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotRanked {
    ChosenSeed,
    SlowMotion,
    FromReplay,
    Versus,
    Practice,
    /// A race that never reached its goal, or a game that was restarted.
    Unfinished,
}

/// What a table is sorted by, field by field. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::store) struct Standing {
    is_unranked: bool,
    achievement: Achievement,
    time: Millis,
}

/// What counts before the time does. The games of one table all have the same variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Achievement {
    Nothing,
    Amount(Reverse<u64>),
    /// Within a grade, a quick defeat must beat neither a climb to the last level nor, without a point, any other game.
    Grade {
        step: Reverse<Option<u32>>,
        is_scoreless: bool,
        fell_short: bool,
    },
}

impl Record {
    /// An attempt is kept and counted, but is in no ranking and no average.
    pub fn is_attempt(&self) -> bool {
        let was_left_with_nothing = self.ending == Ending::Quit && self.amount() == Some(0);
        self.restarted || self.is_unfinished_race() || was_left_with_nothing
    }

    pub fn has_rank(&self) -> bool {
        self.ranked && !self.is_attempt()
    }

    /// Nothing at all is no best, even alone in its table.
    pub fn can_be_best(&self) -> bool {
        self.has_rank() && self.amount() != Some(0)
    }

    pub fn is_unfinished_race(&self) -> bool {
        is_unfinished_race(self.mode, self.ending)
    }

    /// The starting level, if it has a table of its own.
    pub fn late_start(&self) -> Option<Level> {
        let traits = self.traits();
        traits.section_length?;
        traits.late_start(self.mode, self.start()?)
    }

    /// What the mode measures. `None` if it ranks no game.
    fn amount(&self) -> Option<u64> {
        let amount = match self.mode.measure()? {
            Measure::Fastest | Measure::Longest => self.time_ms.0,
            Measure::Lines => self.lines.into(),
            Measure::Score => self.score,
        };
        Some(amount)
    }

    /// Of a finished game.
    pub(in crate::store) fn standing(&self) -> Standing {
        let Some(amount) = self.amount() else {
            return Standing { is_unranked: true, achievement: Achievement::Nothing, time: Millis(0) };
        };
        let achievement = if self.mode.measure() == Some(Measure::Fastest) {
            Achievement::Nothing
        } else if self.grade.is_some() && self.contest().result() == Metric::Grade {
            Achievement::Grade {
                step: Reverse(self.grade_step()),
                is_scoreless: amount == 0,
                fell_short: self.ending != Ending::Completed,
            }
        } else {
            Achievement::Amount(Reverse(amount))
        };
        Standing { is_unranked: !self.ranked, achievement, time: self.time_ms }
    }

    /// `None` for a ranked game.
    pub fn why_unranked(&self) -> Option<NotRanked> {
        if self.ranked {
            return None;
        }
        let reason = match self.unranked {
            Some(Unranked::ChosenSeed) => NotRanked::ChosenSeed,
            Some(Unranked::SlowMotion) => NotRanked::SlowMotion,
            Some(Unranked::FromReplay) => NotRanked::FromReplay,
            None if self.mode.definition().menu == Menu::Versus => NotRanked::Versus,
            None if self.mode.measure().is_none() => NotRanked::Practice,
            None => NotRanked::Unfinished,
        };
        Some(reason)
    }
}

pub(super) fn is_unfinished_race(mode: Mode, ending: Ending) -> bool {
    mode.measure() == Some(Measure::Fastest) && ending != Ending::Completed
}
