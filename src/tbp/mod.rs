//! The Tetris Bot Protocol, from both sides.
//!
//! `serve` is our bot as a program, `GuestBot` is another program as an opponent.

mod guest;
mod lines;
mod messages;
mod planner;
mod process;
mod server;
mod state;

pub use guest::GuestBot;
pub use process::Stopper;
pub use server::serve;
