//! A mistake made into an exercise: its position to play again, and the verdict on each try.

use super::advice::{Assessment, Experience};
use super::grade::Grade;
use super::hint::Hint;
use super::judge::Judge;
use super::reason::{Explanation, Reason};
use super::review::Review;
use crate::bot::Aim;
use crate::engine::{Game, Garbage, Position};
use crate::matrix::{Cell, Cells, Piece};
use crate::round::{Start, StartError};
use crate::rules::{Controls, Dealing, Handling, Level, Rules};
use crate::search::moves::{Placement, Technique, legal_placements};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// From one game, so that a bad day doesn't bury the deck.
const MOST_FOR_THE_DECK: usize = 5;

/// A placement apart from any rotation system, which is how it can be stored and mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footprint {
    piece: Piece,
    cells: [Cell; 4],
}

impl Footprint {
    fn of(rules: &Rules, placement: Placement) -> Self {
        let mut cells = placement.cells(rules).iter();
        Self { piece: placement.pose.piece, cells: std::array::from_fn(|_| cells.next().unwrap_or_default()) }
    }

    fn is(self, rules: &Rules, placement: Placement) -> bool {
        self.piece == placement.pose.piece && Cells::new(self.cells) == placement.cells(rules)
    }

    fn mirrored(self, rules: &Rules) -> Self {
        let last_column = rules.board.columns() as i8 - 1;
        Self {
            piece: self.piece.mirrored(),
            cells: self.cells.map(|cell| Cell::new(last_column.wrapping_sub(cell.x), cell.y)),
        }
    }
}

/// All of an exercise but its rules. The fields' names are those of a card's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub start: Start,
    pub level: Level,
    /// Whether gravity was on. It never is in the exercise, but it limits what the hands could have reached.
    gravity: bool,
    aim: Aim,
    hands: Technique,
    played: Footprint,
    better: Footprint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub rules: Arc<Rules>,
    pub task: Task,
}

/// Why a stored task makes no exercise.
#[derive(Debug, thiserror::Error)]
pub enum BadTask {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("its answer can't be played")]
    NoAnswer,
}

/// What the coach says to a try.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// It is the answer, or near enough.
    Passed(Grade),
    /// With gravity on, the hands could not have got it there.
    OutOfReach,
    Failed {
        grade: Grade,
        is_the_same_again: bool,
        explanation: Option<Explanation>,
    },
}

impl Exercise {
    /// For any piece that has advice.
    pub fn of(review: &Review, index: usize) -> Option<Self> {
        let better = review.moves.get(index)?.advice()?.better.placement();
        let game = &review.pieces()[index].game;
        let position = game.position();
        let rules = position.rules();
        let mut start = Start { incoming: position.incoming_rows(), ..Start::of(position) };
        start.queue.truncate(1 + position.previews().count());
        let task = Task {
            start,
            level: position.tally().level,
            gravity: game.gravity_on(),
            aim: review.reviewer.aim(),
            hands: review.reviewer.technique,
            played: Footprint::of(rules, review.pieces()[index].played),
            better: Footprint::of(rules, better),
        };
        Self::checked(rules.clone(), task).ok()
    }

    /// The costliest mistakes that can be seen in the position itself, each with its piece's number.
    pub fn for_the_deck(review: &Review) -> Vec<(u32, Self)> {
        let is_clear = |&index: &usize| review.moves[index].reason().is_some_and(Reason::is_clear_cut);
        let numbered = |index: usize| Some((review.pieces()[index].number(), Self::of(review, index)?));
        review.remarks.iter().copied().filter(is_clear).filter_map(numbered).take(MOST_FOR_THE_DECK).collect()
    }

    pub fn checked(rules: Arc<Rules>, task: Task) -> Result<Self, BadTask> {
        task.start.starting_position(&rules)?;
        let exercise = Self { rules, task };
        exercise.answer().ok_or(BadTask::NoAnswer)?;
        Ok(exercise)
    }

    /// `None` where left and right are not alike, as under the classics' controls or with a well kept on the right.
    pub fn mirrored(&self) -> Option<Self> {
        let rules = &self.rules;
        if rules.controls != Controls::Player || rules.rotation.random_orientation || self.task.aim == Aim::Quads {
            return None;
        }
        let task = Task {
            start: self.task.start.mirrored(),
            played: self.task.played.mirrored(rules),
            better: self.task.better.mirrored(rules),
            ..self.task.clone()
        };
        Self::checked(rules.clone(), task).ok()
    }

    /// The coach's own placement, with the best spin that it can have.
    pub fn answer(&self) -> Option<Placement> {
        let placements = legal_placements(self.game().position()).into_iter();
        placements
            .filter(|&placement| self.task.better.is(&self.rules, placement))
            .max_by_key(|placement| placement.spin)
    }

    /// As the player faced it, with a full DAS charge.
    pub fn game(&self) -> Game {
        let Task { start, level, gravity, .. } = &self.task;
        let pieces = start.starting_position(&self.rules).expect("it was checked");
        let mut position = Position::new(self.rules.clone(), *level, 0, Dealing::Steady, pieces);
        position.receive(Garbage { rows: start.incoming_rows(), hole: 0 });
        let mut game = Game::without_gravity(position, Handling::default());
        game.set_gravity(*gravity);
        game.charge_das();
        game
    }

    /// This is slow enough to keep off the frame.
    pub fn verdict(&self, tried: Placement) -> Verdict {
        if self.answer().is_some_and(|answer| answer.same_as(tried, &self.rules)) {
            return Verdict::Passed(Grade::Best);
        }
        let judge = Judge::new(&self.rules, self.task.aim, self.task.hands);
        let assessment = Assessment::of(&judge, &self.game(), &[tried], Experience::Practised);
        let grade = assessment.grade();
        let is_the_same_again = self.task.played.is(&self.rules, tried) && !self.task.better.is(&self.rules, tried);
        if is_the_same_again || !grade.is_sound() {
            let explanation = assessment.explanation().cloned();
            Verdict::Failed { grade: grade.max(Grade::Inaccuracy), is_the_same_again, explanation }
        } else if assessment.is_within_reach {
            Verdict::Passed(grade)
        } else {
            Verdict::OutOfReach
        }
    }

    /// What the answer is for. This is slow too.
    pub fn hint(&self) -> Option<Hint> {
        let judge = Judge::new(&self.rules, self.task.aim, self.task.hands);
        Some(Hint::about(&judge, &self.game(), self.answer()?))
    }
}
