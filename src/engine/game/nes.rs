//! The NES cartridge's controls, frame for frame: shift, turn, drop.

use super::{Frame, Game, Phase};
use crate::engine::{Button, Side};
use crate::rules::{Controls, Fall, NesControls, Speed, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    /// One counter serves both directions, and only a frame with a direction held touches it.
    charge: u32,
    /// Frames since the soft drop began or last moved the piece.
    soft_frames: Option<u32>,
    first_wait_cut: bool,
}

impl State {
    pub fn end_soft_drop(&mut self) {
        self.soft_frames = None;
    }
}

impl Game {
    /// The DAS counter and the count at which it fires, under controls that let a player manage it.
    pub fn das_charge(&self) -> Option<(u32, u32)> {
        let Controls::Nes(controls) = self.rules().controls else { return None };
        Some((self.nes.charge, controls.das.get()))
    }

    pub(super) fn nes_step(&mut self, controls: NesControls, frame: Frame) {
        match self.phase {
            Phase::Waiting { spawn, .. } if spawn <= self.now => self.spawn(false, &[]),
            Phase::Playing => {
                self.nes_shift(controls, frame);
                if let Some(turn) = [Turn::Clockwise, Turn::Anticlockwise].into_iter().find(|&turn| frame.new.has(turn))
                {
                    self.turn(turn);
                }
                if self.frame_extras(frame) {
                    self.nes_drop(controls, frame);
                    self.run_lock_delay();
                }
            }
            _ => {}
        }
    }

    fn nes_shift(&mut self, controls: NesControls, frame: Frame) {
        let held = [Side::Right, Side::Left].into_iter().find(|&side| frame.held.has(side));
        let Some(side) = held.filter(|_| !frame.held.has(Button::Soft)) else { return };
        if frame.new.has(Side::Left) || frame.new.has(Side::Right) {
            self.nes.charge = 0;
        } else {
            self.nes.charge += 1;
            if self.nes.charge < controls.das.get() {
                return;
            }
            self.nes.charge = controls.das.get().saturating_sub(controls.arr.get());
        }
        if !self.shift(side) {
            self.nes.charge = controls.das.get();
        }
    }

    fn nes_drop(&mut self, controls: NesControls, frame: Frame) {
        // Unlike other gravity, the fall timer returns to zero on every attempt.
        let rows_due = match self.speed() {
            _ if !self.gravity_on => 0,
            Speed::Instant => u64::MAX,
            Speed::Ratio { rows, ticks } => {
                self.falling.progress += rows;
                if self.falling.progress >= ticks { rows.div_ceil(ticks) } else { 0 }
            }
        };
        self.nes.first_wait_cut |= frame.new.has(Button::Soft) || self.position.tally().pieces > 0;
        if !self.nes.first_wait_cut && self.now < controls.first_wait.into() {
            return;
        }
        let pushed = self.nes_soft_drop(controls, frame);
        if pushed || rows_due > 0 {
            self.falling.progress = 0;
            let may_lock = rows_due > 0 && self.locks_when_blocked() || self.soft_drop_locks();
            if !self.descend(rows_due.max(1), pushed.then_some(Fall::Soft)) && may_lock {
                self.lock();
            } else if self.grounded() && !self.soft_drop_locks() {
                self.nes.end_soft_drop();
            }
        }
    }

    /// Whether the soft drop tries for a row in this frame.
    fn nes_soft_drop(&mut self, controls: NesControls, frame: Frame) -> bool {
        let alone = frame.held.has(Button::Soft) && !frame.held.has(Side::Left) && !frame.held.has(Side::Right);
        match self.nes.soft_frames {
            None => self.nes.soft_frames = (alone && frame.new.has(Button::Soft)).then_some(0),
            Some(_) if !alone => (self.nes.soft_frames, self.falling.pushes) = (None, 0),
            Some(frames) if frames + 1 < controls.soft_drop.get() => self.nes.soft_frames = Some(frames + 1),
            Some(_) => {
                self.nes.soft_frames = Some(0);
                self.falling.pushes += 1;
                return true;
            }
        }
        false
    }
}
