//! The choices under the gallery: the starting level, and a mode's length.

use super::places::Captioned;
use crate::gui::parts::game_options::chosen_level;
use crate::gui::theme::{self, Font, GAP, HALF_GAP};
use crate::gui::widgets::{ChoiceGrid, GridResponse, Text, card};
use crate::gui::words::{self, grouped, label, text};
use crate::round::Mode;
use crate::rules::{Level, Rules};
use crate::store::PlaySettings;
use eframe::egui::{Align2, Ui, vec2};

/// Levels stand in tens, or in fives if there are no more than ten.
const LEVELS_A_ROW: usize = 10;
/// In a space too low for all the tens.
const LEVELS_A_LONG_ROW: usize = 15;
const LOWEST_LEVEL_CELL: f32 = 22.0;
const TALLEST_LEVEL_CELL: f32 = 56.0;
const LEVEL: Font = Font::display(18.0);

impl Captioned {
    /// Its control tells screen readers the same.
    pub fn draw_caption(&self, ui: &Ui, words: &str) {
        if let Some(place) = self.caption {
            Text::line(words, Font::CAPTION).align(Align2::LEFT_TOP).colour(theme::colours(ui).quiet).draw(ui, place);
        }
    }

    /// In place of a control, where there is nothing to choose.
    pub fn show_fixed(&self, ui: &Ui, words: &str) {
        card(ui, self.control);
        let space = self.control.shrink2(vec2(GAP, HALF_GAP));
        Text::paragraph(words, Font::NOTE).centred().colour(theme::colours(ui).quiet).show(ui, space);
    }
}

pub fn level_grid(ui: &mut Ui, place: &Captioned, play: &mut PlaySettings, rules: &Rules) -> GridResponse {
    let levels: Vec<Level> = rules.levels.starts().collect();
    let count = levels.len();
    let height_in = |columns: usize| ChoiceGrid::row_height(place.control, count.div_ceil(columns), HALF_GAP);
    let columns = match count {
        ..=LEVELS_A_ROW => LEVELS_A_ROW / 2,
        _ if height_in(LEVELS_A_ROW) >= LOWEST_LEVEL_CELL => LEVELS_A_ROW,
        _ => LEVELS_A_LONG_ROW,
    };
    let level = chosen_level(play, rules);
    let grid = ChoiceGrid {
        label: label!("starting-level", rules = words::rules_title(&rules.name)),
        count,
        chosen: levels.iter().position(|&start| start == level).unwrap_or(0),
        columns,
        cell_height: height_in(columns).clamp(LOWEST_LEVEL_CELL, TALLEST_LEVEL_CELL),
        gap: HALF_GAP,
    };
    place.draw_caption(ui, &grid.label.text);
    let font = LEVEL.at_most(place.control.width() / columns as f32 / 2.0);
    let shown = grid.show_names(ui, place.control, font, |index| grouped(levels[index].0));
    if let Some(index) = shown.picked {
        play.level = levels[index];
    }
    shown
}

/// `None` for a mode that has only one length under these rules, which is then just told.
pub fn length_grid(ui: &mut Ui, place: &Captioned, mode: &mut Mode, rules: &Rules) -> Option<GridResponse> {
    let is_a_length = |other: &Mode| other.usual_length() == mode.usual_length() && other.suits(rules);
    let lengths: Vec<Mode> = Mode::ALL.iter().copied().filter(is_a_length).collect();
    place.draw_caption(ui, &text!("modes-length"));
    if lengths.len() < 2 {
        place.show_fixed(ui, &words::mode_length(*mode, rules));
        return None;
    }
    let grid = ChoiceGrid {
        label: label!("modes-length"),
        count: lengths.len(),
        chosen: lengths.iter().position(|length| length == mode).unwrap_or(0),
        columns: lengths.len(),
        cell_height: place.control.height(),
        gap: HALF_GAP,
    };
    let shown = grid.show_names(ui, place.control, Font::VALUE, |index| words::mode_length(lengths[index], rules));
    if let Some(index) = shown.picked {
        *mode = lengths[index];
    }
    Some(shown)
}
