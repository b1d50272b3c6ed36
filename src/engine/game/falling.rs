//! Gravity and locking, which every kind of controls shares.

use super::{Game, Phase};
use crate::engine::Button;
use crate::matrix::Cell;
use crate::rules::{Fall, LockRule, Speed, Ticks};

/// What belongs to the piece in play, and starts afresh with the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    /// Gravity gathered towards the next row, in the units of the speed's `rows`.
    pub progress: u64,
    pub pushes: u32,
    grounded_for: Ticks,
    touched_down: bool,
    resets_used: u32,
    lowest: i8,
}

impl Default for Falling {
    fn default() -> Self {
        Self { progress: 0, pushes: 0, grounded_for: Ticks::ZERO, touched_down: false, resets_used: 0, lowest: i8::MAX }
    }
}

impl Game {
    /// The ticks gone and the ticks allowed, while a lock delay runs.
    pub fn lock_delay(&self) -> Option<(Ticks, Ticks)> {
        let (LockRule::StepReset { delay } | LockRule::MoveReset { delay, .. }) = self.rules().lock else {
            return None;
        };
        (self.locks_by_itself() && self.grounded()).then(|| (self.falling.grounded_for, delay.into()))
    }

    /// The speed of gravity at this level, whether or not it is on.
    pub fn speed(&self) -> Speed {
        self.rules().gravity.at(self.position.tally().level)
    }

    pub fn grounded(&self) -> bool {
        self.phase == Phase::Playing && !self.position.can_step(Cell::DOWN)
    }

    /// With gravity off a piece waits for a hard drop, or for soft drop where there is none.
    pub(super) fn locks_by_itself(&self) -> bool {
        self.gravity_on || !self.rules().queue.hard_drop && self.down.has(Button::Soft)
    }

    pub(super) fn locks_when_blocked(&self) -> bool {
        matches!(self.rules().lock, LockRule::BlockedFall { .. }) && self.locks_by_itself()
    }

    pub(super) fn soft_drop_locks(&self) -> bool {
        self.rules().lock == LockRule::BlockedFall { soft_drop_locks: true }
    }

    /// Adds a tick's gravity, and returns the whole rows that are now due.
    pub(super) fn gather(&mut self, speed: Speed) -> u64 {
        let Speed::Ratio { rows, ticks } = speed else { return u64::MAX };
        let progress = self.falling.progress + rows;
        self.falling.progress = progress % ticks;
        progress / ticks
    }

    /// Lowers the piece by up to `rows`, and says whether it moved.
    pub(super) fn descend(&mut self, rows: u64, fall: Option<Fall>) -> bool {
        let moved = rows > 0 && self.position.sink(rows, fall) > 0;
        if moved {
            self.note_descent();
        }
        moved
    }

    /// Restarts the lock delay if the piece is lower than it has ever been.
    pub(super) fn note_descent(&mut self) {
        let height = match self.rules().lock {
            // The box, not the cells: a turn that only lowers a cell is no step.
            LockRule::StepReset { .. } => self.position.pose().map(|pose| pose.at.y),
            _ => self.position.cells().map(|cells| cells.bottom()),
        };
        if let Some(height) = height.filter(|&height| height < self.falling.lowest) {
            self.falling = Falling { lowest: height, resets_used: 0, grounded_for: Ticks::ZERO, ..self.falling };
        }
        self.falling.touched_down |= self.grounded();
    }

    pub(super) fn use_reset(&mut self) {
        if self.falling.touched_down && matches!(self.rules().lock, LockRule::MoveReset { .. }) {
            self.falling.resets_used += 1;
            self.falling.grounded_for = Ticks::ZERO;
        }
        self.note_descent();
    }

    /// Whether the piece is grounded with no reset left.
    pub(super) fn out_of_resets(&self) -> bool {
        matches!(self.rules().lock, LockRule::MoveReset { resets, .. } if self.falling.resets_used >= resets.get())
            && self.lock_delay().is_some()
    }

    /// Counts a tick on the ground, and locks when the delay is up.
    pub(super) fn run_lock_delay(&mut self) {
        if let Some((gone, allowed)) = self.lock_delay() {
            self.falling.progress = 0;
            self.falling.grounded_for = gone + Ticks::ONE;
            if self.falling.grounded_for >= allowed || self.out_of_resets() {
                self.lock();
            }
        }
    }

    /// The ticks before falling or locking does anything, under this pull.
    pub(super) fn quiet_falling(&self, pull: Option<Speed>) -> Ticks {
        match (self.lock_delay(), pull) {
            (Some(_), _) if self.out_of_resets() => Ticks::ZERO,
            (Some((gone, allowed)), _) => allowed - gone - Ticks::ONE,
            (None, Some(Speed::Ratio { rows, ticks })) => Ticks(ticks.saturating_sub(self.falling.progress + 1) / rows),
            (None, Some(Speed::Instant)) => Ticks::ZERO,
            (None, None) => Ticks::NEVER,
        }
    }

    pub(super) fn skip_falling(&mut self, pull: Option<Speed>, ticks: Ticks) {
        if self.lock_delay().is_some() {
            self.falling.progress = 0;
            self.falling.grounded_for += ticks;
        } else if let Some(Speed::Ratio { rows, .. }) = pull {
            self.falling.progress += rows * ticks.0;
        }
    }
}
