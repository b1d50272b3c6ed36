//! What a player would see in a stack: its holes, its well, its pits and slots, and which pieces have a place.

use crate::engine::Position;
use crate::matrix::{Board, Cell, Cells, Piece, Stack};
use crate::rules::{Clear, Deal, Rules, Spin};
use crate::search::moves::{Descent, MoveGenerator, Placement};
use crate::search::surface::Surface;
use std::sync::Arc;

/// Only an I fills a gap one wide and so deep without leaving a hole.
const PIT_DEPTH: u8 = 3;
/// Under more blocks than this, or more layers of garbage with gaps of their own, a hole is a long way off in any case.
const THIN_COVER: usize = 3;
const FEW_LAYERS: usize = 1;

/// The empty cells with something above them. Full rows are about to go, and so cover nothing.
pub fn holes(stack: &Stack) -> Vec<Cell> {
    let mut roofed = 0;
    let mut holes = Vec::new();
    for (y, &row) in stack.rows().iter().enumerate().rev().filter(|&(_, &row)| row != stack.full_row()) {
        let columns = (0..stack.width()).filter(|x| (roofed & !row) >> x & 1 == 1);
        holes.extend(columns.map(|x| Cell::new(x as i8, y as i8)));
        roofed |= row;
    }
    holes
}

/// A row of garbage brings a hole of its own, which is not counted.
pub fn own_holes(board: &Board) -> u32 {
    let garbage_rows = (0..board.stack().height()).filter(|&y| board.row_has_garbage(y)).count();
    board.stack().holes().saturating_sub(garbage_rows as u32)
}

/// The stack with a piece on it, and no row cleared yet.
pub fn with_piece(stack: &Stack, cells: Cells) -> Stack {
    let mut stack = *stack;
    for cell in cells.iter() {
        stack.set(cell, true);
    }
    stack
}

/// The cells that were open to the sky until a piece went here.
pub fn new_holes(stack: &Stack, cells: Cells) -> Vec<Cell> {
    let old = holes(stack);
    let mut new = holes(&with_piece(stack, cells));
    new.retain(|hole| !old.contains(hole));
    new
}

pub fn rows_cleared(stack: &Stack, cells: Cells) -> u32 {
    let mut stack = *stack;
    stack.place(cells).count_ones()
}

/// Whether it is a spin that is worth building a slot for: a T-spin of two rows or more, or where every piece spins,
/// any that clears, since that keeps the chain.
pub fn is_a_big_spin(rules: &Rules, clear: Clear) -> bool {
    if rules.rotation.has_all_spins() {
        return clear.spin != Spin::None && clear.rows > 0;
    }
    clear.spin == Spin::Full && clear.rows >= 2
}

/// Whether a piece makes a big spin that fills half of these holes or more, so that they were its slot.
pub fn spins_into_holes(rules: &Rules, clear: Clear, cells: Cells, holes: &[Cell]) -> bool {
    let filled = holes.iter().filter(|&&hole| cells.contains(hole)).count();
    is_a_big_spin(rules, clear) && filled > 0 && 2 * filled >= holes.len()
}

/// A stack, with its surface measured.
pub struct Outlook {
    rules: Arc<Rules>,
    pub stack: Stack,
    pub surface: Surface,
}

/// A gap one column wide.
#[derive(Clone, Copy, PartialEq)]
pub struct Pit {
    pub x: usize,
    pub depth: u8,
}

impl Outlook {
    pub fn of(position: &Position) -> Self {
        Self { rules: position.rules().clone(), stack: *position.stack(), surface: Surface::of(position.stack()) }
    }

    /// The lowest column, and the rows that wait on it alone.
    pub fn well(&self) -> (usize, usize) {
        let well = self.surface.well();
        (well, self.surface.rows_ready(&self.stack, well))
    }

    /// Those that are next to be dug out.
    pub fn holes_near_the_surface(&self) -> Vec<Cell> {
        const NEXT_ROWS: i8 = 2;
        let is_near = |hole: &Cell| {
            let above = &self.stack.rows()[hole.y as usize + 1..];
            let cover = above.iter().filter(|&row| row >> hole.x & 1 == 1).count();
            let mut gaps: Vec<u32> = above.iter().map(|row| self.stack.full_row() & !row).collect();
            gaps.retain(|&gap| gap.is_power_of_two() && gap != 1 << hole.x);
            gaps.dedup();
            cover <= THIN_COVER && gaps.len() <= FEW_LAYERS
        };
        let mut holes = holes(&self.stack);
        let top = holes.first().map_or(0, |hole| hole.y);
        holes.retain(|hole| hole.y > top - NEXT_ROWS && is_near(hole));
        holes
    }

    /// Deepest first.
    pub fn pits(&self) -> Vec<Pit> {
        let heights = self.surface.heights();
        let pit_at = |x: usize| {
            let rim = [x.wrapping_sub(1), x + 1].into_iter().filter_map(|beside| heights.get(beside)).min()?;
            Some(Pit { x, depth: rim.saturating_sub(heights[x]) }).filter(|pit| pit.depth >= PIT_DEPTH)
        };
        let mut pits: Vec<Pit> = (0..heights.len()).filter_map(pit_at).collect();
        pits.sort_by_key(|pit| std::cmp::Reverse(pit.depth));
        pits
    }

    pub fn placements(&self, piece: Piece) -> Vec<Placement> {
        let mut placements = Vec::new();
        MoveGenerator::new(&self.rules, Descent::Free).placements(&self.stack, Deal::of(piece), &mut placements);
        placements
    }

    /// Whether the piece can go somewhere without making a hole.
    pub fn has_place_for(&self, piece: Piece) -> bool {
        self.placements(piece).iter().any(|placement| new_holes(&self.stack, placement.cells(&self.rules)).is_empty())
    }

    /// The place of the T-spin that clears most, and its rows, if any clears a row.
    pub fn best_t_spin(&self) -> Option<(Cells, u32)> {
        let spins = self.placements(Piece::T).into_iter().filter(|placement| placement.spin == Spin::Full);
        let with_rows = |placement: Placement| {
            let cells = placement.cells(&self.rules);
            (cells, rows_cleared(&self.stack, cells))
        };
        spins.map(with_rows).filter(|&(_, rows)| rows > 0).max_by_key(|&(_, rows)| rows)
    }

    /// The rows of difference between neighbouring columns, leaving out the lowest one.
    pub fn roughness(&self) -> u32 {
        let mut heights = self.surface.heights().to_vec();
        heights.remove(self.surface.well());
        heights.array_windows().map(|&[left, right]| u32::from(left.abs_diff(right))).sum()
    }
}
