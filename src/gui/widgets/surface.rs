//! What controls stand on: glass that lets the backdrop through, slabs of colour, and the light of the focus.
//!
//! In high contrast each of them is flat and solid.

use super::{eased, has_focus};
use crate::gui::input::uses_mouse;
use crate::gui::theme::{self, CARD_RADIUS, GUTTER, HALF_GAP, RADIUS, THICK_LINE, THIN_LINE};
use eframe::egui::epaint::{RectShape, Tessellator};
use eframe::egui::{Color32, Frame, Id, Mesh, Pos2, Rect, Response, Stroke, StrokeKind, Ui, remap_clamp};

/// How far a glow reaches to either side of an edge, taken together.
const GLOW_WIDTH: f32 = 20.0;
const FOCUS_GLOW_OPACITY: f32 = 0.5;
/// The ring's halo: lines outside it, each fainter than the last.
const HALO_OPACITIES: [f32; 3] = [0.3, 0.14, 0.05];
/// With no halo, and among surfaces that all have an outline.
const PLAIN_RING_WIDTH: f32 = 3.0;
/// The ring closes in from this far out.
const RING_TRAVEL: f32 = 4.0;
/// What is left of a wash at its right end.
const WASH_END_OPACITY: f32 = 0.25;
/// How much lighter a slab is at its top, like a piece under a light.
const SLAB_SHEEN: f32 = 0.3;
/// Light text lies on a light theme's slabs, so they can spare less.
const LIGHT_SLAB_SHEEN: f32 = 0.1;
const SLAB_LIP: f32 = 3.0;
const SLAB_LIP_SHADE: f32 = 0.28;

/// The background of a group of things.
pub fn card(ui: &Ui, rect: Rect) {
    let colours = theme::colours(ui);
    ui.painter().rect(rect, RADIUS, colours.glass(), Stroke::new(THIN_LINE, colours.edge()), StrokeKind::Inside);
}

/// The background of what floats over a screen, such as a dialog.
pub fn floating_frame(ui: &Ui) -> Frame {
    let colours = theme::colours(ui);
    let edge = Stroke::new(THIN_LINE, if colours.is_plain() { colours.text } else { colours.accent });
    Frame::new().fill(colours.background).stroke(edge).corner_radius(CARD_RADIUS).inner_margin(GUTTER)
}

/// A pointer that lies idle would light a second control.
pub(super) fn is_pointed_at(response: &Response) -> bool {
    response.hovered() && uses_mouse(&response.ctx)
}

/// The usual background of a control.
pub(super) fn plate(ui: &Ui, response: &Response) {
    card(ui, response.rect);
    wash(ui, response.rect, ui.animate_bool_responsive(response.id.with("wash"), has_focus(response)));
    if has_focus(response) {
        focus_ring(ui, response.rect);
    } else if is_pointed_at(response) {
        ui.painter().rect_filled(response.rect.shrink(THIN_LINE), RADIUS, theme::colours(ui).hovered());
    }
}

/// The accent's light on what is chosen or in hand, strongest at the left.
pub(super) fn wash(ui: &Ui, rect: Rect, strength: f32) {
    if strength <= 0.0 {
        return;
    }
    let colours = theme::colours(ui);
    let left = colours.selected().gamma_multiply(strength);
    let right = if colours.is_plain() { left } else { left.gamma_multiply(WASH_END_OPACITY) };
    shaded(ui, rect, RADIUS, |at| left.lerp_to_gamma(right, remap_clamp(at.x, rect.x_range(), 0.0..=1.0)));
}

/// A line of the accent that dies away to the right.
pub(super) fn fading_line(ui: &Ui, rect: Rect) {
    let accent = theme::colours(ui).accent;
    shaded(ui, rect, 0.0, |at| accent.gamma_multiply(remap_clamp(at.x, rect.x_range(), 1.0..=0.0)));
}

/// A solid block of colour, lit from above as the pieces are.
pub fn slab(ui: &Ui, rect: Rect, radius: f32, fill: Color32) {
    let colours = theme::colours(ui);
    if colours.is_plain() {
        ui.painter().rect_filled(rect, radius, fill);
        return;
    }
    ui.painter().rect_filled(rect, radius, fill.lerp_to_gamma(Color32::BLACK, SLAB_LIP_SHADE));
    let face = rect.with_max_y(rect.bottom() - SLAB_LIP.min(rect.height() / 8.0));
    let top = fill.lerp_to_gamma(Color32::WHITE, if colours.is_light() { LIGHT_SLAB_SHEEN } else { SLAB_SHEEN });
    shaded(ui, face, radius, |at| top.lerp_to_gamma(fill, remap_clamp(at.y, face.y_range(), 0.0..=1.0)));
}

