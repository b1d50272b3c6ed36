//! A table for each rule set and mode.

use super::results::Results;
use super::review::Reviewing;
use super::tables::{TableChoice, or_excuse, split};
use super::viewer::Viewer;
use super::{Go, Screen};
use crate::gui::desk::Desk;
use crate::gui::theme::{self, BODY, GAP, ROW_HEIGHT, SMALL};
use crate::gui::widgets::{
    self, Answer, Button, List, Page, Prompt, above, across, confirm, first_focus, line, pressed,
};
use crate::gui::words::{self, grouped};
use crate::replay::{Playback, Replay};
use crate::store::{Name, Record, ScoreTable, Scores, read_replay};
use eframe::egui::{Align2, Key, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use std::cmp::Reverse;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Rank,
    Name,
    Result,
    Lines,
    Level,
    Date,
}

/// Each with its share of the width, and how it is aligned.
const COLUMNS: [(Column, f32, Align2); 6] = [
    (Column::Rank, 0.12, Align2::LEFT_CENTER),
    (Column::Name, 0.24, Align2::LEFT_CENTER),
    (Column::Result, 0.18, Align2::RIGHT_CENTER),
    (Column::Lines, 0.11, Align2::RIGHT_CENTER),
    (Column::Level, 0.11, Align2::RIGHT_CENTER),
    (Column::Date, 0.24, Align2::RIGHT_CENTER),
];

fn cells(row: Rect) -> impl Iterator<Item = (Column, Rect, Align2)> {
    COLUMNS.into_iter().scan(row.left(), move |left, (column, share, align)| {
        *left += share * row.width();
        Some((column, row.with_max_x(*left).with_min_x(*left - share * row.width()), align))
    })
}

#[derive(Clone, Copy)]
enum Deed {
    Open,
    Watch,
    Review,
    Rename,
    Delete,
}

enum Question {
    Rename(Record, Prompt),
    Delete(Record),
}

pub struct HighScores {
    table: TableChoice,
    /// The column, and whether it is reversed.
    sort: (Column, bool),
    /// The places of the table, as sorted, and what they were worked out for.
    order: Vec<usize>,
    ordered: Option<(TableChoice, (Column, bool), u32)>,
    chosen: usize,
    /// The game that was just played.
    new_entry: Option<String>,
    question: Option<Question>,
}

impl HighScores {
    pub fn new(new_entry: Option<String>) -> Self {
        Self {
            table: TableChoice::default(),
            sort: (Column::Rank, false),
            order: Vec::new(),
            ordered: None,
            chosen: 0,
            new_entry,
            question: None,
        }
    }

    fn put_in_order(&mut self, scores: &Scores, table: &ScoreTable, version: u32) {
        let wanted = Some((self.table.clone(), self.sort, version));
        if self.ordered == wanted {
            return;
        }
        let record = |&place: &usize| &scores.records()[table.places[place]];
        self.order = (0..table.places.len()).collect();
        match self.sort.0 {
            Column::Rank | Column::Result => {}
            Column::Name => self.order.sort_by_cached_key(|place| record(place).name.to_lowercase()),
            Column::Lines => self.order.sort_by_cached_key(|place| Reverse(record(place).lines)),
            Column::Level => self.order.sort_by_cached_key(|place| Reverse(record(place).level)),
            Column::Date => self.order.sort_by_key(|&place| Reverse(table.places[place])),
        }
        if self.sort.1 {
            self.order.reverse();
        }
        if std::mem::replace(&mut self.ordered, wanted)
            .is_none_or(|(table, sort, _)| table != self.table || sort != self.sort)
        {
            self.chosen =
                self.order.iter().position(|place| Some(&record(place).id) == self.new_entry.as_ref()).unwrap_or(0);
        }
    }

