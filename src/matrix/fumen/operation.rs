//! The number that holds a page's piece and its flags.
//!
//! From the lowest place up, it counts the piece in 8s, its facing in 4s, its position in cells, and then the flags.

use super::grid::{self, CELLS};
use super::{Facing, HEIGHT, PageFault, PagePiece, WIDTH};
use crate::matrix::{Cell, Piece};

const PIECE_CODES: usize = 8;
const FACING_BY_CODE: [Facing; 4] = [Facing::Reverse, Facing::Right, Facing::Spawn, Facing::Left];
const PER_POSITION: usize = PIECE_CODES * FACING_BY_CODE.len();

const RISES: usize = 1;
const MIRRORS: usize = 2;
const STANDARD_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const DOES_NOT_LOCK: usize = 16;

/// What a page does, apart from changing cells.
#[derive(Clone, Copy, Default)]
pub struct Operation {
    pub piece: Option<PagePiece>,
    /// Whether the piece locks, and full rows clear, before the next page.
    pub locks: bool,
    /// Whether the garbage row then rises into the field.
    pub rises: bool,
    /// Whether the field is then flipped left for right.
    pub mirrors: bool,
    /// Whether a new comment follows.
    pub has_comment: bool,
    /// Viewers read it from the first page.
    pub standard_colours: bool,
}

impl Operation {
    /// `cells` is the size of this version's grid.
    pub fn from_number(number: usize, cells: usize) -> Self {
        let facing = FACING_BY_CODE[number / PIECE_CODES % FACING_BY_CODE.len()];
        let position = number / PER_POSITION % cells;
        let flags = number / PER_POSITION / cells;

        let rows_above_garbage = (cells / WIDTH - 1) as i8;
        let stored = Cell::new((position % WIDTH) as i8, rows_above_garbage - 1 - (position / WIDTH) as i8);
        let piece = grid::piece_of(number % PIECE_CODES).map(|piece| {
            let Cell { x, y } = stored + step_to_centre(piece, facing);
            PagePiece { piece, facing, x, y }
        });
        Self {
            piece,
            locks: flags & DOES_NOT_LOCK == 0,
            rises: flags & RISES != 0,
            mirrors: flags & MIRRORS != 0,
            has_comment: flags & HAS_COMMENT != 0,
            standard_colours: flags & STANDARD_COLOURS != 0,
        }
    }

    pub fn to_number(self) -> Result<usize, PageFault> {
        let flags = usize::from(self.rises) * RISES
            + usize::from(self.mirrors) * MIRRORS
            + usize::from(self.standard_colours) * STANDARD_COLOURS
            + usize::from(self.has_comment) * HAS_COMMENT
            + usize::from(!self.locks) * DOES_NOT_LOCK;
        Ok(self.piece.map_or(Ok(0), piece_number)? + PER_POSITION * CELLS * flags)
    }

    pub fn locked_piece(self) -> Option<Piece> {
        if self.locks { self.piece.map(|placed| placed.piece) } else { None }
    }
}

fn piece_number(PagePiece { piece, facing, x, y }: PagePiece) -> Result<usize, PageFault> {
    let step = step_to_centre(piece, facing);
    let column = i32::from(x) - i32::from(step.x);
    let row = i32::from(y) - i32::from(step.y);
    // Row -1 is the garbage row.
    if !(0..WIDTH as i32).contains(&column) || !(-1..HEIGHT as i32).contains(&row) {
        return Err(PageFault::CentreOutside { x, y });
    }
    let position = (HEIGHT as i32 - 1 - row) as usize * WIDTH + column as usize;
    let facing_code = FACING_BY_CODE.iter().position(|&known| known == facing).unwrap_or_default();
    Ok(usize::from(grid::code_of(piece.letter())) + PIECE_CODES * facing_code + PER_POSITION * position)
}

/// From the position that the format stores to the piece's centre.
fn step_to_centre(piece: Piece, facing: Facing) -> Cell {
    use {Facing::*, Piece::*};
    match (piece, facing) {
        (O | S | Z, Spawn) | (I, Left) => Cell::new(0, -1),
        (O | I, Reverse) | (Z, Left) => Cell::new(1, 0),
        (O, Left) => Cell::new(1, -1),
        (S, Right) => Cell::new(-1, 0),
        _ => Cell::new(0, 0),
    }
}
