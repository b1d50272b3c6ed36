//! The arcade's controls, frame for frame: turn, shift, drop, lock.

use super::{Frame, Game, Phase};
use crate::engine::{Button, Side};
use crate::rules::{ArcadeControls, Fall, Ticks, Turn};

/// When both turns come at once, the first of these wins.
const TURNS: [Turn; 2] = [Turn::Anticlockwise, Turn::Clockwise];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    side: Option<Side>,
    /// Charging frames since that direction was taken up.
    charge: u32,
}

impl State {
    /// Follows the stick, and returns the direction if it should shift the piece in this frame.
    fn steer(&mut self, controls: ArcadeControls, frame: Frame, charging: bool) -> Option<Side> {
        let pressed = Side::BOTH.into_iter().find(|&side| frame.new.has(side));
        let side = pressed.into_iter().chain(self.side).chain(Side::BOTH).find(|&side| frame.held.has(side));
        if pressed.is_some() || side != self.side {
            *self = Self { side, charge: 0 };
            return side;
        }
        self.charge = (self.charge + u32::from(charging)).min(controls.das.get());
        side.filter(|_| self.charge == controls.das.get())
    }
}

impl Game {
    pub(super) fn arcade_step(&mut self, controls: ArcadeControls, frame: Frame) {
        match self.phase {
            Phase::Waiting { locked, spawn, cleared } => {
                let clearing = if cleared { self.rules().delays.clear.into() } else { Ticks::ZERO };
                self.arcade.steer(controls, frame, self.now > locked + controls.lock_flash.into() + clearing);
                if spawn <= self.now {
                    let held_turn = TURNS.into_iter().find(|&turn| frame.held.has(turn));
                    self.spawn(frame.held.has(Button::Hold), held_turn.as_slice());
                }
            }
            Phase::Playing => {
                if let Some(turn) = TURNS.into_iter().find(|&turn| frame.new.has(turn)) {
                    self.turn(turn);
                }
                if let Some(side) = self.arcade.steer(controls, frame, true) {
                    self.shift(side);
                }
                if self.frame_extras(frame) {
                    self.arcade_drop(frame.held.has(Button::Soft));
                }
            }
            Phase::Over => {}
        }
    }

    /// Gravity acts in the spawn frame, so at 20G a piece is on the stack before it can be moved.
    pub(super) fn arcade_begin_piece(&mut self) {
        let rows = self.arcade_rows_due();
        self.descend(rows, None);
    }

    fn arcade_rows_due(&mut self) -> u64 {
        if self.gravity_on { self.gather(self.speed()) } else { 0 }
    }

    fn arcade_drop(&mut self, down_held: bool) {
        let due = self.arcade_rows_due();
        let fell = self.descend(due.max(down_held.into()), down_held.then_some(Fall::Soft));
        self.falling.pushes += u32::from(fell && down_held);
        if self.grounded() && down_held || due > 0 && !fell && self.locks_when_blocked() {
            self.lock();
        } else {
            self.run_lock_delay();
        }
    }
}
