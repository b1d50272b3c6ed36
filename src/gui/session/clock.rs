//! Game time. It is worked out from when play began, never added up from frames, so it can't drift.

use crate::round::Round;
use crate::rules::{Ticks, Time};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    time: Time,
    /// The game's time at `since`.
    base: Duration,
    since: Instant,
    speed_percent: u32,
}

impl Clock {
    pub const FULL_SPEED: u32 = 100;

    /// Goes on from where the round stands.
    pub fn start(round: &Round, since: Instant, speed_percent: u32) -> Self {
        let time = round.rules().time;
        Self { time, base: time.start_of(round.now()), since, speed_percent }
    }

    /// At the same speed, for a round whose time has jumped.
    pub fn restarted(self, round: &Round, since: Instant) -> Self {
        Self::start(round, since, self.speed_percent)
    }

    pub fn tick_at(self, instant: Instant) -> Ticks {
        let played = instant.saturating_duration_since(self.since) * self.speed_percent / Self::FULL_SPEED;
        self.time.ticks_in(self.base + played)
    }
}
