//! One table's games, in columns that can be sorted by.

use crate::gui::parts::table_list::TableKey;
use crate::gui::profile::Revision;
use crate::gui::theme::{self, Font, GAP, HALF_GAP, PADDING};
use crate::gui::widgets::{List, Text, explain, first_focus, focus_ring, has_focus, interact, sideways, wrap_index};
use crate::gui::words::{self, grouped, label, text};
use crate::store::{Record, ScoreTable, Scores};
use eframe::egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use std::cmp::Reverse;
use strum::VariantArray;

const HEADER_HEIGHT: f32 = 30.0;
const GAME_ROW_HEIGHT: f32 = 36.0;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Column {
    Rank,
    Name,
    Result,
    Lines,
    Level,
    Date,
}

impl Column {
    /// Of a row's width.
    fn share(self) -> f32 {
        match self {
            Self::Rank | Self::Lines | Self::Level => 0.12,
            Self::Result => 0.18,
            Self::Name => 0.22,
            Self::Date => 0.24,
        }
    }

    fn align(self) -> Align2 {
        if matches!(self, Self::Rank | Self::Name) { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER }
    }

    fn title(self, table: &ScoreTable) -> String {
        match self {
            Self::Rank => text!("column-rank"),
            Self::Name => text!("column-name"),
            Self::Result => words::measure_name(table.mode),
            Self::Lines => text!("lines"),
            Self::Level => text!("level"),
            Self::Date => text!("column-date"),
        }
    }

    /// `place` is the game's place in the table, from 0.
    fn cell(self, record: &Record, place: usize) -> String {
        match (self, &record.versus, &record.grade) {
            (Self::Rank, ..) if record.ranked => grouped(place as u64 + 1),
            (Self::Rank, Some(_), _) => words::ending_headline(record.ending, record.seat),
            (Self::Rank, None, _) => text!("no-figure"),
            (Self::Name, Some(versus), _) => {
                text!("name-against", name = record.name.as_str(), opponent = words::opponent_name(versus))
            }
            (Self::Name, None, _) => record.name.clone(),
            (Self::Result, ..) => words::result(record),
            (Self::Lines, ..) => grouped(record.lines),
            (Self::Level, _, Some(grade)) => format!("{} {grade}", record.level),
            (Self::Level, _, None) => grouped(record.level.0),
            (Self::Date, ..) => words::day(record.date),
        }
    }
}

/// Each column with its part of a row.
fn cells(row: Rect) -> Vec<(Column, Rect)> {
    let mut left = row.left();
    let cell = |&column: &Column| {
        let rect = row.with_min_x(left).with_max_x(left + column.share() * row.width());
        left = rect.right();
        // Figures shrink to fill their cell, so a date could otherwise run into the level before it.
        let gap = if column == Column::Date { PADDING } else { HALF_GAP };
        (column, rect.with_min_x(rect.left() + gap))
    };
    Column::VARIANTS.iter().map(cell).collect()
}

#[derive(Clone, Copy, PartialEq)]
struct Sort {
    column: Column,
    reversed: bool,
}

/// What the rows were last put in order for.
#[derive(PartialEq)]
struct Ordering {
    table: TableKey,
    sort: Sort,
    revision: Revision,
}

pub struct GameTable {
    sort: Sort,
    /// The table's places, in the order shown.
    rows: Vec<usize>,
    ordered_for: Option<Ordering>,
    chosen_row: usize,
    /// The id of the game that was just played.
    new_entry: Option<String>,
}

pub struct ShownGames<'a> {
    pub chosen: &'a Record,
    /// Whether the chosen game was entered or double-clicked.
    pub opened: bool,
}

impl GameTable {
    pub fn new(new_entry: Option<String>) -> Self {
        let sort = Sort { column: Column::Rank, reversed: false };
        Self { sort, rows: Vec::new(), ordered_for: None, chosen_row: 0, new_entry }
    }

