//! The coach's review: the course of the game, and each costly placement beside a better one.

mod course;
mod detail;
mod findings;

use crate::coach::review::{Review, review};
use crate::gui::jobs::{Job, Jobs, Purpose};
use crate::gui::play::GameStart;
use crate::gui::profile::Profile;
use crate::gui::route::{Navigate, Route};
use crate::gui::scene::Canvas;
use crate::gui::theme::{self, Font, GAP, LINE_HEIGHT, ROW_HEIGHT, TITLED_ROW_HEIGHT};
use crate::gui::widgets::{
    Button, Chart, List, Page, Text, centred, explain, first_focus, split_bottom, split_left, split_top, tabs,
};
use crate::gui::words::{game_title, label, text};
use crate::replay::{Playback, Replay};
use crate::round::Editing;
use eframe::egui::{Rect, Ui, Vec2, vec2};
use findings::Tab;
use std::sync::Arc;
use std::time::Duration;

const WAITING_SIZE: Vec2 = vec2(460.0, 110.0);
const CHART_SHARE: f32 = 0.24;
const LIST_WIDTH: f32 = 270.0;
const PROGRESS_SHOWN_EVERY: Duration = Duration::from_millis(100);

pub struct ReviewScreen {
    replay: Arc<Replay>,
    state: State,
    tab: Tab,
    /// The row of the tab's list.
    chosen: usize,
    /// How far along the better line the right-hand board is.
    step: usize,
}

enum State {
    Working(Job<Option<Review>>),
    Done(Arc<Review>),
}

impl ReviewScreen {
    pub fn new(replay: Arc<Replay>, jobs: &Jobs) -> Self {
        let reviewed = replay.clone();
        let job = jobs.start(Purpose::Coach, move |progress| {
            let playback = Playback::new(reviewed);
            review(&playback, playback.seat(), &|share| progress.report(share))
        });
        // A drill says where each piece goes, so only the keys can be at fault.
        let tab = if replay.setup.mode_rules.editing == Editing::ByDrill { Tab::Finesse } else { Tab::Mistakes };
        Self { replay, state: State::Working(job), tab, chosen: 0, step: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut Canvas, profile: &Profile) -> Option<Navigate> {
        let game = game_title(&self.replay.setup.rules.name, self.replay.setup.mode);
        let review = match &self.state {
            State::Done(review) => review.clone(),
            State::Working(job) => match job.poll() {
                None => return show_waiting(ui, &game, job.share_done()),
                Some(Ok(Some(review))) => Arc::new(review),
                // The player has been told of a crash, and nothing else ends a review early.
                Some(_) => return Some(Navigate::Back),
            },
        };
        self.state = State::Done(review.clone());

        let subtitle = text!("review-subtitle", game = game, pieces = review.pieces.len());
        let page = Page::open(ui, &text!("review"), &subtitle, Page::WHOLE);
        let retry = self.show_findings(ui, canvas, page.body, &review, profile);
        let goes_back = page.close(ui);
        retry.map(|start| Navigate::Open(Route::game(start))).or(goes_back.then_some(Navigate::Back))
    }

    /// Returns the position that the player wants to try again, if any.
    fn show_findings(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        body: Rect,
        review: &Review,
        profile: &Profile,
    ) -> Option<GameStart> {
        let (chart, under_chart) = split_top(body, body.height() * CHART_SHARE);
        let has_chart = chart.height() >= Chart::LOWEST;
        let lower = if has_chart { under_chart } else { body };
        let (left, right) = split_left(lower, LIST_WIDTH);
        let (tab_row, list_space) = split_top(left, ROW_HEIGHT);

        let shown_before = (self.tab, self.chosen);
        let tabs = tabs(ui, tab_row, label!("review-tabs"), &mut self.tab, &Tab::titles());
        explain(&tabs, &text!("review-tabs-about"));
        if tabs.changed() {
            self.chosen = 0;
        }
        let findings = self.tab.findings(review);
        if has_chart && let Some(clicked) = course::show(ui, chart, review, &findings, self.chosen) {
            self.chosen = clicked;
        }
        if findings.is_empty() {
            first_focus(&tabs);
            let words = self.tab.when_empty(self.replay.setup.mode_rules.editing);
            Text::paragraph(&words, Font::BODY)
                .centred()
                .colour(theme::colours(ui).quiet)
                .show(ui, lower.with_min_y(list_space.top()));
            return None;
        }

        let label = label!("review-list");
        let list = List { label, length: findings.len(), row_height: TITLED_ROW_HEIGHT, chosen: &mut self.chosen };
        let shown = list.show_titles(ui, list_space, |index| findings[index].row());
        first_focus(&shown.response);
        if shown_before != (self.tab, self.chosen) {
            self.step = 0;
        }
        let finding = &findings[self.chosen];
        let try_again = detail::show(ui, canvas, right, finding, &mut self.step, profile);
        (try_again.clicked() || shown.opened).then(|| GameStart::Retry {
            game: Box::new(finding.piece.game.clone()),
            aim: review.aim,
            coach_line: finding.better_line().to_vec(),
        })
    }
}

fn show_waiting(ui: &Ui, game: &str, share_done: f32) -> Option<Navigate> {
    let colours = theme::colours(ui);
    let page = Page::open(ui, &text!("review"), game, WAITING_SIZE);
    let (words, rest) = split_top(page.body, LINE_HEIGHT);
    let (middle, button) = split_bottom(rest, ROW_HEIGHT);
    Text::line(&text!("review-working"), Font::NOTE).colour(colours.quiet).show(ui, words);
    let bar = centred(middle, vec2(middle.width(), GAP));
    ui.painter().rect_filled(bar, GAP, colours.line);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * share_done), GAP, colours.accent);
    let cancel = Button::new(label!("cancel")).show_at(ui, button);
    first_focus(&cancel);
    ui.request_repaint_after(PROGRESS_SHOWN_EVERY);
    (page.close(ui) || cancel.clicked()).then_some(Navigate::Back)
}
