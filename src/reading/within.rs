//! Whole numbers whose range is part of their type, so that a file can't hold one outside it.

use serde::de::{Error, Expected, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;

/// A number from `MIN` to `MAX`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Within<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Within<MIN, MAX> {
    /// The nearest number in range.
    pub fn new(number: u32) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Within<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = i64::deserialize(deserializer)?;
        match u32::try_from(number) {
            Ok(number) if (MIN..=MAX).contains(&number) => Ok(Self(number)),
            _ => Err(D::Error::invalid_value(Unexpected::Signed(number), &Bounds { least: MIN, most: MAX })),
        }
    }
}

/// The range that a number missed. Serde passes it to an error only as text, so it travels as `0..=100`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub least: u32,
    pub most: u32,
}

impl Bounds {
    /// `None` if something else was expected.
    pub(super) fn of(expected: &dyn Expected) -> Option<Self> {
        let notation = expected.to_string();
        let (least, most) = notation.split_once("..=")?;
        Some(Self { least: least.parse().ok()?, most: most.parse().ok()? })
    }
}

impl Expected for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}..={}", self.least, self.most)
    }
}
