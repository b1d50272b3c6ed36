//! The list of score tables that the high scores and the progress screen both choose from.

use crate::gui::profile::ScoreBook;
use crate::gui::theme::{self, Font, TITLED_ROW_HEIGHT};
use crate::gui::widgets::{List, Text, TitledRow, split_left};
use crate::gui::words::{label, mode_title, rules_title, text};
use crate::round::Mode;
use crate::store::{Record, ScoreTable, Scores};
use eframe::egui::{Rect, Response, Ui, Vec2, vec2};

pub const PAGE_SIZE: Vec2 = vec2(860.0, 540.0);
const LIST_SHARE: f32 = 0.25;
const WIDEST_LIST: f32 = 190.0;
/// Enough of a fingerprint to tell two edits of a rule file apart.
const FINGERPRINT_DIGITS: usize = 4;

/// What names a table, whichever others come and go.
#[derive(Clone, PartialEq)]
pub struct TableKey {
    fingerprint: String,
    mode: Mode,
}

impl TableKey {
    pub fn of_record(record: &Record) -> Self {
        Self { fingerprint: record.fingerprint.clone(), mode: record.mode }
    }

    pub fn of_table(table: &ScoreTable) -> Self {
        Self { fingerprint: table.fingerprint.clone(), mode: table.mode }
    }
}

/// Until a table has been chosen, it is that of the latest game for a result.
#[derive(Default)]
pub struct TableList {
    pub chosen: Option<TableKey>,
}

pub struct ShownTables<'a> {
    pub table: &'a ScoreTable,
    pub list: Response,
    /// What the list leaves of the page's body.
    pub rest: Rect,
}

impl TableList {
    /// There must be at least one table, which [`scores_to_show`] sees to.
    pub fn show<'a>(&mut self, ui: &mut Ui, body: Rect, scores: &'a Scores) -> ShownTables<'a> {
        let mut tables: Vec<&ScoreTable> = scores.tables().iter().collect();
        tables.sort_by_key(|table| (&table.rules, &table.fingerprint, table.mode));
        let latest =
            || scores.records().iter().rfind(|record| record.mode.measure().is_some()).map(TableKey::of_record);
        let wanted = self.chosen.take().or_else(latest);
        let mut chosen = tables.iter().position(|table| Some(TableKey::of_table(table)) == wanted).unwrap_or(0);

        let (space, rest) = split_left(body, (body.width() * LIST_SHARE).min(WIDEST_LIST));
        let label = label!("tables");
        let list = List { label, length: tables.len(), row_height: TITLED_ROW_HEIGHT, chosen: &mut chosen };
        let shown = list.show_titles(ui, space, |index| row(tables[index], &tables));
        self.chosen = Some(TableKey::of_table(tables[chosen]));
        ShownTables { table: tables[chosen], list: shown.response, rest }
    }
}

fn row(table: &ScoreTable, all: &[&ScoreTable]) -> TitledRow {
    let mut rules = rules_title(&table.rules);
    // An edited rule file keeps its name, but not its tables.
    if all.iter().any(|other| other.rules == table.rules && other.fingerprint != table.fingerprint) {
        rules.push(' ');
        rules.extend(table.fingerprint.chars().take(FINGERPRINT_DIGITS));
    }
    let detail = text!("table-detail", rules = rules, count = table.places.len());
    TitledRow { title: mode_title(table.mode), detail }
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
