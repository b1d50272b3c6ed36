//! The line under the board in practice and drills: a few words, or the keys that would have done it.

use crate::gui::hud::stroke_hints;
use crate::gui::profile::Profile;
use crate::gui::theme::{self, Font, GUTTER};
use crate::gui::widgets::{Text, key_hints, key_hints_width};
use crate::rules::Rules;
use crate::search::finesse::Stroke;
use eframe::egui::{Align2, Rect, Ui};

pub fn show_words(ui: &Ui, space: Rect, words: &str) {
    Text::paragraph(words, Font::STRONG).centred().show(ui, space);
}

/// `lead` and then the keys, centred together.
pub fn show_keys(ui: &Ui, space: Rect, lead: &str, strokes: &[Stroke], rules: &Rules, profile: &Profile) {
    let hints = stroke_hints(ui, strokes, rules, profile);
    let lead = Text::line(lead, Font::STRONG).align(Align2::LEFT_CENTER).colour(theme::colours(ui).danger);
    let width = (lead.width(ui) + GUTTER + key_hints_width(ui, &hints) + 1.0).min(space.width());
    let both = space.shrink2([(space.width() - width) / 2.0, 0.0].into());
    let lead_rect = lead.show(ui, both);
    key_hints(ui, both.with_min_x(lead_rect.right() + GUTTER), &hints);
}
