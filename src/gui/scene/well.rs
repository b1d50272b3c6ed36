//! Draws the parts of a board: the well, the stack, and pieces in their several guises.

use super::layout::{SMALLEST_CELL, on_whole_pixel};
use super::{Canvas, Finish, Grid};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Board, Cell, Cells};
use eframe::egui::{Color32, Rect, Vec2, vec2};

// These lengths are in cells.
pub(super) const BLOCK_RADIUS: f32 = 0.14;
const LINE_WIDTH: f32 = 0.065;
const AROUND_DOT: f32 = 0.34;

/// A canvas that is drawn on in a board's cells and colours.
pub struct Well<'a> {
    pub canvas: &'a mut Canvas,
    pub grid: Grid,
    pub paint: &'a Paint,
}

impl Well<'_> {
    /// The empty well, with its border and grid lines.
    pub fn frame(&mut self, border: Color32) {
        let colours = self.paint.colours;
        let pixel = self.canvas.pixel();
        let width = (self.line_width() / pixel).round() * pixel;
        let outer = self.grid.rect.expand(width + pixel);
        if colours.well != colours.background {
            self.canvas.fill(outer, colours.well);
        }

        // The border is four strips and not one outline, so that software renderers don't shade the well twice.
        self.canvas.fill(outer.with_max_x(outer.left() + width), border);
        self.canvas.fill(outer.with_min_x(outer.right() - width), border);
        self.canvas.fill(outer.with_min_y(outer.bottom() - width), border);
        if self.grid.headroom == 0 || self.paint.flat() {
            self.canvas.fill(outer.with_max_y(outer.top() + width), border);
        }
        if self.paint.look.grid {
            self.grid_lines();
        }
    }

    pub fn block(&mut self, cell: Cell, block: Block, colour: Color32) {
        if self.grid.shows(cell) {
            self.tile(self.grid.square(cell), block, colour);
        }
    }

    /// `faded` is how far towards the well's colour, from 0 to 1.
    pub fn stack(&mut self, board: &Board, faded: f32) {
        for (cell, block) in board.blocks() {
            let colour = self.paint.block(block, Role::Locked).lerp_to_gamma(self.paint.colours.well, faded);
            self.block(cell, block, colour);
        }
    }

    pub fn piece(&mut self, cells: Cells, block: Block, faded: f32) {
        let colour = self.paint.block(block, Role::Active).lerp_to_gamma(self.paint.colours.well, faded);
        for cell in cells.iter() {
            self.block(cell, block, colour);
        }
    }

    pub fn outline(&mut self, cells: Cells, colour: Color32) {
        let finish = Finish { outline: self.line_width(), ..Finish::rounded(self.grid.cell * BLOCK_RADIUS) };
        for square in self.visible_squares(cells) {
            self.canvas.add(self.without_gap(square), colour, finish);
        }
    }

    /// A dot in each cell, for where a piece should go or will come.
    pub fn dots(&mut self, cells: Cells, colour: Color32) {
        let half_gap = Vec2::splat(self.canvas.pixel() / 2.0);
        for square in self.visible_squares(cells) {
            let dot = square.shrink(self.grid.cell * AROUND_DOT).translate(-half_gap);
            self.canvas.add(dot, colour, Finish::rounded(self.grid.cell));
        }
    }

    /// Marks a placement for the player to aim at.
    pub fn target(&mut self, cells: Cells, colour: Color32) {
        self.outline(cells, colour);
        self.dots(cells, colour);
    }

    /// A piece off the board, centred in `space`.
    pub fn preview(&mut self, space: Rect, side: f32, shape: Cells, block: Block, colour: Color32) {
        let scale = self.canvas.pixels_per_point;
        let side = (side * scale).round().max(SMALLEST_CELL) / scale;
        let shape = shape.at_origin();
        let size = vec2(f32::from(shape.right() + 1), f32::from(shape.top() + 1)) * side;
        let corner = on_whole_pixel(space.center() - size / 2.0, scale);
        for cell in shape.iter() {
            let offset = vec2(cell.x.into(), f32::from(shape.top() - cell.y)) * side;
            self.tile(Rect::from_min_size(corner + offset, Vec2::splat(side)), block, colour);
        }
    }

    pub(super) fn visible_squares(&self, cells: Cells) -> impl Iterator<Item = Rect> + use<> {
        let grid = self.grid;
        cells.iter().filter(move |&cell| grid.shows(cell)).map(move |cell| grid.square(cell))
    }

    /// They lie in the gaps between blocks.
    fn grid_lines(&mut self) {
        let grid = self.grid;
        let pixel = self.canvas.pixel();
        let colour = self.paint.colours.grid;
        for x in 1..grid.columns {
            let top = grid.point(x.into(), grid.rows.into()) - vec2(pixel, 0.0);
            self.canvas.fill(Rect::from_min_size(top, vec2(pixel, grid.rect.height())), colour);
        }
        for y in 1..grid.rows {
            let left = grid.point(0.0, y.into()) - vec2(0.0, pixel);
            self.canvas.fill(Rect::from_min_size(left, vec2(grid.rect.width(), pixel)), colour);
        }
    }

    /// A block anywhere, of any size.
    fn tile(&mut self, square: Rect, block: Block, colour: Color32) {
        let rect = self.without_gap(square);
        let pattern = match block {
            Block::Piece { piece, .. } if self.paint.look.patterns => Some(piece),
            _ => None,
        };
        let finish = if self.paint.flat() {
            Finish::default()
        } else {
            Finish { depth: 1.0, ..Finish::rounded(square.width() * BLOCK_RADIUS) }
        };
        self.canvas.add(rect, colour, Finish { pattern, ..finish });
        if let Some(outline) = self.paint.block_outline() {
            self.canvas.add(rect, outline, Finish { outline: self.canvas.pixel(), ..finish });
        }
    }

    /// A block stops a pixel short of its square, which is the gap between blocks.
    fn without_gap(&self, square: Rect) -> Rect {
        Rect::from_min_size(square.min, square.size() - Vec2::splat(self.canvas.pixel()))
    }

    fn line_width(&self) -> f32 {
        (self.grid.cell * LINE_WIDTH).max(self.canvas.pixel())
    }
}
