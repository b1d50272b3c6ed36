//! How a board is coloured: the player's theme and palette, or a rule set's own look.

use super::colours::{Colours, hex};
use super::palettes;
use crate::engine::Game;
use crate::matrix::{Block, Piece};
use crate::rules::{Level, Skin};
use crate::store::{LookSettings, Palette, Theme};
use eframe::egui::Color32;

/// Where pieces are coloured by level, the third colour is the primary one, this far towards the text's.
const PALENESS: f32 = 0.68;

/// Where a block is shown. Some classics colour a piece by that.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Active,
    Locked,
    Preview,
}

/// All that decides how one board looks.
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
        Self { colours: colours_of(skin, look.theme), look, skin, level }
    }

    pub fn for_game(look: LookSettings, game: &Game) -> Self {
        Self::new(look, game.rules().look.skin, game.position().tally().level)
    }

    pub fn block(&self, block: Block, role: Role) -> Color32 {
        let Block::Piece { piece, tint } = block else { return self.garbage() };
        let by_piece = |colours: palettes::PieceColours| hex(colours[piece as usize]);
        let by_tint = |colours: &[u32]| hex(colours[usize::from(tint) % colours.len()]);
        match (self.skin, role) {
            (Skin::Theme, _) => by_piece(palettes::chosen_in(self.look)),
            (Skin::Arcade, _) => by_piece(palettes::ARCADE),
            (Skin::Pastel, Role::Preview) => hex(0xbebebe),
            (Skin::Pastel, _) => by_piece(palettes::PASTEL),
            (Skin::Squares, _) => by_tint(&palettes::SQUARES),
            (Skin::Blueprint, _) => hex(0x1480c8),
            (Skin::Wide, Role::Locked) => Color32::WHITE,
            (Skin::Wide, _) => by_tint(&palettes::WIDE),
            (Skin::Tall, _) => by_tint(&palettes::TALL),
            (Skin::ByLevel, _) => self.by_level(piece),
        }
    }

    fn by_level(&self, piece: Piece) -> Color32 {
        let level = palettes::of_level(self.level);
        match piece {
            Piece::J | Piece::S => hex(level.primary),
            Piece::L | Piece::Z => hex(level.secondary),
            Piece::I | Piece::O | Piece::T => hex(level.primary).lerp_to_gamma(self.colours.text, PALENESS),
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

/// Some skins bring their own surroundings, and the rest take the theme's.
fn colours_of(skin: Skin, theme: Theme) -> Colours {
    let on_black = Colours { background: Color32::BLACK, well: Color32::BLACK, border: hex(0xcccccc), ..Colours::DARK };
    match skin {
        Skin::Theme | Skin::ByLevel | Skin::Arcade => Colours::of(theme),
        Skin::Pastel => Colours {
            background: hex(0xffffff),
            surface: hex(0xf3f3f6),
            well: hex(0xdedede),
            grid: hex(0xffffff),
            border: hex(0xffffff),
            ..Colours::LIGHT
        },
        Skin::Squares => Colours { grid: hex(0xcccccc), ..on_black },
        Skin::Wide => Colours { grid: hex(0xffffff), ..on_black },
        Skin::Tall => Colours { border: hex(0x777777), grid: hex(0x333333), ..on_black },
        Skin::Blueprint => Colours {
            background: hex(0x28283c),
            surface: hex(0x1e1e30),
            raised: hex(0x34344e),
            well: hex(0x28283c),
            grid: Color32::BLACK,
            border: hex(0x2828c8),
            quiet: hex(0xa9aec8),
            ..Colours::DARK
        },
    }
}
