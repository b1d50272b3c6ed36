//! Puts each placement in the context of its game: openers and plans are excused, and an incident is blamed only once.

use super::{Move, PlayedPiece, Reviewer};
use crate::bot::Aim;
use crate::coach::advice::{Assessment, Experience};
use crate::coach::book::Opener;
use crate::coach::grade::{Grade, Loss};
use crate::coach::reason::Reason;
use crate::matrix::{Cell, Piece};
use crate::rules::Spin;
use crate::search::surface::count_holes;
use std::sync::Arc;

/// Nearly any first two pieces begin some opener, so it takes more to have played one.
const SHORTEST_OPENER: usize = 3;
/// An opener that the book lacks must pay within so many pieces, which is two bags and a held piece.
const LONGEST_OPENING: usize = 15;
/// The T for a slot may be most of two bags away.
const LONGEST_SETUP: usize = 13;
/// An overhang was planned if it is filled from the side within so many pieces.
const LONGEST_TUCK_PLAN: usize = 4;
/// A hole that has stood for so many pieces no longer excuses what is played around it.
const LONGEST_CLEAN_UP: usize = 8;
/// The same chance, missed again within so many pieces, is the same mistake.
const SAME_CHANCE: usize = 3;

pub fn moves_in_context(reviewer: &Reviewer, assessments: &[Arc<Assessment>]) -> Vec<Move> {
    let pieces = &reviewer.pieces;
    let as_assessed = |assessment: &Arc<Assessment>| Move {
        assessment: assessment.clone(),
        loss: assessment.loss,
        book: None,
        follows_from: None,
    };
    let mut moves: Vec<Move> = assessments.iter().map(as_assessed).collect();
    name_openers(&mut moves);
    excuse_openings(pieces, &mut moves);
    excuse_setups(pieces, &mut moves);
    if reviewer.aim() == Aim::Attack && reviewer.experience == Experience::Practised {
        excuse_overhangs(pieces, &mut moves);
    }
    for cause in 0..moves.len() {
        if moves[cause].follows_from.is_none() {
            gather_incident(pieces, &mut moves, cause);
        }
    }
    moves
}

/// Each run of book moves takes the name of the opener that it follows longest.
fn name_openers(moves: &mut [Move]) {
    let mut start = 0;
    while start < moves.len() {
        let length_of = |opener: &&Opener| {
            moves[start..].iter().take_while(|played| played.assessment.book.openers.contains(opener)).count()
        };
        let longest = moves[start].assessment.book.openers.iter().copied().rev().max_by_key(length_of);
        let length = longest.as_ref().map_or(0, length_of);
        let may_be_one = moves[start].assessment.book.opener().is_some();
        let is_an_opener = length >= SHORTEST_OPENER || (may_be_one && start + length == moves.len());
        if is_an_opener {
            for played in &mut moves[start..start + length] {
                played.book = longest;
                played.loss = Loss::NONE;
            }
        } else if may_be_one {
            moves[start].loss = moves[start].loss.at_worst(Grade::Good);
        }
        start += if is_an_opener { length } else { 1 };
    }
}

/// Players know far more openers than the book does, and each is longer than the bot can see.
fn excuse_openings(pieces: &[PlayedPiece], moves: &mut [Move]) {
    for start in (0..moves.len()).filter(|&index| pieces[index].game.position().stack().height() == 0) {
        let opening = &pieces[start..pieces.len().min(start + LONGEST_OPENING)];
        // A plain clear means that the plan was given up, unless it is on the way to a perfect clear.
        let planned = opening.iter().take_while(|piece| piece.clear.rows == 0 || piece.clear.spin != Spin::None);
        let last_spin = planned.enumerate().filter(|(_, piece)| piece.clear.rows >= 2).last().map(|(index, _)| index);
        let Some(pay_off) = opening.iter().position(|piece| piece.clear.perfect).or(last_spin) else { continue };
        for index in start..moves.len().min(start + pay_off + 1) {
            if opening[pay_off].clear.perfect || pieces[index].new_holes().is_empty() {
                moves[index].loss = moves[index].loss.at_worst(Grade::Good);
            }
        }
    }
}

/// Holes were meant if the next rows to clear are those of a T-spin that goes into them.
fn excuse_setups(pieces: &[PlayedPiece], moves: &mut [Move]) {
    for (index, played) in moves.iter_mut().enumerate().filter(|(_, played)| played.grade().is_faulted()) {
        let following = &pieces[index..pieces.len().min(index + LONGEST_SETUP)];
        let Some(at) = following.iter().position(|piece| piece.clear.rows > 0) else { continue };
        let risen: u32 = following[..at].iter().map(|piece| piece.risen).sum();
        let slot = following[at].cells().moved(Cell::new(0, -(risen as i8)));
        let holes = pieces[index].new_holes();
        let clear = following[at].clear;
        if clear.spin == Spin::Full && clear.rows >= 2 && holes.iter().any(|&hole| slot.contains(hole)) {
            played.loss = played.loss.at_worst(Grade::Good);
        }
    }
}

