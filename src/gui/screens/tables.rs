//! The list of score tables that the high scores and the progress screen both choose from.

use crate::gui::theme::{self, BODY};
use crate::gui::widgets::{List, beside, line, spoken};
use crate::gui::words::{counted, rules_title};
use crate::round::Mode;
use crate::store::{ScoreTable, Scores};
use eframe::egui::{Align2, Rect, Response, Ui};

/// The place of the list, and that of the chosen table.
pub fn split(body: Rect) -> [Rect; 2] {
    beside(body, (body.width() * 0.23).min(190.0))
}

/// The chosen table's fingerprint and mode. Until there is one, it is the table of the latest game.
#[derive(Clone, Default, PartialEq)]
pub struct TableChoice(Option<(String, Mode)>);

impl TableChoice {
    pub fn choose(&mut self, fingerprint: &str, mode: Mode) {
        self.0 = Some((fingerprint.into(), mode));
    }

    /// There must be at least one table.
    pub fn show<'a>(&mut self, ui: &mut Ui, space: Rect, scores: &'a Scores) -> (&'a ScoreTable, Response) {
        let mut tables: Vec<&ScoreTable> = scores.tables().iter().collect();
        tables.sort_by_key(|table| {
            (&table.rules, &table.fingerprint, Mode::ALL.iter().position(|&mode| mode == table.mode))
        });
        let latest = scores.records().iter().rfind(|record| record.mode.measure().is_some());
        let wanted = self
            .0
            .as_ref()
            .map(|(fingerprint, mode)| (fingerprint, *mode))
            .or(latest.map(|record| (&record.fingerprint, record.mode)));
        let mut chosen = tables.iter().position(|table| Some((&table.fingerprint, table.mode)) == wanted).unwrap_or(0);
        let listed = List { name: "Tables", length: tables.len(), row_height: 50.0, chosen: &mut chosen }.show_titles(
            ui,
            space,
            |index| {
                let table = tables[index];
                // An edited rule file keeps its name, but not its tables.
                let edited =
                    tables.iter().any(|other| other.rules == table.rules && other.fingerprint != table.fingerprint);
                let version = if edited {
                    format!(" {}", table.fingerprint.chars().take(4).collect::<String>())
                } else {
                    String::new()
                };
                (
                    table.mode.title(),
                    format!("{}{version} · {}", rules_title(&table.rules), counted(table.places.len(), "game")),
                )
            },
        );
        self.choose(&tables[chosen].fingerprint, tables[chosen].mode);
        (tables[chosen], listed.response)
    }
}

/// The scores if there are any to show, and otherwise words in their place.
pub fn or_excuse<'a>(ui: &Ui, space: Rect, scores: Option<&'a Scores>) -> Option<&'a Scores> {
    let excuse = match scores {
        Some(scores) if !scores.records().is_empty() => return Some(scores),
        Some(_) => "No games yet. Every game that you play will be here.",
        None => "Reading your games…",
    };
    let said =
        line(ui.painter(), space, Align2::CENTER_CENTER, excuse, theme::regular(BODY), theme::colours(ui.ctx()).quiet);
    spoken(ui, said, excuse);
    None
}
