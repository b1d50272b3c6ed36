//! The rules of plain, consonant writing that every shipped piece keeps. They stand in for an ear.

use super::{FOR_GAMES, every_piece, instruments, seconds_of};
use crate::gui::audio::instrument::MOST_PARTIALS;
use crate::gui::audio::music::band::MOST_VOICES;
use crate::gui::audio::music::layers::Layer;
use crate::gui::audio::music::notation::Chord;
use crate::gui::audio::music::piece::{Note, Piece};
use crate::gui::audio::music::score::Score;
use std::collections::BTreeSet;
use std::path::Path;

/// A note that has a pitch, with the chords that it sounds over.
struct Heard<'a> {
    piece: &'a Piece,
    note: Note,
    chords: &'a [Chord],
}

/// Fails with the place of every note of every piece that breaks the rule.
#[track_caller]
fn assert_every_note(rule: impl Fn(Heard) -> bool) {
    let mut faults = Vec::new();
    for shipped in every_piece() {
        let score = Score::read(shipped.text).unwrap();
        let piece = shipped.piece();
        for (name, section) in score.sections.keys().zip(&piece.sections) {
            let harmony = score.harmony(name).unwrap();
            for &note in section.notes.iter().filter(|note| piece.parts[note.part].instrument.drum_hertz.is_none()) {
                if !rule(Heard { piece: &piece, note, chords: &harmony[note.start..][..note.length] }) {
                    let part = score.parts.keys().nth(note.part).unwrap();
                    let bar = note.start / piece.time.steps_in_bar() + 1;
                    faults.push(format!("{}, section {name}, {part}, bar {bar}: {:?}", shipped.name, note.pitch));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_note_is_in_the_key_and_between_a1_and_a7() {
    assert_every_note(|Heard { piece, note, .. }| piece.key.has(note.pitch));
    assert_every_note(|Heard { note, .. }| (54.0..3600.0).contains(&note.pitch.hertz()));
}

#[test]
fn a_note_on_a_strong_beat_belongs_to_the_chord() {
    assert_every_note(|Heard { piece, note, chords }| {
        let bar = piece.time.steps_in_bar();
        let between_strong_beats = if piece.time.beats.is_multiple_of(2) { bar / 2 } else { bar };
        !note.start.is_multiple_of(between_strong_beats) || chords[0].has(note.pitch)
    });
}

#[test]
fn no_note_outside_the_chord_rubs_a_semitone_above_it_for_over_a_beat() {
    assert_every_note(|Heard { piece, note, chords }| {
        let rubs = |chord: &&Chord| !chord.has(note.pitch) && chord.has(note.pitch.raised(-1));
        chords.iter().filter(rubs).count() <= piece.time.steps
    });
}

#[test]
fn no_voice_of_the_harmony_leaps_more_than_a_fourth() {
    const FOURTH: i32 = 5;
    for shipped in every_piece() {
        let score = Score::read(shipped.text).unwrap();
        let round_to_the_start = score.form.iter().chain(score.form.first());
        let harmony: Vec<Chord> = round_to_the_start.flat_map(|section| score.harmony(section).unwrap()).collect();
        for [from, to] in harmony.array_windows() {
            let is_smooth = from.voices.iter().zip(to.voices).all(|(from, to)| (from.0 - to.0).abs() <= FOURTH);
            assert!(is_smooth, "{}: {from:?} to {to:?}", shipped.name);
        }
    }
}

#[test]
fn every_piece_lasts_two_minutes_in_sections_that_differ() {
    for shipped in every_piece() {
        let piece = shipped.piece();
        let used: BTreeSet<usize> = piece.form.iter().copied().chain(piece.won).chain(piece.lost).collect();
        assert!(seconds_of(&piece) >= 120.0, "{}", shipped.name);
        assert_eq!(used.len(), piece.sections.len(), "{} has a section that is never played", shipped.name);
        assert!(BTreeSet::from_iter(&piece.form).len() >= 6, "{}", shipped.name);
        for (index, section) in piece.sections.iter().enumerate() {
            assert!(piece.sections[..index].iter().all(|other| other.notes != section.notes), "{}", shipped.name);
        }
    }
}

#[test]
fn every_piece_has_a_key_and_a_tempo_of_its_own() {
    let pieces: Vec<Piece> = every_piece().map(|shipped| shipped.piece()).collect();
    assert_eq!(BTreeSet::from_iter(pieces.iter().map(|piece| piece.key.tonic)).len(), pieces.len());
    assert_eq!(BTreeSet::from_iter(pieces.iter().map(|piece| piece.time.tempo as u32)).len(), pieces.len());
}

#[test]
fn a_chain_and_danger_can_be_heard_in_every_bar_of_a_piece_for_games_and_each_level_after_its_opening() {
    for shipped in FOR_GAMES {
        let piece = shipped.piece();
        let bar = piece.time.steps_in_bar();
        for (place, section) in piece.form.iter().map(|&section| &piece.sections[section]).enumerate() {
            let mut layers = vec![Layer::Base, Layer::Chain, Layer::Danger];
            if place > 0 {
                layers.extend([Layer::Lift, Layer::Drive, Layer::Peak]);
            }
            for layer in layers {
                let notes = section.notes.iter().filter(|note| piece.parts[note.part].settings.layer == layer);
                let bars = BTreeSet::from_iter(notes.map(|note| note.start / bar));
                assert_eq!(bars.len(), section.steps / bar, "{}, {layer:?}, section {place}", shipped.name);
            }
        }
    }
}

#[test]
fn both_endings_of_a_piece_for_games_come_from_another_chord_to_the_tonic() {
    for shipped in FOR_GAMES {
        let score = Score::read(shipped.text).unwrap();
        for ending in ["won", "lost"] {
            let harmony = score.harmony(ending).unwrap();
            assert_ne!(harmony[0].bass.above(score.key.tonic), 0, "{} {ending}", shipped.name);
            assert_eq!(harmony.last().unwrap().bass.above(score.key.tonic), 0, "{} {ending}", shipped.name);
        }
    }
}

#[test]
fn no_piece_runs_out_of_voices() {
    // A drum has died away after so many of its decays.
    const DECAYS: f32 = 10.0;
    for shipped in every_piece() {
        let piece = shipped.piece();
        let mut ends = Vec::new();
        let mut began = 0;
        for section in piece.form.iter().map(|&section| &piece.sections[section]) {
            for note in &section.notes {
                let instrument = &piece.parts[note.part].instrument;
                let decays = instrument.partials.iter().filter_map(|partial| partial.decay);
                let slowest = decays.chain(instrument.noise.map(|noise| noise.decay)).fold(0.0, f32::max);
                let lasts = match instrument.drum_hertz {
                    Some(_) => DECAYS * slowest,
                    None => note.length as f32 * piece.time.step_seconds() + instrument.release,
                };
                let now = (began + note.start) as f32 * piece.time.step_seconds();
                ends.retain(|&end| end > now);
                ends.push(now + lasts);
                ends.extend(instrument.chorus.map(|_| now + lasts));
                assert!(ends.len() < MOST_VOICES, "{} at {now} s", shipped.name);
            }
            began += section.steps;
        }
    }
}

#[test]
fn every_instrument_is_used_fits_a_voice_and_has_an_envelope() {
    let parts = every_piece().flat_map(|shipped| shipped.piece().parts);
    let used: BTreeSet<String> = parts.map(|part| part.settings.instrument).collect();
    for (name, instrument) in instruments() {
        assert!(used.contains(&name), "{name}");
        assert!(instrument.partials.len() <= MOST_PARTIALS, "{name}");
        assert!(instrument.attack >= 0.001 && instrument.release >= 0.05, "{name} would click");
        let dies_away = instrument.partials.iter().all(|partial| partial.decay.is_some());
        assert!(dies_away || instrument.drum_hertz.is_none(), "{name} would ring for ever");
    }
}

#[test]
fn every_file_in_the_folder_is_shipped() {
    let folder = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/music")).unwrap();
    let files = BTreeSet::from_iter(folder.map(|file| file.unwrap().file_name().into_string().unwrap()));
    let names = every_piece().map(|shipped| shipped.name).chain(["instruments"]);
    assert_eq!(files, names.map(|name| format!("{name}.toml")).collect());
}
