//! Names the openers of a game, and excuses those that the book lacks.

use super::{Move, PlayedPiece};
use crate::coach::grade::{Grade, Loss};
use crate::coach::opener::Opener;
use crate::rules::Spin;

/// Nearly any first two pieces begin some opener, so it takes more to have played one.
const SHORTEST_OPENER: usize = 3;
/// An opener that the book lacks must pay within so many pieces, which is two bags and a held piece.
pub const LONGEST_OPENING: usize = 15;

/// Each run of book moves takes the name of the opener that it follows longest.
pub fn name_openers(moves: &mut [Move]) {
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
pub fn excuse_openings(pieces: &[PlayedPiece], moves: &mut [Move]) {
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
