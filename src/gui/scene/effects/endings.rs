//! What becomes of the well when a game is lost or won, or the board is cleared.

use crate::gui::scene::joins::neighbours_where;
use crate::gui::scene::{Facing, Well};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Cell, Piece};
use crate::rules::EndingStyle;
use eframe::egui::{Color32, Rect, Vec2, vec2};
use std::f32::consts::PI;

pub const SECONDS: f32 = 0.8;
/// The rows above the well are shown too.
const ROWS_ABOVE_WELL: f32 = 2.0;
const BRICK_COLOURS: [Piece; 3] = [Piece::J, Piece::L, Piece::T];
const BRICK_SHADE: f32 = 0.45;

/// How far a wave from the floor has passed a row, in rows.
fn passed(y: i8, rows: i8, gone: f32) -> f32 {
    gone * (f32::from(rows) + 2.0 * ROWS_ABOVE_WELL) - f32::from(y)
}

pub fn tinge_of_loss(paint: &Paint, style: EndingStyle, y: i8, rows: i8, gone: f32) -> Option<(Color32, f32)> {
    match style {
        EndingStyle::Banner => Some((paint.garbage(), (passed(y, rows, gone) / 2.0).clamp(0.0, 1.0))),
        EndingStyle::Invitation => Some((paint.colours.well, 0.6 * gone)),
        EndingStyle::OverStack | EndingStyle::Blackout | EndingStyle::Bricks => None,
    }
}

pub fn tinge_of_win(paint: &Paint, y: i8, rows: i8, gone: f32) -> Option<(Color32, f32)> {
    Some((paint.colours.gilding(), 0.93 * (passed(y, rows, gone) / 2.0).clamp(0.0, 1.0)))
}

/// A wall goes up in front of the stack, course by course, each brick two cells long.
pub fn draw_loss(well: &mut Well, style: EndingStyle, gone: f32) {
    if style != EndingStyle::Bricks {
        return;
    }
    let grid = well.grid;
    for y in (0..grid.rows).filter(|&y| passed(y, grid.rows, gone) >= 1.0) {
        for x in 0..grid.columns {
            // Every other course is set over by half a brick.
            let along = x + y % 2;
            let piece = BRICK_COLOURS[(along / 2 + y) as usize % BRICK_COLOURS.len()];
            let colour =
                well.paint.block(Block::of(piece), Role::Locked).lerp_to_gamma(well.paint.colours.well, BRICK_SHADE);
            let other_half = Cell::new(if along % 2 == 0 { x + 1 } else { x - 1 }, y);
            let joins = neighbours_where(Cell::new(x, y), |cell| cell == other_half);
            let square = grid.square(Cell::new(x, y));
            well.canvas.fill(square, well.paint.colours.well);
            well.canvas.block(square, colour, Facing { joins, ..Facing::alone(well.paint.block_style()) });
        }
    }
}

/// A sunburst in the emptied well.
pub fn draw_rays(well: &mut Well, gone: f32) {
    const RAYS: usize = 7;
    let grid = well.grid;
    let centre = grid.banner_place();
    let strength = (gone * 10.0).min(1.0) * (1.0 - gone).sqrt();
    let reach = grid.rect.width() * (1.3 + 0.9 * gone.sqrt());
    let gold = well.paint.colours.gilding();
    well.canvas.glow(
        Rect::from_center_size(centre, Vec2::splat(grid.rect.width() * 1.1)),
        well.paint.light(gold, 0.22 * strength),
    );
    for ray in 0..RAYS {
        let angle = PI * (ray as f32 + 0.5) / RAYS as f32 + 0.6 * gone;
        let shape = Rect::from_center_size(centre, vec2(reach, grid.cell * 0.9));
        well.canvas.turned_glow(shape, well.paint.light(gold, 0.2 * strength), angle);
    }
}
