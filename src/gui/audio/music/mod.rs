//! The music: pieces that are written as text in `assets/music`, and synthesised as they play.
//!
//! `conductor` chooses a piece. A `performance` plays it: its `sequencer` says which notes are due, its `band` sounds
//! them, and its `room` adds echo and reverberation. `docs/music.md` describes the notation.

mod band;
mod conductor;
mod echo;
mod layers;
mod notation;
mod performance;
mod piece;
mod room;
mod score;
mod sequencer;
mod shipped;
#[cfg(test)]
pub mod tests;

pub use conductor::{Conductor, Occasion, Phase, Wish};
pub use layers::{Intensity, Layers};
pub use piece::Outcome;
