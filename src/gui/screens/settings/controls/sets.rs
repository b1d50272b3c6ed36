//! The four sets of bindings as one thing: slots that can be read, set and emptied.

use crate::gui::input::{Signal, pad_input_name};
use crate::gui::profile::Profile;
use crate::store::{Bindings, Control, Key, Settings};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    /// The halves of a keyboard that two people share.
    LeftSeat,
    RightSeat,
}

/// One input of a control.
pub struct Slot {
    pub name: String,
    /// Another control that the same input works.
    pub conflict: Option<Control>,
}

impl Device {
    pub fn slots(self, control: Control, profile: &Profile) -> Vec<Slot> {
        let Settings { keys, left_keys, right_keys, pad, .. } = &profile.settings;
        let (own, neighbour) = match self {
            Self::Keyboard => (keys, None),
            Self::LeftSeat => (left_keys, Some(right_keys)),
            Self::RightSeat => (right_keys, Some(left_keys)),
            Self::Pad => {
                let conflict = |input| pad.controls(input).find(|&other| other != control);
                return pad
                    .of(control)
                    .iter()
                    .map(|&input| Slot { name: pad_input_name(input), conflict: conflict(input) })
                    .collect();
            }
        };
        let conflict =
            |key| own.controls(key).find(|&other| other != control).or_else(|| neighbour?.controls(key).next());
        own.of(control).iter().map(|&key| Slot { name: profile.key_names.of(key), conflict: conflict(key) }).collect()
    }

    /// Puts a press in a slot. One from another kind of device changes nothing, and nor does Escape, which cancels.
    pub fn bind(self, control: Control, slot: usize, press: Signal, settings: &mut Settings) {
        match (press, self.keys(settings)) {
            (Signal::Key { key, .. }, Some(keys)) if key != Key::Escape || control == Control::Pause => {
                set_slot(keys.of_mut(control), slot, key);
            }
            (Signal::Pad { input, .. }, None) => set_slot(settings.pad.of_mut(control), slot, input),
            _ => {}
        }
    }

    pub fn unbind(self, control: Control, slot: usize, settings: &mut Settings) {
        match self.keys(settings) {
            Some(keys) => empty_slot(keys.of_mut(control), slot),
            None => empty_slot(settings.pad.of_mut(control), slot),
        }
    }

    pub fn reset(self, settings: &mut Settings) {
        let defaults = Settings::default();
        match self {
            Self::Keyboard => settings.keys = defaults.keys,
            Self::Pad => settings.pad = defaults.pad,
            Self::LeftSeat => settings.left_keys = defaults.left_keys,
            Self::RightSeat => settings.right_keys = defaults.right_keys,
        }
    }

    fn keys(self, settings: &mut Settings) -> Option<&mut Bindings<Key>> {
        match self {
            Self::Keyboard => Some(&mut settings.keys),
            Self::LeftSeat => Some(&mut settings.left_keys),
            Self::RightSeat => Some(&mut settings.right_keys),
            Self::Pad => None,
        }
    }
}

fn empty_slot<T>(inputs: &mut Vec<T>, slot: usize) {
    if slot < inputs.len() {
        inputs.remove(slot);
    }
}

fn set_slot<T: PartialEq>(inputs: &mut Vec<T>, slot: usize, input: T) {
    empty_slot(inputs, slot);
    if !inputs.contains(&input) {
        inputs.insert(slot.min(inputs.len()), input);
    }
}
