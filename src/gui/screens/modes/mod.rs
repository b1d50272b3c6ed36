//! The choice of mode, rules and starting level. The last choice is remembered, so Enter alone plays it again.

mod options;
mod places;
mod summary;

use crate::gui::parts::emblems;
use crate::gui::parts::fumen::FumenPrompt;
use crate::gui::parts::game_options::chosen_level;
use crate::gui::parts::rule_gallery::{Offer, RuleGallery};
use crate::gui::play::GameStart;
use crate::gui::profile::Profile;
use crate::gui::route::{Navigate, Route};
use crate::gui::scene::Canvas;
use crate::gui::session::Clock;
use crate::gui::theme::{self, Font, GAP, GUTTER, ROW_HEIGHT};
use crate::gui::widgets::{
    Answer, Button, Emblem, List, ListResponse, Page, Row, Text, TitledRow, card, choosing_key, explain, first_focus,
    lead_right, split_bottom, split_top, within,
};
use crate::gui::words::{self, label, text};
use crate::launch::Request;
use crate::round::{Editing, GravityChoice, Menu, Mode};
use crate::rules::{Rules, default_rules, shipped_named};
use crate::store::{LookSettings, PlaySettings, RuleTraits};
use eframe::egui::{Align2, Rect, Ui};
use places::Places;
use std::sync::Arc;
use summary::Best;

const LOWEST_LIST_ROW: f32 = 30.0;
const TALLEST_LIST_ROW: f32 = 96.0;
/// Of the modes' column, for each row of a menu that has advice under its list.
const ROW_SHARE_OVER_ADVICE: f32 = 0.14;
const LOWEST_ADVICE_WITH_EMBLEM: f32 = 360.0;
const ADVICE_EMBLEM_SHARE: f32 = 0.42;

/// Play or Practice.
pub struct ModesScreen {
    menu: Menu,
    /// A row for each mode at its usual length. Its other lengths are an option of that row.
    entries: Vec<Mode>,
    mode: Mode,
    rules: Arc<Rules>,
    /// Of those rules.
    fingerprint: String,
    gallery: RuleGallery,
    fumen_prompt: Option<FumenPrompt>,
}

impl ModesScreen {
    pub fn new(menu: Menu, profile: &Profile) -> Self {
        let is_entry = |mode: &Mode| mode.definition().menu == menu && mode.usual_length() == *mode;
        let entries: Vec<Mode> = Mode::ALL.iter().copied().filter(is_entry).collect();
        let last = profile.settings.play.mode;
        let mode = if last.definition().menu == menu { last } else { entries[0] };
        let rules = profile.chosen_rules();
        let fingerprint = rules.fingerprint();
        Self { menu, entries, mode, rules, fingerprint, gallery: RuleGallery::default(), fumen_prompt: None }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut Canvas, profile: &mut Profile) -> Option<Navigate> {
        if let Some(answer) = self.fumen_prompt.as_mut().and_then(|prompt| prompt.show(ui)) {
            self.fumen_prompt = None;
            if let Answer::Given(pages) = answer {
                return Some(Navigate::Open(Route::game(GameStart::Fumen(pages))));
            }
        }
        self.follow_rules(profile.chosen_rules());
        let rules = self.rules.clone();
        let is_own = shipped_named(&rules.name).is_none();

        let page = self.open_page(ui, profile);
        let places = Places::in_body(page.body);
        let (modes, edit) = if is_own { split_bottom(places.modes, ROW_HEIGHT) } else { (places.modes, Rect::NOTHING) };
        let list = self.mode_list(ui, modes, profile.settings.look);
        let wants_to_edit = is_own && Button::new(label!("modes-edit-rules")).show_at(ui, edit).clicked();
        places.gallery.draw_caption(ui, &text!("choose-rules"));
        let offer = Offer { rule_sets: profile.rule_sets.all().cloned().collect(), chosen: &rules, has_own_card: true };
        let gallery = self.gallery.show(ui, canvas, places.gallery.control, &offer, &mut profile.settings);
        lead_right(ui, &list.response, &gallery.response);
        if let Some(space) = places.summary {
            summary::show(ui, space, self.mode, &rules, self.best(profile));
        }
        let is_confirmed = self.options(ui, &places, &mut profile.settings.play);
        let is_playable = self.mode.suits(&rules);
        let start = Button::new(label!("start")).primary().enabled(is_playable).show_at(ui, places.start);
        if self.menu == Menu::Play {
            profile.settings.play.mode = self.mode;
        }

        let goes_back = page.close(ui);
        if start.clicked() || ((list.opened || gallery.confirmed || is_confirmed) && is_playable) {
            let request = Request { follows_chosen_level: true, ..Request::new(rules, self.mode) };
            Some(Navigate::Open(Route::game(GameStart::New(request))))
        } else if wants_to_edit || (gallery.wants_own_rules && !is_own) {
            Some(Navigate::Open(Route::RulesEditor(rules)))
        } else if gallery.wants_own_rules {
            // Beginning from the player's own rules would edit them.
            Some(Navigate::Open(Route::RulesEditor(default_rules())))
        } else {
            goes_back.then_some(Navigate::Back)
        }
    }

