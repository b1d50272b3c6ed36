//! The player's own keys, shown where they are needed.

use crate::engine::Button;
use crate::gui::input::{KeyNames, pad_input_name, uses_pad};
use crate::gui::profile::Profile;
use crate::gui::theme::{self, Font, GAP, KEYCAP_HEIGHT, SMALL_RADIUS};
use crate::gui::widgets::{KeyHint, Text, centred, columns};
use crate::gui::words::text;
use crate::rules::Rules;
use crate::search::finesse::Stroke;
use crate::store::{Bindings, Control, Key, PadInput};
use eframe::egui::{Rect, Ui, vec2};

const BUTTON_ROW_WIDTH: f32 = 412.0;

/// The names of what works each control, on whatever the player has in their hands.
pub enum ControlNames<'a> {
    Keys(&'a Bindings<Key>, &'a KeyNames),
    Pad(&'a Bindings<PadInput>),
}

impl<'a> ControlNames<'a> {
    pub fn new(keys: &'a Bindings<Key>, by_pad: bool, profile: &'a Profile) -> Self {
        if by_pad { Self::Pad(&profile.settings.pad) } else { Self::Keys(keys, &profile.key_names) }
    }

    pub fn of(&self, control: Control) -> Vec<String> {
        match self {
            Self::Keys(keys, names) => keys.of(control).iter().map(|&key| names.of(key)).collect(),
            Self::Pad(pad) => pad.of(control).iter().map(|&input| pad_input_name(input)).collect(),
        }
    }

    pub fn first_of(&self, control: Control) -> Option<String> {
        self.of(control).into_iter().next()
    }

    fn of_button(&self, button: Button) -> String {
        self.first_of(Control::Play(button)).unwrap_or_else(|| text!("no-key"))
    }
}

/// The keys that do something under these rules, the most needed first. Pause has a button of its own.
pub fn control_hints(names: &ControlNames, rules: &Rules) -> Vec<KeyHint> {
    let key = |button| names.of_button(button);
    let is_pad = matches!(names, ControlNames::Pad(_));
    // A pad's names have spaces of their own.
    let between = if is_pad { " / " } else { " " };
    let pair = |first, second| [key(first), key(second)].join(between);
    let mut hints = Vec::new();
    let mut add = |key, action| hints.push(KeyHint { key, action });
    add(pair(Button::Left, Button::Right), text!("hint-move"));
    add(pair(Button::Clockwise, Button::Anticlockwise), text!("hint-turn"));
    if rules.queue.hard_drop {
        add(key(Button::Drop), text!("hint-drop"));
    }
    add(key(Button::Soft), text!("hint-lower"));
    if rules.queue.hold
        && let Some(hold) = names.first_of(Control::Play(Button::Hold))
    {
        add(hold, text!("control-hold"));
    }
    if let Some(restart) = names.first_of(Control::Restart) {
        add(if is_pad { text!("hint-held", key = restart) } else { restart }, text!("control-restart"));
    }
    if rules.rotation.flip
        && let Some(flip) = names.first_of(Control::Play(Button::Flip))
    {
        add(flip, text!("control-half-turn"));
    }
    hints
}

/// A way to place a piece, as keys to press.
pub fn stroke_hints(ui: &Ui, strokes: &[Stroke], rules: &Rules, profile: &Profile) -> Vec<KeyHint> {
    let names = ControlNames::new(profile.settings.keys_under(&rules.name), uses_pad(ui), profile);
    let hint = |button, action| KeyHint { key: names.of_button(button), action };
    let stroke_hint = |&stroke: &Stroke| match stroke {
        Stroke::Tap(side) => hint(side.into(), text!("stroke-tap")),
        Stroke::Slide(side) => hint(side.into(), text!("stroke-slide")),
        Stroke::Turn(turn) => hint(turn.into(), text!("stroke-turn")),
        Stroke::Sink => hint(Button::Soft, text!("stroke-sink")),
        Stroke::Lower => hint(Button::Soft, text!("stroke-lower")),
    };
    let drop = if rules.queue.hard_drop { Button::Drop } else { Button::Soft };
    strokes.iter().map(stroke_hint).chain([hint(drop, text!("stroke-drop"))]).collect()
}

/// A row of every button, for a replay.
pub fn draw_buttons_down(ui: &Ui, space: Rect, is_lit: impl Fn(Button) -> bool) {
    let colours = theme::colours(ui);
    let row = centred(space.shrink2(vec2(GAP / 2.0, 0.0)), vec2(BUTTON_ROW_WIDTH, KEYCAP_HEIGHT));
    for (button, place) in Button::ALL.into_iter().zip(columns(row, Button::ALL.len())) {
        // These stand closer together than controls do.
        let rect = place.expand2(vec2(GAP / 3.0, 0.0));
        let (ink, paper) =
            if is_lit(button) { (colours.on_accent, colours.accent) } else { (colours.quiet, colours.surface) };
        ui.painter().rect_filled(rect, SMALL_RADIUS, paper);
        let name = short_name(button);
        let name = Text::line(&name, Font::KEY).centred().colour(ink);
        if name.fits(ui, rect.width()) {
            name.draw(ui, rect);
        }
    }
}

fn short_name(button: Button) -> String {
    match button {
        Button::Left => text!("button-left"),
        Button::Right => text!("button-right"),
        Button::Soft => text!("button-soft-drop"),
        Button::Drop => text!("button-hard-drop"),
        Button::Clockwise => text!("button-turn-right"),
        Button::Anticlockwise => text!("button-turn-left"),
        Button::Flip => text!("button-half-turn"),
        Button::Hold => text!("button-hold"),
    }
}
