//! The notes that are sounding, mixed for the room.

use super::piece::{Note, Piece};
use super::room::Feed;
use crate::gui::audio::voice::{BLOCK, Stroke, Voice, ratio_of};
use kira::{Decibels, Frame, Panning};

/// Beyond this, a note is dropped. A test sees that no piece comes near.
pub const MOST_VOICES: usize = 96;
/// How far each side of a chorus stands from its part.
const CHORUS_SPREAD: f32 = 0.7;
/// Notes vary in force by up to this share, so that repeats don't sound stamped out.
const UNEVENNESS: f32 = 0.12;

/// A voice, and how much of it goes each way.
struct Placed {
    voice: Voice,
    gain: Frame,
    echo: f32,
    reverb: f32,
}

/// It has room for all its voices from the start, as the device's thread must not wait for memory.
pub struct Band {
    voices: Vec<Placed>,
    random: fastrand::Rng,
}

impl Band {
    pub fn new() -> Self {
        Self { voices: Vec::with_capacity(MOST_VOICES), random: fastrand::Rng::with_seed(0) }
    }

    pub fn voice_count(&self) -> usize {
        self.voices.len()
    }

    pub fn strike(&mut self, piece: &Piece, note: Note) {
        let part = &piece.parts[note.part];
        let settings = &part.settings;
        let force = note.force * (1.0 - UNEVENNESS * self.random.f32());
        let amplitude = force * Decibels(settings.level).as_amplitude();
        let held = note.length as f32 * piece.time.step_seconds() * (1.0 - settings.detach);
        let stroke = match part.instrument.drum_hertz {
            Some(hertz) => Stroke { hertz, amplitude, wait: 0.0, held: f32::INFINITY },
            None => Stroke { hertz: note.pitch.hertz(), amplitude, wait: 0.0, held },
        };
        let sides: &[f32] = if part.instrument.chorus.is_some() { &[-1.0, 1.0] } else { &[0.0] };
        for side in sides.iter().take(MOST_VOICES - self.voices.len()) {
            let hertz = stroke.hertz * ratio_of(side * part.instrument.chorus.unwrap_or(0.0));
            let voice = Voice::new(&part.instrument, Stroke { hertz, ..stroke }, self.random.u64(..));
            let gain = Frame::from_mono(1.0).panned(Panning(settings.pan + side * CHORUS_SPREAD));
            self.voices.push(Placed { voice, gain, echo: settings.echo, reverb: settings.reverb });
        }
    }

    pub fn let_go(&mut self) {
        for placed in &mut self.voices {
            placed.voice.let_go();
        }
    }

    /// Adds at most a [`BLOCK`] of frames.
    pub fn render(&mut self, feed: Feed, dt: f32) {
        let block = &mut [0.0; BLOCK][..feed.dry.len()];
        for placed in &mut self.voices {
            placed.voice.render(block, dt);
            add(feed.dry, block, placed.gain);
            add(feed.echo, block, placed.gain * placed.echo);
            add(feed.reverb, block, placed.gain * placed.reverb);
        }
        self.voices.retain(|placed| !placed.voice.is_over());
    }
}

fn add(frames: &mut [Frame], block: &[f32], gain: Frame) {
    if gain == Frame::ZERO {
        return;
    }
    for (frame, sample) in frames.iter_mut().zip(block) {
        frame.left += gain.left * sample;
        frame.right += gain.right * sample;
    }
}
