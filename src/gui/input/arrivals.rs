//! When keys really arrived. The event loop can't look while a frame is being drawn, but on X11 a thread can.
//!
//! The thread only supplies times. Which keys there are, and in what order, is always the event loop's word.

use crate::gui::jobs::Jobs;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Instant;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

/// More keys than can come in one frame.
const MOST_WAITING: usize = 256;

/// A key going down or up.
#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    pub scancode: u32,
    pub down: bool,
}

/// A stroke, with when the thread heard it.
struct Arrival {
    stroke: Stroke,
    at: Instant,
}

/// Matches the event loop's keys with the times at which the thread heard them.
pub struct Arrivals {
    heard: Receiver<Arrival>,
    /// Handed to the thread once there is a window.
    sender: Option<SyncSender<Arrival>>,
    /// Since the last frame began.
    unclaimed: Vec<Arrival>,
    /// No key is stamped before the last frame began, or before the key ahead of it.
    earliest: Instant,
}

impl Arrivals {
    pub fn new(now: Instant) -> Self {
        let (sender, heard) = sync_channel(MOST_WAITING);
        Self { heard, sender: Some(sender), unclaimed: Vec::new(), earliest: now }
    }

    pub fn watch(&mut self, event_loop: &ActiveEventLoop, window: WindowId, jobs: &Jobs) {
        if let Some(sender) = self.sender.take() {
            x11::listen(event_loop, window, sender, jobs);
        }
    }

    pub fn frame_begins(&mut self, now: Instant) {
        self.unclaimed.extend(self.heard.try_iter());
        self.unclaimed.clear();
        self.earliest = now;
    }

    /// The time of a key that the event loop has just come to.
    pub fn of(&mut self, stroke: Stroke, now: Instant) -> Instant {
        let heard_at = self.claim(stroke).unwrap_or(now);
        self.earliest = heard_at.min(now).max(self.earliest);
        self.earliest
    }

    fn claim(&mut self, stroke: Stroke) -> Option<Instant> {
        self.unclaimed.extend(self.heard.try_iter());
        // The last, because the system's repeats look like releases to the thread.
        let index = self.unclaimed.iter().rposition(|arrival| arrival.stroke == stroke)?;
        Some(self.unclaimed.remove(index).at)
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use super::*;
    use crate::gui::jobs::Purpose;
    use std::error::Error;
    use winit::platform::x11::ActiveEventLoopExtX11;
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xproto::{ChangeWindowAttributesAux, EventMask, change_window_attributes};

    /// X's key codes are the kernel's scancodes plus this.
    const KEY_CODE_OFFSET: u8 = 8;

    pub(super) fn listen(event_loop: &ActiveEventLoop, window: WindowId, sender: SyncSender<Arrival>, jobs: &Jobs) {
        if event_loop.is_x11() {
            // If it fails, keys are stamped as the event loop comes to them.
            jobs.spawn(Purpose::Input, move || _ = relay_keys(window, &sender));
        }
    }

    /// Asks for the key events of our own window, on a connection of its own.
    fn relay_keys(window: WindowId, sender: &SyncSender<Arrival>) -> Result<(), Box<dyn Error>> {
        let (display, _) = x11rb::connect(None)?;
        let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        change_window_attributes(&display, u64::from(window) as u32, &keys)?.check()?;
        loop {
            let event = display.wait_for_event()?;
            if let Event::KeyPress(key) | Event::KeyRelease(key) = event {
                let scancode = key.detail.saturating_sub(KEY_CODE_OFFSET).into();
                let stroke = Stroke { scancode, down: matches!(event, Event::KeyPress(_)) };
                _ = sender.try_send(Arrival { stroke, at: Instant::now() });
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod x11 {
    use super::*;

    pub(super) fn listen(_: &ActiveEventLoop, _: WindowId, _: SyncSender<Arrival>, _: &Jobs) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn keys_that_came_during_a_frame_get_their_own_times_and_keep_their_order() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let press = |scancode| Stroke { scancode, down: true };
        let mut arrivals = Arrivals::new(start);
        let sender = arrivals.sender.take().unwrap();
        let hear = |stroke, at| sender.send(Arrival { stroke, at }).unwrap();

        hear(press(3), at(1));
        arrivals.frame_begins(at(10));
        hear(press(1), at(12));
        hear(press(2), at(15));
        hear(press(4), at(11));
        let stamps = [1, 2, 3, 4].map(|scancode| arrivals.of(press(scancode), at(20)));
        assert_eq!(stamps, [12, 15, 20, 20].map(at));
    }
}
