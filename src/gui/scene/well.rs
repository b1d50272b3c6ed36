//! Draws the parts of a board: the well, the stack, and pieces in their several guises.

use super::{Canvas, Finish, Grid};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Board, Cell, Cells};
use eframe::egui::{Color32, Rect, Vec2, vec2};

pub struct Well<'a> {
    pub canvas: &'a mut Canvas,
    pub grid: Grid,
    pub paint: &'a Paint,
}

impl Well<'_> {
    fn line(&self) -> f32 {
        (self.grid.cell * 0.065).max(self.canvas.pixel())
    }

    pub fn frame(&mut self, border: Color32) {
        let (Grid { rect, columns, rows, .. }, pixel, colours) = (self.grid, self.canvas.pixel(), self.paint.colours);
        let width = (self.line() / pixel).round() * pixel;

        // The border is four strips and not one outline, so that software renderers don't shade the well twice.
        let outer = rect.expand(width + pixel);
        if colours.well != colours.background {
            self.canvas.fill(outer, colours.well);
        }
        for strip in [
            outer.with_max_x(outer.left() + width),
            outer.with_min_x(outer.right() - width),
            outer.with_min_y(outer.bottom() - width),
        ] {
            self.canvas.fill(strip, border);
        }
        if self.grid.headroom == 0 || self.paint.flat() {
            self.canvas.fill(outer.with_max_y(outer.top() + width), border);
        }
        for x in (1..columns).filter(|_| self.paint.look.grid) {
            self.canvas.fill(
                Rect::from_min_size(
                    self.grid.point(x.into(), rows.into()) - vec2(pixel, 0.0),
                    vec2(pixel, rect.height()),
                ),
                colours.grid,
            );
        }
        for y in (1..rows).filter(|_| self.paint.look.grid) {
            self.canvas.fill(
                Rect::from_min_size(self.grid.point(0.0, y.into()) - vec2(0.0, pixel), vec2(rect.width(), pixel)),
                colours.grid,
            );
        }
    }

    /// A block anywhere, of any size. It stops a pixel short, which is the gap between blocks.
    fn tile(&mut self, square: Rect, block: Block, colour: Color32) {
        let rect = Rect::from_min_size(square.min, square.size() - Vec2::splat(self.canvas.pixel()));
        let pattern =
            if let (true, Block::Piece { piece, .. }) = (self.paint.look.patterns, block) { Some(piece) } else { None };
        let finish = if self.paint.flat() {
            Finish::default()
        } else {
            Finish { depth: 1.0, ..Finish::rounded(square.width() * 0.14) }
        };
        self.canvas.add(rect, colour, Finish { pattern, ..finish });
        if let Some(outline) = self.paint.block_outline() {
            self.canvas.add(rect, outline, Finish { outline: self.canvas.pixel(), ..finish });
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
            self.block(
                cell,
                block,
                self.paint.block(block, Role::Locked).lerp_to_gamma(self.paint.colours.well, faded),
            );
        }
    }

    pub fn piece(&mut self, cells: Cells, block: Block, faded: f32) {
        let colour = self.paint.block(block, Role::Active).lerp_to_gamma(self.paint.colours.well, faded);
        cells.iter().for_each(|cell| self.block(cell, block, colour));
    }

    pub fn outline(&mut self, cells: Cells, colour: Color32) {
        for cell in cells.iter().filter(|&cell| self.grid.shows(cell)).collect::<Vec<_>>() {
            let square = self.grid.square(cell);
            let rect = Rect::from_min_size(square.min, square.size() - Vec2::splat(self.canvas.pixel()));
            self.canvas.add(rect, colour, Finish { outline: self.line(), ..Finish::rounded(self.grid.cell * 0.14) });
        }
    }

    /// A dot in each cell, for where a piece should go or will come.
    pub fn dots(&mut self, cells: Cells, colour: Color32) {
        for cell in cells.iter().filter(|&cell| self.grid.shows(cell)).collect::<Vec<_>>() {
            let dot =
                self.grid.square(cell).shrink(self.grid.cell * 0.34).translate(Vec2::splat(-self.canvas.pixel() / 2.0));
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
        let (shape, side) = (shape.at_origin(), (side * scale).round().max(2.0) / scale);
        let corner = ((space.center() - vec2(f32::from(shape.right() + 1), f32::from(shape.top() + 1)) * side / 2.0)
            * scale)
            .round()
            / scale;
        for cell in shape.iter() {
            self.tile(
                Rect::from_min_size(
                    corner + vec2(cell.x.into(), f32::from(shape.top() - cell.y)) * side,
                    Vec2::splat(side),
                ),
                block,
                colour,
            );
        }
    }
}
