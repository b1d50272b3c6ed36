//! What the bot plays for, and which aim a game rewards.

use super::attack::AttackWorld;
use crate::round::{Goal, Measure, ModeRules};
use crate::rules::{Chain, Clear, Level, LevelChange, QUAD_ROWS, Rules};
use serde::{Deserialize, Serialize};

/// A quad must earn more than so many singles to be worth waiting for.
const SINGLES_TO_BEAT: u64 = 5;
const FEWEST_ROWS_FOR_QUADS: usize = 16;

/// A way of playing, from the plainest to the most ambitious. Cards of the deck store its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Garbage cleared with the fewest pieces.
    Dig,
    /// A low, clean stack, clearing whatever can be cleared.
    Lines,
    /// Four rows at a time.
    Quads,
    /// Spins, back-to-back and combos, which is also how the modern rules score.
    Attack,
}

impl Aim {
    pub fn of(rules: &Rules, mode_rules: ModeRules) -> Self {
        if matches!(mode_rules.goal, Goal::Garbage(_)) {
            Self::Dig
        } else if mode_rules.measure.is_some_and(Measure::is_time) {
            Self::Lines
        } else if rules.scoring.rewards_chains() && AttackWorld::suits(rules) {
            Self::Attack
        } else if quads_pay(rules) {
            Self::Quads
        } else {
            Self::Lines
        }
    }
}

fn quads_pay(rules: &Rules) -> bool {
    // Without a preview or room above, waiting for an I loses more games than it wins points.
    let can_wait = rules.board.rows() >= FEWEST_ROWS_FOR_QUADS && rules.queue.previews.get() > 0;
    can_wait && points_for(rules, QUAD_ROWS) > SINGLES_TO_BEAT * points_for(rules, 1)
}

/// For a plain clear on its own, at a level high enough for rounding not to matter.
fn points_for(rules: &Rules, rows: u32) -> u64 {
    let clear = Clear { rows, ..Clear::default() };
    let chain = Chain { clears: 1, rows: rows as u16, difficult: 0 };
    let levels = LevelChange { before: Level(20), after: Level(20) };
    rules.scoring.for_lock(clear, chain, levels, 0)
}
