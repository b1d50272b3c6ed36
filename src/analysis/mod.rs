//! Thinking about games: statistics, move generation, finesse, the bot and the coach.
//!
//! Like the engine it reads no clock and starts no thread. Callers say how long to think.

pub mod bot;
pub mod drill;
pub mod duel;
pub mod finesse;
pub mod moves;
pub mod perfect_clear;
pub mod review;
pub mod selfplay;
pub mod stats;
mod surface;