/// Those who play for attack build overhangs on purpose, and most of all in their first bags.
fn excuse_overhangs(pieces: &[PlayedPiece], moves: &mut [Move]) {
    let mut since_empty = usize::MAX;
    for (index, played) in moves.iter_mut().enumerate() {
        let is_empty = pieces[index].game.position().stack().height() == 0;
        since_empty = if is_empty { 0 } else { since_empty.saturating_add(1) };
        let is_of_a_first_bag = since_empty < Piece::ALL.len() && pieces[index].new_holes().len() == 1;
        let was_meant = match played.reason() {
            Some(Reason::MadeHole) => is_of_a_first_bag || is_filled_soon(&pieces[index..]),
            Some(Reason::Misdrop) => since_empty < LONGEST_OPENING && is_filled_soon(&pieces[index..]),
            _ => false,
        };
        if was_meant {
            played.loss = played.loss.at_worst(Grade::Good);
        }
    }
}

/// Whether one of the next pieces fills all the holes that the first one made, before any row has cleared.
fn is_filled_soon(pieces: &[PlayedPiece]) -> bool {
    let holes = pieces[0].new_holes();
    let mut risen: i8 = 0;
    for [piece, next] in pieces.array_windows().take(LONGEST_TUCK_PLAN) {
        if piece.clear.rows > 0 {
            return false;
        }
        risen = risen.saturating_add_unsigned(piece.risen as u8);
        if holes.iter().all(|hole| next.cells().contains(Cell::new(hole.x, hole.y.saturating_add(risen)))) {
            return true;
        }
    }
    false
}

/// If later mistakes only follow from this placement, it takes the blame, and they are let off.
fn gather_incident(pieces: &[PlayedPiece], moves: &mut [Move], cause: usize) {
    if moves[cause].reason().is_none() {
        return;
    }
    let is_faulted = moves[cause].grade().is_faulted();
    let clean_up = if pieces[cause].new_holes().is_empty() { 0 } else { clean_up_length(pieces, cause) };
    for later in cause + 1..moves.len().min(cause + 1 + clean_up.max(SAME_CHANCE)) {
        let copes = later - cause <= clean_up && !is_a_new_accident(&pieces[later], &moves[later]);
        let repeats = is_faulted && !is_an_accident(&moves[later]) && is_the_same_chance(&moves[cause], &moves[later]);
        if (copes || repeats) && moves[later].grade().is_faulted() {
            moves[later].follows_from = Some(cause);
            moves[later].loss = moves[later].loss.at_worst(Grade::Inaccuracy);
            moves[cause].loss = moves[cause].loss.at_least_a_mistake();
        }
    }
}

/// The pieces that were played before the holes were as few as they had been.
fn clean_up_length(pieces: &[PlayedPiece], cause: usize) -> usize {
    // A row of garbage brings a hole of its own, and takes it away again.
    let own_holes = |piece: &PlayedPiece| {
        let board = piece.game.position().board();
        let garbage_rows = (0..board.stack().height()).filter(|&y| board.row_has_garbage(y)).count();
        (count_holes(board.stack()) as usize).saturating_sub(garbage_rows)
    };
    let all_holes = |piece: &PlayedPiece| count_holes(piece.game.position().stack());
    let is_unmended = |piece: &&PlayedPiece| {
        own_holes(piece) > own_holes(&pieces[cause])
            || (piece.risen == 0 && all_holes(piece) > all_holes(&pieces[cause]))
    };
    pieces[cause + 1..].iter().take(LONGEST_CLEAN_UP).take_while(is_unmended).count()
}

/// What would have been a blunder on any board.
fn is_a_new_accident(piece: &PlayedPiece, played: &Move) -> bool {
    match played.reason() {
        Some(Reason::ToppedOut | Reason::Misdrop) => true,
        Some(Reason::MadeHole | Reason::BlockedWell) => {
            played.grade() == Grade::Blunder && piece.new_holes().len() >= 2
        }
        _ => false,
    }
}

fn is_the_same_chance(first: &Move, later: &Move) -> bool {
    let (Some(first_advice), Some(later_advice)) = (&first.assessment.advice, &later.assessment.advice) else {
        return false;
    };
    let is_same_advice = first_advice.better.line.contains(&later_advice.better.placement());
    is_same_advice || first.reason() == later.reason()
}

fn is_an_accident(played: &Move) -> bool {
    matches!(played.reason(), Some(Reason::ToppedOut | Reason::Misdrop | Reason::MadeHole | Reason::BlockedWell))
}
