//! Rows whose value is typed.

use super::direction::in_visual_order;
use super::focus::{follow_reading_order, keep_in_view};
use super::{Row, Text, card, describe, explain, focus_ring, has_focus, pressed};
use crate::gui::theme::{self, Font, GAP, HALF_GAP, PADDING, SMALL_RADIUS};
use crate::gui::words::Label;
use eframe::egui::text::CCursorRange;
use eframe::egui::{
    Align2, EventFilter, FocusDirection, Frame, Id, Key, Rect, Response, Role, Sense, TextBuffer, TextEdit, Ui,
    WidgetInfo, vec2,
};

const FIELD_HEIGHT: f32 = 28.0;
/// Short names leave this much for themselves, so that fields line up.
const NAME_WIDTH: f32 = 120.0;

impl Row {
    /// `longest` is in characters. Enter goes on to the next control.
    pub fn text(self, ui: &mut Ui, text: &mut String, longest: usize) -> Response {
        self.text_with_hint(ui, text, longest, "")
    }

    /// The hint asks for the text, and stands in the field while that is empty.
    pub fn text_with_hint(self, ui: &mut Ui, text: &mut String, longest: usize, hint: &str) -> Response {
        let row = self.open_for_value(ui, Sense::CLICK);
        let left = (row.rest.left() + GAP).max(row.response.rect.left() + NAME_WIDTH);
        let response = field(ui, &row.response, row.rest.with_min_x(left), &self.label, text, longest);
        if text.is_empty() && !hint.is_empty() {
            let space = response.rect.with_min_x(response.rect.left() + HALF_GAP);
            Text::line(hint, Font::VALUE).colour(theme::colours(ui).accent).draw(ui, space);
            describe(&response, |node| node.set_placeholder(hint));
        }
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
    let is_arriving = follow_arrival(ui, id);
    if is_arriving {
        select_all(ui, id, text);
    }
    let ink = theme::colours(ui).text;
    let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        ui.painter().layout_no_wrap(in_visual_order(text.as_str()).into(), Font::VALUE.id(), ink)
    };
    let edit = TextEdit::singleline(text)
        .layouter(&mut lay_out)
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
    // A click has just put the cursor where it landed.
    if is_arriving && has_focus(&response) && ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
    {
        select_all(ui, id, text);
    }
    if has_focus(&response) {
        focus_ring(ui, row.rect);
    }
    keep_in_view(ui, &response, row.rect);
    explain(&response, &label.about);
    response
}

/// Kept for a field from when it has the focus, and any click that gave it that is over.
#[derive(Clone, Default)]
struct Settled;

/// Whether the focus has yet to settle in the field. Until then all its text is selected, so that typing replaces it.
fn follow_arrival(ui: &Ui, field: Id) -> bool {
    let was_settled = ui.data_mut(|data| data.remove_temp::<Settled>(field)).is_some();
    if !ui.memory(|memory| memory.has_focus(field)) {
        return true;
    }
    if was_settled || !ui.input(|input| input.pointer.any_down()) {
        ui.data_mut(|data| data.insert_temp(field, Settled));
    }
    !was_settled
}

fn select_all(ui: &Ui, field: Id, text: &str) {
    let mut state = TextEdit::load_state(ui, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::select_all_str(text)));
    state.store(ui, field);
}
