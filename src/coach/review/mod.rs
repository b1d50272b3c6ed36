//! The review of a whole game. Each piece is assessed on its own, in any order, and then the findings are put together.

mod contest;
mod incidents;
mod openings;
mod plans;
mod played;
mod praise;
#[cfg(test)]
pub mod tests;

use super::advice::{Advice, Assessment, Experience};
use super::grade::{self, Grade, Loss};
use super::judge::Judge;
use super::opener::Opener;
use super::reason::{Explanation, Reason};
use super::technique::read_technique;
use crate::bot::Aim;
use crate::replay::Playback;
use crate::round::{Editing, Seat};
use crate::search::finesse::Fault;
use crate::search::moves::{Placement, Technique};
use enum_map::EnumMap;
use played::{PlayedPieces, played_pieces};
use std::cmp::Reverse;
use std::sync::Arc;

pub use contest::{Contest, Edge, Showing};
pub use played::{MOST_PIECES, PlayedPiece};
pub use praise::{Merit, Praise};

const MOST_SLOW_PIECES: usize = 5;
const MOST_HABITS: usize = 2;
/// More than any queue shows.
const LONGEST_LINE: usize = 7;
/// Someone who places fewer pieces a second than this is still finding their way.
const PRACTISED_PACE: f64 = 0.8;

/// One seat's game, ready to be assessed. Several threads can share it.
pub struct Reviewer {
    pub pieces: Vec<PlayedPiece>,
    /// The pieces past [`MOST_PIECES`], which are not reviewed.
    pub left_out: usize,
    pub technique: Technique,
    /// `None` outside versus.
    pub contest: Option<Contest>,
    /// In a drill it wasn't up to the player where the pieces went, so they get no grades.
    pub is_graded: bool,
    judge: Judge,
    experience: Experience,
}

impl Reviewer {
    /// Without a `technique`, it is read from the game's keys.
    pub fn new(playback: &Playback, seat: Seat, technique: Option<Technique>) -> Self {
        let setup = &playback.replay().setup;
        let technique = technique.unwrap_or_else(|| read_technique(playback, seat));
        let PlayedPieces { pieces, left_out } = played_pieces(playback, seat);
        Self {
            left_out,
            contest: Contest::of(playback, seat),
            is_graded: setup.mode_rules.editing != Editing::ByDrill,
            ..Self::of_pieces(pieces, Judge::for_mode(&setup.rules, setup.mode_rules, technique), technique)
        }
    }

    fn of_pieces(pieces: Vec<PlayedPiece>, judge: Judge, technique: Technique) -> Self {
        let thinking_ms: u64 = pieces.iter().map(|piece| piece.game.rules().time.millis(piece.took).0).sum();
        let is_practised = pieces.len() as f64 * 1000.0 >= PRACTISED_PACE * thinking_ms as f64;
        let experience = if is_practised { Experience::Practised } else { Experience::Learning };
        Self { pieces, left_out: 0, technique, contest: None, is_graded: true, judge, experience }
    }

    pub fn aim(&self) -> Aim {
        self.judge.bot().aim()
    }

    /// Whether the player's technique decides what can be reached, as under the classics' controls.
    pub fn minds_the_hands(&self) -> bool {
        self.judge.bot().reach().is_some()
    }

    /// How many pieces there are to assess.
    pub fn workload(&self) -> usize {
        if self.is_graded { self.pieces.len() } else { 0 }
    }

    /// This is the slow part.
    pub fn assess(&self, index: usize) -> Arc<Assessment> {
        let run = self.pieces[index..].array_windows().take(LONGEST_LINE);
        let followed = run.take_while(|[piece, next]| piece.leads_straight_to(next)).map(|[_, next]| next.played);
        let line: Vec<Placement> = std::iter::once(self.pieces[index].played).chain(followed).collect();
        Arc::new(Assessment::of(&self.judge, &self.pieces[index].game, &line, self.experience))
    }

    /// Slowest first.
    pub fn slowest(&self) -> Vec<usize> {
        let mut slowest: Vec<usize> = (0..self.pieces.len()).collect();
        slowest.sort_by_key(|&index| Reverse(self.pieces[index].took));
        slowest.truncate(MOST_SLOW_PIECES);
        slowest
    }
}

/// A placement, seen as part of its game.
#[derive(Clone, Debug)]
pub struct Move {
    pub assessment: Arc<Assessment>,
    /// It may differ from the assessment's, which knows nothing of the pieces before.
    pub loss: Loss,
    pub book: Option<&'static Opener>,
    /// The index of an earlier mistake that this placement only had to cope with.
    pub follows_from: Option<usize>,
}

impl Move {
    /// With nothing known of the pieces around it.
    fn alone(assessment: Arc<Assessment>) -> Self {
        Self { loss: assessment.loss, assessment, book: None, follows_from: None }
    }

