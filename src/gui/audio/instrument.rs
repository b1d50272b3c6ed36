//! What a note is made of. Times are in seconds, and a decay is the time to fall by a factor of e.

use serde::Deserialize;

/// A voice turns this many oscillators side by side.
pub const MOST_PARTIALS: usize = 8;

/// A timbre: a few sine waves and perhaps a band of noise, under one envelope.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    pub attack: f32,
    /// From the end of the note to silence.
    pub release: f32,
    #[serde(default)]
    pub partials: Vec<Partial>,
    pub noise: Option<NoiseBand>,
    pub bend: Option<Bend>,
    pub vibrato: Option<Vibrato>,
    /// In cents. Each note is played twice, this far flat on the left and sharp on the right.
    pub chorus: Option<f32>,
    /// Makes it a drum, which has this one pitch and rings until it dies away.
    pub drum_hertz: Option<f32>,
}

/// One sine wave of a note.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Partial {
    /// To the note's frequency.
    pub ratio: f32,
    pub level: f32,
    /// Without one it holds.
    pub decay: Option<f32>,
}

/// White noise through a band-pass filter.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoiseBand {
    pub hertz: f32,
    /// The band's width as a share of its centre.
    pub width: f32,
    pub level: f32,
    pub decay: f32,
}

/// A slide into the note.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    /// What the pitch is multiplied by at the very start. Above 1 gives a thump.
    pub from: f32,
    pub decay: f32,
}

/// A waver that grows as a note is held.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    pub hertz: f32,
    pub cents: f32,
}