    pub fn new_entry<'a>(&self, scores: &'a Scores) -> Option<&'a Record> {
        Some(&scores.records()[scores.index_of(self.new_entry.as_ref()?)?])
    }

    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        space: Rect,
        scores: &'a Scores,
        table: &ScoreTable,
        revision: Revision,
    ) -> ShownGames<'a> {
        let (header, games) = space.split_top_bottom_at_y(space.top() + HEADER_HEIGHT);
        self.header(ui, header, table);
        self.put_in_order(scores, table, revision);

        let record_at = |place: usize| &scores.records()[table.places[place]];
        let label = label!("games");
        let list = List { label, length: self.rows.len(), row_height: GAME_ROW_HEIGHT, chosen: &mut self.chosen_row };
        let shown = list.show(ui, games.with_min_y(games.top() + GAP / 4.0), |ui, row, rect| {
            let place = self.rows[row];
            draw_game(ui, rect, record_at(place), place, self.new_entry.as_deref())
        });
        first_focus(&shown.response);
        let chosen = record_at(self.rows[self.chosen_row]);
        explain(&shown.response, &about(chosen));
        ShownGames { chosen, opened: shown.opened }
    }

    fn header(&mut self, ui: &Ui, space: Rect, table: &ScoreTable) {
        let response = interact(ui, space, ui.scope_id().with("sort"), Sense::click());
        explain(&response, &text!("sort-about"));
        let cells = cells(space.shrink2(vec2(List::TEXT_INSET, 0.0)));
        let pointed_at =
            response.interact_pointer_pos().and_then(|at| cells.iter().find(|(_, cell)| at.x <= cell.right()));
        let column = match pointed_at {
            Some(&(column, _)) if response.clicked() => column,
            _ => Column::VARIANTS[wrap_index(self.sort.column as usize, sideways(ui, &response), cells.len())],
        };
        if column != self.sort.column {
            self.sort = Sort { column, reversed: false };
        } else if response.clicked() {
            self.sort.reversed = !self.sort.reversed;
        }

        let colours = theme::colours(ui);
        for (column, cell) in cells {
            let mut title = column.title(table);
            let mut ink = colours.quiet;
            if column == self.sort.column {
                title.push_str(if self.sort.reversed { " ↑" } else { " ↓" });
                ink = colours.accent;
            }
            Text::line(&title, Font::CAPTION).align(column.align()).colour(ink).draw(ui, cell);
        }
        if has_focus(&response) {
            focus_ring(ui, space);
        }
        let spoken = text!("sorted-by", column = self.sort.column.title(table));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
    }

    fn put_in_order(&mut self, scores: &Scores, table: &ScoreTable, revision: Revision) {
        let wanted = Ordering { table: TableKey::of_table(table), sort: self.sort, revision };
        if self.ordered_for.as_ref() == Some(&wanted) {
            return;
        }
        let record = |&place: &usize| &scores.records()[table.places[place]];
        self.rows = (0..table.places.len()).collect();
        match self.sort.column {
            Column::Rank | Column::Result => {}
            Column::Name => self.rows.sort_by_cached_key(|place| record(place).name.to_lowercase()),
            Column::Lines => self.rows.sort_by_cached_key(|place| Reverse(record(place).lines)),
            Column::Level => self.rows.sort_by_cached_key(|place| Reverse(record(place).level)),
            Column::Date => self.rows.sort_by_key(|&place| Reverse(table.places[place])),
        }
        if self.sort.reversed {
            self.rows.reverse();
        }
        // A rename or a deletion leaves the choice where it was.
        let is_same_view =
            self.ordered_for.as_ref().is_some_and(|old| old.table == wanted.table && old.sort == wanted.sort);
        if !is_same_view {
            let is_new = |place| Some(&record(place).id) == self.new_entry.as_ref();
            self.chosen_row = self.rows.iter().position(is_new).unwrap_or(0);
        }
        self.ordered_for = Some(wanted);
    }
}

/// Returns the row as a screen reader should say it.
fn draw_game(ui: &Ui, row: Rect, record: &Record, place: usize, new_entry: Option<&str>) -> String {
    let colours = theme::colours(ui);
    let is_new = new_entry == Some(record.id.as_str());
    let is_unranked = !record.ranked && record.mode.measure().is_some();
    let ink = match (is_new, is_unranked) {
        (true, _) => colours.accent,
        (false, true) => colours.quiet,
        (false, false) => colours.text,
    };
    let mut spoken = Vec::new();
    for (column, cell) in cells(row) {
        let words = column.cell(record, place);
        let font = if is_new || column == Column::Result { Font::VALUE } else { Font::CELL };
        let text = match column {
            Column::Rank => Text::line(&words, font),
            Column::Name => Text::paragraph(&words, font),
            _ => Text::figure(&words, font),
        };
        text.align(column.align()).colour(ink).draw(ui, cell);
        spoken.push(words);
    }
    spoken.join(", ")
}

/// For the foot of the page.
fn about(record: &Record) -> String {
    match (words::why_unranked(record), record.resumed) {
        (None, false) => text!("game-about"),
        (None, true) => text!("game-about-resumed"),
        (Some(why), false) => text!("game-about-unranked", why = why),
        (Some(why), true) => text!("game-about-unranked-resumed", why = why),
    }
}
