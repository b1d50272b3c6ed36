//! Each instrument alone: in tune, without clicks and without aliasing.

use super::*;
use crate::gui::audio::instrument::Instrument;
use crate::gui::audio::music::tests::instruments;
use crate::gui::audio::voice::{BLOCK, Stroke, Voice, ratio_of};

fn whole_note(instrument: &Instrument, hertz: f32, held: f32, rate: u32) -> Vec<f32> {
    let mut voice = Voice::new(instrument, Stroke { hertz, amplitude: 1.0, wait: 0.0, held }, 1);
    let mut samples = Vec::new();
    while !voice.is_over() {
        let mut block = [0.0; BLOCK];
        voice.render(&mut block, (rate as f32).recip());
        samples.extend(block);
    }
    samples
}

#[test]
fn every_instrument_plays_concert_a_within_three_cents_at_any_sample_rate() {
    for (name, instrument) in instruments().into_iter().filter(|(_, instrument)| instrument.drum_hertz.is_none()) {
        for rate in [LOW_RATE, 44_100] {
            let note = whole_note(&instrument, 440.0, 0.6, rate);
            let settled = &note[rate as usize / 5..rate as usize * 3 / 5];
            let [flat, in_tune, sharp] =
                [-6.0, 0.0, 6.0].map(|cents| strength_at(440.0 * ratio_of(cents), settled, rate));
            assert!(in_tune > flat && in_tune > sharp, "{name} at {rate}");
        }
    }
}

#[test]
fn every_instrument_starts_from_silence_and_ends_in_it_however_short_the_note() {
    for (name, instrument) in instruments() {
        for held in [0.01, 0.3] {
            let note = whole_note(&instrument, instrument.drum_hertz.unwrap_or(440.0), held, FULL_RATE);
            assert!(peak(&note[..2]) < 0.01 * peak(&note), "{name}");
            assert!(peak(&note[note.len() - 2..]) < 0.001, "{name}");
        }
    }
}

#[test]
fn a_partial_that_is_too_high_for_the_sample_rate_is_left_out_and_does_not_fold_back() {
    // The square wave's third harmonic is at 4,500 Hz, which 8,000 samples a second would fold to 3,500.
    let square = Instrument { vibrato: None, ..instruments()["square"].clone() };
    assert!(strength_at(4500.0, &whole_note(&square, 1500.0, 0.2, FULL_RATE), FULL_RATE) > 0.1);
    let folded = whole_note(&square, 1500.0, 0.2, LOW_RATE);
    assert!(strength_at(1500.0, &folded, LOW_RATE) > 0.5);
    assert!(strength_at(3500.0, &folded, LOW_RATE) < 0.001);
}
