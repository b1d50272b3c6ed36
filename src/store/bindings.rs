//! Which keys and pad inputs work each control. Keys go by their place on the keyboard, not by their letter.

use crate::engine::Button;
use crate::reading::{excerpt, fold};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Play(Button),
    Pause,
    Restart,
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        Button::ALL.map(Self::Play).into_iter().chain([Self::Pause, Self::Restart])
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Play(button) => {
                ["Move left", "Move right", "Soft drop", "Hard drop", "Turn right", "Turn left", "Half turn", "Hold"]
                    [button as usize]
            }
            Self::Pause => "Pause",
            Self::Restart => "Restart",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings<T> {
    left: Vec<T>,
    right: Vec<T>,
    soft: Vec<T>,
    drop: Vec<T>,
    cw: Vec<T>,
    ccw: Vec<T>,
    flip: Vec<T>,
    hold: Vec<T>,
    pause: Vec<T>,
    restart: Vec<T>,
}

/// Lends a control's list, shared or mutable.
macro_rules! list {
    ($bindings:expr, $control:expr, $($borrow:tt)+) => {
        match $control {
            Control::Play(Button::Left) => $($borrow)+ $bindings.left,
            Control::Play(Button::Right) => $($borrow)+ $bindings.right,
            Control::Play(Button::Soft) => $($borrow)+ $bindings.soft,
            Control::Play(Button::Drop) => $($borrow)+ $bindings.drop,
            Control::Play(Button::Clockwise) => $($borrow)+ $bindings.cw,
            Control::Play(Button::Anticlockwise) => $($borrow)+ $bindings.ccw,
            Control::Play(Button::Flip) => $($borrow)+ $bindings.flip,
            Control::Play(Button::Hold) => $($borrow)+ $bindings.hold,
            Control::Pause => $($borrow)+ $bindings.pause,
            Control::Restart => $($borrow)+ $bindings.restart,
        }
    };
}

impl<T: Copy + PartialEq + TryFrom<String>> Bindings<T> {
    /// A list of names for each control, in the order of [`Control::all`].
    fn named(names: [&str; 10]) -> Self {
        let [left, right, soft, drop, cw, ccw, flip, hold, pause, restart] =
            names.map(|names| names.split_whitespace().filter_map(|name| T::try_from(name.into()).ok()).collect());
        Self { left, right, soft, drop, cw, ccw, flip, hold, pause, restart }
    }

    pub fn of(&self, control: Control) -> &[T] {
        list!(self, control, &)
    }

    pub fn of_mut(&mut self, control: Control) -> &mut Vec<T> {
        list!(self, control, &mut)
    }

    /// More than one is a conflict.
    pub fn controls(&self, input: T) -> impl Iterator<Item = Control> + '_ {
        Control::all().filter(move |&control| self.of(control).contains(&input))
    }
}

/// A physical key, by its name in the W3C's list of key codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(u8);

const KEY_NAMES: &str = "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT \
    KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 \
    ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace CapsLock ShiftLeft ShiftRight ControlLeft \
    ControlRight AltLeft AltRight SuperLeft SuperRight ContextMenu Insert Delete Store End PageUp PageDown Backquote Minus Equal \
    BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash IntlBackslash IntlRo IntlYen Convert NonConvert \
    KanaMode Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadSubtract \
    NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter NumpadComma NumpadEqual NumLock ScrollLock Pause \
    F1 F2 F4 F5 F6 F7 F8 F9 F10 F12";

impl Key {
    pub fn name(self) -> &'static str {
        KEY_NAMES.split(' ').nth(self.0.into()).unwrap_or_default()
    }

    /// By its exact name.
    pub fn named(name: &str) -> Option<Self> {
        KEY_NAMES.split(' ').position(|known| known == name).map(|index| Self(index as u8))
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    /// Also takes what people would write: `left`, `x`, `1`, `Esc`, `Left Ctrl`.
    fn try_from(text: String) -> Result<Self, String> {
        let word = fold(&text).replace("ctrl", "control");
        let word = match word.as_str() {
            "esc" => "escape",
            "return" => "enter",
            other => other,
        };
        let side_last = ["left", "right", "up", "down"]
            .into_iter()
            .find_map(|side| Some(format!("{}{side}", word.strip_prefix(side)?)));
        let spellings = ["", "key", "digit", "arrow"].map(|prefix| format!("{prefix}{word}"));
        let index = spellings
            .iter()
            .chain(&side_last)
            .find_map(|word| KEY_NAMES.split(' ').position(|name| name.eq_ignore_ascii_case(word)));
        index.map(|index| Self(index as u8)).ok_or_else(|| match word {
            "shift" | "control" | "alt" => format!("there are two {} keys; say which, as in ShiftLeft", excerpt(&text)),
            _ => format!("\"{}\" is not a key; names look like KeyX, ArrowLeft, Space or ShiftLeft", excerpt(&text)),
        })
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyPreset {
    Default,
    Wasd,
    /// Four of the five classics.
    Classic,
    Pastel,
    LeftSeat,
    RightSeat,
}

impl KeyPreset {
    pub fn keys(self) -> Bindings<Key> {
        Bindings::named(match self {
            Self::Default => ["left", "right", "down", "space", "up x", "z leftctrl", "a", "c leftshift", "esc p", "r"],
            Self::Wasd => ["a", "d", "s", "w space", "right l", "left j", "up i", "down k leftshift", "esc p", "r"],
            Self::Classic => ["left", "right", "down", "space", "up", "z", "a", "c", "p", "esc"],
            Self::Pastel => ["left", "right", "down", "c", "x", "z", "a", "leftshift", "esc p", "r"],
            Self::LeftSeat => ["a", "d", "s", "space", "w", "q", "e", "leftshift", "esc", ""],
            Self::RightSeat => ["left", "right", "down", "enter", "up", "period", "comma", "rightshift", "", ""],
        })
    }
}

/// A pad's button, or one direction of its D-pad or of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

impl TryFrom<String> for PadInput {
    type Error = crate::reading::FieldError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        crate::reading::from_loose(&name.into())
    }
}

impl Default for Bindings<PadInput> {
    fn default() -> Self {
        let shoulders = "LeftBumper RightBumper LeftTrigger RightTrigger";
        Self::named([
            "DpadLeft StickLeft",
            "DpadRight StickRight",
            "DpadDown StickDown",
            "DpadUp",
            "East",
            "South West",
            "North",
            shoulders,
            "Start",
            "Select",
        ])
    }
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
        ] {
            assert_eq!(Key::try_from(text.to_owned()).unwrap().name(), name);
        }
        assert!(Key::try_from("shift".to_owned()).unwrap_err().contains("say which"));
    }

    #[test]
    fn every_preset_can_play_and_has_no_conflict() {
        use KeyPreset::*;
        for keys in [Default, Wasd, Classic, Pastel, LeftSeat, RightSeat].map(KeyPreset::keys) {
            assert!(Button::ALL.into_iter().all(|button| !keys.of(Control::Play(button)).is_empty()));
            assert!(Control::all().flat_map(|control| keys.of(control)).all(|&key| keys.controls(key).count() == 1));
        }
    }
}
