//! Reads a line of music: bars between `|`, each shared evenly among its signs.

use crate::gui::audio::pitch::{NameError, OCTAVE, Pitch};
use serde::Deserialize;

const ACCENTED: f32 = 1.3;
const PLAIN: f32 = 1.0;
const SOFT: f32 = 0.55;
const FIFTH: i32 = 7;

/// What is wrong with a line. Bars count from 1.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LineError {
    #[error("bar {bar} has {signs} signs, which can't share its {steps} steps evenly")]
    UnevenBar { bar: usize, signs: usize, steps: usize },
    #[error("its {bars} bars don't repeat evenly in the section's {section_bars}")]
    UnevenLength { bars: usize, section_bars: usize },
    #[error("`{0}` has nothing before it to go on from")]
    NothingBefore(char),
    #[error("`{0}` is not a sign of the notation")]
    UnknownSign(String),
    #[error("`{0}` is not among the piece's chords")]
    UnknownChord(String),
}

/// A bass note, and four voices from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Chord {
    pub bass: Pitch,
    pub voices: [Pitch; 4],
}

/// What is wrong with a chord.
#[derive(Debug, thiserror::Error)]
pub enum ChordError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("a chord is five pitches, from the bass up")]
    Shape,
}

impl TryFrom<String> for Chord {
    type Error = ChordError;

    fn try_from(words: String) -> Result<Self, ChordError> {
        let pitches = words.split_whitespace().map(str::parse).collect::<Result<Vec<Pitch>, _>>()?;
        match pitches[..] {
            [bass, a, b, c, d] if pitches.is_sorted() => Ok(Self { bass, voices: [a, b, c, d] }),
            _ => Err(ChordError::Shape),
        }
    }
}

impl Chord {
    /// In any octave.
    pub fn has(self, pitch: Pitch) -> bool {
        pitch.above(self.bass) == 0 || self.voices.iter().any(|&voice| pitch.above(voice) == 0)
    }

    /// Over an inversion, the sixth stands in for the fifth.
    fn fifth(self) -> Pitch {
        let nearby = [FIFTH, FIFTH + 1, FIFTH + 2].map(|semitones| self.bass.raised(semitones));
        nearby.into_iter().find(|&pitch| self.has(pitch)).unwrap_or(self.bass)
    }
}

/// What a sign plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Written(Pitch),
    Hit,
    Bass,
    Fifth,
    Octave,
    /// One of the chord's voices, so many octaves up.
    Voice {
        index: usize,
        octaves: i32,
    },
    AllVoices,
}

impl Tone {
    pub fn follows_chord(self) -> bool {
        !matches!(self, Self::Written(_) | Self::Hit)
    }

    /// A drum has its own pitch, and ignores the one given here.
    pub fn pitches(self, chord: Chord) -> Vec<Pitch> {
        match self {
            Self::Written(pitch) => vec![pitch],
            Self::Hit | Self::Bass => vec![chord.bass],
            Self::Fifth => vec![chord.fifth()],
            Self::Octave => vec![chord.bass.raised(OCTAVE)],
            Self::Voice { index, octaves } => vec![chord.voices[index].raised(OCTAVE * octaves)],
            Self::AllVoices => chord.voices.to_vec(),
        }
    }
}

/// A sign with the holds that follow it. Times are in steps from the start of the section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span<'a> {
    pub sign: &'a str,
    pub start: usize,
    pub end: usize,
}

/// How a line's signs are told apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Words,
    /// A character each, for drums.
    Letters,
}

pub fn count_bars(line: &str) -> usize {
    line.split('|').count()
}

/// Lays a line over a section, repeating it if it is shorter. Rests are left out.
pub fn spans(line: &str, spelling: Spelling, steps: usize, section_bars: usize) -> Result<Vec<Span<'_>>, LineError> {
    let bars = split_bars(line, spelling)?;
    if !section_bars.is_multiple_of(bars.len()) {
        return Err(LineError::UnevenLength { bars: bars.len(), section_bars });
    }
    let mut spans: Vec<Span> = Vec::new();
    for (bar, signs) in bars.iter().cycle().take(section_bars).enumerate() {
        if signs.is_empty() || !steps.is_multiple_of(signs.len()) {
            return Err(LineError::UnevenBar { bar: bar + 1, signs: signs.len(), steps });
        }
        let length = steps / signs.len();
        for (index, &sign) in signs.iter().enumerate() {
            let start = bar * steps + index * length;
            match sign {
                "." => {}
                "-" => match spans.last_mut() {
                    Some(held) if held.end == start => held.end += length,
                    _ => return Err(LineError::NothingBefore('-')),
                },
                _ => spans.push(Span { sign, start, end: start + length }),
            }
        }
    }
    Ok(spans)
}

fn split_bars(line: &str, spelling: Spelling) -> Result<Vec<Vec<&str>>, LineError> {
    let mut bars: Vec<Vec<&str>> = Vec::new();
    for bar in line.split('|') {
        let signs = match spelling {
            _ if bar.trim() == "%" => bars.last().ok_or(LineError::NothingBefore('%'))?.clone(),
            Spelling::Words => bar.split_whitespace().collect(),
            Spelling::Letters => bar.matches(|letter: char| !letter.is_whitespace()).collect(),
        };
        bars.push(signs);
    }
    Ok(bars)
}

/// What a sign plays, and its force.
pub fn read_sign(sign: &str, spelling: Spelling) -> Result<(Tone, f32), LineError> {
    let read = match (spelling, sign) {
        (Spelling::Letters, "X") => Some((Tone::Hit, ACCENTED)),
        (Spelling::Letters, "x") => Some((Tone::Hit, PLAIN)),
        (Spelling::Letters, "o") => Some((Tone::Hit, SOFT)),
        (Spelling::Letters, _) => None,
        (Spelling::Words, _) => read_word(sign),
    };
    read.ok_or_else(|| LineError::UnknownSign(sign.into()))
}

fn read_word(word: &str) -> Option<(Tone, f32)> {
    let (name, force) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
        (Some(name), _) => (name, ACCENTED),
        (_, Some(name)) => (name, SOFT),
        _ => (word, PLAIN),
    };
    let letter = name.trim_end_matches('\'');
    if let Some(index) = ["a", "b", "c", "d"].iter().position(|&voice| voice == letter) {
        return Some((Tone::Voice { index, octaves: (name.len() - letter.len()) as i32 }, force));
    }
    let tone = match name {
        "1" => Tone::Bass,
        "5" => Tone::Fifth,
        "8" => Tone::Octave,
        "*" => Tone::AllVoices,
        _ => Tone::Written(name.parse().ok()?),
    };
    Some((tone, force))
}
