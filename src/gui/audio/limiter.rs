//! Keeps effects that come together from adding up to a loud burst.

use kira::Frame;
use kira::effect::compressor::CompressorBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use std::time::Duration;

const THRESHOLD_DECIBELS: f64 = -10.0;
const RATIO: f64 = 20.0;
const ATTACK: Duration = Duration::from_micros(50);
const RELEASE: Duration = Duration::from_millis(120);
/// In seconds of silence. By then it has let go.
const REST_AFTER: f64 = 5.0 * RELEASE.as_secs_f64();

/// kira's compressor, which is rested in silence. Left running, it costs a quarter as much as the music.
pub struct Limiter {
    compressor: Box<dyn Effect>,
    /// In seconds.
    silent_for: f64,
}

impl Limiter {
    pub fn new() -> Self {
        let builder = CompressorBuilder::new().threshold(THRESHOLD_DECIBELS).ratio(RATIO);
        let (compressor, _) = builder.attack_duration(ATTACK).release_duration(RELEASE).build();
        Self { compressor, silent_for: REST_AFTER }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, info: &Info) {
        let is_silent = frames.iter().all(|&frame| frame == Frame::ZERO);
        self.silent_for = if is_silent { self.silent_for + dt * frames.len() as f64 } else { 0.0 };
        if self.silent_for < REST_AFTER {
            self.compressor.process(frames, dt, info);
        }
    }
}
