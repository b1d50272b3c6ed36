//! What can be wrong with the bindings: one input for two actions, or an action with none.

use super::sets::{BindingSet, BoundAction, BoundInput, Place};
use crate::gui::input::KeyNames;
use crate::gui::profile::Profile;
use crate::gui::words::text;
use crate::store::{Control, Settings};

#[derive(Clone, PartialEq)]
pub struct BindingFault {
    pub place: Place,
    pub kind: FaultKind,
}

#[derive(Clone, PartialEq)]
pub enum FaultKind {
    NoInput,
    Shared { input: BoundInput, with: Place },
    BothPlayersHaveShift(BoundInput),
}

impl BindingFault {
    pub fn everywhere(settings: &Settings, names: &KeyNames) -> Vec<Self> {
        let places = BindingSet::all(settings).into_iter().flat_map(|set| set.places());
        places.flat_map(|place| Self::in_place(&place, settings, names)).collect()
    }

    pub fn in_place(place: &Place, settings: &Settings, names: &KeyNames) -> Vec<Self> {
        let inputs = place.inputs(settings);
        let mut kinds = Vec::new();
        if inputs.is_empty() && place.is_needed() {
            kinds.push(FaultKind::NoInput);
        }
        for input in inputs {
            if let Some(with) = rivals(place, input, settings, names).into_iter().next() {
                kinds.push(FaultKind::Shared { input, with });
            } else if is_second_shift(place, input, settings) {
                kinds.push(FaultKind::BothPlayersHaveShift(input));
            }
        }
        kinds.into_iter().map(|kind| Self { place: place.clone(), kind }).collect()
    }

    /// An action that a rule set doesn't have needs no key under it.
    pub fn matters(&self, profile: &Profile) -> bool {
        self.kind != FaultKind::NoInput || !self.place.is_unused(profile)
    }

    pub fn input(&self) -> Option<BoundInput> {
        match self.kind {
            FaultKind::NoInput => None,
            FaultKind::Shared { input, .. } | FaultKind::BothPlayersHaveShift(input) => Some(input),
        }
    }

    pub fn in_words(&self, names: &KeyNames) -> String {
        match &self.kind {
            FaultKind::NoInput => text!("controls-has-none", action = self.place.action.label().text),
            FaultKind::Shared { input, with } => {
                text!("controls-conflict", input = input.name(names), action = name_beside(with, &self.place))
            }
            FaultKind::BothPlayersHaveShift(_) => text!("controls-both-shifts"),
        }
    }
}

/// A place's name as seen from another. Its set is named only if that differs.
pub fn name_beside(place: &Place, other: &Place) -> String {
    let action = place.action.label().text;
    if place.set == other.set { action } else { text!("controls-in-set", action = action, set = place.set.title()) }
}

/// The other places that would answer to the same press as this input here.
pub fn rivals(place: &Place, input: BoundInput, settings: &Settings, names: &KeyNames) -> Vec<Place> {
    let mut sets = BindingSet::all(settings);
    sets.retain(|set| *set != place.set);
    sets.insert(0, place.set.clone());
    let mut others: Vec<Place> = sets.iter().flat_map(BindingSet::places).collect();
    others.retain(|other| other != place && (listen_together(place, other) || listen_together(other, place)));
    others.retain(|other| other.inputs(settings).into_iter().any(|its| its.is_same_press(input, names)));
    others
}

/// Each pair of sets is listed one way round.
fn listen_together(one: &Place, other: &Place) -> bool {
    match (&one.set, &other.set, other.action) {
        (BindingSet::Keyboard | BindingSet::KeyboardUnder(_), BindingSet::Shortcuts, _) => true,
        (BindingSet::LeftSeat | BindingSet::RightSeat, _, BoundAction::Shortcut(shortcut)) => {
            shortcut.works_everywhere()
        }
        // Pause and Restart are the same whoever presses them.
        (BindingSet::LeftSeat, BindingSet::RightSeat, BoundAction::Control(Control::Pause | Control::Restart)) => {
            one.action != other.action
        }
        (BindingSet::LeftSeat, BindingSet::RightSeat, _) => true,
        _ => one.set == other.set,
    }
}

fn is_second_shift(place: &Place, input: BoundInput, settings: &Settings) -> bool {
    let is_shift = matches!(input, BoundInput::Key(key) if key.is_shift());
    is_shift && matches!(place.set, BindingSet::LeftSeat | BindingSet::RightSeat) && settings.both_players_have_shift()
}
