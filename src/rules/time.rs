//! Ticks, and their worth in milliseconds.

use crate::reading::{FieldError, Within};
use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Sub};
use std::time::Duration;

/// A number of engine steps, or the step with that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u64);

impl Ticks {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const NEVER: Self = Self(u64::MAX);
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Stops at zero.
impl Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl<const MIN: u32, const MAX: u32> From<Within<MIN, MAX>> for Ticks {
    fn from(ticks: Within<MIN, MAX>) -> Self {
        Self(ticks.get().into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Millis(pub u64);

/// As a stopwatch shows it: `1:02.345`, with hours when needed. A precision of 0 to 2 drops digits.
impl std::fmt::Display for Millis {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let seconds = self.0 / 1000;
        match seconds / 3600 {
            0 => write!(f, "{}:{:02}", seconds / 60, seconds % 60)?,
            hours => write!(f, "{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60)?,
        }
        match f.precision().unwrap_or(3).min(3) {
            0 => Ok(()),
            digits => write!(f, ".{:0digits$}", self.0 % 1000 / 10u64.pow(3 - digits as u32)),
        }
    }
}

/// So many ticks in so many seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Rate(Within<1, 1_000_000>, Within<1, 1_000_000>);

impl Rate {
    fn parts(self) -> (u128, u128) {
        (self.0.get().into(), self.1.get().into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Time {
    rate: Rate,
    /// The rate that the game's own clock assumes, where that differs from the true one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Rate>,
}

impl Time {
    /// The whole ticks that fit in a stretch of real time.
    pub fn ticks_in(self, elapsed: Duration) -> Ticks {
        let (ticks, seconds) = self.rate.parts();
        Ticks((elapsed.as_nanos() * ticks / (seconds * 1_000_000_000)) as u64)
    }

    /// The real time at which a tick begins.
    pub fn start_of(self, tick: Ticks) -> Duration {
        let (ticks, seconds) = self.rate.parts();
        Duration::from_nanos((u128::from(tick.0) * seconds * 1_000_000_000).div_ceil(ticks) as u64)
    }

    /// What the game's clock shows after so many ticks.
    pub fn millis(self, tick: Ticks) -> Millis {
        let (ticks, seconds) = self.clock.unwrap_or(self.rate).parts();
        Millis((u128::from(tick.0) * seconds * 1000 / ticks) as u64)
    }

    /// The first tick at which the game's clock shows this much.
    pub fn ticks(self, time: Millis) -> Ticks {
        let (ticks, seconds) = self.clock.unwrap_or(self.rate).parts();
        Ticks((u128::from(time.0) * ticks).div_ceil(seconds * 1000) as u64)
    }

    pub(super) fn check(self) -> Result<(), FieldError> {
        for (field, rate) in [("time.rate", Some(self.rate)), ("time.clock", self.clock)] {
            if rate.map(Rate::parts).is_some_and(|(ticks, seconds)| !(10 * seconds..=1000 * seconds).contains(&ticks)) {
                return Err(FieldError::at(field, "must come to between 10 and 1000 ticks a second"));
            }
        }
        Ok(())
    }
}
