//! A row of presets that can be browsed freely: whatever the player made is a stop in the row too.

use crate::gui::widgets::Row;
use crate::gui::words::{Label, text};
use crate::store::own_sets_with;
use eframe::egui::Ui;

pub struct Presets<'a, T> {
    pub label: Label,
    pub offered: Vec<(T, String)>,
    /// The player's own sets that a preset has replaced.
    pub kept: &'a mut Vec<T>,
}

impl<T: Clone + PartialEq> Presets<'_, T> {
    pub fn show(self, ui: &mut Ui, value: &mut T) {
        let presets: Vec<T> = self.offered.iter().map(|(preset, _)| preset.clone()).collect();
        let own_sets = own_sets_with(self.kept, value, &presets);
        let mut stops = self.offered;
        for (number, own) in (1..).zip(own_sets.iter().filter(|own| !presets.contains(own))) {
            stops.push((own.clone(), text!("preset-own", number = number)));
        }
        if Row::new(self.label).choice(ui, value, &stops).changed() {
            *self.kept = own_sets;
        }
    }
}
