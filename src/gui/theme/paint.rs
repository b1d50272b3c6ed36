//! How a board is coloured: the player's theme and palette, or a rule set's own look.

use super::colours::{Colours, hex};
use super::{BlockStyle, Scene, palettes};
use crate::engine::Game;
use crate::matrix::{Block, Piece};
use crate::rules::{Level, Skin};
use crate::store::{Backdrop, LookSettings, Palette, PieceSkin, Theme};
use eframe::egui::Color32;
use eframe::egui::ecolor::HsvaGamma;

/// Where pieces are coloured by level, the third colour is the primary one, this far towards the text's.
const PALENESS: f32 = 0.68;
/// How far the piece in play is lifted towards white, and the stack is sunk towards the well.
const ACTIVE_LIFT: f32 = 0.13;
const STACK_SINK: f32 = 0.1;
/// On white, a scene's frame is this far towards the text's colour.
const FRAME_DEPTH_BY_DAY: f32 = 0.52;
const GHOST_DEPTH_BY_DAY: f32 = 0.42;
const SKY_PALING_BY_DAY: f32 = 0.72;
const PLAIN_FRAME: [u32; 2] = [0xaab1d4, 0x7c84ae];
const STEEL_FRAME: [u32; 2] = [0xe4e9f2, 0x8e9ab2];

/// Where a block is shown. Some classics colour a piece by that.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Active,
    Locked,
    Preview,
}

/// The age that a board belongs to, which decides how much light and motion it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Character {
    Modern,
    /// Coarse pixels and few colours.
    Console,
    /// Flat colours on a flat ground.
    Classic,
}

/// A frame is shaded from one to the other.
#[derive(Clone, Copy)]
pub struct FrameColours {
    pub top: Color32,
    pub foot: Color32,
}

impl FrameColours {
    pub fn plain(colour: Color32) -> Self {
        Self { top: colour, foot: colour }
    }
}

/// All that decides how one board looks.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub colours: Colours,
    pub look: LookSettings,
    pub scene: Scene,
    skin: Skin,
    level: Level,
}

impl Paint {
    /// High contrast and the colour-blind palettes outrank a rule set's own colours.
    pub fn new(look: LookSettings, skin: Skin, level: Level) -> Self {
        let own_colours = look.rule_colours && look.palette == Palette::Standard && look.theme != Theme::HighContrast;
        let skin = if own_colours { skin } else { Skin::Theme };
        let mut colours = colours_of(skin, look.theme);
        if look.theme == Theme::Dark && look.backdrop == Backdrop::None && colours == Colours::DARK {
            colours.well = Color32::BLACK;
        }
        Self { colours, look, scene: Scene::FIRST.unless_chosen(look), skin, level }
    }

    pub fn for_game(look: LookSettings, game: &Game) -> Self {
        let first = match game.rules().look.skin {
            Skin::Arcade => Scene::City,
            Skin::ByLevel => Scene::Dusk,
            _ => Scene::FIRST,
        };
        let scene = first.moved_on_by(game.position()).unless_chosen(look);
        Self { scene, ..Self::new(look, game.rules().look.skin, game.position().tally().level) }
    }

    pub fn character(&self) -> Character {
        match self.skin {
            Skin::Theme | Skin::Arcade => Character::Modern,
            Skin::ByLevel => Character::Console,
            Skin::Pastel | Skin::Squares | Skin::Blueprint | Skin::Wide | Skin::Tall => Character::Classic,
        }
    }

    pub fn has_backdrop(&self) -> bool {
        Scene::is_wanted(self.look) && self.character() != Character::Classic
    }

    /// High contrast and the older boards do without light and weight.
    pub fn is_lively(&self) -> bool {
        self.character() == Character::Modern && self.look.theme != Theme::HighContrast
    }

    pub fn glows(&self) -> bool {
        self.look.glow && self.is_lively()
    }

    pub fn moves(&self) -> bool {
        !self.look.reduced_motion
    }

    pub fn has_weight(&self) -> bool {
        self.look.weight && self.moves() && self.is_lively()
    }

