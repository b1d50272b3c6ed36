//! Where a board and the things around it go. The board fills the limiting side, with its cells on whole pixels.

use crate::matrix::Cell;
use crate::rules::Field;
use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

/// In pixels: one for the block, and one for the gap after it.
pub(super) const SMALLEST_CELL: f32 = 2.0;
/// Keeps a point on the board's very edge from counting as the cell beyond it. In points.
const EDGE_TOLERANCE: f32 = 0.01;

/// Room around a board, in cells.
#[derive(Clone, Copy)]
struct Margins {
    each_side: f32,
    above: f32,
    below: f32,
}

/// Where a board's cells are, in points.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The visible rows.
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
    pub columns: i8,
    pub rows: i8,
    /// Hidden rows that are drawn anyway, above the well, so that a new piece shows whole.
    pub headroom: i8,
}

impl Grid {
    /// A bare board, as large as `space` allows.
    pub fn fit(space: Rect, field: Field, pixels_per_point: f32) -> Self {
        const ROOM_FOR_BORDER: Margins = Margins { each_side: 0.2, above: 0.2, below: 0.2 };
        Self::with_margins(space, field, ROOM_FOR_BORDER, pixels_per_point)
    }

    fn with_margins(space: Rect, field: Field, margins: Margins, pixels_per_point: f32) -> Self {
        let headroom = (field.kept_rows() - field.rows()).min(2) as f32;
        let board = vec2(field.columns() as f32, field.rows() as f32);
        let inset = vec2(margins.each_side, margins.above + headroom);
        let needed = board + vec2(2.0 * inset.x, inset.y + margins.below);

        let cell_in_pixels = ((space.size() / needed).min_elem() * pixels_per_point).floor().max(SMALLEST_CELL);
        let cell = cell_in_pixels / pixels_per_point;
        let corner = space.center() + (inset - needed / 2.0) * cell;
        let rect = Rect::from_min_size(on_whole_pixel(corner, pixels_per_point), board * cell);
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
        if !self.rect.shrink(EDGE_TOLERANCE).contains(point) {
            return None;
        }
        let x = (point.x - self.rect.left()) / self.cell;
        let y = (self.rect.bottom() - point.y) / self.cell;
        Some(Cell::new(x as i8, y as i8))
    }
}

pub(super) fn on_whole_pixel(point: Pos2, pixels_per_point: f32) -> Pos2 {
    (point * pixels_per_point).round() / pixels_per_point
}

// These lengths are in a layout's units.
/// The usual board's height, and the least that columns with figures in them need.
const USUAL_HEIGHT: f32 = 20.0;
/// A board with more columns than this has units larger than its cells.
const WIDEST_BOARD: f32 = 26.0;
const BOARD_TO_COLUMN: f32 = 0.65;
/// The gap between board and column, and a margin beyond the column.
const AROUND_COLUMN: f32 = 0.9;
const ABOVE_BOARD: f32 = 0.5;
const BOARD_TO_STRIP: f32 = 0.6;
const CAPTION_HEIGHT: f32 = 0.85;
const COUNTS_TOP: f32 = 0.9;
const COUNT_ROW_HEIGHT: f32 = 1.25;

/// At the top of a tray and again at the bottom, in preview cells.
const TRAY_PADDING: f32 = 0.35;
/// How much larger the board must come out for the figures to leave their columns.
const WORTH_NARROWING: f32 = 1.04;

/// A way to set things around the board. Lengths are in units.
#[derive(Clone, Copy)]
struct Arrangement {
    column_width: f32,
    below_board: f32,
    has_strip: bool,
}

impl Arrangement {
    const ROOMY: Self = Self { column_width: 4.8, below_board: 0.4, has_strip: false };
    const NARROW: Self = Self { column_width: 2.6, below_board: 3.6, has_strip: true };
}

/// Where a board goes, with the columns beside it.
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
        let roomy = Self::arranged(Arrangement::ROOMY, space, field, pixels_per_point);
        let narrow = Self::arranged(Arrangement::NARROW, space, field, pixels_per_point);
        if narrow.grid.cell > roomy.grid.cell * WORTH_NARROWING { narrow } else { roomy }
    }

    fn arranged(arrangement: Arrangement, space: Rect, field: Field, pixels_per_point: f32) -> Self {
        let Arrangement { column_width, below_board, has_strip } = arrangement;
        // A low board has huge cells and a high one tiny cells; text should follow neither.
        let unit_in_cells = (field.rows() as f32 / USUAL_HEIGHT).max(field.columns() as f32 / WIDEST_BOARD);
        // Beside a very flat board, the columns hang below it.
        let overhang = if has_strip { 0.0 } else { (USUAL_HEIGHT - field.rows() as f32 / unit_in_cells).max(0.0) };
        let margins = Margins {
            each_side: (column_width + AROUND_COLUMN) * unit_in_cells,
            above: ABOVE_BOARD * unit_in_cells,
            below: (below_board + overhang) * unit_in_cells,
        };
        let grid = Grid::with_margins(space, field, margins, pixels_per_point);
        let unit = grid.cell * unit_in_cells;

        let board = grid.rect;
        let column_size = vec2(column_width * unit, board.height() + overhang * unit);
        let column_from = |x: f32| Rect::from_min_size(pos2(x, board.top()), column_size);
        let left = column_from(board.left() - (column_width + BOARD_TO_COLUMN) * unit);
        let right = column_from(board.right() + BOARD_TO_COLUMN * unit);
        let strip = Rect::from_min_max(
            left.left_bottom() + vec2(0.0, BOARD_TO_STRIP * unit),
            right.right_bottom() + vec2(0.0, below_board * unit),
        );
        Self { grid, left, right, strip: has_strip.then_some(strip), unit }
    }

    /// The side of a block in hold and the queue.
    pub fn preview_cell(&self) -> f32 {
        const LONGEST_PIECE: f32 = 4.0;
        let share_of_column = if self.strip.is_some() { 0.84 } else { 0.63 };
        self.left.width() / LONGEST_PIECE * share_of_column
    }

    /// The side of a block beside a piece's count.
    pub(super) fn count_cell(&self) -> f32 {
        let in_units = if self.strip.is_some() { 0.3 } else { 0.42 };
        self.unit * in_units
    }

    /// The box for so many pieces at the top of a column, under its caption.
    pub fn tray(&self, column: Rect, pieces: usize, rows_each: f32) -> Rect {
        const ROWS_BETWEEN: f32 = 0.9;
        let height = (pieces as f32 * (rows_each + ROWS_BETWEEN) + 2.0 * TRAY_PADDING) * self.preview_cell();
        Rect::from_min_size(column.min + vec2(0.0, CAPTION_HEIGHT * self.unit), vec2(column.width(), height))
    }

    /// The part of a tray that its pieces share.
    pub(super) fn inside_tray(&self, tray: Rect) -> Rect {
        tray.shrink2(vec2(0.0, TRAY_PADDING * self.preview_cell()))
    }

    /// Where the count of one kind of piece goes, on a panel that shows those.
    pub fn count_row(&self, index: usize) -> Rect {
        let top = (COUNTS_TOP + COUNT_ROW_HEIGHT * index as f32) * self.unit;
        Rect::from_min_size(self.left.min + vec2(0.0, top), vec2(self.left.width(), COUNT_ROW_HEIGHT * self.unit))
    }
}
