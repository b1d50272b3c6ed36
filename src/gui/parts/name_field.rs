//! A row for typing a player's name.

use crate::gui::widgets::Row;
use crate::gui::words::Label;
use crate::store::Name;
use eframe::egui::{Response, Ui};

/// While what is typed is no name, such as when it is empty, the last good one stands.
pub struct NameField {
    typed: String,
}

impl NameField {
    pub fn new(name: &Name) -> Self {
        Self { typed: name.as_str().into() }
    }

    pub fn show(&mut self, ui: &mut Ui, label: Label, name: &mut Name) -> Response {
        let response = Row::new(label).text(ui, &mut self.typed, Name::LONGEST);
        match Name::try_from(self.typed.clone()) {
            Ok(typed) => *name = typed,
            Err(_) if response.lost_focus() => *self = Self::new(name),
            Err(_) => {}
        }
        response
    }
}
