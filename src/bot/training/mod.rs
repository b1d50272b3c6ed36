//! Teaches the net by self-play.
//!
//! A position is worth what a search finds from it, under a fresh queue and random garbage.

mod explorer;
mod learner;

use super::features::Situation;

pub use explorer::Explorer;
pub use learner::Learner;

/// A position with the worth that the search found for it.
#[derive(Clone, Copy)]
struct Example {
    situation: Situation,
    worth: f32,
}

/// Look-alike positions that all met the same pieces and garbage, so that luck cancels between them.
#[derive(Clone)]
pub struct Batch(Vec<Example>);
