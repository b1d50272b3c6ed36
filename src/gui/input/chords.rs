//! From key presses to the chords that shortcuts are bound to.

use super::Signal;
use crate::store::{Chord, Key};

const COMMAND_KEYS: [Key; 2] =
    if cfg!(target_os = "macos") { [Key::SuperLeft, Key::SuperRight] } else { [Key::ControlLeft, Key::ControlRight] };

/// Whether it is a key that a chord begins with.
pub fn is_modifier(key: Key) -> bool {
    key.is_shift() || COMMAND_KEYS.contains(&key)
}

/// What a shortcut knows a key as: by what it types, or by its place where that is no Latin letter or sign.
pub fn by_letter(key: Key, letter: Option<char>) -> Key {
    // A French keyboard types `&` on the key that everyone calls 1.
    if key.is_digit() || key.is_on_numpad() {
        return key;
    }
    letter.and_then(Key::with_character).unwrap_or(key)
}

/// Keeps track of the modifiers that are down.
#[derive(Default)]
pub struct ChordReader {
    modifiers: Vec<Key>,
}

impl ChordReader {
    /// The chord that this signal completes, if it does.
    pub fn read(&mut self, signal: Signal) -> Option<Chord> {
        match signal {
            Signal::Key { key, down: true, .. } if is_modifier(key) => self.modifiers.push(key),
            Signal::Key { key, down: true, letter } => {
                let command = self.modifiers.iter().any(|modifier| COMMAND_KEYS.contains(modifier));
                let shift = self.modifiers.iter().any(|modifier| modifier.is_shift());
                return Some(Chord { command, shift, key: by_letter(key, letter) });
            }
            Signal::Key { key, down: false, .. } => self.modifiers.retain(|&modifier| modifier != key),
            Signal::Focus(false) => self.modifiers.clear(),
            _ => {}
        }
        None
    }
}