    pub fn block_style(&self) -> BlockStyle {
        BlockStyle::Skin(match self.character() {
            Character::Modern if self.skin == Skin::Arcade => PieceSkin::Gems,
            Character::Modern => self.look.skin,
            Character::Console => PieceSkin::Pixels,
            Character::Classic => PieceSkin::Flat,
        })
    }

    pub fn frame(&self) -> FrameColours {
        if self.look.theme == Theme::HighContrast || self.character() == Character::Classic {
            return FrameColours::plain(self.colours.border);
        }
        let by_night = match self.skin {
            Skin::Arcade => STEEL_FRAME,
            Skin::ByLevel => [palettes::of_level(self.level).primary; 2],
            _ if self.has_backdrop() => self.scene.style().frame,
            _ => PLAIN_FRAME,
        };
        let depth = if self.colours.is_light() { FRAME_DEPTH_BY_DAY } else { 0.0 };
        let [top, foot] = by_night.map(|rgb| hex(rgb).lerp_to_gamma(self.colours.text, depth));
        FrameColours { top, foot }
    }

    /// At the top and the foot of a small picture, in place of the backdrop.
    pub fn ground(&self) -> [Color32; 2] {
        if !self.has_backdrop() {
            return [self.colours.background; 2];
        }
        let paling = if self.colours.is_light() { SKY_PALING_BY_DAY } else { 0.0 };
        self.scene.style().sky.map(|rgb| hex(rgb).lerp_to_gamma(Color32::WHITE, paling))
    }

    /// One of the frame's colours, for what should stand out inside the frame. A plain frame has no hue to speak of.
    pub fn at_its_purest(&self, colour: Color32) -> Color32 {
        if !self.has_backdrop() {
            return self.colours.accent;
        }
        HsvaGamma { s: 0.85, v: 0.9, ..colour.into() }.into()
    }

    /// For garbage on its way. It is no text, so it can be purer than the colour of danger.
    pub fn alarm(&self) -> Color32 {
        hex(0xff3b4a)
    }

    /// On white it is deepened, or a yellow one would be lost.
    pub fn ghost(&self, block: Block) -> Color32 {
        let depth = if self.colours.is_light() { GHOST_DEPTH_BY_DAY } else { 0.0 };
        self.pigment(block, Role::Active).lerp_to_gamma(self.colours.text, depth)
    }

    /// What a flash is made of: white in the dark, and on white the accent.
    pub fn flash(&self) -> Color32 {
        if self.colours.is_light() { self.colours.accent } else { Color32::WHITE }
    }

    /// A colour as light, which adds to what is behind it. On white that wouldn't show, so there it tints.
    pub fn light(&self, colour: Color32, strength: f32) -> Color32 {
        if self.colours.is_light() {
            colour.gamma_multiply(strength * 0.6)
        } else {
            colour.gamma_multiply(strength).additive()
        }
    }

    /// That of figures in a corner.
    pub fn corner_ink(&self) -> Color32 {
        if self.skin == Skin::Squares { hex(0x008a00) } else { self.colours.text }
    }

    pub fn block(&self, block: Block, role: Role) -> Color32 {
        let colour = self.pigment(block, role);
        if !self.is_lively() {
            return colour;
        }
        match role {
            Role::Active if !self.colours.is_light() => colour.lerp_to_gamma(Color32::WHITE, ACTIVE_LIFT),
            Role::Locked => colour.lerp_to_gamma(self.colours.well, STACK_SINK),
            _ => colour,
        }
    }

    fn pigment(&self, block: Block, role: Role) -> Color32 {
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

    pub fn block_outline(&self) -> Option<Color32> {
        (self.skin == Skin::Tall).then_some(Color32::WHITE)
    }
}

/// Some skins bring their own surroundings, and the rest take the theme's.
fn colours_of(skin: Skin, theme: Theme) -> Colours {
    let on_black = Colours { background: Color32::BLACK, well: Color32::BLACK, border: hex(0xcccccc), ..Colours::DARK };
    match skin {
        Skin::Theme | Skin::Arcade => Colours::of(theme),
        Skin::ByLevel => Colours { well: Color32::BLACK, ..Colours::DARK },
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
