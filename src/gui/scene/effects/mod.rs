//! Motion that explains. Effects follow the engine's events, run on the wall clock, and never hold up play.
//!
//! Throughout, `gone` is the share of an effect's time that has passed, from 0 to 1.

mod attacks;
mod clears;
mod drops;
mod endings;
mod weight;

use super::joins::Joins;
use super::well::RowLook;
use super::{BLOCK_LETTERS, CallOut, Canvas, Finish, Grid, Milestone, Stature, Sway, Well, confetti, draw_confetti};
use crate::engine::{Event, Game, Lock};
use crate::gui::theme::{BlockStyle, Character, Paint};
use crate::store::PieceSkin;
use clears::Falling;
use drops::Trail;
use eframe::egui::{Color32, Rect};
use std::time::{Duration, Instant};
use weight::{Jolt, Weight};

pub use attacks::draw_attacks;

const CALL_OUT_SECONDS: f32 = 1.25;
const CELEBRATION_SECONDS: f32 = 1.9;
const MILESTONE_SECONDS: f32 = 1.5;
const SWELL_SECONDS: f32 = 0.9;
/// No more than three in a second, whatever the speed of play or of a replay.
const BETWEEN_FLASHES: Duration = Duration::from_millis(340);
/// At eight times speed a replay could otherwise pile up hundreds.
const MOST_AT_ONCE: usize = 8;

/// Something that began at a time.
#[derive(Clone, Copy)]
struct Since<T> {
    began: Instant,
    what: T,
}

impl<T> Since<T> {
    /// From 0 to 1, while it lasts.
    fn gone(&self, now: Instant, seconds: f32) -> Option<f32> {
        let gone = now.saturating_duration_since(self.began).as_secs_f32() / seconds;
        (gone < 1.0).then_some(gone)
    }
}

/// Adds to a list, from which what is over by now is dropped.
fn begin<T>(list: &mut Vec<Since<T>>, what: T, now: Instant, seconds: f32) {
    list.retain(|since| since.gone(now, seconds).is_some());
    if list.len() == MOST_AT_ONCE {
        list.remove(0);
    }
    list.push(Since { began: now, what });
}

/// A lock whose effects may still be showing.
#[derive(Clone)]
struct RecentLock {
    lock: Box<Lock>,
    /// Whether enough time had passed since the last flash of its kind.
    flashes: bool,
}

/// What has lately happened on one board, and when.
#[derive(Clone, Default)]
pub struct Effects {
    joins: Joins,
    weight: Weight,
    trails: Vec<Since<Trail>>,
    locks: Vec<Since<RecentLock>>,
    /// Kept for as long as the clear delay shows it, which a pause can make any length.
    last_lock: Option<Since<Box<Lock>>>,
    last_piece_flash: Option<Instant>,
    last_clear_flash: Option<Instant>,
    /// With its strength, from 0 to 1.
    swell: Option<Since<f32>>,
    call_out: Option<Since<CallOut>>,
    /// A perfect clear is not cut short by the clears after it.
    perfect_clear: Option<Since<()>>,
    milestone: Option<Since<Milestone>>,
    topped_out: Option<Since<()>>,
    won: Option<Since<()>>,
    moves_until: Option<Instant>,
}

impl Effects {
    /// `game` is the one that the event has just happened in.
    pub fn observe(&mut self, game: &Game, event: &Event, now: Instant) {
        if let Some(jolt) = Jolt::of(game, event) {
            self.weight.add(jolt, now);
            self.go_on_for(weight::SECONDS, now);
        }
        match event {
            &Event::HardDropped { from, rows, block } => {
                begin(&mut self.trails, Trail { from, rows, block }, now, drops::SECONDS);
                self.go_on_for(drops::SECONDS, now);
            }
            Event::Locked(lock) => self.observe_lock(game, lock, now),
            Event::Loaded => self.joins = Joins::default(),
            Event::ToppedOut => {
                self.topped_out = Some(Since { began: now, what: () });
                self.go_on_for(endings::SECONDS, now);
            }
            Event::Spawned | Event::Shifted | Event::Turned | Event::Held | Event::Painted => {}
        }
    }

    /// Only which cells belong together, for play that nobody saw.
    pub fn observe_unseen(&mut self, lock: &Lock) {
        self.joins.observe(lock);
    }

