//! Chance for things that fly. Each frame draws the same numbers again, so a flight is a function of time alone.

use crate::rules::{Random, Stream};
use std::ops::RangeInclusive;

pub struct Scatter(Random);

impl Scatter {
    pub fn new(seed: u64) -> Self {
        Self(Random::new(seed, Stream::Unrecorded))
    }

    pub fn within(&mut self, range: RangeInclusive<f32>) -> f32 {
        const STEPS: usize = 4096;
        eframe::egui::lerp(range, self.0.below(STEPS) as f32 / STEPS as f32)
    }

    /// From `-most` to `most`.
    pub fn either_way(&mut self, most: f32) -> f32 {
        self.within(-most..=most)
    }
}
