//! The played placement beside the better one, and the order in which the reasons are tried.

mod chances;
mod damage;
mod evidence;

use super::branch::Branch;
use super::{Explanation, Gain, Outlook, Slip, new_holes, rows_cleared};
use crate::bot::{Aim, Discipline};
use crate::coach::advice::{Experience, Manner};
use crate::coach::judge::Judge;
use crate::engine::Game;
use crate::search::moves::Placement;

/// With no more rows than this to spare, only survival counts. Under the classics' gravity it takes more.
const LAST_ROWS: usize = 5;
const LAST_ROWS_IN_A_HURRY: usize = 7;
/// So many clears in a row are a combo worth keeping.
const SHORTEST_COMBO: u16 = 2;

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
    /// Whether the very best move makes the played one's holes too.
    best_covers_the_same: bool,
}

/// Says what it finds, if the reason holds.
type Test<'a> = fn(&Case<'a>) -> Option<Explanation>;

impl<'a> Case<'a> {
    /// No line may be empty, and the first two begin with the same placement. `nearly_best` is best first.
    pub fn new(
        judge: &'a Judge,
        game: &'a Game,
        played: &[Placement],
        at_best: &[Placement],
        better: &[Placement],
        nearly_best: &[Placement],
    ) -> Self {
        let start = game.position();
        let rows = |placement: Placement| rows_cleared(start.stack(), placement.cells(game.rules()));
        let holes = |placement: Placement| new_holes(start.stack(), placement.cells(game.rules()));
        Self {
            best_covers_the_same: nearly_best.first().is_some_and(|&best| holes(best) == holes(played[0])),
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

    /// The first reason that holds, from the plainest to the vaguest. `manner` is the better placement's.
    pub fn explain(&self, slip: Option<Slip>, manner: Manner, experience: Experience) -> Option<Explanation> {
        let first_of = |tests: &[Test<'a>]| tests.iter().find_map(|test| test(self));
        let plainest = self.topped_out().or_else(|| self.misdrop(slip?));
        if self.is_in_danger() {
            let survival: [Test; _] = [
                Self::did_not_cancel,
                Self::missed_quad,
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
            Self::missed_all_spin,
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
}
