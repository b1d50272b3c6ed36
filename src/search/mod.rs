//! What can be done with pieces: every placement, the fewest keys to one, queue patterns and perfect clears.

pub mod finesse;
pub mod moves;
pub mod pattern;
pub mod perfect_clear;
pub mod supply;
pub mod surface;
