//! The sounds that the game has, and which of the engine's events call for them.

use crate::engine::Event;
use crate::rules::{Rules, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Shift,
    Turn,
    Hold,
    Lock,
    Drop,
    Clear { rows: u8, combo: u8 },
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
}

impl Cue {
    pub const HIGHEST_COMBO: u8 = 8;

    pub fn for_event(rules: &Rules, event: &Event) -> Vec<Self> {
        match event {
            Event::Shifted => vec![Self::Shift],
            Event::Turned => vec![Self::Turn],
            Event::Held => vec![Self::Hold],
            Event::HardDropped { .. } => vec![Self::Drop],
            Event::Spawned | Event::Edited | Event::ToppedOut => Vec::new(),
            Event::Locked(lock) => {
                let clear = lock.clear;
                let cleared = Self::Clear {
                    rows: clear.rows.min(4) as u8,
                    combo: clear.combo.min(Self::HIGHEST_COMBO.into()) as u8,
                };
                let cues = [
                    (Self::Lock, true),
                    (cleared, clear.rows > 0),
                    (Self::Spin, clear.spin != Spin::None),
                    (Self::Perfect, clear.perfect),
                    (Self::Garbage, lock.risen > 0),
                    (Self::Level, lock.level_reached(rules).is_some()),
                ];
                cues.into_iter().filter(|&(_, due)| due).map(|(cue, _)| cue).collect()
            }
        }
    }
}
