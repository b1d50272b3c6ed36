//! Turns the system's key events into true presses and releases, and decides which of them egui may see.

use super::Signal;
use crate::store::Key;

#[derive(Clone, Copy)]
pub struct RawKey {
    pub key: Key,
    pub down: bool,
    pub letter: Option<char>,
    pub repeat: bool,
    /// Made up by the system as focus comes or goes.
    pub synthetic: bool,
}

#[derive(Default)]
pub struct Keyboard {
    /// Each with whether its press was hidden from egui.
    held: Vec<(Key, bool)>,
    focused: bool,
}

impl Keyboard {
    /// The signal, if this is news, and whether egui should get the event too.
    pub fn key(&mut self, raw: RawKey, captured: bool) -> (Option<Signal>, bool) {
        let signal = Signal::Key { key: raw.key, down: raw.down, letter: raw.letter };
        match (raw.down, self.held.iter().position(|&(key, _)| key == raw.key)) {
            // A key held since play must not start repeating in the menu that follows.
            (true, Some(index)) => (None, !captured && !self.held[index].1),
            (true, None) => {
                self.held.push((raw.key, captured || raw.synthetic));
                ((!raw.repeat && !raw.synthetic).then_some(signal), !captured)
            }
            (false, index) => (index.map(|index| self.held.swap_remove(index)).map(|_| signal), true),
        }
    }

    /// A signal only when focus really changes. A window may be told that it lacks focus before it ever had it.
    pub fn focus(&mut self, focused: bool) -> Option<Signal> {
        if !focused {
            self.held.clear();
        }
        (std::mem::replace(&mut self.focused, focused) != focused).then_some(Signal::Focus(focused))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn space(down: bool) -> RawKey {
        RawKey { key: Key::named("Space").unwrap(), down, letter: None, repeat: false, synthetic: false }
    }

    #[test]
    fn the_systems_repeats_are_ignored_in_play_and_kept_from_the_menu_after_it() {
        let mut keyboard = Keyboard::default();
        assert!(matches!(keyboard.key(space(true), true), (Some(_), false)));
        for captured in [true, false] {
            assert_eq!(keyboard.key(RawKey { repeat: true, ..space(true) }, captured), (None, false));
        }
    }

    #[test]
    fn menus_get_repeats() {
        let mut keyboard = Keyboard::default();
        keyboard.key(space(true), false);
        assert_eq!(keyboard.key(RawKey { repeat: true, ..space(true) }, false), (None, true));
    }

    #[test]
    fn a_key_already_down_when_focus_returns_does_nothing_until_pressed_anew() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.focus(false), None);
        assert_eq!(keyboard.focus(true), Some(Signal::Focus(true)));
        assert_eq!(keyboard.key(RawKey { synthetic: true, ..space(true) }, true).0, None);
        // The first repeat after that isn't flagged as one.
        assert_eq!(keyboard.key(space(true), true).0, None);
        keyboard.key(space(false), true);
        assert!(keyboard.key(space(true), true).0.is_some());
    }

    #[test]
    fn a_release_lost_with_focus_does_not_swallow_the_next_press() {
        let mut keyboard = Keyboard::default();
        keyboard.key(space(true), true);
        keyboard.focus(false);
        assert!(keyboard.key(space(true), true).0.is_some());
    }
}
