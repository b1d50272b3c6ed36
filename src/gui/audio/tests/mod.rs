//! The sound as it comes out of the mixer, measured. No test here needs a device or waits for a clock.

mod effects;
mod following;
mod recording;
mod speaker;
mod voices;

use super::mixer::Mixer;
use super::music::{Intensity, Layers, Occasion, Phase, Wish};
use super::volume::Volume;
use super::{Cue, Sound};
use crate::reading::Within;
use kira::backend::Renderer;
use std::f32::consts::TAU;
use std::time::{Duration, Instant};

const FULL_RATE: u32 = 48_000;
/// Enough for a tune and its harmony, and six times as quick.
const LOW_RATE: u32 = 8000;
const EVERY_LAYER: Layers = Layers { intensity: Intensity::Peak, chain: true, danger: true };

fn percent(percent: u32) -> Volume {
    Volume::from_percent(Within::new(percent))
}

fn game(phase: Phase) -> Occasion {
    Occasion::Game(phase, Layers::default())
}

/// A mixer, with the test in the place of the sound thread and the device.
struct Listener {
    mixer: Mixer,
    renderer: Renderer,
    rate: u32,
    wish: Wish,
    now: Instant,
}

impl Listener {
    /// In the menus, with the music at full volume.
    fn new(first_piece: usize, rate: u32) -> Self {
        let (mixer, mut renderer) = Mixer::new(first_piece).unwrap();
        renderer.on_change_sample_rate(rate);
        Self { mixer, renderer, rate, wish: Wish { volume: percent(100), ..Wish::default() }, now: Instant::now() }
    }

    fn play(&mut self, cue: Cue, volume: Volume) {
        self.mixer.follow(self.wish, self.now);
        self.mixer.play(Sound { cue, volume, at: self.now });
    }

    fn hear_channels(&mut self, seconds: f32, channels: u16) -> Vec<f32> {
        const TURN: Duration = Duration::from_millis(100);
        let in_turn = self.rate as usize / 10 * usize::from(channels);
        let mut samples = vec![0.0; in_turn * (10.0 * seconds).round() as usize];
        for buffer in samples.chunks_mut(in_turn) {
            self.mixer.follow(self.wish, self.now);
            self.renderer.on_start_processing();
            self.renderer.process(buffer, channels);
            self.now += TURN;
        }
        samples
    }

    /// In mono, to a tenth of a second.
    fn hear(&mut self, seconds: f32) -> Vec<f32> {
        self.hear_channels(seconds, 1)
    }

    fn hear_in(&mut self, occasion: Occasion, seconds: f32) -> Vec<f32> {
        self.wish.occasion = occasion;
        self.hear(seconds)
    }
}

fn every_cue() -> Vec<Cue> {
    use Cue::*;
    let mut cues = vec![
        Shift, Turn, Hold, Lock, Drop, Spin, Perfect, Garbage, Level, Danger, Fault, Count, Go, Won, Lost, Focus,
        Choose, BackToBack, LastLines, Best,
    ];
    cues.extend([false, true].map(|urgent| Tick { urgent }));
    for rows in 1..=Cue::MOST_ROWS {
        cues.push(Clear { rows, combo: 0 });
        cues.push(Clear { rows, combo: Cue::HIGHEST_COMBO });
    }
    cues
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
}

/// Of the mean power, against full scale.
fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

/// The power-weighted mean frequency, from how steep the wave is for its size.
fn centre_hertz(samples: &[f32], rate: u32) -> f32 {
    let slope: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
    let power: f32 = samples.iter().map(|sample| sample * sample).sum();
    (slope / power).sqrt() * rate as f32 / TAU
}

/// The amplitude of one frequency, by a Fourier sum under a Hann window.
fn strength_at(hertz: f32, samples: &[f32], rate: u32) -> f32 {
    let count = samples.len() as f32;
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (index, sample) in samples.iter().enumerate() {
        let window = 1.0 - (TAU * index as f32 / count).cos();
        let turns = f64::from(hertz) * index as f64 / f64::from(rate);
        let (sine, cosine) = (TAU * turns.fract() as f32).sin_cos();
        real += sample * window * cosine;
        imaginary += sample * window * sine;
    }
    2.0 * f32::hypot(real, imaginary) / count
}
