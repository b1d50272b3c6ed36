//! The window.

mod app;
mod audio;
mod desk;
mod frames;
mod hud;
mod icon;
mod input;
mod notices;
mod play;
mod render;
mod scene;
mod screens;
mod shell;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod words;
mod work;

pub use shell::open;
