//! What a lock achieved, and the points for it.

use super::{Level, Rules, Spin};
use crate::reading::{Within, is_default};
use serde::{Deserialize, Serialize};

type Points = Within<0, 1_000_000>;

/// The most rows that one piece can complete.
pub const QUAD_ROWS: u32 = 4;

/// What earlier locks leave for the next one to build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Chain {
    /// Locks in a row that cleared.
    pub clears: u16,
    /// The rows that those locks cleared.
    pub rows: u16,
    /// Difficult clears since the last plain one.
    pub difficult: u16,
}

/// What one lock amounts to. It may be of no rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clear {
    pub rows: u32,
    pub spin: Spin,
    pub perfect: bool,
    pub back_to_back: bool,
    /// 0 for the first clear in a row.
    pub combo: u32,
    /// The back-to-back chain that it extends or breaks, in difficult clears.
    pub chain_before: u32,
    /// Whether any of its rows held garbage.
    pub has_garbage: bool,
}

/// The rows that a lock took away.
#[derive(Clone, Copy, Default)]
pub struct ClearedRows {
    pub count: u32,
    pub had_garbage: bool,
    pub emptied_the_board: bool,
}

impl Chain {
    /// Takes in a lock, and says what it amounts to.
    #[inline]
    pub fn extend(&mut self, rules: &Rules, cleared: ClearedRows, spin: Spin) -> Clear {
        let ClearedRows { count: rows, had_garbage, emptied_the_board: perfect } = cleared;
        if rows == 0 {
            self.clears = 0;
            self.rows = 0;
            return Clear { spin, ..Clear::default() };
        }
        let chains_as_perfect = perfect && rules.attack.as_ref().is_some_and(|attack| attack.perfect_chains);
        let difficult = rows >= QUAD_ROWS || spin != Spin::None || chains_as_perfect;
        let clear = Clear {
            rows,
            spin,
            perfect,
            back_to_back: difficult && self.difficult > 0,
            combo: self.clears.into(),
            chain_before: self.difficult.into(),
            has_garbage: had_garbage,
        };
        self.clears = self.clears.saturating_add(1);
        self.rows = self.rows.saturating_add(rows as u16);
        self.difficult = if difficult { self.difficult.saturating_add(1) } else { 0 };
        clear
    }
}

/// The level before a lock and after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelChange {
    pub before: Level,
    pub after: Level,
}

/// How the player hurried a piece down.
#[derive(Clone, Copy)]
pub enum Fall {
    Soft,
    Hard,
}

/// How points are earned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Scoring {
    /// Points for one to four rows, whatever the level.
    Flat { rows: [Points; 4] },
    /// Times one more than the level after the clear, plus push-down points.
    Nes { rows: [Points; 4] },
    /// The arcade formula of level, soft drop, combo and bravo.
    Arcade,
    /// Times the level before the clear. `mini` and `spin` start at no rows.
    Guideline {
        rows: [Points; 4],
        mini: Vec<Points>,
        spin: Vec<Points>,
        perfect: [Points; 4],
        perfect_back_to_back: Points,
        combo: Points,
        soft_drop: Points,
        hard_drop: Points,
        /// Whether it is the level after the clear that multiplies, as in TETR.IO.
        #[serde(default, skip_serializing_if = "is_default")]
        level_after: bool,
    },
}

/// The entry at `index`, or the last one.
#[inline]
pub(super) fn entry<const MAX: u32>(table: &[Within<0, MAX>], index: u32) -> u32 {
    table.get(index as usize).or(table.last()).map_or(0, |points| points.get())
}

impl Scoring {
    /// Whether spins, combos and back-to-back earn anything.
    pub fn rewards_chains(&self) -> bool {
        matches!(self, Self::Guideline { .. })
    }

    pub fn for_fall(&self, fall: Fall, rows: u32) -> u64 {
        match (self, fall) {
            (Self::Guideline { soft_drop: points, .. }, Fall::Soft)
            | (Self::Guideline { hard_drop: points, .. }, Fall::Hard) => u64::from(points.get()) * u64::from(rows),
            _ => 0,
        }
    }

    /// `chain` includes this lock. `pushes` counts the frames or steps of soft drop that frame rules pay for.
    pub fn for_lock(&self, clear: Clear, chain: Chain, levels: LevelChange, pushes: u32) -> u64 {
        match self {
            Self::Flat { rows } => for_rows(rows, clear),
            Self::Nes { rows } => {
                let push_down = u64::from(pushes.saturating_sub(1));
                for_rows(rows, clear) * (u64::from(levels.after.0) + 1) + push_down
            }
            Self::Arcade => {
                let per_row = u64::from((levels.before.0 + clear.rows).div_ceil(4)) + u64::from(pushes);
                let combo = 1 + 2 * u64::from(chain.rows.saturating_sub(chain.clears));
                let bravo = if clear.perfect { 4 } else { 1 };
                per_row * u64::from(clear.rows) * combo * bravo
            }
            Self::Guideline { rows, mini, spin, perfect, perfect_back_to_back, combo, level_after, .. } => {
                let action = match clear.spin {
                    Spin::None => for_rows(rows, clear),
                    Spin::Mini => entry(mini, clear.rows).into(),
                    Spin::Full => entry(spin, clear.rows).into(),
                };
                let action = if clear.back_to_back { action * 3 / 2 } else { action };
                let perfect = match clear {
                    Clear { perfect: false, .. } => 0,
                    Clear { back_to_back: true, rows: QUAD_ROWS.., .. } => perfect_back_to_back.get().into(),
                    _ => for_rows(perfect, clear),
                };
                let combo = u64::from(combo.get()) * u64::from(clear.combo);
                let level = if *level_after { levels.after } else { levels.before };
                (action + perfect + combo) * u64::from(level.0.max(1))
            }
        }
    }
}

/// Looks a clear up in a table that starts at one row.
fn for_rows(table: &[Points], clear: Clear) -> u64 {
    if clear.rows == 0 { 0 } else { entry(table, clear.rows - 1).into() }
}
