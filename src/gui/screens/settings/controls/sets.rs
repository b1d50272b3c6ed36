//! Every set of bindings as one kind of thing: places, each with a list of inputs that can be read and written.

use crate::engine::Button;
use crate::gui::input::{KeyNames, chord_name, pad_input_name};
use crate::gui::profile::Profile;
use crate::gui::words::{Label, control_label, rules_title, shortcut_label, text};
use crate::store::{Bindable, Bindings, Chord, Control, Key, PadInput, Settings, Shortcut};

#[derive(Clone, Debug, PartialEq)]
pub enum BindingSet {
    /// One player's keys, under every rule set that has none of its own.
    Keyboard,
    /// One player's keys under this rule set. Until one is changed, they are those of `Keyboard`.
    KeyboardUnder(String),
    Pad,
    Shortcuts,
    /// The halves of a keyboard that two people share.
    LeftSeat,
    RightSeat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoundAction {
    Control(Control),
    Shortcut(Shortcut),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoundInput {
    Key(Key),
    Pad(PadInput),
    Chord(Chord),
}

/// One action of one set, which is a row of the tab.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub set: BindingSet,
    pub action: BoundAction,
}

impl BindingSet {
    /// Those that the settings hold.
    pub fn all(settings: &Settings) -> Vec<Self> {
        let mut sets = vec![Self::Keyboard, Self::Pad, Self::Shortcuts, Self::LeftSeat, Self::RightSeat];
        sets.extend(settings.keys_for.names().map(|rules| Self::KeyboardUnder(rules.into())));
        sets
    }

    pub fn places(&self) -> Vec<Place> {
        let place = |action| Place { set: self.clone(), action };
        match self {
            Self::Shortcuts => Shortcut::all().map(BoundAction::Shortcut).map(place).collect(),
            _ => Control::all().map(BoundAction::Control).map(place).collect(),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Keyboard => text!("device-keyboard"),
            Self::KeyboardUnder(rules) => text!("device-keyboard-under", rules = rules_title(rules)),
            Self::Pad => text!("device-pad"),
            Self::Shortcuts => text!("device-shortcuts"),
            Self::LeftSeat => text!("device-left"),
            Self::RightSeat => text!("device-right"),
        }
    }

    pub fn reset(&self, settings: &mut Settings) {
        let defaults = Settings::default();
        match self {
            Self::Keyboard => settings.keys = defaults.keys,
            Self::KeyboardUnder(rules) => _ = settings.keys_for.take(rules),
            Self::Pad => settings.pad = defaults.pad,
            Self::Shortcuts => settings.shortcuts = defaults.shortcuts,
            Self::LeftSeat => settings.left_keys = defaults.left_keys,
            Self::RightSeat => settings.right_keys = defaults.right_keys,
        }
    }

    /// `None` for the pad and the shortcuts.
    fn keys<'a>(&self, settings: &'a Settings) -> Option<&'a Bindings<Key>> {
        match self {
            Self::Keyboard => Some(&settings.keys),
            Self::KeyboardUnder(rules) => Some(settings.keys_under(rules)),
            Self::LeftSeat => Some(&settings.left_keys),
            Self::RightSeat => Some(&settings.right_keys),
            Self::Pad | Self::Shortcuts => None,
        }
    }

    fn set_keys(&self, keys: Bindings<Key>, settings: &mut Settings) {
        match self {
            Self::Keyboard => settings.keys = keys,
            Self::KeyboardUnder(rules) => settings.keys_for.set(rules, keys),
            Self::LeftSeat => settings.left_keys = keys,
            Self::RightSeat => settings.right_keys = keys,
            Self::Pad | Self::Shortcuts => {}
        }
    }
}

impl BoundAction {
    pub fn label(self) -> Label {
        match self {
            Self::Control(control) => control_label(control),
            Self::Shortcut(shortcut) => shortcut_label(shortcut),
        }
    }
}

impl BoundInput {
    pub fn name(self, names: &KeyNames) -> String {
        match self {
            Self::Key(key) => names.of(key),
            Self::Pad(input) => pad_input_name(input),
            Self::Chord(chord) => chord_name(chord),
        }
    }

    /// Whether one press is both of these.
    pub fn is_same_press(self, other: Self, names: &KeyNames) -> bool {
        match (self, other) {
            (Self::Key(key), Self::Chord(chord)) | (Self::Chord(chord), Self::Key(key)) => {
                chord == Chord::bare(names.by_letter(key))
            }
            _ => self == other,
        }
    }
}

impl Place {
    pub fn inputs(&self, settings: &Settings) -> Vec<BoundInput> {
        match (self.action, self.set.keys(settings)) {
            (BoundAction::Shortcut(shortcut), _) => {
                settings.shortcuts.of(shortcut).iter().copied().map(BoundInput::Chord).collect()
            }
            (BoundAction::Control(control), Some(keys)) => {
                keys.of(control).iter().copied().map(BoundInput::Key).collect()
            }
            (BoundAction::Control(control), None) => {
                settings.pad.of(control).iter().copied().map(BoundInput::Pad).collect()
            }
        }
    }

    /// Inputs of a kind that this set doesn't have are left out.
    pub fn set_inputs(&self, inputs: &[BoundInput], settings: &mut Settings) {
        let key = |input: &BoundInput| if let BoundInput::Key(key) = *input { Some(key) } else { None };
        let pad = |input: &BoundInput| if let BoundInput::Pad(input) = *input { Some(input) } else { None };
        let chord = |input: &BoundInput| if let BoundInput::Chord(chord) = *input { Some(chord) } else { None };
        match (self.action, self.set.keys(settings).cloned()) {
            (BoundAction::Shortcut(shortcut), _) => {
                *settings.shortcuts.of_mut(shortcut) = inputs.iter().filter_map(chord).collect()
            }
            (BoundAction::Control(control), Some(mut keys)) => {
                *keys.of_mut(control) = inputs.iter().filter_map(key).collect();
                self.set.set_keys(keys, settings);
            }
            (BoundAction::Control(control), None) => {
                *settings.pad.of_mut(control) = inputs.iter().filter_map(pad).collect()
            }
        }
    }

    /// Puts an input in a slot, or empties it. Slots have no gaps, and no input stands in two of them.
    pub fn set_slot(&self, slot: usize, input: Option<BoundInput>, settings: &mut Settings) {
        let mut inputs = self.inputs(settings);
        if slot < inputs.len() {
            inputs.remove(slot);
        }
        if let Some(input) = input
            && !inputs.contains(&input)
        {
            inputs.insert(slot.min(inputs.len()), input);
        }
        self.set_inputs(&inputs, settings);
    }

    /// Whether it belongs to a rule set that doesn't have its action.
    pub fn is_unused(&self, profile: &Profile) -> bool {
        let BindingSet::KeyboardUnder(name) = &self.set else { return false };
        let Some(rules) = profile.rule_sets.named(name) else { return false };
        match self.action {
            BoundAction::Control(Control::Play(Button::Drop)) => !rules.queue.hard_drop,
            BoundAction::Control(Control::Play(Button::Hold)) => !rules.queue.hold,
            BoundAction::Control(Control::Play(Button::Flip)) => !rules.rotation.flip,
            _ => false,
        }
    }

    /// Whether a game is spoiled without an input here. Escape pauses however the keys are bound, but a pad has none.
    pub fn is_needed(&self) -> bool {
        match self.action {
            BoundAction::Control(Control::Play(_)) => true,
            BoundAction::Control(Control::Pause) => self.set == BindingSet::Pad,
            BoundAction::Control(Control::Restart) | BoundAction::Shortcut(_) => false,
        }
    }
}
