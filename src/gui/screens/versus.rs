//! The choice of opponent, and the terms of the match.

use crate::bot::STRENGTHS;
use crate::gui::hud::{ControlNames, control_hints};
use crate::gui::parts::game_options::rules_row;
use crate::gui::parts::name_field::NameField;
use crate::gui::play::GameStart;
use crate::gui::profile::Profile;
use crate::gui::route::{Navigate, Route};
use crate::gui::theme::{GAP, MAIN_BUTTON_HEIGHT, STAT_HEIGHT, TITLED_ROW_HEIGHT};
use crate::gui::widgets::{
    Button, List, ListResponse, Page, Row, Stat, TitledRow, Track, Unit, caption, first_focus, has_focus, lead_right,
    note, passage, pressed, scrolling, split_bottom, split_left, stats, take_row, wrapped_key_hints,
};
use crate::gui::words::{self, grouped, label, text};
use crate::launch::Request;
use crate::reading::Within;
use crate::round::Mode;
use crate::rules::{Rules, default_rules};
use crate::store::{Opponent, Settings, VersusSettings};
use eframe::egui::{Key, Rect, Ui, Vec2, vec2};

const SIZE: Vec2 = vec2(780.0, 540.0);
const LIST_SHARE: f32 = 0.47;
const LONGEST_COMMAND: usize = 1000;
/// The list has a row for each of our bot's strengths, and then these.
const FRIEND_ROW: usize = STRENGTHS.len();
const PROGRAM_ROW: usize = FRIEND_ROW + 1;

pub struct VersusScreen {
    friend: NameField,
    /// Whether the choice of rules had the focus in the last frame. Enter there starts the match.
    is_on_rules: bool,
}

impl VersusScreen {
    pub fn new(settings: &Settings) -> Self {
        Self { friend: NameField::new(&settings.versus.friend), is_on_rules: false }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile) -> Option<Navigate> {
        let mode = Mode::Versus;
        let chosen = profile.chosen_rules();
        let rules = if mode.suits(&chosen) { chosen } else { default_rules() };

        let page = Page::open(ui, &text!("home-versus"), "", SIZE);
        let (left, right) = split_left(page.body, page.body.width() * LIST_SHARE);
        let (form, start) = split_bottom(right, MAIN_BUTTON_HEIGHT);
        let list = opponent_list(ui, left, &mut profile.settings.versus);
        let is_entered = self.is_on_rules && pressed(ui, Key::Enter);
        scrolling(ui, form, "terms", |ui| {
            let offered = profile.rule_sets.all().filter(|rules| mode.suits(rules));
            let first_row = rules_row(ui, &mut profile.settings, &rules, offered);
            lead_right(ui, &list.response, &first_row);
            self.is_on_rules = has_focus(&first_row);
            let first_to = Row::new(label!("versus-first-to"));
            first_to.number(ui, &mut profile.settings.versus.first_to, Track::new(1..=15, 1), Unit::None);
            match profile.settings.versus.opponent {
                Opponent::Bot => bot_details(ui, profile),
                Opponent::Friend => self.friend_details(ui, profile, &rules),
                Opponent::Program => program_details(ui, &mut profile.settings.versus),
            }
        });
        let terms = &profile.settings.versus;
        let is_ready = terms.opponent != Opponent::Program || !terms.program.trim().is_empty();
        let start = Button::new(label!("start")).primary().enabled(is_ready).show_at(ui, start);

        let goes_back = page.close(ui);
        if start.clicked() || ((list.opened || is_entered) && is_ready) {
            return Some(Navigate::Open(Route::game(GameStart::New(Request::new(rules, mode)))));
        }
        goes_back.then_some(Navigate::Back)
    }

    fn friend_details(&mut self, ui: &mut Ui, profile: &mut Profile, rules: &Rules) {
        let settings = &mut profile.settings;
        self.friend.show(ui, label!("versus-friend-name"), &mut settings.versus.friend);
        if settings.both_players_have_shift() {
            note(ui, &text!("versus-both-shifts"));
        }
        let sides =
            [(text!("versus-left-board"), &settings.left_keys), (text!("versus-right-board"), &settings.right_keys)];
        for (side, keys) in sides {
            passage(ui, &side, |ui| {
                caption(ui, &side);
                wrapped_key_hints(ui, &control_hints(&ControlNames::Keys(keys, &profile.key_names), rules));
            });
        }
    }
}

fn opponent_list(ui: &mut Ui, space: Rect, terms: &mut VersusSettings) -> ListResponse {
    let mut chosen = match terms.opponent {
        Opponent::Bot => terms.strength.get() as usize - 1,
        Opponent::Friend => FRIEND_ROW,
        Opponent::Program => PROGRAM_ROW,
    };
    let length = PROGRAM_ROW + 1;
    let row_height = ((space.height() - List::MARGINS) / length as f32).max(TITLED_ROW_HEIGHT);
    let list = List { label: label!("versus-opponents"), length, row_height, chosen: &mut chosen };
    let shown = list.show_titles(ui, space, opponent_row);
    first_focus(&shown.response);
    match chosen {
        FRIEND_ROW => terms.opponent = Opponent::Friend,
        PROGRAM_ROW => terms.opponent = Opponent::Program,
        bot => {
            terms.opponent = Opponent::Bot;
            terms.strength = Within::new(bot as u32 + 1);
        }
    }
    shown
}

fn opponent_row(index: usize) -> TitledRow {
    let label = match index {
        FRIEND_ROW => label!("versus-friend"),
        PROGRAM_ROW => label!("versus-program"),
        bot => {
            let strength = bot as u32 + 1;
            let title = text!("versus-bot", strength = strength, name = words::strength_name(strength));
            return TitledRow { title, detail: words::strength_about(strength) };
        }
    };
    TitledRow { title: label.text, detail: label.about }
}

fn bot_details(ui: &mut Ui, profile: &Profile) {
    let strength = profile.settings.versus.strength.get();
    let matches = profile.scores.loaded().map(|scores| scores.matches_against(strength)).unwrap_or_default();
    ui.add_space(GAP);
    let row = take_row(ui, STAT_HEIGHT);
    let won = Stat::new(text!("versus-matches-won"), grouped(matches.won as u64));
    let lost = Stat::new(text!("versus-matches-lost"), grouped(matches.lost as u64));
    stats(ui, row, &[won, lost]);
    garbage_notes(ui);
}

fn program_details(ui: &mut Ui, terms: &mut VersusSettings) {
    Row::new(label!("versus-command")).text(ui, &mut terms.program, LONGEST_COMMAND);
    let time = Row::new(label!("versus-program-time"));
    time.number(ui, &mut terms.program_ms, Track::new(20..=2000, 20), Unit::Milliseconds);
    garbage_notes(ui);
}

fn garbage_notes(ui: &mut Ui) {
    ui.add_space(GAP);
    note(ui, &text!("versus-sending"));
    note(ui, &text!("versus-receiving"));
}
