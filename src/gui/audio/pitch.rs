//! Pitches and keys, in equal temperament.

use serde::Deserialize;
use std::str::FromStr;

pub const OCTAVE: i32 = 12;
const CONCERT_A: Pitch = Pitch(69);
const CONCERT_A_HERTZ: f32 = 440.0;

/// A MIDI note number: middle C, written `C4`, is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(pub i32);

/// A word that names no pitch or key.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NameError {
    #[error("`{0}` is not a pitch such as F#4")]
    Pitch(String),
    #[error("`{0}` is not a key such as `Eb major`")]
    Key(String),
}

impl Pitch {
    pub fn hertz(self) -> f32 {
        CONCERT_A_HERTZ * ((self.0 - CONCERT_A.0) as f32 / OCTAVE as f32).exp2()
    }

    pub fn raised(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    /// In semitones from 0 to 11, whatever their octaves.
    pub fn above(self, other: Self) -> i32 {
        (self.0 - other.0).rem_euclid(OCTAVE)
    }
}

impl FromStr for Pitch {
    type Err = NameError;

    fn from_str(word: &str) -> Result<Self, NameError> {
        parse_pitch(word).ok_or_else(|| NameError::Pitch(word.into()))
    }
}

fn parse_pitch(word: &str) -> Option<Pitch> {
    let (name, octave) = word.split_at_checked(word.len().checked_sub(1)?)?;
    let octave: i32 = octave.parse().ok()?;
    Some(Pitch(OCTAVE * (octave + 1) + semitones_above_c(name)?))
}

fn semitones_above_c(name: &str) -> Option<i32> {
    let (letter, accidental) = name.split_at_checked(1)?;
    let natural = match letter {
        "C" => 0,
        "D" => 2,
        "E" => 4,
        "F" => 5,
        "G" => 7,
        "A" => 9,
        "B" => 11,
        _ => return None,
    };
    match accidental {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}

/// The seven notes that a piece keeps to.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Scale {
    Major,
    Mixolydian,
    Dorian,
    Minor,
}

/// A tonic and its scale.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Key {
    /// Within half an octave of [`Key::PLAIN`]'s, so that an effect is much the same sound in every key.
    pub tonic: Pitch,
    pub scale: Scale,
}

impl Key {
    /// That of the effects when there is no music: D major.
    pub const PLAIN: Self = Self { tonic: Pitch(62), scale: Scale::Major };

    /// A step of the key's pentatonic scale, where 0 is the tonic and 5 its octave. No two steps are a semitone apart.
    pub fn pentatonic(self, step: i32) -> Pitch {
        let semitones = match self.scale {
            Scale::Major | Scale::Mixolydian => [0, 2, 4, 7, 9],
            Scale::Dorian | Scale::Minor => [0, 3, 5, 7, 10],
        };
        let count = semitones.len() as i32;
        self.tonic.raised(OCTAVE * step.div_euclid(count) + semitones[step.rem_euclid(count) as usize])
    }

    #[cfg(test)]
    pub fn has(self, pitch: Pitch) -> bool {
        let semitones = match self.scale {
            Scale::Major => [0, 2, 4, 5, 7, 9, 11],
            Scale::Mixolydian => [0, 2, 4, 5, 7, 9, 10],
            Scale::Dorian => [0, 2, 3, 5, 7, 9, 10],
            Scale::Minor => [0, 2, 3, 5, 7, 8, 10],
        };
        semitones.contains(&pitch.above(self.tonic))
    }
}

impl TryFrom<String> for Key {
    type Error = NameError;

    fn try_from(words: String) -> Result<Self, NameError> {
        parse_key(&words).ok_or(NameError::Key(words))
    }
}

fn parse_key(words: &str) -> Option<Key> {
    let (name, scale) = words.split_once(' ')?;
    let lowest = Key::PLAIN.tonic.raised(-OCTAVE / 2);
    let tonic = lowest.raised(Pitch(semitones_above_c(name)?).above(lowest));
    Some(Key { tonic, scale: scale.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pitches_have_their_standard_frequencies() {
        for (name, hertz) in [("A4", 440.0), ("C4", 261.63), ("F#5", 739.99), ("Bb1", 58.27)] {
            assert!((name.parse::<Pitch>().unwrap().hertz() - hertz).abs() < 0.01, "{name}");
        }
        for word in ["", "4", "H4", "C", "C##4", "é4", "Cé"] {
            assert_eq!(word.parse::<Pitch>(), Err(NameError::Pitch(word.into())));
        }
    }

    #[test]
    fn the_pentatonic_scale_of_a_minor_is_a_c_d_e_g() {
        let key = Key::try_from("A minor".to_owned()).unwrap();
        let expected = ["G3", "A3", "C4", "D4", "E4", "G4", "A4"].map(|name| name.parse().unwrap());
        assert_eq!([-1, 0, 1, 2, 3, 4, 5].map(|step| key.pentatonic(step)), expected);
    }
}
