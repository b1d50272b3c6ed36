//! What there is to learn: lessons, openers to drill, and puzzles. Each is a position with a challenge, proved solvable.

pub mod generate;
pub mod lesson;
pub mod openers;
pub mod own_puzzle;
mod puzzle;
pub mod record;
pub mod remedy;
mod solver;
#[cfg(test)]
pub mod tests;

pub use puzzle::{Puzzle, outline_of};
pub use solver::NoSolution;
