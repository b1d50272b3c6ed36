//! How a game went. It follows the game, and is also what a row of the high scores opens.

mod summary;

use crate::coach::stats::pace_curve;
use crate::gui::input::Signal;
use crate::gui::parts::name_field::NameField;
use crate::gui::play::{GameResult, GameStart, request_like};
use crate::gui::profile::{Profile, ScoreBook};
use crate::gui::route::{Navigate, Route};
use crate::gui::theme::{self, GAP, ROW_HEIGHT, THICK_LINE};
use crate::gui::widgets::{Button, Chart, Page, columns, first_focus, has_focus, split_bottom, split_top, within};
use crate::gui::words::{self, label, text};
use crate::launch::Request;
use crate::rules::Millis;
use crate::store::{Control, Key, Name, Settings};
use eframe::egui::{Rect, Ui, vec2};
use egui_plot::Line;

const WIDTH: f32 = 720.0;
const HEIGHT_WITH_CHART: f32 = 540.0;
const HEIGHT_WITHOUT_CHART: f32 = summary::HEIGHT + 2.0 * (ROW_HEIGHT + GAP);
const PACE_FILL_OPACITY: f32 = 0.12;

pub struct ResultsScreen {
    result: GameResult,
    /// Seconds against pieces a second. Empty if the replay is no longer kept.
    pace: Vec<[f64; 2]>,
    /// The name as it is being typed. The record gets it once the field is left.
    name: Name,
    name_field: NameField,
}

impl ResultsScreen {
    pub fn new(mut result: GameResult, settings: &Settings, _now: std::time::Instant) -> Self {
        let name = Name::try_from(result.record.name.clone()).unwrap_or_else(|_| settings.name.clone());
        result.record.name = name.as_str().into();
        let pace = match &result.replay {
            Some(replay) => pace_curve(&replay.log, replay.label.seat, replay.setup.rules.time),
            None => Vec::new(),
        };
        Self { result, pace, name_field: NameField::new(&name), name }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: &mut crate::gui::frame::Frame,
        profile: &mut Profile,
    ) -> Option<Navigate> {
        let page = self.open_page(ui);
        let (body, buttons) = split_bottom(page.body, ROW_HEIGHT);
        let (body, name) = split_bottom(body, ROW_HEIGHT);
        let (top, chart) = split_top(body, summary::HEIGHT.min(body.height()));
        summary::draw(ui, top, &self.result, &profile.scores);
        if self.shows_pace(ui) {
            self.draw_pace(ui, chart);
        }

        let label = label!("results-name");
        let field = self.name_field.show(&mut within(ui, name), label, &mut self.name);
        if field.lost_focus() {
            self.save_name(profile);
        }
        let restart_pressed =
            !has_focus(&field) && frame.signals.iter().any(|stamped| is_restart(stamped.signal, &profile.settings));
        let clicked = self.buttons(ui, buttons);
        let goes_back = page.close(ui);
        if restart_pressed { self.play_again() } else { clicked.or(goes_back.then_some(Navigate::Back)) }
    }

    /// The name on a game that was just played also becomes the player's own.
    pub fn save_name(&mut self, profile: &mut Profile) {
        let record = &mut self.result.record;
        if self.name.as_str() == record.name {
            return;
        }
        record.name = self.name.as_str().into();
        profile.scores.rename(record.id.clone(), record.name.clone());
        if self.result.just_played.is_some() {
            profile.settings.name = self.name.clone();
        }
    }

    /// The high scores may have renamed the game while they covered this screen.
    pub fn follow_rename(&mut self, book: &ScoreBook) {
        if let Some(scores) = book.loaded()
            && let Some(index) = scores.index_of(&self.result.record.id)
            && let Ok(name) = Name::try_from(scores.records()[index].name.clone())
        {
            self.result.record.name = name.as_str().into();
            self.name_field = NameField::new(&name);
            self.name = name;
        }
    }

    fn open_page(&self, ui: &Ui) -> Page {
        let record = &self.result.record;
        let title = match self.result.match_score().and_then(|score| score.winner()) {
            Some(winner) if winner == record.seat => text!("match-won"),
            Some(_) => text!("match-lost"),
            None => words::ending_headline(record.ending, record.seat),
        };
        let game = words::game_title(&record.rules, record.mode);
        let subtitle = text!("results-subtitle", game = game, day = words::day(record.date));
        Page::open(
            ui,
            &title,
            &subtitle,
            vec2(WIDTH, if self.shows_pace(ui) { HEIGHT_WITH_CHART } else { HEIGHT_WITHOUT_CHART }),
        )
    }

    fn shows_pace(&self, ui: &Ui) -> bool {
        self.pace.len() >= 2 && Page::tallest_body(ui) >= HEIGHT_WITHOUT_CHART + GAP + Chart::LOWEST
    }

    fn draw_pace(&self, ui: &mut Ui, space: Rect) {
        let accent = theme::colours(ui).accent;
        let first_second = self.pace.first().map_or(0.0, |&[seconds, _]| seconds);
        let chart = Chart {
            id: "pace",
            title: text!("results-pieces-a-second"),
            x_label: &|seconds| format!("{:.0}", Millis((seconds * 1000.0) as u64)),
            y_label: &|pace| format!("{pace:.1}"),
            x_range: first_second..=first_second + 1.0,
            y_range: 0.0..=1.0,
        };
        let line = Line::new(text!("results-pace"), self.pace.clone());
        chart.show(ui, space, |plot| {
            plot.line(line.color(accent).width(THICK_LINE).fill(0.0).fill_alpha(PACE_FILL_OPACITY))
        });
    }

    fn buttons(&self, ui: &Ui, space: Rect) -> Option<Navigate> {
        let GameResult { record, replay, just_played } = &self.result;
        let is_kept = replay.is_some();
        let places = columns(space, 4);
        let again = Button::new(label!("play-again")).primary().enabled(is_kept).show_at(ui, places[0]);
        let review = Button::new(label!("review")).enabled(is_kept).show_at(ui, places[1]);
        let watch = Button::new(label!("watch")).enabled(is_kept).show_at(ui, places[2]);
        let scores = Button::new(label!("results-high-scores")).show_at(ui, places[3]);
        first_focus(if is_kept { &again } else { &scores });

        if again.clicked() {
            self.play_again()
        } else if review.clicked() {
            Some(Navigate::Open(Route::Review(replay.clone()?)))
        } else if watch.clicked() {
            Some(Navigate::Open(Route::Replay(replay.clone()?)))
        } else if scores.clicked() && just_played.is_some() {
            Some(Navigate::Open(Route::HighScores { new_entry: Some(record.id.clone()) }))
        } else {
            // A game that was looked up has the high scores right under it.
            scores.clicked().then_some(Navigate::Back)
        }
    }

    fn play_again(&self) -> Option<Navigate> {
        let request: Request = match &self.result.just_played {
            Some(just_played) => just_played.request.clone(),
            None => request_like(&self.result.replay.as_ref()?.setup),
        };
        Some(Navigate::Replace(Route::game(GameStart::New(request))))
    }
}

/// Escape restarts under some classic keys, but here it goes back.
fn is_restart(signal: Signal, settings: &Settings) -> bool {
    let Signal::Key { key, down: true, .. } = signal else { return false };
    key != Key::Escape && settings.keys.of(Control::Restart).contains(&key)
}
