//! Every unfinished game, to continue or to discard.

use crate::gui::notices::Notices;
use crate::gui::parts::emblems;
use crate::gui::play::GameStart;
use crate::gui::profile::SavedGames;
use crate::gui::route::{Navigate, Route};
use crate::gui::theme::{self, Font, GUTTER, MAIN_BUTTON_HEIGHT, ROW_HEIGHT};
use crate::gui::widgets::{
    Answer, Button, Emblem, Emphasis, List, Page, Stat, Text, TitledRow, confirm, first_focus, lead_right, pressed,
    split_left, split_top, stat_tiles,
};
use crate::gui::words::{self, InWords, game_title, grouped, label, text};
use crate::store::{LookSettings, SavedContents, SavedGame};
use eframe::egui::{Align2, Key, Rect, Ui};

const LIST_SHARE: f32 = 0.56;
const GAME_ROW_HEIGHT: f32 = 64.0;
const TILES_HEIGHT: f32 = 190.0;

#[derive(Default)]
pub struct SavedGamesScreen {
    chosen: usize,
    /// The game in that row, which stays chosen if the list changes around it.
    chosen_id: String,
    /// While the player is asked whether to.
    discarding: Option<SavedGame>,
}

impl SavedGamesScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        saved: &mut SavedGames,
        look: LookSettings,
        notices: &mut Notices,
    ) -> Option<Navigate> {
        self.ask(ui, saved, notices);
        let page = Page::open(ui, &text!("saved-games"), "", Page::WHOLE);
        let is_empty = saved.all().is_empty();
        if !is_empty {
            self.show_body(ui, page.body, saved, look);
        }
        let goes_back = page.close(ui);
        if let Some(suspended) = saved.taken_up(notices) {
            return Some(Navigate::Replace(Route::game(GameStart::Continue(Box::new(suspended)))));
        }
        (goes_back || is_empty).then_some(Navigate::Back)
    }

    fn show_body(&mut self, ui: &mut Ui, body: Rect, saved: &mut SavedGames, look: LookSettings) {
        let games = saved.all();
        if let Some(index) = games.iter().position(|game| game.id == self.chosen_id) {
            self.chosen = index;
        }
        let (left, right) = split_left(body, body.width() * LIST_SHARE);
        let length = games.len();
        let list = List { label: label!("saved-games"), length, row_height: GAME_ROW_HEIGHT, chosen: &mut self.chosen };
        let list = list.show_emblems(ui, left, look, |index| emblem(&games[index]), |index| row(&games[index]));
        first_focus(&list.response);
        let game = games[self.chosen].clone();
        self.chosen_id.clone_from(&game.id);

        // The buttons are beside the list, so that going to them leaves the choice as it is.
        let (first, rest) = split_top(right, MAIN_BUTTON_HEIGHT);
        let (second, rest) = split_top(rest, ROW_HEIGHT);
        let can_go_on = game.contents.is_ok();
        let go_on = Button::new(label!("saved-games-continue")).primary().enabled(can_go_on).show_at(ui, first);
        let discard = Button::new(label!("saved-games-discard")).show_at(ui, second);
        lead_right(ui, &list.response, if can_go_on { &go_on } else { &discard });
        draw_details(ui, rest.with_min_y(rest.top() + GUTTER), &game);

        if can_go_on && (go_on.clicked() || list.opened) {
            saved.take_up(game);
        } else if discard.clicked() || pressed(ui, Key::Delete) {
            self.discarding = Some(game);
            ui.request_repaint();
        }
    }

    /// Shows the question if it is open, and acts on its answer.
    fn ask(&mut self, ui: &mut Ui, saved: &mut SavedGames, notices: &mut Notices) {
        let Some(game) = &self.discarding else { return };
        let consequence =
            text!("saved-games-discard-consequence", game = title(game), saved = words::day_and_time(game.saved_at));
        let Some(answer) = confirm(ui, &text!("saved-games-discard-question"), &consequence) else { return };
        if let Answer::Given(()) = answer {
            saved.discard(game, notices);
        }
        self.discarding = None;
    }
}

fn title(game: &SavedGame) -> String {
    match &game.contents {
        Ok(SavedContents { rules, mode, .. }) => game_title(rules, *mode),
        Err(_) => text!("saved-games-unusable"),
    }
}

fn emblem(game: &SavedGame) -> Emblem {
    game.contents.as_ref().map_or(emblems::QUESTION, |contents| emblems::of_mode(contents.mode))
}

fn row(game: &SavedGame) -> TitledRow {
    let detail = match &game.contents {
        Ok(SavedContents { summary, .. }) => {
            text!(
                "saved-games-row",
                played = format!("{:.0}", summary.time_ms),
                saved = words::day_and_time(game.saved_at)
            )
        }
        Err(_) => text!("saved-games-row-unusable", saved = words::day_and_time(game.saved_at)),
    };
    TitledRow { title: title(game), detail }
}

/// Figures, and no picture of the board, which would give a ranked game time to study it.
fn draw_details(ui: &mut Ui, space: Rect, game: &SavedGame) {
    match &game.contents {
        Ok(SavedContents { summary, .. }) => {
            let (tiles, _) = split_top(space, TILES_HEIGHT.min(space.height()));
            let score = Stat::new(text!("score"), grouped(summary.score));
            let time = Stat::new(text!("time"), format!("{:.0}", summary.time_ms));
            let lines = Stat::new(text!("lines"), grouped(summary.lines));
            let pieces = Stat::new(text!("saved-games-pieces"), grouped(summary.pieces));
            stat_tiles(ui, tiles, &[vec![score, time], vec![lines, pieces]], Emphasis::FirstRow, |_| 1.0);
        }
        Err(warning) => {
            let quiet = theme::colours(ui).quiet;
            Text::paragraph(&warning.in_words(), Font::NOTE).align(Align2::LEFT_TOP).colour(quiet).show(ui, space);
        }
    }
}
