//! Portable randomness. Replays depend on every value, so the range and shuffle code is ours and pinned by a test.

use rand::Rng;
use rand_pcg::Pcg32;

/// Separate streams keep, say, garbage from changing the pieces.
#[derive(Clone, Copy)]
pub enum Stream {
    Pieces = 0,
    Garbage = 1,
    Colours = 2,
    /// Anything that a replay doesn't depend on.
    Unrecorded = 3,
}

/// A generator that gives the same values for a seed on every machine, in every release.
#[derive(Clone, Debug, PartialEq)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg32::new(seed, stream as u64))
    }

    /// An even draw from `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let uneven = bound.wrapping_neg() % bound;
        loop {
            let draw = self.0.next_u32();
            if draw >= uneven {
                return (draw % bound) as usize;
            }
        }
    }

    pub fn percent(&mut self, likelihood: usize) -> bool {
        self.below(100) < likelihood
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
