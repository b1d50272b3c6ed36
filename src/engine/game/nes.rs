//! The NES cartridge's controls, frame for frame: shift, turn, drop.

use super::falling::ALL_THE_WAY;
use super::sampling::ButtonSample;
use super::{Game, Phase};
use crate::engine::{Button, InitialActions, Side};
use crate::rules::{Controls, Fall, NesControls, Speed, Turn};

/// Of two directions held, the first of these wins.
const SIDES: [Side; 2] = [Side::Right, Side::Left];
/// Of two turns pressed in one frame, the first of these wins.
const TURNS: [Turn; 2] = [Turn::Clockwise, Turn::Anticlockwise];

/// What the cartridge remembers from frame to frame. None of it runs between pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NesCounters {
    /// One counter serves both directions, and only a frame with a direction held touches it.
    das: u32,
    /// Frames since the soft drop began or last pushed the piece. `None` while there is no soft drop.
    soft_drop: Option<u32>,
    first_wait_ended: bool,
}

/// The DAS counter, which a skilled player manages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DasCharge {
    pub count: u32,
    /// The count at which the piece shifts.
    pub full: u32,
}

impl Game {
    /// `None` under any controls but the NES's.
    pub fn das_charge(&self) -> Option<DasCharge> {
        let Controls::Nes(controls) = self.rules().controls else { return None };
        Some(DasCharge { count: self.nes.das, full: controls.das.get() })
    }

    pub(super) fn nes_step(&mut self, controls: NesControls, buttons: ButtonSample) {
        match self.phase {
            Phase::Playing => self.nes_play(controls, buttons),
            // Presses are lost up to and including the spawn frame.
            Phase::Waiting(wait) if wait.spawn_at <= self.now => self.spawn(InitialActions::default()),
            Phase::Waiting(_) | Phase::Over => {}
        }
    }

    /// Down must be pressed again for each piece.
    pub(super) fn nes_begin_piece(&mut self) {
        self.nes.soft_drop = None;
    }

    pub(super) fn nes_charge_das(&mut self, controls: NesControls) {
        self.forget_side_presses();
        self.nes.das = controls.das.get();
    }

    fn nes_play(&mut self, controls: NesControls, buttons: ButtonSample) {
        self.nes_shift(controls, buttons);
        self.nes_turn(buttons);
        self.use_modern_buttons(buttons);
        if self.phase == Phase::Playing {
            self.nes_drop(controls, buttons);
            // The cartridge has no lock delay, but a custom rule set may.
            self.run_lock_delay();
        }
    }

    fn nes_shift(&mut self, controls: NesControls, buttons: ButtonSample) {
        if buttons.held.has(Button::Soft) {
            return;
        }
        let Some(side) = buttons.held.first_of(SIDES) else { return };
        let full = controls.das.get();
        if buttons.pressed.has_any(SIDES) {
            self.nes.das = 0;
        } else {
            self.nes.das += 1;
            if self.nes.das < full {
                return;
            }
            self.nes.das = full.saturating_sub(controls.arr.get());
        }
        if !self.shift(side) {
            // The wall charge: a blocked shift is tried again in every frame that a direction is held.
            self.nes.das = full;
        }
    }

    fn nes_turn(&mut self, buttons: ButtonSample) {
        if let Some(turn) = buttons.pressed.first_of(TURNS) {
            self.turn(turn);
        }
    }

    fn nes_drop(&mut self, controls: NesControls, buttons: ButtonSample) {
        // The timer runs through the first piece's wait, so a late press of Down drops it at once.
        let rows_due = self.run_fall_timer();
        if self.first_piece_waits(controls, buttons) {
            return;
        }
        let push = self.run_soft_drop(controls, buttons);
        if rows_due > 0 || push.is_some() {
            self.fall_or_lock(rows_due, push);
        }
    }

    /// Returns the rows that gravity asks for in this frame. On the cartridge that is never more than one.
    fn run_fall_timer(&mut self) -> u64 {
        if !self.gravity_on {
            return 0;
        }
        let Speed::Ratio { rows, ticks } = self.speed() else { return ALL_THE_WAY };
        self.falling.progress += rows;
        if self.falling.progress >= ticks { rows.div_ceil(ticks) } else { 0 }
    }

    /// The first piece hangs for a while, unless Down is pressed.
    fn first_piece_waits(&mut self, controls: NesControls, buttons: ButtonSample) -> bool {
        if buttons.pressed.has(Button::Soft) || self.position.tally().pieces > 0 {
            self.nes.first_wait_ended = true;
        }
        !self.nes.first_wait_ended && self.now < controls.first_wait.into()
    }

    /// A soft drop begins with a new press of Down, and lasts while no direction joins it. Returns its push, if one
    /// is due in this frame.
    fn run_soft_drop(&mut self, controls: NesControls, buttons: ButtonSample) -> Option<Fall> {
        let down_alone = buttons.held.has(Button::Soft) && !buttons.held.has_any(SIDES);
        let Some(frames) = self.nes.soft_drop else {
            if down_alone && buttons.pressed.has(Button::Soft) {
                self.nes.soft_drop = Some(0);
            }
            return None;
        };
        if !down_alone {
            self.nes.soft_drop = None;
            // Only the press that lasts until the lock earns push-down points.
            self.falling.pushes = 0;
            return None;
        }
        if frames + 1 < controls.soft_drop.get() {
            self.nes.soft_drop = Some(frames + 1);
            return None;
        }
        self.nes.soft_drop = Some(0);
        self.falling.pushes += 1;
        Some(Fall::Soft)
    }

    /// Gravity and a push in the same frame don't add up. An attempt that fails locks the piece.
    fn fall_or_lock(&mut self, rows_due: u64, push: Option<Fall>) {
        // Unlike other gravity, the fall timer returns to zero on every attempt.
        self.falling.progress = 0;
        let fell = self.descend(rows_due.max(1), push);
        let failure_locks = self.soft_drop_locks() || (rows_due > 0 && self.locks_when_blocked());
        if !fell && failure_locks {
            self.lock();
        } else if self.grounded() && !self.soft_drop_locks() {
            // Under a custom lock rule, pushing against the ground must not go on earning points.
            self.nes.soft_drop = None;
        }
    }
}
