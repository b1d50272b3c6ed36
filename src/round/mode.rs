//! The modes, and what each asks of the player.

use crate::engine::Tally;
use crate::reading::{excerpt, fold};
use crate::rules::{Level, Millis, Rules};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Mode {
    Marathon,
    /// Marathon without its finish line.
    Endless,
    /// So many lines.
    Sprint(u32),
    Ultra,
    /// So many garbage rows.
    Dig(u32),
    Survival,
    Zen,
    Daily,
    Practice,
    /// A drill of single placements.
    Finesse,
    Versus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    None,
    Lines(u32),
    Level(Level),
    Garbage(u32),
    Time(Millis),
}

impl Goal {
    pub fn reached(self, tally: &Tally) -> bool {
        match self {
            Self::None | Self::Time(_) => false,
            Self::Lines(lines) => tally.lines >= lines,
            Self::Level(level) => tally.level >= level,
            Self::Garbage(rows) => tally.dug >= rows,
        }
    }
}

/// What a mode's table is ordered by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Score,
    Lines,
    Fastest,
    Longest,
}

impl Mode {
    pub const ALL: [Self; 15] = [
        Self::Marathon,
        Self::Endless,
        Self::Sprint(20),
        Self::Sprint(40),
        Self::Sprint(100),
        Self::Ultra,
        Self::Dig(10),
        Self::Dig(18),
        Self::Dig(100),
        Self::Survival,
        Self::Zen,
        Self::Daily,
        Self::Practice,
        Self::Finesse,
        Self::Versus,
    ];

    /// The word for the mode without its length.
    pub fn family(self) -> &'static str {
        match self {
            Self::Marathon => "Marathon",
            Self::Endless => "Endless",
            Self::Sprint(_) => "Sprint",
            Self::Ultra => "Ultra",
            Self::Dig(_) => "Dig",
            Self::Survival => "Survival",
            Self::Zen => "Zen",
            Self::Daily => "Daily",
            Self::Practice => "Practice",
            Self::Finesse => "Finesse",
            Self::Versus => "Versus",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Sprint(length) | Self::Dig(length) => format!("{} {length}", self.family()),
            _ => self.family().to_owned(),
        }
    }

    /// As flags and stored files spell it. The usual sprint is plain `sprint`.
    pub fn word(self) -> String {
        fold(&if self == Self::Sprint(40) { self.family().to_owned() } else { self.title() })
    }

    pub fn parse(word: &str) -> Result<Self, String> {
        // Every line of the scores comes through here, so the exact spellings are kept ready.
        static WORDS: LazyLock<[String; 15]> = LazyLock::new(|| Mode::ALL.map(Mode::word));
        if let Some(index) = WORDS.iter().position(|known| known == word) {
            return Ok(Self::ALL[index]);
        }
        match fold(word).as_str() {
            "sprint" => Ok(Self::Sprint(40)),
            "dig" => Ok(Self::Dig(18)),
            folded => Self::ALL.into_iter().find(|mode| fold(&mode.title()) == folded).ok_or_else(|| {
                format!("\"{}\" is not a mode; the modes are {}", excerpt(word), Self::ALL.map(Self::word).join(", "))
            }),
        }
    }

    pub fn suits(self, rules: &Rules) -> bool {
        match self {
            Self::Endless => rules.levels.marathon_lines.is_some(),
            Self::Versus => rules.attack.is_some(),
            _ => true,
        }
    }

    pub fn goal(self, rules: &Rules) -> Goal {
        match (self, rules.levels.marathon_lines, rules.levels.sections()) {
            (Self::Marathon, Some(lines), _) => Goal::Lines(lines.get()),
            (Self::Marathon, _, Some((_, last))) => Goal::Level(last),
            (Self::Sprint(lines), ..) => Goal::Lines(lines),
            (Self::Dig(rows), ..) => Goal::Garbage(rows),
            (Self::Ultra | Self::Daily, ..) => Goal::Time(Millis(120_000)),
            _ => Goal::None,
        }
    }

    /// `None` for the modes that have no table.
    pub fn measure(self) -> Option<Measure> {
        match self {
            Self::Marathon | Self::Endless | Self::Ultra | Self::Daily => Some(Measure::Score),
            Self::Sprint(_) | Self::Dig(_) => Some(Measure::Fastest),
            Self::Survival => Some(Measure::Longest),
            Self::Zen => Some(Measure::Lines),
            Self::Practice | Self::Finesse | Self::Versus => None,
        }
    }

    pub fn levels_rise(self) -> bool {
        !matches!(self, Self::Zen | Self::Practice | Self::Finesse | Self::Versus | Self::Survival)
    }

    /// Whether the player may choose the starting level. Elsewhere it would make runs unlike each other.
    pub fn takes_level(self) -> bool {
        !matches!(self, Self::Daily | Self::Finesse)
    }

    pub fn has_undo(self) -> bool {
        self == Self::Practice
    }
}

impl TryFrom<String> for Mode {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        Self::parse(&word)
    }
}

impl From<Mode> for String {
    fn from(mode: Mode) -> Self {
        mode.word()
    }
}
