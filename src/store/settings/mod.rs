//! What the player can set, with the defaults.

mod file;
mod merge;
mod problem;
mod repair;

use super::{Bindings, Key, KeyPreset, PadInput};
use crate::reading::Within;
use crate::round::Mode;
use crate::rules::{Handling, Level};
use serde::{Deserialize, Serialize};

pub use file::KeptCopy;
pub use problem::{SettingsProblem, SettingsWarning};

/// Field for field as `settings.toml` has them, so no name here ever changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub name: Name,
    pub handling: Handling,
    pub keys: Bindings<Key>,
    /// For two people at one keyboard.
    pub left_keys: Bindings<Key>,
    pub right_keys: Bindings<Key>,
    pub pad: Bindings<PadInput>,
    pub input: PadSettings,
    pub look: LookSettings,
    pub window: WindowSettings,
    pub sound: SoundSettings,
    pub play: PlaySettings,
    pub versus: VersusSettings,
    pub practice: PracticeSettings,
}

/// How a pad is read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PadSettings {
    /// How far a stick must move, in percent.
    pub dead_zone: Within<10, 90>,
}

/// How the menus and the board look.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LookSettings {
    pub theme: Theme,
    /// Whether a rule set that has colours of its own shows them.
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
}

/// The colours of the menus and the well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Dark,
    Light,
    HighContrast,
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

/// The window's size, and how often it draws.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSettings {
    pub width: Within<320, 8000>,
    pub height: Within<240, 8000>,
    pub full_screen: bool,
    pub pacing: Pacing,
    pub frame_cap: Within<30, 1000>,
}

/// When the window draws a frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pacing {
    /// At the monitor's rate, waiting where keys can still be stamped as they arrive.
    Monitor,
    Vsync,
    /// At `frame_cap` frames a second.
    Cap,
}

/// The volume is in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SoundSettings {
    pub volume: Within<0, 100>,
    pub muted: bool,
}

/// The last choice of game, and what applies to every game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaySettings {
    pub rules: String,
    pub mode: Mode,
    pub level: Level,
    /// For any mode that leaves gravity to the player. The name is the file's.
    pub zen_gravity: bool,
    /// In percent. Anything less than 100 is slow motion, and unranked.
    pub speed: Within<25, 100>,
    /// Not counting the replays of bests.
    pub replays_kept: Within<0, 100_000>,
}

/// The last choice of match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersusSettings {
    pub opponent: Opponent,
    pub strength: Within<1, 8>,
    pub first_to: Within<1, 15>,
    /// The command that starts a bot speaking the bot protocol.
    pub program: String,
    /// Its time for each piece.
    pub program_ms: Within<20, 5000>,
    pub friend: Name,
}

/// Who takes the other seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Bot,
    Friend,
    Program,
}

/// What applies to practice alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeSettings {
    pub finesse: Coaching,
}

/// What a finesse fault leads to in practice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Coaching {
    Off,
    Show,
    Redo,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: Name("Player".into()),
            handling: Handling::default(),
            keys: KeyPreset::Default.keys(),
            left_keys: KeyPreset::LeftSeat.keys(),
            right_keys: KeyPreset::RightSeat.keys(),
            pad: Bindings::default(),
            input: PadSettings { dead_zone: Within::new(50) },
            look: LookSettings {
                theme: Theme::Dark,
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
            },
            window: WindowSettings {
                width: Within::new(1024),
                height: Within::new(720),
                full_screen: false,
                pacing: Pacing::Monitor,
                frame_cap: Within::new(240),
            },
            sound: SoundSettings { volume: Within::new(70), muted: false },
            play: PlaySettings {
                rules: "modern".into(),
                mode: Mode::Marathon,
                level: Level(0),
                zen_gravity: true,
                speed: Within::new(100),
                replays_kept: Within::new(500),
            },
            versus: VersusSettings {
                opponent: Opponent::Bot,
                strength: Within::new(1),
                first_to: Within::new(2),
                program: String::new(),
                program_ms: Within::new(400),
                friend: Name("Friend".into()),
            },
            practice: PracticeSettings { finesse: Coaching::Show },
        }
    }
}

/// A player's name: one short line of any script.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Text that a player can't be called.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("a name is one line of 1 to {} characters", Name::LONGEST)]
pub struct BadPlayerName;

impl Name {
    pub const LONGEST: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = BadPlayerName;

    fn try_from(text: String) -> Result<Self, BadPlayerName> {
        let name = text.trim();
        if name.is_empty() || name.chars().count() > Self::LONGEST || name.chars().any(char::is_control) {
            return Err(BadPlayerName);
        }
        Ok(Self(name.into()))
    }
}
