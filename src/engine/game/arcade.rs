//! The arcade's controls, frame for frame: turn, shift, drop, lock.

use super::phase::Wait;
use super::sampling::ButtonSample;
use super::{Game, Phase};
use crate::engine::{Button, InitialActions, Side};
use crate::rules::{ArcadeControls, Fall, Ticks, Turn};

/// Of two turns at once, the first of these wins.
const TURNS: [Turn; 2] = [Turn::Anticlockwise, Turn::Clockwise];

/// The joystick, which leans one way at most, and its DAS.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ArcadeStick {
    side: Option<Side>,
    /// The frames that DAS has charged since the stick last moved.
    charge: u32,
}

impl ArcadeStick {
    /// Leans as the buttons say, and says whether that was a move. A move empties the charge.
    ///
    /// A keyboard can hold both directions. The newer wins, and keeps the stick for as long as it is held.
    fn follow(&mut self, buttons: ButtonSample) -> bool {
        let pressed = buttons.pressed.first_of(Side::BOTH);
        let still_held = self.side.filter(|&side| buttons.held.has(side));
        let side = pressed.or(still_held).or(buttons.held.first_of(Side::BOTH));
        let moved = pressed.is_some() || side != self.side;
        if moved {
            *self = Self { side, charge: 0 };
        }
        moved
    }

    fn charge_das(&mut self, controls: ArcadeControls) {
        self.charge = (self.charge + 1).min(controls.das.get());
    }

    fn is_charged(self, controls: ArcadeControls) -> bool {
        self.charge == controls.das.get()
    }
}

impl Game {
    pub(super) fn arcade_step(&mut self, controls: ArcadeControls, buttons: ButtonSample) {
        match self.phase {
            Phase::Playing => self.arcade_play(controls, buttons),
            Phase::Waiting(wait) => self.arcade_wait(controls, buttons, wait),
            Phase::Over => {}
        }
    }

    /// Gravity acts in the spawn frame, so at 20G a piece is on the stack before it can be moved.
    pub(super) fn arcade_begin_piece(&mut self) {
        let rows_due = self.arcade_gravity();
        self.descend(rows_due, None);
    }

    pub(super) fn arcade_charge_das(&mut self, controls: ArcadeControls) {
        self.forget_side_presses();
        self.arcade = ArcadeStick { side: self.down.first_of(Side::BOTH), charge: controls.das.get() };
    }

    /// Turning and shifting both come before gravity, so the two together can cross a gap at 20G.
    fn arcade_play(&mut self, controls: ArcadeControls, buttons: ButtonSample) {
        self.arcade_turn(buttons);
        self.arcade_shift(controls, buttons);
        self.use_modern_buttons(buttons);
        if self.phase == Phase::Playing {
            self.arcade_drop(buttons);
        }
    }

    fn arcade_wait(&mut self, controls: ArcadeControls, buttons: ButtonSample, wait: Wait) {
        let stick_moved = self.arcade.follow(buttons);
        if !stick_moved && self.now > self.das_frozen_until(controls, wait) {
            self.arcade.charge_das(controls);
        }
        if wait.spawn_at <= self.now {
            // IRS: a turn that is held as the piece appears turns it once.
            let turn = buttons.held.first_of(TURNS);
            self.spawn(InitialActions { hold: buttons.held.has(Button::Hold), turns: turn.as_slice() });
        }
    }

    /// DAS charges during the entry delay, but not during the lock flash or a line clear.
    fn das_frozen_until(&self, controls: ArcadeControls, wait: Wait) -> Ticks {
        let line_clear = if wait.cleared_rows { self.rules().delays.clear.into() } else { Ticks::ZERO };
        wait.locked_at + controls.lock_flash.into() + line_clear
    }

    fn arcade_turn(&mut self, buttons: ButtonSample) {
        if let Some(turn) = buttons.pressed.first_of(TURNS) {
            self.turn(turn);
        }
    }

    /// The piece shifts in the frame that the stick moves, and in every frame once DAS is charged.
    fn arcade_shift(&mut self, controls: ArcadeControls, buttons: ButtonSample) {
        let stick_moved = self.arcade.follow(buttons);
        if !stick_moved {
            self.arcade.charge_das(controls);
        }
        if let Some(side) = self.arcade.side
            && (stick_moved || self.arcade.is_charged(controls))
        {
            self.shift(side);
        }
    }

    /// Down locks a grounded piece at once. Otherwise the lock delay runs.
    fn arcade_drop(&mut self, buttons: ButtonSample) {
        let down_held = buttons.held.has(Button::Soft);
        let rows_due = self.arcade_gravity();
        let fell = if down_held { self.arcade_soft_drop(rows_due) } else { self.descend(rows_due, None) };

        // The arcade never locks on a blocked fall, but a custom rule set may.
        let fall_blocked = rows_due > 0 && !fell;
        if (down_held && self.grounded()) || (fall_blocked && self.locks_when_blocked()) {
            self.lock();
        } else {
            self.run_lock_delay();
        }
    }

    /// Down raises gravity to a row a frame, and the two don't add up. Says whether the piece fell.
    fn arcade_soft_drop(&mut self, rows_due: u64) -> bool {
        let fell = self.descend(rows_due.max(1), Some(Fall::Soft));
        if fell {
            self.falling.pushes += 1;
        }
        fell
    }

    /// Returns the rows that gravity asks for in this frame.
    fn arcade_gravity(&mut self) -> u64 {
        if self.gravity_on { self.gather_gravity(self.speed()) } else { 0 }
    }
}
