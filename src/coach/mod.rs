//! What a player can learn from a game: statistics, the review and the finesse drill.

pub mod drill;
pub mod review;
pub mod stats;
