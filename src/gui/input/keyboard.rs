//! Turns the system's key events into true presses and releases, and decides which of them egui may see.

use super::Signal;
use crate::store::Key;

/// A key event as the system reports it.
#[derive(Clone, Copy)]
pub struct RawKey {
    pub key: Key,
    pub down: bool,
    pub letter: Option<char>,
    pub repeat: bool,
    /// Made up by the system as focus comes or goes.
    pub synthetic: bool,
}

/// What comes of a key event.
#[derive(Debug, PartialEq)]
pub struct KeyOutcome {
    /// Only for a true press or release.
    pub signal: Option<Signal>,
    pub goes_to_egui: bool,
}

/// A key that is down.
struct HeldKey {
    key: Key,
    hidden_from_egui: bool,
}

/// The keys that are down, and whether the window has the focus.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<HeldKey>,
    focused: bool,
}

impl Keyboard {
    /// `captured` says that presses are being kept from egui, as they are during play.
    pub fn key(&mut self, raw: RawKey, captured: bool) -> KeyOutcome {
        let signal = Signal::Key { key: raw.key, down: raw.down, letter: raw.letter };
        if !raw.down {
            let was_held = self.held.iter().any(|held| held.key == raw.key);
            self.held.retain(|held| held.key != raw.key);
            return KeyOutcome { signal: was_held.then_some(signal), goes_to_egui: true };
        }
        if let Some(held) = self.held.iter().find(|held| held.key == raw.key) {
            // A key held since play must not start repeating in the menu that follows.
            return KeyOutcome { signal: None, goes_to_egui: !captured && !held.hidden_from_egui };
        }
        self.held.push(HeldKey { key: raw.key, hidden_from_egui: captured || raw.synthetic });
        let is_true_press = !raw.repeat && !raw.synthetic;
        KeyOutcome { signal: is_true_press.then_some(signal), goes_to_egui: !captured }
    }

    /// A signal only when focus really changes. A window may be told that it lacks focus before it ever had it.
    pub fn focus(&mut self, focused: bool) -> Option<Signal> {
        if !focused {
            self.held.clear();
        }
        if focused == self.focused {
            return None;
        }
        self.focused = focused;
        Some(Signal::Focus(focused))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const IN_PLAY: bool = true;
    const IN_MENU: bool = false;

    fn press() -> RawKey {
        RawKey { key: Key::named("Space").unwrap(), down: true, letter: None, repeat: false, synthetic: false }
    }

    fn repeat() -> RawKey {
        RawKey { repeat: true, ..press() }
    }

    #[test]
    fn the_systems_repeats_are_ignored_in_play_and_kept_from_the_menu_after_it() {
        let mut keyboard = Keyboard::default();
        assert!(matches!(keyboard.key(press(), IN_PLAY), KeyOutcome { signal: Some(_), goes_to_egui: false }));
        for captured in [IN_PLAY, IN_MENU] {
            assert_eq!(keyboard.key(repeat(), captured), KeyOutcome { signal: None, goes_to_egui: false });
        }
    }

    #[test]
    fn menus_get_repeats() {
        let mut keyboard = Keyboard::default();
        keyboard.key(press(), IN_MENU);
        assert_eq!(keyboard.key(repeat(), IN_MENU), KeyOutcome { signal: None, goes_to_egui: true });
    }

    #[test]
    fn a_key_already_down_when_focus_returns_does_nothing_until_pressed_anew() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.focus(false), None);
        assert_eq!(keyboard.focus(true), Some(Signal::Focus(true)));
        assert_eq!(keyboard.key(RawKey { synthetic: true, ..press() }, IN_PLAY).signal, None);
        // The first repeat after that isn't flagged as one.
        assert_eq!(keyboard.key(press(), IN_PLAY).signal, None);
        keyboard.key(RawKey { down: false, ..press() }, IN_PLAY);
        assert!(keyboard.key(press(), IN_PLAY).signal.is_some());
    }

    #[test]
    fn a_release_lost_with_focus_does_not_swallow_the_next_press() {
        let mut keyboard = Keyboard::default();
        keyboard.key(press(), IN_PLAY);
        keyboard.focus(false);
        assert!(keyboard.key(press(), IN_PLAY).signal.is_some());
    }
}
