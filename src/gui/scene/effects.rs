//! Motion that explains. Effects follow the engine's events, run on the wall clock, and never hold up play.

use super::{CallOut, Finish, Well};
use crate::engine::{Event, Game, Lock, RunningDelay};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Cell, Cells};
use crate::rules::{Random, Rules, Spin, Stream};
use eframe::egui::{Color32, Rect, Vec2};
use std::time::Instant;

// How long each lasts, in seconds.
const TRAIL: f32 = 0.17;
const FLASH: f32 = 0.14;
const SWEEP: f32 = 0.26;
const SPARKS: f32 = 0.6;
const GREYING: f32 = 0.6;
const CALL_OUT: f32 = 0.95;
/// At eight times speed a replay could otherwise pile up hundreds.
const MOST_AT_ONCE: usize = 12;

#[derive(Clone, Default)]
pub struct Effects {
    drops: Vec<(Instant, Cells, i8, Block)>,
    locks: Vec<(Instant, Box<Lock>)>,
    /// Kept for as long as the clear delay shows it, which a pause can make any length.
    last_lock: Option<Box<Lock>>,
    call_out: Option<(Instant, Vec<CallOut>)>,
    level_up: Option<Instant>,
    topped_out: Option<Instant>,
    latest: Option<Instant>,
}

/// From 0 to 1, while it lasts.
fn progress(born: Instant, now: Instant, seconds: f32) -> Option<f32> {
    Some(now.saturating_duration_since(born).as_secs_f32() / seconds).filter(|&share| share < 1.0)
}

fn cleared_rows(lock: &Lock) -> impl Iterator<Item = i8> + '_ {
    (0..64).filter(|y| lock.cleared >> y & 1 == 1)
}

impl Effects {
    pub fn observe(&mut self, rules: &Rules, event: &Event, now: Instant) {
        match event {
            &Event::HardDropped { from, rows, block } => {
                self.drops.retain(|drop| progress(drop.0, now, TRAIL).is_some());
                self.drops.truncate(MOST_AT_ONCE);
                self.drops.push((now, from, rows, block));
            }
            Event::Locked(lock) => {
                self.locks.retain(|lock| progress(lock.0, now, SPARKS).is_some());
                self.locks.truncate(MOST_AT_ONCE);
                self.locks.push((now, lock.clone()));
                self.last_lock = Some(lock.clone());
                let words = CallOut::for_lock(rules, lock);
                if lock.level_reached(rules).is_some() {
                    self.level_up = Some(now);
                }
                if !words.is_empty() {
                    self.call_out = Some((now, words));
                }
            }
            Event::ToppedOut => self.topped_out = Some(now),
            _ => return,
        }
        self.latest = Some(now);
    }

    /// Whether anything on the board is still moving.
    pub fn animating(&self, now: Instant) -> bool {
        self.latest.and_then(|latest| progress(latest, now, SPARKS.max(GREYING))).is_some()
    }

    /// The words, and how far through their time they are.
    pub fn call_out(&self, now: Instant) -> Option<(&[CallOut], f32)> {
        self.call_out.as_ref().and_then(|(born, words)| Some((&words[..], progress(*born, now, CALL_OUT)?)))
    }

    pub(super) fn border(&self, paint: &Paint, now: Instant) -> Color32 {
        let glow = self.level_up.filter(|_| !paint.look.reduced_motion).and_then(|born| progress(born, now, CALL_OUT));
        glow.map_or(paint.colours.border, |gone| paint.colours.accent.lerp_to_gamma(paint.colours.border, gone * gone))
    }

    pub(super) fn draw_stack(&self, well: &mut Well, game: &Game, now: Instant) {
        if let (Some(RunningDelay { gone, length: delay }), Some(lock)) =
            (game.clear_delay().filter(|delay| delay.gone < delay.length), &self.last_lock)
        {
            // While the rules wait, the full rows are wiped from the middle outwards.
            let half = f32::from(well.grid.columns) / 2.0;
            let wiped =
                if well.paint.look.reduced_motion { half } else { half * 1.25 * gone.0 as f32 / delay.0 as f32 };
            for (cell, block) in lock.before.blocks().chain(lock.cells.iter().map(|cell| (cell, lock.block))) {
                if lock.cleared >> cell.y & 1 == 0 || (f32::from(cell.x) + 0.5 - half).abs() > wiped {
                    well.block(cell, block, well.paint.block(block, Role::Locked));
                }
            }
            return;
        }
        let greying =
            self.topped_out.filter(|_| !well.paint.look.reduced_motion).and_then(|born| progress(born, now, GREYING));
        let grey_below = if game.position().top_out().is_some() {
            greying.map_or(f32::MAX, |gone| gone * f32::from(well.grid.rows + 2))
        } else {
            0.0
        };
        for (cell, block) in game.position().board().blocks() {
            let colour = if f32::from(cell.y) < grey_below {
                well.paint.garbage()
            } else {
                well.paint.block(block, Role::Locked)
            };
            well.block(cell, block, colour);
        }
    }

