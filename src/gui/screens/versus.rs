//! The choice of opponent, and the terms of the match.

use crate::bot::STRENGTHS;
use crate::gui::hud::{ControlNames, control_hints};
use crate::gui::parts::emblems;
use crate::gui::parts::name_field::NameField;
use crate::gui::parts::rule_gallery::{Offer, RuleGallery};
use crate::gui::play::GameStart;
use crate::gui::profile::Profile;
use crate::gui::route::{Navigate, Route};
use crate::gui::scene::Canvas;
use crate::gui::theme::{Font, MAIN_BUTTON_HEIGHT, PADDING, STAT_HEIGHT, TITLED_ROW_HEIGHT};
use crate::gui::widgets::{
    Button, Emblem, List, ListResponse, Page, Row, Stat, Text, TitledRow, Track, Unit, caption, card, first_focus,
    lead_right, note, passage, scrolling, split_bottom, split_left, split_top, stats, take_row, wrapped_key_hints,
};
use crate::gui::words::{self, grouped, label, text};
use crate::launch::Request;
use crate::reading::Within;
use crate::round::Mode;
use crate::rules::{Rules, default_rules};
use crate::store::{LookSettings, Opponent, Settings, VersusSettings};
use eframe::egui::{Rangef, Rect, Ui};

const LIST_SHARE: f32 = 0.43;
/// In a narrower list, what is said of an opponent takes two lines.
const NARROWEST_FOR_ONE_LINE: f32 = 380.0;
const TWO_LINE_ROW_HEIGHT: f32 = 64.0;
const GALLERY_SHARE: f32 = 0.37;
const GALLERY_HEIGHT: Rangef = Rangef { min: 56.0, max: 240.0 };
/// Of the card with the chosen bot's face and the matches against it.
const RIVAL_HEIGHT: f32 = 120.0;
const RIVAL_NAME: Font = Font::shout(32.0);
const LONGEST_COMMAND: usize = 1000;
/// The list has a row for each of our bot's strengths, and then these.
const FRIEND_ROW: usize = STRENGTHS.len();
const PROGRAM_ROW: usize = FRIEND_ROW + 1;

pub struct VersusScreen {
    friend: NameField,
    gallery: RuleGallery,
}

impl VersusScreen {
    pub fn new(settings: &Settings) -> Self {
        Self { friend: NameField::new(&settings.versus.friend), gallery: RuleGallery::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut Canvas, profile: &mut Profile) -> Option<Navigate> {
        let mode = Mode::Versus;
        let chosen = profile.chosen_rules();
        let rules = if mode.suits(&chosen) { chosen } else { default_rules() };

        let page = Page::open(ui, &text!("home-versus"), "", Page::WHOLE);
        let (left, right) = split_left(page.body, page.body.width() * LIST_SHARE);
        let (right, start) = split_bottom(right, MAIN_BUTTON_HEIGHT);
        let (cards, form) = split_top(right, GALLERY_HEIGHT.clamp(right.height() * GALLERY_SHARE));
        let list = opponent_list(ui, left, &mut profile.settings.versus, profile.settings.look);
        let rule_sets = profile.rule_sets.all().filter(|rules| mode.suits(rules)).cloned().collect();
        let offer = Offer { rule_sets, chosen: &rules, has_own_card: false };
        let gallery = self.gallery.show(ui, canvas, cards, &offer, &mut profile.settings);
        lead_right(ui, &list.response, &gallery.response);
        scrolling(ui, form, "terms", |ui| {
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
        if start.clicked() || ((list.opened || gallery.confirmed) && is_ready) {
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

fn opponent_list(ui: &mut Ui, space: Rect, terms: &mut VersusSettings, look: LookSettings) -> ListResponse {
    let mut chosen = match terms.opponent {
        Opponent::Bot => terms.strength.get() as usize - 1,
        Opponent::Friend => FRIEND_ROW,
        Opponent::Program => PROGRAM_ROW,
    };
    let length = PROGRAM_ROW + 1;
    let lowest_row = if space.width() < NARROWEST_FOR_ONE_LINE { TWO_LINE_ROW_HEIGHT } else { TITLED_ROW_HEIGHT };
    let row_height = ((space.height() - List::MARGINS) / length as f32).max(lowest_row);
    let list = List { label: label!("versus-opponents"), length, row_height, chosen: &mut chosen };
    let shown = list.show_emblems(ui, space, look, opponent_emblem, opponent_row);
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

fn opponent_emblem(index: usize) -> Emblem {
    match index {
        FRIEND_ROW => emblems::PEOPLE,
        PROGRAM_ROW => emblems::PROMPT,
        bot => emblems::FACES[bot],
    }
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
    let space = take_row(ui, RIVAL_HEIGHT);
    card(ui, space);
    let (face, rest) = split_left(space.shrink(PADDING), RIVAL_HEIGHT - 2.0 * PADDING);
    emblems::FACES[strength as usize - 1].draw(ui, face, profile.settings.look);
    let (name, tally) = split_bottom(rest, STAT_HEIGHT);
    Text::line(&words::strength_name(strength), RIVAL_NAME).draw(ui, name);
    let won = Stat::new(text!("versus-matches-won"), grouped(matches.won as u64));
    let lost = Stat::new(text!("versus-matches-lost"), grouped(matches.lost as u64));
    stats(ui, tally, &[won, lost]);
    garbage_notes(ui);
}

fn program_details(ui: &mut Ui, terms: &mut VersusSettings) {
    Row::new(label!("versus-command")).text(ui, &mut terms.program, LONGEST_COMMAND);
    let time = Row::new(label!("versus-program-time"));
    time.number(ui, &mut terms.program_ms, Track::new(20..=2000, 20), Unit::Milliseconds);
    garbage_notes(ui);
}

fn garbage_notes(ui: &mut Ui) {
    note(ui, &text!("versus-sending"));
    note(ui, &text!("versus-most"));
    note(ui, &text!("versus-receiving"));
}
