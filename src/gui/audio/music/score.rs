//! A piece as its file has it, and the way from there to notes.

use super::notation::{self, Chord, LineError, Spelling};
use super::piece::{Note, Part, PartSettings, Piece, Section, Time};
use crate::gui::audio::instrument::Instrument;
use crate::gui::audio::pitch::{Key, OCTAVE};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The line that gives a section its harmony and its length.
const CHORDS: &str = "chords";
/// Names the section from which another takes the lines that it doesn't give.
const LIKE: &str = "like";

/// Instruments by name.
pub type Instruments = BTreeMap<String, Instrument>;
/// A section's lines, by the name of their part.
pub type Lines<'a> = BTreeMap<&'a str, &'a str>;

/// Why a file is not a piece.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ScoreError {
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error("the tempo, the beats, the steps and the echo's delay must be above zero")]
    NoTime,
    #[error("the form is empty")]
    NoForm,
    #[error("there is no instrument `{0}`")]
    UnknownInstrument(String),
    #[error("there is no section `{0}`")]
    UnknownSection(String),
    #[error("section {section}: there is no part `{part}`")]
    UnknownPart { section: String, part: String },
    #[error("section {0} is like itself")]
    Circular(String),
    #[error("section {0} needs a chord at every step")]
    MissingChord(String),
    #[error("section {section}, {line}: {cause}")]
    Line { section: String, line: String, cause: LineError },
}

/// A file of `assets/music`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub key: Key,
    pub time: Time,
    echo_beats: f32,
    pub form: Vec<String>,
    pub parts: BTreeMap<String, PartSettings>,
    chords: BTreeMap<String, Chord>,
    pub sections: BTreeMap<String, BTreeMap<String, String>>,
}

impl Score {
    pub fn read(text: &str) -> Result<Self, ScoreError> {
        let score: Self = toml::from_str(text)?;
        if !(score.time.tempo > 0.0 && score.echo_beats > 0.0 && score.time.steps_in_bar() > 0) {
            return Err(ScoreError::NoTime);
        }
        if score.form.is_empty() {
            return Err(ScoreError::NoForm);
        }
        Ok(score)
    }

    /// Parts and sections are numbered in the order of their names.
    pub fn arrange(&self, instruments: &Instruments) -> Result<Piece, ScoreError> {
        let mut parts = Vec::new();
        for settings in self.parts.values() {
            let name = &settings.instrument;
            let instrument = instruments.get(name).ok_or_else(|| ScoreError::UnknownInstrument(name.clone()))?;
            parts.push(Part { settings: settings.clone(), instrument: instrument.clone() });
        }
        let sections = self.sections.keys().map(|name| self.section(name, &parts)).collect::<Result<_, _>>()?;
        let index_of = |name: &str| self.sections.keys().position(|known| known == name);
        let form = self.form.iter().map(|name| index_of(name).ok_or_else(|| ScoreError::UnknownSection(name.clone())));
        Ok(Piece {
            key: self.key,
            time: self.time,
            echo_beats: self.echo_beats,
            parts,
            sections,
            form: form.collect::<Result<_, _>>()?,
            won: index_of("won"),
            lost: index_of("lost"),
        })
    }

    /// A section's own lines, and those that it takes from the sections that it is like.
    pub fn lines(&self, section: &str) -> Result<Lines<'_>, ScoreError> {
        let mut lines = Lines::new();
        let mut name = section;
        for _ in 0..=self.sections.len() {
            let own = self.sections.get(name).ok_or_else(|| ScoreError::UnknownSection(name.into()))?;
            for (part, line) in own.iter().filter(|(part, _)| *part != LIKE) {
                lines.entry(part).or_insert(line);
            }
            match own.get(LIKE) {
                Some(model) => name = model,
                None => return Ok(lines),
            }
        }
        Err(ScoreError::Circular(section.into()))
    }

    /// The chord at each step of a section.
    pub fn harmony(&self, section: &str) -> Result<Vec<Chord>, ScoreError> {
        let missing = || ScoreError::MissingChord(section.into());
        let at_fault = |cause| ScoreError::Line { section: section.into(), line: CHORDS.into(), cause };
        let line = self.lines(section)?.remove(CHORDS).ok_or_else(missing)?;
        let bars = notation::count_bars(line);
        let mut harmony = Vec::new();
        for span in notation::spans(line, Spelling::Words, self.time.steps_in_bar(), bars).map_err(at_fault)? {
            let chord =
                self.chords.get(span.sign).ok_or_else(|| at_fault(LineError::UnknownChord(span.sign.into())))?;
            harmony.extend((span.start..span.end).map(|_| *chord));
        }
        if harmony.len() == bars * self.time.steps_in_bar() { Ok(harmony) } else { Err(missing()) }
    }

    fn section(&self, name: &str, parts: &[Part]) -> Result<Section, ScoreError> {
        let harmony = self.harmony(name)?;
        let mut notes = Vec::new();
        for (part_name, line) in self.lines(name)? {
            if part_name == CHORDS {
                continue;
            }
            let unknown = || ScoreError::UnknownPart { section: name.into(), part: part_name.into() };
            let at_fault = |cause| ScoreError::Line { section: name.into(), line: part_name.into(), cause };
            let index = self.parts.keys().position(|known| known == part_name).ok_or_else(unknown)?;
            notes.extend(self.notes(line, index, &parts[index], &harmony).map_err(at_fault)?);
        }
        notes.sort_by_key(|note| note.start);
        notes.shrink_to_fit();
        Ok(Section { steps: harmony.len(), notes })
    }

    fn notes(&self, line: &str, index: usize, part: &Part, harmony: &[Chord]) -> Result<Vec<Note>, LineError> {
        let spelling = if part.instrument.drum_hertz.is_some() { Spelling::Letters } else { Spelling::Words };
        let steps = self.time.steps_in_bar();
        let mut notes = Vec::new();
        for span in notation::spans(line, spelling, steps, harmony.len() / steps)? {
            let (tone, force) = notation::read_sign(span.sign, spelling)?;
            let mut start = span.start;
            // A tone that is taken from the chord is struck afresh when the chord changes under it.
            for stretch in harmony[span.start..span.end].chunk_by(|a, b| a == b || !tone.follows_chord()) {
                for written in tone.pitches(stretch[0]) {
                    let pitch = written.raised(OCTAVE * part.settings.octaves);
                    notes.push(Note { part: index, start, length: stretch.len(), pitch, force });
                }
                start += stretch.len();
            }
        }
        Ok(notes)
    }
}
