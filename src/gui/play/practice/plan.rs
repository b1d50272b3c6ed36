//! A finished board as an outline to build over. Its coloured cells are to be built, and its grey ones stay.

use super::editing::TypedQueue;
use crate::engine::{Lock, Position, Sequel};
use crate::gui::session::Session;
use crate::matrix::{Block, Board, Cell, Cells, Piece};
use crate::round::{Edit, Outline, Start};

pub struct Plan {
    /// What stays on the board.
    base: Vec<String>,
    /// What is left of the outline after each count of pieces, from when it was laid down. Never empty.
    stages: Vec<(u32, Outline)>,
}

impl Plan {
    /// With any piece that its fumen page shows. A board that is all grey is all to be built. `None` if it is empty.
    pub fn of(board: &Board, piece: Option<(Piece, Cells)>) -> Option<Self> {
        let mut cells: Vec<(Cell, Block)> = board.blocks().collect();
        cells.extend(
            piece.into_iter().flat_map(|(piece, cells)| cells.iter().map(move |cell| (cell, Block::of(piece)))),
        );
        if cells.iter().any(|&(_, block)| block != Block::Garbage) {
            cells.retain(|&(_, block)| block != Block::Garbage);
        }
        let mut base = board.clone();
        for (cell, block) in &mut cells {
            base.set(*cell, None);
            if let Block::Piece { piece, .. } = *block {
                *block = Block::of(piece);
            }
        }
        (!cells.is_empty()).then(|| Self { base: base.to_rows(), stages: vec![(0, Outline::new(cells))] })
    }

    /// Puts what stays on the board, with the typed queue or a new bag.
    pub fn lay_down(&mut self, typed: Option<&mut TypedQueue>, session: &mut Session) {
        let start = Start { rows: self.base.clone(), sequel: Sequel::FreshBag, ..Start::default() };
        match typed {
            Some(typed) => typed.deal_on(start.rows, session),
            None => session.edit(Edit::Load(start)),
        }
        self.stages.truncate(1);
        self.stages[0].0 = session.own_game().position().tally().pieces;
    }

    /// It is to be laid down again.
    pub fn mirror(&mut self, width: usize) {
        self.base = Start { rows: self.base.clone(), ..Start::default() }.mirrored().rows;
        let mirrored = |&(cell, block): &(Cell, Block)| {
            let block = if let Block::Piece { piece, .. } = block { Block::of(piece.mirrored()) } else { block };
            (Cell::new(width as i8 - 1 - cell.x, cell.y), block)
        };
        self.stages = vec![(0, Outline::new(self.stages[0].1.cells().iter().map(mirrored)))];
    }

    pub fn is_untouched(&self, position: &Position) -> bool {
        position.tally().pieces <= self.stages[0].0
    }

    pub fn outline(&self, position: &Position) -> Option<&Outline> {
        self.after(position.tally().pieces)
    }

    fn after(&self, pieces: u32) -> Option<&Outline> {
        self.stages.iter().find(|&&(count, _)| count == pieces).map(|(_, outline)| outline)
    }

    /// `pieces` counts this one. Says whether it lies on the outline; `None` if there is none to lie on.
    pub fn follow_lock(&mut self, lock: &Lock, pieces: u32) -> Option<bool> {
        let before = self.after(pieces - 1)?.clone();
        self.stages.retain(|&(count, _)| count < pieces);
        if before.is_built() {
            return None;
        }
        self.stages.push((pieces, before.after(lock.cells, lock.cleared)));
        let is_wanted = |cell| before.cells().contains(&(cell, Block::Garbage));
        Some(before.has_place_for(lock.pose.piece, lock.cells) || lock.cells.iter().all(is_wanted))
    }
}
