//! The window's icon: a T tucked into its slot. `assets/tuckspin.svg` is the same picture.

use eframe::egui::{IconData, Vec2, vec2};

const SIDE: u32 = 128;
const T: [u8; 3] = [0xa3, 0x94, 0xff];
const STACK: [u8; 3] = [0x3a, 0x41, 0x61];
const BLOCKS: [(f32, f32, [u8; 3]); 7] = [
    (0.0, 0.0, STACK),
    (0.0, 1.0, T),
    (1.0, 1.0, T),
    (2.0, 1.0, T),
    (1.0, 2.0, T),
    (0.0, 2.0, STACK),
    (2.0, 2.0, STACK),
];

pub fn icon() -> IconData {
    let coverage = |point: Vec2, half: f32, radius: f32| {
        (0.5 + radius - (point.abs() - Vec2::splat(half - radius)).max(Vec2::ZERO).length()).clamp(0.0, 1.0)
    };
    let pixel = |index: u32| {
        let point = vec2((index % SIDE) as f32, (index / SIDE) as f32) + Vec2::splat(0.5);
        let [red, green, blue] = BLOCKS.iter().fold([0x0f, 0x11, 0x1a], |under: [u8; 3], &(x, y, colour)| {
            let share = coverage(point - vec2(x + 1.0, y + 1.0) * 32.0, 15.0, 5.0);
            [0, 1, 2].map(|part| (f32::from(under[part]) * (1.0 - share) + f32::from(colour[part]) * share) as u8)
        });
        [red, green, blue, (255.0 * coverage(point - Vec2::splat(64.0), 64.0, 24.0)) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
