//! Plain facts about a stack's shape, on a board of any width.

use crate::matrix::{Cell, Cells, Stack};

/// The holes left once these cells are placed and any full rows are gone.
pub fn holes_after(stack: &Stack, cells: Cells) -> u32 {
    let mut stack = *stack;
    stack.place(cells);
    Surface::of(&stack).holes
}

pub struct Surface {
    heights: [u8; 32],
    width: usize,
    /// Empty cells with something above them.
    pub holes: u32,
    pub hole_rows: u32,
    /// Filled cells above holes.
    pub cover: u32,
}

impl Surface {
    pub fn of(stack: &Stack) -> Self {
        let mut surface = Self { heights: [0; 32], width: stack.width(), holes: 0, hole_rows: 0, cover: 0 };
        let (mut roofed, mut holed) = (0, 0);
        let mut hole_rows = [0; crate::matrix::MOST_ROWS];
        for (y, &row) in stack.rows().iter().enumerate().rev() {
            hole_rows[y] = roofed & !row;
            let mut tops = row & !roofed;
            while tops != 0 {
                surface.heights[tops.trailing_zeros() as usize] = y as u8 + 1;
                tops &= tops - 1;
            }
            roofed |= row;
        }
        for (&row, holes) in stack.rows().iter().zip(hole_rows) {
            surface.cover += u32::count_ones(row & holed);
            surface.holes += holes.count_ones();
            surface.hole_rows += u32::from(holes != 0);
            holed |= holes;
        }
        surface
    }

    pub fn heights(&self) -> &[u8] {
        &self.heights[..self.width]
    }

    /// The column down which an I would clear the most rows, and how many it could reach.
    pub fn well(&self, stack: &Stack) -> (usize, usize) {
        let lowest = (0..self.width).rev().min_by_key(|&x| self.heights[x]).unwrap_or(0);
        (lowest, self.rows_ready(stack, lowest))
    }

    /// The rows from this column's top upwards that lack only it.
    pub fn rows_ready(&self, stack: &Stack, column: usize) -> usize {
        stack.rows()[self.heights[column].into()..]
            .iter()
            .take_while(|&&row| row | 1 << column == stack.full_row())
            .count()
    }

    /// Whether there is an open slot that a T could spin into, pointing down.
    pub fn has_t_slot(&self, stack: &Stack) -> bool {
        self.heights().iter().enumerate().any(|(x, &height)| {
            let filled = |right: i8, up: i8| stack.blocked(Cell::new(x as i8 + right, height as i8 + up));
            filled(-1, 0) && filled(1, 0) && !filled(-1, 1) && !filled(1, 1) && filled(-1, 2) != filled(1, 2)
        })
    }
}