    fn observe_lock(&mut self, game: &Game, lock: &Lock, now: Instant) {
        self.joins.observe(lock);
        let last_flash = if lock.cleared == 0 { &mut self.last_piece_flash } else { &mut self.last_clear_flash };
        let flashes = last_flash.is_none_or(|last| now >= last + BETWEEN_FLASHES);
        if flashes {
            *last_flash = Some(now);
        }
        begin(&mut self.locks, RecentLock { lock: Box::new(lock.clone()), flashes }, now, clears::SECONDS);
        self.last_lock = Some(Since { began: now, what: Box::new(lock.clone()) });
        self.go_on_for(drops::SECONDS, now);

        if let Some(call_out) = CallOut::for_lock(game, lock) {
            self.call_out = Some(Since { began: now, what: call_out });
            self.go_on_for(CALL_OUT_SECONDS, now);
        }
        let swell = match Stature::of(lock.clear) {
            Stature::Whisper | Stature::Word => None,
            Stature::Event => Some(0.6),
            Stature::Celebration => Some(1.0),
        };
        if flashes && let Some(strength) = swell {
            self.swell = Some(Since { began: now, what: strength });
        }
        if lock.clear.perfect {
            self.perfect_clear = Some(Since { began: now, what: () });
            self.go_on_for(confetti::LASTS, now);
        }
        if let Some(level) = lock.level_reached(game.rules()) {
            self.mark(Milestone::Level(level), now);
        }
    }

    pub fn mark(&mut self, milestone: Milestone, now: Instant) {
        self.milestone = Some(Since { began: now, what: milestone });
        self.go_on_for(MILESTONE_SECONDS, now);
    }

    /// The goal is reached, or the round is won.
    pub fn celebrate(&mut self, now: Instant) {
        self.won = Some(Since { began: now, what: () });
        self.swell.get_or_insert(Since { began: now, what: 1.0 });
        self.go_on_for(confetti::LASTS, now);
    }

    fn go_on_for(&mut self, seconds: f32, now: Instant) {
        self.moves_until = self.moves_until.max(Some(now + Duration::from_secs_f32(seconds)));
    }

    /// Whether anything on or beside the board is still moving.
    pub fn animating(&self, now: Instant) -> bool {
        self.moves_until.is_some_and(|until| now < until)
    }

    /// With how far through its time it is.
    pub fn call_out(&self, now: Instant) -> Option<(CallOut, f32)> {
        let call_out = self.call_out?;
        Some((call_out.what, call_out.gone(now, CALL_OUT_SECONDS)?))
    }

    pub fn perfect_clear(&self, now: Instant) -> Option<f32> {
        self.perfect_clear?.gone(now, CELEBRATION_SECONDS)
    }

    pub fn milestone(&self, now: Instant) -> Option<(Milestone, f32)> {
        let milestone = self.milestone?;
        Some((milestone.what, milestone.gone(now, MILESTONE_SECONDS)?))
    }

    /// How far the light has risen after a big clear, from 0 to 1. It rises quickly and sinks slowly.
    pub fn swell(&self, now: Instant) -> f32 {
        const RISING: f32 = 0.1;
        let Some(swell) = self.swell else { return 0.0 };
        swell.gone(now, SWELL_SECONDS).map_or(0.0, |gone| swell.what * (gone / RISING).min(1.0) * (1.0 - gone).powi(2))
    }

    pub(super) fn sway(&self, grid: Grid, now: Instant) -> Sway {
        self.weight.sway(grid, now)
    }

    /// The frame flares with a big clear, turns to gold for a win, and goes out with the game.
    pub(super) fn frame_colour(&self, usual: Color32, paint: &Paint, now: Instant) -> Color32 {
        if self.won.is_some() {
            return paint.colours.gold();
        }
        if !paint.moves() {
            return usual;
        }
        let dimming =
            self.topped_out.and_then(|since| since.gone(now, endings::SECONDS)).map_or(0.0, |gone| 1.0 - gone);
        usual.lerp_to_gamma(paint.flash(), self.swell(now)).lerp_to_gamma(paint.alarm(), dimming)
    }

    /// Outside the frame, and behind it.
    pub(super) fn draw_beams(&self, well: &mut Well, space: Rect, now: Instant) {
        if !well.paint.moves() {
            return;
        }
        for recent in self.locks.iter().filter(|recent| recent.what.flashes && well.paint.glows()) {
            if let Some(gone) = recent.gone(now, clears::SECONDS) {
                clears::draw_beam(well, space, &recent.what.lock, gone);
            }
        }
    }

    pub(super) fn draw_confetti(&self, canvas: &mut Canvas, space: Rect, paint: &Paint, now: Instant) {
        if let Some(began) = self.perfect_clear.iter().chain(&self.won).map(|since| since.began).max() {
            draw_confetti(canvas, space, paint.look, now.saturating_duration_since(began));
        }
    }

