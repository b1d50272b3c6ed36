//! What a lock is called out as. It comes from the engine's verdict, so it agrees with the score.

use crate::engine::{Game, Lock};
use crate::matrix::{Block, Piece};
use crate::rules::{Clear, Level, QUAD_ROWS, Spin};

/// How much a lock is made of.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Emphasis {
    Whisper,
    Word,
    Event,
    Celebration,
}

impl Emphasis {
    pub fn of(clear: Clear) -> Self {
        match clear {
            Clear { perfect: true, .. } => Self::Celebration,
            Clear { rows: QUAD_ROWS.., .. } | Clear { spin: Spin::Full, rows: 1.., .. } => Self::Event,
            Clear { spin: Spin::None, rows: ..=1, .. } => Self::Whisper,
            _ => Self::Word,
        }
    }
}

/// A lock that cleared rows or was a spin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallOut {
    pub clear: Clear,
    pub piece: Piece,
    pub block: Block,
    pub points: u64,
    /// Rows of garbage.
    pub sent: u32,
    /// The rows of a surge that it released, before any cancelling.
    pub surge: u32,
    /// How many times in a row it has been back-to-back, under rules that pay for that.
    pub back_to_back: u32,
    /// The same for a combo.
    pub combo: u32,
}

impl CallOut {
    /// The plain clear that releases a surge is no small thing.
    pub fn emphasis(self) -> Emphasis {
        match Emphasis::of(self.clear) {
            Emphasis::Whisper if self.surge > 0 => Emphasis::Word,
            usual => usual,
        }
    }

    /// `game` is the one that the lock has just happened in.
    pub fn for_lock(game: &Game, lock: &Lock) -> Option<Self> {
        let clear = lock.clear;
        if clear.rows == 0 && clear.spin == Spin::None {
            return None;
        }
        let mut call_out = Self {
            clear,
            piece: lock.pose.piece,
            block: lock.block,
            points: lock.points,
            sent: lock.sent.rows(),
            surge: lock.attack.surge_rows(),
            back_to_back: 0,
            combo: 0,
        };
        if game.rules().scoring.rewards_chains() {
            call_out.combo = clear.combo;
            if clear.back_to_back {
                call_out.back_to_back = u32::from(game.position().tally().chain.difficult.saturating_sub(1)).max(1);
            }
        }
        Some(call_out)
    }
}

/// A point in a game that is worth marking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    Level(Level),
    /// The score has passed the player's best.
    NewBest,
}
