//! How far apart two colours are to the eye.

use eframe::egui::{Color32, Rgba};

fn luminance(colour: Color32) -> f32 {
    let light = Rgba::from(colour);
    0.2126 * light.r() + 0.7152 * light.g() + 0.0722 * light.b()
}

/// WCAG's contrast ratio.
pub fn contrast(text: Color32, behind: Color32) -> f32 {
    const FLARE: f32 = 0.05;
    let text = luminance(text) + FLARE;
    let behind = luminance(behind) + FLARE;
    text.max(behind) / text.min(behind)
}
