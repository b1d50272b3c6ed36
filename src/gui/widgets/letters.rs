//! A grid of letters, for spelling a short text with a pad.

use super::{Button, columns, first_focus, rows};
use crate::gui::theme::{GAP, HALF_GAP};
use crate::gui::words::{Label, label};
use eframe::egui::{Rect, Ui, UiBuilder};

const ROWS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789"];
const COLUMNS: usize = 13;
const ROW_HEIGHT: f32 = 24.0;
pub const HEIGHT: f32 = 3.0 * ROW_HEIGHT + 2.0 * GAP;

pub enum Spelling {
    Letter(char),
    Erase,
}

impl Spelling {
    /// Each word begins with a capital, as a name's do.
    pub fn apply(self, text: &mut String, longest: usize) {
        match self {
            Self::Erase => _ = text.pop(),
            Self::Letter(_) if text.chars().count() >= longest => {}
            Self::Letter(letter) if text.is_empty() || text.ends_with(' ') => text.push(letter),
            Self::Letter(letter) => text.push(letter.to_ascii_lowercase()),
        }
    }
}

pub fn show(ui: &mut Ui, space: Rect) -> Option<Spelling> {
    let mut keys = Vec::new();
    let mut places = Vec::new();
    for (letters, row) in ROWS.into_iter().zip(rows(space, ROWS.len())) {
        places = columns(row, COLUMNS);
        for (letter, &place) in letters.chars().zip(&places) {
            let label = Label { id: "letter", text: letter.into(), about: String::new() };
            keys.push((label, place, Spelling::Letter(letter)));
        }
    }
    // The last row has room for these.
    keys.push((label!("letters-space"), places[COLUMNS - 3].union(places[COLUMNS - 2]), Spelling::Letter(' ')));
    keys.push((label!("letters-erase"), places[COLUMNS - 1], Spelling::Erase));

    let mut chosen = None;
    for (index, (label, place, spelling)) in keys.into_iter().enumerate() {
        let key =
            Button::new(label).show_at(&ui.new_child(UiBuilder::new().id_salt(index)), place.expand(HALF_GAP / 2.0));
        first_focus(&key);
        if key.clicked() {
            chosen = Some(spelling);
        }
    }
    chosen
}
