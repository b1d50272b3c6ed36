//! Writes the music out, for a person to hear or a tool to measure.

use super::*;
use crate::gui::audio::music::Outcome;
use crate::gui::audio::music::tests::{FOR_GAMES, FOR_MENUS, seconds_of};
use std::path::{Path, PathBuf};

const CHANNELS: u16 = 2;
const ENDING_SECONDS: f32 = 9.0;

fn write_wav(path: &Path, samples: &[f32]) {
    let format = hound::SampleFormat::Float;
    let spec =
        hound::WavSpec { channels: CHANNELS, sample_rate: FULL_RATE, bits_per_sample: 32, sample_format: format };
    let mut writer = hound::WavWriter::create(path, spec).unwrap();
    for &sample in samples {
        writer.write_sample(sample).unwrap();
    }
    writer.finalize().unwrap();
}

#[test]
#[ignore = "it writes 600 MB into the folder that TUCKSPIN_RECORD names"]
fn record_the_music() {
    let folder = PathBuf::from(std::env::var_os("TUCKSPIN_RECORD").expect("TUCKSPIN_RECORD names a folder"));
    std::fs::create_dir_all(&folder).unwrap();
    let menus = Listener::new(0, FULL_RATE).hear_channels(seconds_of(&FOR_MENUS.piece()), CHANNELS);
    write_wav(&folder.join(format!("{}.wav", FOR_MENUS.name)), &menus);
    for (index, shipped) in FOR_GAMES.iter().enumerate() {
        for (take, layers, outcome) in [("base", Layers::default(), Outcome::Lost), ("full", EVERY_LAYER, Outcome::Won)]
        {
            let mut listener = Listener::new(index, FULL_RATE);
            listener.wish.occasion = Occasion::Game(Phase::Playing, layers);
            let mut samples = listener.hear_channels(seconds_of(&shipped.piece()), CHANNELS);
            listener.wish.occasion = game(Phase::Over(outcome));
            samples.extend(listener.hear_channels(ENDING_SECONDS, CHANNELS));
            assert!(peak(&samples) < 0.4, "{} leaves no room for the effects", shipped.name);
            write_wav(&folder.join(format!("{}-{take}.wav", shipped.name)), &samples);
        }
    }
}
