//! Makes each sound from a few struck notes. All lie on one pentatonic scale, so any that overlap agree.

use super::Cue;
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 48_000;

/// The D above middle C, which is step 0 of the scale.
const TONIC_HERTZ: f32 = 293.66;
/// The major pentatonic scale, in semitones above its tonic.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
/// A clear plays the first of these steps, and one more for each row.
const CLEAR_STEPS: [i32; Cue::MOST_ROWS as usize + 1] = [2, 4, 5, 7, 9];

const ATTACK_SECONDS: f32 = 0.002;
// Each of these dies away by a factor of e so many times in the length of a note.
const BEND_DECAY: f32 = 9.0;
const LOUDNESS_DECAY: f32 = 3.5;
const OVERTONE_DECAY: f32 = 5.0;
/// Its strength beside the second's.
const THIRD_HARMONIC: f32 = 0.4;

/// One struck note. Times are in seconds.
#[derive(Clone, Copy)]
struct Note {
    /// On the scale.
    step: i32,
    start: f32,
    length: f32,
    /// From 0 to 1.
    loudness: f32,
    /// What the pitch is multiplied by at the very start. Above 1 gives a thump.
    bend: f32,
    /// The share of overtones.
    brightness: f32,
}

// The two timbres. Each use gives its own length and loudness.
const BELL: Note = Note { step: 0, start: 0.0, length: 0.0, loudness: 0.0, bend: 1.0, brightness: 0.25 };
const KNOCK: Note = Note { brightness: 0.4, ..BELL };

/// Bells on these steps, each `gap` seconds after the last.
struct Arpeggio<'a> {
    steps: &'a [i32],
    gap: f32,
    length: f32,
    loudness: f32,
}

impl Arpeggio<'_> {
    fn notes(self) -> Vec<Note> {
        let Self { steps, gap, length, loudness } = self;
        let bell = |(index, &step)| Note { step, start: index as f32 * gap, length, loudness, ..BELL };
        steps.iter().enumerate().map(bell).collect()
    }
}

fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Shift => vec![Note { step: 5, length: 0.03, loudness: 0.07, bend: 1.3, ..KNOCK }],
        Cue::Turn => vec![Note { step: 8, length: 0.055, loudness: 0.08, bend: 0.75, ..KNOCK }],
        Cue::Hold => Arpeggio { steps: &[7, 3], gap: 0.035, length: 0.09, loudness: 0.1 }.notes(),
        Cue::Lock => vec![Note { step: -2, length: 0.07, loudness: 0.16, bend: 1.6, ..KNOCK }],
        Cue::Drop => vec![Note { step: -7, length: 0.14, loudness: 0.3, bend: 2.6, ..KNOCK }],
        Cue::Clear { rows, combo } => {
            let raised = CLEAR_STEPS.map(|step| step + i32::from(combo));
            Arpeggio { steps: &raised[..=usize::from(rows)], gap: 0.04, length: 0.3, loudness: 0.16 }.notes()
        }
        Cue::Spin => vec![
            Note { step: 10, length: 0.22, loudness: 0.13, bend: 0.5, ..KNOCK },
            Note { step: 13, start: 0.05, length: 0.25, loudness: 0.09, bend: 0.7, ..KNOCK },
        ],
        Cue::Perfect => Arpeggio { steps: &[5, 7, 8, 10, 12, 13, 15], gap: 0.06, length: 0.45, loudness: 0.12 }.notes(),
        Cue::Garbage => vec![Note { step: -3, length: 0.2, loudness: 0.24, bend: 0.6, ..KNOCK }],
        Cue::Level => Arpeggio { steps: &[3, 5, 8, 10], gap: 0.085, length: 0.35, loudness: 0.14 }.notes(),
        Cue::Danger => Arpeggio { steps: &[-1, -1], gap: 0.14, length: 0.13, loudness: 0.18 }.notes(),
        Cue::Fault => Arpeggio { steps: &[1, -1], gap: 0.07, length: 0.12, loudness: 0.13 }.notes(),
        Cue::Count => vec![Note { step: 3, length: 0.16, loudness: 0.18, ..BELL }],
        Cue::Go => Arpeggio { steps: &[5, 8], gap: 0.0, length: 0.32, loudness: 0.13 }.notes(),
        Cue::Won => Arpeggio { steps: &[0, 2, 3, 5, 7, 10], gap: 0.08, length: 0.5, loudness: 0.15 }.notes(),
        Cue::Lost => Arpeggio { steps: &[4, 2, -1, -3], gap: 0.13, length: 0.5, loudness: 0.17 }.notes(),
        Cue::Focus => vec![Note { step: 7, length: 0.03, loudness: 0.05, bend: 1.1, ..KNOCK }],
        Cue::Choose => Arpeggio { steps: &[5, 8], gap: 0.04, length: 0.1, loudness: 0.08 }.notes(),
    }
}

