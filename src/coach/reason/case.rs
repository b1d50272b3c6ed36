//! The played placement beside the better one, and the test that each reason must pass.

use super::branch::Branch;
use super::outlook::{holes, new_holes, with_piece};
use super::{Explanation, Gain, Outlook, Reason, Slip};
use crate::bot::{Aim, Discipline, View};
use crate::coach::advice::{Experience, Manner};
use crate::coach::judge::Judge;
use crate::coach::line::LineStep;
use crate::engine::{Game, Position, Side};
use crate::matrix::{Cell, Piece};
use crate::rules::{Deal, QUAD_ROWS, Spin};
use crate::search::moves::Placement;

/// With no more rows than this to spare, only survival counts. Under the classics' gravity it takes more.
const LAST_ROWS: usize = 5;
const LAST_ROWS_IN_A_HURRY: usize = 7;
/// A column counts as a well once so many rows wait on it.
const ROWS_THAT_MAKE_A_WELL: usize = 2;
/// A chance is not missed if it is taken within so many pieces.
const SECOND_CHANCE: usize = 4;
/// So many clears in a row are a combo worth keeping.
const SHORTEST_COMBO: u16 = 2;
/// If so many pieces later the better line has nothing to show, the placement was no mistake.
const LONG_ENOUGH_TO_TELL: usize = 4;
/// A line that digs so many more rows is better beyond doubt.
const MUCH_DIGGING: u32 = 3;
/// A surface must be so much rougher for that to be a reason.
const CLEARLY_ROUGHER: u32 = 4;

pub struct Case<'a> {
    judge: &'a Judge,
    game: &'a Game,
    aim: Aim,
    before: Outlook,
    /// As the player went on.
    played: Branch,
    /// The same placement, as the bot would have gone on.
    played_at_best: Branch,
    better: Branch,
    /// Whether every move that is nearly the best clears more rows than the played one.
    had_to_clear: bool,
}

/// Says what it finds, if the reason holds.
type Test<'a> = fn(&Case<'a>) -> Option<Explanation>;

impl<'a> Case<'a> {
    /// No line may be empty, and the first two begin with the same placement.
    pub fn new(
        judge: &'a Judge,
        game: &'a Game,
        played: &[Placement],
        at_best: &[Placement],
        better: &[Placement],
        nearly_best: &[Placement],
    ) -> Self {
        let start = game.position();
        let rows = |placement: Placement| { *start.stack() }.place(placement.cells(game.rules())).count_ones();
        Self {
            judge,
            game,
            aim: judge.bot().aim(),
            before: Outlook::of(start),
            played: Branch::new(start, played),
            played_at_best: Branch::new(start, at_best),
            better: Branch::new(start, better),
            had_to_clear: nearly_best.iter().all(|&placement| rows(placement) > rows(played[0])),
        }
    }

    pub fn gain(&self) -> Gain {
        Gain::of(&self.better.steps, &self.played.steps, self.aim)
    }

