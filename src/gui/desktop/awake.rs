//! Keeps the screen awake while a pad is in use, since desktops count only keys and the mouse as activity.
//!
//! The asking is done on a thread of its own. Where the desktop won't listen, nothing is said and play goes on.

use super::TITLE;
use crate::gui::jobs::{Jobs, Purpose};
use crate::gui::words::text;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

/// After so long without a press, the screen is the desktop's to blank again.
const PAD_PUT_DOWN: Duration = Duration::from_secs(5 * 60);

/// A press of a pad, with the reason that the desktop may show for staying awake.
pub struct PadUse {
    reason: String,
}

/// The window's end of the thread.
pub struct ScreenAwake {
    uses: SyncSender<PadUse>,
}

impl ScreenAwake {
    pub fn start(jobs: &Jobs) -> Self {
        let (awake, uses) = Self::overheard();
        jobs.spawn(Purpose::Input, move || stay_awake(&uses, PAD_PUT_DOWN, system::Inhibitor::new));
        awake
    }

    /// With no thread, and so no word to the desktop.
    pub fn overheard() -> (Self, Receiver<PadUse>) {
        let (uses, heard) = sync_channel(1);
        (Self { uses }, heard)
    }

    pub fn pad_was_pressed(&self) {
        // One press that is waiting says as much as many.
        _ = self.uses.try_send(PadUse { reason: text!("pad-keeps-screen-awake") });
    }
}

/// Keeps the screen awake until it is dropped.
trait Inhibit {
    fn note_press(&self) {}
}

fn stay_awake<I: Inhibit>(uses: &Receiver<PadUse>, put_down: Duration, inhibit: impl Fn(&str) -> I) {
    while let Ok(PadUse { reason }) = uses.recv() {
        let inhibitor = inhibit(&reason);
        inhibitor.note_press();
        while uses.recv_timeout(put_down).is_ok() {
            inhibitor.note_press();
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use super::*;
    use x11rb::protocol::xproto::{ScreenSaver, force_screen_saver};
    use x11rb::rust_connection::RustConnection;
    use zbus::Connection;

    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    const PATH: &str = "/org/freedesktop/ScreenSaver";
    /// A desktop that hangs holds up this thread for no longer.
    const PATIENCE: Duration = Duration::from_secs(5);

    /// Whole desktops listen on the session bus. Under a bare window manager, X's own idle timer is what counts.
    pub struct Inhibitor {
        _promise: Option<Promise>,
        display: Option<RustConnection>,
    }

    /// The screen saver's word that it won't start.
    struct Promise {
        bus: Connection,
        cookie: u32,
    }

    impl Inhibitor {
        pub fn new(reason: &str) -> Self {
            // Connecting would start Xwayland, whose timer blanks nothing.
            let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
            let display = if is_wayland { None } else { x11rb::connect(None).ok().map(|(display, _)| display) };
            Self { _promise: pollster::block_on(ask(reason)).ok(), display }
        }
    }

    async fn ask(reason: &str) -> zbus::Result<Promise> {
        let bus = zbus::connection::Builder::session()?.method_timeout(PATIENCE).build().await?;
        let reply = bus.call_method(Some(SERVICE), PATH, Some(SERVICE), "Inhibit", &(TITLE, reason)).await?;
        let cookie = reply.body().deserialize()?;
        Ok(Promise { bus, cookie })
    }

    impl Inhibit for Inhibitor {
        fn note_press(&self) {
            if let Some(display) = &self.display
                && let Ok(request) = force_screen_saver(display, ScreenSaver::RESET)
            {
                _ = request.check();
            }
        }
    }

    impl Drop for Promise {
        fn drop(&mut self) {
            _ = pollster::block_on(self.bus.call_method(Some(SERVICE), PATH, Some(SERVICE), "UnInhibit", &self.cookie));
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use super::*;

    /// On Windows it must be dropped by the thread that made it.
    pub struct Inhibitor {
        _awake: Option<keepawake::KeepAwake>,
    }

    impl Inhibitor {
        pub fn new(reason: &str) -> Self {
            Self { _awake: keepawake::Builder::default().display(true).app_name(TITLE).reason(reason).create().ok() }
        }
    }

    impl Inhibit for Inhibitor {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::{Sender, channel};

    /// Says when it is dropped.
    struct Overheard(Sender<&'static str>);

    impl Inhibit for Overheard {}

    impl Drop for Overheard {
        fn drop(&mut self) {
            self.0.send("let go").unwrap();
        }
    }

    #[test]
    fn the_screen_is_let_go_when_the_pad_is_put_down_and_kept_again_at_the_next_press() {
        let (awake, uses) = ScreenAwake::overheard();
        let (desktop, heard) = channel();
        let inhibit = move |_: &str| {
            desktop.send("kept").unwrap();
            Overheard(desktop.clone())
        };
        std::thread::spawn(move || stay_awake(&uses, Duration::ZERO, inhibit));
        for _ in 0..2 {
            awake.pad_was_pressed();
            assert_eq!(Vec::from_iter(heard.iter().take(2)), ["kept", "let go"]);
        }
    }
}
