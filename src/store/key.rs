//! The keys that can be bound. They go by their place on the keyboard, not by their letter.

use crate::reading::{excerpt, fold};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A physical key, by its name in the W3C's list of key codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[serde(try_from = "String", into = "&str")]
#[rustfmt::skip]
pub enum Key {
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
    KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ArrowLeft, ArrowRight, ArrowUp, ArrowDown,
    Space, Enter, Escape, Tab, Backspace, CapsLock,
    ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight, ContextMenu,
    Insert, Delete, Home, End, PageUp, PageDown,
    Backquote, Minus, Equal, BracketLeft, BracketRight, Backslash, Semicolon, Quote, Comma, Period, Slash,
    IntlBackslash, IntlRo, IntlYen, Convert, NonConvert, KanaMode,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadEnter, NumpadComma, NumpadEqual,
    NumLock, ScrollLock, Pause,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
}

/// Why some text names no key. Each holds that text.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum UnknownKey {
    #[error("there are two {0} keys; say which, as in ShiftLeft")]
    WhichSide(String),
    #[error("\"{0}\" is not a key; names look like KeyX, ArrowLeft, Space or ShiftLeft")]
    NoSuchName(String),
}

impl UnknownKey {
    pub(super) fn no_such_name(text: &str) -> Self {
        Self::NoSuchName(excerpt(text))
    }
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// By its exact name.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Whether it is one of the digits above the letters.
    pub fn is_digit(self) -> bool {
        (Self::Digit0..=Self::Digit9).contains(&self)
    }

    pub fn is_on_numpad(self) -> bool {
        (Self::Numpad0..=Self::NumpadEqual).contains(&self)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    /// The key that a US keyboard prints this on, off the numpad.
    pub fn with_character(character: char) -> Option<Self> {
        let wanted = Some(character.to_ascii_uppercase());
        Self::VARIANTS.iter().copied().find(|key| !key.is_on_numpad() && key.character() == wanted)
    }

    /// The letter, digit or sign that a US keyboard prints on it. `None` for the keys that have a word or an arrow.
    pub fn character(self) -> Option<char> {
        let counted_from = |first: Self, character: u8| char::from(character + (self as u8 - first as u8));
        let character = match self {
            _ if (Self::KeyA..=Self::KeyZ).contains(&self) => counted_from(Self::KeyA, b'A'),
            _ if self.is_digit() => counted_from(Self::Digit0, b'0'),
            _ if (Self::Numpad0..=Self::Numpad9).contains(&self) => counted_from(Self::Numpad0, b'0'),
            Self::Backquote => '`',
            Self::Minus | Self::NumpadSubtract => '-',
            Self::Equal | Self::NumpadEqual => '=',
            Self::BracketLeft => '[',
            Self::BracketRight => ']',
            Self::Backslash => '\\',
            Self::Semicolon => ';',
            Self::Quote => '\'',
            Self::Comma | Self::NumpadComma => ',',
            Self::Period | Self::NumpadDecimal => '.',
            Self::Slash | Self::NumpadDivide => '/',
            Self::NumpadAdd => '+',
            Self::NumpadMultiply => '*',
            _ => return None,
        };
        Some(character)
    }
}

impl TryFrom<String> for Key {
    type Error = UnknownKey;

    /// Also takes what people would write: `left`, `x`, `1`, `Esc`, `Left Ctrl`.
    fn try_from(text: String) -> Result<Self, UnknownKey> {
        let word = fold(&text).replace("ctrl", "control");
        for name in names_meant_by(&word) {
            if let Some(&key) = Self::VARIANTS.iter().find(|key| key.name().eq_ignore_ascii_case(&name)) {
                return Ok(key);
            }
        }
        match word.as_str() {
            "shift" | "control" | "alt" => Err(UnknownKey::WhichSide(excerpt(&text))),
            _ => Err(UnknownKey::no_such_name(&text)),
        }
    }
}

/// The names that a folded word may stand for, the likeliest first.
fn names_meant_by(word: &str) -> Vec<String> {
    let word = match word {
        "esc" => "escape",
        "return" => "enter",
        other => other,
    };
    let mut names = Vec::from(["", "key", "digit", "arrow"].map(|prefix| format!("{prefix}{word}")));
    for side in ["left", "right", "up", "down"] {
        if let Some(rest) = word.strip_prefix(side) {
            names.push(format!("{rest}{side}"));
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_as_people_write_them() {
        for (text, name) in [
            ("x", "KeyX"),
            (" LEFT ", "ArrowLeft"),
            ("Left Ctrl", "ControlLeft"),
            ("esc", "Escape"),
            ("7", "Digit7"),
            ("num pad 4", "Numpad4"),
            ("home", "Home"),
        ] {
            assert_eq!(Key::try_from(text.to_owned()).unwrap().name(), name);
        }
        assert!(Key::try_from("shift".to_owned()).unwrap_err().to_string().contains("say which"));
    }

    #[test]
    fn a_letter_or_digit_key_has_the_character_that_ends_its_name() {
        for &key in Key::VARIANTS {
            if let Some(character) = key.character().filter(char::is_ascii_alphanumeric) {
                assert!(key.name().ends_with(character), "{key:?}");
            }
        }
        assert_eq!([Key::KeyZ, Key::Numpad9, Key::Space].map(Key::character), [Some('Z'), Some('9'), None]);
    }
}
