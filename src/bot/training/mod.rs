//! Teaches a net by self-play: explorers play with it, and say what each position turned out to be worth.

mod attack_explorer;
mod learner;
mod stack_explorer;

use super::net::Net;

pub use attack_explorer::AttackExplorer;
pub use learner::Learner;
pub use stack_explorer::StackExplorer;

/// Plays on and on, and reports what it finds.
pub trait Explore<S, const UNITS: usize, const OUTPUTS: usize> {
    const SYLLABUS: Syllabus;

    fn explore(&mut self, net: &Net<S, UNITS, OUTPUTS>) -> Batch<S, OUTPUTS>;
}

/// How one kind of example is best learnt.
#[derive(Clone, Copy)]
pub struct Syllabus {
    /// What each explorer finds before it is given a newer net.
    pub batches_per_round: usize,
    batches_remembered: usize,
    /// Old batches studied again for each new one.
    rehearsals: usize,
    /// The share of a batch's mean error that is put down to what its positions have in common.
    shared_luck: f32,
    /// How far the net that plays moves towards the one that learns, in each round.
    averaging: f32,
}

impl Syllabus {
    pub fn averaging_over(self, rounds: u16) -> Self {
        Self { averaging: f32::from(rounds).recip(), ..self }
    }
}

/// A position, with the answers that the net should give for it.
#[derive(Clone, Copy)]
struct Example<S, const OUTPUTS: usize> {
    situation: S,
    worth: [f32; OUTPUTS],
}

/// Look-alike positions that all met the same pieces and garbage, so that luck cancels between them.
#[derive(Clone)]
pub struct Batch<S, const OUTPUTS: usize>(Vec<Example<S, OUTPUTS>>);
