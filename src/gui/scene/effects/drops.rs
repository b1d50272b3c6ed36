//! What a piece leaves as it lands. Lengths are in cells.

use crate::engine::Lock;
use crate::gui::scene::scatter::Scatter;
use crate::gui::scene::{Finish, Well};
use crate::gui::theme::{Character, Role};
use crate::matrix::{Block, Cell, Cells};
use eframe::egui::{Color32, Rect, Vec2};

pub const SECONDS: f32 = 0.36;
pub const FLASH_SECONDS: f32 = 0.16;

/// A hard drop.
#[derive(Clone, Copy)]
pub struct Trail {
    pub from: Cells,
    pub rows: i8,
    pub block: Block,
}

impl Trail {
    /// The top of each column of the piece, where it has landed.
    fn tops(&self) -> impl Iterator<Item = Cell> {
        let tops = self.from.iter().filter(|&cell| !self.from.contains(cell + Cell::new(0, 1)));
        tops.map(|cell| cell + Cell::new(0, 1 - self.rows))
    }
}

/// A streak over each column of the piece, which shrinks as it fades.
pub fn draw_trail(well: &mut Well, trail: &Trail, gone: f32) {
    const OPACITY: f32 = 0.5;
    const MOST_ROWS: i8 = 11;
    if well.paint.character() != Character::Modern {
        return;
    }
    let grid = well.grid;
    let left = (1.0 - gone * 1.6).max(0.0);
    let colour = well.paint.light(well.paint.block(trail.block, Role::Preview), OPACITY * left * left);
    let length = f32::from(trail.rows.min(MOST_ROWS)) * (0.4 + 0.6 * left);
    for cell in trail.tops() {
        let x = f32::from(cell.x);
        let foot = f32::from(cell.y);
        let top = (foot + length).min(grid.rows.into()).max(foot);
        let streak = Rect::from_two_pos(grid.point(x, foot), grid.point(x + 1.0, top));
        well.canvas.add(streak, colour, Finish::shaded_to(Color32::TRANSPARENT));
    }
}

/// Specks that hang in its wake, and rise.
pub fn draw_dust(well: &mut Well, trail: &Trail, gone: f32) {
    const SPECKS_A_COLUMN: usize = 3;
    let grid = well.grid;
    let colour = well.paint.light(well.paint.block(trail.block, Role::Active), 1.0 - gone);
    let mut scatter = Scatter::new(trail.rows as u64 * 32 + trail.from.left() as u64);
    for cell in trail.tops().flat_map(|cell| [cell; SPECKS_A_COLUMN]) {
        let x = f32::from(cell.x) + scatter.within(0.0..=1.0);
        let y = f32::from(cell.y)
            + f32::from(trail.rows.min(6)) * scatter.within(0.0..=0.8)
            + gone * scatter.within(0.3..=1.4);
        well.canvas.glow(
            Rect::from_center_size(grid.point(x, y), Vec2::splat(scatter.within(0.2..=0.42) * grid.cell)),
            colour,
        );
    }
}

/// Lights up the piece that has locked, wherever garbage has lifted it to.
pub fn draw_flash(well: &mut Well, lock: &Lock, gone: f32) {
    const OPACITY: f32 = 0.6;
    let colour = Color32::WHITE.gamma_multiply(OPACITY * (1.0 - gone));
    well.shape(lock.cells.moved(Cell::new(0, lock.risen as i8)), colour, well.paint.block_style());
}
