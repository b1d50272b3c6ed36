//! A position with a challenge and a solution. A lesson's step and an opener's bag are puzzles too.

use super::solver::{NoSolution, Solver, is_under_a_roof};
use crate::bot::Aim;
use crate::coach::advice::{Assessment, Experience, Way};
use crate::coach::judge::Judge;
use crate::coach::line::play_out;
use crate::coach::reason::{Explanation, Gain};
use crate::engine::{Event, Game, Garbage, Position, Sequel};
use crate::matrix::Cells;
use crate::reading::Within;
use crate::round::{Challenge, ChallengeProgress, Feat, Outline, Scorecard, Start};
use crate::rules::{Dealing, Handling, Level, LockRule, Rules};
use crate::search::finesse::plainest;
use crate::search::moves::{Placement, Technique, legal_placements};
use crate::search::perfect_clear::{self, NoPerfectClear};
use std::sync::Arc;

/// Half a second on the NES.
const FRAMES_TO_LET_GO: u32 = 30;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub rules: Arc<Rules>,
    pub level: Level,
    pub gravity: bool,
    /// It fits the rules, and its queue is closed.
    pub start: Start,
    pub challenge: Arc<Challenge>,
    /// It needs no half turn. For a best move, it goes on to show what that move is for.
    pub solution: Vec<Placement>,
    /// What a generated best move is best for.
    pub aim: Option<Aim>,
    /// The same rules without the half turn, which many players never bind.
    plain_rules: Arc<Rules>,
}

/// How a placement compares with the best move.
pub struct Shortfall {
    /// What the coach can point to.
    pub explanation: Option<Explanation>,
    /// Of the solution, over the best that could have followed.
    pub gain: Gain,
}

impl Puzzle {
    /// With no solution yet. The start must fit the rules.
    pub(super) fn unsolved(rules: &Arc<Rules>, start: Start, challenge: Challenge) -> Self {
        Self {
            rules: rules.clone(),
            level: rules.levels.first,
            gravity: false,
            start: Start { sequel: Sequel::Nothing, ..start },
            challenge: Arc::new(challenge),
            solution: Vec::new(),
            aim: None,
            plain_rules: without_half_turn(rules),
        }
    }

    /// With whichever solution the search finds.
    pub(super) fn solved(self) -> Result<Self, NoSolution> {
        let position = self.position();
        let solution = solve(&position, &self.challenge, &self.challenge.begin(position.stack()), &|| false)?;
        Ok(Self { solution, ..self })
    }

    /// `None` unless the line solves it.
    pub(super) fn solved_by(self, solution: Vec<Placement>) -> Option<Self> {
        let puzzle = Self { solution, ..self };
        puzzle.pieces_to_solve().is_some().then_some(puzzle)
    }

    /// As it begins, under the rules without the half turn.
    pub fn position(&self) -> Position {
        let start = self.start.starting_position(&self.rules).expect("it was checked");
        let mut position = Position::new(self.plain_rules.clone(), self.level, 0, Dealing::Steady, start);
        position.receive(Garbage { rows: self.start.incoming_rows(), hole: 0 });
        position
    }

    /// Where nothing falls, a soft drop that locked as it landed would leave no way to lower a piece for a tuck.
    pub fn rules_in_play(&self) -> Arc<Rules> {
        if self.gravity || self.rules.lock != (LockRule::BlockedFall { soft_drop_locks: true }) {
            return self.rules.clone();
        }
        let lock = LockRule::StepReset { delay: Within::new(FRAMES_TO_LET_GO) };
        Arc::new(Rules { lock, ..Rules::clone(&self.rules) })
    }

    /// How many pieces of the solution it takes until the challenge is done.
    pub fn pieces_to_solve(&self) -> Option<usize> {
        let mut position = self.position();
        let mut scorecard = Scorecard::new(self.challenge.clone(), &position);
        for (count, placement) in (1..).zip(&self.solution) {
            let lock = placement.play(&mut position)?;
            scorecard.observe(&Event::Locked(lock.into()), &position);
            if scorecard.progress.is_done {
                return Some(count);
            }
        }
        None
    }

    /// What is left of the solution, if play has kept to it so far.
    pub fn solution_from(&self, played: &Position) -> Option<&[Placement]> {
        let mut position = self.position();
        for (index, placement) in self.solution.iter().enumerate() {
            if position.stack() == played.stack() && position.pieces_in_sight().eq(played.pieces_in_sight()) {
                return Some(&self.solution[index..]);
            }
            placement.play(&mut position);
        }
        None
    }

