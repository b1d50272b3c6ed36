//! Mixes the effects and the music through kira. It knows no device, and so outlives them: whoever has the renderer
//! pulls the samples, and the music goes on from the last one that was pulled.

use super::effect::Effect;
use super::limiter::Limiter;
use super::music::{Conductor, Wish};
use super::{Cue, Sound};
use kira::backend::{Backend, Renderer};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// ARR 0 shifts nine times in a tick, and that is one sound.
const SAME_SOUND_GAP: Duration = Duration::from_millis(20);
/// In frames. A sound can only start between one batch and the next.
const BATCH_SIZE: usize = 128;
/// Until a device says otherwise.
const SAMPLE_RATE: u32 = 48_000;
/// The effects' gain at full volume.
const EFFECTS_BOOST: Decibels = Decibels(3.0);
/// One for the effects and one for the music.
const TRACKS: usize = 2;

/// Hands the renderer over. kira's own device back end panics if a device fails while it is being switched to.
struct Handover {
    renderer: Option<Renderer>,
}

impl Backend for Handover {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self { renderer: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.renderer = Some(renderer);
        Ok(())
    }
}

/// Plays cues at once, in the key of the music.
pub struct Mixer {
    effects: TrackHandle,
    conductor: Conductor,
    last_played: HashMap<Cue, Instant>,
    _manager: AudioManager<Handover>,
}

impl Mixer {
    /// `first_piece` picks the first game's music.
    pub fn new(first_piece: usize) -> Option<(Self, Renderer)> {
        let settings = AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: TRACKS, ..Capacities::default() },
            internal_buffer_size: BATCH_SIZE,
            ..AudioManagerSettings::default()
        };
        let mut manager = AudioManager::<Handover>::new(settings).ok()?;
        let renderer = manager.backend_mut().renderer.take()?;
        // The music goes past the limiter, and so is never pumped by an effect.
        let effects = manager.add_sub_track(TrackBuilder::new().with_built_effect(Box::new(Limiter::new()))).ok()?;
        let conductor = Conductor::new(&mut manager, first_piece)?;
        Some((Self { effects, conductor, last_played: HashMap::new(), _manager: manager }, renderer))
    }

    pub fn follow(&mut self, wish: Wish, now: Instant) {
        self.conductor.follow(wish, now);
    }

    #[cfg(test)]
    pub fn key(&self) -> super::pitch::Key {
        self.conductor.key()
    }

    pub fn play(&mut self, Sound { cue, volume, at }: Sound) {
        if self.last_played.get(&cue).is_some_and(|&last| at < last + SAME_SOUND_GAP) {
            return;
        }
        self.last_played.insert(cue, at);
        // The game's piece starts on this cue, and whatever was playing fades under it.
        let key = if cue == Cue::Go { self.conductor.key_of_play() } else { self.conductor.key() };
        let gain = (volume.decibels() + EFFECTS_BOOST).as_amplitude();
        // Too many sounds at once just drops this one.
        _ = self.effects.play(Effect::new(cue, key, gain));
    }
}
