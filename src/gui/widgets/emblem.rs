//! Small pictures built of blocks.

use super::{centred, slab};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Piece};
use crate::rules::{Level, Skin};
use crate::store::LookSettings;
use eframe::egui::epaint::Mesh;
use eframe::egui::{Color32, Rect, Ui, Vec2, vec2};

/// Blocks this large, in points, stand apart and are lit as slabs. Smaller ones join into one shape.
const SMALLEST_LIT_BLOCK: f32 = 10.0;
const CORNER_SHARE: f32 = 0.18;
const FAINT_OPACITY: f32 = 0.45;

/// A picture in one piece's colour, so that it follows the player's palette.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emblem {
    colour_of: Piece,
    /// Of equal length, from the top. `#` is a block, and `+` a faint one.
    rows: &'static [&'static str],
}

impl Emblem {
    pub const fn new(colour_of: Piece, rows: &'static [&'static str]) -> Self {
        Self { colour_of, rows }
    }

    pub fn colour(self, look: LookSettings) -> Color32 {
        Paint::new(look, Skin::Theme, Level(0)).block(Block::Piece { piece: self.colour_of, tint: 0 }, Role::Preview)
    }

    /// As large as fits, in blocks of whole pixels.
    pub fn draw(self, ui: &Ui, space: Rect, look: LookSettings) {
        let colour = self.colour(look);
        let pixel = 1.0 / ui.pixels_per_point();
        let blocks = vec2(self.rows[0].len() as f32, self.rows.len() as f32);
        let step = ((space.size() / blocks).min_elem() / pixel).floor().max(1.0) * pixel;
        let corner = (centred(space, blocks * step).min / pixel).round() * pixel;
        let mut joined = Mesh::default();
        for (y, row) in self.rows.iter().enumerate() {
            for (x, mark) in row.chars().enumerate().filter(|&(_, mark)| mark != '.') {
                let block = Rect::from_min_size(corner + vec2(x as f32, y as f32) * step, Vec2::splat(step));
                let apart = Rect::from_min_max(block.min, block.max - Vec2::splat(pixel));
                let radius = (step * CORNER_SHARE).floor();
                let fill = if mark == '#' { colour } else { colour.gamma_multiply(FAINT_OPACITY) };
                if step < SMALLEST_LIT_BLOCK {
                    joined.add_colored_rect(block, fill);
                } else if mark == '#' {
                    slab(ui, apart, radius, fill);
                } else {
                    ui.painter().rect_filled(apart, radius, fill);
                }
            }
        }
        ui.painter().add(joined);
    }
}
