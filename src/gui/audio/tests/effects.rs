//! The effects: their shape, their key, and that they start at once.

use super::*;
use crate::gui::audio::effect::Effect;
use crate::gui::audio::last_stretch::Remaining;
use crate::gui::audio::music::tests::{FOR_GAMES, every_piece};
use crate::gui::audio::pitch::{Key, Pitch};
use kira::Frame;
use kira::info::MockInfoBuilder;
use kira::sound::Sound as _;

fn samples(cue: Cue, key: Key) -> Vec<f32> {
    let info = MockInfoBuilder::new().build();
    let mut effect = Effect::new(cue, key, 1.0);
    let mut samples = Vec::new();
    while !effect.finished() {
        let mut frames = [Frame::ZERO; 128];
        effect.process(&mut frames, f64::from(FULL_RATE).recip(), &info);
        samples.extend(frames.map(|frame| frame.left));
    }
    samples
}

#[test]
fn in_the_lowest_and_highest_key_every_effect_is_short_audible_clickless_and_neither_shrill_nor_rumbling() {
    let mut keys: Vec<Key> = every_piece().map(|shipped| shipped.piece().key).collect();
    keys.sort_by_key(|key| key.tonic);
    for key in [keys[0], keys[keys.len() - 1]] {
        for cue in every_cue() {
            let samples = samples(cue, key);
            let peak = peak(&samples);
            let centre = centre_hertz(&samples, FULL_RATE);
            let most_seconds = if cue == Cue::Best { 2 } else { 1 };
            assert!(samples.len() < most_seconds * FULL_RATE as usize, "{cue:?} is too long");
            assert!((0.03..0.5).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3, "{cue:?} clicks");
            assert!((120.0..3000.0).contains(&centre), "{cue:?} centres on {centre} in {key:?}");
        }
    }
}

#[test]
fn clears_rise_with_the_combo() {
    let centre = |combo| centre_hertz(&samples(Cue::Clear { rows: 1, combo }, Key::PLAIN), FULL_RATE);
    let centres: Vec<f32> = (0..=Cue::HIGHEST_COMBO).map(centre).collect();
    assert!(centres.is_sorted_by(|a, b| a < b), "{centres:?}");
}

/// The loudest sample when all these are played at once, with no music.
fn peak_of(cues: &[Cue], volume: Volume) -> f32 {
    let mut listener = Listener::new(0, FULL_RATE);
    listener.wish.volume = percent(0);
    for &cue in cues {
        listener.play(cue, volume);
    }
    peak(&listener.hear(0.3))
}

#[test]
fn every_effect_at_once_is_no_loud_burst() {
    let together = peak_of(&every_cue(), percent(100));
    assert!((0.2..0.6).contains(&together), "{together}");
}

#[test]
fn a_burst_leaves_the_next_effect_as_loud_as_ever() {
    let mut listener = Listener::new(0, FULL_RATE);
    listener.wish.volume = percent(0);
    for cue in every_cue() {
        listener.play(cue, percent(100));
    }
    listener.hear(3.0);
    listener.play(Cue::Shift, percent(100));
    assert!(peak(&listener.hear(0.1)) > 0.99 * peak_of(&[Cue::Shift], percent(100)));
}

#[test]
fn a_slide_to_the_wall_is_one_sound_and_volume_turns_it_down() {
    assert_eq!(peak_of(&[Cue::Shift; 9], percent(100)), peak_of(&[Cue::Shift], percent(100)));
    assert!(peak_of(&[Cue::Shift], percent(50)) < peak_of(&[Cue::Shift], percent(100)) / 3.0);
}

/// What a cue adds to the sound, after the occasion has gone on for a time that is on no piece's beat.
fn added_by(cue: Cue, first_piece: usize, occasion: Occasion) -> Vec<f32> {
    let [without, with] = [None, Some(cue)].map(|cue| {
        let mut listener = Listener::new(first_piece, LOW_RATE);
        listener.hear_in(occasion, 0.3);
        if let Some(cue) = cue {
            listener.play(cue, percent(70));
        }
        listener.hear(0.2)
    });
    with.iter().zip(without).map(|(with, without)| with - without).collect()
}

fn strongest_pitch(samples: &[f32]) -> Pitch {
    let strength = |pitch: &Pitch| strength_at(pitch.hertz(), samples, LOW_RATE);
    (48..96).map(Pitch).max_by(|a, b| strength(a).total_cmp(&strength(b))).unwrap()
}

#[test]
fn an_effect_starts_at_once_in_the_key_of_the_piece() {
    // The count is the fifth of the key: D, C, A, G and E for games, and F for menus.
    let fifths = ["A4", "G4", "E4", "D5", "B4"];
    assert_eq!(fifths.len(), FOR_GAMES.len());
    for (piece, fifth) in fifths.into_iter().enumerate() {
        let count = added_by(Cue::Count, piece, game(Phase::Playing));
        assert_eq!(strongest_pitch(&count), fifth.parse().unwrap());
        assert!(peak(&count[..LOW_RATE as usize / 200]) > 0.05, "it is silent for 5 ms");
    }
    assert_eq!(strongest_pitch(&added_by(Cue::Count, 0, Occasion::Menus)), "C5".parse().unwrap());
}

#[test]
fn go_is_in_the_key_of_the_piece_that_starts_with_it() {
    // A and E, of the third piece's A minor, over the menus' F major.
    let go = added_by(Cue::Go, 2, Occasion::Menus);
    assert!(["A4", "E5"].map(|name| name.parse().unwrap()).contains(&strongest_pitch(&go)));
}

#[test]
fn the_last_ten_seconds_tick_once_each_and_the_last_three_urgently() {
    let cue = |before, now| Remaining::Seconds(now).cue_after(Remaining::Seconds(before));
    let ticks: Vec<Cue> = (0..120).rev().filter_map(|now| cue(now + 1, now)).collect();
    assert_eq!(ticks, [&[Cue::Tick { urgent: false }; 7][..], &[Cue::Tick { urgent: true }; 3]].concat());
    assert_eq!(cue(5, 5), None);
    assert_eq!(cue(5, 120), None);
}

#[test]
fn the_last_ten_lines_are_announced_once() {
    let cue = |before, now| Remaining::Lines(now).cue_after(Remaining::Lines(before));
    assert_eq!([cue(11, 10), cue(12, 8)], [Some(Cue::LastLines); 2]);
    assert_eq!([cue(15, 11), cue(10, 9), cue(10, 10), cue(3, 40)], [None; 4]);
}
