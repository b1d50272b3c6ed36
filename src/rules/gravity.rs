//! How fast pieces fall at each level, as exact ratios.

use super::{Level, Millis, Rising, Ticks, Time, Unplayable};
use crate::reading::Within;
use serde::{Deserialize, Serialize};

/// The speed at every level. The steps rise by level, and the first also serves the levels below it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gravity {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instant_from: Option<Level>,
    pub steps: Vec<GravityStep>,
    /// The gain is in rows a second, on top of the level's speed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rising: Option<Rising>,
}

/// From this level on, so many rows in so many ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StepAsList", into = "StepAsList")]
pub struct GravityStep {
    pub level: Level,
    pub rows: Within<1, 1_000_000>,
    pub ticks: Within<1, 100_000_000>,
}

/// As files write it.
type StepAsList = (Level, Within<1, 1_000_000>, Within<1, 100_000_000>);

impl From<StepAsList> for GravityStep {
    fn from((level, rows, ticks): StepAsList) -> Self {
        Self { level, rows, ticks }
    }
}

impl From<GravityStep> for StepAsList {
    fn from(step: GravityStep) -> Self {
        (step.level, step.rows, step.ticks)
    }
}

/// How fast a piece falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    Ratio { rows: u64, ticks: u64 },
    Instant,
}

impl Speed {
    /// Rounded down. Instant gravity gives the largest number there is.
    pub fn rows_a_second(self, time: Time) -> u64 {
        match self {
            Self::Ratio { rows, ticks } => rows * time.ticks(Millis(1000)).0 / ticks,
            Self::Instant => u64::MAX,
        }
    }
}

impl Gravity {
    pub fn at(&self, level: Level) -> Speed {
        let is_instant = self.instant_from.is_some_and(|from| level >= from);
        let steps_reached = self.steps.partition_point(|step| step.level <= level);
        match self.steps.get(steps_reached.saturating_sub(1)) {
            Some(step) if !is_instant => Speed::Ratio { rows: step.rows.get().into(), ticks: step.ticks.get().into() },
            _ => Speed::Instant,
        }
    }

    /// With what rising gravity has gained by `now`.
    pub fn at_time(&self, level: Level, time: Time, now: Ticks) -> Speed {
        /// A fall's progress is counted in these, so they must stay the same while the speed changes.
        const TICKS: u64 = 1_000_000_000;
        /// More than any well has, in one tick.
        const FASTEST: u64 = 100 * TICKS;
        let speed = self.at(level);
        let (Some(rising), Speed::Ratio { rows, ticks }) = (self.rising, speed) else { return speed };
        let gained = rising.gain(time, now).times(TICKS) / time.ticks(Millis(1000)).0;
        Speed::Ratio { rows: (rows * TICKS / ticks).saturating_add(gained).min(FASTEST), ticks: TICKS }
    }

    /// For how long the speed stays as it is, unless the level changes.
    pub fn steady_for(&self, time: Time, now: Ticks) -> Ticks {
        self.rising.map_or(Ticks::NEVER, |rising| rising.next_step(time, now) - now)
    }

    pub(super) fn check(&self) -> Result<(), Unplayable> {
        if self.steps.is_empty() {
            return Err(Unplayable::NoGravity);
        }
        for index in 1..self.steps.len() {
            if self.steps[index].level <= self.steps[index - 1].level {
                return Err(Unplayable::GravityOrder { index });
            }
        }
        Ok(())
    }
}
