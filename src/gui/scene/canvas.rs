//! Collects rectangles for the shader. They are given in points, and kept in whole pixels.

use crate::gui::theme::BlockStyle;
use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Pos2, Rect, Vec2};
use enum_map::{Enum, EnumMap};

/// In pixels. The middle of a larger outline is left out, so that a software renderer doesn't shade it for nothing.
const LARGEST_WHOLE_OUTLINE: f32 = 64.0;

/// Under what egui paints for the screen, or over it. Dialogs are over both.
#[derive(Clone, Copy, PartialEq, Enum)]
pub enum Layer {
    Back,
    Front,
}

/// Which of the shader's entry points draws an instance.
#[derive(Clone, Copy, Debug, PartialEq, Enum, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Material {
    Fill,
    Glow,
    Rounded,
    Block,
    Letter,
}

/// A rectangle in pixels, laid out as the shader reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Instance {
    /// Left, top, width and height.
    pub(super) rect: [f32; 4],
    /// What is drawn of it: left, top, right and bottom, from its centre.
    pub(super) part: [f32; 4],
    pub(super) colour: [u8; 4],
    pub(super) top_colour: [u8; 4],
    pub(super) radius: f32,
    pub(super) outline: f32,
    pub(super) softness: f32,
    pub(super) angle: f32,
    pub(super) joins: u8,
    pub(super) lit_sides: u8,
    pub(super) style: u8,
    material: u8,
    /// Left, top, right and bottom in the atlas.
    texels: [[u16; 2]; 2],
}

impl Instance {
    pub fn material(&self) -> Material {
        Material::from_usize(self.material.into())
    }
}

/// How to draw a rectangle. Lengths are in points.
#[derive(Clone, Copy, Default)]
pub struct Finish {
    pub radius: f32,
    /// 0 fills it.
    pub outline: f32,
    /// How far in from its edge it takes to reach its full strength.
    pub softness: f32,
    /// The colour at its top, if that differs.
    pub top: Option<Color32>,
    /// Clockwise, in radians. A turned rectangle is loose: it keeps its fractions of a pixel.
    pub angle: f32,
}

impl Finish {
    pub fn rounded(radius: f32) -> Self {
        Self { radius, ..Self::default() }
    }

    pub fn shaded_to(top: Color32) -> Self {
        Self { top: Some(top), ..Self::default() }
    }
}

/// How to draw a block.
#[derive(Clone, Copy)]
pub struct Facing {
    pub style: BlockStyle,
    /// A bit for each of [`super::joins::NEIGHBOURS`] that is of the same piece.
    pub joins: u8,
    /// The same for each side that is open to the air.
    pub lit_sides: u8,
    /// As in [`Finish`].
    pub angle: f32,
}

impl Facing {
    pub fn alone(style: BlockStyle) -> Self {
        Self { style, joins: 0, lit_sides: 0, angle: 0.0 }
    }
}

/// How far a board has been pushed and turned from its place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sway {
    pub offset: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    pub pivot: Pos2,
}

impl Sway {
    pub fn of(self, point: Pos2) -> Pos2 {
        self.pivot + Rot2::from_angle(self.angle) * (point - self.pivot) + self.offset
    }
}

/// A frame's instances, back to front.
pub struct Canvas {
    pub pixels_per_point: f32,
    /// Of whatever is added from now on.
    pub opacity: f32,
    layers: EnumMap<Layer, Vec<Instance>>,
    /// In pixels.
    panes: Vec<Rect>,
    layer: Layer,
    clip: Rect,
    sway: Sway,
}

impl Canvas {
    pub fn new(pixels_per_point: f32) -> Self {
        let layers = EnumMap::default();
        Self {
            pixels_per_point,
            opacity: 1.0,
            layers,
            panes: Vec::new(),
            layer: Layer::Back,
            clip: Rect::EVERYTHING,
            sway: Sway::default(),
        }
    }

    pub fn instances(&self, layer: Layer) -> &[Instance] {
        &self.layers[layer]
    }

    /// Where the backdrop shows only faintly, and so needn't be drawn finely.
    pub fn panes(&self) -> &[Rect] {
        &self.panes
    }

    /// `rect` must stay covered however the board sways.
    pub(super) fn note_pane(&mut self, rect: Rect) {
        let rect = rect.intersect(self.clip) * self.pixels_per_point;
        if self.layer == Layer::Back && self.opacity == 1.0 && rect.is_positive() {
            self.panes.push(Rect::from_min_max(rect.min.ceil(), rect.max.floor()));
        }
    }

    /// egui's own clipping doesn't reach instances.
    pub fn clipped_to(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(clip);
        draw(self);
        self.clip = outer;
    }

