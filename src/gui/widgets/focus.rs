//! The focus, and the keys that go to whatever has it.

use eframe::egui::{Context, EventFilter, FocusDirection, Id, Key, Modifiers, Rect, Response, Sense, Ui, Vec2};

/// egui's own `has_focus` is false while the window lacks focus, and the menu would seem to lose its place.
pub fn has_focus(response: &Response) -> bool {
    response.ctx.memory(|memory| memory.has_focus(response.id))
}

pub fn clear_focus(context: &Context) {
    context.memory_mut(|memory| {
        if let Some(id) = memory.focused() {
            memory.surrender_focus(id);
        }
    });
}

/// Gives this widget the focus whenever nothing has it, so that the keyboard always has somewhere to start.
pub fn first_focus(response: &Response) {
    let is_free =
        response.ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(response.layer_id));
    if is_free && response.enabled() {
        response.request_focus();
        response.ctx.request_repaint();
    }
}

/// Makes right lead from a list to this widget. Beside a tall list, egui finds every row equally near.
pub fn lead_right(ui: &Ui, list: &Response, to: &Response) {
    if has_focus(list) && pressed(ui, Key::ArrowRight) {
        lead_to(to);
    }
}

/// Moves the focus, in place of wherever egui would have taken it for this frame's arrow.
pub fn lead_to(widget: &Response) {
    widget.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    widget.request_focus();
    widget.ctx.request_repaint();
}

/// Keeps two arrows within a line of widgets, going round at its ends.
pub fn go_round(ui: &Ui, line: &[Response], back: Key, on: Key) {
    let Some(index) = line.iter().position(has_focus) else { return };
    let steps = i32::from(pressed(ui, on)) - i32::from(pressed(ui, back));
    if steps != 0 {
        lead_to(&line[wrap_index(index, steps, line.len())]);
    }
}

/// Takes the press, so that nothing else acts on it. Under a dialog, nothing is pressed.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// As egui's, but a click takes the focus, and the focus scrolls the widget into view.
pub fn interact(ui: &Ui, rect: Rect, id: Id, sense: Sense) -> Response {
    let response = ui.interact(rect, id, sense);
    if response.is_pointer_button_down_on() || response.clicked() {
        response.request_focus();
    }
    keep_in_view(ui, &response, rect);
    response
}

/// Scrolls to `rect` when the focus comes to this widget, or the window's size changes while it is there.
///
/// At other times the wheel may scroll it away.
pub fn keep_in_view(ui: &Ui, response: &Response, rect: Rect) {
    if !has_focus(response) {
        return;
    }
    let now = KeptInView { widget: response.id, window: ui.content_rect().size() };
    let before = ui.data_mut(|data| data.get_temp::<KeptInView>(Id::NULL));
    if before != Some(now) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, now));
        ui.scroll_to_rect(rect, None);
    }
}

#[derive(Clone, Copy, PartialEq)]
struct KeptInView {
    widget: Id,
    window: Vec2,
}

/// Keeps left and right for this widget while it has the focus. Gives -1 for left, 1 for right, or 0.
pub fn sideways(ui: &Ui, response: &Response) -> i32 {
    if !has_focus(response) {
        return 0;
    }
    let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    i32::from(pressed(ui, Key::ArrowRight)) - i32::from(pressed(ui, Key::ArrowLeft))
}

/// For a widget that keeps left and right for itself, so that up and down also reach what lies beside it.
pub(super) fn follow_reading_order(ui: &Ui, id: Id) {
    for (key, direction) in [(Key::ArrowDown, FocusDirection::Next), (Key::ArrowUp, FocusDirection::Previous)] {
        if ui.memory(|memory| memory.has_focus(id)) && pressed(ui, key) {
            ui.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

/// The index so many places on, going round at the ends.
pub fn wrap_index(index: usize, steps: i32, count: usize) -> usize {
    (index as i32 + steps).rem_euclid(count.max(1) as i32) as usize
}
