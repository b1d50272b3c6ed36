//! Motion that explains. Effects follow the engine's events, run on the wall clock, and never hold up play.
//!
//! Throughout, `gone` is the share of an effect's time that has passed, from 0 to 1.

mod attacks;
mod clears;
mod drawing;
mod drops;
mod endings;
mod weight;

use super::joins::Joins;
use super::{CallOut, Emphasis, Grid, Milestone, Sway, confetti};
use crate::engine::{Event, Game, Lock};
use drops::Trail;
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
            Event::Loaded => {
                self.joins = Joins::default();
                self.topped_out = None;
                self.won = None;
            }
            Event::ToppedOut => {
                self.topped_out = Some(Since { began: now, what: () });
                self.go_on_for(endings::SECONDS, now);
            }
            Event::Spawned | Event::Shifted | Event::Turned | Event::Held | Event::Painted | Event::RanOut => {}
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
        let swell = match Emphasis::of(lock.clear) {
            Emphasis::Whisper | Emphasis::Word => None,
            Emphasis::Event => Some(0.6),
            Emphasis::Celebration => Some(1.0),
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
        if self.last_clear_flash.is_none_or(|last| last == now || now >= last + BETWEEN_FLASHES) {
            self.swell = Some(Since { began: now, what: 1.0 });
        }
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
}
