//! The game itself: `Position` knows no time, and `Game` adds ticks and buttons.
//!
//! Nothing here uses floats, clocks or hash order, and a clone is a complete save.

mod button;
mod event;
mod game;
mod incoming;
mod locking;
mod position;
mod side;
mod tally;
#[cfg(test)]
pub mod tests;

pub use button::{Button, Buttons};
pub use event::{Event, Lock};
pub use game::{DasCharge, Game, Move, RunningDelay};
pub use incoming::{Garbage, IncomingAttack, NoGarbage};
pub use locking::{GarbageQueue, LockOutcome, LockingPiece, Playfield, RoundSoFar, lock_piece};
pub use position::{InitialActions, Position, Sequel, StartingPosition};
pub use side::Side;
pub use tally::Tally;
