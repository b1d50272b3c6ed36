//! The rows that choose the rules and the starting level. The settings remember both, and a level for each rule set.

use crate::gui::widgets::Row;
use crate::gui::words::{grouped, label, rules_title};
use crate::rules::{Level, Rules};
use crate::store::{PlaySettings, Settings};
use eframe::egui::{Response, Ui};
use std::sync::Arc;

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

pub fn rules_row<'a>(
    ui: &mut Ui,
    settings: &mut Settings,
    current: &Rules,
    offered: impl Iterator<Item = &'a Arc<Rules>>,
) -> Response {
    let names: Vec<(String, String)> = offered.map(|rules| (rules.name.clone(), rules_title(&rules.name))).collect();
    let mut name = current.name.clone();
    let row = Row::new(label!("choose-rules"));
    let response = row.choice(ui, &mut name, &names);
    if response.changed() {
        settings.choose_rules(name);
        ui.request_repaint();
    }
    response
}
