//! Keeps a hard drop that was meant for one piece from spending the next.

use super::Game;
use crate::rules::{Millis, Ticks};

/// After a hard drop the guard lasts only this part of its time: enough for a bouncing switch, but not for a finger.
const BOUNCE_DIVISOR: u64 = 4;

/// When and how the last piece locked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LastLock {
    ByItself(Ticks),
    HardDropped(Ticks),
}

impl Game {
    /// For a position that is not the next piece of the one before.
    pub fn lower_the_drop_guard(&mut self) {
        self.last_lock = None;
    }

    pub(super) fn drop_is_guarded(&self) -> bool {
        let guard = u64::from(self.handling().drop_guard.get());
        let (locked_at, millis) = match self.last_lock {
            None => return false,
            Some(LastLock::ByItself(tick)) => (tick, guard),
            Some(LastLock::HardDropped(tick)) => (tick, guard / BOUNCE_DIVISOR),
        };
        millis > 0 && self.now < locked_at + self.rules().time.ticks(Millis(millis))
    }
}