    pub fn in_front(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.layer, Layer::Front);
        draw(self);
        self.layer = outer;
    }

    /// Under all that has been drawn so far.
    pub fn behind(&mut self, draw: impl FnOnce(&mut Self)) {
        let mut under = Self { opacity: self.opacity, clip: self.clip, ..Self::new(self.pixels_per_point) };
        draw(&mut under);
        self.layers[Layer::Back].splice(0..0, under.layers[Layer::Back].drain(..));
    }

    pub fn swayed(&mut self, sway: Sway, draw: impl FnOnce(&mut Self)) {
        let offset = (sway.offset * self.pixels_per_point).round() / self.pixels_per_point;
        let outer = std::mem::replace(&mut self.sway, Sway { offset, ..sway });
        draw(self);
        self.sway = outer;
    }

    /// One pixel, in points.
    pub fn pixel(&self) -> f32 {
        1.0 / self.pixels_per_point
    }

    /// The nearest length that is a whole number of pixels, and at least one.
    pub fn whole(&self, length: f32) -> f32 {
        (length * self.pixels_per_point).round().max(1.0) / self.pixels_per_point
    }

    pub fn fill(&mut self, rect: Rect, colour: Color32) {
        self.add(rect, colour, Finish::default());
    }

    pub fn add(&mut self, rect: Rect, colour: Color32, finish: Finish) {
        let is_plain = finish.radius == 0.0 && finish.outline == 0.0 && finish.softness == 0.0 && finish.angle == 0.0;
        let material = if is_plain { Material::Fill } else { Material::Rounded };
        let Some(instance) = self.instance(material, rect, colour, finish) else { return };
        let [.., width, height] = instance.rect;
        let rim = instance.outline.max(instance.radius).ceil();
        if instance.outline == 0.0 || width.min(height) < LARGEST_WHOLE_OUTLINE.max(2.0 * rim) {
            return self.layers[self.layer].push(instance);
        }
        let [left, top, right, bottom] = instance.part;
        let across = width / 2.0 - rim;
        let down = height / 2.0 - rim;
        let strips = [
            [left, top, right, bottom.min(-down)],
            [left, top.max(down), right, bottom],
            [left, top.max(-down), right.min(-across), bottom.min(down)],
            [left.max(across), top.max(-down), right, bottom.min(down)],
        ];
        for part @ [left, top, right, bottom] in strips {
            if left < right && top < bottom {
                self.layers[self.layer].push(Instance { part, ..instance });
            }
        }
    }

    /// A soft oval of light that fills `rect`.
    pub fn glow(&mut self, rect: Rect, colour: Color32) {
        self.turned_glow(rect, colour, 0.0);
    }

    pub fn turned_glow(&mut self, rect: Rect, colour: Color32, angle: f32) {
        let instance = self.instance(Material::Glow, rect, colour, Finish { angle, ..Finish::default() });
        self.layers[self.layer].extend(instance);
    }

    pub fn block(&mut self, square: Rect, colour: Color32, facing: Facing) {
        let Facing { style, joins, lit_sides, angle } = facing;
        if let Some(instance) = self.instance(Material::Block, square, colour, Finish { angle, ..Finish::default() }) {
            self.layers[self.layer].push(Instance { joins, lit_sides, style: style.index() as u8, ..instance });
        }
    }

    /// A glyph that egui has set, between two corners in its atlas.
    pub fn letter(&mut self, rect: Rect, texels: [[u16; 2]; 2], colour: Color32, top: Color32) {
        if let Some(instance) = self.instance(Material::Letter, rect, colour, Finish::shaded_to(top)) {
            self.layers[self.layer].push(Instance { texels, ..instance });
        }
    }

    /// Edges are moved to whole pixels, which is what keeps the board sharp at any scale. `None` if nothing shows.
    fn instance(&self, material: Material, rect: Rect, colour: Color32, finish: Finish) -> Option<Instance> {
        let scale = self.pixels_per_point;
        let is_loose = finish.angle != 0.0 || matches!(material, Material::Glow | Material::Letter);
        let in_pixels = |rect: Rect| Rect::from_min_max((rect.min * scale).round(), (rect.max * scale).round());
        let whole = if is_loose { rect * scale } else { in_pixels(rect) };
        // A turned edge is smoothed across the pixel outside it too.
        let is_turned = material == Material::Rounded && finish.angle + self.sway.angle != 0.0;
        let padded = whole.expand(if is_turned { 1.0 } else { 0.0 });
        let shown = match finish.angle {
            0.0 => padded.intersect(in_pixels(self.clip)),
            _ if self.clip.contains(rect.center()) => padded,
            _ => return None,
        };
        let top = finish.top.unwrap_or(colour);
        if !shown.is_positive() || (colour == Color32::TRANSPARENT && top == colour) {
            return None;
        }
        let part = shown.translate(-whole.center().to_vec2());
        let mut corner = whole.min;
        if self.sway != Sway::default() {
            corner = self.sway.of(whole.center() / scale) * scale - whole.size() / 2.0;
        }
        Some(Instance {
            rect: [corner.x, corner.y, whole.width(), whole.height()],
            part: [part.left(), part.top(), part.right(), part.bottom()],
            colour: colour.gamma_multiply(self.opacity).to_array(),
            top_colour: top.gamma_multiply(self.opacity).to_array(),
            radius: (finish.radius * scale).min(whole.size().min_elem() / 2.0),
            outline: if finish.outline > 0.0 { (finish.outline * scale).round().max(1.0) } else { 0.0 },
            softness: finish.softness * scale,
            angle: finish.angle + self.sway.angle,
            joins: 0,
            lit_sides: 0,
            style: 0,
            material: material.into_usize() as u8,
            texels: [[0; 2]; 2],
        })
    }
}
