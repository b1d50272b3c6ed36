//! Blames an incident once, at its cause, and lets off the pieces that only had to cope with it.

use super::{Move, PlayedPiece};
use crate::coach::grade::Grade;
use crate::coach::reason::{Reason, own_holes};

/// A hole that has stood for so many pieces no longer excuses what is played around it.
const LONGEST_CLEAN_UP: usize = 8;
/// The same chance, missed again within so many pieces, is the same mistake.
const SAME_CHANCE: usize = 3;

pub fn gather(pieces: &[PlayedPiece], moves: &mut [Move]) {
    for cause in 0..moves.len() {
        if moves[cause].follows_from.is_none() {
            gather_incident(pieces, moves, cause);
        }
    }
}

/// If later mistakes only follow from this placement, it takes the blame, and they are let off.
fn gather_incident(pieces: &[PlayedPiece], moves: &mut [Move], cause: usize) {
    if !moves[cause].advice().is_some_and(|advice| advice.is_borne_out) {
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
    let own_holes = |piece: &PlayedPiece| own_holes(piece.game.position().board());
    let all_holes = |piece: &PlayedPiece| piece.game.position().stack().holes();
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
