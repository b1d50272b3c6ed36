//! Mixes the sounds through kira, with a limiter. It knows no device: whoever has the renderer pulls the samples.

use super::{Cue, Sound, synth};
use kira::backend::{Backend, Renderer};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// ARR 0 shifts nine times in a tick, and that is one sound.
const SAME_SOUND_GAP: Duration = Duration::from_millis(20);
/// In frames. A sound can only start between one batch and the next.
const BATCH_SIZE: usize = 128;
const FULL_VOLUME_DECIBELS: f32 = 3.0;

/// Hands the renderer over. kira's own device back end panics if a device fails while it is being switched to.
struct Handover {
    renderer: Option<Renderer>,
}

impl Backend for Handover {
    /// The sample rate.
    type Settings = u32;
    type Error = ();

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self { renderer: None }, sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.renderer = Some(renderer);
        Ok(())
    }
}

/// Plays cues, making each one's samples when it is first asked for.
pub struct Mixer {
    manager: AudioManager<Handover>,
    samples: HashMap<Cue, StaticSoundData>,
    last_played: HashMap<Cue, Instant>,
}

impl Mixer {
    pub fn new(sample_rate: u32) -> Option<(Self, Renderer)> {
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(limiter()),
            internal_buffer_size: BATCH_SIZE,
            backend_settings: sample_rate,
        };
        let mut manager = AudioManager::<Handover>::new(settings).ok()?;
        let renderer = manager.backend_mut().renderer.take()?;
        let mixer = Self { manager, samples: HashMap::new(), last_played: HashMap::new() };
        Some((mixer, renderer))
    }

    pub fn play(&mut self, Sound { cue, volume }: Sound, now: Instant) {
        if self.last_played.get(&cue).is_some_and(|&last| now < last + SAME_SOUND_GAP) {
            return;
        }
        self.last_played.insert(cue, now);
        let samples = self.samples.entry(cue).or_insert_with(|| synthesise(cue));
        // Too many sounds at once just drops this one.
        _ = self.manager.play(samples.volume(decibels(volume)));
    }
}

/// Keeps sounds that come together from adding up to a loud burst.
fn limiter() -> CompressorBuilder {
    CompressorBuilder::new()
        .threshold(-10.0)
        .ratio(20.0)
        .attack_duration(Duration::from_micros(50))
        .release_duration(Duration::from_millis(120))
}

fn synthesise(cue: Cue) -> StaticSoundData {
    let frames = synth::samples(cue).into_iter().map(Frame::from_mono).collect();
    StaticSoundData { sample_rate: synth::SAMPLE_RATE, frames, settings: StaticSoundSettings::default(), slice: None }
}

/// Squares the setting, with 40 in place of the usual 20, which makes its steps sound about even.
fn decibels(volume: f32) -> Decibels {
    Decibels(40.0 * volume.log10() + FULL_VOLUME_DECIBELS)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The loudest sample in the first quarter of a second, when all these are played at once.
    fn peak(cues: &[Cue], volume: f32) -> f32 {
        const CHANNELS: u16 = 2;
        let (mut mixer, mut renderer) = Mixer::new(synth::SAMPLE_RATE).unwrap();
        let now = Instant::now();
        for &cue in cues {
            mixer.play(Sound { cue, volume }, now);
        }
        let mut output = vec![0.0; usize::from(CHANNELS) * synth::SAMPLE_RATE as usize / 4];
        renderer.on_start_processing();
        renderer.process(&mut output, CHANNELS);
        synth::tests::peak(&output)
    }

    #[test]
    fn every_sound_at_once_is_no_loud_burst() {
        let together = peak(&synth::tests::every_cue(), 1.0);
        assert!((0.2..0.75).contains(&together), "{together}");
    }

    #[test]
    fn a_slide_to_the_wall_is_one_sound_and_volume_turns_it_down() {
        assert_eq!(peak(&[Cue::Shift; 9], 1.0), peak(&[Cue::Shift], 1.0));
        assert!(peak(&[Cue::Shift], 0.5) < peak(&[Cue::Shift], 1.0) / 3.0);
    }
}
