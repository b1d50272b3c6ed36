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
    pub rise: Rise,
    /// The lines that complete a marathon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marathon_lines: Option<Within<1, 100_000>>,
}

/// What raises the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Rise {
    Never,
    EveryLines(Within<1, 100_000>),
    EveryPoints(Within<1, 100_000_000>),
    /// The nth level lasts n times so many hundredths of a line, rounded up, as in TETR.IO's Blitz.
    GrowingLines(Within<100, 100_000>),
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

    /// How far a game that began at `start` has come from its level towards the next, in percent.
    pub fn percent_to_next(self, start: Level, level: Level, lines: u32, score: u64) -> u32 {
        const NES_LINES: u32 = 10;
        let steps_to_next = u64::from(level.0.saturating_sub(self.first.0)) + 1;
        let (count, step, steps_from_start) = match self.rise {
            Rise::Never => return 0,
            Rise::Sections { length, .. } => return level.0 % length.get() * 100 / length.get(),
            Rise::GrowingLines(hundredths) => {
                let reached = GrowingLevel::after(lines, hundredths.get());
                return reached.lines_into * 100 / reached.length;
            }
            Rise::EveryLines(step) => (u64::from(lines), step.get(), steps_to_next),
            Rise::EveryPoints(step) => (score, step.get(), steps_to_next),
            Rise::Nes => {
                let tens = (1..).find(|&tens| digits_as_hex(tens) > start.0.into()).unwrap_or(1);
                (u64::from(lines), NES_LINES, tens.into())
            }
        };
        // After a high start, the first level is a long one.
        let length = u64::from(step) * if level == start { steps_from_start } else { 1 };
        (count % length * 100 / length) as u32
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
            Rise::GrowingLines(hundredths) => {
                level.max(Level(self.first.0 + GrowingLevel::after(lines, hundredths.get()).levels_passed))
            }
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

/// Where some lines lead, among levels that grow longer.
struct GrowingLevel {
    levels_passed: u32,
    lines_into: u32,
    length: u32,
}

impl GrowingLevel {
    fn after(lines: u32, hundredths: u32) -> Self {
        let mut level = Self { levels_passed: 0, lines_into: lines, length: hundredths.div_ceil(100) };
        while level.lines_into >= level.length {
            level.levels_passed += 1;
            level.lines_into -= level.length;
            level.length = ((level.levels_passed + 1) * hundredths).div_ceil(100);
        }
        level
    }
}

fn digits_as_hex(number: u32) -> u64 {
    if number == 0 { 0 } else { digits_as_hex(number / 10) * 16 + u64::from(number % 10) }
}
