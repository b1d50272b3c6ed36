//! The eight buttons that play the game.

use super::Side;
use crate::rules::Turn;

/// Replays store these by number, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Soft,
    Drop,
    Clockwise,
    Anticlockwise,
    Flip,
    Hold,
}

impl Button {
    pub const ALL: [Self; 8] =
        [Self::Left, Self::Right, Self::Soft, Self::Drop, Self::Clockwise, Self::Anticlockwise, Self::Flip, Self::Hold];

    /// As scenarios and settings spell it.
    pub fn word(self) -> &'static str {
        ["left", "right", "soft", "drop", "cw", "ccw", "flip", "hold"][self as usize]
    }

    pub fn side(self) -> Option<Side> {
        match self {
            Self::Left => Some(Side::Left),
            Self::Right => Some(Side::Right),
            _ => None,
        }
    }

    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Clockwise => Some(Turn::Clockwise),
            Self::Anticlockwise => Some(Turn::Anticlockwise),
            Self::Flip => Some(Turn::Flip),
            _ => None,
        }
    }
}

impl From<Side> for Button {
    fn from(side: Side) -> Self {
        if side == Side::Left { Self::Left } else { Self::Right }
    }
}

impl From<Turn> for Button {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::Anticlockwise => Self::Anticlockwise,
            Turn::Flip => Self::Flip,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Buttons(u8);

impl Buttons {
    pub fn has(self, button: impl Into<Button>) -> bool {
        self.0 >> button.into() as u8 & 1 == 1
    }

    pub fn set(&mut self, button: Button, down: bool) {
        self.0 = self.0 & !(1 << button as u8) | u8::from(down) << button as u8;
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }
}
