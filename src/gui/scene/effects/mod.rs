//! Motion that explains. Effects follow the engine's events, run on the wall clock, and never hold up play.
//!
//! Throughout, `gone` is the share of an effect's time that has passed, from 0 to 1.

use super::sparks::draw_sparks;
use super::well::BLOCK_RADIUS;
use super::{CallOut, Finish, Well};
use crate::engine::{Event, Game, Lock, RunningDelay};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Cell, Cells};
use crate::rules::Rules;
use eframe::egui::{Color32, Rect, vec2};
use std::time::Instant;

const TRAIL_SECONDS: f32 = 0.17;
const FLASH_SECONDS: f32 = 0.14;
const SWEEP_SECONDS: f32 = 0.26;
const SPARKS_SECONDS: f32 = 0.6;
const GREYING_SECONDS: f32 = 0.6;
const CALL_OUT_SECONDS: f32 = 0.95;
/// At eight times speed a replay could otherwise pile up hundreds.
const MOST_AT_ONCE: usize = 12;

/// The streak that a hard drop leaves above its piece.
#[derive(Clone, Copy)]
struct Trail {
    began: Instant,
    from: Cells,
    rows: i8,
    block: Block,
}

/// A lock whose flash, sweep or sparks may still be showing.
#[derive(Clone)]
struct RecentLock {
    began: Instant,
    lock: Box<Lock>,
}

/// What the last notable lock is called out as.
#[derive(Clone)]
struct Announcement {
    began: Instant,
    call_outs: Vec<CallOut>,
}

/// What has lately happened on one board, and when.
#[derive(Clone, Default)]
pub struct Effects {
    trails: Vec<Trail>,
    recent_locks: Vec<RecentLock>,
    /// Kept for as long as the clear delay shows it, which a pause can make any length.
    last_lock: Option<Box<Lock>>,
    announcement: Option<Announcement>,
    levelled_up: Option<Instant>,
    topped_out: Option<Instant>,
    latest_began: Option<Instant>,
}

impl Effects {
    pub fn observe(&mut self, rules: &Rules, event: &Event, now: Instant) {
        match event {
            &Event::HardDropped { from, rows, block } => {
                self.trails.retain(|trail| progress(trail.began, now, TRAIL_SECONDS).is_some());
                self.trails.truncate(MOST_AT_ONCE);
                self.trails.push(Trail { began: now, from, rows, block });
            }
            Event::Locked(lock) => self.observe_lock(rules, lock, now),
            Event::ToppedOut => self.topped_out = Some(now),
            _ => return,
        }
        self.latest_began = Some(now);
    }

    fn observe_lock(&mut self, rules: &Rules, lock: &Lock, now: Instant) {
        self.recent_locks.retain(|recent| progress(recent.began, now, SPARKS_SECONDS).is_some());
        self.recent_locks.truncate(MOST_AT_ONCE);
        self.recent_locks.push(RecentLock { began: now, lock: Box::new(lock.clone()) });
        self.last_lock = Some(Box::new(lock.clone()));
        if lock.level_reached(rules).is_some() {
            self.levelled_up = Some(now);
        }
        let call_outs = CallOut::for_lock(rules, lock);
        if !call_outs.is_empty() {
            self.announcement = Some(Announcement { began: now, call_outs });
        }
    }

    /// Whether anything on the board is still moving.
    pub fn animating(&self, now: Instant) -> bool {
        let longest = SPARKS_SECONDS.max(GREYING_SECONDS);
        self.latest_began.is_some_and(|began| progress(began, now, longest).is_some())
    }

    /// The words, and how far through their time they are.
    pub fn call_out(&self, now: Instant) -> Option<(&[CallOut], f32)> {
        let announcement = self.announcement.as_ref()?;
        let gone = progress(announcement.began, now, CALL_OUT_SECONDS)?;
        Some((&announcement.call_outs, gone))
    }

    /// It glows for as long as a new level is called out.
    pub(super) fn border(&self, paint: &Paint, now: Instant) -> Color32 {
        if !paint.look.reduced_motion
            && let Some(began) = self.levelled_up
            && let Some(gone) = progress(began, now, CALL_OUT_SECONDS)
        {
            return paint.colours.accent.lerp_to_gamma(paint.colours.border, gone * gone);
        }
        paint.colours.border
    }

    pub(super) fn draw_under(&self, well: &mut Well, now: Instant) {
        if well.paint.look.reduced_motion {
            return;
        }
        for trail in &self.trails {
            if let Some(gone) = progress(trail.began, now, TRAIL_SECONDS) {
                draw_trail(well, trail, gone);
            }
        }
    }

    pub(super) fn draw_stack(&self, well: &mut Well, game: &Game, now: Instant) {
        if let Some(delay) = game.clear_delay()
            && delay.gone < delay.length
            && let Some(lock) = &self.last_lock
        {
            return draw_clearing_stack(well, lock, delay);
        }
        let position = game.position();
        let grey_rows = if position.top_out().is_some() { self.grey_rows(well, now) } else { 0.0 };
        for (cell, block) in position.board().blocks() {
            let is_grey = f32::from(cell.y) < grey_rows;
            let colour = if is_grey { well.paint.garbage() } else { well.paint.block(block, Role::Locked) };
            well.block(cell, block, colour);
        }
    }

