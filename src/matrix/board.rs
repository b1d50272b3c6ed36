//! The stack together with what each cell is made of, and its text notation.

use super::{Cell, Piece, Stack};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// `tint` picks the colour in themes that colour pieces at random. It never affects play.
    Piece {
        piece: Piece,
        tint: u8,
    },
    Garbage,
}

impl Block {
    pub fn of(piece: Piece) -> Self {
        Self::Piece { piece, tint: piece as u8 }
    }

    pub fn letter(block: Option<Self>) -> char {
        match block {
            None => '.',
            Some(Self::Garbage) => 'X',
            Some(Self::Piece { piece, .. }) => piece.letter(),
        }
    }

    /// `None` for a letter that is no block.
    fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'X' | 'x' | 'G' => Some(Self::Garbage),
            _ => Piece::from_letter(letter).map(Self::of),
        }
    }
}

/// Why some rows of text are not a board. Rows count from 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BoardError {
    #[error("has {rows} rows, but the board holds {ceiling}")]
    TooManyRows { rows: usize, ceiling: usize },
    #[error("row {row} has {cells} cells, but the board is {width} wide")]
    RowWidth { row: usize, cells: usize, width: usize },
    #[error("row {row}: {letter:?} is not a cell; use '.', X or a piece letter")]
    NotACell { row: usize, letter: char },
}

impl BoardError {
    /// The text of the row at fault, among those that were parsed. Empty if no one row is.
    pub fn row_in<'a>(self, rows: &[&'a str]) -> &'a str {
        match self {
            Self::TooManyRows { .. } => "",
            Self::RowWidth { row, .. } | Self::NotACell { row, .. } => rows[row - 1],
        }
    }
}

/// A [`Stack`] that also knows each cell's colour.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    stack: Stack,
    /// Row by row from the floor. Filled exactly where `stack` is.
    blocks: Vec<Option<Block>>,
}

impl Board {
    pub fn new(width: usize, ceiling: usize) -> Self {
        Self { stack: Stack::new(width, ceiling), blocks: vec![None; width * ceiling] }
    }

    /// Reads rows from top to bottom, the last on the floor.
    pub fn parse(width: usize, ceiling: usize, rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        if rows.len() > ceiling {
            return Err(BoardError::TooManyRows { rows: rows.len(), ceiling });
        }
        let mut board = Self::new(width, ceiling);
        for (row, text) in (1..).zip(rows) {
            let text = text.as_ref().trim();
            let cells = text.chars().count();
            if cells != width {
                return Err(BoardError::RowWidth { row, cells, width });
            }
            let y = rows.len() - row;
            for (x, letter) in text.chars().enumerate() {
                if !matches!(letter, '.' | '_') {
                    let block = Block::from_letter(letter).ok_or(BoardError::NotACell { row, letter })?;
                    board.set(Cell::new(x as i8, y as i8), Some(block));
                }
            }
        }
        Ok(board)
    }

    /// Rows from top to bottom, without the empty ones above the stack.
    pub fn to_rows(&self) -> Vec<String> {
        (0..self.stack.height())
            .rev()
            .map(|y| self.row(y).iter().map(|&block| Block::letter(block)).collect())
            .collect()
    }

    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    pub fn row(&self, y: usize) -> &[Option<Block>] {
        &self.blocks[y * self.stack.width()..][..self.stack.width()]
    }

    pub fn row_has_garbage(&self, y: usize) -> bool {
        self.row(y).contains(&Some(Block::Garbage))
    }

    /// Every filled cell, from the floor up.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> + '_ {
        (0..self.stack.height()).flat_map(move |y| {
            self.row(y).iter().enumerate().filter_map(move |(x, block)| Some((Cell::new(x as i8, y as i8), (*block)?)))
        })
    }

    /// Fills or empties a cell. One outside the board is left alone.
    pub fn set(&mut self, cell: Cell, block: Option<Block>) {
        if self.stack.inside(cell) {
            self.stack.set(cell, block.is_some());
            self.blocks[cell.y as usize * self.stack.width() + cell.x as usize] = block;
        }
    }

    /// Removes the full rows and returns them, a bit for each.
    pub fn clear_full_rows(&mut self) -> u64 {
        let cleared = self.stack.clear_full_rows();
        if cleared != 0 {
            let width = self.stack.width();
            for y in (0..self.stack.ceiling()).rev().filter(|y| cleared >> y & 1 == 1) {
                self.blocks.drain(y * width..(y + 1) * width);
            }
            self.blocks.resize(width * self.stack.ceiling(), None);
        }
        cleared
    }

    /// Lifts everything by a row of garbage with one hole.
    pub fn push_garbage(&mut self, hole: usize) {
        let width = self.stack.width();
        self.stack.push_under(self.stack.full_row() & !(1 << hole));
        self.blocks.rotate_right(width);
        self.blocks[..width].fill(Some(Block::Garbage));
        self.blocks[hole] = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_split_clear_keeps_the_row_between_with_its_colours() {
        let mut board = Board::parse(4, 8, &["T...", "IIII", ".SS.", "XXXX"]).unwrap();
        assert_eq!(board.clear_full_rows(), 0b101);
        assert_eq!(board, Board::parse(4, 8, &["T...", ".SS."]).unwrap());
    }

    #[test]
    fn garbage_lifts_the_stack() {
        let mut board = Board::parse(4, 4, &[".SS."]).unwrap();
        board.push_garbage(2);
        assert_eq!(board, Board::parse(4, 4, &[".SS.", "XX.X"]).unwrap());
    }

    #[test]
    fn a_board_32_wide_clears() {
        let mut board = Board::parse(32, 4, &["X".repeat(32)]).unwrap();
        assert_eq!(board.clear_full_rows(), 1);
    }

    #[test]
    fn a_bad_row_is_named() {
        assert!(Board::parse(4, 8, &["....", "..?."]).unwrap_err().to_string().contains("row 2"));
        assert!(Board::parse(4, 8, &["..."]).unwrap_err().to_string().contains("4 wide"));
    }
}
