//! The sparks that fly from cleared rows and spun pieces.
//!
//! Each spark's flight is a function of time alone, so it looks the same at any frame rate.
//! Lengths are in cells, and speeds in cells per lifetime.

use super::effects::cleared_rows;
use super::{Finish, Well};
use crate::engine::Lock;
use crate::gui::theme::Role;
use crate::matrix::Cell;
use crate::rules::{Random, Spin, Stream};
use eframe::egui::{Rect, Vec2};

const SPARKS_PER_SPUN_CELL: usize = 3;
/// How much harder a quad, a spin or a perfect clear throws them.
const BIG_CLEAR_FORCE: f32 = 1.7;
/// At the walls. It falls to nothing in the middle.
const OUTWARD_SPEED: f32 = 1.4;
const UPWARD_SPEED: f32 = 2.4;
const UPWARD_SCATTER: f32 = 1.6;
/// How far gravity has pulled a spark down by its end.
const FALL: f32 = 3.2;
const SIZE: f32 = 0.26;
const SIZE_SCATTER: f32 = 0.09;
/// The share of its size that a spark loses by its end.
const SHRINKAGE: f32 = 0.6;
/// As a share of its side.
const RADIUS: f32 = 0.3;

/// `gone` is the share of the sparks' lifetime that has passed.
pub fn draw_sparks(well: &mut Well, lock: &Lock, gone: f32) {
    let grid = well.grid;
    // Seeded by the lock, so that every frame draws the same sparks.
    let mut random = Random::new(lock.score ^ lock.cleared, Stream::Unrecorded);
    let is_big = lock.clear.rows >= 4 || lock.clear.spin != Spin::None || lock.clear.perfect;
    let force = if is_big { BIG_CLEAR_FORCE } else { 1.0 };
    for cell in sources(lock, grid.columns) {
        let x = f32::from(cell.x) + 0.5;
        let y = f32::from(cell.y) + 0.5;
        let outwards = x / f32::from(grid.columns) * 2.0 - 1.0;
        let across = force * (OUTWARD_SPEED * outwards + scatter(&mut random));
        let up = force * (UPWARD_SPEED + UPWARD_SCATTER * scatter(&mut random));
        let size = SIZE + SIZE_SCATTER * scatter(&mut random);

        let centre = grid.point(x + across * gone, y + up * gone - FALL * gone * gone);
        let side = grid.cell * size * (1.0 - SHRINKAGE * gone);
        let block = lock.before.row(cell.y as usize)[cell.x as usize].unwrap_or(lock.block);
        let colour = well.paint.block(block, Role::Active).gamma_multiply(1.0 - gone * gone);
        well.canvas.add(Rect::from_center_size(centre, Vec2::splat(side)), colour, Finish::rounded(side * RADIUS));
    }
}

/// The cell that each spark starts from.
fn sources(lock: &Lock, columns: i8) -> Vec<Cell> {
    let mut sources = Vec::new();
    for y in cleared_rows(lock) {
        sources.extend((0..columns).map(|x| Cell::new(x, y)));
    }
    if lock.clear.spin != Spin::None {
        sources.extend(lock.cells.iter().flat_map(|cell| [cell; SPARKS_PER_SPUN_CELL]));
    }
    sources
}

/// From -1 to 1.
fn scatter(random: &mut Random) -> f32 {
    random.below(1000) as f32 / 500.0 - 1.0
}
