//! What a player can learn from a game: statistics, grades with their reasons, the review, and what to practise.

pub mod advice;
pub mod book;
pub mod drill;
pub mod exercise;
pub mod grade;
pub mod hint;
pub mod judge;
pub mod line;
pub mod opener;
pub mod reason;
pub mod review;
pub mod stats;
pub mod technique;
#[cfg(test)]
pub mod tests;
