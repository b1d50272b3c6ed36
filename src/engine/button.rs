//! The eight buttons that play the game.

use super::Side;
use crate::rules::Turn;
use enum_map::Enum;
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// Replays store these by number, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Button {
    Left,
    Right,
    Soft,
    Drop,
    #[strum(serialize = "cw")]
    Clockwise,
    #[strum(serialize = "ccw")]
    Anticlockwise,
    Flip,
    Hold,
}

impl Button {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.as_array().unwrap();

    /// As scenarios and settings spell it.
    pub fn word(self) -> &'static str {
        self.into()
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
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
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

/// A set of buttons, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Buttons(u8);

impl Buttons {
    pub fn has(self, button: impl Into<Button>) -> bool {
        self.0 & Self::bit(button.into()) != 0
    }

    pub fn has_any(self, buttons: impl IntoIterator<Item: Into<Button>>) -> bool {
        buttons.into_iter().any(|button| self.has(button))
    }

    /// The first of `choices` that is in the set.
    pub fn first_of<T: Copy + Into<Button>>(self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        choices.into_iter().find(|&choice| self.has(choice))
    }

    pub fn insert(&mut self, button: Button) {
        self.0 |= Self::bit(button);
    }

    pub fn remove(&mut self, button: Button) {
        self.0 &= !Self::bit(button);
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }

    fn bit(button: Button) -> u8 {
        1 << button as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_order_and_words_stand() {
        assert_eq!(Button::ALL.map(Button::word), ["left", "right", "soft", "drop", "cw", "ccw", "flip", "hold"]);
    }
}
