//! Gravity and the lock delay, which every kind of controls shares.

use super::{Game, Phase, RunningDelay};
use crate::engine::Button;
use crate::matrix::Cell;
use crate::rules::{Fall, LockRule, Speed, Ticks};

/// More rows than any well has.
pub const ALL_THE_WAY: u64 = u64::MAX;

/// What belongs to the piece in play, and starts afresh with the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Falling {
    /// Gravity gathered towards the next row. Each tick adds the speed's `rows`, and a row costs its `ticks`.
    pub progress: u64,
    /// The steps of soft drop that the NES and the arcade pay for at the lock.
    pub pushes: u32,
    grounded_for: Ticks,
    /// Moves use no resets until the piece has first been grounded.
    touched_down: bool,
    resets_used: u32,
    lowest_row: Option<i8>,
}

impl Game {
    /// The speed of gravity at this level and time, whether or not it is on.
    pub fn speed(&self) -> Speed {
        let rules = self.rules();
        rules.gravity.at_time(self.position.tally().level, rules.time, self.now)
    }

    pub fn grounded(&self) -> bool {
        self.phase == Phase::Playing && !self.position.can_step(Cell::DOWN)
    }

    /// `None` unless a lock delay is running.
    pub fn lock_delay(&self) -> Option<RunningDelay> {
        match self.rules().lock {
            LockRule::StepReset { delay } | LockRule::MoveReset { delay, .. }
                if self.locks_by_itself() && self.grounded() =>
            {
                Some(RunningDelay { gone: self.falling.grounded_for, length: delay.into() })
            }
            _ => None,
        }
    }

    /// With gravity off a piece waits for a hard drop, or for soft drop where there is none.
    fn locks_by_itself(&self) -> bool {
        self.gravity_on || (!self.rules().queue.hard_drop && self.down.has(Button::Soft))
    }

    pub(super) fn locks_when_blocked(&self) -> bool {
        matches!(self.rules().lock, LockRule::BlockedFall { .. }) && self.locks_by_itself()
    }

    pub(super) fn soft_drop_locks(&self) -> bool {
        self.rules().lock == LockRule::BlockedFall { soft_drop_locks: true }
    }

    /// Adds a tick's gravity, and returns the whole rows that are now due.
    pub(super) fn gather_gravity(&mut self, speed: Speed) -> u64 {
        let Speed::Ratio { rows, ticks } = speed else { return ALL_THE_WAY };
        let progress = self.falling.progress + rows;
        self.falling.progress = progress % ticks;
        progress / ticks
    }

    /// Lowers the piece by up to `rows`, and says whether it moved. A `fall` earns its drop points.
    pub(super) fn descend(&mut self, rows: u64, fall: Option<Fall>) -> bool {
        let moved = rows > 0 && self.position.sink(rows, fall) > 0;
        if moved {
            self.note_height();
        }
        moved
    }

    /// Follows every move. A piece that is lower than it has ever been gets its lock delay and its resets back.
    pub(super) fn note_height(&mut self) {
        if let Some(row) = self.row_for_lock_delay()
            && self.falling.lowest_row.is_none_or(|lowest| row < lowest)
        {
            self.falling.lowest_row = Some(row);
            self.falling.resets_used = 0;
            self.falling.grounded_for = Ticks::ZERO;
        }
        self.falling.touched_down |= self.grounded();
    }

    fn row_for_lock_delay(&self) -> Option<i8> {
        match self.rules().lock {
            // The box, not the cells: a turn that only lowers a cell is no step.
            LockRule::StepReset { .. } => self.position.pose().map(|pose| pose.at.y),
            _ => self.position.cells().map(|cells| cells.bottom()),
        }
    }

    /// Follows a shift or a turn, which restarts the lock delay under move reset.
    pub(super) fn use_reset(&mut self) {
        if self.falling.touched_down && matches!(self.rules().lock, LockRule::MoveReset { .. }) {
            self.falling.resets_used += 1;
            self.falling.grounded_for = Ticks::ZERO;
        }
        self.note_height();
    }

    /// Whether the piece is grounded with no reset left.
    pub(super) fn out_of_resets(&self) -> bool {
        let LockRule::MoveReset { resets, .. } = self.rules().lock else { return false };
        self.falling.resets_used >= resets.get() && self.lock_delay().is_some()
    }

    /// Counts a tick on the ground, and locks when the delay is up.
    pub(super) fn run_lock_delay(&mut self) {
        let Some(delay) = self.lock_delay() else { return };
        self.rest_on_ground(Ticks::ONE);
        if self.falling.grounded_for >= delay.length || self.out_of_resets() {
            self.lock();
        }
    }

    fn rest_on_ground(&mut self, ticks: Ticks) {
        self.falling.progress = 0;
        self.falling.grounded_for += ticks;
    }

    /// The ticks before the piece falls or locks, under this pull.
    pub(super) fn quiet_falling(&self, pull: Option<Speed>) -> Ticks {
        if let Some(delay) = self.lock_delay() {
            return if self.out_of_resets() { Ticks::ZERO } else { delay.length - delay.gone - Ticks::ONE };
        }
        match pull {
            Some(Speed::Ratio { rows, ticks }) => {
                let steady = self.rules().gravity.steady_for(self.rules().time, self.now);
                Ticks(ticks.saturating_sub(self.falling.progress + 1) / rows).min(steady)
            }
            Some(Speed::Instant) => Ticks::ZERO,
            None => Ticks::NEVER,
        }
    }

    /// Passes so many ticks at once, for at most [`Self::quiet_falling`].
    pub(super) fn skip_falling(&mut self, pull: Option<Speed>, ticks: Ticks) {
        if self.lock_delay().is_some() {
            self.rest_on_ground(ticks);
        } else if let Some(Speed::Ratio { rows, .. }) = pull {
            self.falling.progress += rows * ticks.0;
        }
    }
}
