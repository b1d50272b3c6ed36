//! Figures under their captions.

use super::{Text, announce, card, centred, columns, rows};
use crate::gui::theme::{self, Font, GAP, GUTTER, PADDING, STAT_HEIGHT};
use crate::gui::words::text;
use eframe::egui::{Align2, Rect, Ui, vec2};

pub struct Stat {
    pub caption: String,
    pub value: String,
}

impl Stat {
    pub fn new(caption: String, value: String) -> Self {
        Self { caption, value }
    }

    /// As a screen reader says it.
    pub fn in_a_sentence(&self) -> String {
        text!("stat-spoken", caption = self.caption.as_str(), value = self.value.as_str())
    }
}

/// Side by side.
pub fn stats(ui: &Ui, space: Rect, stats: &[Stat]) {
    stats_in_columns(ui, space, stats, stats.len());
}

fn stats_in_columns(ui: &Ui, space: Rect, stats: &[Stat], column_count: usize) {
    let quiet = theme::colours(ui).quiet;
    for (stat, rect) in stats.iter().zip(columns(space, column_count)) {
        let under_caption = rect.with_min_y(rect.top() + Font::SMALL.line_height());
        Text::line(&stat.caption, Font::SMALL).align(Align2::LEFT_TOP).colour(quiet).draw(ui, rect);
        Text::line(&stat.value, Font::STAT).align(Align2::LEFT_BOTTOM).draw(ui, under_caption);
        announce(ui, rect, &stat.in_a_sentence());
    }
}

/// What a sheet of so many rows takes where there is room.
pub const fn stat_sheet_height(row_count: usize) -> f32 {
    row_count as f32 * (STAT_HEIGHT + GAP) - GAP + 2.0 * PADDING
}

/// Rows of figures on a card, lined up in columns.
pub fn stat_sheet(ui: &Ui, space: Rect, stat_rows: &[Vec<Stat>]) {
    card(ui, space);
    let is_cramped = space.height() < stat_sheet_height(stat_rows.len()) - 1.0;
    let inner = space.shrink2(vec2(GUTTER, if is_cramped { GAP } else { PADDING }));
    let column_count = stat_rows.iter().map(Vec::len).max().unwrap_or(0);
    for (row, rect) in stat_rows.iter().zip(rows(inner, stat_rows.len())) {
        stats_in_columns(ui, centred(rect, vec2(rect.width(), STAT_HEIGHT)), row, column_count);
    }
}
