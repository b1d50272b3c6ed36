//! The game itself: `Position` knows no time, and `Game` adds ticks and buttons.
//!
//! Nothing here uses floats, clocks or hash order, and a clone is a complete save.

mod button;
mod event;
mod game;
mod incoming;
mod position;
mod tally;
#[cfg(test)]
pub mod tests;

pub use button::{Button, Buttons};
pub use event::{Event, Lock};
pub use game::Game;
pub use incoming::Garbage;
pub use position::{InitialActions, Position, Side, StartingPosition};
pub use tally::Tally;
