//! Our own controls. Each works by keyboard, pad and mouse, and tells screen readers what it is.

mod button;
mod chart;
mod dialog;
mod list;
mod page;
mod row;
mod text;

use super::theme::{self, GAP, RADIUS};
use eframe::egui::{self, EventFilter, Id, Key, Modifiers, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

pub use button::{Button, tabs};
pub use chart::chart;
pub use dialog::{Answer, Prompt, confirm};
pub use list::{List, Listed};
pub use page::{Page, explain, scrolling};
pub use row::Row;
pub use text::{caption, figure, fitting, hints, keycap, line, note, spoken, stats};

/// A place to lay widgets out in, from the top of `rect` down.
pub fn within(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min)))
}

/// Takes the full width for so much height.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Equal parts side by side, with a gap between.
pub fn across(rect: Rect, parts: usize) -> impl Iterator<Item = Rect> {
    let step = (rect.width() + GAP) / parts as f32;
    (0..parts)
        .map(move |part| Rect::from_min_size(rect.min + vec2(step * part as f32, 0.0), vec2(step - GAP, rect.height())))
}

/// A left part of this width, and the rest beyond a gutter.
pub fn beside(rect: Rect, left_width: f32) -> [Rect; 2] {
    [rect.with_max_x(rect.left() + left_width), rect.with_min_x(rect.left() + left_width + 2.0 * GAP)]
}

/// The rest, and under it a part of this height.
pub fn above(rect: Rect, bottom_height: f32) -> [Rect; 2] {
    [rect.with_max_y(rect.bottom() - bottom_height - GAP), rect.with_min_y(rect.bottom() - bottom_height)]
}

/// Gives this widget the focus whenever nothing has it, so that the keyboard always has somewhere to start.
pub fn first_focus(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
        response.ctx.request_repaint();
    }
}

/// Makes right lead from a list to this widget. Beside a tall list, egui finds every row equally near.
pub fn lead_right(ui: &Ui, list: &Response, to: &Response) {
    if focused(list) && pressed(ui, Key::ArrowRight) {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        to.request_focus();
    }
}

pub fn pressed(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

pub fn card(ui: &Ui, rect: Rect) {
    let colours = theme::colours(ui.ctx());
    ui.painter().rect(rect, RADIUS, colours.surface, Stroke::new(1.0, colours.outline), StrokeKind::Inside);
}

/// egui's own `has_focus` is false while the window lacks focus, and the menu would seem to lose its place.
pub fn focused(response: &Response) -> bool {
    response.ctx.memory(|memory| memory.has_focus(response.id))
}

pub fn interact(ui: &Ui, rect: Rect, id: Id, sense: Sense) -> Response {
    let response = ui.interact(rect, id, sense);
    if response.is_pointer_button_down_on() || response.clicked() {
        response.request_focus();
    }
    if response.gained_focus() {
        ui.scroll_to_rect(rect, None);
    }
    response
}

pub fn focus_ring(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(rect, RADIUS, Stroke::new(2.0, theme::colours(ui.ctx()).accent), StrokeKind::Inside);
}

/// The usual background of a control.
fn plate(ui: &Ui, response: &Response) {
    card(ui, response.rect);
    if response.hovered() || focused(response) {
        ui.painter().rect_filled(response.rect.shrink(1.0), RADIUS, theme::colours(ui.ctx()).raised);
    }
    if focused(response) {
        focus_ring(ui, response.rect);
    }
}

/// Keeps left and right for this widget while it has the focus, and says how far they were pressed.
pub fn sideways(ui: &Ui, response: &Response) -> i32 {
    if !focused(response) {
        return 0;
    }
    let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    i32::from(pressed(ui, Key::ArrowRight)) - i32::from(pressed(ui, Key::ArrowLeft))
}

/// The index so many places on, going round at the ends.
pub fn stepped(index: usize, steps: i32, count: usize) -> usize {
    (index as i32 + steps).rem_euclid(count.max(1) as i32) as usize
}
