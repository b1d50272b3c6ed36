//! One sounding note, of the music or of an effect.
//!
//! It is a sum of sine waves, and any that the sample rate can't carry is left out, so nothing aliases. Its envelope
//! starts and ends at zero, so nothing clicks. It counts in seconds, so the sample rate may change under it.

use super::instrument::{Bend, Instrument, MOST_PARTIALS, NoiseBand, Vibrato};
use std::f32::consts::{PI, TAU};

/// In frames. Pitch and envelope are worked out once for each block, and notes start between blocks.
pub const BLOCK: usize = 32;
/// Of the sample rate. Half is the most that it can carry.
const HIGHEST_SHARE: f32 = 0.45;
/// An amplitude of -80 dB. Left to decay for ever, a wave would reach the slow, subnormal floats.
const INAUDIBLE: f32 = 1e-4;
const VIBRATO_GROWS_FOR: f32 = 0.6;
/// After so many of its decays, a bend is within a cent of the note.
const BEND_DECAYS: f32 = 9.0;
const CENTS_IN_OCTAVE: f32 = 1200.0;
/// Noise is scaled to have the same strength in its band at other rates as at this.
const NOISE_SAMPLE_RATE: f32 = 48_000.0;

type Lanes = [f32; MOST_PARTIALS];

/// How an instrument is to be played, once.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub hertz: f32,
    pub amplitude: f32,
    /// In seconds, before it starts.
    pub wait: f32,
    /// In seconds, before its release.
    pub held: f32,
}

/// The ratio of two frequencies that are so many cents apart.
pub fn ratio_of(cents: f32) -> f32 {
    (cents / CENTS_IN_OCTAVE).exp2()
}

/// A note from its start until it has died away.
pub struct Voice {
    stroke: Stroke,
    attack: f32,
    release: f32,
    bend: Option<Bend>,
    vibrato: Option<Vibrato>,
    waves: Waves,
    noise: Option<Noise>,
    /// In seconds. It is negative while the note waits.
    age: f32,
}

impl Voice {
    pub fn new(instrument: &Instrument, stroke: Stroke, seed: u64) -> Self {
        Self {
            stroke,
            attack: instrument.attack,
            release: instrument.release,
            bend: instrument.bend,
            vibrato: instrument.vibrato,
            waves: Waves::of(instrument),
            noise: instrument.noise.map(|band| Noise::new(band, seed)),
            age: -stroke.wait,
        }
    }

    /// Starts its release, if that hasn't begun.
    pub fn let_go(&mut self) {
        self.stroke.held = self.stroke.held.min(self.age.max(0.0));
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.stroke.held + self.release || (self.waves.are_silent() && self.noise.is_none())
    }

    /// Overwrites a block with its next samples, which are `dt` seconds apart.
    pub fn render(&mut self, block: &mut [f32], dt: f32) {
        let began = self.age;
        self.age += dt * block.len() as f32;
        if began < 0.0 {
            self.age = self.age.min(0.0);
            return block.fill(0.0);
        }
        self.waves.tune(self.hertz_at(began), dt);
        self.waves.render(block);
        if let Some(noise) = &mut self.noise {
            noise.add_to(block, dt);
        }
        self.noise.take_if(|noise| noise.level < INAUDIBLE);

        let first = self.envelope_at(began);
        let slope = (self.envelope_at(self.age) - first) / block.len() as f32;
        for (index, sample) in (0..BLOCK as u16).zip(block) {
            *sample *= first + slope * f32::from(index);
        }
    }

    fn envelope_at(&self, age: f32) -> f32 {
        let risen = (age / self.attack).min(1.0);
        let left = 1.0 - ((age - self.stroke.held) / self.release).clamp(0.0, 1.0);
        let eased_in = risen * risen * (3.0 - 2.0 * risen);
        self.stroke.amplitude * eased_in * left * left
    }

