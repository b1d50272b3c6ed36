//! Confetti, thrown up from the two lower corners. Places are shares of the space, and times are in seconds.

use super::scatter::Scatter;
use super::{Canvas, Finish};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Piece};
use crate::rules::{Level, Skin};
use crate::store::{LookSettings, Theme};
use eframe::egui::{Rect, vec2};
use std::time::Duration;

const PIECES: usize = 140;
pub(super) const LASTS: f32 = 2.6;
const FADING: f32 = 0.6;
/// The air soon takes its speed away: after this long, all but 1/e of it.
const SLOWING: f32 = 0.28;
/// The speed at which it then sinks.
const SINKING: f32 = 0.2;

/// Says whether any is still in the air.
pub fn draw_confetti(canvas: &mut Canvas, space: Rect, look: LookSettings, age: Duration) -> bool {
    let age = age.as_secs_f32();
    if look.reduced_motion || !look.glow || look.theme == Theme::HighContrast || age >= LASTS {
        return false;
    }
    let paint = Paint::new(look, Skin::Theme, Level(0));
    let opacity = ((LASTS - age) / FADING).min(1.0);
    let mut scatter = Scatter::new(0);
    for (index, piece) in (0..PIECES).zip(Piece::ALL.into_iter().cycle()) {
        let time = (age - scatter.within(0.0..=0.18)).max(0.0);
        let thrown = 1.0 - (-time / SLOWING).exp();
        let flutter = (time * scatter.within(4.0..=9.0) + index as f32).sin();
        let inwards = scatter.within(0.02..=0.62) * thrown + 0.008 * flutter;
        let up = scatter.within(0.3..=1.08) * thrown - SINKING * scatter.within(0.6..=1.3) * time;
        let centre = space.lerp_inside([if index % 2 == 0 { inwards } else { 1.0 - inwards }, 1.0 - up]);
        let length = space.height() * scatter.within(0.012..=0.024);
        let size = vec2(length, length * (0.2 + 0.4 * flutter.abs()));
        let angle = scatter.either_way(3.0) + time * scatter.either_way(5.0);
        if time > 0.0 && space.contains(centre) {
            let colour = paint.block(Block::of(piece), Role::Active).gamma_multiply(opacity);
            canvas.add(
                Rect::from_center_size(centre, size),
                colour,
                Finish { angle, ..Finish::rounded(length * 0.12) },
            );
        }
    }
    true
}
