//! What can be done with a piece: every placement, the fewest keys to one, and perfect clears.

pub mod finesse;
pub mod moves;
pub mod perfect_clear;
pub mod surface;