    fn header(&mut self, ui: &Ui, space: Rect, table: &ScoreTable) {
        let (colours, response) =
            (theme::colours(ui.ctx()), widgets::interact(ui, space, ui.scope_id().with("sort"), Sense::click()));
        widgets::explain(&response, "Left and right choose the column to sort by. Enter reverses it.");
        let title = |column| ["Rank", "Name", words::measure(table.mode), "Lines", "Level", "Date"][column as usize];
        let row = space.shrink2(vec2(4.0 + 1.25 * GAP, 0.0));
        let pointed =
            response.interact_pointer_pos().and_then(|at| cells(row).find(|cell| cell.1.x_range().contains(at.x)));
        let next = COLUMNS[widgets::stepped(self.sort.0 as usize, widgets::sideways(ui, &response), COLUMNS.len())].0;
        let column = pointed.filter(|_| response.clicked()).map_or(next, |cell| cell.0);
        if column != self.sort.0 || response.clicked() {
            self.sort = (column, column == self.sort.0 && !self.sort.1);
        }
        for (column, cell, align) in cells(row) {
            let (arrow, ink) = if column == self.sort.0 {
                (if self.sort.1 { " ↑" } else { " ↓" }, colours.accent)
            } else {
                ("", colours.quiet)
            };
            line(ui.painter(), cell, align, &format!("{}{arrow}", title(column)), theme::bold(SMALL), ink);
        }
        if widgets::focused(&response) {
            widgets::focus_ring(ui, space);
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Sorted by {}", title(self.sort.0))));
    }

    /// Says whether the chosen row was opened.
    fn rows(&mut self, ui: &mut Ui, space: Rect, scores: &Scores, table: &ScoreTable) -> bool {
        let colours = theme::colours(ui.ctx());
        let list = List { name: "Games", length: self.order.len(), row_height: 36.0, chosen: &mut self.chosen };
        let listed = list.show(ui, space, |ui, row, rect| {
            let (place, mut words) = (self.order[row], Vec::new());
            let record = &scores.records()[table.places[place]];
            let new = Some(&record.id) == self.new_entry.as_ref();
            let ink = if new {
                colours.accent
            } else if record.ranked || record.mode.measure().is_none() {
                colours.text
            } else {
                colours.quiet
            };
            for (column, cell, align) in cells(rect) {
                words.push(match (column, &record.versus) {
                    (Column::Rank, _) if record.ranked => grouped(place as u64 + 1),
                    (Column::Rank, Some(_)) => words::ending(record.ending).0.into(),
                    (Column::Rank, _) => "–".into(),
                    (Column::Name, Some(versus)) => format!("{} v {}", record.name, versus.opponent),
                    (Column::Name, _) => record.name.clone(),
                    (Column::Result, _) => words::result(record.mode, record.result()),
                    (Column::Lines, _) => grouped(record.lines),
                    (Column::Level, _) => record
                        .grade
                        .clone()
                        .map_or(record.level.to_string(), |grade| format!("{} {grade}", record.level)),
                    (Column::Date, _) => words::day(record),
                });
                let (text, font) = (
                    &words[column as usize],
                    if column == Column::Result || new { theme::bold } else { theme::regular },
                );
                match column {
                    Column::Rank | Column::Name => _ = line(ui.painter(), cell, align, text, font(BODY - 1.0), ink),
                    _ => widgets::figure(ui.painter(), cell.right_center(), align, text, font(BODY - 1.0), ink),
                }
            }
            words.join(", ")
        });
        first_focus(&listed.response);
        let record = &scores.records()[table.places[self.order[self.chosen]]];
        let why = record
            .why_unranked()
            .filter(|_| record.mode.measure().is_some())
            .map(|why| format!("Not ranked: {why}. "))
            .unwrap_or_default();
        widgets::explain(
            &listed.response,
            &format!("{why}{}Enter opens this game.", if record.resumed { "Resumed. " } else { "" }),
        );
        listed.opened
    }

    fn act(&mut self, desk: &mut Desk, deed: Deed, record: Record) -> Option<Go> {
        let mut playback =
            || replay_of(desk, &record).map_err(|cause| desk.notices.warn(cause)).ok().map(Playback::new);
        match deed {
            Deed::Watch => return Go::to(Viewer::new(playback()?)),
            Deed::Review => {
                let playback = playback()?;
                return Go::to(Reviewing::new(desk, playback));
            }
            Deed::Open => return Go::to(Results::of_record(desk, record.clone(), replay_of(desk, &record).ok())),
            Deed::Rename => {
                let prompt = Prompt::new("Rename", "The name on this game.", Name::LONGEST, &record.name);
                self.question = Some(Question::Rename(record, prompt));
            }
            Deed::Delete => self.question = Some(Question::Delete(record)),
        }
        desk.context.request_repaint();
        None
    }

    fn ask(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<()> {
        match self.question.as_mut()? {
            Question::Rename(record, prompt) => {
                if let Answer::Given(name) = prompt.show(ui, |text| Name::try_from(text.to_owned()))? {
                    desk.rename_score(record.id.clone(), name.as_str().into());
                }
            }
            Question::Delete(record) => {
                let result = words::result(record.mode, record.result());
                let consequence = format!(
                    "{}’s {result} of {}, and its replay, will be gone for good.",
                    record.name,
                    words::day(record)
                );
                if let Answer::Given(()) = confirm(ui, "Delete this game?", &consequence)? {
                    desk.delete_score(record.id.clone());
                }
            }
        }
        self.question = None;
        desk.context.request_repaint();
        Some(())
    }
}

fn replay_of(desk: &Desk, record: &Record) -> Result<Replay, String> {
    let path = desk.home.replay_path(&record.id);
    if !path.exists() {
        // It may be on its way to the disk.
        desk.disk.flush();
    }
    if path.exists() { read_replay(&path) } else { Err("This game’s replay is no longer kept.".into()) }
}

impl Screen for HighScores {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Go> {
        if self.question.is_some() {
            self.ask(ui, desk);
            return None;
        }
        let page = Page::open(ui, "High scores", "", vec2(860.0, 540.0));
        let Some(scores) = or_excuse(ui, page.body, desk.scores()) else { return page.close(ui).then_some(Go::Back) };
        if let (None, Some(index)) = (&self.ordered, self.new_entry.as_ref().and_then(|id| scores.index_of(id))) {
            self.table.choose(&scores.records()[index].fingerprint, scores.records()[index].mode);
        }
        let [left, right] = split(page.body);
        let (table, _) = self.table.show(ui, left, scores);
        let [right, buttons] = above(right, ROW_HEIGHT);
        self.header(ui, right.with_max_y(right.top() + 30.0), table);
        self.put_in_order(scores, table, desk.scores_version);
        let opened = self.rows(ui, right.with_min_y(right.top() + 32.0), scores, table);
        let mut deed = opened.then_some(Deed::Open).or(pressed(ui, Key::Delete).then_some(Deed::Delete));
        let deeds =
            [("Watch", Deed::Watch), ("Review", Deed::Review), ("Rename", Deed::Rename), ("Delete", Deed::Delete)];
        for ((label, this), place) in deeds.into_iter().zip(across(buttons, deeds.len())) {
            deed = deed.or(Button::new(label).show_at(ui, place).clicked().then_some(this));
        }
        let record = scores.records()[table.places[self.order[self.chosen]]].clone();
        deed.and_then(|deed| self.act(desk, deed, record)).or(page.close(ui).then_some(Go::Back))
    }
}
