//! Whether a reason that holds is also plain enough on the boards to deserve a remark.

use super::{Case, SHORTEST_COMBO};
use crate::bot::Discipline;
use crate::coach::reason::{Explanation, Gain, Outlook, Reason};
use crate::rules::QUAD_ROWS;

/// If so many pieces later the better line has nothing to show, the placement was no mistake.
const LONG_ENOUGH_TO_TELL: usize = 4;

impl Case<'_> {
    /// Whether the boards bear a reason out plainly enough for a remark. So much of the played line is the player's own.
    pub fn bears_out(&self, explanation: &Explanation, really_played: usize) -> bool {
        let gain = self.gain();
        let setback = Gain::of(&self.played.steps, &self.better.steps, self.aim);
        let has_had_time = really_played >= LONG_ENOUGH_TO_TELL;
        match explanation.reason {
            Reason::ToppedOut | Reason::Misdrop => true,
            Reason::WeakerLine | Reason::Rough => false,
            _ if self.is_better_as_untidy() || self.is_only_another_order() => false,
            _ if self.is_for_attack() && self.played.is_a_donation() => false,
            // Rows that wait for an I are attack in store.
            Reason::BrokeCombo | Reason::MissedCombo if self.stacks_for_a_quad() => false,
            Reason::TooHigh if gain.pieces > 1 && gain.rows_lower == 0 => false,
            _ if gain.is_large() => true,
            // These fault a clear, which is bound to leave the stack lower.
            Reason::NeedlessBurn | Reason::BrokeBackToBack => !gain.is_nothing() || !has_had_time,
            _ if self.played.rows() > self.better.rows() => false,
            // Holes that were dug out again still cost the time and the pieces. In a dig, the gain counts those.
            Reason::MadeHole | Reason::BlockedWell if explanation.cells.len() > 1 && !self.is_a(Discipline::Dig) => {
                true
            }
            _ if !setback.is_nothing() => false,
            // These are often right, so wherever an outcome can be seen, it decides.
            Reason::BuriedHole | Reason::MissedClear if gain.pieces > 1 => !gain.is_nothing(),
            _ => !gain.is_nothing() || !has_had_time,
        }
    }

    /// Whether the better move covers nearly as much as the played one, with nothing in sight to show for it.
    fn is_better_as_untidy(&self) -> bool {
        let holes = self.better.new_holes.len();
        holes > 0 && holes + 1 >= self.played.new_holes.len() && !self.better.is_a_skim() && !self.better.is_a_roof()
    }

    fn is_only_another_order(&self) -> bool {
        let mut steps = self.played.steps.iter().zip(&self.better.steps);
        steps.any(|(own, better)| {
            own.after.stack() == better.after.stack() && own.after.tally().attack >= better.after.tally().attack
        })
    }

    fn stacks_for_a_quad(&self) -> bool {
        let (_, rows) = Outlook::of(&self.played.steps[self.gain().pieces - 1].after).well();
        rows >= QUAD_ROWS as usize && self.game.position().tally().chain.clears <= SHORTEST_COMBO
    }
}
