//! The few moves of a game that deserve a word.

use super::openings::LONGEST_OPENING;
use super::{Move, PlayedPiece, Reviewer};
use crate::bot::Aim;
use crate::coach::grade::Grade;
use crate::coach::reason::is_a_big_spin;
use crate::matrix::Piece;
use crate::search::surface::holes_after;
use std::cmp::Reverse;

const MOST_PRAISE: usize = 3;
/// Cancelling so many rows at once is a rescue.
const ROWS_OF_A_RESCUE: u32 = 3;

/// What was fine about a move, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    PerfectClear,
    Cancelled {
        rows: u32,
    },
    /// A piece went under an overhang, and filled the hole there.
    Mended,
    Spin {
        piece: Piece,
        rows: u32,
    },
    /// Every other placement would have been a blunder, and this one cleared nothing, so it was not the obvious one.
    OnlyMove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Praise {
    /// An index into the review's moves.
    pub piece: usize,
    pub merit: Merit,
}

/// The best of each kind, in the order in which they were played.
pub fn finest(reviewer: &Reviewer, moves: &[Move]) -> Vec<Praise> {
    let merit_at = |piece: usize| merit(&reviewer.pieces[piece], &moves[piece], reviewer.aim());
    let praise_at = |piece: usize| Some(Praise { piece, merit: merit_at(piece)? });
    let mut found: Vec<Praise> = (0..moves.len()).filter_map(praise_at).collect();
    found.sort_by(|a, b| lead(&moves[b.piece]).total_cmp(&lead(&moves[a.piece])));
    found.sort_by_key(|praise| Reverse(reviewer.pieces[praise.piece].clear.rows));
    let mut finest: Vec<Praise> = Vec::new();
    for praise in found {
        if finest.iter().all(|kept| std::mem::discriminant(&kept.merit) != std::mem::discriminant(&praise.merit)) {
            finest.push(praise);
        }
    }
    finest.sort_by_key(|praise| praise.merit);
    finest.truncate(MOST_PRAISE);
    finest.sort_by_key(|praise| praise.piece);
    finest
}

/// What the next best placement would have lost.
fn lead(played: &Move) -> f32 {
    played.assessment.alternatives.first().map_or(0.0, |next_best| next_best.loss.0)
}

fn merit(piece: &PlayedPiece, played: &Move, aim: Aim) -> Option<Merit> {
    let stack = piece.game.position().stack();
    let clear = piece.clear;
    if clear.perfect {
        Some(Merit::PerfectClear)
    } else if !played.grade().is_sound() || played.book.is_some() || piece.number() as usize <= LONGEST_OPENING {
        // An opening is learnt by heart.
        None
    } else if aim == Aim::Attack && piece.cancelled >= ROWS_OF_A_RESCUE {
        Some(Merit::Cancelled { rows: piece.cancelled })
    } else if aim == Aim::Attack && is_a_big_spin(piece.game.rules(), clear) {
        Some(Merit::Spin { piece: piece.played.pose.piece, rows: clear.rows })
    } else if clear.rows > 0 || played.grade() != Grade::Best {
        None
    } else if holes_after(stack, piece.cells()) < stack.holes() {
        Some(Merit::Mended)
    } else {
        (lead(played) >= Grade::Mistake.limit().0).then_some(Merit::OnlyMove)
    }
}
