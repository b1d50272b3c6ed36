//! The list of score tables that the high scores and the progress screen both choose from.

use super::emblems;
use crate::gui::profile::ScoreBook;
use crate::gui::theme::{self, Font, GAP, TITLED_ROW_HEIGHT};
use crate::gui::widgets::{List, Text, explain, split_left};
use crate::gui::words::{games_and_attempts, label, mode_term, table_title, text};
use crate::rules::shipped;
use crate::store::{LookSettings, ScoreTable, Scores, TableKey};
use eframe::egui::{Align2, Rect, Response, Ui};

const LIST_SHARE: f32 = 0.3;
const WIDEST_LIST: f32 = 236.0;
const EMBLEM_WIDTH: f32 = 28.0;
const NARROWEST_WITH_EMBLEM: f32 = 170.0;
/// Of a row's height. A long title takes two lines of it.
const TITLE_SHARE: f32 = 0.56;

/// Until a table has been chosen, it is that of the latest game for a result.
#[derive(Default)]
pub struct TableList {
    pub chosen: Option<TableKey>,
}

pub struct ShownTables {
    pub list: Response,
    /// What the list leaves of the page's body.
    pub rest: Rect,
}

impl TableList {
    /// There must be at least one table, which [`scores_to_show`] sees to.
    pub fn table<'a>(&mut self, scores: &'a Scores) -> &'a ScoreTable {
        let latest = || {
            let record = scores.records().iter().rfind(|record| record.mode.measure().is_some())?;
            scores.table_for(&TableKey::of(record))
        };
        let chosen = self.chosen.as_ref().and_then(|key| scores.table_for(key));
        let table = chosen.or_else(latest).unwrap_or(&scores.tables()[0]);
        self.chosen = Some(table.key.clone());
        table
    }

    pub fn show(&mut self, ui: &mut Ui, body: Rect, scores: &Scores, look: LookSettings) -> ShownTables {
        let tables = tables_in_order(scores);
        let wanted = &self.table(scores).key;
        let mut chosen = tables.iter().position(|table| table.key == *wanted).unwrap_or(0);

        let (space, rest) = split_left(body, (body.width() * LIST_SHARE).min(WIDEST_LIST));
        let label = label!("tables");
        let list = List { label, length: tables.len(), row_height: TITLED_ROW_HEIGHT, chosen: &mut chosen };
        let shown = list.show(ui, space, |ui, index, row| draw_row(ui, row, tables[index], scores, look));
        self.chosen = Some(tables[chosen].key.clone());
        explain(&shown.response, &mode_term(tables[chosen].key.mode).unwrap_or_default());
        ShownTables { list: shown.response, rest }
    }
}

/// Returns the row as a screen reader should say it.
fn draw_row(ui: &Ui, mut row: Rect, table: &ScoreTable, scores: &Scores, look: LookSettings) -> String {
    if row.width() >= NARROWEST_WITH_EMBLEM {
        let (picture, _) = split_left(row, EMBLEM_WIDTH);
        emblems::of_mode(table.key.mode).draw(ui, picture, look);
        row.min.x = picture.right() + GAP;
    }
    let title = table_title(table, scores.tables());
    let detail = games_and_attempts(table);
    let (top, bottom) = row.split_top_bottom_at_fraction(TITLE_SHARE);
    Text::paragraph(&title, Font::VALUE).align(Align2::LEFT_BOTTOM).draw(ui, top);
    Text::line(&detail, Font::SMALL).align(Align2::LEFT_TOP).colour(theme::colours(ui).quiet).draw(ui, bottom);
    text!("titled-row-spoken", title = title, detail = detail)
}

/// By rule set as the menus list them, and then by mode.
pub fn tables_in_order(scores: &Scores) -> Vec<&ScoreTable> {
    let mut tables: Vec<&ScoreTable> = scores.tables().iter().collect();
    tables.sort_by_key(|&ScoreTable { key, rules, .. }| {
        let place_in_menus = shipped().iter().position(|ours| ours.name == *rules).unwrap_or(usize::MAX);
        (place_in_menus, rules, &key.fingerprint, key.mode, key.late_start)
    });
    tables
}

/// The scores if there are any, and otherwise words in their place.
pub fn scores_to_show<'a>(ui: &Ui, space: Rect, book: &'a ScoreBook) -> Option<&'a Scores> {
    let words = match book.loaded() {
        Some(scores) if !scores.records().is_empty() => return Some(scores),
        Some(_) => text!("no-games"),
        None => text!("reading-games"),
    };
    Text::paragraph(&words, Font::BODY).centred().colour(theme::colours(ui).quiet).show(ui, space);
    None
}
