//! Rebinding: a choice of which set of bindings to see, and a row for each of its actions.

mod conflicts;
mod listening;
mod questions;
mod sets;
mod slots;

use super::presets::Presets;
use crate::gui::frame::Frame;
use crate::gui::input::{pad_input_name, uses_pad};
use crate::gui::profile::Profile;
use crate::gui::route::KeysInUse;
use crate::gui::widgets::{Answer, Button, Row, Track, Unit, choose};
use crate::gui::words::{label, rules_title, text};
use crate::store::{InputSettings, KeyPreset, MenuButtons, Settings};
use conflicts::BindingFault;
use eframe::egui::Ui;
use listening::{Heard, Listening};
use questions::{Question, Rebinding};
use sets::{BindingSet, Place};
use slots::{SlotRow, Wish};

pub struct ControlsTab {
    /// `None` until it is first shown, when the device in the player's hands decides.
    set: Option<BindingSet>,
    first_for_keyboard: BindingSet,
    /// In whichever row has the focus.
    slot: usize,
    listening: Option<Listening>,
    question: Option<Question>,
    /// Those that the player came with, and is not asked about again.
    known_faults: Vec<BindingFault>,
    /// A row to put the focus on, once the dialog that led to it has gone.
    goes_to: Option<Place>,
}

/// What the player chose to do about a fault that they were about to leave behind.
pub enum AboutFault {
    Mend,
    Leave,
}

impl ControlsTab {
    pub fn new(keys_in_use: Option<KeysInUse>, profile: &Profile) -> Self {
        let first_for_keyboard = match keys_in_use {
            Some(KeysInUse::TwoPlayers) => BindingSet::LeftSeat,
            Some(KeysInUse::Under(rules)) if profile.settings.keys_for.get(&rules).is_some() => {
                BindingSet::KeyboardUnder(rules)
            }
            _ => BindingSet::Keyboard,
        };
        let known_faults = BindingFault::everywhere(&profile.settings, &profile.key_names);
        Self { set: None, first_for_keyboard, slot: 0, listening: None, question: None, known_faults, goes_to: None }
    }

    pub fn stop_listening(&mut self) {
        self.listening = None;
    }

    /// Shows the question that is open, if there is one. This comes before the page.
    pub fn ask(&mut self, ui: &mut Ui, profile: &mut Profile) {
        self.question.take_if(|question| question.show(ui, &mut profile.settings, &profile.key_names));
    }

    /// Asks about a fault made since the settings opened. With none, the answer is to leave.
    pub fn ask_before_leaving(&mut self, ui: &mut Ui, profile: &Profile) -> Option<Answer<AboutFault>> {
        let Some(fault) = self.new_fault(profile) else { return Some(Answer::Given(AboutFault::Leave)) };
        let words =
            text!("fault-consequence", set = fault.place.set.title(), fault = fault.in_words(&profile.key_names));
        let choices = vec![
            (label!("fault-mend"), Answer::Given(AboutFault::Mend)),
            (label!("fault-leave"), Answer::Given(AboutFault::Leave)),
        ];
        let answer = choose(ui, &text!("fault-question"), &words, choices);
        if let Some(Answer::Given(AboutFault::Mend)) = answer {
            self.set = Some(fault.place.set.clone());
            self.goes_to = Some(fault.place);
        }
        answer
    }

    pub fn has_new_fault(&self, profile: &Profile) -> bool {
        self.new_fault(profile).is_some()
    }

    fn new_fault(&self, profile: &Profile) -> Option<BindingFault> {
        let faults = BindingFault::everywhere(&profile.settings, &profile.key_names);
        faults.into_iter().find(|fault| fault.matters(profile) && !self.known_faults.contains(fault))
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame, profile: &mut Profile) {
        self.listen(ui, frame, profile);
        let mut set =
            self.set.take().unwrap_or(if uses_pad(ui) { BindingSet::Pad } else { self.first_for_keyboard.clone() });
        set_rows(ui, &mut set, profile);
        for place in set.places() {
            self.action_row(ui, place, frame, profile);
        }
        if Button::new(label!("controls-reset")).show(ui).clicked() && is_changed(&set, &profile.settings) {
            self.question = Some(Question::Reset(set.clone()));
            ui.request_repaint();
        }
        self.set = Some(set);
        frame.captures_keys = self.listening.is_some();
    }

    fn listen(&mut self, ui: &Ui, frame: &mut Frame, profile: &mut Profile) {
        let Some(heard) = self.listening.as_mut().and_then(|listening| listening.listen(ui, frame)) else { return };
        if let Some(Listening { place, .. }) = self.listening.take()
            && let Heard::Input(input) = heard
        {
            let rebinding = Rebinding { place, slot: self.slot, input };
            self.question = rebinding.apply_or_ask(&mut profile.settings, &profile.key_names);
            ui.request_repaint();
        }
    }

