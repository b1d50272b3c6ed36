//! The colours of the pieces, each written as `0xrrggbb`.

use crate::rules::Level;
use crate::store::{LookSettings, Palette, Theme};

/// A colour for each piece, in the order I O T S Z J L.
pub type PieceColours = [u32; 7];

const STANDARD: PieceColours = [0x25d3f2, 0xffd23a, 0xb866ff, 0x45e06e, 0xff5166, 0x4782ff, 0xff9433];
const ON_LIGHT: PieceColours = [0x1cb5d1, 0xf0b91e, 0x9f5ceb, 0x3bbf5e, 0xec4a5b, 0x4277ee, 0xf4842b];
const VIVID: PieceColours = [0x00f0ff, 0xfff200, 0xe070ff, 0x30ff50, 0xff4040, 0x5c8aff, 0xff9d00];
pub const ARCADE: PieceColours = [0xf5626f, 0xf7cf4a, 0x3fd0e6, 0xd873e8, 0x5fd97c, 0x5b8cf7, 0xf99a48];
pub const PASTEL: PieceColours = [0x78c3ef, 0xeab179, 0xf893c4, 0xd388ec, 0xa9dd76, 0xece76c, 0x7cdac1];
// Found by search: as near the standard hues as they can be while staying far apart under simulation.
const PROTANOPIA: PieceColours = [0x11969a, 0xffd640, 0xbe85ff, 0x23d7b5, 0xf9522e, 0x3163d1, 0xfc9d49];
const DEUTERANOPIA: PieceColours = [0x2fcdf4, 0xffd12d, 0xaf75ac, 0x50efb7, 0xcd373d, 0x4c7be6, 0xea8c3c];
const TRITANOPIA: PieceColours = [0x11f1ff, 0xffd44f, 0xb174f6, 0x4acc71, 0xd34657, 0x437be8, 0xfc963f];

// These skins colour a piece by the tint that it was dealt with, whatever its shape.
pub const SQUARES: [u32; 6] = [0x00ff00, 0x00ffff, 0xffff66, 0xff0000, 0xff00ff, 0x990099];
pub const WIDE: [u32; 7] = [0x00ffff, 0xffff00, 0xff00ff, 0x00ff00, 0xff0000, 0x0000ff, 0xffa500];
pub const TALL: [u32; 12] = [
    0xcc9999, 0xffff99, 0x666699, 0x990066, 0xffcc00, 0xcc0033, 0xff0033, 0x006699, 0xffff33, 0x990033, 0xccff66,
    0xff9900,
];

/// The two colours that a level gives its pieces.
#[derive(Clone, Copy)]
pub struct LevelColours {
    pub primary: u32,
    pub secondary: u32,
}

const BY_LEVEL: [LevelColours; 10] = [
    LevelColours { primary: 0x2fb8a6, secondary: 0xf2a541 },
    LevelColours { primary: 0xe8618c, secondary: 0x7a6ff0 },
    LevelColours { primary: 0x4f9df5, secondary: 0xf5d547 },
    LevelColours { primary: 0xf2704b, secondary: 0x49b8d6 },
    LevelColours { primary: 0x9ccc4a, secondary: 0x8b62d9 },
    LevelColours { primary: 0xd9a441, secondary: 0x3f8f8a },
    LevelColours { primary: 0x6f83f7, secondary: 0xf07aa8 },
    LevelColours { primary: 0x45c486, secondary: 0xe05a5a },
    LevelColours { primary: 0xc76be0, secondary: 0x56c7e8 },
    LevelColours { primary: 0xf0584f, secondary: 0xf5b860 },
];

/// They repeat every ten levels.
pub fn of_level(Level(level): Level) -> LevelColours {
    BY_LEVEL[level as usize % BY_LEVEL.len()]
}

pub fn chosen_in(look: LookSettings) -> PieceColours {
    match (look.palette, look.theme) {
        (Palette::Protanopia, _) => PROTANOPIA,
        (Palette::Deuteranopia, _) => DEUTERANOPIA,
        (Palette::Tritanopia, _) => TRITANOPIA,
        (Palette::Standard, Theme::Dark) => STANDARD,
        (Palette::Standard, Theme::Light) => ON_LIGHT,
        (Palette::Standard, Theme::HighContrast) => VIVID,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::theme::colours::hex;
    use eframe::egui::Rgba;

    type Vector = [f32; 3];
    type Matrix = [Vector; 3];

    // Machado, Oliveira and Fernandes's simulations (2009), at full severity.
    const WITH_PROTANOPIA: Matrix = [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]];
    const WITH_DEUTERANOPIA: Matrix = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]];
    const WITH_TRITANOPIA: Matrix = [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]];

    const LIGHT_TO_CONES: Matrix = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    const CONES_TO_OKLAB: Matrix = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

    fn transform(matrix: Matrix, vector: Vector) -> Vector {
        matrix.map(|row| row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2])
    }

    fn oklab_as_seen(colour: u32, sight: Matrix) -> Vector {
        let light = Rgba::from(hex(colour));
        let seen = transform(sight, [light.r(), light.g(), light.b()]).map(|part| part.clamp(0.0, 1.0));
        let cones = transform(LIGHT_TO_CONES, seen).map(f32::cbrt);
        transform(CONES_TO_OKLAB, cones)
    }

    fn distance(from: Vector, to: Vector) -> f32 {
        (0..3).map(|axis| (from[axis] - to[axis]).powi(2)).sum::<f32>().sqrt()
    }

    /// The least distance in Oklab between two colours of a palette, as seen through `sight`.
    fn separation(palette: PieceColours, sight: Matrix) -> f32 {
        let seen = palette.map(|colour| oklab_as_seen(colour, sight));
        let mut least = f32::INFINITY;
        for (index, &colour) in seen.iter().enumerate() {
            for &earlier in &seen[..index] {
                least = least.min(distance(colour, earlier));
            }
        }
        least
    }

    #[test]
    fn each_palette_keeps_the_pieces_apart_for_its_kind_of_colour_blindness() {
        let cases = [(PROTANOPIA, WITH_PROTANOPIA), (DEUTERANOPIA, WITH_DEUTERANOPIA), (TRITANOPIA, WITH_TRITANOPIA)];
        for (palette, sight) in cases {
            assert!(separation(palette, sight) > 0.13);
            assert!(separation(STANDARD, sight) < 0.1);
        }
    }
}
