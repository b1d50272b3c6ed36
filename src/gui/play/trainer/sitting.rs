//! One puzzle on the board, through all the tries at it, with the way on from wherever the player has got to.

use super::course::{Effort, Help, Manners, Try};
use crate::coach::advice::Way;
use crate::coach::reason::Gain;
use crate::engine::{Button, Lock};
use crate::gui::jobs::{Job, Jobs, Purpose, take_finished};
use crate::gui::play::objection::Objection;
use crate::gui::session::Session;
use crate::learn::{NoSolution, Puzzle, outline_of};
use crate::matrix::Cells;
use crate::round::{Edit, Feat, Miss, Outline};
use crate::rules::{Deal, Millis, Pose};
use crate::search::moves::Placement;

/// Stepping in and turning take a piece down by no more.
const ROWS_OF_PLAY: i8 = 3;

pub struct Sitting {
    pub puzzle: Puzzle,
    pub effort: Effort,
    /// The round's count of pieces and its time, as this try began.
    pieces_before: u32,
    began: Millis,
    way_on: WayOn,
    /// The round's count of pieces for which the way on was sought.
    sought_at: u32,
    /// The same for the last hint. It lasts for one piece.
    hinted_at: Option<u32>,
    /// Where the way on led before the last piece locked, if that was elsewhere and the board has not moved since.
    pub missed_place: Option<Cells>,
    /// On the last piece, where a best move was asked for.
    pub remark: Option<Remark>,
    weighing: Option<Job<Option<Remark>>>,
}

pub enum WayOn {
    Unsought,
    Coming(Option<Job<Result<Vec<Placement>, NoSolution>>>),
    Found(Guide),
    None(NoSolution),
}

/// A solution from the position as it is.
pub struct Guide {
    pub next: Placement,
    /// From where the piece appears.
    pub keys: Way,
    pub outline: Outline,
}

pub enum Remark {
    Objection(Objection),
    /// The coach has nothing to point at, but the best move does this much more.
    Gain(Gain),
}

/// How a try went wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    Missed(Miss),
    /// No solution is left.
    DeadEnd,
}

impl Failure {
    /// Whether taking one piece back is likely to mend it.
    pub fn is_the_last_pieces_fault(self) -> bool {
        !matches!(self, Self::Missed(Miss::OutOfPieces | Miss::ToppedOut | Miss::TooFewRows))
    }
}

impl Sitting {
    /// It is not on the board until [`Self::try_again`].
    pub fn new(puzzle: Puzzle) -> Self {
        let way_on = WayOn::Unsought;
        Self {
            puzzle,
            effort: Effort::default(),
            pieces_before: 0,
            began: Millis(0),
            way_on,
            sought_at: 0,
            hinted_at: None,
            missed_place: None,
            remark: None,
            weighing: None,
        }
    }

    /// In a session under the puzzle's rules.
    pub fn begin(puzzle: Puzzle, session: &mut Session) -> Self {
        let mut sitting = Self::new(puzzle);
        sitting.try_again(session);
        sitting
    }

    pub fn try_again(&mut self, session: &mut Session) {
        self.effort.has_undone |= !matches!(self.way_on, WayOn::Unsought) && self.sought_at > self.pieces_before;
        let start = &self.puzzle.start;
        session.let_go_of(Button::Soft);
        session.edit(Edit::Gravity(self.puzzle.gravity));
        session.edit(Edit::Load(start.clone()));
        session.edit(Edit::Incoming { rows: start.incoming_rows() as u8, hole: 0 });
        session.set_challenge(self.puzzle.challenge.clone());
        session.stop_the_clock();
        self.pieces_before = pieces_in(session);
        self.sought_at = self.pieces_before;
        self.began = session.round().time();
        self.hinted_at = None;
        self.seek_on_the_solution(session);
    }

    pub fn pieces_placed(&self, session: &Session) -> u32 {
        pieces_in(session) - self.pieces_before
    }

    pub fn way_on(&self) -> &WayOn {
        &self.way_on
    }

    pub fn can_undo(&self, session: &Session) -> bool {
        session.live().can_undo() || is_committed(session)
    }

    /// A piece that has been held or lowered first goes back to its start.
    pub fn undo(&mut self, session: &mut Session) {
        if is_committed(session) && session.round().scorecard().is_some_and(|scorecard| scorecard.is_open()) {
            session.restart_piece();
        } else {
            session.undo();
        }
        if self.puzzle.gravity {
            session.stop_the_clock();
        }
        self.effort.has_undone = true;
        self.way_on = WayOn::Unsought;
    }

    /// After a failure, that is taken back first.
    pub fn ask_for_a_hint(&mut self, failure: Option<Failure>, session: &mut Session) {
        match failure {
            Some(failure) if failure.is_the_last_pieces_fault() => self.undo(session),
            Some(_) => self.try_again(session),
            None => {}
        }
        self.effort.had_a_hint = true;
        self.hinted_at = Some(pieces_in(session));
    }

    pub fn show_the_solution(&mut self, session: &mut Session) {
        self.effort.saw_the_solution = true;
        self.try_again(session);
    }

    pub fn wants_a_hint(&self, session: &Session) -> bool {
        self.hinted_at == Some(pieces_in(session))
    }

    /// What the course gives unasked, and what the player has asked for.
    pub fn help(&self, given: Help, session: &Session) -> Help {
        if self.effort.saw_the_solution {
            Help::ALL
        } else {
            Help { has_dots: given.has_dots || self.wants_a_hint(session), ..given }
        }
    }

    pub fn shows_dots(&self, given: Help, session: &Session) -> bool {
        self.help(given, session).has_dots && matches!(self.way_on, WayOn::Found(_))
    }

