//! How a board is coloured: the player's theme and palette, or a rule set's own look.

use super::colours::{Colours, hex};
use crate::engine::Game;
use crate::matrix::{Block, Piece};
use crate::rules::{Level, Skin};
use crate::store::{LookSettings, Palette, Theme};
use eframe::egui::Color32;

// Piece colours are in the order I O T S Z J L.
const STANDARD: [u32; 7] = [0x3fd0e6, 0xf7cf4a, 0xb57bf5, 0x5fd97c, 0xf5626f, 0x5b8cf7, 0xf99a48];
const ON_LIGHT: [u32; 7] = [0x1cb5d1, 0xf0b91e, 0x9f5ceb, 0x3bbf5e, 0xec4a5b, 0x4277ee, 0xf4842b];
const VIVID: [u32; 7] = [0x00f0ff, 0xfff200, 0xe070ff, 0x30ff50, 0xff4040, 0x5c8aff, 0xff9d00];
const ARCADE: [u32; 7] = [0xf5626f, 0xf7cf4a, 0x3fd0e6, 0xd873e8, 0x5fd97c, 0x5b8cf7, 0xf99a48];
const PASTEL: [u32; 7] = [0x78c3ef, 0xeab179, 0xf893c4, 0xd388ec, 0xa9dd76, 0xece76c, 0x7cdac1];
// Found by search: as near the standard hues as they can be while staying far apart under simulation.
const PROTANOPIA: [u32; 7] = [0x11969a, 0xffd640, 0xbe85ff, 0x23d7b5, 0xf9522e, 0x3163d1, 0xfc9d49];
const DEUTERANOPIA: [u32; 7] = [0x2fcdf4, 0xffd12d, 0xaf75ac, 0x50efb7, 0xcd373d, 0x4c7be6, 0xea8c3c];
const TRITANOPIA: [u32; 7] = [0x11f1ff, 0xffd44f, 0xb174f6, 0x4acc71, 0xd34657, 0x437be8, 0xfc963f];

const SQUARES: [u32; 6] = [0x00ff00, 0x00ffff, 0xffff66, 0xff0000, 0xff00ff, 0x990099];
const WIDE: [u32; 7] = [0x00ffff, 0xffff00, 0xff00ff, 0x00ff00, 0xff0000, 0x0000ff, 0xffa500];
const TALL: [u32; 12] = [
    0xcc9999, 0xffff99, 0x666699, 0x990066, 0xffcc00, 0xcc0033, 0xff0033, 0x006699, 0xffff33, 0x990033, 0xccff66,
    0xff9900,
];
/// Two colours for each level, repeating every ten. A third is a pale mix of the first.
const BY_LEVEL: [[u32; 2]; 10] = [
    [0x2fb8a6, 0xf2a541],
    [0xe8618c, 0x7a6ff0],
    [0x4f9df5, 0xf5d547],
    [0xf2704b, 0x49b8d6],
    [0x9ccc4a, 0x8b62d9],
    [0xd9a441, 0x3f8f8a],
    [0x6f83f7, 0xf07aa8],
    [0x45c486, 0xe05a5a],
    [0xc76be0, 0x56c7e8],
    [0xf0584f, 0xf5b860],
];

/// Where a block is shown. Some classics colour a piece by that.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Active,
    Locked,
    Preview,
}

#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub colours: Colours,
    pub look: LookSettings,
    skin: Skin,
    level: Level,
}

impl Paint {
    /// High contrast and the colour-blind palettes outrank a rule set's own colours.
    pub fn new(look: LookSettings, skin: Skin, level: Level) -> Self {
        let own_colours = look.rule_colours && look.palette == Palette::Standard && look.theme != Theme::HighContrast;
        let skin = if own_colours { skin } else { Skin::Theme };
        let on_black = |grid| Colours {
            background: hex(0),
            well: hex(0),
            grid: hex(grid),
            border: hex(0xcccccc),
            ..Colours::DARK
        };
        let colours = match skin {
            Skin::Theme | Skin::ByLevel | Skin::Arcade => Colours::of(look.theme),
            Skin::Pastel => Colours {
                background: hex(0xffffff),
                surface: hex(0xf3f3f6),
                well: hex(0xdedede),
                grid: hex(0xffffff),
                border: hex(0xffffff),
                ..Colours::LIGHT
            },
            Skin::Squares => on_black(0xcccccc),
            Skin::Wide => on_black(0xffffff),
            Skin::Tall => Colours { border: hex(0x777777), ..on_black(0x333333) },
            Skin::Blueprint => Colours {
                background: hex(0x28283c),
                surface: hex(0x1e1e30),
                raised: hex(0x34344e),
                well: hex(0x28283c),
                grid: hex(0),
                border: hex(0x2828c8),
                quiet: hex(0xa9aec8),
                ..Colours::DARK
            },
        };
        Self { colours, look, skin, level }
    }