    fn follow_rules(&mut self, rules: Arc<Rules>) {
        if rules != self.rules {
            self.fingerprint = rules.fingerprint();
            self.rules = rules;
        }
        if !self.mode.suits(&self.rules) {
            self.mode = self.mode.usual_length();
        }
    }

    /// With no room for the summary, the result to beat stands beside the title.
    fn open_page(&self, ui: &Ui, profile: &Profile) -> Page {
        let title = if self.menu == Menu::Practice { text!("home-practice") } else { text!("home-play") };
        let is_slowed = self.mode.measure().is_some() && profile.settings.play.speed.get() < Clock::FULL_SPEED;
        let subtitle = match self.best(profile).stat() {
            _ if is_slowed => text!("modes-slow-motion"),
            Some(best) if Places::in_body(Page::room(ui)).summary.is_none() => best.in_a_sentence(),
            _ => String::new(),
        };
        Page::open(ui, &title, &subtitle, Page::WHOLE)
    }

    /// With any advice on the chosen mode under it.
    fn mode_list(&mut self, ui: &mut Ui, space: Rect, look: LookSettings) -> ListResponse {
        let length = self.entries.len();
        let advice = words::mode_advice(self.mode);
        let share = if advice.is_some() { ROW_SHARE_OVER_ADVICE } else { 1.0 / length as f32 };
        let row_height = ((space.height() - List::MARGINS) * share).clamp(LOWEST_LIST_ROW, TALLEST_LIST_ROW);
        let (space, below) = split_top(space, (row_height * length as f32 + List::MARGINS).min(space.height()));
        let before = self.entries.iter().position(|&entry| entry == self.mode.usual_length()).unwrap_or(0);
        let mut chosen = before;
        let list = List { label: label!("modes-list"), length, row_height, chosen: &mut chosen };
        let row = |index| {
            let mode = if index == before { self.mode } else { self.entries[index] };
            TitledRow { title: words::mode_name(mode), detail: words::mode_about(mode, &self.rules) }
        };
        let shown = list.show_emblems(ui, space, look, |index| emblems::of_mode(self.entries[index]), row);
        first_focus(&shown.response);
        if chosen != before {
            self.mode = self.entries[chosen];
        }
        let about = words::mode_about(self.mode, &self.rules);
        let term = words::mode_term(self.mode).unwrap_or_default();
        let line = text!("modes-about", about = about, key = choosing_key(ui), term = term);
        explain(&shown.response, line.trim_end());
        if let Some(advice) = advice {
            show_advice(ui, below, &advice, emblems::of_mode(self.mode), look);
        }
        shown
    }

    /// Says whether Enter was pressed on a level or a length that was chosen already, which starts the game.
    fn options(&mut self, ui: &mut Ui, places: &Places, play: &mut PlaySettings) -> bool {
        let definition = self.mode.definition();
        let mut is_confirmed = false;
        if definition.takes_level {
            is_confirmed = options::level_grid(ui, &places.levels, play, &self.rules).confirmed;
        } else {
            let level = label!("starting-level", rules = words::rules_title(&self.rules.name));
            places.levels.draw_caption(ui, &level.text);
            places.levels.show_fixed(ui, &text!("modes-no-level", mode = words::mode_name(self.mode)));
        }
        if definition.gravity == GravityChoice::UpToThePlayer {
            Row::new(label!("modes-gravity")).toggle(&mut within(ui, places.option.control), &mut play.zen_gravity);
        } else if self.mode.editing() == Editing::ByPlayer {
            if Button::new(FumenPrompt::button_label()).show_at(ui, places.option.control).clicked() {
                self.fumen_prompt = Some(FumenPrompt::new());
                ui.request_repaint();
            }
        } else if let Some(lengths) = options::length_grid(ui, &places.option, &mut self.mode, &self.rules) {
            is_confirmed |= lengths.confirmed;
        }
        is_confirmed
    }

    fn best<'a>(&self, profile: &'a Profile) -> Best<'a> {
        if self.mode.measure().is_none() {
            return Best::Unranked;
        }
        let start = chosen_level(&profile.settings.play, &self.rules);
        let traits = RuleTraits::of(&self.rules);
        let scores = profile.scores.loaded();
        let best = scores.and_then(|scores| scores.best_from(&self.fingerprint, self.mode, traits, start));
        best.map_or(Best::NoneYet, Best::Is)
    }
}

/// Under its mode's emblem, where there is room.
fn show_advice(ui: &Ui, space: Rect, advice: &str, emblem: Emblem, look: LookSettings) {
    card(ui, space);
    let quiet = theme::colours(ui).quiet;
    if space.height() < LOWEST_ADVICE_WITH_EMBLEM {
        Text::paragraph(advice, Font::NOTE).align(Align2::LEFT_TOP).colour(quiet).show(ui, space.shrink(GAP));
        return;
    }
    let (picture, words) = space.shrink(GUTTER).split_top_bottom_at_fraction(ADVICE_EMBLEM_SHARE);
    emblem.draw(ui, picture.shrink(GUTTER), look);
    Text::paragraph(advice, Font::BODY).align(Align2::LEFT_TOP).colour(quiet).show(ui, words);
}