    pub fn grade(&self) -> Grade {
        if self.book.is_some() { Grade::Book } else { self.loss.grade() }
    }

    /// `None` for a sound placement.
    pub fn advice(&self) -> Option<&Advice> {
        if self.grade().is_sound() { None } else { self.assessment.advice.as_ref() }
    }

    /// Also `None` where the coach can point to nothing.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.advice()?.explanation.as_ref()
    }

    pub fn reason(&self) -> Option<Reason> {
        self.explanation().map(|explanation| explanation.reason)
    }
}

/// A kind of mistake, and how often it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub reason: Reason,
    pub times: usize,
}

/// The coach's findings on as many pieces as have been assessed.
#[derive(Clone)]
pub struct Review {
    pub reviewer: Arc<Reviewer>,
    /// One for each of the first pieces.
    pub moves: Vec<Move>,
    /// The indices of the mistakes and blunders, costliest first, but with a top-out last. Each has an explanation.
    pub remarks: Vec<usize>,
    pub praise: Vec<Praise>,
}

impl Review {
    /// `assessments` are those of the first pieces, in order.
    pub fn new(reviewer: Arc<Reviewer>, assessments: &[Arc<Assessment>]) -> Self {
        let mut moves: Vec<Move> = assessments.iter().cloned().map(Move::alone).collect();
        openings::name_openers(&mut moves);
        openings::excuse_openings(&reviewer.pieces, &mut moves);
        plans::excuse(&reviewer, &mut moves);
        incidents::gather(&reviewer.pieces, &mut moves);
        let mut remarks: Vec<usize> = (0..moves.len()).filter(|&index| moves[index].grade().is_faulted()).collect();
        remarks.sort_by(|&a, &b| moves[b].loss.0.total_cmp(&moves[a].loss.0));
        // What led to a top-out matters more than the last piece does.
        remarks.sort_by_key(|&index| moves[index].reason() == Some(Reason::ToppedOut));
        Self { praise: praise::finest(&reviewer, &moves), reviewer, moves, remarks }
    }

    pub fn pieces(&self) -> &[PlayedPiece] {
        &self.reviewer.pieces
    }

    pub fn is_complete(&self) -> bool {
        self.moves.len() == self.reviewer.workload()
    }

    /// From 0 to 100. `None` if no piece has a grade.
    pub fn accuracy(&self) -> Option<f32> {
        grade::accuracy(self.moves.iter().map(|played| played.loss))
    }

    pub fn grade_counts(&self) -> EnumMap<Grade, usize> {
        let mut counts = EnumMap::default();
        for played in &self.moves {
            counts[played.grade()] += 1;
        }
        counts
    }

    /// Every reason among the remarks, the one that cost most first.
    pub fn reasons(&self) -> Vec<Habit> {
        tally_reasons(self.remarks.iter().map(|&index| &self.moves[index]))
    }

    /// What to work on: the costliest faults that were repeated, small ones too, or else the costliest mistake.
    pub fn habits(&self) -> Vec<Habit> {
        let is_plain = |played: &&Move| played.advice().is_some_and(|advice| advice.is_borne_out);
        let mut habits =
            tally_reasons(self.moves.iter().filter(is_plain).filter(|played| played.follows_from.is_none()));
        habits.retain(|habit| habit.reason.is_a_habit() && habit.times > 1);
        habits.truncate(MOST_HABITS);
        if habits.is_empty() {
            // Anyone's hand slips once.
            let is_to_learn = |habit: &Habit| habit.reason.is_a_habit() && habit.reason != Reason::Misdrop;
            habits.extend(self.reasons().into_iter().find(is_to_learn));
        }
        habits
    }

    /// A misdrop has none: the fewest keys to the wrong place are nothing to learn.
    pub fn finesse_fault(&self, index: usize) -> Option<&Fault> {
        let is_a_misdrop = self.moves.get(index).is_some_and(|played| played.reason() == Some(Reason::Misdrop));
        if is_a_misdrop { None } else { self.pieces()[index].fault.as_ref() }
    }
}

/// The one that cost most comes first.
fn tally_reasons<'a>(moves: impl Iterator<Item = &'a Move>) -> Vec<Habit> {
    let mut losses: EnumMap<Reason, Vec<f32>> = EnumMap::default();
    for played in moves {
        if let Some(reason) = played.reason() {
            losses[reason].push(played.loss.0);
        }
    }
    let mut found: Vec<(Reason, Vec<f32>)> = losses.into_iter().filter(|(_, losses)| !losses.is_empty()).collect();
    found.sort_by(|(_, a), (_, b)| b.iter().sum::<f32>().total_cmp(&a.iter().sum()));
    found.into_iter().map(|(reason, losses)| Habit { reason, times: losses.len() }).collect()
}
