//! When keys really arrived. The event loop can't look while a frame is being drawn, but on X11 a thread can.
//!
//! The thread only supplies times. Which keys there are, and in what order, is always the event loop's word.

use crate::gui::jobs::Jobs;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Instant;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

/// A key's scancode, and whether it went down.
type Stroke = (u32, bool);

pub struct Arrivals {
    heard: Receiver<(Stroke, Instant)>,
    /// Handed to the thread once there is a window.
    sender: Option<SyncSender<(Stroke, Instant)>>,
    /// Since the last frame began.
    unclaimed: Vec<(Stroke, Instant)>,
    /// No key is stamped before the last frame began, or before the key ahead of it.
    earliest: Instant,
}

impl Arrivals {
    pub fn new(now: Instant) -> Self {
        let (sender, heard) = sync_channel(256);
        Self { heard, sender: Some(sender), unclaimed: Vec::new(), earliest: now }
    }

    pub fn watch(&mut self, event_loop: &ActiveEventLoop, window: WindowId, jobs: &Jobs) {
        if let Some(sender) = self.sender.take() {
            listen(event_loop, window, sender, jobs);
        }
    }

    pub fn frame_begins(&mut self, now: Instant) {
        self.heard.try_iter().for_each(drop);
        self.unclaimed.clear();
        self.earliest = now;
    }

    /// The time of a key that the event loop has just come to.
    pub fn of(&mut self, stroke: Stroke, now: Instant) -> Instant {
        self.unclaimed.extend(self.heard.try_iter());
        // The last, because the system's repeats look like releases to the thread.
        let heard =
            self.unclaimed.iter().rposition(|heard| heard.0 == stroke).map(|index| self.unclaimed.remove(index).1);
        self.earliest = heard.map_or(now, |heard| heard.min(now)).max(self.earliest);
        self.earliest
    }
}

/// Asks for the key events of our own window, on a connection of its own.
#[cfg(target_os = "linux")]
fn listen(event_loop: &ActiveEventLoop, window: WindowId, sender: SyncSender<(Stroke, Instant)>, jobs: &Jobs) {
    use winit::platform::x11::ActiveEventLoopExtX11;
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xproto::{ChangeWindowAttributesAux, EventMask, change_window_attributes};
    if !event_loop.is_x11() {
        return;
    }
    let watch = move || -> Option<()> {
        let (display, _) = x11rb::connect(None).ok()?;
        let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        change_window_attributes(&display, u64::from(window) as u32, &keys).ok()?.check().ok()?;
        loop {
            let event = display.wait_for_event().ok()?;
            if let Event::KeyPress(key) | Event::KeyRelease(key) = event {
                // X's key codes are the kernel's plus eight.
                let stroke = (key.detail.saturating_sub(8).into(), matches!(event, Event::KeyPress(_)));
                _ = sender.try_send((stroke, Instant::now()));
            }
        }
    };
    jobs.spawn(crate::gui::jobs::Purpose::Input, move || _ = watch());
}

#[cfg(not(target_os = "linux"))]
fn listen(_: &ActiveEventLoop, _: WindowId, _: SyncSender<(Stroke, Instant)>, _: &Jobs) {}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn keys_that_came_during_a_frame_get_their_own_times_and_keep_their_order() {
        let start = Instant::now();
        let (mut arrivals, at) = (Arrivals::new(start), |millis| start + Duration::from_millis(millis));
        let sender = arrivals.sender.take().unwrap();
        sender.send(((3, true), at(1))).unwrap();
        arrivals.frame_begins(at(10));
        [((1, true), at(12)), ((2, true), at(15)), ((4, true), at(11))]
            .into_iter()
            .for_each(|heard| sender.send(heard).unwrap());
        let stamps = [1, 2, 3, 4].map(|key| arrivals.of((key, true), at(20)));
        assert_eq!(stamps, [12, 15, 20, 20].map(at));
    }
}
