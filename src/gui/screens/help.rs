//! How to play: the player's own keys, and four things worth knowing.

use crate::gui::hud::ControlNames;
use crate::gui::input::{chord_name, uses_pad};
use crate::gui::parts::sample::diagram;
use crate::gui::profile::Profile;
use crate::gui::route::Navigate;
use crate::gui::scene::Canvas;
use crate::gui::theme::{self, Font, GAP, GUTTER, HALF_GAP, Paint, Role};
use crate::gui::widgets::{
    Page, Text, announce, card, centred, keycap, rows, scrolling_text, split_left, split_top, take_row,
};
use crate::gui::words::{Label, control_label, label, shortcut_label, text};
use crate::matrix::Board;
use crate::rules::{Level, Skin};
use crate::store::{Bindable, Control, Shortcut};
use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};

const SIZE: Vec2 = vec2(760.0, 460.0);
/// In a lower window the page scrolls.
const LOWEST_CONTENT: f32 = 420.0;
const KEYS_WIDTH: f32 = 250.0;
const KEYS_A_CONTROL: usize = 2;
const PICTURE_COLUMNS: usize = 8;
const PICTURE_ROWS: usize = 5;
const PICTURE_SHARE: f32 = 0.33;
const TIP_TITLE_HEIGHT: f32 = 20.0;
const TIP_TEXT_HEIGHT: f32 = 84.0;

struct Tip {
    words: Label,
    /// The lettered piece is the one that matters.
    picture: [&'static str; PICTURE_ROWS],
}

fn tips() -> [Tip; 4] {
    [
        Tip { words: label!("tip-rows"), picture: ["........", "........", "X......X", "XXLLL.XX", "XXLXXXXX"] },
        Tip { words: label!("tip-quad"), picture: ["........", "XXXXXXXI", "XXXXXXXI", "XXXXXXXI", "XXXXXXXI"] },
        Tip { words: label!("tip-spin"), picture: ["........", "........", "XXX...XX", "XXTTTXXX", "XXXTXXXX"] },
        Tip { words: label!("tip-review"), picture: ["........", "..OO....", "X.OO..XX", "XXX.XXXX", "XXX.XXXX"] },
    ]
}

pub fn show(ui: &mut Ui, canvas: &mut Canvas, profile: &Profile) -> Option<Navigate> {
    let page = Page::open(ui, &text!("help"), "", SIZE);
    let paint = Paint::new(profile.settings.look, Skin::Theme, Level(0));
    scrolling_text(ui, page.body, "help", |ui| {
        let content = take_row(ui, (page.body.height() - 1.0).max(LOWEST_CONTENT));
        let (keys, right) = split_left(content, KEYS_WIDTH);
        key_card(ui, keys, profile);
        canvas.clipped_to(ui.clip_rect(), |canvas| {
            let tips = tips();
            for (tip, space) in tips.iter().zip(rows(right, tips.len())) {
                tip.draw(ui, canvas, space, &paint);
            }
        });
    });
    page.close(ui).then_some(Navigate::Back)
}

fn key_card(ui: &Ui, space: Rect, profile: &Profile) {
    let settings = &profile.settings;
    let names = ControlNames::new(settings.keys_under(&settings.play.rules), uses_pad(ui), profile);
    // A pad's buttons have longer names.
    let most = if uses_pad(ui) { 1 } else { KEYS_A_CONTROL };
    let mut lines: Vec<(String, Vec<String>)> =
        Control::all().map(|control| (control_label(control).text, names.of(control))).collect();
    let full_screen = settings.shortcuts.of(Shortcut::FullScreen).iter().map(|&chord| chord_name(chord));
    lines.push((shortcut_label(Shortcut::FullScreen).text, full_screen.take(1).collect()));
    for (_, inputs) in &mut lines {
        inputs.truncate(most);
    }

    card(ui, space);
    for ((action, keys), mut row) in lines.iter().zip(rows(space.shrink(GUTTER), lines.len())) {
        announce(ui, row, &text!("help-keys-spoken", action = action.as_str(), keys = keys.join(", ")));
        for key in keys.iter().rev() {
            row.max.x = keycap(ui, row, Align2::RIGHT_CENTER, key, theme::colours(ui).text).left() - HALF_GAP;
        }
        Text::line(action, Font::BODY).draw(ui, row);
    }
}

impl Tip {
    fn draw(&self, ui: &Ui, canvas: &mut Canvas, space: Rect, paint: &Paint) {
        let (picture, words) = split_left(space, space.width() * PICTURE_SHARE);
        let mut well = diagram(canvas, paint, picture.shrink(HALF_GAP), PICTURE_COLUMNS, PICTURE_ROWS);
        for (cell, block) in Board::parse(PICTURE_COLUMNS, PICTURE_ROWS, &self.picture).iter().flat_map(Board::blocks) {
            well.block(cell, block, paint.block(block, Role::Active));
        }
        let (title, about) = split_top(centred(words, vec2(words.width(), TIP_TEXT_HEIGHT + GAP)), TIP_TITLE_HEIGHT);
        Text::line(&self.words.text, Font::STRONG).show(ui, title);
        Text::paragraph(&self.words.about, Font::NOTE)
            .align(Align2::LEFT_TOP)
            .colour(paint.colours.quiet)
            .show(ui, about);
    }
}
