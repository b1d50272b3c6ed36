//! Big words that stand out from whatever is behind them, and can swell without being set again.

use super::ConsoleText;
use crate::gui::scene::Canvas;
use crate::gui::theme::{Character, Font, Paint};
use eframe::egui::emath::TSTransform;
use eframe::egui::{Align, Align2, Color32, Galley, Pos2, Rect, Ui, Vec2, remap_clamp, vec2};

/// The shadow's offset, as a share of the type's size.
const SHADOW: Vec2 = vec2(0.025, 0.06);
const SHADOW_DEPTH: f32 = 0.8;
/// How far the top of a letter is towards white.
const SHINE: f32 = 0.75;
/// Capitals need less than a line's height.
const LINE_SHARE: f32 = 0.86;
/// A capital's height, as a share of the type's size.
const CAPITAL_SHARE: f32 = 0.72;

#[derive(Clone, Copy)]
pub struct Shout<'a> {
    pub words: &'a str,
    /// In points.
    pub size: f32,
    pub colour: Color32,
    pub entrance: Entrance,
    pub paint: &'a Paint,
}

impl Shout<'_> {
    pub fn font(paint: &Paint, size: f32) -> Font {
        if paint.character() == Character::Modern { Font::shout(size) } else { Font::display(size) }
    }

    /// Shrunk if it is wider than `widest`. Returns where it rests.
    pub fn draw(self, ui: &Ui, canvas: &mut Canvas, anchor: Pos2, align: Align2, widest: f32) -> Rect {
        if self.paint.character() == Character::Console {
            let place = align.anchor_size(anchor, vec2(widest, self.size));
            let ink = self.colour.gamma_multiply(self.entrance.opacity);
            let height = self.size * CAPITAL_SHARE;
            ConsoleText { words: self.words, height, align: Align2([align.x(), Align::Center]), ink }
                .draw(ui, canvas, place);
            return place;
        }
        let font = Self::font(self.paint, self.size);
        let galley = ui.painter().layout_no_wrap(self.words.into(), font.id(), self.colour);
        let shrinking = (widest / galley.size().x).min(1.0);
        let place = |scale: f32| align.anchor_size(anchor, galley.size() * vec2(1.0, LINE_SHARE) * scale);
        let scale = (shrinking * self.entrance.swell).min(widest / galley.size().x);
        let corner = place(scale).center() - galley.size() * scale / 2.0;
        let resting = place(shrinking);
        let placing = TSTransform::new((corner.to_vec2() / canvas.pixel()).round() * canvas.pixel(), scale);
        if self.paint.colours.is_light() || !self.paint.is_lively() {
            self.set(canvas, &galley, placing, self.colour, 0.0);
        } else {
            let shadow = TSTransform::from_translation(SHADOW * self.size) * placing;
            self.set(canvas, &galley, shadow, self.colour.lerp_to_gamma(Color32::BLACK, SHADOW_DEPTH), 0.0);
            self.set(canvas, &galley, placing, self.colour, SHINE);
        }
        resting
    }

    /// `shine` is how far the top of the line is towards white.
    fn set(self, canvas: &mut Canvas, galley: &Galley, placing: TSTransform, colour: Color32, shine: f32) {
        let pixel = canvas.pixel();
        let colour_at = |y: f32| {
            let shine = remap_clamp(y, galley.mesh_bounds.y_range(), shine..=0.0);
            colour.lerp_to_gamma(Color32::WHITE, shine).gamma_multiply(self.entrance.opacity.clamp(0.0, 1.0))
        };
        for row in &galley.rows {
            for glyph in &row.glyphs {
                let corner = row.pos + glyph.pos.to_vec2() + glyph.uv_rect.offset;
                let rect = Rect::from_min_size((corner / pixel).round() * pixel, glyph.uv_rect.size);
                let texels = [glyph.uv_rect.min, glyph.uv_rect.max];
                canvas.letter(placing * rect, texels, colour_at(rect.bottom()), colour_at(rect.top()));
            }
        }
    }
}

/// How something that is called out comes and goes. `gone` is the share of its time that has passed.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub opacity: f32,
    /// About its anchor.
    pub swell: f32,
}

impl Entrance {
    pub const AT_REST: Self = Self { opacity: 1.0, swell: 1.0 };
    /// The share of its time that it takes to land.
    pub const LANDING: f32 = 0.12;

    /// It lands from a larger size, unless nothing may move.
    pub fn at(gone: f32, paint: &Paint) -> Self {
        const FADING: f32 = 0.22;
        const FIRST_SWELL: f32 = 0.3;
        let in_the_air = if paint.moves() && paint.is_lively() { (1.0 - gone / Self::LANDING).max(0.0) } else { 0.0 };
        Self { opacity: ((1.0 - gone) / FADING).min(1.0), swell: 1.0 + FIRST_SWELL * in_the_air * in_the_air }
    }
}
