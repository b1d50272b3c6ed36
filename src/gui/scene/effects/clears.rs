//! Cleared rows break apart where they were, and what stood on them comes down.
//!
//! Lengths are in cells, and speeds in cells a lifetime.

use crate::engine::{Lock, RunningDelay};
use crate::gui::scene::joins::{cleared_rows, is_cleared};
use crate::gui::scene::scatter::Scatter;
use crate::gui::scene::{Facing, Finish, Stature, Well};
use crate::gui::theme::{Character, Paint, Role};
use crate::matrix::{Block, Cell};
use crate::rules::Spin;
use eframe::egui::{Rect, Vec2, vec2};

pub const SECONDS: f32 = 0.75;
/// Under rules that don't wait, the stack is where it belongs again after this long.
pub const FALL_SECONDS: f32 = 0.14;
/// How far gravity has pulled a shard down by its end.
const FALL: f32 = 4.5;

/// The stack on its way down after a clear.
pub struct Falling<'a> {
    lock: &'a Lock,
    /// Rows of garbage that have come under it since.
    lift: i8,
    gone: f32,
    /// The share of the way that it has come.
    fallen: f32,
}

impl<'a> Falling<'a> {
    pub fn at_once(lock: &'a Lock, lift: i8, gone: f32) -> Self {
        Self { lock, lift, gone, fallen: gone * gone }
    }

    /// It hangs while the rules wait. A modern one lands just as they go on.
    pub fn in_delay(lock: &'a Lock, lift: i8, delay: RunningDelay, paint: &Paint) -> Self {
        const HANGING: f32 = 0.6;
        let gone = delay.gone.0 as f32 / delay.length.0 as f32;
        let slides = paint.moves() && paint.character() == Character::Modern;
        let fallen = if slides { ((gone - HANGING).max(0.0) / (1.0 - HANGING)).powi(2) } else { 0.0 };
        Self { lock, lift, gone, fallen }
    }

    /// How far above its place a row of the board is shown.
    pub fn raised(&self, y: i8) -> f32 {
        let mut before = y - self.lift;
        for cleared in cleared_rows(self.lock) {
            before += i8::from(cleared <= before);
        }
        f32::from(before + self.lift - y) * (1.0 - self.fallen)
    }

    /// It fills only what is left of each gap, so it never lies on a row that has come down.
    pub fn draw_light(&self, well: &mut Well) {
        if well.paint.character() == Character::Console {
            return;
        }
        let grid = well.grid;
        let height = 1.0 - self.fallen;
        let strength = if Stature::of(self.lock.clear) >= Stature::Event { 1.0 } else { 0.65 };
        // It cools from white to the piece's colour, as a white that merely faded would be grey.
        let cooled = well
            .paint
            .flash()
            .lerp_to_gamma(well.paint.block(self.lock.block, Role::Preview), 0.15 + self.gone.min(0.85));
        let colour = cooled.gamma_multiply(strength * (1.0 - self.gone * self.gone));
        for (gaps_below, y) in (0..).zip(cleared_rows(self.lock)) {
            let foot = f32::from(y + self.lift - gaps_below) + f32::from(gaps_below) * height;
            well.canvas.fill(
                Rect::from_two_pos(grid.point(0.0, foot), grid.point(grid.columns.into(), foot + height)),
                colour,
            );
        }
    }

    /// A console wipes its full rows from the middle outwards.
    pub fn draw_wipe(&self, well: &mut Well) {
        /// The wipe reaches the walls a little before the delay ends.
        const WIPES_PER_DELAY: f32 = 1.25;
        if well.paint.character() != Character::Console || !well.paint.moves() || self.fallen > 0.0 {
            return;
        }
        let middle = f32::from(well.grid.columns) / 2.0;
        for (cell, block) in cleared_cells(self.lock) {
            if (f32::from(cell.x) + 0.5 - middle).abs() > middle * WIPES_PER_DELAY * self.gone {
                well.block(cell, block, well.paint.block(block, Role::Locked));
            }
        }
    }
}

fn cleared_cells(lock: &Lock) -> impl Iterator<Item = (Cell, Block)> {
    let piece = lock.cells.iter().map(|cell| (cell, lock.block));
    lock.before.blocks().chain(piece).filter(|(cell, _)| is_cleared(lock, cell.y))
}

/// How hard a lock throws things.
fn force(lock: &Lock) -> f32 {
    match Stature::of(lock.clear) {
        Stature::Whisper => 0.45,
        Stature::Word => 0.7,
        Stature::Event => 1.5,
        Stature::Celebration => 1.9,
    }
}

/// The middle of a lock's piece, in cells.
pub(super) fn middle_of(lock: &Lock) -> Vec2 {
    lock.cells.iter().fold(Vec2::ZERO, |sum, cell| sum + vec2(cell.x.into(), cell.y.into())) / 4.0 + Vec2::splat(0.5)
}