    pub fn this_try(&self, is_solved: bool, session: &Session) -> Try {
        let time = Millis(session.round().time().0.saturating_sub(self.began.0));
        Try { is_solved, effort: self.effort, pieces: self.pieces_placed(session), time }
    }

    pub fn count(&mut self, outcome: Result<(), Failure>) {
        self.effort.is_solved |= outcome.is_ok();
        self.effort.misses += u32::from(outcome.is_err());
    }

    pub fn note_lock(&mut self, lock: &Lock, jobs: &Jobs) {
        let aimed_at =
            if let WayOn::Found(guide) = &self.way_on { Some(guide.next.cells(&self.puzzle.rules)) } else { None };
        let can_point = Objection::can_point_after(lock);
        self.missed_place = aimed_at.filter(|&cells| cells != lock.cells && can_point);
        self.remark = None;
        self.weighing = (self.puzzle.aim.is_some() && aimed_at != Some(lock.cells)).then(|| {
            let (puzzle, cells) = (self.puzzle.clone(), lock.cells);
            jobs.start(Purpose::Coach, move |_| {
                let shortfall = puzzle.shortfall_of(cells)?;
                let objection =
                    shortfall.explanation.map(|explanation| Remark::Objection(Objection { explanation, can_point }));
                Some(objection.unwrap_or(Remark::Gain(shortfall.gain)))
            })
        });
    }

    pub fn hear_the_coach(&mut self) {
        if let Some(Ok(remark)) = take_finished(&mut self.weighing) {
            self.remark = remark;
        }
    }

    /// Once a frame. Gives the try's outcome when it has one.
    pub fn follow(&mut self, session: &Session, manners: Manners, jobs: &Jobs) -> Option<Result<(), Failure>> {
        let position = session.own_game().position();
        let scorecard = session.round().scorecard()?;
        // Rows may still be clearing.
        if position.pose().is_none() && !position.is_over() {
            self.way_on = WayOn::Unsought;
            return None;
        }
        match scorecard.miss {
            Some(miss) => return Some(Err(Failure::Missed(miss))),
            None if scorecard.progress.is_done => return Some(Ok(())),
            None => {}
        }
        if self.sought_at != pieces_in(session) || matches!(self.way_on, WayOn::Unsought) {
            self.seek(session, manners, jobs);
        }
        if let WayOn::Coming(job) = &mut self.way_on
            && let Some(found) = take_finished(job)
        {
            self.take_found(found.unwrap_or(Err(NoSolution::NotFound)), session);
        }
        let is_dead_end = matches!(self.way_on, WayOn::None(NoSolution::Impossible));
        (is_dead_end && manners.tells_dead_ends).then_some(Err(Failure::DeadEnd))
    }

    /// The index of the challenge's outline that has been built, or that the way on builds.
    pub fn outline_followed(&self, session: &Session) -> Option<usize> {
        let is_followed = |outline: &Outline| match &self.way_on {
            WayOn::Found(guide) => outline.is_built() || outline.has_the_cells_of(&guide.outline),
            _ => outline.is_built(),
        };
        let outlines = &session.round().scorecard()?.progress.outlines;
        outlines.iter().find(|(_, outline)| is_followed(outline)).map(|&(index, _)| index)
    }

    fn seek(&mut self, session: &Session, manners: Manners, jobs: &Jobs) {
        self.sought_at = pieces_in(session);
        let Some(scorecard) = session.round().scorecard() else { return };
        if self.seek_on_the_solution(session) {
            return;
        }
        let position = session.own_game().position().clone();
        let puzzle = self.puzzle.clone();
        let progress = scorecard.progress.clone();
        if puzzle.challenge.feat == Feat::Build {
            // That takes no time, and the outline must not flicker.
            return self.take_found(puzzle.way_on(&position, &progress, &|| false), session);
        }
        let search = jobs.start(Purpose::Coach, move |cancellation| {
            let line = puzzle.way_on(&position, &progress, &|| cancellation.is_cancelled())?;
            let is_too_clever = manners.shows_plain_keys && puzzle.asks_more_than_the_solution(&position, &line);
            if is_too_clever { Err(NoSolution::NotFound) } else { Ok(line) }
        });
        self.way_on = WayOn::Coming(Some(search));
    }

    /// Says whether play has kept to the puzzle's own solution.
    fn seek_on_the_solution(&mut self, session: &Session) -> bool {
        let rest = self.puzzle.solution_from(session.own_game().position()).map(Vec::from);
        let is_on_it = rest.is_some();
        if let Some(rest) = rest {
            self.take_found(Ok(rest), session);
        }
        is_on_it
    }

    fn take_found(&mut self, found: Result<Vec<Placement>, NoSolution>, session: &Session) {
        let position = session.own_game().position();
        self.way_on = match found {
            Ok(line) => WayOn::Found(Guide {
                next: line[0],
                keys: self.puzzle.keys_to(position, line[0]),
                outline: outline_of(position, &line),
            }),
            Err(why) => WayOn::None(why),
        };
    }
}

fn pieces_in(session: &Session) -> u32 {
    session.round().tally(session.own_seat()).pieces
}

/// Whether something has been done with the piece in play that moving it can't take back.
fn is_committed(session: &Session) -> bool {
    let position = session.own_game().position();
    let rules = position.rules();
    let is_lowered =
        |pose: Pose| pose.at.y + ROWS_OF_PLAY < rules.rotation.spawn(rules.board, Deal::of(pose.piece)).at.y;
    has_spent_hold(session) || position.pose().is_some_and(is_lowered)
}

pub fn has_spent_hold(session: &Session) -> bool {
    let position = session.own_game().position();
    position.held().is_some() && position.pose().is_some() && !position.can_hold()
}