    pub(super) fn draw_under(&self, well: &mut Well, now: Instant) {
        for &(born, from, rows, block) in self.drops.iter().filter(|_| !well.paint.look.reduced_motion) {
            let Some(gone) = progress(born, now, TRAIL) else { continue };
            let colour = well.paint.block(block, Role::Active).gamma_multiply(0.42 * (1.0 - gone));
            for top in from.iter().filter(|&cell| !from.contains(cell + Cell::new(0, 1))) {
                let (x, foot) = (f32::from(top.x), f32::from(top.y + 1 - rows));
                let head = (foot + f32::from(rows.min(7)) * (1.0 - 0.5 * gone)).min(well.grid.rows.into()).max(foot);
                well.canvas.add(
                    Rect::from_two_pos(well.grid.point(x, foot), well.grid.point(x + 1.0, head)),
                    colour,
                    Finish { fade: 1.0, ..Finish::default() },
                );
            }
        }
    }

    pub(super) fn draw_over(&self, well: &mut Well, now: Instant) {
        let (grid, light) =
            (well.grid, if well.paint.colours.is_light() { well.paint.colours.accent } else { Color32::WHITE });
        for (born, lock) in self.locks.iter().filter(|_| !well.paint.look.reduced_motion) {
            if let Some(gone) = progress(*born, now, FLASH).filter(|_| lock.cleared == 0) {
                for cell in lock.cells.moved(Cell::new(0, lock.risen as i8)).iter().filter(|&cell| grid.shows(cell)) {
                    well.canvas.add(
                        grid.square(cell),
                        Color32::WHITE.gamma_multiply(0.55 * (1.0 - gone)),
                        Finish::rounded(grid.cell * 0.14),
                    );
                }
            }
            if let Some(gone) = progress(*born, now, SWEEP) {
                let (width, thickness) =
                    (grid.rect.width() * (0.35 + 2.6 * gone).min(1.0), grid.cell * (1.0 - gone * gone));
                for y in cleared_rows(lock) {
                    let band = Rect::from_center_size(
                        grid.point(f32::from(grid.columns) / 2.0, f32::from(y) + 0.5),
                        Vec2::new(width, thickness),
                    );
                    well.canvas.add(band, light.gamma_multiply(0.7 * (1.0 - gone)), Finish::rounded(grid.cell * 0.2));
                }
            }
            if let Some(gone) = progress(*born, now, SPARKS) {
                draw_sparks(well, lock, gone);
            }
        }
    }
}

/// Each spark's flight is a function of time alone, so it looks the same at any frame rate.
fn draw_sparks(well: &mut Well, lock: &Lock, gone: f32) {
    let (grid, mut random) = (well.grid, Random::new(lock.score ^ lock.cleared, Stream::Unrecorded));
    let mut spread = || random.below(1000) as f32 / 500.0 - 1.0;
    let force = if lock.clear.rows >= 4 || lock.clear.spin != Spin::None || lock.clear.perfect { 1.7 } else { 1.0 };
    let spun = lock.cells.iter().filter(|_| lock.clear.spin != Spin::None).flat_map(|cell| [cell; 3]);
    for cell in cleared_rows(lock).flat_map(|y| (0..grid.columns).map(move |x| Cell::new(x, y))).chain(spun) {
        let block = lock.before.row(cell.y as usize)[cell.x as usize].unwrap_or(lock.block);
        let outwards = (f32::from(cell.x) + 0.5) / f32::from(grid.columns) * 2.0 - 1.0;
        let (across, up, size) =
            (force * (1.4 * outwards + spread()), force * (2.4 + 1.6 * spread()), 0.26 + 0.09 * spread());
        let centre = grid
            .point(f32::from(cell.x) + 0.5 + across * gone, f32::from(cell.y) + 0.5 + up * gone - 3.2 * gone * gone);
        let side = grid.cell * size * (1.0 - 0.6 * gone);
        let colour = well.paint.block(block, Role::Active).gamma_multiply(1.0 - gone * gone);
        well.canvas.add(Rect::from_center_size(centre, Vec2::splat(side)), colour, Finish::rounded(side * 0.3));
    }
}
