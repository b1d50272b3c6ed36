//! Cleared rows break apart where they were, and what stood on them comes down.
//!
//! Lengths are in cells, and speeds in cells a lifetime.

use crate::engine::{Lock, RunningDelay};
use crate::gui::scene::joins::{cleared_rows, is_cleared};
use crate::gui::scene::scatter::Scatter;
use crate::gui::scene::{Emphasis, Facing, Finish, Well};
use crate::gui::theme::{Character, Paint, Role};
use crate::matrix::{Block, Cell};
use crate::rules::Spin;
use eframe::egui::{Rect, Vec2, lerp, vec2};
use std::ops::RangeInclusive;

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
        let strength = if Emphasis::of(self.lock.clear) >= Emphasis::Event { 1.0 } else { 0.65 };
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
    match Emphasis::of(lock.clear) {
        Emphasis::Whisper => 0.45,
        Emphasis::Word => 0.7,
        Emphasis::Event => 1.5,
        Emphasis::Celebration => 1.9,
    }
}

/// The middle of a lock's piece, in cells.
pub(super) fn middle_of(lock: &Lock) -> Vec2 {
    lock.cells.iter().map(centre_of).fold(Vec2::ZERO, |sum, centre| sum + centre) / 4.0
}

/// Without `flashes` it has no white heat and no sparks.
pub fn draw_burst(well: &mut Well, lock: &Lock, flashes: bool, gone: f32) {
    /// Even the weakest lasts this share of the time, and the share grows so much with its force.
    const SHORTEST: f32 = 0.45;
    const LONGER_BY_FORCE: f32 = 0.4;
    let gone = gone / (SHORTEST + LONGER_BY_FORCE * force(lock)).min(1.0);
    if gone >= 1.0 {
        return;
    }
    draw_shards(well, lock, flashes, gone);
    if lock.clear.spin != Spin::None {
        draw_ring(well, lock, (2.0 * gone).min(1.0));
    }
    if flashes && Emphasis::of(lock.clear) >= Emphasis::Event {
        draw_sparks(well, lock, gone);
    }
}

/// The share of its way that something thrown has come. It starts fast, and the air slows it.
fn thrown(gone: f32) -> f32 {
    1.0 - (1.0 - gone).powi(3)
}

fn centre_of(cell: Cell) -> Vec2 {
    vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5)
}

/// Each cleared block is thrown towards the nearer wall, and soon shrinks out of the way of the stack.
fn draw_shards(well: &mut Well, lock: &Lock, flashes: bool, gone: f32) {
    /// At the walls. It falls to nothing in the middle.
    const OUTWARD_SPEED: f32 = 5.0;
    const SIDEWAYS_SCATTER: f32 = 1.2;
    const UPWARD_SPEED: RangeInclusive<f32> = 0.4..=3.6;
    const SIDE: RangeInclusive<f32> = 0.5..=0.85;
    const MOST_RADIANS: f32 = 5.0;
    /// How white it is at first, and the share of its time that it takes to cool.
    const HEAT: f32 = 0.7;
    const COOLING: f32 = 0.2;
    let grid = well.grid;
    let style = well.paint.block_style();
    let heat = if flashes { HEAT * (1.0 - gone / COOLING).max(0.0) } else { 0.0 };
    let mut scatter = Scatter::new(lock.score ^ lock.cleared);
    for (cell, block) in cleared_cells(lock) {
        let start = centre_of(cell);
        let outwards = start.x / f32::from(grid.columns) * 2.0 - 1.0;
        let speed = vec2(OUTWARD_SPEED * outwards + scatter.either_way(SIDEWAYS_SCATTER), scatter.within(UPWARD_SPEED));
        let place = start + speed * force(lock) * thrown(gone) - vec2(0.0, FALL * gone * gone);
        let side = scatter.within(SIDE) * (1.0 - gone).powi(2);
        let angle = scatter.either_way(MOST_RADIANS) * thrown(gone);
        let colour = well.paint.block(block, Role::Active).lerp_to_gamma(well.paint.flash(), heat);
        let square = Rect::from_center_size(grid.point(place.x, place.y), Vec2::splat(side * grid.cell));
        well.canvas.block(square, colour, Facing { angle, ..Facing::alone(style) });
    }
}

