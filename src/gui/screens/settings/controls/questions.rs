//! What the Controls tab asks before it takes anything away.

use super::conflicts::{name_beside, rivals};
use super::sets::{BindingSet, BoundAction, BoundInput, Place};
use crate::gui::input::KeyNames;
use crate::gui::widgets::{Answer, choose};
use crate::gui::words::{label, text};
use crate::store::{Control, Settings};
use eframe::egui::Ui;
use std::mem::discriminant;

pub enum Question {
    Reset(BindingSet),
    Taken(Rebinding),
    /// Only for a pad, whose button for this is easily pressed in the hope of binding it.
    Remove {
        place: Place,
        slot: usize,
    },
}

/// An input that is to go into a slot.
pub struct Rebinding {
    pub place: Place,
    pub slot: usize,
    pub input: BoundInput,
}

impl Question {
    /// Acts on the answer, and says whether there was one.
    pub fn show(&self, ui: &mut Ui, settings: &mut Settings, names: &KeyNames) -> bool {
        match self {
            Self::Reset(set) => ask_to_reset(ui, set, settings),
            Self::Taken(rebinding) => rebinding.ask(ui, settings, names),
            Self::Remove { place, slot } => ask_to_remove(ui, place, *slot, settings, names),
        }
    }
}

fn ask_to_reset(ui: &mut Ui, set: &BindingSet, settings: &mut Settings) -> bool {
    let choices = vec![(label!("reset-keep"), Answer::Cancelled), (label!("reset-confirm"), Answer::Given(()))];
    let answer = choose(ui, &text!("reset-question"), &text!("reset-consequence", set = set.title()), choices);
    if let Some(Answer::Given(())) = answer {
        set.reset(settings);
    }
    answer.is_some()
}

fn ask_to_remove(ui: &mut Ui, place: &Place, slot: usize, settings: &mut Settings, names: &KeyNames) -> bool {
    let Some(input) = place.inputs(settings).get(slot).map(|input| input.name(names)) else { return true };
    let consequence = text!("remove-consequence", input = input.as_str(), action = place.action.label().text);
    let choices = vec![(label!("dialog-keep"), Answer::Cancelled), (label!("remove-confirm"), Answer::Given(()))];
    let answer = choose(ui, &text!("remove-question", input = input), &consequence, choices);
    if let Some(Answer::Given(())) = answer {
        place.set_slot(slot, None, settings);
    }
    answer.is_some()
}

impl Rebinding {
    /// Carries it out at once, unless another action has the input.
    pub fn apply_or_ask(self, settings: &mut Settings, names: &KeyNames) -> Option<Question> {
        if !rivals(&self.place, self.input, settings, names).is_empty() {
            return Some(Question::Taken(self));
        }
        self.apply(None, settings, names);
        None
    }

    fn ask(&self, ui: &mut Ui, settings: &mut Settings, names: &KeyNames) -> bool {
        let Some(rival) = rivals(&self.place, self.input, settings, names).into_iter().next() else { return true };
        let input = self.input.name(names);
        let action = name_beside(&rival, &self.place);
        let rivals_inputs = rival.inputs(settings);
        // A play key goes by place and a shortcut by letter, so neither can stand in for the other.
        let suits_rival = |old: &BoundInput| rivals_inputs.iter().all(|its| discriminant(its) == discriminant(old));
        let spare = self.place.inputs(settings).get(self.slot).copied();
        let spare = spare.filter(|old| suits_rival(old) && *old != self.input);

        let mut choices = Vec::new();
        let consequence = match spare {
            Some(old) => {
                choices.push((label!("taken-swap"), Answer::Given(spare)));
                text!("taken-can-swap", input = input.as_str(), action = action, old = old.name(names))
            }
            None if rivals_inputs.len() > 1 => text!("taken-has-others", input = input.as_str(), action = action),
            None => text!("taken-is-its-last", input = input.as_str(), action = action),
        };
        choices.push((label!("taken-move"), Answer::Given(None)));
        choices.push((label!("cancel"), Answer::Cancelled));
        // What it would get in exchange may be a button that this pad doesn't have.
        if rival.set == BindingSet::Pad && rival.action == BoundAction::Control(Control::Pause) {
            choices.rotate_right(1);
        }
        let answer = choose(ui, &text!("taken-question", input = input), &consequence, choices);
        if let Some(Answer::Given(in_exchange)) = answer {
            self.apply(in_exchange, settings, names);
        }
        answer.is_some()
    }

    /// Whichever actions had the input get `in_exchange` in its place.
    fn apply(&self, in_exchange: Option<BoundInput>, settings: &mut Settings, names: &KeyNames) {
        for rival in rivals(&self.place, self.input, settings, names) {
            if let Some(slot) = rival.inputs(settings).iter().position(|its| its.is_same_press(self.input, names)) {
                rival.set_slot(slot, in_exchange, settings);
            }
        }
        self.place.set_slot(self.slot, Some(self.input), settings);
    }
}
