//! Keys drawn as keys.

use super::{Text, take_row};
use crate::gui::input::{pad_in_hand, pad_input_name};
use crate::gui::theme::{self, Font, GUTTER, KEYCAP_HEIGHT, PADDING, SMALL_RADIUS, THIN_LINE};
use crate::gui::words::text;
use eframe::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

/// Between a key and what it does.
const KEY_TO_ACTION: f32 = 6.0;

/// A key, and what it does.
pub struct KeyHint {
    pub key: String,
    pub action: String,
}

/// The name of what chooses in a menu, on whatever the player has in their hands.
pub fn choosing_key(ui: &Ui) -> String {
    pad_in_hand(ui).map_or_else(|| text!("key-Enter"), |buttons| pad_input_name(buttons.choose()))
}

fn keycap_width(ui: &Ui, key: &str) -> f32 {
    (Text::line(key, Font::KEY).width(ui) + PADDING).max(KEYCAP_HEIGHT)
}

/// Returns where it went.
pub fn keycap(ui: &Ui, space: Rect, align: Align2, key: &str, ink: Color32) -> Rect {
    let colours = theme::colours(ui);
    let rect = align.align_size_within_rect(vec2(keycap_width(ui, key), KEYCAP_HEIGHT), space);
    ui.painter().rect(rect, SMALL_RADIUS, colours.raised, Stroke::new(THIN_LINE, colours.edge()), StrokeKind::Inside);
    Text::line(key, Font::KEY).centred().colour(ink).draw(ui, rect);
    rect
}

fn hint_width(ui: &Ui, hint: &KeyHint) -> f32 {
    keycap_width(ui, &hint.key) + KEY_TO_ACTION + Text::line(&hint.action, Font::SMALL).width(ui)
}

pub fn key_hints_width(ui: &Ui, hints: &[KeyHint]) -> f32 {
    hints.iter().map(|hint| hint_width(ui, hint) + GUTTER).sum::<f32>() - GUTTER
}

/// How many, from the first.
pub fn key_hints_that_fit(ui: &Ui, width: f32, hints: &[KeyHint]) -> usize {
    let mut taken = 0.0;
    for (count, hint) in hints.iter().enumerate() {
        taken += hint_width(ui, hint) + GUTTER;
        if taken - GUTTER > width {
            return count;
        }
    }
    hints.len()
}

/// In a column, from the left, on as many rows as they need.
pub fn wrapped_key_hints(ui: &mut Ui, mut hints: &[KeyHint]) {
    while !hints.is_empty() {
        let row = take_row(ui, KEYCAP_HEIGHT);
        let count = key_hints_that_fit(ui, row.width(), hints).max(1);
        let width = (key_hints_width(ui, &hints[..count]) + THIN_LINE).min(row.width());
        key_hints(ui, row.with_max_x(row.left() + width), &hints[..count]);
        hints = &hints[count..];
    }
}

/// Centred in `space`. Those that don't fit are left off the end.
pub fn key_hints(ui: &Ui, space: Rect, hints: &[KeyHint]) {
    let hints = &hints[..key_hints_that_fit(ui, space.width(), hints)];
    let width = key_hints_width(ui, hints);
    let quiet = theme::colours(ui).quiet;
    // The widths are known to fit, so the room to the right is left open against rounding.
    let mut rest = space.with_min_x(space.center().x - width / 2.0).with_max_x(space.right() + GUTTER);
    for hint in hints {
        rest.min.x = keycap(ui, rest, Align2::LEFT_CENTER, &hint.key, quiet).right() + KEY_TO_ACTION;
        rest.min.x = Text::line(&hint.action, Font::SMALL).colour(quiet).draw(ui, rest).right() + GUTTER;
    }
}
