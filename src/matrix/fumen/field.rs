//! A page's cells as fumen codes: from the top left, row by row, the garbage row last.

use super::{HEIGHT, Page, PagePiece, WIDTH, flag};
use crate::matrix::{Block, Board, Cell, Piece};

const LETTERS: &[u8; 9] = b".ILOZTJSX";
pub const CELLS: usize = (HEIGHT + 1) * WIDTH;

pub fn code_of(letter: char) -> u8 {
    LETTERS.iter().position(|&known| char::from(known) == letter).unwrap_or_default() as u8
}

pub fn piece_of(code: usize) -> Option<Piece> {
    Piece::from_letter(LETTERS[code].into())
}

pub fn index_of(cell: Cell) -> Option<usize> {
    let inside = (0..WIDTH as i8).contains(&cell.x) && (0..HEIGHT as i8).contains(&cell.y);
    inside.then(|| (HEIGHT - 1 - cell.y as usize) * WIDTH + cell.x as usize)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Field(pub [u8; CELLS]);

impl Field {
    pub const EMPTY: Self = Self([0; CELLS]);

    pub fn of(page: &Page) -> Result<Self, String> {
        let mut field = Self::EMPTY;
        let board = page.board(HEIGHT).map_err(|cause| format!("rows: {cause}"))?;
        for (index, block) in board.blocks().filter_map(|(cell, block)| Some((index_of(cell)?, block))) {
            field.0[index] = code_of(Block::letter(Some(block)));
        }
        if !page.garbage.is_empty() {
            let garbage = Board::parse(WIDTH, 1, &[&page.garbage]).map_err(|cause| format!("garbage: {cause}"))?;
            for (code, &block) in field.0[HEIGHT * WIDTH..].iter_mut().zip(garbage.row(0)) {
                *code = code_of(Block::letter(block));
            }
        }
        Ok(field)
    }

    pub fn page(&self, piece: Option<PagePiece>, comment: String) -> Page {
        let text = |row: &[u8]| row.iter().map(|&code| char::from(LETTERS[usize::from(code)])).collect();
        let (field, garbage) = self.0.split_at(HEIGHT * WIDTH);
        let rows = field.chunks(WIDTH).skip_while(|row| row.iter().all(|&code| code == 0)).map(text).collect();
        Page { rows, garbage: text(garbage), piece, comment }
    }

    /// Makes this field the base of the next page.
    pub fn lock(&mut self, piece: Option<PagePiece>, flags: usize) -> Result<(), String> {
        if let Some(piece) = piece {
            for cell in piece.cells().iter() {
                self.0[index_of(cell).ok_or("the piece lies outside the field")?] = code_of(piece.piece.letter());
            }
        }
        for start in (0..HEIGHT * WIDTH).step_by(WIDTH) {
            if !self.0[start..start + WIDTH].contains(&0) {
                self.0.copy_within(..start, WIDTH);
                self.0[..WIDTH].fill(0);
            }
        }
        if flags & flag::RISE != 0 {
            self.0.copy_within(WIDTH.., 0);
            self.0[HEIGHT * WIDTH..].fill(0);
        }
        if flags & flag::MIRROR != 0 {
            self.0[..HEIGHT * WIDTH].chunks_mut(WIDTH).for_each(<[u8]>::reverse);
        }
        Ok(())
    }
}
