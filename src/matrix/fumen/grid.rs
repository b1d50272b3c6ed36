//! A page's cells as fumen codes: from the top left, row by row, the garbage row last.

use super::operation::Operation;
use super::{HEIGHT, Page, PageFault, PagePiece, WIDTH};
use crate::matrix::{Block, Board, Cell, Piece};

/// Each code's letter.
const LETTERS: &[u8; 9] = b".ILOZTJSX";
pub const HIGHEST_CODE: u8 = 8;
/// The cells above the garbage row.
const FIELD_CELLS: usize = HEIGHT * WIDTH;
pub const CELLS: usize = FIELD_CELLS + WIDTH;

pub fn code_of(letter: char) -> u8 {
    LETTERS.iter().position(|&known| char::from(known) == letter).unwrap_or_default() as u8
}

pub fn piece_of(code: usize) -> Option<Piece> {
    Piece::from_letter(LETTERS[code].into())
}

/// `None` for a cell outside the field.
pub fn index_of(cell: Cell) -> Option<usize> {
    let is_inside = (0..WIDTH as i8).contains(&cell.x) && (0..HEIGHT as i8).contains(&cell.y);
    is_inside.then(|| (HEIGHT - 1 - cell.y as usize) * WIDTH + cell.x as usize)
}

/// No code is above [`HIGHEST_CODE`], and 0 is an empty cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    pub codes: [u8; CELLS],
}

impl Grid {
    pub const EMPTY: Self = Self { codes: [0; CELLS] };

    pub fn of(page: &Page) -> Result<Self, PageFault> {
        let mut grid = Self::EMPTY;
        for (cell, block) in page.board(HEIGHT).map_err(PageFault::Rows)?.blocks() {
            grid.fill(cell, Block::letter(Some(block)))?;
        }
        if !page.garbage.is_empty() {
            let garbage = Board::parse(WIDTH, 1, &[&page.garbage]).map_err(PageFault::Garbage)?;
            for (code, &block) in grid.codes[FIELD_CELLS..].iter_mut().zip(garbage.row(0)) {
                *code = code_of(Block::letter(block));
            }
        }
        Ok(grid)
    }

    pub fn to_page(self, piece: Option<PagePiece>, comment: String) -> Page {
        let text = |row: &[u8]| row.iter().map(|&code| char::from(LETTERS[usize::from(code)])).collect();
        let (field, garbage) = self.codes.split_at(FIELD_CELLS);
        let rows = field.chunks(WIDTH).skip_while(|row| row.iter().all(|&code| code == 0)).map(text).collect();
        Page { rows, garbage: text(garbage), piece, comment }
    }

    /// Makes this grid the one that the next page starts from.
    pub fn apply(&mut self, operation: Operation) -> Result<(), PageFault> {
        if !operation.locks {
            return Ok(());
        }
        if let Some(placed) = operation.piece {
            for cell in placed.cells().iter() {
                self.fill(cell, placed.piece.letter())?;
            }
        }
        self.clear_full_rows();
        if operation.rises {
            self.codes.copy_within(WIDTH.., 0);
            self.codes[FIELD_CELLS..].fill(0);
        }
        if operation.mirrors {
            for row in self.codes[..FIELD_CELLS].chunks_mut(WIDTH) {
                row.reverse();
            }
        }
        Ok(())
    }

    fn fill(&mut self, cell: Cell, letter: char) -> Result<(), PageFault> {
        let index = index_of(cell).ok_or(PageFault::PieceOutside)?;
        self.codes[index] = code_of(letter);
        Ok(())
    }

    fn clear_full_rows(&mut self) {
        for start in (0..FIELD_CELLS).step_by(WIDTH) {
            if !self.codes[start..start + WIDTH].contains(&0) {
                self.codes.copy_within(..start, WIDTH);
                self.codes[..WIDTH].fill(0);
            }
        }
    }
}
