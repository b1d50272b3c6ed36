//! The placement that the coach would play, and what it is for.

use super::advice::{Way, easiest};
use super::book;
use super::judge::Judge;
use super::line::{LineStep, play_out};
use super::opener::Opener;
use super::reason::new_holes;
use crate::engine::Game;
use crate::matrix::Piece;
use crate::rules::QUAD_ROWS;
use crate::search::moves::Placement;
use crate::search::surface::holes_after;

/// A placement is for a clear that comes within so many pieces.
const SIGHT: usize = 4;
/// An opener is named once so many cells of it stand.
const CELLS_OF_AN_OPENER: u32 = 8;

/// From the most telling to the least. `pieces` counts the hinted one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    PerfectClear {
        pieces: usize,
    },
    TSpin {
        pieces: usize,
    },
    AllSpin {
        piece: Piece,
        pieces: usize,
    },
    Quad {
        pieces: usize,
    },
    Cancels,
    Opener(&'static Opener),
    FillsAHole,
    OpensAHole,
    Clears {
        rows: u32,
    },
    StaysClean,
    /// It makes a hole, as anything better does too.
    LeastHarm,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub placement: Placement,
    pub way: Way,
    pub purpose: Purpose,
}

impl Hint {
    /// `None` if the piece has no place.
    pub fn find(judge: &Judge, game: &Game) -> Option<Self> {
        let mut weighing = judge.begin(game);
        weighing.look_closely_at_the_best();
        Some(Self::of_line(game, &easiest(game, &weighing.ranked())?.line))
    }

    pub fn about(judge: &Judge, game: &Game, placement: Placement) -> Self {
        Self::of_line(game, &judge.begin(game).look_closely_at(placement).line)
    }

    pub fn of_line(game: &Game, line: &[Placement]) -> Self {
        let steps = play_out(game.position(), line);
        Self { placement: line[0], way: Way::to(game.position(), line[0]), purpose: purpose(&steps) }
    }
}

fn purpose(steps: &[LineStep]) -> Purpose {
    let LineStep { before, placement, clear, after } = &steps[0];
    let stack = before.stack();
    let cells = placement.cells(before.rules());
    let pieces_until = |is_it: fn(&LineStep) -> bool| steps.iter().take(SIGHT).position(is_it).map(|index| index + 1);
    let first_clear = pieces_until(|step| step.clear.rows > 0);
    let is_next_clear = |&pieces: &usize| Some(pieces) == first_clear;
    let has_fewer_holes = holes_after(stack, cells) < stack.holes();
    let is_under_way = stack.rows().iter().map(|row| row.count_ones()).sum::<u32>() >= CELLS_OF_AN_OPENER;

    if let Some(pieces) = pieces_until(|step| step.clear.perfect) {
        Purpose::PerfectClear { pieces }
    } else if let Some(pieces) = pieces_until(LineStep::is_a_t_spin).filter(is_next_clear) {
        Purpose::TSpin { pieces }
    } else if let Some(pieces) = pieces_until(LineStep::is_an_all_spin).filter(is_next_clear) {
        Purpose::AllSpin { piece: steps[pieces - 1].placement.pose.piece, pieces }
    } else if let Some(pieces) = pieces_until(|step| step.clear.rows >= QUAD_ROWS).filter(is_next_clear) {
        Purpose::Quad { pieces }
    } else if clear.rows > 0 && after.incoming_rows() < before.incoming_rows() {
        Purpose::Cancels
    } else if is_under_way && let Some(opener) = book::look_up(before.rules(), stack, *placement).opener() {
        Purpose::Opener(opener)
    } else if has_fewer_holes {
        if clear.rows > 0 { Purpose::OpensAHole } else { Purpose::FillsAHole }
    } else if clear.rows > 0 {
        Purpose::Clears { rows: clear.rows }
    } else if new_holes(stack, cells).is_empty() {
        Purpose::StaysClean
    } else {
        Purpose::LeastHarm
    }
}
