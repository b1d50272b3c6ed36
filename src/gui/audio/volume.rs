//! A volume setting, as a loudness.

use crate::reading::Within;
use kira::Decibels;

/// From 0 to 1. The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volume(f32);

impl Volume {
    pub fn from_percent(percent: Within<0, 100>) -> Self {
        Self(percent.get() as f32 / 100.0)
    }

    pub fn is_audible(self) -> bool {
        self.0 > 0.0
    }

    /// Squares the setting, with 40 in place of the usual 20, which makes its steps sound about even.
    pub fn decibels(self) -> Decibels {
        Decibels((40.0 * self.0.log10()).max(Decibels::SILENCE.0))
    }
}
