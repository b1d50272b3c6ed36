//! How fast pieces fall at each level, as exact ratios.

use super::{Level, Millis, Time};
use crate::reading::{FieldError, Within};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gravity {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instant_from: Option<Level>,
    pub steps: Vec<GravityStep>,
}

/// From this level on, so many rows in so many ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GravityStep(pub Level, pub Within<1, 1_000_000>, pub Within<1, 100_000_000>);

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
        match self.steps.get(self.steps.partition_point(|step| step.0 <= level).saturating_sub(1)) {
            Some(step) if self.instant_from.is_none_or(|from| level < from) => {
                Speed::Ratio { rows: step.1.get().into(), ticks: step.2.get().into() }
            }
            _ => Speed::Instant,
        }
    }

    pub(super) fn check(&self) -> Result<(), FieldError> {
        if self.steps.is_empty() {
            return Err(FieldError::at("gravity.steps", "needs at least one [level, rows, ticks]"));
        }
        match self.steps.windows(2).position(|pair| pair[0].0 >= pair[1].0) {
            Some(index) => Err(FieldError::at(&format!("gravity.steps.{}", index + 1), "levels must rise")),
            None => Ok(()),
        }
    }
}
