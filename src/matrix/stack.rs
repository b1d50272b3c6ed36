//! Which cells are filled, a bit mask to a row. Walls, floor and ceiling count as filled.

use super::{Cell, Cells};

/// Visible and hidden rows together.
pub const MOST_ROWS: usize = 64;

/// The filled cells of a board at most 32 wide. It is `Copy`, as searches make a great many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    rows: [u32; MOST_ROWS],
    width: u8,
    ceiling: u8,
    /// Rows from here up are empty, and the one below is not.
    height: u8,
}

impl Stack {
    pub fn new(width: usize, ceiling: usize) -> Self {
        debug_assert!((1..=32).contains(&width) && ceiling <= MOST_ROWS);
        Self { rows: [0; MOST_ROWS], width: width as u8, ceiling: ceiling as u8, height: 0 }
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn ceiling(&self) -> usize {
        self.ceiling.into()
    }

    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// From the floor up to the highest filled cell. Bit 0 is the left column.
    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.height()]
    }

    pub fn full_row(&self) -> u32 {
        u32::MAX >> (32 - self.width)
    }

    #[inline]
    pub fn inside(&self, cell: Cell) -> bool {
        (cell.x as u8) < self.width && (cell.y as u8) < self.ceiling
    }

    #[inline]
    pub fn blocked(&self, cell: Cell) -> bool {
        !self.inside(cell) || self.rows[cell.y as usize] >> cell.x & 1 == 1
    }

    #[inline]
    pub fn fits(&self, cells: Cells) -> bool {
        !cells.iter().any(|cell| self.blocked(cell))
    }

    /// How many rows the cells can fall.
    pub fn drop_distance(&self, cells: Cells) -> i8 {
        let mut rows = cells.bottom().saturating_sub(self.height as i8).max(0);
        while self.fits(cells.moved(Cell::new(0, -rows - 1))) {
            rows += 1;
        }
        rows
    }

    /// Fills or empties a cell. One outside the board is left alone.
    pub fn set(&mut self, cell: Cell, filled: bool) {
        if self.inside(cell) {
            let row = &mut self.rows[cell.y as usize];
            *row = *row & !(1 << cell.x) | u32::from(filled) << cell.x;
            self.height = self.height.max(cell.y as u8 + 1);
            self.trim();
        }
    }

    /// Adds a piece and removes the full rows. Returns those rows, a bit for each.
    pub fn place(&mut self, cells: Cells) -> u64 {
        for cell in cells.iter() {
            self.set(cell, true);
        }
        self.clear_full_rows()
    }

    pub fn clear_full_rows(&mut self) -> u64 {
        let full = self.full_row();
        let mut cleared = 0;
        let mut kept = 0;
        for y in 0..self.height() {
            let row = std::mem::take(&mut self.rows[y]);
            if row == full {
                cleared |= 1 << y;
            } else {
                self.rows[kept] = row;
                kept += 1;
            }
        }
        self.trim();
        cleared
    }

    /// Lifts everything by a row and puts `row` on the floor. What passes the ceiling is lost.
    pub fn push_under(&mut self, row: u32) {
        self.rows.copy_within(..self.ceiling as usize - 1, 1);
        self.rows[0] = row;
        self.height = (self.height + 1).min(self.ceiling);
        self.trim();
    }

    pub fn column_height(&self, x: usize) -> usize {
        self.rows().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y + 1)
    }

    /// Empty cells with something above them.
    pub fn holes(&self) -> u32 {
        let mut roofed = 0u32;
        let mut holes = 0;
        for row in self.rows().iter().rev() {
            holes += (roofed & !row).count_ones();
            roofed |= row;
        }
        holes
    }

    fn trim(&mut self) {
        while self.height > 0 && self.rows[self.height() - 1] == 0 {
            self.height -= 1;
        }
    }
}
