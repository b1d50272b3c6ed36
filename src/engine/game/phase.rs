//! From one piece to the next: the lock, the wait, the spawn, and the end of the game.

use super::{Falling, Game, LastLock, RunningDelay, Steering};
use crate::engine::{Event, InitialActions, Lock};
use crate::rules::{Controls, Ticks};
use std::mem::take;

/// There is a piece in play exactly while the phase is `Playing`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    Waiting(Wait),
    Over,
}

/// The time between two pieces: the clear delay, if rows cleared, and the entry delay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wait {
    pub locked_at: Ticks,
    pub spawn_at: Ticks,
    pub cleared_rows: bool,
}

impl Game {
    /// `None` unless the next piece waits on a clear. `gone` passes `length` as the entry delay runs on.
    pub fn clear_delay(&self) -> Option<RunningDelay> {
        match self.phase {
            Phase::Waiting(wait) if wait.cleared_rows => {
                Some(RunningDelay { gone: self.now - wait.locked_at, length: self.rules().delays.clear.into() })
            }
            _ => None,
        }
    }

    pub(super) fn lock(&mut self) {
        if let Some(pose) = self.position.pose() {
            self.last_lock = Some(LastLock::ByItself(self.now));
            let lock = self.position.place_at(self.now, pose, self.position.spin(), self.falling.pushes);
            self.after_lock(lock);
        }
    }

    /// `lock` is `None` for a piece that overlapped the stack, which ends the game.
    pub(super) fn after_lock(&mut self, lock: Option<Lock>) {
        if let Some(mut lock) = lock {
            lock.presses = take(&mut self.presses_for_piece);
            self.note_milestones(&lock);
            self.phase = Phase::Waiting(self.wait_after(&lock));
            self.events.push(Event::Locked(Box::new(lock)));
        }
        if self.position.top_out().is_some() {
            self.end();
        } else if self.rules().controls == Controls::Player {
            // With no delay, the very next press is the next piece's, even within this tick.
            self.player_spawn_if_due_by(self.now);
        }
    }

    fn wait_after(&self, lock: &Lock) -> Wait {
        let cleared_rows = lock.cleared != 0;
        let spawn_at = self.rules().delays.spawn_tick(self.now, lock.pose, cleared_rows);
        Wait { locked_at: self.now, spawn_at, cleared_rows }
    }

    pub(super) fn spawn(&mut self, initial: InitialActions) {
        self.position.spawn_with(initial);
        if self.position.pose().is_some() {
            self.events.push(Event::Spawned);
        }
        self.begin_piece();
    }

    /// Takes up the piece that the position has just brought in, from the queue, from hold or by an edit.
    pub(super) fn begin_piece(&mut self) {
        self.falling = Falling::default();
        if self.position.is_over() {
            self.end();
            return;
        }
        self.phase = Phase::Playing;
        self.note_height();
        match self.rules().controls {
            _ if self.steering == Steering::Moves => {}
            Controls::Player => self.player_begin_piece(),
            Controls::Nes(_) => self.nes_begin_piece(),
            Controls::Arcade(_) => self.arcade_begin_piece(),
        }
    }

    fn end(&mut self) {
        self.phase = Phase::Over;
        self.events.push(if self.position.top_out().is_some() { Event::ToppedOut } else { Event::RanOut });
    }
}
