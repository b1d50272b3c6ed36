//! Excuses a placement by what the player went on to do with it, however far beyond the bot's sight that was.

use super::openings::LONGEST_OPENING;
use super::{Move, PlayedPiece, Reviewer};
use crate::bot::Aim;
use crate::coach::advice::Experience;
use crate::coach::grade::Grade;
use crate::coach::reason::{Explanation, Reason, is_a_big_spin, spins_into_holes};
use crate::matrix::{Cell, Piece};
use crate::rules::QUAD_ROWS;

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
    let mut opening: Option<Opening> = None;
    for (index, played) in moves.iter_mut().enumerate() {
        let sequel = Sequel(&reviewer.pieces[index..]);
        if sequel.first().game.position().stack().height() == 0 {
            opening = Some(Opening::default());
        }
        if played.explanation().is_some_and(|why| was_meant(reviewer, &sequel, opening, why)) {
            played.loss = played.loss.at_worst(Grade::Good);
        }
        opening = opening.and_then(|opening| opening.after(played));
    }
}

/// The pieces since the board was empty, for as long as they could be an opener.
#[derive(Clone, Copy, Default)]
struct Opening {
    pieces: usize,
    has_book_moves: bool,
}

impl Opening {
    fn after(self, played: &Move) -> Option<Self> {
        let next = Self { pieces: self.pieces + 1, has_book_moves: self.has_book_moves || played.book.is_some() };
        (next.pieces < LONGEST_OPENING && !played.grade().is_faulted()).then_some(next)
    }
}

fn was_meant(reviewer: &Reviewer, sequel: &Sequel, opening: Option<Opening>, why: &Explanation) -> bool {
    let is_for_attack = reviewer.aim() == Aim::Attack;
    let builds_overhangs = is_for_attack && reviewer.experience == Experience::Practised;
    let is_of_an_opener = builds_overhangs && opening.is_some_and(|opening| fits_an_opener(sequel, opening, why));
    match why.reason {
        Reason::ToppedOut => false,
        _ if is_of_an_opener => true,
        _ if is_for_attack && (sequel.empties_the_board() || sequel.spins_into_its_holes()) => true,
        Reason::Misdrop => false,
        _ if is_for_attack && sequel.spins_under_it() => true,
        Reason::MadeHole => builds_overhangs && sequel.fills_its_holes(LONGEST_TUCK_PLAN),
        Reason::SpoiledSlot => sequel.spins_into(why.cells.clone()),
        Reason::BuriedHole => sequel.clears_it_from_over(&why.cells) || (is_for_attack && sequel.builds_a_big_clear()),
        _ => false,
    }
}

/// Openers are full of overhangs and early Ts, and have more ways to go on than the book has.
fn fits_an_opener(sequel: &Sequel, opening: Opening, why: &Explanation) -> bool {
    let is_one_cell = why.cells.len() == 1;
    match why.reason {
        Reason::MadeHole if is_one_cell && opening.pieces < Piece::ALL.len() => true,
        Reason::WastedPiece => true,
        Reason::MadeHole if opening.has_book_moves => sequel.fills_its_holes(LONGEST_SETUP),
        Reason::MadeHole | Reason::Misdrop => is_one_cell && sequel.fills_its_holes(LONGEST_TUCK_PLAN_OF_AN_OPENER),
        _ => false,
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
        let first_clear = following.find(|(piece, _)| piece.clear.rows > 0);
        first_clear
            .is_some_and(|(piece, holes)| spins_into_holes(piece.game.rules(), piece.clear, piece.cells(), &holes))
    }

    /// A slot may be built over, and opened again by another spin.
    fn spins_into(&self, slot: Vec<Cell>) -> bool {
        self.following(slot).take(LONGEST_SETUP).any(|(piece, slot)| {
            piece.game.rules().rotation.is_a_true_spin(piece.clear.spin)
                && piece.clear.rows > 0
                && slot.iter().any(|&cell| piece.cells().contains(cell))
        })
    }

    fn spins_under_it(&self) -> bool {
        let is_roofed = |(piece, roof): (&PlayedPiece, Vec<Cell>)| {
            is_a_big_spin(piece.game.rules(), piece.clear)
                && roof.iter().any(|cell| piece.cells().contains(Cell::new(cell.x, cell.y - 1)))
        };
        self.first().new_holes().len() <= MOST_HOLES_UNDER_A_ROOF
            && self.following(self.first().cells().iter().collect()).take(LONGEST_ROOF_PLAN).any(is_roofed)
    }

    /// All of them, with one piece.
    fn fills_its_holes(&self, within: usize) -> bool {
        let mut following = self.following(self.first().new_holes()).take(within);
        following.any(|(piece, holes)| !holes.is_empty() && holes.iter().all(|&hole| piece.cells().contains(hole)))
    }

    /// Whether the very next rows to clear are those of a quad or a big spin.
    fn builds_a_big_clear(&self) -> bool {
        let next_clear = self.0.iter().take(LONGEST_SETUP).find(|piece| piece.clear.rows > 0);
        next_clear.is_some_and(|piece| piece.clear.rows >= QUAD_ROWS || is_a_big_spin(piece.game.rules(), piece.clear))
    }

    fn clears_it_from_over(&self, holes: &[Cell]) -> bool {
        let cover = self.first().cells().iter().filter(|cell| holes.iter().any(|hole| hole.x == cell.x)).collect();
        self.following(cover).take(PASSING_COVER + 1).any(|(_, cover)| cover.is_empty())
    }
}
