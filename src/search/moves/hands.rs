//! How quick and how skilled a player's hands are.

use crate::reading::{excerpt, fold};
use crate::rules::Millis;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Someone who moves pieces by DAS taps about seven times a second when they must.
const DAS_PLAYERS_PRESS: Millis = Millis(130);
/// A frame is a little shorter than a sixtieth of a second. This still lets 20 taps a second come every third frame.
const SHORT_SECOND: u64 = 990;

/// What a search may ask of a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hands {
    pub per_press: Millis,
    /// Whether they steer a piece after lowering it.
    pub tucks: bool,
    /// Whether they hold a direction to cross the well. Only the classics' controls make that a skill of its own.
    pub das: bool,
}

impl Hands {
    /// Hands that tap, and drop every piece straight down.
    pub const fn dropping(per_press: Millis) -> Self {
        Self { per_press, tucks: false, das: false }
    }

    /// Hands that tap, and also tuck and spin.
    pub const fn tucking(per_press: Millis) -> Self {
        Self { per_press, tucks: true, das: false }
    }
}

/// How a player gets a piece across, as players name it: `das` or `12hz`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Technique {
    Das,
    Tapping { per_second: u32 },
}

/// A word that names no technique.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "\"{word}\" is not das, or a tap rate from {}hz to {}hz",
    Technique::TAP_RATES.start(),
    Technique::TAP_RATES.end()
)]
pub struct UnknownTechnique {
    word: String,
}

impl Technique {
    /// A button must come up between two taps, which allows 30 a second.
    pub const TAP_RATES: RangeInclusive<u32> = 2..=30;
    pub const USUAL: Self = Self::Tapping { per_second: 12 };

    pub fn hands(self) -> Hands {
        match self {
            Self::Das => Hands { das: true, ..Hands::tucking(DAS_PLAYERS_PRESS) },
            Self::Tapping { per_second } => Hands::tucking(Millis(SHORT_SECOND / u64::from(per_second))),
        }
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(word: &str) -> Result<Self, UnknownTechnique> {
        let folded = fold(word);
        if folded == "das" {
            return Ok(Self::Das);
        }
        match folded.strip_suffix("hz").unwrap_or(&folded).parse() {
            Ok(per_second) if Self::TAP_RATES.contains(&per_second) => Ok(Self::Tapping { per_second }),
            _ => Err(UnknownTechnique { word: excerpt(word) }),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Das => f.write_str("das"),
            Self::Tapping { per_second } => write!(f, "{per_second}hz"),
        }
    }
}

impl TryFrom<String> for Technique {
    type Error = UnknownTechnique;

    fn try_from(word: String) -> Result<Self, UnknownTechnique> {
        word.parse()
    }
}

impl From<Technique> for String {
    fn from(technique: Technique) -> Self {
        technique.to_string()
    }
}
