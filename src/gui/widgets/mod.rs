//! Our own controls. Each works by keyboard, pad and mouse, and tells screen readers what it is.
//!
//! A widget's id comes from its message's id, never from its wording.

mod button;
mod chart;
mod dialog;
mod direction;
mod focus;
mod keycap;
mod layout;
mod letters;
mod list;
mod page;
mod picker;
mod row;
mod slider;
mod spoken;
mod stats;
mod tabs;
mod text;
mod text_field;
mod typed_figure;
mod unit;

use super::input::uses_mouse;
use super::theme::{self, CARD_RADIUS, GUTTER, RADIUS, THIN_LINE};
use eframe::egui::{Frame, Rect, Response, Stroke, StrokeKind, Ui};

pub use button::Button;
pub use chart::{Chart, whole_number_label};
pub use dialog::{Answer, Prompt, choose, confirm};
pub use focus::{
    clear_focus, first_focus, focus_ring, go_round, has_focus, interact, lead_right, lead_to, pressed, sideways,
    wrap_index,
};
pub use keycap::{KeyHint, key_hints, key_hints_width, keycap, wrapped_key_hints};
pub use layout::{
    centred, columns, passage, rows, scrolling, scrolling_text, split_bottom, split_left, split_top, take_row, within,
};
pub use list::{List, ListResponse, TitledRow};
pub use page::{Page, explain};
pub use picker::{PickList, picker};
pub use row::{OpenRow, Row};
pub use slider::{Track, a_slider_has_focus, describe_range, slider_steps};
pub use spoken::{describe, speak_value};
pub use stats::{Stat, stat_sheet, stat_sheet_height, stats};
pub use tabs::tabs;
pub use text::{Text, announce, caption, note};
pub use typed_figure::is_typing_a_figure;
pub use unit::{MILLIS_A_FRAME, Unit};

/// The background of a group of things.
pub fn card(ui: &Ui, rect: Rect) {
    let colours = theme::colours(ui);
    ui.painter().rect(rect, RADIUS, colours.surface, Stroke::new(THIN_LINE, colours.outline), StrokeKind::Inside);
}

/// The background of what floats over a screen, such as a dialog.
pub fn floating_frame(ui: &Ui) -> Frame {
    let colours = theme::colours(ui);
    let edge = Stroke::new(THIN_LINE, colours.line);
    Frame::new().fill(colours.background).stroke(edge).corner_radius(CARD_RADIUS).inner_margin(GUTTER)
}

/// The usual background of a control.
fn plate(ui: &Ui, response: &Response) {
    card(ui, response.rect);
    // A pointer that lies idle would light a second control.
    if (response.hovered() && uses_mouse(ui)) || has_focus(response) {
        ui.painter().rect_filled(response.rect.shrink(THIN_LINE), RADIUS, theme::colours(ui).raised);
    }
    if has_focus(response) {
        focus_ring(ui, response.rect);
    }
}
