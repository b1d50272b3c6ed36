//! The keys that get a piece to its place, after a few words.

use crate::coach::advice::Way;
use crate::gui::hud::way_hints;
use crate::gui::profile::Profile;
use crate::gui::theme::{self, Font, GUTTER};
use crate::gui::widgets::{Text, key_hints, key_hints_width};
use crate::rules::Rules;
use eframe::egui::{Align2, Rect, Ui};

/// `lead` and then the keys, centred together.
pub fn show_way(ui: &Ui, space: Rect, lead: &str, way: &Way, rules: &Rules, profile: &Profile) {
    let mut hints = way_hints(ui, way, rules, profile);
    let lead = Text::line(lead, Font::STRONG).align(Align2::LEFT_CENTER).colour(theme::colours(ui).accent);
    let before_keys = lead.width(ui) + GUTTER;
    // Every key matters more than the words do. Those go from the end, as the early ones tell a tap from a slide.
    for index in (0..hints.len()).rev() {
        if before_keys + key_hints_width(ui, &hints) >= space.width() {
            hints[index].action.clear();
        }
    }
    let width = (before_keys + key_hints_width(ui, &hints) + 1.0).min(space.width());
    let both = space.shrink2([(space.width() - width) / 2.0, 0.0].into());
    let lead_rect = lead.show(ui, both);
    key_hints(ui, both.with_min_x(lead_rect.right() + GUTTER), &hints);
}
