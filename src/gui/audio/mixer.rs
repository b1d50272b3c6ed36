//! Mixes the sounds through kira, with a limiter. It knows no device: whoever has the renderer pulls the samples.

use super::{Cue, synth};
use kira::backend::{Backend, Renderer};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// ARR 0 shifts nine times in a tick, and that is one sound.
const SAME_SOUND_GAP: Duration = Duration::from_millis(20);

/// Hands the renderer over. kira's own device back end panics if a device fails while it is being switched to.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    /// The sample rate.
    type Settings = u32;
    type Error = ();

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub struct Mixer {
    manager: AudioManager<Handover>,
    /// Each with when it last played.
    sounds: HashMap<Cue, (StaticSoundData, Option<Instant>)>,
}

impl Mixer {
    pub fn new(sample_rate: u32) -> Option<(Self, Renderer)> {
        let limiter = CompressorBuilder::new()
            .threshold(-10.0)
            .ratio(20.0)
            .attack_duration(Duration::from_micros(50))
            .release_duration(Duration::from_millis(120));
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            internal_buffer_size: 128,
            backend_settings: sample_rate,
        };
        let mut manager = AudioManager::<Handover>::new(settings).ok()?;
        let renderer = manager.backend_mut().0.take()?;
        Some((Self { manager, sounds: HashMap::new() }, renderer))
    }

    pub fn play(&mut self, cue: Cue, volume: f32, now: Instant) {
        let (sound, last) = self.sounds.entry(cue).or_insert_with(|| {
            let frames = synth::samples(cue).into_iter().map(Frame::from_mono).collect();
            (
                StaticSoundData {
                    sample_rate: synth::SAMPLE_RATE,
                    frames,
                    settings: StaticSoundSettings::default(),
                    slice: None,
                },
                None,
            )
        });
        if last.is_none_or(|last| now >= last + SAME_SOUND_GAP) {
            *last = Some(now);
            // Squaring the setting makes its steps sound about even. Too many sounds at once just drops this one.
            _ = self.manager.play(sound.volume(Decibels(40.0 * volume.log10() + 3.0)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(cues: &[Cue], volume: f32) -> f32 {
        let ((mut mixer, mut renderer), now, mut output) =
            (Mixer::new(48_000).unwrap(), Instant::now(), vec![0.0; 24_000]);
        cues.iter().for_each(|&cue| mixer.play(cue, volume, now));
        renderer.on_start_processing();
        renderer.process(&mut output, 2);
        output.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()))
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
