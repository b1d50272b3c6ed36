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
#[rustfmt::skip]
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
    // For buttons that are none of the above.
    Button1, Button2, Button3, Button4, Button5, Button6, Button7, Button8,
    Button9, Button10, Button11, Button12, Button13, Button14, Button15, Button16,
    Button17, Button18, Button19, Button20, Button21, Button22, Button23, Button24,
    Button25, Button26, Button27, Button28, Button29, Button30, Button31, Button32,
}

impl PadInput {
    /// As the settings spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Counted from 1, as on the pads that print them.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|input| input.number() == Some(number))
    }

    /// For a button that goes by one.
    pub fn number(self) -> Option<usize> {
        self.name().strip_prefix("Button")?.parse().ok()
    }
}

/// Which of the two main buttons chooses in a menu. The other goes back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MenuButtons {
    SouthChooses,
    /// As Nintendo has it.
    EastChooses,
}

impl MenuButtons {
    pub fn choose(self) -> PadInput {
        if self == Self::SouthChooses { PadInput::South } else { PadInput::East }
    }

    pub fn back(self) -> PadInput {
        if self == Self::SouthChooses { PadInput::East } else { PadInput::South }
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
