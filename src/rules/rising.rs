//! Quantities that grow as a game goes on, such as the league's gravity and attack.

use super::time::FRAMES_A_SECOND;
use super::{Ticks, Time};
use crate::reading::Within;
use serde::{Deserialize, Serialize};

/// Rule files have no fractions, so they count in millionths.
pub const MILLION: u64 = 1_000_000;

/// From the tick `after`, so many millionths are gained every second, a sixtieth of them at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rising {
    pub after: Within<0, 100_000_000>,
    pub per_second: Within<1, 100_000_000>,
}

/// What has been gained so far, in parts that are small enough for every step to be exact.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gain(u64);

impl Gain {
    pub const NONE: Self = Self(0);
    const PARTS: u128 = (MILLION * FRAMES_A_SECOND) as u128;

    /// The gain times `amount`, rounded down.
    pub fn times(self, amount: u64) -> u64 {
        u64::try_from(u128::from(self.0) * u128::from(amount) / Self::PARTS).unwrap_or(u64::MAX)
    }
}

impl Rising {
    /// Counted in other ticks.
    pub fn converted(self, from: Time, to: Time) -> Self {
        Self { after: to.converted(self.after, from), ..self }
    }

    pub fn gain(self, time: Time, now: Ticks) -> Gain {
        Gain(time.frames_in(now - self.after.into()) * u64::from(self.per_second.get()))
    }

    /// The first tick after `now` at which the gain is greater.
    pub fn next_step(self, time: Time, now: Ticks) -> Ticks {
        let start = Ticks::from(self.after);
        start + time.start_of_frame(time.frames_in(now - start) + 1)
    }
}