pub fn samples(cue: Cue) -> Vec<f32> {
    let mut samples = Vec::new();
    for note in notes(cue) {
        let start = samples_in(note.start);
        let end = start + samples_in(note.length);
        samples.resize(samples.len().max(end), 0.0);
        strike(note, &mut samples[start..end]);
    }
    samples
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn hertz(step: i32) -> f32 {
    let steps_per_octave = SCALE.len() as i32;
    let semitones = 12 * step.div_euclid(steps_per_octave) + SCALE[step.rem_euclid(steps_per_octave) as usize];
    TONIC_HERTZ * 2f32.powf(semitones as f32 / 12.0)
}

/// Adds the note to the samples that it lasts for.
fn strike(note: Note, samples: &mut [f32]) {
    let rate = SAMPLE_RATE as f32;
    let count = samples.len() as f32;
    let pitch = hertz(note.step);
    let mut phase = 0.0;
    for (index, sample) in samples.iter_mut().enumerate() {
        let gone = index as f32 / count;
        let left_after = |decay: f32| (-decay * gone).exp();
        let bend = 1.0 + (note.bend - 1.0) * left_after(BEND_DECAY);
        phase += TAU * pitch * bend / rate;

        // A short attack and a tail that reaches zero keep it from clicking.
        let attack = (index as f32 / (ATTACK_SECONDS * rate)).min(1.0);
        let envelope = attack * left_after(LOUDNESS_DECAY) * (1.0 - gone);
        let harmonics = (2.0 * phase).sin() + THIRD_HARMONIC * (3.0 * phase).sin();
        let overtones = note.brightness * left_after(OVERTONE_DECAY) * harmonics;
        *sample += note.loudness * envelope * (phase.sin() + overtones);
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn every_cue() -> Vec<Cue> {
        use Cue::*;
        let mut cues = vec![
            Shift, Turn, Hold, Lock, Drop, Spin, Perfect, Garbage, Level, Danger, Fault, Count, Go, Won, Lost, Focus,
            Choose,
        ];
        for rows in 1..=Cue::MOST_ROWS {
            cues.push(Clear { rows, combo: 0 });
            cues.push(Clear { rows, combo: Cue::HIGHEST_COMBO });
        }
        cues
    }

    pub fn peak(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
    }

    /// The power-weighted mean frequency, from how steep the wave is for its size.
    fn centre_hertz(samples: &[f32]) -> f32 {
        let slope: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
        let power: f32 = samples.iter().map(|sample| sample * sample).sum();
        (slope / power).sqrt() * SAMPLE_RATE as f32 / TAU
    }

    #[test]
    fn every_sound_is_short_audible_unclipped_clickless_and_neither_shrill_nor_rumbling() {
        for cue in every_cue() {
            let samples = samples(cue);
            let peak = peak(&samples);
            let centre = centre_hertz(&samples);
            assert!(samples.len() < SAMPLE_RATE as usize, "{cue:?} lasts a second");
            assert!((0.03..0.5).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3, "{cue:?} clicks");
            assert!((150.0..2500.0).contains(&centre), "{cue:?} centres on {centre}");
        }
    }

    #[test]
    fn clears_rise_with_the_combo() {
        let centres: Vec<f32> =
            (0..=Cue::HIGHEST_COMBO).map(|combo| centre_hertz(&samples(Cue::Clear { rows: 1, combo }))).collect();
        assert!(centres.is_sorted_by(|a, b| a < b), "{centres:?}");
    }
}
