//! A table for each rule set and mode, and what can be done with its games.

mod table;

use crate::gui::notices::Notices;
use crate::gui::parts::table_list::{PAGE_SIZE, ShownTables, TableKey, TableList, scores_to_show};
use crate::gui::play::GameResult;
use crate::gui::profile::{Profile, ScoreBook};
use crate::gui::route::{Navigate, Route};
use crate::gui::theme::ROW_HEIGHT;
use crate::gui::widgets::{Answer, Button, Page, Prompt, columns, confirm, pressed, split_bottom};
use crate::gui::words::{self, InWords, label, text};
use crate::replay::Replay;
use crate::store::{Name, Record, Scores};
use eframe::egui::{Key, Rect, Ui};
use std::sync::Arc;
use table::GameTable;

/// What can be done with the chosen game.
#[derive(Clone, Copy)]
enum GameAction {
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

pub struct HighScoresScreen {
    tables: TableList,
    games: GameTable,
    question: Option<Question>,
}

impl HighScoresScreen {
    /// `new_entry` is the id of the game that was just played.
    pub fn new(new_entry: Option<String>) -> Self {
        Self { tables: TableList::default(), games: GameTable::new(new_entry), question: None }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile, notices: &mut Notices) -> Option<Navigate> {
        let book = &mut profile.scores;
        self.ask(ui, book);
        let page = Page::open(ui, &text!("home-high-scores"), "", PAGE_SIZE);
        let chosen = scores_to_show(ui, page.body, book).and_then(|scores| self.show_body(ui, page.body, scores, book));
        let goes_back = page.close(ui);
        match chosen {
            Some((action, record)) => {
                ui.request_repaint();
                self.act(action, record, book, notices).map(Navigate::Open)
            }
            None => goes_back.then_some(Navigate::Back),
        }
    }

    /// Returns what the player asked for, and of which game.
    fn show_body(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        scores: &Scores,
        book: &ScoreBook,
    ) -> Option<(GameAction, Record)> {
        if self.tables.chosen.is_none() {
            self.tables.chosen = self.games.new_entry(scores).map(TableKey::of_record);
        }
        let ShownTables { table, rest, .. } = self.tables.show(ui, body, scores);
        let (games, buttons) = split_bottom(rest, ROW_HEIGHT);
        let shown = self.games.show(ui, games, scores, table, book.revision());

        let mut action = shown.opened.then_some(GameAction::Open);
        if pressed(ui, Key::Delete) {
            action = Some(GameAction::Delete);
        }
        let offers = [
            (label!("watch"), GameAction::Watch),
            (label!("review"), GameAction::Review),
            (label!("rename"), GameAction::Rename),
            (label!("delete"), GameAction::Delete),
        ];
        let places = columns(buttons, offers.len());
        for ((label, offered), place) in offers.into_iter().zip(places) {
            if Button::new(label).show_at(ui, place).clicked() {
                action = Some(offered);
            }
        }
        action.map(|action| (action, shown.chosen.clone()))
    }

    fn act(&mut self, action: GameAction, record: Record, book: &ScoreBook, notices: &mut Notices) -> Option<Route> {
        match action {
            GameAction::Watch => replay_or_notice(&record, book, notices).map(Route::Replay),
            GameAction::Review => replay_or_notice(&record, book, notices).map(Route::Review),
            GameAction::Open => {
                let replay = book.replay(&record).and_then(Result::ok);
                Some(Route::Results(Box::new(GameResult { record, replay, just_played: None })))
            }
            GameAction::Rename => {
                let prompt = Prompt::new(&record.name, Name::LONGEST);
                self.question = Some(Question::Rename(record, prompt));
                None
            }
            GameAction::Delete => {
                self.question = Some(Question::Delete(record));
                None
            }
        }
    }

    /// Shows the question that is open, if there is one, and acts on its answer.
    fn ask(&mut self, ui: &mut Ui, book: &mut ScoreBook) {
        match &mut self.question {
            None => return,
            Some(Question::Rename(record, prompt)) => {
                let Some(answer) = prompt.show(ui, label!("rename"), |text| Name::try_from(text.to_owned())) else {
                    return;
                };
                if let Answer::Given(name) = answer {
                    book.rename(record.id.clone(), name.as_str().into());
                }
            }
            Some(Question::Delete(record)) => {
                let consequence = text!(
                    "delete-game-consequence",
                    name = record.name.as_str(),
                    result = words::result(record),
                    day = words::day(record.date),
                );
                let Some(answer) = confirm(ui, &text!("delete-game"), &consequence) else { return };
                if let Answer::Given(()) = answer {
                    book.delete(record.id.clone());
                }
            }
        }
        self.question = None;
    }
}

fn replay_or_notice(record: &Record, book: &ScoreBook, notices: &mut Notices) -> Option<Arc<Replay>> {
    match book.replay(record)? {
        Ok(replay) => Some(replay),
        Err(error) => {
            notices.warn(error.in_words());
            None
        }
    }
}