    pub(super) fn draw_over(&self, well: &mut Well, now: Instant) {
        if well.paint.look.reduced_motion {
            return;
        }
        for RecentLock { began, lock } in &self.recent_locks {
            if lock.cleared == 0
                && let Some(gone) = progress(*began, now, FLASH_SECONDS)
            {
                draw_flash(well, lock, gone);
            }
            if let Some(gone) = progress(*began, now, SWEEP_SECONDS) {
                draw_sweep(well, lock, gone);
            }
            if let Some(gone) = progress(*began, now, SPARKS_SECONDS) {
                draw_sparks(well, lock, gone);
            }
        }
    }

    /// After a top out the stack turns grey, from the floor up into the rows above the well.
    fn grey_rows(&self, well: &Well, now: Instant) -> f32 {
        const ROWS_ABOVE_WELL: i8 = 2;
        if !well.paint.look.reduced_motion
            && let Some(began) = self.topped_out
            && let Some(gone) = progress(began, now, GREYING_SECONDS)
        {
            return gone * f32::from(well.grid.rows + ROWS_ABOVE_WELL);
        }
        f32::MAX
    }
}

/// From 0 to 1, while it lasts.
fn progress(began: Instant, now: Instant, seconds: f32) -> Option<f32> {
    let gone = now.saturating_duration_since(began).as_secs_f32() / seconds;
    (gone < 1.0).then_some(gone)
}

/// While the rules wait, the full rows are wiped from the middle outwards.
fn draw_clearing_stack(well: &mut Well, lock: &Lock, delay: RunningDelay) {
    /// The wipe reaches the walls a little before the delay ends.
    const WIPES_PER_DELAY: f32 = 1.25;
    let middle = f32::from(well.grid.columns) / 2.0;
    let reach = if well.paint.look.reduced_motion {
        middle
    } else {
        middle * WIPES_PER_DELAY * delay.gone.0 as f32 / delay.length.0 as f32
    };
    let piece = lock.cells.iter().map(|cell| (cell, lock.block));
    for (cell, block) in lock.before.blocks().chain(piece) {
        let from_middle = (f32::from(cell.x) + 0.5 - middle).abs();
        if !is_cleared(lock, cell.y) || from_middle > reach {
            well.block(cell, block, well.paint.block(block, Role::Locked));
        }
    }
}

/// A streak over each column of the piece, which shrinks to half its length as it fades.
fn draw_trail(well: &mut Well, trail: &Trail, gone: f32) {
    const OPACITY: f32 = 0.42;
    const MOST_ROWS: i8 = 7;
    let grid = well.grid;
    let colour = well.paint.block(trail.block, Role::Active).gamma_multiply(OPACITY * (1.0 - gone));
    let length = f32::from(trail.rows.min(MOST_ROWS)) * (1.0 - 0.5 * gone);
    let is_top_of_column = |cell: &Cell| !trail.from.contains(*cell + Cell::new(0, 1));
    for cell in trail.from.iter().filter(is_top_of_column) {
        let x = f32::from(cell.x);
        let bottom = f32::from(cell.y + 1 - trail.rows);
        let top = (bottom + length).min(grid.rows.into()).max(bottom);
        let streak = Rect::from_two_pos(grid.point(x, bottom), grid.point(x + 1.0, top));
        well.canvas.add(streak, colour, Finish { fade: 1.0, ..Finish::default() });
    }
}

/// Lights up the piece that has locked, wherever garbage has lifted it to.
fn draw_flash(well: &mut Well, lock: &Lock, gone: f32) {
    const OPACITY: f32 = 0.55;
    let colour = Color32::WHITE.gamma_multiply(OPACITY * (1.0 - gone));
    for square in well.visible_squares(lock.cells.moved(Cell::new(0, lock.risen as i8))) {
        well.canvas.add(square, colour, Finish::rounded(well.grid.cell * BLOCK_RADIUS));
    }
}

/// A band of light on each cleared row, which spreads to the walls and thins away.
fn draw_sweep(well: &mut Well, lock: &Lock, gone: f32) {
    const OPACITY: f32 = 0.7;
    /// As a share of the well's width.
    const FIRST_WIDTH: f32 = 0.35;
    /// At this rate it meets the walls a quarter of the way through.
    const SPREAD: f32 = 2.6;
    /// In cells.
    const RADIUS: f32 = 0.2;
    let grid = well.grid;
    let colours = well.paint.colours;
    let light = if colours.is_light() { colours.accent } else { Color32::WHITE };
    let colour = light.gamma_multiply(OPACITY * (1.0 - gone));
    let width = grid.rect.width() * (FIRST_WIDTH + SPREAD * gone).min(1.0);
    let height = grid.cell * (1.0 - gone * gone);
    for y in cleared_rows(lock) {
        let centre = grid.point(f32::from(grid.columns) / 2.0, f32::from(y) + 0.5);
        let band = Rect::from_center_size(centre, vec2(width, height));
        well.canvas.add(band, colour, Finish::rounded(grid.cell * RADIUS));
    }
}

fn is_cleared(lock: &Lock, y: i8) -> bool {
    lock.cleared >> y & 1 == 1
}

pub(super) fn cleared_rows(lock: &Lock) -> impl Iterator<Item = i8> {
    (0..u64::BITS as i8).filter(|&y| is_cleared(lock, y))
}
