//! The order in which results come in: the figure counts up, the tiles follow one by one, and then the verdict lands.
//!
//! Nothing waits for it. Every control works from the first frame, and screen readers are told the end at once.

use crate::gui::widgets::eased;
use std::time::Duration;

const COUNTING: Duration = Duration::from_millis(800);
const FIRST_TILE: Duration = Duration::from_millis(150);
const BETWEEN_TILES: Duration = Duration::from_millis(45);
/// For a tile or the verdict to come to rest.
const ARRIVING: Duration = Duration::from_millis(280);
/// By then the last of the most tiles that a sheet has is at rest, and so are a triumph's rays.
const WHOLE: Duration = Duration::from_millis(2200);

/// How far the results have come in one frame.
#[derive(Clone, Copy)]
pub enum Reveal {
    /// So long after they opened.
    At(Duration),
    /// For a game that was looked up, and under reduced motion.
    Complete,
}

impl Reveal {
    pub fn is_moving(self) -> bool {
        matches!(self, Self::At(age) if age < WHOLE)
    }

    /// The share of the main figure that has been counted.
    pub fn counted(self) -> f32 {
        self.share(Duration::ZERO, COUNTING)
    }

    /// How far the tile of this number has come, from 0 to 1.
    pub fn tile(self, number: usize) -> f32 {
        self.share(FIRST_TILE + BETWEEN_TILES * number as u32, ARRIVING)
    }

    /// The same for the verdict, which waits for the count.
    pub fn verdict(self) -> f32 {
        self.share(COUNTING, ARRIVING)
    }

    /// The same for the rays behind a triumph, which go on turning for longer.
    pub fn rays(self) -> f32 {
        self.share(COUNTING, WHOLE - COUNTING)
    }

    /// `None` before the verdict, and where there is no celebration to watch.
    pub fn since_verdict(self) -> Option<Duration> {
        match self {
            Self::At(age) => age.checked_sub(COUNTING),
            Self::Complete => None,
        }
    }

    fn share(self, from: Duration, length: Duration) -> f32 {
        match self {
            Self::At(age) => eased(age.saturating_sub(from).div_duration_f32(length)),
            Self::Complete => 1.0,
        }
    }
}