/// Streaks of light, which fly further than the shards.
fn draw_sparks(well: &mut Well, lock: &Lock, gone: f32) {
    const OUTWARD_SPEED: RangeInclusive<f32> = 1.0..=9.0;
    const UPWARD_SPEED: RangeInclusive<f32> = -0.5..=6.0;
    /// From as it starts to as it stops.
    const LENGTH: RangeInclusive<f32> = 3.0..=0.4;
    const WIDTH: f32 = 0.3;
    const WHITENESS: f32 = 0.4;
    /// The share of the burst's time that they last.
    const LIFE: f32 = 0.75;
    let grid = well.grid;
    let mut scatter = Scatter::new(lock.score);
    for (cell, block) in cleared_cells(lock) {
        let start = centre_of(cell);
        let outwards = (start.x - f32::from(grid.columns) / 2.0).signum();
        let speed = vec2(outwards * scatter.within(OUTWARD_SPEED), scatter.within(UPWARD_SPEED)) * force(lock);
        let place = start + speed * thrown(gone);
        let colour = well.paint.block(block, Role::Active).lerp_to_gamma(well.paint.flash(), WHITENESS);
        let streak =
            Rect::from_center_size(grid.point(place.x, place.y), vec2(lerp(LENGTH, thrown(gone)), WIDTH) * grid.cell);
        well.canvas.turned_glow(streak, well.paint.light(colour, (1.0 - gone / LIFE).max(0.0)), -speed.angle());
    }
}

/// It spreads from a piece that was spun.
fn draw_ring(well: &mut Well, lock: &Lock, gone: f32) {
    const FIRST_RADIUS: f32 = 1.2;
    const SPREAD: f32 = 2.6;
    const FIRST_WIDTH: f32 = 0.3;
    let grid = well.grid;
    let middle = middle_of(lock);
    let radius = (FIRST_RADIUS + SPREAD * force(lock) * thrown(gone)) * grid.cell;
    let colour = well.paint.block(lock.block, Role::Active).gamma_multiply((1.0 - gone).powi(2));
    let ring = Rect::from_center_size(grid.point(middle.x, middle.y), Vec2::splat(2.0 * radius));
    let finish = Finish { outline: FIRST_WIDTH * (1.0 - gone) * grid.cell, ..Finish::rounded(radius) };
    well.canvas.clipped_to(grid.rect, |canvas| canvas.add(ring, colour, finish));
}

/// Light that breaks out sideways from the cleared rows. A big clear's crosses all the board's space.
pub fn draw_beam(well: &mut Well, space: Rect, lock: &Lock, gone: f32) {
    /// Against the space for a big clear, and against the well for a small one.
    const BIG_WIDTH: f32 = 1.5;
    const SMALL_WIDTH: f32 = 2.4;
    // Against the cleared rows, from first to last.
    const WASH_HEIGHT: RangeInclusive<f32> = 1.5..=0.6;
    const CORE_HEIGHT: RangeInclusive<f32> = 0.22..=0.0;
    const WASH_STRENGTH: f32 = 0.75;
    let rows = cleared_rows(lock);
    let (Some(lowest), Some(highest)) = (rows.clone().min(), rows.max()) else { return };
    let grid = well.grid;
    let centre = grid.point(f32::from(grid.columns) / 2.0, f32::from(lowest + highest + 1) / 2.0);
    let height = f32::from(highest - lowest + 1) * grid.cell;
    let is_big = Emphasis::of(lock.clear) >= Emphasis::Event;
    let width = if is_big { space.width() * BIG_WIDTH } else { grid.rect.width() * SMALL_WIDTH };
    let strength = (1.0 - gone).powi(2) * force(lock).min(1.0);
    let wash = well.paint.light(well.paint.block(lock.block, Role::Preview), strength * WASH_STRENGTH);
    let core = well.paint.light(well.paint.flash(), strength);
    well.canvas.glow(Rect::from_center_size(centre, vec2(width, height * lerp(WASH_HEIGHT, gone))), wash);
    well.canvas.glow(Rect::from_center_size(centre, vec2(width, height * lerp(CORE_HEIGHT, thrown(gone)))), core);
}
