//! The keys that come with the game.

use super::Control::{self, Pause, Play, Restart};
use super::{Bindings, Key};
use crate::engine::Button;
use strum::VariantArray;

/// A whole set of keys that can be chosen at once.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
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
        Bindings::new(match self {
            Self::Default => default_keys,
            Self::Wasd => wasd_keys,
            Self::Classic => classic_keys,
            Self::Pastel => pastel_keys,
            Self::LeftSeat => left_seat_keys,
            Self::RightSeat => right_seat_keys,
        })
    }
}

fn default_keys(control: Control) -> &'static [Key] {
    match control {
        Play(Button::Left) => &[Key::ArrowLeft],
        Play(Button::Right) => &[Key::ArrowRight],
        Play(Button::Soft) => &[Key::ArrowDown],
        Play(Button::Drop) => &[Key::Space],
        Play(Button::Clockwise) => &[Key::ArrowUp, Key::KeyX],
        Play(Button::Anticlockwise) => &[Key::KeyZ, Key::ControlLeft],
        Play(Button::Flip) => &[Key::KeyA],
        Play(Button::Hold) => &[Key::KeyC, Key::ShiftLeft],
        Pause => &[Key::Escape, Key::KeyP],
        Restart => &[Key::KeyR],
    }
}

fn wasd_keys(control: Control) -> &'static [Key] {
    match control {
        Play(Button::Left) => &[Key::KeyA],
        Play(Button::Right) => &[Key::KeyD],
        Play(Button::Soft) => &[Key::KeyS],
        Play(Button::Drop) => &[Key::KeyW, Key::Space],
        Play(Button::Clockwise) => &[Key::ArrowRight, Key::KeyL],
        Play(Button::Anticlockwise) => &[Key::ArrowLeft, Key::KeyJ],
        Play(Button::Flip) => &[Key::ArrowUp, Key::KeyI],
        Play(Button::Hold) => &[Key::ArrowDown, Key::KeyK, Key::ShiftLeft],
        Pause | Restart => default_keys(control),
    }
}

fn classic_keys(control: Control) -> &'static [Key] {
    match control {
        Play(Button::Clockwise) => &[Key::ArrowUp],
        Play(Button::Anticlockwise) => &[Key::KeyZ],
        Play(Button::Hold) => &[Key::KeyC],
        Pause => &[Key::KeyP],
        Restart => &[Key::Escape],
        _ => default_keys(control),
    }
}

fn pastel_keys(control: Control) -> &'static [Key] {
    match control {
        Play(Button::Drop) => &[Key::KeyC],
        Play(Button::Clockwise) => &[Key::KeyX],
        Play(Button::Anticlockwise) => &[Key::KeyZ],
        Play(Button::Hold) => &[Key::ShiftLeft],
        _ => default_keys(control),
    }
}

fn left_seat_keys(control: Control) -> &'static [Key] {
    match control {
        Play(Button::Left) => &[Key::KeyA],
        Play(Button::Right) => &[Key::KeyD],
        Play(Button::Soft) => &[Key::KeyS],
        Play(Button::Drop) => &[Key::Space],
        Play(Button::Clockwise) => &[Key::KeyW],
        Play(Button::Anticlockwise) => &[Key::KeyQ],
        Play(Button::Flip) => &[Key::KeyE],
        Play(Button::Hold) => &[Key::ShiftLeft],
        Pause => &[Key::Escape],
        Restart => &[],
    }
}

fn right_seat_keys(control: Control) -> &'static [Key] {
    match control {
        Play(Button::Left | Button::Right | Button::Soft) => default_keys(control),
        Play(Button::Drop) => &[Key::Enter],
        Play(Button::Clockwise) => &[Key::ArrowUp],
        Play(Button::Anticlockwise) => &[Key::Period],
        Play(Button::Flip) => &[Key::Comma],
        // Not Right Shift: while both Shift keys are down, Windows loses the release of one.
        Play(Button::Hold) => &[Key::Slash],
        Pause | Restart => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Bindable, Chord};

    #[test]
    fn two_players_share_no_key_and_only_one_of_them_has_a_shift() {
        let right = KeyPreset::RightSeat.keys();
        for &key in Control::all().flat_map(|control| right.of(control)) {
            assert!(!key.is_shift() && KeyPreset::LeftSeat.keys().controls(key).next().is_none(), "{key:?}");
        }
    }

    #[test]
    fn no_preset_for_one_player_takes_a_shortcuts_key() {
        let shortcuts = Bindings::<Chord, _>::default();
        for keys in [KeyPreset::Default, KeyPreset::Wasd, KeyPreset::Classic, KeyPreset::Pastel].map(KeyPreset::keys) {
            for &key in Control::all().flat_map(|control| keys.of(control)) {
                assert_eq!(shortcuts.controls(Chord::bare(key)).next(), None::<crate::store::Shortcut>);
            }
        }
    }

    #[test]
    fn every_preset_can_play_and_has_no_conflict() {
        for preset in KeyPreset::VARIANTS {
            let keys = preset.keys();
            for control in Control::all() {
                assert!(matches!(control, Pause | Restart) || !keys.of(control).is_empty(), "{preset:?} {control:?}");
                assert!(keys.of(control).iter().all(|&key| keys.controls(key).count() == 1), "{preset:?} {control:?}");
            }
        }
    }
}
