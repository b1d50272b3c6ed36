//! The starting level, which the settings remember for each rule set.

use crate::gui::widgets::Row;
use crate::gui::words::{grouped, label, rules_title};
use crate::rules::{Level, Rules};
use crate::store::PlaySettings;
use eframe::egui::{Response, Ui};

/// The level last chosen, if these rules offer it.
pub fn chosen_level(play: &PlaySettings, rules: &Rules) -> Level {
    rules.levels.starts().find(|&level| level == play.level).unwrap_or(rules.levels.first)
}

pub fn level_row(ui: &mut Ui, play: &mut PlaySettings, rules: &Rules) -> Response {
    let starts: Vec<(Level, String)> = rules.levels.starts().map(|level| (level, grouped(level.0))).collect();
    let mut level = chosen_level(play, rules);
    let row = Row::new(label!("starting-level", rules = rules_title(&rules.name)));
    let response = row.scale(ui, &mut level, &starts);
    if response.changed() {
        play.level = level;
    }
    response
}
