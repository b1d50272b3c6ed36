//! The line under the board in practice and drills: a few words, or the keys that would have done it.

use crate::coach::advice::Way;
use crate::gui::profile::Profile;
use crate::gui::theme::Font;
use crate::gui::widgets::Text;
use crate::rules::Rules;
use crate::search::finesse::Stroke;
use eframe::egui::{Rect, Ui};

pub use crate::gui::parts::way::show_way;

pub fn show_words(ui: &Ui, space: Rect, words: &str) {
    Text::paragraph(words, Font::STRONG).centred().show(ui, space);
}

/// For the piece in hand.
pub fn show_keys(ui: &Ui, space: Rect, lead: &str, strokes: &[Stroke], rules: &Rules, profile: &Profile) {
    show_way(ui, space, lead, &Way { needs_hold: false, strokes: strokes.to_vec() }, rules, profile);
}
