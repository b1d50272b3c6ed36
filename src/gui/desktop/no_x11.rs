//! Stands in for `x11.rs` on systems that have no X11.

use crate::gui::input::KeyboardState;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

/// There never is one.
pub enum X11Window {}

impl X11Window {
    pub fn connect(_: &ActiveEventLoop, _: WindowId) -> Option<Self> {
        None
    }

    pub fn keyboard(&self) -> Option<KeyboardState> {
        match *self {}
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        match *self {}
    }

    pub fn set_full_screen(&self, _: bool) {
        match *self {}
    }
}
