//! The sounds that the game has, and which of the engine's events call for them.

use crate::engine::{Event, Lock};
use crate::rules::{Rules, Spin};

/// An occasion for a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Shift,
    Turn,
    Hold,
    Lock,
    Drop,
    Clear {
        rows: u8,
        combo: u8,
    },
    Spin,
    Perfect,
    Garbage,
    Level,
    Danger,
    Fault,
    Count,
    Go,
    Won,
    Lost,
    Focus,
    Choose,
    BackToBack,
    /// One of the last seconds of a timed game.
    Tick {
        urgent: bool,
    },
    /// The goal has come within a few lines.
    LastLines,
    /// A new best, on the results.
    Best,
}

impl Cue {
    /// Longer combos and larger clears sound the same as these.
    pub const MOST_ROWS: u8 = 4;
    pub const HIGHEST_COMBO: u8 = 8;

    pub fn for_event(rules: &Rules, event: &Event) -> Vec<Self> {
        match event {
            Event::Shifted => vec![Self::Shift],
            Event::Turned => vec![Self::Turn],
            Event::Held => vec![Self::Hold],
            Event::HardDropped { .. } => vec![Self::Drop],
            Event::Spawned | Event::Loaded | Event::Painted | Event::ToppedOut | Event::RanOut => Vec::new(),
            Event::Locked(lock) => Self::for_lock(rules, lock),
        }
    }

    fn for_lock(rules: &Rules, lock: &Lock) -> Vec<Self> {
        let clear = lock.clear;
        let mut cues = vec![Self::Lock];
        if clear.rows > 0 {
            let rows = clear.rows.min(Self::MOST_ROWS.into()) as u8;
            let combo = clear.combo.min(Self::HIGHEST_COMBO.into()) as u8;
            cues.push(Self::Clear { rows, combo });
        }
        if clear.spin != Spin::None {
            cues.push(Self::Spin);
        }
        if clear.back_to_back || lock.attack.surge_rows() > 0 {
            cues.push(Self::BackToBack);
        }
        if clear.perfect {
            cues.push(Self::Perfect);
        }
        if lock.risen > 0 {
            cues.push(Self::Garbage);
        }
        if lock.level_reached(rules).is_some() {
            cues.push(Self::Level);
        }
        cues
    }
}
