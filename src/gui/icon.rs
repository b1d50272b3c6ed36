//! The window's icon: a T tucked into its slot. `assets/tuckspin.svg` is the same picture.

use eframe::egui::{IconData, Vec2, vec2};

type Rgb = [u8; 3];

const BACKGROUND: Rgb = [0x0f, 0x11, 0x1a];
const PIECE: Rgb = [0xa3, 0x94, 0xff];
const STACK: Rgb = [0x3a, 0x41, 0x61];
/// From the top row down.
#[rustfmt::skip]
const BLOCKS: [[Option<Rgb>; 3]; 3] = [
    [Some(STACK), None,        None],
    [Some(PIECE), Some(PIECE), Some(PIECE)],
    [Some(STACK), Some(PIECE), Some(STACK)],
];

// These lengths are in pixels.
const SIDE: u32 = 128;
const CELL: f32 = 32.0;
const TILE: RoundedSquare = RoundedSquare { half_side: SIDE as f32 / 2.0, radius: 24.0 };
const BLOCK: RoundedSquare = RoundedSquare { half_side: 15.0, radius: 5.0 };

/// The shape of the icon and of each block in it.
struct RoundedSquare {
    half_side: f32,
    radius: f32,
}

impl RoundedSquare {
    /// How much it covers of the pixel at this offset from its centre, from 0 to 1.
    fn coverage(&self, offset: Vec2) -> f32 {
        let beyond_core = (offset.abs() - Vec2::splat(self.half_side - self.radius)).max(Vec2::ZERO);
        (0.5 + self.radius - beyond_core.length()).clamp(0.0, 1.0)
    }
}

pub fn icon() -> IconData {
    let mut rgba = Vec::new();
    for y in 0..SIDE {
        for x in 0..SIDE {
            let centre = vec2(x as f32 + 0.5, y as f32 + 0.5);
            let opacity = TILE.coverage(centre - Vec2::splat(TILE.half_side));
            rgba.extend(colour_at(centre));
            rgba.push((255.0 * opacity) as u8);
        }
    }
    IconData { rgba, width: SIDE, height: SIDE }
}

fn colour_at(point: Vec2) -> Rgb {
    let mut colour = BACKGROUND;
    for (y, row) in BLOCKS.into_iter().enumerate() {
        for (x, block) in row.into_iter().enumerate() {
            if let Some(block_colour) = block {
                let centre = vec2(x as f32 + 1.0, y as f32 + 1.0) * CELL;
                colour = blend(colour, block_colour, BLOCK.coverage(point - centre));
            }
        }
    }
    colour
}

fn blend(under: Rgb, over: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|part| (f32::from(under[part]) * (1.0 - share) + f32::from(over[part]) * share) as u8)
}
