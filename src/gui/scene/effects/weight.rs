//! The board gives under a blow, by a few pixels, and springs back.

use super::{Since, begin};
use crate::engine::{Event, Game};
use crate::gui::scene::{Emphasis, Grid, Sway};
use crate::matrix::Cell;
use crate::rules::Spin;
use eframe::egui::{Vec2, vec2};
use std::f32::consts::PI;
use std::time::Instant;

pub const SECONDS: f32 = 0.38;

// In cells, to the right and downwards.
const DROP_DIP: f32 = 0.13;
const CLEAR_DIP: f32 = 0.17;
const WALL_NUDGE: f32 = 0.1;
const GARBAGE_HEAVE: f32 = -0.2;
const TOP_OUT_DIP: f32 = 0.3;
/// However many blows come together.
const FURTHEST: f32 = 0.32;
/// In radians.
const TWIST: f32 = 0.012;

#[derive(Clone, Copy)]
pub struct Jolt {
    push: Vec2,
    twist: f32,
}

impl Jolt {
    pub fn of(game: &Game, event: &Event) -> Option<Self> {
        let position = game.position();
        let push = |x, y| Some(Self { push: vec2(x, y), twist: 0.0 });
        let last_column = position.stack().width() as i8 - 1;
        match event {
            Event::HardDropped { .. } => push(0.0, DROP_DIP),
            Event::Shifted if position.cells()?.left() == 0 => push(-WALL_NUDGE, 0.0),
            Event::Shifted if position.cells()?.right() == last_column => push(WALL_NUDGE, 0.0),
            Event::Turned if position.spin() != Spin::None && !position.can_step(Cell::DOWN) => {
                let side = if position.cells()?.left() < last_column / 2 { -1.0 } else { 1.0 };
                Some(Self { push: Vec2::ZERO, twist: side * TWIST })
            }
            Event::Locked(lock) if lock.risen > 0 => push(0.0, GARBAGE_HEAVE),
            Event::Locked(lock) if Emphasis::of(lock.clear) >= Emphasis::Event => push(0.0, CLEAR_DIP),
            Event::ToppedOut => push(0.0, TOP_OUT_DIP),
            _ => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Weight {
    jolts: Vec<Since<Jolt>>,
}

impl Weight {
    /// An instant slide to the wall is many shifts, and one blow.
    pub fn add(&mut self, jolt: Jolt, now: Instant) {
        if !self.jolts.last().is_some_and(|last| last.began == now && last.what.push == jolt.push) {
            begin(&mut self.jolts, jolt, now, SECONDS);
        }
    }

    pub fn sway(&self, grid: Grid, now: Instant) -> Sway {
        let mut push = Vec2::ZERO;
        let mut twist = 0.0;
        for jolt in &self.jolts {
            let strength = jolt.gone(now, SECONDS).map_or(0.0, spring);
            push += jolt.what.push * strength;
            twist += jolt.what.twist * strength;
        }
        let offset = push.clamp(Vec2::splat(-FURTHEST), Vec2::splat(FURTHEST)) * grid.cell;
        if offset == Vec2::ZERO && twist == 0.0 {
            return Sway::default();
        }
        Sway { offset, angle: f32::clamp(twist, -TWIST, TWIST), pivot: grid.rect.center() }
    }
}

/// Out to about 1 at once, back a little past 0, and still by the end.
fn spring(gone: f32) -> f32 {
    1.3 * (1.5 * PI * gone.sqrt()).sin() * (1.0 - gone).powi(2)
}
