//! Where a session is in its life.

use super::Clock;
use std::time::{Duration, Instant};

/// The countdown's step.
const BEAT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// The window has not had the focus yet.
    AwaitingFocus,
    /// Another program is still starting.
    AwaitingOpponent,
    Countdown(Countdown),
    Playing(Clock),
    Paused,
    /// `last_press` is of any play key, as the player may not have noticed yet.
    Over {
        since: Instant,
        last_press: Instant,
    },
}

/// How long the player gets to be ready, in beats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    None = 0,
    /// For someone whose hands are on the keys already.
    Short = 2,
    Full = 3,
}

#[derive(Clone, Copy, Debug)]
pub struct Countdown {
    pub(super) wait: Wait,
    pub(super) until: Instant,
    /// The beat that was last reported.
    pub(super) reported: u32,
    /// Whether the player may see a board that is at stake.
    pub(super) gives_a_look: bool,
}

impl Countdown {
    pub(super) fn new(wait: Wait, gives_a_look: bool, now: Instant) -> Self {
        Self { wait, until: now + BEAT * wait as u32, reported: 0, gives_a_look }
    }

    /// How much of the beat under way has passed, from 0 to 1.
    pub fn share_of_beat(self, now: Instant) -> f32 {
        self.beats_left(now) as f32 - self.until.saturating_duration_since(now).div_duration_f32(BEAT)
    }

    /// Counting the one under way.
    pub fn beats_left(self, now: Instant) -> u32 {
        self.until.saturating_duration_since(now).div_duration_f32(BEAT).ceil() as u32
    }
}
