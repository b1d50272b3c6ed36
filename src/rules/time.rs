//! Ticks, and their worth in milliseconds.

use super::Unplayable;
use crate::reading::Within;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Add, AddAssign, Sub};
use std::time::Duration;

const NANOS_PER_SECOND: u128 = 1_000_000_000;
const MILLIS_PER_SECOND: u128 = 1000;
/// Of the frames by which TETR.IO counts, whatever a rule set's ticks are.
pub(super) const FRAMES_A_SECOND: u64 = 60;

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

/// A time on the game's own clock, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Millis(pub u64);

/// As a stopwatch shows it: `1:02.345`, with hours when needed. A precision of 0 to 2 drops digits.
impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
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

/// So many ticks in so many seconds. A tuple, because files write it as a list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Rate(Within<1, 1_000_000>, Within<1, 1_000_000>);

impl Rate {
    fn ticks(self) -> u128 {
        self.0.get().into()
    }

    fn seconds(self) -> u128 {
        self.1.get().into()
    }

    fn is_playable(self) -> bool {
        (10 * self.seconds()..=1000 * self.seconds()).contains(&self.ticks())
    }
}

/// How long a tick lasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Time {
    rate: Rate,
    /// The rate that the game's own clock assumes, where that differs from the true one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Rate>,
}

impl Time {
    pub fn per_second(ticks: u32) -> Self {
        Self { rate: Rate(Within::new(ticks), Within::new(1)), clock: None }
    }

    /// The whole ticks that fit in a stretch of real time.
    pub fn ticks_in(self, elapsed: Duration) -> Ticks {
        Ticks((elapsed.as_nanos() * self.rate.ticks() / (self.rate.seconds() * NANOS_PER_SECOND)) as u64)
    }

    /// The real time at which a tick begins.
    pub fn start_of(self, tick: Ticks) -> Duration {
        let nanos = (u128::from(tick.0) * self.rate.seconds() * NANOS_PER_SECOND).div_ceil(self.rate.ticks());
        Duration::from_nanos(nanos as u64)
    }

    /// What the game's clock shows after so many ticks.
    pub fn millis(self, tick: Ticks) -> Millis {
        let rate = self.clock_rate();
        Millis((u128::from(tick.0) * rate.seconds() * MILLIS_PER_SECOND / rate.ticks()) as u64)
    }

    /// The first tick at which the game's clock shows this much.
    pub fn ticks(self, time: Millis) -> Ticks {
        let rate = self.clock_rate();
        Ticks((u128::from(time.0) * rate.ticks()).div_ceil(rate.seconds() * MILLIS_PER_SECOND) as u64)
    }

    /// So many ticks of another time, to the nearest of these.
    pub fn converted<const MIN: u32, const MAX: u32>(self, ticks: Within<MIN, MAX>, from: Self) -> Within<MIN, MAX> {
        // Long enough that rounding a tick rate loses nothing.
        let rate = |time: Self| time.ticks(Millis(1_000_000)).0;
        let converted = (u64::from(ticks.get()) * rate(self) + rate(from) / 2) / rate(from);
        Within::new(u32::try_from(converted).unwrap_or(u32::MAX))
    }

    /// The whole sixtieths of a second in so many ticks.
    pub(super) fn frames_in(self, ticks: Ticks) -> u64 {
        (u128::from(ticks.0) * self.rate.seconds() * u128::from(FRAMES_A_SECOND) / self.rate.ticks()) as u64
    }

    pub(super) fn start_of_frame(self, frame: u64) -> Ticks {
        let frames_per_period = self.rate.seconds() * u128::from(FRAMES_A_SECOND);
        Ticks((u128::from(frame) * self.rate.ticks()).div_ceil(frames_per_period) as u64)
    }

    fn clock_rate(self) -> Rate {
        self.clock.unwrap_or(self.rate)
    }

    pub(super) fn check(self) -> Result<(), Unplayable> {
        if !self.rate.is_playable() {
            return Err(Unplayable::TickRate);
        }
        if !self.clock_rate().is_playable() {
            return Err(Unplayable::ClockRate);
        }
        Ok(())
    }
}
