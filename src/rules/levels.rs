//! Where levels start and how they rise.

use crate::reading::{FieldError, Within};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Level(pub u32);

impl Level {
    pub const HIGHEST_START: Self = Self(999);
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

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

impl Levels {
    pub fn rises(self) -> bool {
        self.rise != Rise::Never
    }

    /// The length of a section and the last level, if levels come in sections.
    pub fn sections(self) -> Option<(u32, Level)> {
        match self.rise {
            Rise::Sections { length, last } => Some((length.get(), Level(last.get()))),
            _ => None,
        }
    }

    /// The starting levels that menus offer.
    pub fn starts(self) -> impl Iterator<Item = Level> {
        (self.first.0..=self.highest_start.0)
            .step_by(self.sections().map_or(1, |(length, _)| length as usize))
            .map(Level)
    }

    pub fn check_start(self, level: Level, highest: Level) -> Result<Level, String> {
        if (self.first..=highest).contains(&level) {
            Ok(level)
        } else {
            Err(format!("{level} is not a starting level here; the levels are {} to {highest}", self.first))
        }
    }

    pub fn after_spawn(self, level: Level) -> Level {
        match self.sections() {
            Some((length, last)) if !(level.0 + 1).is_multiple_of(length) && level.0 + 1 < last.0 => Level(level.0 + 1),
            _ => level,
        }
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

    pub(super) fn check(self) -> Result<(), FieldError> {
        let highest =
            self.sections().map_or(Level::HIGHEST_START, |(_, last)| Level::HIGHEST_START.min(Level(last.0 - 1)));
        if self.first > self.highest_start || self.highest_start > highest {
            return Err(FieldError::at("levels.highest_start", format!("must be between `first` and {highest}")));
        }
        Ok(())
    }
}

fn digits_as_hex(number: u32) -> u64 {
    if number == 0 { 0 } else { digits_as_hex(number / 10) * 16 + u64::from(number % 10) }
}
