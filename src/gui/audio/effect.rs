//! Makes each effect from a few struck notes. All lie on the pentatonic scale of the music's key, so they agree with it
//! and with each other.

use super::Cue;
use super::instrument::{Bend, Instrument, Partial};
use super::pitch::Key;
use super::voice::{BLOCK, Stroke, Voice};
use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use std::convert::Infallible;

/// A clear plays the first of these steps, and one more for each row.
const CLEAR_STEPS: [i32; Cue::MOST_ROWS as usize + 1] = [2, 4, 5, 7, 9];

const ATTACK_SECONDS: f32 = 0.002;
// Each of these dies away by a factor of e so many times in the length of a note.
const BEND_DECAY: f32 = 9.0;
const LOUDNESS_DECAY: f32 = 2.3;
const OVERTONE_DECAY: f32 = 7.3;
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

impl Note {
    fn voice(self, key: Key, gain: f32) -> Voice {
        let partial = |ratio, level, decays: f32| Partial { ratio, level, decay: Some(self.length / decays) };
        let instrument = Instrument {
            attack: ATTACK_SECONDS,
            release: self.length,
            partials: vec![
                partial(1.0, 1.0, LOUDNESS_DECAY),
                partial(2.0, self.brightness, OVERTONE_DECAY),
                partial(3.0, self.brightness * THIRD_HARMONIC, OVERTONE_DECAY),
            ],
            bend: Some(Bend { from: self.bend, decay: self.length / BEND_DECAY }),
            ..Instrument::default()
        };
        let hertz = key.pentatonic(self.step).hertz();
        Voice::new(&instrument, Stroke { hertz, amplitude: self.loudness * gain, wait: self.start, held: 0.0 }, 0)
    }
}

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
        Cue::BackToBack => {
            let answer = Arpeggio { steps: &[10, 13, 15], gap: 0.05, length: 0.3, loudness: 0.08 };
            // It follows the clear's own notes.
            answer.notes().into_iter().map(|note| Note { start: note.start + 0.2, ..note }).collect()
        }
        Cue::Tick { urgent: false } => vec![Note { step: 8, length: 0.09, loudness: 0.14, bend: 1.05, ..KNOCK }],
        Cue::Tick { urgent: true } => vec![Note { step: 10, length: 0.14, loudness: 0.18, bend: 1.05, ..KNOCK }],
        Cue::LastLines => Arpeggio { steps: &[8, 10, 8, 10], gap: 0.11, length: 0.25, loudness: 0.15 }.notes(),
        Cue::Best => {
            let mut fanfare = Arpeggio { steps: &[3, 5, 8, 5, 8, 9], gap: 0.09, length: 0.25, loudness: 0.15 }.notes();
            fanfare.extend([0, 5, 8, 10].map(|step| Note { step, start: 0.6, length: 1.3, loudness: 0.09, ..BELL }));
            fanfare
        }
    }
}

/// A cue as it sounds. It is made as it plays, so it starts at once in any key.
pub struct Effect {
    voices: Vec<Voice>,
}

impl Effect {
    pub fn new(cue: Cue, key: Key, gain: f32) -> Self {
        Self { voices: notes(cue).into_iter().map(|note| note.voice(key, gain)).collect() }
    }
}

impl Sound for Effect {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        for frames in out.chunks_mut(BLOCK) {
            let block = &mut [0.0; BLOCK][..frames.len()];
            for voice in &mut self.voices {
                voice.render(block, dt as f32);
                for (frame, &sample) in frames.iter_mut().zip(&*block) {
                    *frame += Frame::from_mono(sample);
                }
            }
        }
        self.voices.retain(|voice| !voice.is_over());
    }

    fn finished(&self) -> bool {
        self.voices.is_empty()
    }
}

impl SoundData for Effect {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
