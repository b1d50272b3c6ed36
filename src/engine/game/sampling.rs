//! What the NES's and the arcade's controls share: both look at the buttons once a frame, which is one tick.

use super::Game;
use crate::engine::{Button, Buttons, Side};
use crate::rules::Turn;
use std::mem::take;

/// The buttons in one frame. A tap within the frame counts as held for it, so `held` includes all of `pressed`.
#[derive(Clone, Copy)]
pub struct ButtonSample {
    pub held: Buttons,
    /// Those that went down in this frame.
    pub pressed: Buttons,
}

impl Game {
    pub(super) fn sample_buttons(&mut self) -> ButtonSample {
        let pressed = take(&mut self.pressed_this_tick);
        ButtonSample { held: self.down.union(pressed), pressed }
    }

    /// Makes a direction that went down in this frame count as held from before it.
    pub(super) fn forget_side_presses(&mut self) {
        for side in Side::BOTH {
            self.pressed_this_tick.remove(side.into());
        }
    }

    /// Hold, half turn and hard drop. The original games have none of them, but a custom rule set may add them.
    pub(super) fn use_modern_buttons(&mut self, buttons: ButtonSample) {
        if buttons.pressed.has(Button::Hold) {
            self.hold();
        }
        if buttons.pressed.has(Button::Flip) {
            self.turn(Turn::Flip);
        }
        if buttons.pressed.has(Button::Drop) {
            self.hard_drop();
        }
    }
}