pub fn draw_burst(well: &mut Well, lock: &Lock, gone: f32) {
    // A small clear is soon over.
    let gone = gone / (0.45 + 0.4 * force(lock)).min(1.0);
    if gone >= 1.0 {
        return;
    }
    draw_shards(well, lock, gone);
    if lock.clear.spin != Spin::None {
        draw_ring(well, lock, (2.0 * gone).min(1.0));
    }
    draw_sparks(well, lock, gone);
}

/// Each cleared block is thrown away from the piece, and soon shrinks out of the way of the stack.
fn draw_shards(well: &mut Well, lock: &Lock, gone: f32) {
    let grid = well.grid;
    let style = well.paint.block_style();
    let mut scatter = Scatter::new(lock.score ^ lock.cleared);
    let thrown = 1.0 - (1.0 - gone).powi(3);
    for (cell, block) in cleared_cells(lock) {
        let start = vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5);
        let outwards = start.x / f32::from(grid.columns) * 2.0 - 1.0;
        let speed = vec2(5.0 * outwards + scatter.either_way(1.2), scatter.within(0.4..=3.6)) * force(lock);
        let place = start + speed * thrown - vec2(0.0, FALL * gone * gone);
        let side = scatter.within(0.5..=0.85) * (1.0 - gone).powf(2.2);
        let angle = scatter.either_way(5.0) * (thrown + 0.01);
        let heat = (1.0 - gone * 5.0).max(0.0) * 0.7;
        let colour = well.paint.block(block, Role::Active).lerp_to_gamma(well.paint.flash(), heat);
        let square = Rect::from_center_size(grid.point(place.x, place.y), Vec2::splat(side * grid.cell));
        well.canvas.block(square, colour.gamma_multiply(1.0 - gone.powi(3)), Facing { angle, ..Facing::alone(style) });
    }
}

/// Streaks of light, which fly further than the shards.
fn draw_sparks(well: &mut Well, lock: &Lock, gone: f32) {
    if Stature::of(lock.clear) < Stature::Event {
        return;
    }
    let grid = well.grid;
    let mut scatter = Scatter::new(lock.score);
    let thrown = 1.0 - (1.0 - gone).powi(4);
    for (cell, block) in cleared_cells(lock) {
        let start = vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5);
        let outwards = (start.x - f32::from(grid.columns) / 2.0).signum();
        let speed = vec2(outwards * scatter.within(1.0..=9.0), scatter.within(-0.5..=6.0)) * force(lock);
        let place = start + speed * thrown;
        let size = vec2(0.4 + 2.6 * (1.0 - thrown), 0.3) * grid.cell;
        let colour = well.paint.block(block, Role::Active).lerp_to_gamma(well.paint.flash(), 0.4);
        let streak = Rect::from_center_size(grid.point(place.x, place.y), size);
        well.canvas.turned_glow(streak, well.paint.light(colour, (1.0 - gone * 1.3).max(0.0)), -speed.angle());
    }
}

/// It spreads from a piece that was spun.
fn draw_ring(well: &mut Well, lock: &Lock, gone: f32) {
    let grid = well.grid;
    let middle = middle_of(lock);
    let radius = (1.2 + 2.6 * force(lock) * (1.0 - (1.0 - gone).powi(3))) * grid.cell;
    let colour = well.paint.block(lock.block, Role::Active).gamma_multiply((1.0 - gone).powi(2));
    let ring = Rect::from_center_size(grid.point(middle.x, middle.y), Vec2::splat(2.0 * radius));
    let finish = Finish { outline: 0.3 * (1.0 - gone) * grid.cell, ..Finish::rounded(radius) };
    well.canvas.clipped_to(grid.rect, |canvas| canvas.add(ring, colour, finish));
}

/// Light that breaks out sideways from the cleared rows. A big clear's crosses all the board's space.
pub fn draw_beam(well: &mut Well, space: Rect, lock: &Lock, gone: f32) {
    let rows = cleared_rows(lock);
    let (Some(lowest), Some(highest)) = (rows.clone().min(), rows.max()) else { return };
    let grid = well.grid;
    let centre = grid.point(f32::from(grid.columns) / 2.0, f32::from(lowest + highest + 1) / 2.0);
    let height = f32::from(highest - lowest + 1) * grid.cell;
    let widest = if Stature::of(lock.clear) >= Stature::Event { space.width() * 1.5 } else { grid.rect.width() * 2.4 };
    let width = widest * (0.6 + 0.4 * (gone * 5.0).min(1.0));
    let left = (1.0 - gone).powi(2);
    let colour = well.paint.block(lock.block, Role::Preview);
    let wash = well.paint.light(colour, left * force(lock).min(1.0) * 0.75);
    let core = well.paint.light(well.paint.flash(), left * force(lock).min(1.0));
    well.canvas.glow(Rect::from_center_size(centre, vec2(width, height * 1.5 * (1.0 - 0.6 * gone))), wash);
    well.canvas.glow(Rect::from_center_size(centre, vec2(width, height * 0.22 * left)), core);
}
