//! The choice of mode, rules and starting level. The last choice is remembered, so Enter alone plays it again.

use crate::gui::frame::Frame;
use crate::gui::parts::fumen::FumenPrompt;
use crate::gui::parts::game_options::{chosen_level, level_row, rules_row};
use crate::gui::parts::sample::Sample;
use crate::gui::play::GameStart;
use crate::gui::profile::Profile;
use crate::gui::route::{Navigate, Route};
use crate::gui::session::Clock;
use crate::gui::theme::{
    self, Font, GAP, GUTTER, MAIN_BUTTON_HEIGHT, ROW_HEIGHT, SMALL_BUTTON_HEIGHT, STAT_HEIGHT, TITLED_ROW_HEIGHT,
};
use crate::gui::widgets::{
    Answer, Button, List, ListResponse, Page, Row, Stat, Text, TitledRow, first_focus, has_focus, lead_right, pressed,
    split_bottom, split_left, split_top, stats, within,
};
use crate::gui::words::{self, label, text};
use crate::launch::Request;
use crate::round::{Editing, GravityChoice, Menu, Mode};
use crate::rules::{Rules, shipped_named};
use crate::store::RuleTraits;
use eframe::egui::{Align2, Key, Rect, Response, Ui, Vec2, vec2};
use std::sync::Arc;

const SIZE: Vec2 = vec2(760.0, 472.0);
const LIST_SHARE: f32 = 0.44;
const TALLEST_LIST_ROW: f32 = 66.0;
/// The rules, the level, and one row that depends on the mode.
const OPTIONS_HEIGHT: f32 = 3.0 * ROW_HEIGHT + 2.0 * GAP;
/// With less room than this, the preview is left out.
const LOWEST_PREVIEW: f32 = 160.0;
const PREVIEW_BOARD_SHARE: f32 = 0.42;

pub struct ModesScreen {
    menu: Menu,
    /// A row for each mode at its usual length. Its other lengths are an option of that row.
    entries: Vec<Mode>,
    mode: Mode,
    sample: Sample,
    /// Of the sample's rules.
    fingerprint: String,
    fumen_prompt: Option<FumenPrompt>,
    /// Whether one of the choices had the focus in the last frame. Enter there starts the game.
    is_on_a_choice: bool,
}

