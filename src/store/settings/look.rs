//! How the menus and the board look.

use crate::reading::Within;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LookSettings {
    pub theme: Theme,
    pub backdrop: Backdrop,
    pub skin: PieceSkin,
    /// Light around the frame and the piece, and along the stack's edge; and rows that burst.
    pub glow: bool,
    /// Whether the board gives under a drop, a wall or a spin.
    pub weight: bool,
    /// Whether a rule set that has colours and blocks of its own shows them.
    pub rule_colours: bool,
    pub palette: Palette,
    pub patterns: bool,
    pub reduced_motion: bool,
    /// In percent.
    pub scale: Within<70, 200>,
    pub ghost: bool,
    pub grid: bool,
    pub previews: Within<0, 6>,
    pub das_meter: bool,
    pub pace_line: bool,
    pub footer: Footer,
    pub figures: Figures,
}

impl Default for LookSettings {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            backdrop: Backdrop::ByLevel,
            skin: PieceSkin::Joined,
            glow: true,
            weight: true,
            rule_colours: true,
            palette: Palette::Standard,
            patterns: false,
            reduced_motion: false,
            scale: Within::new(100),
            ghost: true,
            grid: true,
            previews: Within::new(6),
            das_meter: false,
            pace_line: true,
            footer: Footer::Hints,
            figures: Figures { tap_rate: true, ..Figures::default() },
        }
    }
}

/// The colours of the menus and the well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Dark,
    Light,
    HighContrast,
}

/// The scene behind the board and the menus.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Backdrop {
    /// Each in turn.
    ByLevel,
    None,
    Aurora,
    DeepWater,
    Dusk,
    Forest,
    City,
    Orbit,
    Embers,
}

/// How blocks are shaded. Each is a table of `assets/skins.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PieceSkin {
    Joined,
    Tiles,
    Gems,
    Glass,
    Neon,
    Pixels,
    Flat,
}

/// The colours of the pieces, for each kind of colour vision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    Standard,
    Protanopia,
    Deuteranopia,
    Tritanopia,
}

/// What stands under the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Footer {
    /// Which key does what.
    Hints,
    /// Every button, lit while it is down.
    Presses,
    None,
}

/// The figures that stand beside the board, beyond the three that a mode is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub time: bool,
    pub pieces_per_second: bool,
    pub attack_per_minute: bool,
    pub keys_per_piece: bool,
    pub finesse_faults: bool,
    /// Under the NES's controls.
    pub tap_rate: bool,
}