    pub fn for_game(look: LookSettings, game: &Game) -> Self {
        Self::new(look, game.rules().look.skin, game.position().tally().level)
    }

    pub fn block(&self, block: Block, role: Role) -> Color32 {
        let Block::Piece { piece, tint } = block else { return self.garbage() };
        let (by_piece, by_tint) =
            (|set: [u32; 7]| hex(set[piece as usize]), |set: &[u32]| hex(set[usize::from(tint) % set.len()]));
        match (self.skin, role) {
            (Skin::Theme, _) => by_piece(palette(self.look)),
            (Skin::Arcade, _) => by_piece(ARCADE),
            (Skin::Pastel, Role::Preview) => hex(0xbebebe),
            (Skin::Pastel, _) => by_piece(PASTEL),
            (Skin::Squares, _) => by_tint(&SQUARES),
            (Skin::Blueprint, _) => hex(0x1480c8),
            (Skin::Wide, Role::Locked) => Color32::WHITE,
            (Skin::Wide, _) => by_tint(&WIDE),
            (Skin::Tall, _) => by_tint(&TALL),
            (Skin::ByLevel, _) => {
                let [first, second] = BY_LEVEL[self.level.0 as usize % BY_LEVEL.len()].map(hex);
                match piece {
                    Piece::J | Piece::S => first,
                    Piece::L | Piece::Z => second,
                    Piece::I | Piece::O | Piece::T => first.lerp_to_gamma(self.colours.text, 0.68),
                }
            }
        }
    }

    pub fn garbage(&self) -> Color32 {
        match self.look.theme {
            Theme::HighContrast => hex(0x9a9a9a),
            _ if self.colours.is_light() => hex(0xa6a5b8),
            _ => hex(0x5a6077),
        }
    }

    /// The classics' blocks are flat and square, as they were.
    pub fn flat(&self) -> bool {
        !matches!(self.skin, Skin::Theme | Skin::ByLevel | Skin::Arcade)
    }

    pub fn block_outline(&self) -> Option<Color32> {
        (self.skin == Skin::Tall).then_some(Color32::WHITE)
    }
}

fn palette(look: LookSettings) -> [u32; 7] {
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

    type Matrix = [[f32; 3]; 3];

    /// The least distance in Oklab between two colours of a palette, as seen through `sight`.
    fn separation(palette: [u32; 7], sight: Matrix) -> f32 {
        let times = |matrix: Matrix, v: [f32; 3]| matrix.map(|row| row[0] * v[0] + row[1] * v[1] + row[2] * v[2]);
        let seen = palette.map(|colour| {
            let light = eframe::egui::Rgba::from(hex(colour));
            let light = times(sight, [light.r(), light.g(), light.b()]).map(|part| part.clamp(0.0, 1.0));
            let cones = times([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]], light)
                .map(f32::cbrt);
            times([[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]], cones)
        });
        let pairs = (0..7).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs
            .map(|(a, b)| (0..3).map(|axis| (seen[a][axis] - seen[b][axis]).powi(2)).sum::<f32>().sqrt())
            .fold(1.0, f32::min)
    }

    /// The simulations are Machado, Oliveira and Fernandes's (2009), at full severity.
    #[test]
    fn each_palette_keeps_the_pieces_apart_for_its_kind_of_colour_blindness() {
        for (palette, sight) in [
            (PROTANOPIA, [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
            (DEUTERANOPIA, [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
            (TRITANOPIA, [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
        ] {
            assert!(separation(palette, sight) > 0.13 && separation(STANDARD, sight) < 0.1);
        }
    }
}
