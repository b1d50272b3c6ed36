//! The rows of each attack on the garbage meter, as a number on its segment.

use crate::gui::scene::{BoardView, Layout};
use crate::gui::theme::Font;
use crate::gui::words::grouped;
use eframe::egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2};

// In cells.
const BADGE_SIZE: f32 = 0.86;
const DIGIT_SIZE: f32 = 0.62;
/// From the well to a badge's middle, so that it covers no cell.
const BADGE_OFFSET: f32 = 0.46;
const OUTLINE: f32 = 0.08;
/// Smaller digits can't be read, in points.
const SMALLEST_DIGITS: f32 = 7.0;

/// An attack in flight has a hollow badge, so that colour is not all that tells it. A single row needs no number.
pub fn draw_rows(ui: &Ui, board: &BoardView, layout: &Layout) {
    let grid = layout.grid;
    if DIGIT_SIZE * grid.cell < SMALLEST_DIGITS {
        return;
    }
    let dark = board.paint.colours.well;
    for segment in board.meter().into_iter().filter(|segment| segment.rows > 1) {
        let middle = grid.point(-BADGE_OFFSET, (segment.bottom + segment.top) as f32 / 2.0);
        let badge = Rect::from_center_size(board.sway(grid).of(middle), Vec2::splat(BADGE_SIZE * grid.cell));
        let colour = board.meter_colour(segment);
        let (fill, ink) = if segment.is_in_flight { (dark, colour) } else { (colour, dark) };
        let outline = Stroke::new(OUTLINE * grid.cell, colour);
        ui.painter().rect(badge, badge.width() / 3.0, fill, outline, StrokeKind::Inside);
        let font = Font::bold(DIGIT_SIZE * grid.cell).id();
        ui.painter().text(badge.center(), Align2::CENTER_CENTER, grouped(segment.rows), font, ink);
    }
}
