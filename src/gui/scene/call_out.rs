//! What a lock is called out as. It comes from the engine's verdict, so it agrees with the score.

use crate::engine::Lock;
use crate::rules::{Level, Rules, Spin};

/// Something about a lock that is worth telling the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallOut {
    PerfectClear,
    Spin { rows: u32 },
    MiniSpin { rows: u32 },
    Quad,
    BackToBack,
    Combo(u32),
    Level(Level),
}

impl CallOut {
    /// The main one first.
    pub fn for_lock(rules: &Rules, lock: &Lock) -> Vec<Self> {
        let clear = lock.clear;
        let mut call_outs = Vec::new();
        if clear.perfect {
            call_outs.push(Self::PerfectClear);
        }
        match clear.spin {
            Spin::Full => call_outs.push(Self::Spin { rows: clear.rows }),
            Spin::Mini => call_outs.push(Self::MiniSpin { rows: clear.rows }),
            Spin::None => {}
        }
        if clear.rows >= 4 {
            call_outs.push(Self::Quad);
        }
        if rules.scoring.rewards_chains() && clear.back_to_back {
            call_outs.push(Self::BackToBack);
        }
        if rules.scoring.rewards_chains() && clear.combo > 0 {
            call_outs.push(Self::Combo(clear.combo));
        }
        if let Some(level) = lock.level_reached(rules) {
            call_outs.push(Self::Level(level));
        }
        call_outs
    }
}
