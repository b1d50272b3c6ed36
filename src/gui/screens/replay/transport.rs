//! A replay running on the wall clock: play, pause, speed, steps and seeks.

use crate::engine::{Button, Game};
use crate::gui::audio::Audio;
use crate::gui::feedback::Feedback;
use crate::gui::session::Clock;
use crate::replay::{Playback, Replay};
use crate::round::{Action, Seat};
use crate::rules::{Millis, Ticks};
use std::sync::Arc;
use std::time::Instant;

/// In percent.
const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
const FULL_SPEED_INDEX: usize = 2;
/// Faster than this, the sounds would be a buzz.
const FASTEST_HEARD: u32 = 200;
/// A tap can be shorter than a frame, so its button stays lit this long.
const AFTERGLOW: Millis = Millis(70);

pub struct Transport {
    playback: Playback,
    feedback: Feedback,
    is_playing: bool,
    /// Dropped by whatever breaks the flow, and started afresh in the next frame.
    clock: Option<Clock>,
    speed_index: usize,
}

impl Transport {
    pub fn new(replay: Arc<Replay>) -> Self {
        let playback = Playback::new(replay);
        Self { playback, feedback: Feedback::default(), is_playing: true, clock: None, speed_index: FULL_SPEED_INDEX }
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    /// That of the seat whose replay it is.
    pub fn own_game(&self) -> &Game {
        self.playback.round().game(self.playback.seat())
    }

    pub fn now(&self) -> Ticks {
        self.playback.round().now()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_at_end(&self) -> bool {
        !self.playback.round().is_before(self.playback.end())
    }

    /// As a multiple of real time.
    pub fn speed(&self) -> f64 {
        f64::from(SPEEDS[self.speed_index]) / f64::from(Clock::FULL_SPEED)
    }

    pub fn shows_pressed(&self, seat: Seat, button: Button) -> bool {
        let round = self.playback.round();
        let inputs = &self.playback.replay().log.inputs;
        let since = self.now() - round.rules().time.ticks(AFTERGLOW);
        let played = &inputs[..inputs.partition_point(|input| input.tick <= self.now())];
        let mut lately = played.iter().rev().take_while(|input| input.tick >= since);
        round.game(seat).down().has(button)
            || lately.any(|input| input.seat == seat && input.action == Action::Press(button))
    }

    pub fn run(&mut self, now: Instant, audio: &Audio) {
        if !self.is_playing {
            return;
        }
        let speed = SPEEDS[self.speed_index];
        let clock = *self.clock.get_or_insert(Clock::start(self.playback.round(), now, speed));
        let own_seat = self.playback.seat();
        self.playback.run_to(clock.tick_at(now), |round, event| {
            self.feedback.show(round, &event, now);
            if event.seat == own_seat && speed <= FASTEST_HEARD {
                audio.play_event(round.rules(), &event.event);
            }
        });
        self.is_playing = !self.is_at_end();
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
        self.clock = None;
    }

    /// From the end, playing starts over.
    pub fn toggle(&mut self) {
        if self.is_at_end() {
            self.seek(Ticks::ZERO);
        }
        self.is_playing = !self.is_playing;
        self.clock = None;
    }

    pub fn seek(&mut self, tick: Ticks) {
        self.playback.seek(tick);
        self.feedback = Feedback::default();
        self.clock = None;
    }

    /// Stops just after the next lock.
    pub fn step_on(&mut self) {
        let next = self.lock_ticks().find(|&tick| tick > self.now());
        self.seek(next.unwrap_or(self.playback.end()));
        self.pause();
    }

    pub fn step_back(&mut self) {
        let last = self.lock_ticks().rfind(|&tick| tick < self.now());
        self.seek(last.unwrap_or(Ticks::ZERO));
        self.pause();
    }

    /// Goes round from the fastest to the slowest.
    pub fn next_speed(&mut self) {
        self.set_speed((self.speed_index + 1) % SPEEDS.len());
    }

    pub fn faster(&mut self) {
        self.set_speed((self.speed_index + 1).min(SPEEDS.len() - 1));
    }

    pub fn slower(&mut self) {
        self.set_speed(self.speed_index.saturating_sub(1));
    }

    fn set_speed(&mut self, index: usize) {
        self.speed_index = index;
        self.clock = None;
    }

    fn lock_ticks(&self) -> impl DoubleEndedIterator<Item = Ticks> {
        self.playback.replay().log.placements_of(self.playback.seat()).map(|placed| placed.tick)
    }
}