/// A slab that has the focus. A ring in the accent would be lost on it, so it stands within one in the text's colour.
pub(super) fn slab_with_cursor(ui: &Ui, rect: Rect, fill: Color32, part: usize) {
    glow(ui, rect, fill.gamma_multiply(FOCUS_GLOW_OPACITY * arrival(ui, part)));
    slab(ui, rect.shrink(HALF_GAP), RADIUS - HALF_GAP, fill);
    ring(ui, rect, part, theme::colours(ui).text);
}

/// A soft light around what is then drawn in `rect`.
pub fn glow(ui: &Ui, rect: Rect, colour: Color32) {
    if !theme::colours(ui).is_plain() {
        ui.painter().add(RectShape::filled(rect, RADIUS, colour).with_blur_width(GLOW_WIDTH));
    }
}

pub fn focus_ring(ui: &Ui, rect: Rect) {
    focus_ring_on(ui, rect, 0);
}

/// Around one of the parts of the widget that has the focus, such as a list's row.
pub(super) fn focus_ring_on(ui: &Ui, rect: Rect, part: usize) {
    ring(ui, rect, part, theme::colours(ui).accent);
}

/// The ring ends up inside the control's place, where a scrolling column can't cut it off.
pub(super) fn ring(ui: &Ui, rect: Rect, part: usize, colour: Color32) {
    let colours = theme::colours(ui);
    let rect = rect.expand(RING_TRAVEL * (1.0 - arrival(ui, part)));
    let width = if colours.is_plain() { PLAIN_RING_WIDTH } else { THICK_LINE };
    ui.painter().rect_stroke(rect, RADIUS, Stroke::new(width, colour), StrokeKind::Inside);
    if colours.is_plain() {
        return;
    }
    for (step, opacity) in HALO_OPACITIES.into_iter().enumerate() {
        let reach = step as f32 * THIN_LINE;
        let halo = Stroke::new(THIN_LINE, colours.accent.gamma_multiply(opacity));
        ui.painter().rect_stroke(rect.expand(reach), RADIUS + reach, halo, StrokeKind::Outside);
    }
}

/// Where the focus is, and since when on egui's clock.
#[derive(Clone, Copy)]
struct Arrival {
    widget: Option<Id>,
    part: usize,
    since: f64,
}

/// From 0 as the focus comes to this part of its widget, to 1 a moment later.
fn arrival(ui: &Ui, part: usize) -> f32 {
    let now = ui.input(|input| input.time);
    let widget = ui.memory(|memory| memory.focused());
    let since = ui.data_mut(|data| {
        let fresh = Arrival { widget, part, since: now };
        let arrival = data.get_temp_mut_or(Id::NULL, fresh);
        if arrival.widget != widget || arrival.part != part {
            *arrival = fresh;
        }
        arrival.since
    });
    let age = (now - since) as f32;
    if age >= ui.style().animation_time {
        return 1.0;
    }
    ui.request_repaint();
    eased(age / ui.style().animation_time)
}

/// Where a marker is on its way to the place of this number.
pub(super) fn glide(ui: &Ui, id: Id, place: usize) -> f32 {
    if theme::is_motion_reduced(ui) {
        return place as f32;
    }
    ui.animate_value_with_time(id.with("marker"), place as f32, ui.style().animation_time)
}

/// A rounded rectangle whose colour changes evenly along one direction.
fn shaded(ui: &Ui, rect: Rect, radius: f32, colour_at: impl Fn(Pos2) -> Color32) {
    let options = ui.tessellation_options(|options| *options);
    let mut mesh = Mesh::default();
    let mut tessellator = Tessellator::new(ui.pixels_per_point(), options, [1, 1], Vec::new());
    tessellator.tessellate_rect(&RectShape::filled(rect, radius, Color32::WHITE), &mut mesh);
    // The vertices that smooth the edge are transparent, and stay so.
    for vertex in &mut mesh.vertices {
        vertex.color = colour_at(vertex.pos).gamma_multiply_u8(vertex.color.a());
    }
    ui.painter().add(mesh);
}
