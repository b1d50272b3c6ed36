//! The inputs of a pad, and what they do until they are rebound.

use super::Bindings;
use super::Control::{Pause, Play, Restart};
use crate::engine::Button;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A pad's button, or one direction of its D-pad or of a stick.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum PadInput {
    DpadLeft,
    DpadRight,
    DpadUp,
    DpadDown,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
    RightStickLeft,
    RightStickRight,
    RightStickUp,
    RightStickDown,
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftThumb,
    RightThumb,
    Select,
    Start,
}

impl PadInput {
    /// As the settings spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Default for Bindings<PadInput> {
    fn default() -> Self {
        use PadInput::*;
        Self::new(|control| match control {
            Play(Button::Left) => &[DpadLeft, StickLeft],
            Play(Button::Right) => &[DpadRight, StickRight],
            Play(Button::Soft) => &[DpadDown, StickDown],
            Play(Button::Drop) => &[DpadUp],
            Play(Button::Clockwise) => &[East],
            Play(Button::Anticlockwise) => &[South, West],
            Play(Button::Flip) => &[North],
            Play(Button::Hold) => &[LeftBumper, RightBumper, LeftTrigger, RightTrigger],
            Pause => &[Start],
            Restart => &[Select],
        })
    }
}
