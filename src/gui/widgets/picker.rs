//! A choice among many: a button that shows it, and a list that drops from the button.
//!
//! Unlike a row's choice it leaves left and right to the focus, so several can stand side by side.

use super::{Answer, List, Text, describe, explain, has_focus, interact, plate, pressed, speak_value};
use crate::gui::theme::{self, Font, GAP, HALF_GAP, RADIUS, SMALL_BUTTON_HEIGHT};
use crate::gui::words::Label;
use eframe::egui::accesskit::HasPopup;
use eframe::egui::{Align2, Frame, Id, Key, Modal, Rect, Response, Role, Sense, Shape, Stroke, Ui, vec2};

/// The caption's share of the button's height.
const CAPTION_SHARE: f32 = 0.45;
const ARROW_WIDTH: f32 = 8.0;
const NARROWEST_LIST: f32 = 240.0;

/// The label is its caption. Open a [`PickList`] when it is clicked.
pub fn picker(ui: &Ui, rect: Rect, label: &Label, value: &str) -> Response {
    let response = interact(ui, rect, ui.scope_id().with(label.id), Sense::click());
    speak_value(&response, Role::Button, &label.text, value);
    describe(&response, |node| node.set_has_popup(HasPopup::Listbox));
    explain(&response, &label.about);
    plate(ui, &response);

    let quiet = theme::colours(ui).quiet;
    let inner = rect.shrink2(vec2(GAP, HALF_GAP));
    let (caption, below) = inner.split_top_bottom_at_fraction(CAPTION_SHARE);
    let arrow = Align2::RIGHT_CENTER.align_size_within_rect(vec2(ARROW_WIDTH, ARROW_WIDTH / 2.0), caption);
    let corners = vec![arrow.left_top(), arrow.right_top(), arrow.center_bottom()];
    ui.painter().add(Shape::convex_polygon(corners, quiet, Stroke::NONE));
    Text::line(&label.text, Font::AXIS).colour(quiet).draw(ui, caption.with_max_x(arrow.left() - HALF_GAP));
    Text::line(value, Font::TAB).draw(ui, below);
    response
}

/// The open list of a [`picker`]. Like a dialog, it is shown before the screen's own controls.
pub struct PickList<T> {
    label: Label,
    /// It is looked up in each frame, as the window may change size.
    button: Id,
    options: Vec<(T, String)>,
    chosen: usize,
}

impl<T: Clone + PartialEq> PickList<T> {
    pub fn new(button: &Response, label: Label, value: &T, options: Vec<(T, String)>) -> Self {
        button.ctx.request_repaint();
        let chosen = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        Self { label, button: button.id, options, chosen }
    }

    /// Enter or a click picks. Escape or a click elsewhere leaves the choice as it was.
    pub fn show(&mut self, screen: &mut Ui) -> Option<Answer<T>> {
        if !screen.is_enabled() {
            return None;
        }
        let colours = theme::colours(screen);
        let window = screen.content_rect().shrink(GAP);
        let Some(button) = screen.read_response(self.button) else { return Some(Answer::Cancelled) };
        let corner = button.rect.left_bottom() + vec2(0.0, HALF_GAP);
        let full_height = self.options.len() as f32 * SMALL_BUTTON_HEIGHT + List::MARGINS;
        let size = vec2(button.rect.width().max(NARROWEST_LIST), full_height.min(window.bottom() - corner.y));

        let id = Id::unique("picker").with(self.label.id);
        let area = Modal::default_area(id).anchor(Align2::LEFT_TOP, corner.to_vec2()).constrain_to(window);
        let frame = Frame::new().fill(colours.surface).corner_radius(RADIUS);
        screen.disable();
        let shown = Modal::new(id).area(area).backdrop_color(colours.dimming()).frame(frame).show(screen, |ui| {
            let (_, rect) = ui.allocate_space(size);
            self.list(ui, rect)
        });
        let answer = if shown.backdrop_response.clicked() { Some(Answer::Cancelled) } else { shown.inner };
        if answer.is_some() {
            screen.request_repaint();
        }
        answer
    }

    fn list(&mut self, ui: &mut Ui, rect: Rect) -> Option<Answer<T>> {
        let label = self.label.clone();
        let list =
            List { label, length: self.options.len(), row_height: SMALL_BUTTON_HEIGHT, chosen: &mut self.chosen };
        let shown = list.show(ui, rect, |ui, index, row| {
            let (_, name) = &self.options[index];
            Text::line(name, Font::CELL).draw(ui, row);
            name.clone()
        });
        if !has_focus(&shown.response) {
            shown.response.request_focus();
            ui.request_repaint();
        }
        if shown.opened || shown.clicked {
            let (option, _) = self.options.get(self.chosen)?;
            return Some(Answer::Given(option.clone()));
        }
        pressed(ui, Key::Escape).then_some(Answer::Cancelled)
    }
}