    /// A solution from a position that play has come to, as its piece appears. It may be slow.
    pub fn way_on(
        &self,
        played: &Position,
        progress: &ChallengeProgress,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<Placement>, NoSolution> {
        let plain = solve(&self.without_half_turn(played), &self.challenge, progress, cancelled);
        if plain == Err(NoSolution::Impossible) && self.rules.rotation.flip {
            return solve(played, &self.challenge, progress, cancelled);
        }
        plain
    }

    /// Whether a way on takes a tuck or a spin, where the solution takes none.
    pub fn asks_more_than_the_solution(&self, played: &Position, line: &[Placement]) -> bool {
        let goes_under_a_roof = |position: &Position, line: &[Placement]| {
            play_out(position, line)
                .iter()
                .any(|step| is_under_a_roof(&self.rules, step.before.stack(), step.placement))
        };
        goes_under_a_roof(played, line) && !goes_under_a_roof(&self.position(), &self.solution)
    }

    /// For a piece that was put here in place of the best move. It is slow.
    pub fn shortfall_of(&self, cells: Cells) -> Option<Shortfall> {
        let aim = self.aim?;
        let game = Game::without_gravity(self.position(), Handling::default());
        let position = game.position();
        let played = legal_placements(position).into_iter().find(|it| it.cells(&self.rules) == cells)?;
        let judge = Judge::new(position.rules(), aim, Technique::USUAL);
        let assessment = Assessment::of(&judge, &game, &[played], Experience::Practised);
        let gain = Gain::of(&play_out(position, &self.solution), &play_out(position, &assessment.own_line), aim);
        Some(Shortfall { explanation: assessment.explanation().cloned(), gain })
    }

    /// The plainest keys from where the piece is now, or from where hold would bring the other. `None` if none are left.
    pub fn plain_keys_to(&self, played: &Position, placement: Placement) -> Option<Way> {
        let mut position = played.clone();
        let needs_hold = position.pose()?.piece != placement.pose.piece;
        if needs_hold && !position.hold() {
            return None;
        }
        let is_in_place = position.cells() == Some(placement.cells(&self.rules)) && position.spin() >= placement.spin;
        let strokes = if is_in_place {
            Vec::new()
        } else {
            plainest(&self.rules, position.stack(), position.pose()?, placement)?
        };
        Some(Way { needs_hold, strokes })
    }

    /// The fewest keys to a placement from where its piece appears, with a half turn only where nothing else will do.
    pub fn keys_to(&self, played: &Position, placement: Placement) -> Way {
        let plain = Way::to(&self.without_half_turn(played), placement);
        if plain.strokes.is_empty() { Way::to(played, placement) } else { plain }
    }

    fn without_half_turn(&self, played: &Position) -> Position {
        let mut position =
            Position::new(self.plain_rules.clone(), self.level, 0, Dealing::Steady, played.starting_position());
        position.receive(Garbage { rows: played.incoming_rows(), hole: 0 });
        position
    }
}

pub(super) fn without_half_turn(rules: &Arc<Rules>) -> Arc<Rules> {
    if !rules.rotation.flip {
        return rules.clone();
    }
    let mut plain = Rules::clone(rules);
    plain.rotation.flip = false;
    Arc::new(plain)
}

fn solve(
    position: &Position,
    challenge: &Challenge,
    progress: &ChallengeProgress,
    cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Placement>, NoSolution> {
    if *challenge == Challenge::of(Feat::PerfectClear) && position.incoming_rows() == 0 {
        let cells = position.board().blocks().count() + 4 * position.pieces_in_sight().count();
        let could_be_higher = cells / position.stack().width() > perfect_clear::MOST_ROWS;
        match perfect_clear::find(position, cancelled) {
            Ok(line) => return Ok(line),
            Err(NoPerfectClear::GaveUp) => return Err(NoSolution::NotFound),
            Err(_) if !could_be_higher => return Err(NoSolution::Impossible),
            Err(_) => {}
        }
    }
    if progress.outlines.len() <= 1 {
        return Solver::new(position, challenge).after(progress.clone()).solve_with_least_hold();
    }
    // One at a time and in order, so that the way shown stays the same for as long as it can be finished.
    let mut failure = NoSolution::Impossible;
    for outline in &progress.outlines {
        match Solver::new(position, challenge).after(progress.keeping_to(outline)).solve_with_least_hold() {
            Ok(line) => return Ok(line),
            Err(NoSolution::NotFound) => failure = NoSolution::NotFound,
            Err(NoSolution::Impossible) => {}
        }
    }
    Err(failure)
}

/// Where a line's pieces go, on the board as it is now.
pub fn outline_of(position: &Position, line: &[Placement]) -> Outline {
    let mut stack = *position.stack();
    Outline::of_line(line.iter().map(|placement| {
        let cells = placement.cells(position.rules());
        (placement.pose.piece, cells, stack.place(cells))
    }))
}
