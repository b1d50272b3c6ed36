//! Turns the system's key events into true presses and releases, and decides which of them egui may see.

use super::Signal;
use crate::store::Key;

/// A key event as the system reports it.
#[derive(Clone, Copy)]
pub struct RawKey {
    pub key: Key,
    pub scancode: u32,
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
    scancode: u32,
    hidden_from_egui: bool,
}

/// The keys that are down, and whether the window has the focus.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<HeldKey>,
    focused: bool,
    /// Whether the keyboard last came back from a hotkey, with the focus never lost.
    kept_focus: bool,
}

impl Keyboard {
    /// `captured` says that presses are being kept from egui, as they are during play.
    pub fn key(&mut self, raw: RawKey, captured: bool) -> KeyOutcome {
        let signal = Signal::Key { key: raw.key, down: raw.down, letter: raw.letter };
        // A hotkey changes nothing of what is held. After a true loss of focus, `focus` lets go of it all.
        if raw.synthetic && (!raw.down || self.kept_focus) {
            return KeyOutcome { signal: None, goes_to_egui: !raw.down };
        }
        if !raw.down {
            let was_held = self.held.iter().any(|held| held.key == raw.key);
            self.held.retain(|held| held.key != raw.key);
            return KeyOutcome { signal: was_held.then_some(signal), goes_to_egui: true };
        }
        if let Some(held) = self.held.iter().find(|held| held.key == raw.key) {
            // A key held since play must not start repeating in the menu that follows.
            return KeyOutcome { signal: None, goes_to_egui: !captured && !held.hidden_from_egui };
        }
        self.held.push(HeldKey { key: raw.key, scancode: raw.scancode, hidden_from_egui: captured || raw.synthetic });
        let is_true_press = !raw.repeat && !raw.synthetic;
        KeyOutcome { signal: is_true_press.then_some(signal), goes_to_egui: !captured }
    }

    /// The releases that went unseen during a hotkey, given the scancodes of the keys that are still down.
    pub fn release_all_but(&mut self, keys_down: &[u32]) -> Vec<Signal> {
        let released = self.held.extract_if(.., |held| !keys_down.contains(&held.scancode));
        released.map(|held| Signal::Key { key: held.key, down: false, letter: None }).collect()
    }

    /// A signal only when focus really changes. A window may be told that it lacks focus before it ever had it.
    pub fn focus(&mut self, focused: bool) -> Option<Signal> {
        if !focused {
            self.held.clear();
        }
        self.kept_focus = focused && self.focused;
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

    const SPACE: u32 = 57;
    const IN_PLAY: bool = true;
    const IN_MENU: bool = false;

    fn press() -> RawKey {
        RawKey { key: Key::Space, scancode: SPACE, down: true, letter: None, repeat: false, synthetic: false }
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
    fn a_key_stays_down_through_a_hotkey_unless_it_is_let_go_meanwhile() {
        let mut keyboard = Keyboard::default();
        keyboard.focus(true);
        keyboard.key(press(), IN_PLAY);
        assert_eq!(keyboard.key(RawKey { down: false, synthetic: true, ..press() }, IN_PLAY).signal, None);
        assert_eq!(keyboard.release_all_but(&[SPACE]), []);
        assert_eq!(keyboard.release_all_but(&[]), [Signal::Key { key: Key::Space, down: false, letter: None }]);
        assert_eq!(keyboard.focus(true), None);
        // A press just after the hotkey is reported twice, first as a key that was already down.
        keyboard.key(RawKey { synthetic: true, ..press() }, IN_PLAY);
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
