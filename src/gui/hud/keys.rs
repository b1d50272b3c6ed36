//! The player's own keys, shown where they are needed.

use crate::coach::advice::Way;
use crate::engine::Button;
use crate::gui::input::{KeyNames, pad_input_name, uses_pad};
use crate::gui::profile::Profile;
use crate::gui::theme::{self, Font, HALF_GAP, KEYCAP_HEIGHT, PADDING, SMALL_RADIUS};
use crate::gui::widgets::{KeyHint, Text, centred};
use crate::gui::words::{control_label, text};
use crate::rules::Rules;
use crate::search::finesse::Stroke;
use crate::store::{Bindings, Control, Key, PadInput};
use eframe::egui::{Rect, Ui, vec2};

/// A replay's buttons shrink to no less than this share of their size.
const SMALLEST_NAME_SHARE: f32 = 0.75;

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
    let name = |button| control_label(Control::Play(button)).text;
    let mut hints = Vec::new();
    let mut add = |key, action| hints.push(KeyHint { key, action });
    add([key(Button::Left), key(Button::Right)].join(between), text!("hint-move"));
    add(key(Button::Clockwise), name(Button::Clockwise));
    if rules.queue.hard_drop {
        add(key(Button::Drop), name(Button::Drop));
    }
    add(key(Button::Soft), name(Button::Soft));
    if rules.queue.hold
        && let Some(hold) = names.first_of(Control::Play(Button::Hold))
    {
        add(hold, text!("control-hold"));
    }
    add(key(Button::Anticlockwise), name(Button::Anticlockwise));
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
pub fn way_hints(ui: &Ui, way: &Way, rules: &Rules, profile: &Profile) -> Vec<KeyHint> {
    let names = ControlNames::new(profile.settings.keys_under(&rules.name), uses_pad(ui), profile);
    let hint = |button, action| KeyHint { key: names.of_button(button), action };
    let named = |button| hint(button, control_label(Control::Play(button)).text);
    let stroke_hint = |&stroke: &Stroke| match stroke {
        Stroke::Tap(side) => hint(side.into(), text!("hint-move")),
        Stroke::Slide(side) => hint(side.into(), text!("stroke-slide")),
        Stroke::Turn(turn) => named(turn.into()),
        Stroke::Sink => named(Button::Soft),
        Stroke::Lower => hint(Button::Soft, text!("stroke-one-row")),
    };
    let drop = if rules.queue.hard_drop { Button::Drop } else { Button::Soft };
    let hold = way.needs_hold.then(|| hint(Button::Hold, text!("control-hold")));
    hold.into_iter().chain(way.strokes.iter().map(stroke_hint)).chain([named(drop)]).collect()
}

/// A row of every button by its name, for a replay. Where they don't all fit, only those that are down are shown.
pub fn draw_buttons_down(ui: &Ui, space: Rect, rules: &Rules, is_lit: impl Fn(Button) -> bool) {
    let colours = theme::colours(ui);
    let name = |button| control_label(Control::Play(button)).text;
    let width = |button| Text::line(&name(button), Font::KEY).width(ui) + PADDING;
    let row_width = |buttons: &[Button]| buttons.iter().map(|&button| width(button) + HALF_GAP).sum::<f32>() - HALF_GAP;
    let mut buttons = Button::ALL.to_vec();
    buttons.retain(|button| match button {
        Button::Drop => rules.queue.hard_drop,
        Button::Hold => rules.queue.hold,
        Button::Flip => rules.rotation.flip,
        _ => true,
    });
    if row_width(&buttons) * SMALLEST_NAME_SHARE > space.width() {
        buttons.retain(|&button| is_lit(button));
    }
    while row_width(&buttons) * SMALLEST_NAME_SHARE > space.width() && buttons.pop().is_some() {}

    let scale = (space.width() / row_width(&buttons).max(1.0)).min(1.0);
    let font = Font::KEY.at_most(Font::KEY.size * scale);
    let mut rest = centred(space, vec2(row_width(&buttons) * scale, KEYCAP_HEIGHT));
    for button in buttons {
        let rect = rest.with_max_x(rest.left() + width(button) * scale);
        rest.min.x = rect.right() + HALF_GAP * scale;
        let (ink, paper) =
            if is_lit(button) { (colours.on_accent, colours.accent) } else { (colours.quiet, colours.glass()) };
        ui.painter().rect_filled(rect, SMALL_RADIUS, paper);
        Text::line(&name(button), font).centred().colour(ink).draw(ui, rect);
    }
}
