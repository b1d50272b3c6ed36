//! The reasons that point at a chance that was missed or wasted.

use super::{Case, SHORTEST_COMBO};
use crate::bot::{Aim, Discipline};
use crate::coach::advice::{Experience, Manner};
use crate::coach::line::LineStep;
use crate::coach::reason::branch::Branch;
use crate::coach::reason::outlook::{holes, with_piece};
use crate::coach::reason::{Explanation, Gain, Reason};
use crate::engine::Position;
use crate::matrix::Piece;
use crate::rules::QUAD_ROWS;

/// A chance is not missed if it is taken within so many pieces.
const SECOND_CHANCE: usize = 4;

impl Case<'_> {
    pub(super) fn did_not_cancel(&self) -> Option<Explanation> {
        let cancelled = self.game.position().incoming_rows() - self.better.first().after.incoming_rows();
        let lets_it_in = self.played.first().lets_garbage_rise() && self.better.rows() > 0;
        // In a dig or in survival, garbage that is held back only comes later.
        (self.is_for_attack() && lets_it_in && cancelled >= 2)
            .then(|| Explanation::new(Reason::DidNotCancel, self.better.cells.iter()).counting(cancelled))
    }

    pub(super) fn missed_perfect_clear(&self) -> Option<Explanation> {
        const WITHIN: usize = 3;
        let pieces = 1 + self.better.steps.iter().take(WITHIN).position(|step| step.clear.perfect)?;
        (self.is_for_attack() && !self.played.steps.iter().any(|step| step.clear.perfect))
            .then(|| Explanation::new(Reason::MissedPerfectClear, self.better.cells.iter()).counting(pieces))
    }

    pub(super) fn missed_quad(&self) -> Option<Explanation> {
        let is_taken_soon = self.played.quad_at().is_some_and(|at| at < SECOND_CHANCE);
        // In a sprint a quad is worth no more later than now, as long as there is room.
        let can_wait = self.is_a(Discipline::Sprint) && 2 * self.before.stack.height() < self.game.rules().board.rows();
        (self.better.rows() >= QUAD_ROWS && !is_taken_soon && !can_wait)
            .then(|| Explanation::new(Reason::MissedQuad, self.better.cells.iter()))
    }

    pub(super) fn missed_spin(&self) -> Option<Explanation> {
        let rows = self.better.rows();
        let is_a_spin = self.is_for_attack() && self.better.t_spin_at(1) == Some(0);
        (is_a_spin && self.played.t_spin_at(rows).is_none())
            .then(|| Explanation::new(Reason::MissedSpin, self.better.cells.iter()).counting(rows))
    }

    pub(super) fn missed_all_spin(&self) -> Option<Explanation> {
        let piece = self.better.piece();
        let is_that_spin = |step: &LineStep| step.is_an_all_spin() && step.placement.pose.piece == piece;
        let is_taken_soon = self.played.steps.iter().take(SECOND_CHANCE).any(is_that_spin);
        let explanation = Explanation::new(Reason::MissedAllSpin, self.better.cells.iter());
        (self.is_for_attack() && is_that_spin(self.better.first()) && !is_taken_soon)
            .then(|| explanation.about(piece).counting(self.better.rows()))
    }

    pub(super) fn spoiled_slot(&self) -> Option<Explanation> {
        if !self.is_for_attack() || self.played.piece() == Piece::T {
            return None;
        }
        let (slot, rows) = self.before.best_t_spin()?;
        let is_spoiled = self.played.outlook.best_t_spin().is_none() && self.is_gone(|branch| branch.t_spin_at(rows));
        (is_spoiled && self.better.t_spin_at(rows).is_some())
            .then(|| Explanation::new(Reason::SpoiledSlot, slot.iter()).counting(rows))
    }

    pub(super) fn missed_dig(&self) -> Option<Explanation> {
        let holes_left = |branch: &Branch| holes(&with_piece(&self.before.stack, branch.cells));
        let after_better = holes_left(&self.better);
        let mut opened = holes_left(&self.played);
        opened.retain(|hole| !after_better.contains(hole) && !self.played.new_holes.contains(hole));
        (self.passes_up_a_clear() && !opened.is_empty())
            .then(|| Explanation::new(Reason::MissedDig, opened).counting(self.better.rows()))
    }

    pub(super) fn missed_clear(&self) -> Option<Explanation> {
        self.passes_up_a_clear()
            .then(|| Explanation::new(Reason::MissedClear, self.better.cells.iter()).counting(self.better.rows()))
    }

    pub(super) fn missed_tuck(&self, manner: Manner) -> Option<Explanation> {
        let reason = match manner {
            Manner::Drop => return None,
            Manner::Tuck => Reason::MissedTuck,
            Manner::Spin => Reason::MissedTwist,
        };
        let mut filled = holes(&self.before.stack);
        filled.retain(|&hole| self.better.cells.contains(hole) && !self.played.cells.contains(hole));
        let comes_next = self
            .played
            .steps
            .get(1)
            .is_some_and(|step| self.played.rows() == 0 && filled.iter().all(|&hole| step.cells().contains(hole)));
        (!filled.is_empty() && !comes_next).then(|| Explanation::new(reason, filled).about(self.better.piece()))
    }

    pub(super) fn broke_back_to_back(&self) -> Option<Explanation> {
        let has_it = |position: &Position| position.tally().chain.difficult > 0;
        let better_keeps_it = self.better.steps.iter().take(SECOND_CHANCE).all(|step| has_it(&step.after));
        let breaks_it = has_it(self.game.position()) && !has_it(&self.played.first().after);
        (self.is_for_attack() && breaks_it && better_keeps_it)
            .then(|| Explanation::new(Reason::BrokeBackToBack, self.played.cells.iter()))
    }

    pub(super) fn broke_combo(&self) -> Option<Explanation> {
        let clears = self.game.position().tally().chain.clears;
        (self.is_for_attack() && clears >= SHORTEST_COMBO && self.played.rows() == 0 && self.better.rows() > 0)
            .then(|| Explanation::new(Reason::BrokeCombo, self.better.cells.iter()).counting(clears))
    }

    pub(super) fn needless_burn(&self) -> Option<Explanation> {
        let burns = (1..QUAD_ROWS).contains(&self.played.rows());
        let better_burns_nothing = self.better.steps.iter().all(|step| !(1..QUAD_ROWS).contains(&step.clear.rows));
        let was_clean = self.before.surface.holes == 0 && self.better.new_holes.is_empty();
        (self.aim == Aim::Quads && burns && better_burns_nothing && was_clean)
            .then(|| Explanation::new(Reason::NeedlessBurn, self.played.cells.iter()).counting(self.played.rows()))
    }

    pub(super) fn wasted_piece(&self) -> Option<Explanation> {
        let piece = self.played.piece();
        let use_of = |branch: &Branch| match piece {
            Piece::T if self.is_for_attack() => branch.t_spin_at(2),
            Piece::I if self.aim >= Aim::Quads => branch.quad_at(),
            _ => None,
        };
        let at = use_of(&self.better)?;
        let is_kept_until_then = self.better.steps[..at].iter().all(|step| step.placement.pose.piece != piece);
        (at > 0 && is_kept_until_then && use_of(&self.played).is_none() && self.played.rows() == 0)
            .then(|| Explanation::new(Reason::WastedPiece, self.played.cells.iter()).about(piece).counting(at + 1))
    }

    pub(super) fn missed_setup(&self, experience: Experience) -> Option<Explanation> {
        let at = self.better.t_spin_at(2).filter(|&at| at > 0 && at < experience.sight())?;
        let is_missed = self.played.t_spin_at(1).is_none() && self.played.steps.len() > at && self.gain().attack > 0;
        // The slot can be pointed at only while no row has moved.
        let has_moved = self.better.steps[..at].iter().any(|step| step.clear.rows > 0);
        let slot = if has_moved { self.better.cells } else { self.better.steps[at].cells() };
        let pieces = self.better.steps[..at].iter().map(|step| step.placement.pose.piece).collect();
        (self.is_for_attack() && is_missed)
            .then(|| Explanation { pieces, ..Explanation::new(Reason::MissedSetup, slot.iter()).counting(at + 1) })
    }

    /// The gain must be the placement's doing: the bot could not have made it up either.
    pub(super) fn weaker_line(&self, experience: Experience) -> Option<Explanation> {
        let over_the_best = Gain::of(&self.better.steps, &self.played_at_best.steps, self.aim);
        let pays_in_sight = self.better.steps.iter().take(experience.sight()).any(|step| step.clear.rows > 0);
        if !pays_in_sight || !self.gain().is_large() || over_the_best.is_nothing() {
            return None;
        }
        // Only what begins with this very piece can be taught. The rest is the bot's taste.
        let combo = self.better.combo();
        let dug = |steps: &[LineStep]| steps[steps.len() - 1].after.tally().dug - self.game.position().tally().dug;
        let digs_now = dug(&self.better.steps[..1]) > 0;
        let (reason, count) = if self.played.rows() > 0 || !self.passes_up_a_clear() {
            (Reason::WeakerLine, 0)
        } else if self.is_for_attack() && combo > SHORTEST_COMBO.into() {
            (Reason::MissedCombo, combo as u32)
        } else if digs_now && self.gain().garbage_rows > 1 {
            (Reason::MissedWayDown, dug(&self.better.steps[..self.gain().pieces]))
        } else {
            (Reason::WeakerLine, 0)
        };
        Some(Explanation::new(reason, self.better.cells.iter()).counting(count))
    }

    /// Whether neither the player nor the bot would soon have done it after the played placement.
    fn is_gone(&self, step_of: impl Fn(&Branch) -> Option<usize>) -> bool {
        [&self.played, &self.played_at_best]
            .into_iter()
            .all(|branch| step_of(branch).is_none_or(|at| at >= SECOND_CHANCE))
    }

    /// A clear that the next piece makes, or that the next few make up for, was only put off.
    fn passes_up_a_clear(&self) -> bool {
        const WITHIN: usize = 3;
        let pieces = WITHIN.min(self.gain().pieces);
        let rows = |branch: &Branch| branch.steps[..pieces].iter().map(|step| step.clear.rows).sum::<u32>();
        let stays_behind = rows(&self.better) > rows(&self.played) || self.gain().is_large();
        let comes_next = self.played.steps.get(1).is_some_and(|step| step.clear.rows >= self.better.rows());
        self.had_to_clear && self.better.rows() > self.played.rows() && stays_behind && !comes_next
    }
}
