//! Stands in the way of quitting while something can't be saved, and quits once it has been.

use crate::gui::route::Navigate;
use crate::gui::services::Services;
use crate::gui::theme::{self, Font, GUTTER, ROW_HEIGHT};
use crate::gui::widgets::{Button, Page, Text, card, columns, first_focus, split_bottom, split_top};
use crate::gui::words::{label, text};
use eframe::egui::{Align2, Ui, Vec2, ViewportCommand, vec2};

const SIZE: Vec2 = vec2(560.0, 200.0);
/// Of the words' room, for what would be lost. The rest is for why.
const LOSS_SHARE: f32 = 0.4;

pub fn show(ui: &mut Ui, services: &mut Services) -> Option<Navigate> {
    let Some(unsaved) = services.disk.unsaved() else {
        ui.send_viewport_cmd(ViewportCommand::Close);
        return None;
    };
    let page = Page::open(ui, &text!("quitting-title"), "", SIZE);
    let (words, buttons) = split_bottom(page.body, ROW_HEIGHT);
    card(ui, words);
    let words = words.shrink(GUTTER);
    let (top, bottom) = split_top(words, words.height() * LOSS_SHARE);
    let loss = text!("quitting-loss", things = unsaved.things());
    let why = text!("quitting-why", cause = unsaved.why());
    Text::paragraph(&loss, Font::STRONG).align(Align2::LEFT_TOP).show(ui, top);
    Text::paragraph(&why, Font::NOTE).align(Align2::LEFT_TOP).colour(theme::colours(ui).quiet).show(ui, bottom);

    let places = columns(buttons, 3);
    let retry = Button::new(label!("quitting-retry")).primary().show_at(ui, places[0]);
    let stay = Button::new(label!("quitting-stay")).show_at(ui, places[1]);
    let quit = Button::new(label!("quitting-anyway")).show_at(ui, places[2]);
    first_focus(&retry);
    if retry.clicked() && services.disk.save_now().is_some() {
        services.notices.tell(text!("quitting-still-unsaved"));
    }
    if quit.clicked() {
        ui.send_viewport_cmd(ViewportCommand::Close);
    }
    (page.close(ui) || stay.clicked()).then_some(Navigate::Back)
}
