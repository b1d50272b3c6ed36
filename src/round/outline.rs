//! A shape to build: the cells that are still to be filled, each with the piece that belongs there.

use crate::matrix::{Block, Cell, Cells, Piece};

/// It follows the board as rows clear, so a piece may lie across a row that has gone by the time that it is placed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    cells: Vec<(Cell, Block)>,
    /// The rows that its T has to clear with a spin, or 0.
    pub spin_rows: u32,
}

impl Outline {
    pub fn new(cells: impl IntoIterator<Item = (Cell, Block)>) -> Self {
        Self { cells: cells.into_iter().collect(), spin_rows: 0 }
    }

    /// Of pieces that are placed one after another. Each comes with the rows that it clears, a bit for each.
    pub fn of_line(line: impl IntoIterator<Item = (Piece, Cells, u64)>) -> Self {
        // For each row of the board as it is now, the row that it was at first.
        let mut first_rows: Vec<i8> = (0..i8::MAX).collect();
        let mut outline = Self::default();
        for (piece, cells, cleared) in line {
            for cell in cells.iter() {
                let Some(&y) = first_rows.get(cell.y as usize) else { return outline };
                outline.cells.push((Cell::new(cell.x, y), Block::of(piece)));
            }
            for y in (0..u64::BITS as usize).rev().filter(|y| cleared >> y & 1 == 1) {
                first_rows.remove(y);
            }
        }
        outline
    }

    pub fn cells(&self) -> &[(Cell, Block)] {
        &self.cells
    }

    /// Piece by piece, for one that was made of a line.
    pub fn in_order(&self) -> impl Iterator<Item = &[(Cell, Block)]> {
        self.cells.chunks(4)
    }

    /// How many it takes to fill it.
    pub fn pieces(&self) -> usize {
        self.cells.len() / 4
    }

    pub fn is_built(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn has_the_cells_of(&self, other: &Self) -> bool {
        self.cells.len() == other.cells.len() && self.cells.iter().all(|cell| other.cells.contains(cell))
    }

    pub fn has_place_for(&self, piece: Piece, cells: Cells) -> bool {
        cells.iter().all(|cell| self.cells.contains(&(cell, Block::of(piece))))
    }

    /// What is left once a piece has locked and its rows have cleared. `cleared` has a bit for each.
    pub fn after(&self, cells: Cells, cleared: u64) -> Self {
        let is_left = |&&(cell, _): &&(Cell, Block)| !cells.contains(cell) && cleared >> cell.y & 1 == 0;
        let lowered = |&(cell, block): &(Cell, Block)| {
            let rows_gone = (cleared & ((1 << cell.y) - 1)).count_ones();
            (Cell::new(cell.x, cell.y - rows_gone as i8), block)
        };
        Self { cells: self.cells.iter().filter(is_left).map(lowered).collect(), ..*self }
    }
}