    fn action_row(&mut self, ui: &mut Ui, place: Place, frame: &Frame, profile: &mut Profile) {
        let listening = self.listening.as_ref().filter(|listening| listening.place == place);
        let (response, wish) = SlotRow { place: &place, profile, listening, slot: &mut self.slot }.show(ui);
        if self.goes_to.as_ref() == Some(&place) {
            if ui.memory(|memory| memory.top_modal_layer().is_none()) {
                self.goes_to = None;
                response.request_focus();
            }
            ui.request_repaint();
        }
        match wish {
            Some(Wish::Set) => self.listening = Some(Listening::new(place, frame.now)),
            Some(Wish::Empty) if uses_pad(ui) => self.question = Some(Question::Remove { place, slot: self.slot }),
            Some(Wish::Empty) => place.set_slot(self.slot, None, &mut profile.settings),
            None => return,
        }
        ui.request_repaint();
    }
}

fn is_changed(set: &BindingSet, settings: &Settings) -> bool {
    let mut reset = settings.clone();
    set.reset(&mut reset);
    reset != *settings
}

/// The choice of set, and what belongs to the set as a whole.
fn set_rows(ui: &mut Ui, set: &mut BindingSet, profile: &mut Profile) {
    let mut device = if let BindingSet::KeyboardUnder(_) = set { BindingSet::Keyboard } else { set.clone() };
    let devices =
        [BindingSet::Keyboard, BindingSet::Pad, BindingSet::Shortcuts, BindingSet::LeftSeat, BindingSet::RightSeat];
    let devices = devices.map(|device| (device.clone(), device.title()));
    if Row::new(label!("controls-device")).choice(ui, &mut device, &devices).changed() {
        *set = device;
    }
    match set {
        BindingSet::Keyboard | BindingSet::KeyboardUnder(_) => {
            rules_row(ui, set, profile);
            preset_row(ui, set, &mut profile.settings);
        }
        BindingSet::Pad => {
            let InputSettings { dead_zone, menu_buttons, .. } = &mut profile.settings.input;
            let choices = [MenuButtons::SouthChooses, MenuButtons::EastChooses];
            let choices = choices.map(|buttons| (buttons, pad_input_name(buttons.choose())));
            Row::new(label!("controls-menu-buttons")).choice(ui, menu_buttons, &choices);
            Row::new(label!("controls-dead-zone")).number(ui, dead_zone, Track::new(10..=90, 5), Unit::Percent);
        }
        BindingSet::Shortcuts | BindingSet::LeftSeat | BindingSet::RightSeat => {}
    }
}

fn rules_row(ui: &mut Ui, set: &mut BindingSet, profile: &Profile) {
    let exceptions = profile.settings.keys_for.names().count();
    let mut choices = vec![(BindingSet::Keyboard, text!("controls-all-rules", exceptions = exceptions))];
    for rules in profile.rule_sets.all() {
        let kind = if profile.settings.keys_for.get(&rules.name).is_some() { "own" } else { "usual" };
        let title = text!("controls-one-rule-set", rules = rules_title(&rules.name), keys = kind);
        choices.push((BindingSet::KeyboardUnder(rules.name.clone()), title));
    }
    if Row::new(label!("controls-rules")).choice(ui, set, &choices).changed() {
        ui.request_repaint();
    }
}

fn preset_row(ui: &mut Ui, set: &BindingSet, settings: &mut Settings) {
    let offered = vec![
        (KeyPreset::Default.keys(), text!("keys-default")),
        (KeyPreset::Wasd.keys(), text!("keys-wasd")),
        (KeyPreset::Classic.keys(), text!("keys-classic")),
        (KeyPreset::Pastel.keys(), text!("keys-pastel")),
    ];
    let mut presets = Presets { label: label!("controls-preset"), offered, kept: &mut settings.own.keys };
    let BindingSet::KeyboardUnder(rules) = set else { return presets.show(ui, &mut settings.keys) };

    // A rule set whose keys are the usual ones has none of its own, and so follows any later change to those.
    presets.offered.retain(|(keys, _)| *keys != settings.keys);
    presets.offered.insert(0, (settings.keys.clone(), text!("keys-usual")));
    let before = settings.keys_for.get(rules).unwrap_or(&settings.keys).clone();
    let mut keys = before.clone();
    presets.show(ui, &mut keys);
    if keys == before {
        return;
    }
    if keys == settings.keys {
        settings.keys_for.take(rules);
    } else {
        settings.keys_for.set(rules, keys);
    }
}
