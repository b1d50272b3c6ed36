//! What to call a key. Bindings go by position, but a player looks for what is printed on their own keyboard.

use super::by_letter;
use crate::gui::words::{message, text};
use crate::store::{Chord, Key, PadInput};
use std::collections::HashMap;
use winit::keyboard::KeyCode::{self, *};

/// The keys whose printing differs from one layout to another.
#[rustfmt::skip]
const LAYOUT_KEYS: [KeyCode; 36] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
    KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    Minus, Equal, BracketLeft, BracketRight, Backslash, Semicolon, Quote, Comma, Period, Slash,
];

const LAST_LATIN_LETTER: char = '\u{24f}';

#[derive(Default)]
pub struct KeyNames {
    typed: HashMap<Key, char>,
}

/// winit names its codes as the W3C does, and so do we.
pub fn key_at(code: KeyCode) -> Option<Key> {
    Key::named(&format!("{code:?}"))
}

impl KeyNames {
    /// Asks the system what the letter and punctuation keys type. Where it won't say, presses teach it.
    pub fn from_system() -> Self {
        let mut names = Self::default();
        for (code, letter) in LAYOUT_KEYS.into_iter().zip(letters(&LAYOUT_KEYS).unwrap_or_default()) {
            if let (Some(key), Some(letter)) = (key_at(code), letter) {
                names.learn(key, letter);
            }
        }
        names
    }

    pub fn learn(&mut self, key: Key, letter: char) {
        let is_visible = !letter.is_whitespace() && !letter.is_control();
        // A French keyboard types `&` on the key that everyone calls 1.
        let is_known_by_number = key.is_on_numpad() || key.is_digit();
        if letter > LAST_LATIN_LETTER {
            // Such keyboards have the Latin letter printed too, and only some of the others would ever be learnt.
            self.typed.remove(&key);
        } else if is_visible && !is_known_by_number {
            self.typed.insert(key, letter);
        }
    }

    /// What the key types, in lower case. The numpad's keys go by name instead.
    fn letter(&self, key: Key) -> Option<char> {
        if key.is_on_numpad() {
            return None;
        }
        let typed = self.typed.get(&key).copied().or(key.character())?;
        Some(typed.to_ascii_lowercase())
    }

    pub fn of(&self, key: Key) -> String {
        match self.letter(key) {
            // Its capital is SS, which no key has on it.
            Some('ß') => "ß".into(),
            Some(letter) => letter.to_uppercase().collect(),
            None => message(&format!("key-{}", key.name()), &[]),
        }
    }

    /// What a shortcut knows this key as.
    pub fn by_letter(&self, key: Key) -> Key {
        by_letter(key, self.letter(key))
    }
}

/// A chord goes by letter, so its name is the same on every layout.
pub fn chord_name(chord: Chord) -> String {
    let mut name = KeyNames::default().of(chord.key);
    if chord.shift {
        name = text!("chord-shift", key = name);
    }
    match chord.command {
        true if cfg!(target_os = "macos") => text!("chord-cmd", key = name),
        true => text!("chord-ctrl", key = name),
        false => name,
    }
}

pub fn pad_input_name(input: PadInput) -> String {
    match input.number() {
        Some(number) => text!("pad-numbered", number = number),
        None => message(&format!("pad-{}", input.name()), &[]),
    }
}

#[cfg(target_os = "linux")]
fn letters(codes: &[KeyCode]) -> Option<Vec<Option<char>>> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    // X's key codes are the kernel's plus eight, and its symbols up to 255 are Latin-1.
    const FIRST_CODE: u8 = 8;
    const CODES_ASKED_FOR: u8 = 100;
    let (display, _) = x11rb::connect(None).ok()?;
    let map =
        x11rb::protocol::xproto::get_keyboard_mapping(&display, FIRST_CODE, CODES_ASKED_FOR).ok()?.reply().ok()?;
    let letter = |code: &KeyCode| {
        let symbol = map.keysyms.get(code.to_scancode()? as usize * usize::from(map.keysyms_per_keycode))?;
        u8::try_from(*symbol).ok().map(char::from)
    };
    Some(codes.iter().map(letter).collect())
}

#[cfg(windows)]
fn letters(codes: &[KeyCode]) -> Option<Vec<Option<char>>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
    use winit::platform::scancode::PhysicalKeyExtScancode;
    // SAFETY: these are lookups from one number to another. The top bit marks a dead key.
    let typed =
        |scancode| unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) } & 0xffff;
    Some(codes.iter().map(|code| char::from_u32(typed(code.to_scancode()?))).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn letters(_: &[KeyCode]) -> Option<Vec<Option<char>>> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    #[test]
    fn a_key_shows_its_local_letter_once_that_is_known() {
        let mut names = KeyNames::default();
        assert_eq!(names.of(Key::KeyZ), "Z");
        names.learn(Key::KeyZ, 'w');
        assert_eq!(names.of(Key::KeyZ), "W");
        names.learn(Key::KeyZ, 'я');
        assert_eq!(names.of(Key::KeyZ), "Z");
        assert_eq!(names.of(Key::ControlLeft), "Left Ctrl");
    }

    #[test]
    fn every_key_and_pad_input_has_a_name() {
        let keys = Key::VARIANTS.iter().map(|&key| KeyNames::default().of(key));
        for name in keys.chain(PadInput::VARIANTS.iter().map(|&input| pad_input_name(input))) {
            assert!(!name.starts_with("key-") && !name.starts_with("pad-"), "{name}");
        }
    }
}
