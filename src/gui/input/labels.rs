//! What to call a key. Bindings go by position, but a player looks for what is printed on their own keyboard.

use crate::store::{Key, PadInput};
use std::collections::HashMap;
use winit::keyboard::KeyCode;

#[derive(Default)]
pub struct Labels(HashMap<Key, char>);

impl Labels {
    /// Asks the system what the letter and punctuation keys type. Where it won't say, presses teach it.
    pub fn from_system() -> Self {
        use KeyCode::*;
        let codes = [
            KeyA,
            KeyB,
            KeyC,
            KeyD,
            KeyE,
            KeyF,
            KeyG,
            KeyH,
            KeyI,
            KeyJ,
            KeyK,
            KeyL,
            KeyM,
            KeyN,
            KeyO,
            KeyP,
            KeyQ,
            KeyR,
            KeyS,
            KeyT,
            KeyU,
            KeyV,
            KeyW,
            KeyX,
            KeyY,
            KeyZ,
            Minus,
            Equal,
            BracketLeft,
            BracketRight,
            Backslash,
            Semicolon,
            Quote,
            Comma,
            Period,
            Slash,
        ];
        let mut labels = Self::default();
        for (code, letter) in codes.into_iter().zip(letters(&codes).unwrap_or_default()) {
            Key::named(&format!("{code:?}"))
                .zip(letter)
                .into_iter()
                .for_each(|(key, letter)| labels.learn(key, letter));
        }
        labels
    }

    pub fn learn(&mut self, key: Key, letter: char) {
        if !letter.is_whitespace()
            && !letter.is_control()
            && !key.name().starts_with("Numpad")
            && !key.name().starts_with("Digit")
        {
            self.0.insert(key, letter);
        }
    }

    pub fn of(&self, key: Key) -> String {
        if let Some(letter) = self.0.get(&key) {
            return if *letter == 'ß' { letter.to_string() } else { letter.to_uppercase().collect() };
        }
        let name = key.name();
        let symbols = [
            ("ArrowLeft", "←"),
            ("ArrowRight", "→"),
            ("ArrowUp", "↑"),
            ("ArrowDown", "↓"),
            ("Escape", "Esc"),
            ("Comma", ","),
            ("Period", "."),
            ("Slash", "/"),
        ];
        let sided = ["Left", "Right"]
            .into_iter()
            .find_map(|side| Some(format!("{side} {}", name.strip_suffix(side)?.replace("Control", "Ctrl"))));
        let plain = || name.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num ");
        symbols
            .into_iter()
            .find(|(known, _)| *known == name)
            .map(|(_, symbol)| symbol.to_owned())
            .or(sided)
            .unwrap_or_else(plain)
    }
}

#[cfg(target_os = "linux")]
fn letters(codes: &[KeyCode]) -> Option<Vec<Option<char>>> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    // X's key codes are the kernel's plus eight, and its symbols up to 255 are Latin-1.
    let (display, _) = x11rb::connect(None).ok()?;
    let map = x11rb::protocol::xproto::get_keyboard_mapping(&display, 8, 100).ok()?.reply().ok()?;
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

pub fn pad_label(input: PadInput) -> String {
    let name = format!("{input:?}");
    let arrows = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
    let name = arrows
        .into_iter()
        .find_map(|(side, arrow)| Some(format!("{} {arrow}", name.strip_suffix(side)?)))
        .unwrap_or(name);
    [("Dpad", "D-pad"), ("RightStick", "R stick"), ("Left", "L "), ("Right", "R ")]
        .into_iter()
        .fold(name, |name, (long, short)| name.replace(long, short))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_shows_its_local_letter_once_that_is_known() {
        let (mut labels, key) = (Labels::default(), Key::named("KeyZ").unwrap());
        assert_eq!(labels.of(key), "Z");
        labels.learn(key, 'w');
        assert_eq!(labels.of(key), "W");
        assert_eq!(labels.of(Key::named("ControlLeft").unwrap()), "Left Ctrl");
    }
}
