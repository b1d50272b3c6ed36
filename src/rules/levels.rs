//! Where levels start and how they rise.

use super::Unplayable;
use crate::reading::Within;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A level, by the number that its rule set shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Level(pub u32);

impl Level {
    pub const HIGHEST_START: Self = Self(999);
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The levels that a game may start at, and what raises them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    pub first: Level,
    pub highest_start: Level,
    rise: Rise,
    /// The lines that complete a marathon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marathon_lines: Option<Within<1, 100_000>>,
}

/// What raises the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum Rise {
    Never,
    EveryLines(Within<1, 100_000>),
    EveryPoints(Within<1, 100_000_000>),
    /// The cartridge's: a long first level, then one every ten lines.
    Nes,
    /// One for each piece and line, but only a line ends a section. The `last` level completes a marathon.
    Sections {
        length: Within<2, 10_000>,
        last: Within<2, 100_000>,
    },
}

/// Levels that come in sections, as in the arcade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sections {
    /// The levels in each section.
    pub length: u32,
    /// The level that completes a marathon.
    pub last_level: Level,
}

/// A level that a game can't start at.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{level} is not a starting level here; the levels are {first} to {highest}")]
pub struct BadStartingLevel {
    pub level: Level,
    pub first: Level,
    pub highest: Level,
}

impl Levels {
    pub fn rises(self) -> bool {
        self.rise != Rise::Never
    }

    pub fn sections(self) -> Option<Sections> {
        match self.rise {
            Rise::Sections { length, last } => Some(Sections { length: length.get(), last_level: Level(last.get()) }),
            _ => None,
        }
    }

    /// How far a game is through the lines, points or section that raise its level, in percent.
    pub fn percent_of_step(self, level: Level, lines: u32, score: u64) -> u32 {
        const NES_LINES: u32 = 10;
        let (count, step) = match self.rise {
            Rise::Never => return 0,
            Rise::EveryLines(step) => (u64::from(lines), step.get()),
            Rise::EveryPoints(step) => (score, step.get()),
            Rise::Nes => (u64::from(lines), NES_LINES),
            Rise::Sections { length, .. } => (u64::from(level.0), length.get()),
        };
        let step = u64::from(step);
        (count % step * 100 / step) as u32
    }

    /// The starting levels that menus offer.
    pub fn starts(self) -> impl Iterator<Item = Level> {
        let step = self.sections().map_or(1, |sections| sections.length as usize);
        (self.first.0..=self.highest_start.0).step_by(step).map(Level)
    }

    pub fn check_start(self, level: Level, highest: Level) -> Result<Level, BadStartingLevel> {
        if (self.first..=highest).contains(&level) {
            Ok(level)
        } else {
            Err(BadStartingLevel { level, first: self.first, highest })
        }
    }

    pub fn after_spawn(self, level: Level) -> Level {
        let Some(Sections { length, last_level }) = self.sections() else { return level };
        let next = Level(level.0 + 1);
        let ends_a_section = next.0.is_multiple_of(length) || next >= last_level;
        if ends_a_section { level } else { next }
    }

    /// `lines` already includes the rows just `cleared`.
    pub fn after_clear(self, level: Level, cleared: u32, lines: u32) -> Level {
        match self.rise {
            Rise::EveryLines(step) => level.max(Level(self.first.0 + lines / step.get())),
            // The cartridge compares the level with the decimal digits of lines / 10, read as hexadecimal.
            Rise::Nes if (lines - cleared) / 10 < lines / 10 && digits_as_hex(lines / 10) > level.0.into() => {
                Level(level.0 + 1)
            }
            Rise::Sections { last, .. } => level.max(Level((level.0 + cleared).min(last.get()))),
            _ => level,
        }
    }

    pub fn after_score(self, level: Level, score: u64) -> Level {
        const HIGHEST: u64 = 1_000_000;
        match self.rise {
            Rise::EveryPoints(step) => {
                level.max(Level(self.first.0 + (score / u64::from(step.get())).min(HIGHEST) as u32))
            }
            _ => level,
        }
    }

    pub(super) fn check(self) -> Result<(), Unplayable> {
        let mut highest = Level::HIGHEST_START;
        if let Some(sections) = self.sections() {
            highest = highest.min(Level(sections.last_level.0 - 1));
        }
        if self.first > self.highest_start || self.highest_start > highest {
            return Err(Unplayable::HighestStart { highest });
        }
        Ok(())
    }
}

fn digits_as_hex(number: u32) -> u64 {
    if number == 0 { 0 } else { digits_as_hex(number / 10) * 16 + u64::from(number % 10) }
}
