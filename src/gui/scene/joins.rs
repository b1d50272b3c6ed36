//! Which cells of a stack came as one piece. The engine keeps only their kind, so this follows its locks.
//!
//! Where it has not seen them, as after an undo or a seek, it finds whole pieces by their shapes.

use crate::engine::Lock;
use crate::matrix::{Block, Board, Cell, Cells};

/// In the order of the shader's bits: left, up, right and down, and then the corners from the top left.
pub const NEIGHBOURS: [Cell; 8] = [
    Cell::new(-1, 0),
    Cell::new(0, 1),
    Cell::new(1, 0),
    Cell::new(0, -1),
    Cell::new(-1, 1),
    Cell::new(1, 1),
    Cell::new(-1, -1),
    Cell::new(1, -1),
];

/// A bit for each neighbour of `cell` that passes.
pub fn neighbours_where(cell: Cell, passes: impl Fn(Cell) -> bool) -> u8 {
    (0..).zip(NEIGHBOURS).map(|(bit, step)| u8::from(passes(cell + step)) << bit).sum()
}

/// A block, and which piece it is of. One of no known piece joins any such neighbour of its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub block: Block,
    number: Option<u32>,
}

#[derive(Clone, Default)]
pub struct Joins {
    /// From the floor up to the highest block.
    rows: Vec<Vec<Option<Part>>>,
    /// How many pieces have been given a number.
    numbered: u32,
}

impl Joins {
    pub fn observe(&mut self, lock: &Lock) {
        let width = lock.before.stack().width();
        *self = self.on(&lock.before);
        self.rows.resize(self.rows.len().max(lock.cells.top() as usize + 1), vec![None; width]);
        self.number(lock.cells, lock.block);
        let kept = (0..).zip(self.rows.drain(..)).filter(|&(y, _)| !is_cleared(lock, y));
        self.rows = kept.map(|(_, row)| row).collect();
    }

    /// How many rows of garbage have come under the stack since the last lock.
    pub fn lift(&self, board: &Board) -> usize {
        board.stack().height().saturating_sub(self.rows.len())
    }

    /// The parts of this board, which garbage or painting may have changed since the last lock.
    pub fn on(&self, board: &Board) -> Self {
        let lift = self.lift(board);
        let part = |x: usize, y: usize, block: Block| {
            let known = y.checked_sub(lift).and_then(|y| *self.rows.get(y)?.get(x)?);
            known.filter(|part| part.block == block).unwrap_or(Part { block, number: None })
        };
        let row = |y| board.row(y).iter().enumerate().map(|(x, block)| block.map(|block| part(x, y, block))).collect();
        let mut parts = Self { rows: (0..board.stack().height()).map(row).collect(), numbered: self.numbered };
        for (cell, block) in board.blocks() {
            if let Some(cells) = parts.unnumbered_piece_from(cell, block) {
                parts.number(cells, block);
            }
        }
        parts
    }

    /// One whose first cell, from the floor up and from the left, is `first`.
    fn unnumbered_piece_from(&self, first: Cell, block: Block) -> Option<Cells> {
        let Block::Piece { piece, .. } = block else { return None };
        let is_free = |cell| self.part(cell) == Some(Part { block, number: None });
        if !is_free(first) {
            return None;
        }
        let mut places = (0..4).flat_map(|turns| {
            let shape = piece.around(Cell::default(), turns);
            shape.iter().next().map(|own_first| shape.moved(first + Cell::new(-own_first.x, -own_first.y)))
        });
        places.find(|cells| cells.iter().all(is_free))
    }

    fn number(&mut self, cells: Cells, block: Block) {
        self.numbered += 1;
        for cell in cells.iter() {
            self.rows[cell.y as usize][cell.x as usize] = Some(Part { block, number: Some(self.numbered) });
        }
    }

    pub fn part(&self, cell: Cell) -> Option<Part> {
        *self.rows.get(usize::try_from(cell.y).ok()?)?.get(usize::try_from(cell.x).ok()?)?
    }
}

pub fn is_cleared(lock: &Lock, y: i8) -> bool {
    lock.cleared >> y & 1 == 1
}

pub fn cleared_rows(lock: &Lock) -> impl Iterator<Item = i8> + Clone {
    (0..u64::BITS as i8).filter(|&y| is_cleared(lock, y))
}
