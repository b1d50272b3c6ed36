//! Makes each sound from a few struck notes. All lie on one pentatonic scale, so any that overlap agree.

use super::Cue;
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 48_000;

#[derive(Clone, Copy)]
struct Note {
    /// In seconds.
    start: f32,
    length: f32,
    hertz: f32,
    /// What the pitch is multiplied by at the very start. Above 1 gives a thump.
    bend: f32,
    level: f32,
    /// The share of overtones.
    brightness: f32,
}

/// A step of the D major pentatonic scale, 0 being the D above middle C.
fn pitch(step: i32) -> f32 {
    let semitones = 12 * step.div_euclid(5) + [0, 2, 4, 7, 9][step.rem_euclid(5) as usize];
    293.66 * 2f32.powf(semitones as f32 / 12.0)
}

fn bell(step: i32, length: f32, level: f32) -> Note {
    Note { start: 0.0, length, hertz: pitch(step), bend: 1.0, level, brightness: 0.25 }
}

fn knock(step: i32, length: f32, level: f32, bend: f32) -> Note {
    Note { bend, brightness: 0.4, ..bell(step, length, level) }
}

fn run(steps: &[i32], gap: f32, length: f32, level: f32) -> Vec<Note> {
    steps
        .iter()
        .enumerate()
        .map(|(index, &step)| Note { start: index as f32 * gap, ..bell(step, length, level) })
        .collect()
}

fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Shift => vec![knock(5, 0.03, 0.07, 1.3)],
        Cue::Turn => vec![knock(8, 0.055, 0.08, 0.75)],
        Cue::Hold => run(&[7, 3], 0.035, 0.09, 0.1),
        Cue::Lock => vec![knock(-2, 0.07, 0.16, 1.6)],
        Cue::Drop => vec![knock(-7, 0.14, 0.3, 2.6)],
        Cue::Clear { rows, combo } => {
            run(&[0, 2, 3, 5, 7].map(|step| step + 2 + i32::from(combo))[..=usize::from(rows)], 0.04, 0.3, 0.16)
        }
        Cue::Spin => vec![knock(10, 0.22, 0.13, 0.5), Note { start: 0.05, ..knock(13, 0.25, 0.09, 0.7) }],
        Cue::Perfect => run(&[5, 7, 8, 10, 12, 13, 15], 0.06, 0.45, 0.12),
        Cue::Garbage => vec![knock(-3, 0.2, 0.24, 0.6)],
        Cue::Level => run(&[3, 5, 8, 10], 0.085, 0.35, 0.14),
        Cue::Danger => run(&[-1, -1], 0.14, 0.13, 0.18),
        Cue::Fault => run(&[1, -1], 0.07, 0.12, 0.13),
        Cue::Count => vec![bell(3, 0.16, 0.18)],
        Cue::Go => run(&[5, 8], 0.0, 0.32, 0.13),
        Cue::Won => run(&[0, 2, 3, 5, 7, 10], 0.08, 0.5, 0.15),
        Cue::Lost => run(&[4, 2, -1, -3], 0.13, 0.5, 0.17),
        Cue::Focus => vec![knock(7, 0.03, 0.05, 1.1)],
        Cue::Choose => run(&[5, 8], 0.04, 0.1, 0.08),
    }
}

pub fn samples(cue: Cue) -> Vec<f32> {
    let (rate, mut samples) = (SAMPLE_RATE as f32, Vec::new());
    for note in notes(cue) {
        let (first, count, mut phase) = ((note.start * rate) as usize, (note.length * rate) as usize, 0.0);
        samples.resize(samples.len().max(first + count), 0.0);
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let gone = index as f32 / count as f32;
            phase += TAU * note.hertz * (1.0 + (note.bend - 1.0) * (-9.0 * gone).exp()) / rate;
            // A short attack and a tail that reaches zero keep it from clicking.
            let loudness = (index as f32 / (0.002 * rate)).min(1.0) * (-3.5 * gone).exp() * (1.0 - gone);
            let overtones = note.brightness * (-5.0 * gone).exp() * ((2.0 * phase).sin() + 0.4 * (3.0 * phase).sin());
            *sample += note.level * loudness * (phase.sin() + overtones);
        }
    }
    samples
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn every_cue() -> Vec<Cue> {
        use Cue::*;
        let clears = (1..=4).flat_map(|rows| [0, Cue::HIGHEST_COMBO].map(|combo| Clear { rows, combo }));
        [
            Shift, Turn, Hold, Lock, Drop, Spin, Perfect, Garbage, Level, Danger, Fault, Count, Go, Won, Lost, Focus,
            Choose,
        ]
        .into_iter()
        .chain(clears)
        .collect()
    }

    /// The power-weighted mean frequency, from how steep the wave is for its size.
    fn centre_hertz(samples: &[f32]) -> f32 {
        let slope: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
        (slope / samples.iter().map(|sample| sample * sample).sum::<f32>()).sqrt() * SAMPLE_RATE as f32 / TAU
    }

    #[test]
    fn every_sound_is_short_audible_unclipped_clickless_and_neither_shrill_nor_rumbling() {
        for cue in every_cue() {
            let samples = samples(cue);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(samples.len() < SAMPLE_RATE as usize && (0.03..0.5).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3, "{cue:?} clicks");
            assert!((150.0..2500.0).contains(&centre_hertz(&samples)), "{cue:?} centres on {}", centre_hertz(&samples));
        }
    }

    #[test]
    fn clears_rise_with_the_combo() {
        let centres: Vec<f32> =
            (0..=Cue::HIGHEST_COMBO).map(|combo| centre_hertz(&samples(Cue::Clear { rows: 1, combo }))).collect();
        assert!(centres.is_sorted_by(|a, b| a < b), "{centres:?}");
    }
}
