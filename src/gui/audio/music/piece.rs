//! A piece that is ready to play: every line of its score turned into notes.

use super::layers::Layer;
use crate::gui::audio::instrument::Instrument;
use crate::gui::audio::pitch::{Key, Pitch};
use serde::Deserialize;

/// How a game went, which chooses the piece's ending.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    /// Also for a game that is left, and for a piece that has gone on long enough.
    Lost,
}

/// How a piece counts its time.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Time {
    /// In beats a minute.
    pub tempo: f32,
    /// In a bar.
    pub beats: usize,
    /// In a beat. Nothing is shorter than a step.
    pub steps: usize,
    /// How late every second step comes, as a share of a step.
    #[serde(default)]
    pub swing: f32,
}

impl Time {
    pub fn steps_in_bar(self) -> usize {
        self.beats * self.steps
    }

    pub fn beat_seconds(self) -> f32 {
        60.0 / self.tempo
    }

    /// Without swing.
    pub fn step_seconds(self) -> f32 {
        self.beat_seconds() / self.steps as f32
    }
}

/// How a part is played and where it stands in the mix.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartSettings {
    pub instrument: String,
    /// In decibels.
    pub level: f32,
    #[serde(default)]
    pub layer: Layer,
    /// From -1 on the left to 1 on the right.
    #[serde(default)]
    pub pan: f32,
    /// The share that is sent to the echo.
    #[serde(default)]
    pub echo: f32,
    /// The share that is sent to the reverberation.
    #[serde(default)]
    pub reverb: f32,
    /// So many above what is written.
    #[serde(default)]
    pub octaves: i32,
    /// The share of each note's length that is left silent.
    #[serde(default)]
    pub detach: f32,
}

/// One player of a piece.
pub struct Part {
    pub settings: PartSettings,
    pub instrument: Instrument,
}

/// Times are in steps from the start of its section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Among the piece's parts.
    pub part: usize,
    pub start: usize,
    pub length: usize,
    pub pitch: Pitch,
    /// 1 for a note with no mark.
    pub force: f32,
}

/// Some whole bars.
pub struct Section {
    pub steps: usize,
    /// In the order that they start.
    pub notes: Vec<Note>,
}

impl Section {
    pub fn notes_at(&self, step: usize) -> &[Note] {
        let first = self.notes.partition_point(|note| note.start < step);
        let end = self.notes.partition_point(|note| note.start <= step);
        &self.notes[first..end]
    }
}

/// Its form is not empty, and every index in it is good.
pub struct Piece {
    pub key: Key,
    pub time: Time,
    /// The echo's delay.
    pub echo_beats: f32,
    pub parts: Vec<Part>,
    pub sections: Vec<Section>,
    /// The order of the sections.
    pub form: Vec<usize>,
    /// The sections that end it. The menus' piece has none.
    pub won: Option<usize>,
    pub lost: Option<usize>,
}

impl Piece {
    pub fn ending(&self, outcome: Outcome) -> Option<usize> {
        match outcome {
            Outcome::Won => self.won,
            Outcome::Lost => self.lost,
        }
    }
}
