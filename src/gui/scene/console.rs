//! A console's box: black, inside a double line of large pixels whose corners are stepped.

use super::Canvas;
use crate::gui::theme::Paint;
use eframe::egui::{Color32, Rect, vec2};

/// A console's pixel, in the layout's units.
const PIXEL: f32 = 0.125;

/// The width of the border of a box, which lies outside it.
pub fn box_border(canvas: &Canvas, unit: f32) -> f32 {
    3.0 * canvas.whole(PIXEL * unit)
}

pub fn draw_box(canvas: &mut Canvas, inside: Rect, unit: f32, colour: Color32, paint: &Paint) {
    let pixel = canvas.whole(PIXEL * unit);
    let ground = paint.colours.well;
    canvas.fill(inside.expand(pixel), ground);
    canvas.note_pane(inside);
    draw_ring(canvas, inside.expand(3.0 * pixel), pixel, colour);
    draw_ring(canvas, inside.expand(2.0 * pixel), pixel, paint.colours.text);
    // The inner line turns its corners one pixel further in, and the outer one fills the step.
    let outer = inside.expand(1.5 * pixel);
    let inner = inside.expand(0.5 * pixel);
    for (ring, ink) in [(outer, colour), (inner, paint.colours.text)] {
        for corner in [ring.left_top(), ring.right_top(), ring.left_bottom(), ring.right_bottom()] {
            canvas.fill(Rect::from_center_size(corner, vec2(pixel, pixel)), ink);
        }
    }
}

/// Four lines just inside `rect`, without the pixels at its corners.
fn draw_ring(canvas: &mut Canvas, rect: Rect, pixel: f32, colour: Color32) {
    let across = rect.shrink2(vec2(pixel, 0.0));
    let down = rect.shrink2(vec2(0.0, pixel));
    canvas.fill(across.with_max_y(rect.top() + pixel), colour);
    canvas.fill(across.with_min_y(rect.bottom() - pixel), colour);
    canvas.fill(down.with_max_x(rect.left() + pixel), colour);
    canvas.fill(down.with_min_x(rect.right() - pixel), colour);
}
