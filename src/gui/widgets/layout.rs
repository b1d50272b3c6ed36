//! Dividing space.

use super::focus::follow_reading_order;
use super::{focus_ring, has_focus, interact, pressed};
use crate::gui::theme::{GAP, GUTTER, HALF_GAP, ROW_HEIGHT};
use eframe::egui::{Align, Frame, Key, Layout, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

/// Between the rows of a form, a little closer than other controls.
const FORM_GAP: f32 = 6.0;

/// A place to lay widgets out in, from the top of `rect` down.
pub fn within(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// A place to draw in, at this share of the screen's opacity.
pub fn faded(ui: &mut Ui, opacity: f32) -> Ui {
    let mut child = ui.new_child(UiBuilder::new());
    child.multiply_opacity(opacity);
    child
}

/// Takes the full width for so much height.
pub fn take_row(ui: &mut Ui, height: f32) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    rect
}

/// As near to `size` as `space` allows.
pub fn centred(space: Rect, size: Vec2) -> Rect {
    Rect::from_center_size(space.center(), size.min(space.size()))
}

/// Equal parts side by side, with a gap between.
pub fn columns(rect: Rect, count: usize) -> Vec<Rect> {
    let step = (rect.width() + GAP) / count as f32;
    let first = rect.with_max_x(rect.left() + step - GAP);
    (0..count).map(|index| first.translate(vec2(step * index as f32, 0.0))).collect()
}

/// Equal parts one above another, with a gap between.
pub fn rows(rect: Rect, count: usize) -> Vec<Rect> {
    let step = (rect.height() + GAP) / count as f32;
    let first = rect.with_max_y(rect.top() + step - GAP);
    (0..count).map(|index| first.translate(vec2(0.0, step * index as f32))).collect()
}

/// A left part of this width, and the rest beyond a gutter.
pub fn split_left(rect: Rect, width: f32) -> (Rect, Rect) {
    (rect.with_max_x(rect.left() + width), rect.with_min_x(rect.left() + width + GUTTER))
}

/// A top part of this height, and the rest beyond a gap.
pub fn split_top(rect: Rect, height: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.top() + height), rect.with_min_y(rect.top() + height + GAP))
}

/// The rest, and under it a part of this height.
pub fn split_bottom(rect: Rect, height: f32) -> (Rect, Rect) {
    split_top(rect, rect.height() - height - GAP)
}

/// Controls that scroll if there are more than fit. The one with the focus is kept in view.
pub fn scrolling<R>(ui: &mut Ui, rect: Rect, id: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = ScrollArea::vertical().id_salt(id).auto_shrink(false);
    let shown = area.show(&mut within(ui, rect), |ui| {
        ui.spacing_mut().item_spacing.y = FORM_GAP;
        contents(ui)
    });
    shown.inner
}

/// Something to read among controls that scroll. Where it would be out of view, the focus stops on it to bring it in.
pub fn passage(ui: &mut Ui, spoken: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.next_auto_id().with("passage");
    let rect = Frame::NONE.inner_margin(HALF_GAP).show(ui, contents).response.rect;
    if ui.min_rect().height() <= ui.clip_rect().height() + 1.0 {
        return;
    }
    follow_reading_order(ui, id);
    let response = interact(ui, rect, id, Sense::FOCUSABLE);
    response.widget_info(|| WidgetInfo::labeled(Role::Note, true, spoken));
    if has_focus(&response) {
        focus_ring(ui, rect);
    }
}

/// As [`scrolling`], for a page with nothing to focus, where up and down scroll.
pub fn scrolling_text(ui: &mut Ui, rect: Rect, id: &str, contents: impl FnOnce(&mut Ui)) {
    scrolling(ui, rect, id, |ui| {
        let steps = f32::from(pressed(ui, Key::ArrowUp)) - f32::from(pressed(ui, Key::ArrowDown));
        if steps != 0.0 {
            ui.scroll_with_delta(vec2(0.0, steps * 2.0 * ROW_HEIGHT));
        }
        contents(ui);
    });
}
