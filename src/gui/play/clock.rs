//! Game time. It is worked out from when play began, never added up from frames, so it can't drift.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Clock {
    /// The game's time at `since`.
    base: Duration,
    since: Instant,
    percent: u32,
}

impl Clock {
    pub fn start(base: Duration, since: Instant, percent: u32) -> Self {
        Self { base, since, percent }
    }

    pub fn at(self, instant: Instant) -> Duration {
        self.base + instant.saturating_duration_since(self.since) * self.percent / 100
    }
}
