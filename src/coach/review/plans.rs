//! Excuses a placement by what the player went on to do with it, however far beyond the bot's sight that was.

use super::openings::LONGEST_OPENING;
use super::{Move, PlayedPiece, Reviewer};
use crate::bot::Aim;
use crate::coach::advice::Experience;
use crate::coach::grade::Grade;
use crate::coach::reason::Reason;
use crate::matrix::{Cell, Piece};
use crate::rules::Spin;

/// The T for a slot may be most of two bags away.
const LONGEST_SETUP: usize = 13;
/// A perfect clear of four rows takes so many pieces.
const LONGEST_PERFECT_CLEAR: usize = 10;
/// An overhang was planned if it is filled from the side, or a T spins under it, within so many pieces.
const LONGEST_TUCK_PLAN: usize = 4;
const LONGEST_TUCK_PLAN_OF_AN_OPENER: usize = 7;
const LONGEST_ROOF_PLAN: usize = 6;
/// A piece that covers more cells than this is more than a roof.
const MOST_HOLES_UNDER_A_ROOF: usize = 2;
/// Blocks over a hole do no harm if they are cleared within so many pieces.
const PASSING_COVER: usize = 2;

pub fn excuse(reviewer: &Reviewer, moves: &mut [Move]) {
    let is_for_attack = reviewer.aim() == Aim::Attack;
    let builds_overhangs = is_for_attack && reviewer.experience == Experience::Practised;
    let mut since_empty = usize::MAX;
    let mut began_with_the_book = false;
    for (index, played) in moves.iter_mut().enumerate() {
        let sequel = Sequel(&reviewer.pieces[index..]);
        let is_empty = sequel.first().game.position().stack().height() == 0;
        since_empty = if is_empty { 0 } else { since_empty.saturating_add(1) };
        began_with_the_book = played.book.is_some() || (began_with_the_book && !is_empty);
        let Some(explanation) = played.explanation() else { continue };

        let is_opening = builds_overhangs && since_empty < LONGEST_OPENING;
        let is_like_an_opener = is_opening && explanation.cells.len() == 1;
        let was_meant = match explanation.reason {
            Reason::ToppedOut => false,
            _ if is_for_attack && (sequel.empties_the_board() || sequel.spins_into_its_holes()) => true,
            Reason::Misdrop | Reason::MadeHole
                if is_like_an_opener && sequel.fills_its_holes(LONGEST_TUCK_PLAN_OF_AN_OPENER) =>
            {
                true
            }
            Reason::Misdrop => false,
            _ if is_for_attack && sequel.spins_under_it() => true,
            // An opener has more ways to go on than the book has.
            Reason::MadeHole if is_opening && began_with_the_book && sequel.fills_its_holes(LONGEST_SETUP) => true,
            Reason::MadeHole => {
                let is_of_a_first_bag = since_empty < Piece::ALL.len() && explanation.count == 1;
                builds_overhangs && (is_of_a_first_bag || sequel.fills_its_holes(LONGEST_TUCK_PLAN))
            }
            Reason::SpoiledSlot => sequel.spins_into(explanation.cells.clone()),
            Reason::BuriedHole => sequel.clears_it_from_over(&explanation.cells),
            _ => false,
        };
        if was_meant {
            played.loss = played.loss.at_worst(Grade::Good);
        }
    }
}

/// A piece, and all that were played after it.
struct Sequel<'a>(&'a [PlayedPiece]);

impl Sequel<'_> {
    fn first(&self) -> &PlayedPiece {
        &self.0[0]
    }

    /// Each later piece, with those of `cells` that are left on the board that it faced. It ends at an edit.
    fn following(&self, cells: Vec<Cell>) -> impl Iterator<Item = (&PlayedPiece, Vec<Cell>)> {
        self.0.array_windows().scan(cells, |cells, [piece, next]| {
            *cells = piece.carried_over_to(next, cells)?;
            Some((next, cells.clone()))
        })
    }

    fn empties_the_board(&self) -> bool {
        self.following(Vec::new()).take(LONGEST_PERFECT_CLEAR - 1).any(|(piece, _)| piece.clear.perfect)
    }

    /// Into half of them or more, with the very next rows to clear.
    fn spins_into_its_holes(&self) -> bool {
        let mut following = self.following(self.first().new_holes()).take(LONGEST_SETUP - 1);
        following.find(|(piece, _)| piece.clear.rows > 0).is_some_and(|(piece, holes)| {
            let filled = holes.iter().filter(|&&hole| piece.cells().contains(hole)).count();
            is_a_big_spin(piece) && filled > 0 && 2 * filled >= holes.len()
        })
    }

    /// A slot may be built over, and opened again by another spin.
    fn spins_into(&self, slot: Vec<Cell>) -> bool {
        self.following(slot).take(LONGEST_SETUP).any(|(piece, slot)| {
            piece.clear.spin == Spin::Full
                && piece.clear.rows > 0
                && slot.iter().any(|&cell| piece.cells().contains(cell))
        })
    }

    fn spins_under_it(&self) -> bool {
        let is_roofed = |(piece, roof): (&PlayedPiece, Vec<Cell>)| {
            is_a_big_spin(piece) && roof.iter().any(|cell| piece.cells().contains(Cell::new(cell.x, cell.y - 1)))
        };
        self.first().new_holes().len() <= MOST_HOLES_UNDER_A_ROOF
            && self.following(self.first().cells().iter().collect()).take(LONGEST_ROOF_PLAN).any(is_roofed)
    }

    /// All of them, with one piece.
    fn fills_its_holes(&self, within: usize) -> bool {
        let mut following = self.following(self.first().new_holes()).take(within);
        following.any(|(piece, holes)| !holes.is_empty() && holes.iter().all(|&hole| piece.cells().contains(hole)))
    }

    fn clears_it_from_over(&self, holes: &[Cell]) -> bool {
        let cover = self.first().cells().iter().filter(|cell| holes.iter().any(|hole| hole.x == cell.x)).collect();
        self.following(cover).take(PASSING_COVER + 1).any(|(_, cover)| cover.is_empty())
    }
}

fn is_a_big_spin(piece: &PlayedPiece) -> bool {
    piece.clear.spin == Spin::Full && piece.clear.rows >= 2
}
