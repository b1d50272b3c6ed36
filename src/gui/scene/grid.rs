//! Where a board's cells are. It fills the limiting side, with its cells on whole pixels.

use crate::matrix::Cell;
use crate::rules::Field;
use eframe::egui::{Pos2, Rect, Vec2, vec2};

/// In pixels: one for the block, and one for the gap after it.
pub(super) const SMALLEST_CELL: f32 = 2.0;
/// Keeps a point on the board's very edge from counting as the cell beyond it. In points.
const EDGE_TOLERANCE: f32 = 0.01;

/// Room around a board, in cells.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    pub left: f32,
    pub right: f32,
    pub above: f32,
    pub below: f32,
}

pub(super) const USUAL_HEADROOM: usize = 2;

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
        const ROOM_FOR_BORDER: Margins = Margins { left: 0.2, right: 0.2, above: 0.2, below: 0.2 };
        Self::with_margins(space, field, USUAL_HEADROOM, ROOM_FOR_BORDER, pixels_per_point)
    }

    pub(super) fn with_margins(
        space: Rect,
        field: Field,
        headroom: usize,
        margins: Margins,
        pixels_per_point: f32,
    ) -> Self {
        let headroom = (field.kept_rows() - field.rows()).min(headroom) as f32;
        let board = vec2(field.columns() as f32, field.rows() as f32);
        let inset = vec2(margins.left, margins.above + headroom);
        let needed = board + inset + vec2(margins.right, margins.below);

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

    /// Where a large number stands, above the usual stack.
    pub fn numeral_place(&self) -> Pos2 {
        self.rect.lerp_inside([0.5, 0.33])
    }

    /// The side of the blocks that it is built of.
    pub fn numeral_cell(&self) -> f32 {
        (self.rect.size() / vec2(10.0, 20.0)).min_elem() * 0.95
    }

    /// Where words stand in the well. A little above the middle looks centred.
    pub fn banner_place(&self) -> Pos2 {
        self.rect.lerp_inside([0.5, 0.42])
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
