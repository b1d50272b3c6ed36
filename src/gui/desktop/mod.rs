//! What the game needs of the desktop and the graphics device, and winit and eframe don't give it.

mod awake;
mod gpu;
#[cfg_attr(not(target_os = "linux"), path = "no_x11.rs")]
mod x11;

#[cfg(test)]
pub use awake::PadUse;
pub use awake::ScreenAwake;
pub use gpu::Gpu;
pub use x11::X11Window;

/// What the window is called, in its title bar and to screen readers.
pub const TITLE: &str = "Tuckspin";
