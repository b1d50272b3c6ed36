//! Where a board and the things around it go. The board fills the limiting side, with its cells on whole pixels.

use crate::matrix::Cell;
use crate::rules::Field;
use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The visible rows.
    pub rect: Rect,
    pub cell: f32,
    pub columns: i8,
    pub rows: i8,
    /// Hidden rows that are drawn anyway, above the well, so that a new piece shows whole.
    pub headroom: i8,
}

impl Grid {
    /// A bare board, as large as `space` allows.
    pub fn fit(space: Rect, field: Field, pixels_per_point: f32) -> Self {
        Self::with_margins(space, field, [0.2, 0.2, 0.2], pixels_per_point)
    }

    /// `margins` are in cells: at each side, above and below.
    fn with_margins(space: Rect, field: Field, [side, above, below]: [f32; 3], pixels_per_point: f32) -> Self {
        let headroom = (field.kept_rows() - field.rows()).min(2) as f32;
        let board = vec2(field.columns() as f32, field.rows() as f32);
        let needed = board + vec2(2.0 * side, above + headroom + below);
        let cell = ((space.size() / needed).min_elem() * pixels_per_point).floor().max(2.0) / pixels_per_point;
        let corner = space.center() + (vec2(side, above + headroom) - needed / 2.0) * cell;
        let rect = Rect::from_min_size((corner * pixels_per_point).round() / pixels_per_point, board * cell);
        Self { rect, cell, columns: board.x as i8, rows: board.y as i8, headroom: headroom as i8 }
    }

    /// A point given in cells from the bottom left corner.
    pub fn point(&self, x: f32, y: f32) -> Pos2 {
        self.rect.left_bottom() + vec2(x, -y) * self.cell
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::from_min_size(self.point(cell.x.into(), f32::from(cell.y) + 1.0), Vec2::splat(self.cell))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        cell.y < self.rows + self.headroom
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let (x, y) = ((point.x - self.rect.left()) / self.cell, (self.rect.bottom() - point.y) / self.cell);
        self.rect.shrink(0.01).contains(point).then(|| Cell::new(x as i8, y as i8))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub grid: Grid,
    /// The columns beside the board: hold is at the top of the left one, and the queue of the right.
    pub left: Rect,
    pub right: Rect,
    /// Where the figures go when the columns are too narrow for them.
    pub strip: Option<Rect>,
    /// The length that text and previews are sized by. It is a cell, on the usual board.
    pub unit: f32,
}

impl Layout {
    /// Takes whichever of two arrangements gives the larger board.
    pub fn fit(space: Rect, field: Field, pixels_per_point: f32) -> Self {
        // A low board has huge cells and a high one tiny cells; text should follow neither.
        let unit_in_cells = (field.rows() as f32 / 20.0).max(field.columns() as f32 / 26.0);
        let arrange = |side: f32, below: f32| {
            // Beside a very flat board, the columns hang below it.
            let hanging = if below > 1.0 { 0.0 } else { (20.0 - field.rows() as f32 / unit_in_cells).max(0.0) };
            let margins = [side + 0.9, 0.5, below + hanging].map(|length| length * unit_in_cells);
            let grid = Grid::with_margins(space, field, margins, pixels_per_point);
            let (unit, board) = (grid.cell * unit_in_cells, grid.rect);
            let column = |left: f32| {
                Rect::from_min_size(pos2(left, board.top()), vec2(side * unit, board.height() + hanging * unit))
            };
            let (left, right) = (column(board.left() - (side + 0.65) * unit), column(board.right() + 0.65 * unit));
            let strip = Rect::from_min_max(
                left.left_bottom() + vec2(0.0, 0.6 * unit),
                right.right_bottom() + vec2(0.0, below * unit),
            );
            Self { grid, left, right, strip: (below > 1.0).then_some(strip), unit }
        };
        let (roomy, narrow) = (arrange(4.8, 0.4), arrange(2.6, 3.6));
        if narrow.grid.cell > roomy.grid.cell * 1.04 { narrow } else { roomy }
    }

    /// The side of a block in hold and the queue.
    pub fn preview_cell(&self) -> f32 {
        self.left.width() / 4.0 * if self.strip.is_some() { 0.84 } else { 0.63 }
    }

    /// The box for so many pieces at the top of a column, under its caption.
    pub fn tray(&self, column: Rect, pieces: usize, rows_each: f32) -> Rect {
        let height = (pieces as f32 * (rows_each + 0.9) + 0.7) * self.preview_cell();
        Rect::from_min_size(column.min + vec2(0.0, 0.85 * self.unit), vec2(column.width(), height))
    }

    /// Where the count of one kind of piece goes, on a panel that shows those.
    pub fn count_row(&self, index: usize) -> Rect {
        Rect::from_min_size(
            self.left.min + vec2(0.0, (0.9 + 1.25 * index as f32) * self.unit),
            vec2(self.left.width(), 1.25 * self.unit),
        )
    }
}
