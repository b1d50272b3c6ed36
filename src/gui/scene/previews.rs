//! Pieces that are off the board: in hold, in the queue, and beside their counts.

use super::{BoardView, Layout, Well};
use crate::gui::theme::Role;
use crate::matrix::{Cells, Piece};
use crate::rules::{Deal, EndingStyle};
use eframe::egui::{Rect, pos2, vec2};

/// Between the pieces of a queue that has been squeezed to fit its column.
const LEAST_ROWS_BETWEEN: f32 = 0.3;
/// The line between two bags: its share of the tray's width, and its thickness in cells.
const BAG_LINE_SHARE: f32 = 0.84;
const BAG_LINE_WIDTH: f32 = 0.1;
/// Room for the longest piece.
const CELLS_BEFORE_COUNT: f32 = 4.0;

impl BoardView<'_> {
    fn shape(&self, deal: Deal) -> Cells {
        self.game.rules().rotation.shape(deal.piece, deal.orientation)
    }

    pub(super) fn draw_hold(&self, well: &mut Well, layout: &Layout) {
        let position = self.game.position();
        let Some(deal) = position.held() else { return };
        let block = deal.block();
        let colour = if position.can_hold() { self.paint.block(block, Role::Preview) } else { self.paint.garbage() };
        well.preview(layout.inside_tray(layout.hold_tray()), layout.preview_cell(), self.shape(deal), block, colour);
    }

    pub(super) fn draw_queue(&self, well: &mut Well, layout: &Layout) {
        let shown = self.previews_shown();
        let previews = self.game.position().previews().take(shown);
        let Some(tray) = self.right_tray(layout) else {
            for deal in previews {
                self.draw_above_spawn(well, layout, deal);
            }
            return;
        };
        let slots = layout.inside_tray(tray);
        let first_slot = Rect::from_min_size(slots.min, vec2(slots.width(), slots.height() / shown as f32));
        let side = layout.preview_cell().min(first_slot.height() / (layout.preview_rows() + LEAST_ROWS_BETWEEN));
        for (index, deal) in previews.enumerate() {
            let slot = first_slot.translate(vec2(0.0, first_slot.height() * index as f32));
            self.draw_preview(well, slot, side, deal);
        }
        if self.marks_bags {
            for place in self.game.position().bag_starts().into_iter().filter(|&place| place <= shown) {
                let middle = pos2(slots.center().x, slots.top() + first_slot.height() * place as f32);
                let size = vec2(slots.width() * BAG_LINE_SHARE, well.canvas.whole(side * BAG_LINE_WIDTH));
                well.canvas.fill(Rect::from_center_size(middle, size), self.paint.colours.quiet);
            }
        }
    }

    /// In the very columns where it will come.
    fn draw_above_spawn(&self, well: &mut Well, layout: &Layout, deal: Deal) {
        // In units, and in cells.
        const TALLEST: f32 = 2.3;
        const CLEAR_OF_WELL: f32 = 0.15;
        let grid = well.grid;
        let cells = self.spawn_of(deal);
        let side = grid.cell.min(layout.unit * TALLEST / layout.preview_rows());
        let foot = f32::from(grid.rows + grid.headroom) + CLEAR_OF_WELL;
        let height = f32::from(cells.top() - cells.bottom() + 1) * side / grid.cell;
        let space = Rect::from_two_pos(
            grid.point(cells.left().into(), foot),
            grid.point(f32::from(cells.right() + 1), foot + height),
        );
        self.draw_preview(well, space, side, deal);
    }

    pub(super) fn draw_counted_pieces(&self, well: &mut Well, layout: &Layout) {
        let side = layout.count_cell();
        for (index, piece) in Piece::ALL.into_iter().enumerate() {
            let row = layout.count_row(index);
            self.draw_preview(well, row.with_max_x(row.left() + CELLS_BEFORE_COUNT * side), side, Deal::of(piece));
        }
    }

    fn draw_preview(&self, well: &mut Well, space: Rect, side: f32, deal: Deal) {
        let block = deal.block();
        // They go out with the stack.
        let is_lost = self.is_over
            && self.game.position().top_out().is_some()
            && self.game.rules().ending_style() == EndingStyle::Banner;
        let colour = if is_lost { self.paint.garbage() } else { self.paint.block(block, Role::Preview) };
        well.preview(space, side, self.shape(deal), block, colour);
    }
}
