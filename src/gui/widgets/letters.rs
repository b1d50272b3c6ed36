//! A grid of letters, for spelling a short text with a pad.

use super::{Button, columns, first_focus, go_round, has_focus, pressed, rows};
use crate::gui::theme::{GAP, HALF_GAP};
use crate::gui::words::{Label, label};
use eframe::egui::{EventFilter, Key, Rect, Response, Ui, UiBuilder};

const ROWS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789"];
const COLUMNS: usize = 13;
const ROW_HEIGHT: f32 = 24.0;
pub const HEIGHT: f32 = 3.0 * ROW_HEIGHT + 2.0 * GAP;

/// Adds the letter that is chosen to `text`. Says whether the player went down from the last row.
pub fn spell(ui: &mut Ui, space: Rect, text: &mut String, longest: usize) -> bool {
    let mut show_key = |ui: &mut Ui, label, letter, place| {
        let response = key(ui, label, letter, place);
        if response.clicked() {
            add_letter(text, letter, longest);
        }
        response
    };
    let mut grid: Vec<Vec<Response>> = Vec::new();
    for (letters, row) in ROWS.into_iter().zip(rows(space, ROWS.len())) {
        let places = columns(row, COLUMNS);
        let mut keys = Vec::new();
        for (letter, &place) in letters.chars().zip(&places) {
            let label = Label { id: "letter", text: letter.into(), about: String::new() };
            keys.push(show_key(ui, label, letter, place));
        }
        if let [first, .., last] = places[letters.len()..] {
            keys.push(show_key(ui, label!("letters-space"), ' ', first.union(last)));
        }
        grid.push(keys);
    }
    first_focus(&grid[0][0]);
    for row in &grid {
        go_round(ui, row, Key::ArrowLeft, Key::ArrowRight);
    }
    grid[ROWS.len() - 1].iter().any(has_focus) && pressed(ui, Key::ArrowDown)
}

fn key(ui: &mut Ui, label: Label, letter: char, place: Rect) -> Response {
    let response =
        Button::new(label).show_at(&ui.new_child(UiBuilder::new().id_salt(letter)), place.expand(HALF_GAP / 2.0));
    // Escape erases here, and must not take the focus away.
    let filter = EventFilter { escape: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    response
}

/// Each word begins with a capital, as a name's do.
fn add_letter(text: &mut String, letter: char, longest: usize) {
    if text.chars().count() < longest {
        let begins_word = text.is_empty() || text.ends_with(' ');
        text.push(if begins_word { letter } else { letter.to_ascii_lowercase() });
    }
}