    /// Its number stands in the well, while a band of light climbs past it.
    pub(super) fn draw_new_level(&self, well: &mut Well, now: Instant) {
        const CLIMB: f32 = 0.4;
        let Some((Milestone::Level(level), gone)) = self.milestone(now) else { return };
        if well.paint.character() != Character::Modern {
            return;
        }
        let grid = well.grid;
        let [colour, _] = well.paint.frame();
        if well.paint.moves() && well.paint.glows() && gone < CLIMB {
            let front = grid.rect.bottom() - grid.rect.height() * 1.4 * gone / CLIMB;
            let band = grid.rect.with_min_y(front).with_max_y(front + grid.rect.height() * 0.4);
            let finish = Finish::shaded_to(well.paint.light(colour, 0.3));
            well.canvas.clipped_to(grid.rect, |canvas| canvas.add(band, Color32::TRANSPARENT, finish));
        }
        let opacity = (gone * 8.0).min(1.0) * ((1.0 - gone) * 3.0).min(1.0);
        let side = grid.numeral_cell().min(grid.rect.width() * 0.8 / BLOCK_LETTERS.size(&level.to_string()).x);
        let style = BlockStyle::Skin(PieceSkin::Neon);
        BLOCK_LETTERS.draw_blocks(
            well.canvas,
            &level.to_string(),
            grid.numeral_place(),
            side,
            colour.gamma_multiply(opacity),
            style,
        );
    }

    /// Under the stack.
    pub(super) fn draw_under(&self, well: &mut Well, game: &Game, now: Instant) {
        if !well.paint.moves() {
            return;
        }
        if let Some(gone) = self.perfect_clear(now).filter(|_| well.paint.glows()) {
            endings::draw_rays(well, gone);
        }
        for trail in &self.trails {
            if let Some(gone) = trail.gone(now, drops::SECONDS) {
                drops::draw_trail(well, &trail.what, gone);
            }
        }
        let flashes = self.locks.last().is_some_and(|recent| recent.what.flashes);
        if let Some(falling) = self.falling(well.paint, game, now).filter(|_| flashes) {
            falling.draw_light(well);
        }
    }

    pub(super) fn draw_stack(&self, well: &mut Well, game: &Game, now: Instant) {
        let paint = well.paint;
        let board = game.position().board();
        let falling = self.falling(paint, game, now);
        // Under reduced motion an ending is shown as it ends.
        let gone = |since: Since<()>| since.gone(now, endings::SECONDS).filter(|_| paint.moves()).unwrap_or(1.0);
        let lost = game.position().top_out().map(|_| self.topped_out.map_or(1.0, gone));
        let won = self.won.map(gone);
        let farewell = game.rules().look.ending;
        let rows = well.grid.rows;
        well.stack_by_rows(board, &self.joins, |y| RowLook {
            raised: falling.as_ref().map_or(0.0, |falling| falling.raised(y)),
            tinge: match (lost, won) {
                (Some(gone), _) => endings::tinge_of_loss(paint, farewell, y, rows, gone),
                (None, Some(gone)) => endings::tinge_of_win(paint, y, rows, gone),
                (None, None) => None,
            },
        });
        if let Some(falling) = falling {
            falling.draw_wipe(well);
        }
        if let Some(gone) = lost {
            endings::draw_loss(well, farewell, gone);
        }
    }

    /// Over the stack, and under the piece.
    pub(super) fn draw_over(&self, well: &mut Well, game: &Game, now: Instant) {
        if !well.paint.moves() {
            return;
        }
        // A later clear has moved the cells that an earlier piece lay in.
        let undisturbed = self.locks.iter().rev().take_while(|recent| recent.what.lock.cleared == 0);
        for recent in undisturbed.take(1).filter(|recent| recent.what.flashes && game.position().top_out().is_none()) {
            if let Some(gone) = recent.gone(now, drops::FLASH_SECONDS) {
                drops::draw_flash(well, &recent.what.lock, gone);
            }
        }
        if !well.paint.glows() {
            return;
        }
        for trail in &self.trails {
            if let Some(gone) = trail.gone(now, drops::SECONDS) {
                drops::draw_dust(well, &trail.what, gone);
            }
        }
        for recent in &self.locks {
            if let Some(gone) = recent.gone(now, clears::SECONDS) {
                clears::draw_burst(well, &recent.what.lock, gone);
            }
        }
    }

    fn falling(&self, paint: &Paint, game: &Game, now: Instant) -> Option<Falling<'_>> {
        let last = self.last_lock.as_ref().filter(|last| last.what.cleared != 0)?;
        let lift = self.joins.lift(game.position().board()) as i8;
        match game.clear_delay().filter(|delay| delay.gone < delay.length) {
            Some(delay) => Some(Falling::in_delay(&last.what, lift, delay, paint)),
            None if game.rules().delays.clear.get() > 0 || !paint.moves() => None,
            None => Some(Falling::at_once(&last.what, lift, last.gone(now, clears::FALL_SECONDS)?)),
        }
    }
}
