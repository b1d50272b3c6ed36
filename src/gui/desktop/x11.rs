//! What X11 knows of our window and winit doesn't pass on, asked on a connection of our own.

use crate::gui::input::KeyboardState;
use std::cell::Cell;
use winit::event_loop::ActiveEventLoop;
use winit::platform::x11::ActiveEventLoopExtX11;
use winit::window::WindowId;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

/// X's key codes are the kernel's scancodes plus this.
const KEY_CODE_OFFSET: u32 = 8;
/// More than a window can be in at once.
const MOST_STATES: u32 = 64;
/// Tells the window manager that an ordinary program is asking.
const FROM_AN_APPLICATION: u32 = 1;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// Each question gives `None` if the display doesn't answer it.
pub struct X11Window {
    display: RustConnection,
    atoms: Atoms,
    root: Window,
    window: Window,
    /// Good until one of the window's properties changes, which spares each frame a round trip.
    known_full_screen: Cell<Option<bool>>,
}

impl X11Window {
    /// `None` under Wayland.
    pub fn connect(event_loop: &ActiveEventLoop, window: WindowId) -> Option<Self> {
        if !event_loop.is_x11() {
            return None;
        }
        let (display, screen) = x11rb::connect(None).ok()?;
        let atoms = Atoms::new(&display).ok()?.reply().ok()?;
        let root = display.setup().roots.get(screen)?.root;
        let window = u64::from(window) as Window;
        let properties = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        display.change_window_attributes(window, &properties).ok()?.check().ok()?;
        Some(Self { display, atoms, root, window, known_full_screen: Cell::default() })
    }

    pub fn keyboard(&self) -> Option<KeyboardState> {
        let focus = self.display.get_input_focus().ok()?.reply().ok()?.focus;
        let bits = self.display.query_keymap().ok()?.reply().ok()?.keys;
        let is_down = |&code: &u32| bits[(code / u8::BITS) as usize] & (1 << (code % u8::BITS)) != 0;
        let keys_down = (KEY_CODE_OFFSET..=u8::MAX.into()).filter(is_down).map(|code| code - KEY_CODE_OFFSET);
        Some(KeyboardState { has_focus: focus == self.window, keys_down: keys_down.collect() })
    }

    /// winit knows only what it asked for itself, and not what the window manager has done.
    pub fn is_full_screen(&self) -> Option<bool> {
        while self.display.poll_for_event().ok()?.is_some() {
            self.known_full_screen.set(None);
        }
        let answer = self.known_full_screen.get().or_else(|| self.ask_if_full_screen());
        self.known_full_screen.set(answer);
        answer
    }

    fn ask_if_full_screen(&self) -> Option<bool> {
        let asked =
            self.display.get_property(false, self.window, self.atoms._NET_WM_STATE, AtomEnum::ATOM, 0, MOST_STATES);
        let states = asked.ok()?.reply().ok()?;
        Some(states.value32().into_iter().flatten().any(|state| state == self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    /// winit would do nothing where it believes that the window is so already.
    pub fn set_full_screen(&self, wanted: bool) {
        let data = [wanted.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
        let request = ClientMessageEvent::new(u32::BITS as u8, self.window, self.atoms._NET_WM_STATE, data);
        let to_window_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        // If the display has gone, the event loop is about to say so.
        _ = self.display.send_event(false, self.root, to_window_manager, request);
        _ = self.display.flush();
    }
}