    fn hertz_at(&self, age: f32) -> f32 {
        let mut hertz = self.stroke.hertz;
        if let Some(bend) = self.bend
            && age < BEND_DECAYS * bend.decay
        {
            hertz *= 1.0 + (bend.from - 1.0) * (-age / bend.decay).exp();
        }
        if let Some(vibrato) = self.vibrato {
            let grown = (age / VIBRATO_GROWS_FOR).min(1.0);
            hertz *= ratio_of(vibrato.cents * grown * grown * (TAU * vibrato.hertz * age).sin());
        }
        hertz
    }
}

/// Each partial is a point that circles the origin and sinks towards it. Its height is the wave.
#[derive(Default)]
struct Waves {
    ratios: Lanes,
    /// The inverse of each decay.
    fading: Lanes,
    x: Lanes,
    y: Lanes,
    /// With `turn_y`, the complex number that a point is multiplied by for each sample.
    turn_x: Lanes,
    turn_y: Lanes,
    /// What the turns were worked out for.
    hertz: f32,
    dt: f32,
}

impl Waves {
    fn of(instrument: &Instrument) -> Self {
        let mut waves = Self::default();
        for (lane, partial) in instrument.partials.iter().take(MOST_PARTIALS).enumerate() {
            waves.ratios[lane] = partial.ratio;
            waves.fading[lane] = partial.decay.map_or(0.0, f32::recip);
            waves.x[lane] = partial.level;
        }
        waves
    }

    fn size(&self, lane: usize) -> f32 {
        self.x[lane].abs() + self.y[lane].abs()
    }

    fn are_silent(&self) -> bool {
        (0..MOST_PARTIALS).all(|lane| self.size(lane) == 0.0)
    }

    fn tune(&mut self, hertz: f32, dt: f32) {
        let has_changed = hertz != self.hertz || dt != self.dt;
        self.hertz = hertz;
        self.dt = dt;
        for lane in 0..MOST_PARTIALS {
            let share = hertz * self.ratios[lane] * dt;
            if share > HIGHEST_SHARE || self.size(lane) < INAUDIBLE {
                self.x[lane] = 0.0;
                self.y[lane] = 0.0;
            } else if has_changed {
                let kept = (-self.fading[lane] * dt).exp();
                let (sine, cosine) = (TAU * share).sin_cos();
                self.turn_x[lane] = kept * cosine;
                self.turn_y[lane] = kept * sine;
            }
        }
    }

    fn render(&mut self, block: &mut [f32]) {
        let Self { mut x, mut y, turn_x, turn_y, .. } = *self;
        for sample in block {
            // In pairs, which the processor can add side by side.
            *sample = ((y[0] + y[4]) + (y[2] + y[6])) + ((y[1] + y[5]) + (y[3] + y[7]));
            for lane in 0..MOST_PARTIALS {
                let next_x = x[lane] * turn_x[lane] - y[lane] * turn_y[lane];
                y[lane] = x[lane] * turn_y[lane] + y[lane] * turn_x[lane];
                x[lane] = next_x;
            }
        }
        self.x = x;
        self.y = y;
    }
}

/// Dying noise, through a state-variable filter. kira's filter serves a whole track, and each drum needs its own.
struct Noise {
    band: NoiseBand,
    level: f32,
    random: fastrand::Rng,
    /// The filter's two integrators.
    band_state: f32,
    low_state: f32,
}

impl Noise {
    fn new(band: NoiseBand, seed: u64) -> Self {
        Self { band, level: band.level, random: fastrand::Rng::with_seed(seed), band_state: 0.0, low_state: 0.0 }
    }

    fn add_to(&mut self, block: &mut [f32], dt: f32) {
        let step = (PI * (self.band.hertz * dt).min(HIGHEST_SHARE)).tan();
        let feedback = (1.0 + step * (step + self.band.width)).recip();
        let kept = (-dt / self.band.decay).exp();
        let scale = self.band.width / (NOISE_SAMPLE_RATE * dt).sqrt();
        for sample in block {
            let white = 2.0 * self.random.f32() - 1.0;
            let band = feedback * (self.band_state + step * (white - self.low_state));
            self.band_state = 2.0 * band - self.band_state;
            self.low_state += 2.0 * step * band;
            *sample += band * scale * self.level;
            self.level *= kept;
        }
    }
}
