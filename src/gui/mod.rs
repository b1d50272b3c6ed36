//! The window. `docs/architecture.md` has a map of its parts, and a key's way from press to pixel.

mod app;
mod audio;
mod backdrop;
mod desktop;
mod disk;
mod feedback;
mod frame;
mod frame_times;
mod hud;
mod icon;
mod input;
mod jobs;
mod notices;
mod pacing;
mod parts;
mod play;
mod profile;
mod render;
mod route;
mod save_status;
mod scene;
mod scheduling;
mod screens;
mod services;
mod session;
mod shell;
mod stack;
mod startup;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;
mod words;

pub use startup::open;
