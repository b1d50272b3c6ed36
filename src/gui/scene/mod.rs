//! Turns game state into a list of instances. It is pure, and needs no GPU to test.

mod board;
mod call_out;
mod canvas;
mod effects;
mod layout;
mod sparks;
#[cfg(test)]
mod tests;
mod well;

pub use board::BoardView;
pub use call_out::CallOut;
pub use canvas::{Canvas, Finish, Instance};
pub use effects::Effects;
pub use layout::{Grid, Layout};
pub use well::Well;
