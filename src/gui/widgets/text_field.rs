//! Rows whose value is typed.

use super::focus::{follow_reading_order, keep_in_view};
use super::{Row, card, explain, focus_ring, has_focus, pressed};
use crate::gui::theme::{self, Font, GAP, PADDING, SMALL_RADIUS};
use crate::gui::words::Label;
use eframe::egui::{
    Align2, EventFilter, FocusDirection, Frame, Key, Rect, Response, Role, Sense, TextEdit, Ui, WidgetInfo, vec2,
};

const FIELD_HEIGHT: f32 = 28.0;
/// Short names leave this much for themselves, so that fields line up.
const NAME_WIDTH: f32 = 120.0;

impl Row {
    /// `longest` is in characters. Enter goes on to the next control.
    pub fn text(self, ui: &mut Ui, text: &mut String, longest: usize) -> Response {
        let row = self.open_for_value(ui, Sense::CLICK);
        let left = (row.rest.left() + GAP).max(row.response.rect.left() + NAME_WIDTH);
        let response = field(ui, &row.response, row.rest.with_min_x(left), &self.label, text, longest);
        if response.lost_focus() && pressed(ui, Key::Enter) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
        response
    }
}

/// A field with no name beside it. The label is only for screen readers.
pub fn whole_row(ui: &mut Ui, rect: Rect, label: &Label, text: &mut String, longest: usize) -> Response {
    let row = ui.interact(rect, ui.scope_id().with(label.id), Sense::CLICK);
    card(ui, rect);
    field(ui, &row, rect.shrink2(vec2(PADDING, 0.0)), label, text, longest)
}

fn field(ui: &mut Ui, row: &Response, space: Rect, label: &Label, text: &mut String, longest: usize) -> Response {
    let id = row.id.with("text");
    let edit = TextEdit::singleline(text)
        .id(id)
        .char_limit(longest)
        .font(Font::VALUE.id())
        .frame(Frame::NONE)
        .align(Align2::LEFT_CENTER)
        .event_filter(EventFilter { horizontal_arrows: true, ..EventFilter::default() });
    let rect = Rect::from_center_size(space.center(), vec2(space.width(), FIELD_HEIGHT));
    ui.painter().rect_filled(rect.expand2(vec2(GAP, 0.0)), SMALL_RADIUS, theme::colours(ui).background);
    row.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label.text));

    follow_reading_order(ui, id);
    let response = ui.place(rect, edit).labelled_by(row.id);
    if row.clicked() {
        response.request_focus();
    }
    if has_focus(&response) {
        focus_ring(ui, row.rect);
    }
    keep_in_view(ui, &response, row.rect);
    explain(&response, &label.about);
    response
}