impl ModesScreen {
    pub fn new(menu: Menu, profile: &Profile) -> Self {
        let is_entry = |mode: &Mode| mode.definition().menu == menu && mode.usual_length() == *mode;
        let entries: Vec<Mode> = Mode::ALL.iter().copied().filter(is_entry).collect();
        let last = profile.settings.play.mode;
        let mode = if last.definition().menu == menu { last } else { entries[0] };
        let rules = profile.chosen_rules();
        Self {
            menu,
            entries,
            mode,
            sample: Sample::preview(&rules),
            fingerprint: rules.fingerprint(),
            fumen_prompt: None,
            is_on_a_choice: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: &mut Frame, profile: &mut Profile) -> Option<Navigate> {
        if let Some(answer) = self.fumen_prompt.as_mut().and_then(|prompt| prompt.show(ui)) {
            self.fumen_prompt = None;
            if let Answer::Given(pages) = answer {
                return Some(Navigate::Open(Route::game(GameStart::Fumen(pages))));
            }
        }
        let rules = profile.chosen_rules();
        self.follow_rules(&rules);

        let page = self.open_page(ui, profile);
        let (left, right) = split_left(page.body, page.body.width() * LIST_SHARE);
        let (right, start) = split_bottom(right, MAIN_BUTTON_HEIGHT);
        let (preview, options) = split_bottom(right, OPTIONS_HEIGHT);
        let list = self.mode_list(ui, left, &rules);
        let wants_own_rules = self.preview(ui, frame, preview, profile).clicked();
        let is_entered = self.is_on_a_choice && pressed(ui, Key::Enter);
        self.options(&mut within(ui, options), profile, &rules, &list.response);
        let is_playable = self.mode.suits(&rules);
        let start = Button::new(label!("start")).primary().enabled(is_playable).show_at(ui, start);
        if self.menu == Menu::Play {
            profile.settings.play.mode = self.mode;
        }

        let goes_back = page.close(ui);
        if start.clicked() || ((list.opened || is_entered) && is_playable) {
            let request = Request { follows_chosen_level: true, ..Request::new(rules, self.mode) };
            Some(Navigate::Open(Route::game(GameStart::New(request))))
        } else if wants_own_rules {
            Some(Navigate::Open(Route::RulesEditor(rules)))
        } else {
            goes_back.then_some(Navigate::Back)
        }
    }

    fn follow_rules(&mut self, rules: &Arc<Rules>) {
        if rules != self.sample.rules() {
            self.sample = Sample::preview(rules);
            self.fingerprint = rules.fingerprint();
        }
        if !self.mode.suits(rules) {
            self.mode = self.mode.usual_length();
        }
    }

    fn open_page(&self, ui: &Ui, profile: &Profile) -> Page {
        let title = if self.menu == Menu::Practice { text!("home-practice") } else { text!("home-play") };
        let is_slowed = self.mode.measure().is_some() && profile.settings.play.speed.get() < Clock::FULL_SPEED;
        let subtitle = if is_slowed { text!("modes-slow-motion") } else { String::new() };
        Page::open(ui, &title, &subtitle, SIZE)
    }

    /// With any advice on the chosen mode under it.
    fn mode_list(&mut self, ui: &mut Ui, space: Rect, rules: &Rules) -> ListResponse {
        let length = self.entries.len();
        let row_height = ((space.height() - List::MARGINS) / length as f32).clamp(TITLED_ROW_HEIGHT, TALLEST_LIST_ROW);
        let (space, below) = split_top(space, (row_height * length as f32 + List::MARGINS).min(space.height()));
        let before = self.entries.iter().position(|&entry| entry == self.mode.usual_length()).unwrap_or(0);
        let mut chosen = before;
        let list = List { label: label!("modes-list"), length, row_height, chosen: &mut chosen };
        let shown = list.show_titles(ui, space, |index| {
            let mode = if index == before { self.mode } else { self.entries[index] };
            TitledRow { title: words::mode_name(mode), detail: words::mode_about(mode, rules) }
        });
        first_focus(&shown.response);
        if chosen != before {
            self.mode = self.entries[chosen];
        }
        if let Some(advice) = words::mode_advice(self.mode) {
            let advice = Text::paragraph(&advice, Font::NOTE).align(Align2::LEFT_TOP).colour(theme::colours(ui).quiet);
            advice.show(ui, below.shrink2(vec2(GAP, 0.0)));
        }
        shown
    }

    fn options(&mut self, ui: &mut Ui, profile: &mut Profile, rules: &Rules, list: &Response) {
        let first_row = rules_row(ui, &mut profile.settings, rules, profile.rule_sets.all());
        let play = &mut profile.settings.play;
        lead_right(ui, list, &first_row);
        self.is_on_a_choice = has_focus(&first_row);
        let definition = self.mode.definition();
        if definition.takes_level {
            self.is_on_a_choice |= has_focus(&level_row(ui, play, rules));
        }
        let is_a_length = |mode: &&Mode| mode.usual_length() == self.mode.usual_length() && mode.suits(rules);
        let lengths: Vec<(Mode, String)> =
            Mode::ALL.iter().filter(is_a_length).map(|&mode| (mode, words::mode_length(mode, rules))).collect();
        if lengths.len() > 1 {
            let row = Row::new(label!("modes-length")).choice(ui, &mut self.mode, &lengths);
            self.is_on_a_choice |= has_focus(&row);
        } else if definition.gravity == GravityChoice::UpToThePlayer {
            Row::new(label!("modes-gravity")).toggle(ui, &mut play.zen_gravity);
        } else if self.mode.editing() == Editing::ByPlayer
            && Button::new(FumenPrompt::button_label()).show(ui).clicked()
        {
            self.fumen_prompt = Some(FumenPrompt::new());
            ui.request_repaint();
        }
    }

    /// The board, what the rules are like and the result to beat. Returns the button that leads to the editor.
    fn preview(&self, ui: &Ui, frame: &mut Frame, space: Rect, profile: &Profile) -> Response {
        let is_own = shipped_named(&self.sample.rules().name).is_none();
        let button = Button::new(if is_own { label!("modes-edit-rules") } else { label!("modes-own-rules") });
        if space.height() < LOWEST_PREVIEW {
            let (_, place) = split_bottom(space, ROW_HEIGHT);
            return button.show_at(ui, place);
        }
        let (board, words) = split_left(space, space.width() * PREVIEW_BOARD_SHARE - GUTTER);
        self.sample.draw(ui, frame, board, profile.settings.look);
        let (words, place) = split_bottom(words, SMALL_BUTTON_HEIGHT);
        let (about, _) = split_bottom(words, STAT_HEIGHT);
        let about = Text::paragraph(&words::rules_about(self.sample.rules()), Font::NOTE)
            .align(Align2::LEFT_TOP)
            .colour(theme::colours(ui).quiet)
            .show(ui, about);
        if self.mode.measure().is_some() {
            let (best, _) = split_top(words.with_min_y(about.bottom() + GAP), STAT_HEIGHT);
            stats(ui, best, &[self.best(profile)]);
        }
        button.show_at(ui, place)
    }

    fn best(&self, profile: &Profile) -> Stat {
        let rules = self.sample.rules();
        let start = chosen_level(&profile.settings.play, rules);
        let scores = profile.scores.loaded();
        let best =
            scores.and_then(|scores| scores.best_from(&self.fingerprint, self.mode, RuleTraits::of(rules), start));
        Stat::new(text!("modes-best"), best.map_or_else(|| text!("modes-no-best"), words::result))
    }
}
