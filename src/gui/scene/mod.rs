//! Turns game state into a list of instances. It is pure, and needs no GPU to test.

mod bezel;
mod board;
mod call_out;
mod canvas;
mod confetti;
mod console;
mod effects;
mod goal;
mod grid;
mod joins;
mod layout;
mod lettering;
mod logo;
mod meter;
mod motes;
mod previews;
mod scatter;
mod surround;
#[cfg(test)]
mod tests;
mod well;

pub use board::BoardView;
pub use call_out::{CallOut, Emphasis, Milestone};
pub use canvas::{Canvas, Facing, Finish, Instance, Layer, Material, Sway};
pub use confetti::draw_confetti;
pub use console::{box_border, draw_box};
pub use effects::{Effects, draw_attacks};
pub use goal::Progress;
pub use grid::Grid;
pub use layout::Layout;
pub use lettering::{BLOCK_LETTERS, CONSOLE_LETTERS};
pub use logo::draw_logo;
pub use motes::draw_motes;
pub use well::Well;
