//! Plain facts about a stack's shape, on a board of any width.

use crate::matrix::{Cells, MOST_ROWS, Stack};

/// A bit for each in a stack's row.
const MOST_COLUMNS: usize = u32::BITS as usize;

/// The holes left once these cells are placed and any full rows are gone.
pub fn holes_after(stack: &Stack, cells: Cells) -> u32 {
    let mut stack = *stack;
    stack.place(cells);
    stack.holes()
}

/// The heights of a stack's columns, and what lies hidden under them.
pub struct Surface {
    heights: [u8; MOST_COLUMNS],
    width: usize,
    /// Empty cells with something above them.
    pub holes: u32,
    /// Rows with a hole in them.
    pub hole_rows: u32,
    /// Filled cells above holes.
    pub cover: u32,
}

impl Surface {
    pub fn of(stack: &Stack) -> Self {
        let mut surface = Self { heights: [0; MOST_COLUMNS], width: stack.width(), holes: 0, hole_rows: 0, cover: 0 };

        // Going down finds the heights and the holes.
        let mut roofed = 0;
        let mut holes_by_row = [0; MOST_ROWS];
        for (y, &row) in stack.rows().iter().enumerate().rev() {
            holes_by_row[y] = roofed & !row;
            let mut tops = row & !roofed;
            while tops != 0 {
                surface.heights[tops.trailing_zeros() as usize] = y as u8 + 1;
                tops &= tops - 1;
            }
            roofed |= row;
        }

        // Going up finds what covers them.
        let mut columns_with_holes = 0;
        for (&row, holes) in stack.rows().iter().zip(holes_by_row) {
            surface.cover += u32::count_ones(row & columns_with_holes);
            surface.holes += holes.count_ones();
            surface.hole_rows += u32::from(holes != 0);
            columns_with_holes |= holes;
        }
        surface
    }

    pub fn heights(&self) -> &[u8] {
        &self.heights[..self.width]
    }

    /// The lowest column, down which an I would clear the most rows. Among equals, the one on the right.
    pub fn well(&self) -> usize {
        (0..self.width).rev().min_by_key(|&x| self.heights[x]).unwrap_or(0)
    }

    /// The steps from column to column, added up, as if the well weren't there.
    pub fn roughness(&self) -> u32 {
        let well = self.well();
        let heights = self.heights().iter().enumerate().filter(|&(x, _)| x != well).map(|(_, &height)| height);
        heights.clone().zip(heights.skip(1)).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
    }

    /// The rows from this column's top upwards that lack only it.
    pub fn rows_ready(&self, stack: &Stack, column: usize) -> usize {
        stack.rows()[self.heights[column].into()..]
            .iter()
            .take_while(|&&row| row | 1 << column == stack.full_row())
            .count()
    }
}
