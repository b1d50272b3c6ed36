//! On X11 a desktop's hotkey takes the whole keyboard for a moment, and that is reported as a loss of focus.
//!
//! Alt+Tab and a screen lock begin in just the same way. So the game's clock waits to see which it is, and then the
//! game either catches up or pauses where it was.

use std::time::{Duration, Instant};

/// A grab that outlasts this is no tap of a hotkey. It must stay well under the session's stall.
const LONGEST_HOTKEY: Duration = Duration::from_millis(500);
/// The kernel's scancodes for mute, volume, the media player's keys, brightness and the microphone.
const MEDIA_KEYS: [u32; 12] = [113, 114, 115, 163, 164, 165, 166, 200, 201, 224, 225, 248];

/// What the display says of the keyboard, while its events go elsewhere.
#[derive(Default)]
pub struct KeyboardState {
    /// A grab leaves the focus where it was.
    pub has_focus: bool,
    /// As scancodes.
    pub keys_down: Vec<u32>,
}

/// What a grab amounts to so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// A media key leads nowhere else, so play goes on for as long as it is held.
    Harmless,
    InDoubtSince(Instant),
    FocusLostAt(Instant),
}

/// The keyboard is away, and hasn't come back yet.
#[derive(Default)]
pub struct Grab {
    in_doubt_since: Option<Instant>,
}

impl Grab {
    pub fn judge(&mut self, keyboard: &KeyboardState, now: Instant) -> Verdict {
        if keyboard.has_focus && keyboard.keys_down.iter().any(|key| MEDIA_KEYS.contains(key)) {
            self.in_doubt_since = None;
            return Verdict::Harmless;
        }
        let since = *self.in_doubt_since.get_or_insert(now);
        if keyboard.has_focus && now < since + LONGEST_HOTKEY {
            Verdict::InDoubtSince(since)
        } else {
            Verdict::FocusLostAt(since)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VOLUME_UP: u32 = 115;
    const TAB: u32 = 15;

    fn grabbed_by(key: u32) -> KeyboardState {
        KeyboardState { has_focus: true, keys_down: vec![key] }
    }

    #[test]
    fn a_grab_that_lasts_or_leads_to_another_window_is_a_loss_from_when_it_began() {
        let start = Instant::now();
        let soon = start + LONGEST_HOTKEY / 2;
        for (keyboard, then) in [(grabbed_by(TAB), start + LONGEST_HOTKEY), (KeyboardState::default(), soon)] {
            let mut grab = Grab::default();
            assert_eq!(grab.judge(&grabbed_by(TAB), start), Verdict::InDoubtSince(start));
            assert_eq!(grab.judge(&grabbed_by(TAB), soon), Verdict::InDoubtSince(start));
            assert_eq!(grab.judge(&keyboard, then), Verdict::FocusLostAt(start));
        }
    }

    #[test]
    fn a_volume_key_may_be_held_for_as_long_as_the_focus_stays() {
        let start = Instant::now();
        let later = start + LONGEST_HOTKEY * 10;
        let mut grab = Grab::default();
        assert_eq!(grab.judge(&grabbed_by(VOLUME_UP), start), Verdict::Harmless);
        assert_eq!(grab.judge(&grabbed_by(VOLUME_UP), later), Verdict::Harmless);
        let elsewhere = KeyboardState { has_focus: false, ..grabbed_by(VOLUME_UP) };
        assert_eq!(grab.judge(&elsewhere, later), Verdict::FocusLostAt(later));
    }
}