    /// Whether the boards bear a reason out plainly enough for a remark. So much of the played line is the player's own.
    pub fn bears_out(&self, explanation: &Explanation, really_played: usize) -> bool {
        let gain = self.gain();
        let setback = Gain::of(&self.played.steps, &self.better.steps, self.aim);
        let has_had_time = really_played >= LONG_ENOUGH_TO_TELL;
        match explanation.reason {
            Reason::ToppedOut | Reason::Misdrop => true,
            Reason::WeakerLine | Reason::Rough => false,
            _ if self.is_better_as_untidy() || self.is_only_another_order() => false,
            // Rows that wait for an I are attack in store.
            Reason::BrokeCombo | Reason::MissedCombo if self.stacks_for_a_quad() => false,
            _ if gain.is_large() => true,
            // These fault a clear, which is bound to leave the stack lower.
            Reason::NeedlessBurn | Reason::BrokeBackToBack => !gain.is_nothing() || !has_had_time,
            _ if self.played.rows() > self.better.rows() => false,
            // Holes that were dug out again still cost the time and the pieces. In a dig, the gain counts those.
            Reason::MadeHole if explanation.count > 1 && !self.is_a(Discipline::Dig) => true,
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

    /// The first reason that holds, from the plainest to the vaguest. `manner` is the better placement's.
    pub fn explain(&self, slip: Option<Slip>, manner: Manner, experience: Experience) -> Option<Explanation> {
        let first_of = |tests: &[Test<'a>]| tests.iter().find_map(|test| test(self));
        let plainest = self.topped_out().or_else(|| self.misdrop(slip?));
        if self.is_in_danger() {
            let survival: [Test; _] = [
                Self::did_not_cancel,
                Self::blocked_well,
                Self::made_hole,
                Self::missed_dig,
                Self::missed_clear,
                Self::buried_hole,
                Self::cut_off_wall,
                Self::made_pit,
                Self::no_place_for_next,
                Self::too_high,
            ];
            return plainest.or_else(|| first_of(&survival)).or_else(|| self.weaker_line(experience));
        }
        let damage: [Test; _] = [
            Self::missed_perfect_clear,
            Self::missed_quad,
            Self::missed_spin,
            Self::spoiled_slot,
            Self::blocked_well,
            Self::made_hole,
            Self::did_not_cancel,
            Self::missed_dig,
            Self::buried_hole,
        ];
        let waste: [Test; _] = [
            Self::broke_back_to_back,
            Self::broke_combo,
            Self::needless_burn,
            Self::cut_off_wall,
            Self::no_place_for_next,
            Self::made_pit,
            Self::wasted_piece,
        ];
        plainest
            .or_else(|| first_of(&damage))
            .or_else(|| self.missed_tuck(manner))
            .or_else(|| first_of(&waste))
            .or_else(|| self.missed_setup(experience))
            .or_else(|| self.rough())
            .or_else(|| self.weaker_line(experience))
    }

    fn is_in_danger(&self) -> bool {
        let last_rows = if self.judge.bot().reach().is_some() { LAST_ROWS_IN_A_HURRY } else { LAST_ROWS };
        let height = self.played.outlook.stack.height().max(self.before.stack.height());
        height + self.game.position().incoming_rows() as usize + last_rows >= self.game.rules().board.rows()
    }

    fn is_a(&self, discipline: Discipline) -> bool {
        self.judge.bot().discipline() == Some(discipline)
    }

    fn is_for_attack(&self) -> bool {
        self.aim == Aim::Attack
    }

    /// Whether neither the player nor the bot would soon have done it after the played placement.
    fn is_gone(&self, step_of: impl Fn(&Branch) -> Option<usize>) -> bool {
        [&self.played, &self.played_at_best]
            .into_iter()
            .all(|branch| step_of(branch).is_none_or(|at| at >= SECOND_CHANCE))
    }

    /// Whether the new holes are no worse than a technique, or than what the better line's next piece does.
    fn are_holes_excused(&self) -> bool {
        let next_holes =
            self.better.steps.get(1).map_or(Vec::new(), |step| new_holes(step.before.stack(), step.cells()));
        let is_only_put_off = self.played.new_holes.iter().all(|hole| next_holes.iter().any(|next| next.x == hole.x));
        let is_a_roof = self.is_for_attack() && (self.played.is_a_roof() || self.played_at_best.is_a_roof());
        // In a race against the clock, a tuck costs time.
        let is_tucked_into = !self.is_a(Discipline::Sprint) && self.played.is_filled_next();
        is_only_put_off || is_a_roof || is_tucked_into || self.played.is_a_skim()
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

    fn topped_out(&self) -> Option<Explanation> {
        let ends_the_game = |branch: &Branch| branch.first().after.top_out().is_some();
        (ends_the_game(&self.played) && !ends_the_game(&self.better))
            .then(|| Explanation::new(Reason::ToppedOut, self.played.cells.iter()))
    }

    fn misdrop(&self, slip: Slip) -> Option<Explanation> {
        let holes = Explanation::new(Reason::Misdrop, self.played.new_holes.iter().copied());
        (self.played.rows() <= self.better.rows())
            .then(|| Explanation { slip: Some(slip), ..holes.about(self.played.piece()) })
    }

    fn did_not_cancel(&self) -> Option<Explanation> {
        let cancelled = self.game.position().incoming_rows() - self.better.first().after.incoming_rows();
        let lets_it_in = self.played.first().lets_garbage_rise() && self.better.rows() > 0;
        // In a dig or in survival, garbage that is held back only comes later.
        (self.is_for_attack() && lets_it_in && cancelled >= 2)
            .then(|| Explanation::new(Reason::DidNotCancel, self.better.cells.iter()).counting(cancelled))
    }

    fn missed_perfect_clear(&self) -> Option<Explanation> {
        const WITHIN: usize = 3;
        let pieces = 1 + self.better.steps.iter().take(WITHIN).position(|step| step.clear.perfect)?;
        (self.is_for_attack() && !self.played.steps.iter().any(|step| step.clear.perfect))
            .then(|| Explanation::new(Reason::MissedPerfectClear, self.better.cells.iter()).counting(pieces))
    }

    fn missed_quad(&self) -> Option<Explanation> {
        let is_taken_soon = self.played.quad_at().is_some_and(|at| at < SECOND_CHANCE);
        // In a sprint a quad is worth no more later than now, as long as there is room.
        let can_wait = self.is_a(Discipline::Sprint) && 2 * self.before.stack.height() < self.game.rules().board.rows();
        (self.better.rows() >= QUAD_ROWS && !is_taken_soon && !can_wait)
            .then(|| Explanation::new(Reason::MissedQuad, self.better.cells.iter()))
    }

    fn missed_spin(&self) -> Option<Explanation> {
        let rows = self.better.rows();
        let is_a_spin = self.is_for_attack() && self.better.t_spin_at(1) == Some(0);
        (is_a_spin && self.played.t_spin_at(rows).is_none())
            .then(|| Explanation::new(Reason::MissedSpin, self.better.cells.iter()).counting(rows))
    }

    fn spoiled_slot(&self) -> Option<Explanation> {
        if !self.is_for_attack() || self.played.piece() == Piece::T {
            return None;
        }
        let (slot, rows) = self.before.best_t_spin()?;
        let is_spoiled = self.played.outlook.best_t_spin().is_none() && self.is_gone(|branch| branch.t_spin_at(rows));
        (is_spoiled && self.better.t_spin_at(rows).is_some())
            .then(|| Explanation::new(Reason::SpoiledSlot, slot.iter()).counting(rows))
    }

    fn blocked_well(&self) -> Option<Explanation> {
        let (well, rows) = self.before.well();
        let covers_it = |branch: &Branch| branch.new_holes.iter().any(|hole| hole.x as usize == well);
        let in_the_well = self.played.new_holes.iter().copied().filter(|hole| hole.x as usize == well);
        let is_opened_next =
            self.are_holes_excused() || self.played.steps.get(1).is_some_and(|step| step.clear.spin == Spin::Full);
        (rows >= ROWS_THAT_MAKE_A_WELL && covers_it(&self.played) && !covers_it(&self.better) && !is_opened_next)
            .then(|| Explanation::new(Reason::BlockedWell, in_the_well).counting(rows))
    }

    fn made_hole(&self) -> Option<Explanation> {
        let holes = &self.played.new_holes;
        // An overhang that the player went on to spin under was meant.
        let was_a_setup = self.is_for_attack() && holes.len() == 1 && self.played.t_spin_at(1).is_some();
        (holes.len() > self.better.new_holes.len() && !was_a_setup && !self.are_holes_excused())
            .then(|| Explanation::new(Reason::MadeHole, holes.iter().copied()).counting(holes.len()))
    }

    fn buried_hole(&self) -> Option<Explanation> {
        let stack = &self.before.stack;
        let is_under = |hole: &Cell, branch: &Branch| {
            let with_piece = with_piece(stack, branch.cells);
            let stays = |cell: &Cell| with_piece.rows()[cell.y as usize] != with_piece.full_row();
            branch.cells.iter().filter(stays).any(|cell| cell.x == hole.x && cell.y > hole.y)
        };
        let near = self.before.holes_near_the_surface();
        let buried: Vec<Cell> = near.iter().copied().filter(|hole| is_under(hole, &self.played)).collect();
        let buries_them_too = |step: &LineStep| {
            step.clear.rows == 0 && step.cells().iter().any(|cell| buried.iter().any(|hole| hole.x == cell.x))
        };
        let better_does_too = near.iter().any(|hole| is_under(hole, &self.better))
            || self.better.steps.get(1).is_some_and(buries_them_too);
        let is_worth_it = self.played.rows() > self.better.rows() && self.gain().garbage_rows < MUCH_DIGGING;
        (!buried.is_empty() && !better_does_too && !is_worth_it).then(|| Explanation::new(Reason::BuriedHole, buried))
    }

    fn missed_dig(&self) -> Option<Explanation> {
        let holes_left = |branch: &Branch| holes(&with_piece(&self.before.stack, branch.cells));
        let after_better = holes_left(&self.better);
        let mut opened = holes_left(&self.played);
        opened.retain(|hole| !after_better.contains(hole) && !self.played.new_holes.contains(hole));
        (self.passes_up_a_clear() && !opened.is_empty())
            .then(|| Explanation::new(Reason::MissedDig, opened).counting(self.better.rows()))
    }

    fn missed_clear(&self) -> Option<Explanation> {
        self.passes_up_a_clear()
            .then(|| Explanation::new(Reason::MissedClear, self.better.cells.iter()).counting(self.better.rows()))
    }

    fn missed_tuck(&self, manner: Manner) -> Option<Explanation> {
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

    fn broke_back_to_back(&self) -> Option<Explanation> {
        let has_it = |position: &Position| position.tally().chain.difficult > 0;
        let better_keeps_it = self.better.steps.iter().take(SECOND_CHANCE).all(|step| has_it(&step.after));
        let breaks_it = has_it(self.game.position()) && !has_it(&self.played.first().after);
        (self.is_for_attack() && breaks_it && better_keeps_it)
            .then(|| Explanation::new(Reason::BrokeBackToBack, self.played.cells.iter()))
    }

    fn broke_combo(&self) -> Option<Explanation> {
        let clears = self.game.position().tally().chain.clears;
        (self.is_for_attack() && clears >= SHORTEST_COMBO && self.played.rows() == 0 && self.better.rows() > 0)
            .then(|| Explanation::new(Reason::BrokeCombo, self.better.cells.iter()).counting(clears))
    }

    fn needless_burn(&self) -> Option<Explanation> {
        let burns = (1..QUAD_ROWS).contains(&self.played.rows());
        let better_burns_nothing = self.better.steps.iter().all(|step| !(1..QUAD_ROWS).contains(&step.clear.rows));
        let was_clean = self.before.surface.holes == 0 && self.better.new_holes.is_empty();
        (self.aim == Aim::Quads && burns && better_burns_nothing && was_clean)
            .then(|| Explanation::new(Reason::NeedlessBurn, self.played.cells.iter()).counting(self.played.rows()))
    }

    fn cut_off_wall(&self) -> Option<Explanation> {
        let reach = self.judge.bot().reach()?;
        let rules = self.game.rules();
        let reaches = |branch: &Branch, x: i8| {
            let view =
                View { stack: branch.outlook.stack, queue: vec![Deal::of(Piece::I)], ..View::in_play(self.game) };
            view.reached_by(reach).iter().any(|reached| reached.placement.cells(rules).iter().all(|cell| cell.x == x))
        };
        let wall_of = |side: Side| if side == Side::Left { 0 } else { rules.board.columns() as i8 - 1 };
        let mut walls = Side::BOTH.map(wall_of).into_iter();
        let x = walls.find(|&x| !reaches(&self.played, x) && reaches(&self.better, x))?;
        let floor = self.before.stack.column_height(x as usize) as i8;
        let column = (floor..self.played.cells.top()).map(|y| Cell::new(x, y));
        let cells: Vec<Cell> = column.filter(|&cell| !self.played.cells.contains(cell)).collect();
        (!cells.is_empty()).then(|| Explanation::new(Reason::CutOffWall, cells))
    }

    fn no_place_for_next(&self) -> Option<Explanation> {
        let at_hand = |branch: &Branch| {
            let view = View::of(&branch.first().after);
            view.spare.into_iter().chain(view.queue.first().copied()).map(|deal| deal.piece).collect::<Vec<_>>()
        };
        let has_place = |branch: &Branch| at_hand(branch).into_iter().any(|piece| branch.outlook.has_place_for(piece));
        let was_in_view = self.game.rules().queue.previews.get() > 0;
        let mut pieces = at_hand(&self.played);
        pieces.dedup();
        (was_in_view && !pieces.is_empty() && !has_place(&self.played) && has_place(&self.better))
            .then(|| Explanation { pieces, ..Explanation::new(Reason::NoPlaceFor, self.played.cells.iter()) })
    }

    /// One pit is the well. It takes a second to be a fault.
    fn made_pit(&self) -> Option<Explanation> {
        let pits = self.played.outlook.pits();
        let old = self.before.pits();
        if pits.len() < 2 || pits.len() <= self.better.outlook.pits().len() || self.played.rows() > 0 {
            return None;
        }
        let pit = pits.iter().rfind(|pit| old.iter().all(|old| old.x != pit.x))?;
        let floor = self.played.outlook.surface.heights()[pit.x];
        let cells = (floor..floor + pit.depth).map(|y| Cell::new(pit.x as i8, y as i8));
        Some(Explanation::new(Reason::MadePit, cells).counting(pit.depth))
    }

    fn wasted_piece(&self) -> Option<Explanation> {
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

    fn missed_setup(&self, experience: Experience) -> Option<Explanation> {
        let at = self.better.t_spin_at(2).filter(|&at| at > 0 && at < experience.sight())?;
        let is_missed = self.played.t_spin_at(1).is_none() && self.played.steps.len() > at && self.gain().attack > 0;
        // The slot can be pointed at only while no row has moved.
        let has_moved = self.better.steps[..at].iter().any(|step| step.clear.rows > 0);
        let slot = if has_moved { self.better.cells } else { self.better.steps[at].cells() };
        let pieces = self.better.steps[..at].iter().map(|step| step.placement.pose.piece).collect();
        (self.is_for_attack() && is_missed)
            .then(|| Explanation { pieces, ..Explanation::new(Reason::MissedSetup, slot.iter()).counting(at + 1) })
    }

    fn too_high(&self) -> Option<Explanation> {
        let higher = self.played.outlook.stack.height().saturating_sub(self.better.outlook.stack.height());
        (higher >= 2 && self.better.rows() <= self.played.rows())
            .then(|| Explanation::new(Reason::TooHigh, self.played.cells.iter()).counting(higher))
    }

    fn rough(&self) -> Option<Explanation> {
        let is_rougher = self.played.outlook.roughness() >= self.better.outlook.roughness() + CLEARLY_ROUGHER;
        // With hold and a long queue, there is nearly always some piece that fits.
        let matters = self.judge.bot().reach().is_some() || is_rougher;
        let homeless = |branch: &Branch| {
            Piece::ALL.into_iter().filter(|&piece| !branch.outlook.has_place_for(piece)).collect::<Vec<_>>()
        };
        let pieces = homeless(&self.played);
        (matters && pieces.len() > homeless(&self.better).len())
            .then(|| Explanation { pieces, ..Explanation::new(Reason::Rough, self.played.cells.iter()) })
    }

    /// The gain must be the placement's doing: the bot could not have made it up either.
    fn weaker_line(&self, experience: Experience) -> Option<Explanation> {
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
}
