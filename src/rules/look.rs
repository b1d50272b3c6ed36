//! How a rule set asks to be shown. None of it affects play.

use serde::{Deserialize, Serialize};

/// A rule set's colours, and the figures beside its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    pub skin: Skin,
    pub panel: Panel,
}

/// The colours of the board and its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skin {
    /// The player's theme.
    #[default]
    Theme,
    /// The player's theme, with piece colours that change at each level.
    ByLevel,
    /// The player's theme, with the arcade's order of piece colours.
    Arcade,
    Pastel,
    Squares,
    Blueprint,
    Wide,
    Tall,
}

/// The figures beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    /// Pace and finesse.
    #[default]
    Pace,
    /// Only score, level, lines and time.
    Plain,
    /// The same, on the right, with the level called speed.
    Speed,
    /// Piece counts, quad rate, drought and burn.
    Counts,
    /// Grade, next threshold and section times.
    Grade,
}
