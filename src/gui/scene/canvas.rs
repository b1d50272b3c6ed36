//! Collects rounded rectangles for the shader. They are given in points, and kept in whole pixels.

use crate::matrix::Piece;
use eframe::egui::{Color32, Rect};

/// Room for the instances of a usual frame.
const USUAL_INSTANCES: usize = 512;

/// A rounded rectangle in pixels, laid out as the shader reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Instance {
    /// Left, top, width and height.
    pub(super) rect: [f32; 4],
    pub(super) colour: [u8; 4],
    pub(super) radius: f32,
    pub(super) outline: f32,
    pub(super) depth: f32,
    pub(super) fade: f32,
    /// 0 for none, or a piece from 1.
    pub(super) pattern: f32,
}

/// How to draw a rectangle. Lengths are in points.
#[derive(Clone, Copy, Default)]
pub struct Finish {
    pub radius: f32,
    /// 0 fills it.
    pub outline: f32,
    /// 1 shades it as a block.
    pub depth: f32,
    /// 1 fades it to nothing at the top.
    pub fade: f32,
    /// The piece whose mark it carries, for telling pieces apart without colour.
    pub pattern: Option<Piece>,
}

impl Finish {
    pub fn rounded(radius: f32) -> Self {
        Self { radius, ..Self::default() }
    }
}

/// A frame's instances, back to front.
pub struct Canvas {
    pub pixels_per_point: f32,
    pub instances: Vec<Instance>,
    clip: Rect,
}

impl Canvas {
    pub fn new(pixels_per_point: f32) -> Self {
        Self { pixels_per_point, instances: Vec::with_capacity(USUAL_INSTANCES), clip: Rect::EVERYTHING }
    }

    /// For boards in a part of the screen that scrolls. egui's own clipping doesn't reach them.
    pub fn clipped_to(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.clip, clip);
        draw(self);
        self.clip = outer;
    }

    /// One pixel, in points.
    pub fn pixel(&self) -> f32 {
        1.0 / self.pixels_per_point
    }

    /// Edges are moved to whole pixels, which is what keeps the board sharp at any scale.
    pub fn add(&mut self, rect: Rect, colour: Color32, finish: Finish) {
        let rect = rect.intersect(self.clip);
        let scale = self.pixels_per_point;
        let corner = (rect.min * scale).round();
        let size = (rect.max * scale).round() - corner;
        if size.min_elem() > 0.0 && colour != Color32::TRANSPARENT {
            self.instances.push(Instance {
                rect: [corner.x, corner.y, size.x, size.y],
                colour: colour.to_array(),
                radius: (finish.radius * scale).min(size.min_elem() / 2.0),
                outline: if finish.outline > 0.0 { (finish.outline * scale).round().max(1.0) } else { 0.0 },
                depth: finish.depth,
                fade: finish.fade,
                pattern: finish.pattern.map_or(0.0, |piece| f32::from(piece as u8 + 1)),
            });
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Color32) {
        self.add(rect, colour, Finish::default());
    }
}
