//! The specks in a scene's air. Places and sizes are shares of the window's height, and speeds are those a second.

use super::scatter::Scatter;
use super::{Canvas, Finish};
use crate::gui::theme::{Drift, Scene};
use eframe::egui::{Color32, Rect, Vec2, pos2, vec2};
use std::f64::consts::TAU;
use std::ops::RangeInclusive;

/// How one kind of speck behaves.
struct Motion {
    /// In a square window.
    count: f32,
    /// The part of the window that they keep to, from its top.
    band: RangeInclusive<f32>,
    size: RangeInclusive<f32>,
    /// That of the largest. Small ones seem further off, and are slower.
    speed: Vec2,
    wander: f32,
    /// How far its light sinks as it twinkles, from 0 to 1.
    twinkle: f32,
}

fn motion(drift: Drift) -> Motion {
    let still = Motion { count: 0.0, band: 0.0..=1.0, size: 0.0..=0.0, speed: Vec2::ZERO, wander: 0.0, twinkle: 0.0 };
    match drift {
        Drift::Stars => Motion { count: 70.0, band: 0.0..=0.5, size: 0.004..=0.012, twinkle: 0.6, ..still },
        Drift::Bubbles => Motion { count: 26.0, size: 0.006..=0.022, speed: vec2(0.0, -0.06), wander: 0.008, ..still },
        Drift::Fireflies => {
            Motion { count: 26.0, band: 0.4..=1.0, size: 0.01..=0.028, wander: 0.04, twinkle: 0.9, ..still }
        }
        Drift::Rain => Motion { count: 44.0, size: 0.02..=0.06, speed: vec2(-0.1, 0.7), ..still },
        Drift::Sparks => {
            Motion { count: 40.0, size: 0.006..=0.018, speed: vec2(-0.04, -0.09), wander: 0.02, twinkle: 0.5, ..still }
        }
    }
}

/// `strength` is from 0 to 1.
pub fn draw_motes(canvas: &mut Canvas, window: Rect, scene: Scene, seconds: f64, strength: f32, is_day: bool) {
    let style = scene.style();
    let motion = motion(style.motes);
    let [_, red, green, blue] = style.mote_colour.to_be_bytes();
    let colour = if is_day { Color32::WHITE } else { Color32::from_rgb(red, green, blue).additive() };
    let mut scatter = Scatter::new(scene as u64);
    let height = window.height();
    let width = window.aspect_ratio();
    for _ in 0..(motion.count * width.min(3.0)) as usize {
        // Most are small.
        let nearness = scatter.within(0.0..=1.0).powi(3);
        let size = eframe::egui::lerp(motion.size.clone(), nearness) * height;
        let speed = motion.speed * (0.45 + 0.55 * nearness);
        let carried = |start: f32, speed: f32, extent: f32| {
            (f64::from(start) + f64::from(speed) * seconds).rem_euclid(extent.into()) as f32
        };
        let x = carried(scatter.within(0.0..=1.0) * width, speed.x, width);
        let y = carried(scatter.within(motion.band.clone()), speed.y, 1.0);
        let mut wave = || {
            (TAU * (f64::from(scatter.within(0.04..=0.2)) * seconds + f64::from(scatter.within(0.0..=1.0)))).sin()
                as f32
        };
        let centre = pos2(x + motion.wander * wave(), y + motion.wander * wave()) * height + window.min.to_vec2();
        let light = strength * (1.0 - motion.twinkle * (0.5 + 0.5 * wave()));
        let square = Rect::from_center_size(centre, Vec2::splat(size));
        match style.motes {
            Drift::Stars => canvas.glow(square, colour.gamma_multiply(light * (1.0 - y / motion.band.end()).sqrt())),
            Drift::Fireflies => canvas.glow(square, colour.gamma_multiply(light)),
            Drift::Sparks => canvas.glow(square, colour.gamma_multiply(light * y.sqrt())),
            Drift::Bubbles => {
                let ring = Finish { outline: canvas.pixel(), angle: 1.0, ..Finish::rounded(size) };
                canvas.add(square, colour.gamma_multiply(light * 0.3), ring);
            }
            Drift::Rain => {
                let streak = Rect::from_center_size(centre, vec2(size, 3.0 * canvas.pixel()));
                canvas.turned_glow(streak, colour.gamma_multiply(light * 0.24), speed.angle());
            }
        }
    }
}
