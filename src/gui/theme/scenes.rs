//! The scenes behind the board, in the order that a game goes through them.

use crate::engine::Position;
use crate::store::{Backdrop, LookSettings, Theme};
use enum_map::Enum;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Enum, VariantArray)]
pub enum Scene {
    Aurora,
    Dusk,
    DeepWater,
    Forest,
    City,
    Orbit,
    Embers,
}

/// Colours are written as `0xrrggbb`.
pub struct SceneStyle {
    pub setting: Backdrop,
    pub shader: &'static str,
    /// At the top of the board's frame, and at its foot.
    pub frame: [u32; 2],
    /// Its colours high and low, for a picture too small to have the scene itself.
    pub sky: [u32; 2],
    pub motes: Drift,
    pub mote_colour: u32,
}

/// How the specks in a scene's air move.
#[derive(Clone, Copy, PartialEq)]
pub enum Drift {
    Stars,
    Bubbles,
    Fireflies,
    Rain,
    Sparks,
}

impl Scene {
    pub const FIRST: Self = Self::VARIANTS[0];
    /// Where the level stays as it is, the scene moves on after so many lines instead.
    pub const LINES_EACH: u32 = 20;

    pub fn style(self) -> SceneStyle {
        match self {
            Self::Aurora => SceneStyle {
                setting: Backdrop::Aurora,
                shader: include_str!("../../../shaders/scenes/aurora.wgsl"),
                frame: [0x8ff7d8, 0x8fa2ff],
                sky: [0x2c1a66, 0x14707c],
                motes: Drift::Stars,
                mote_colour: 0xdff4ff,
            },
            Self::Dusk => SceneStyle {
                setting: Backdrop::Dusk,
                shader: include_str!("../../../shaders/scenes/dusk.wgsl"),
                frame: [0xffd3b0, 0xf59ae0],
                sky: [0x42195e, 0xb03c5a],
                motes: Drift::Stars,
                mote_colour: 0xffe2f0,
            },
            Self::DeepWater => SceneStyle {
                setting: Backdrop::DeepWater,
                shader: include_str!("../../../shaders/scenes/deep_water.wgsl"),
                frame: [0xbdf6ff, 0x5fb2ff],
                sky: [0x1478b4, 0x0a2258],
                motes: Drift::Bubbles,
                mote_colour: 0xa8e8ff,
            },
            Self::Forest => SceneStyle {
                setting: Backdrop::Forest,
                shader: include_str!("../../../shaders/scenes/forest.wgsl"),
                frame: [0xdcf7ae, 0x62d9a8],
                sky: [0x061c24, 0x1a5a48],
                motes: Drift::Fireflies,
                mote_colour: 0xe0ff7a,
            },
            Self::City => SceneStyle {
                setting: Backdrop::City,
                shader: include_str!("../../../shaders/scenes/city.wgsl"),
                frame: [0x9ce4ff, 0xff9cf0],
                sky: [0x16205c, 0x8a2a86],
                motes: Drift::Rain,
                mote_colour: 0xaac4ff,
            },
            Self::Orbit => SceneStyle {
                setting: Backdrop::Orbit,
                shader: include_str!("../../../shaders/scenes/orbit.wgsl"),
                frame: [0xe6dcff, 0xa694ff],
                sky: [0x08071e, 0x46289a],
                motes: Drift::Stars,
                mote_colour: 0xffffff,
            },
            Self::Embers => SceneStyle {
                setting: Backdrop::Embers,
                shader: include_str!("../../../shaders/scenes/embers.wgsl"),
                frame: [0xfff0d2, 0xf0b98a],
                sky: [0x140a14, 0x8a3416],
                motes: Drift::Sparks,
                mote_colour: 0xffa040,
            },
        }
    }

    /// High contrast has nothing behind its text.
    pub fn is_wanted(look: LookSettings) -> bool {
        look.backdrop != Backdrop::None && look.theme != Theme::HighContrast
    }

    /// From this one, the next for each level, or for each section where levels come in those.
    pub fn moved_on_by(self, position: &Position) -> Self {
        let levels = position.rules().levels;
        let tally = position.tally();
        let section_length = levels.sections().map_or(1, |sections| sections.length);
        let mut steps = tally.level.0.saturating_sub(levels.first.0) / section_length;
        if !position.levels_rise() {
            steps += tally.lines / Self::LINES_EACH;
        }
        Self::VARIANTS[(self as usize + steps as usize) % Self::VARIANTS.len()]
    }

    /// The player's one scene, if they have chosen one.
    pub fn unless_chosen(self, look: LookSettings) -> Self {
        Self::VARIANTS.iter().copied().find(|scene| scene.style().setting == look.backdrop).unwrap_or(self)
    }
}
