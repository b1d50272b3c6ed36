//! The dialog that stands in the way of quitting while something can't be saved, and quits once it has been.

use crate::gui::services::Services;
use crate::gui::theme::{self, Font, ROW_HEIGHT};
use crate::gui::widgets::{Answer, Button, Text, columns, describe, dialog, first_focus, split_bottom, split_top};
use crate::gui::words::{label, text};
use eframe::egui::{Align2, Ui, Vec2, ViewportCommand, vec2};
use std::convert::Infallible;

const SIZE: Vec2 = vec2(540.0, 230.0);
/// Of the words' room, for what would be lost. The rest is for why.
const LOSS_SHARE: f32 = 0.35;

/// The only answer that comes back is to stay. Any other closes the window.
pub fn ask(screen: &mut Ui, services: &mut Services) -> Option<Answer<Infallible>> {
    let Some(unsaved) = services.disk.unsaved() else {
        screen.send_viewport_cmd(ViewportCommand::Close);
        screen.disable();
        return None;
    };
    let title = text!("quitting-title");
    dialog(screen, &title, SIZE, |ui, body| {
        let (words, buttons) = split_bottom(body, ROW_HEIGHT);
        let (top, bottom) = split_top(words, words.height() * LOSS_SHARE);
        let loss = text!("quitting-loss", things = unsaved.things());
        let why = text!("quitting-why", cause = unsaved.why());
        Text::paragraph(&loss, Font::STRONG).align(Align2::LEFT_TOP).show(ui, top);
        Text::paragraph(&why, Font::NOTE).align(Align2::LEFT_TOP).colour(theme::colours(ui).quiet).show(ui, bottom);

        let places = columns(buttons, 3);
        let retry = Button::new(label!("quitting-retry")).primary().show_at(ui, places[0]);
        let stay = Button::new(label!("quitting-stay")).show_at(ui, places[1]);
        let quit = Button::new(label!("quitting-anyway")).show_at(ui, places[2]);
        // A screen reader says only what gets the focus, and the question would go unheard.
        describe(&retry, |node| node.set_description(format!("{title} {loss}")));
        first_focus(&retry);
        if retry.clicked() && services.disk.save_now().is_some() {
            services.notices.tell(text!("quitting-still-unsaved"));
        }
        if quit.clicked() {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
        stay.clicked().then_some(Answer::Cancelled)
    })
}
