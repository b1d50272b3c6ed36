//! Keys and pads as stamped signals. The event loop, the pad thread and tests all fill the same inbox.

mod arrivals;
mod keyboard;
mod labels;
mod menu;
mod pad;
mod router;

use crate::store::{Key, PadInput};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use arrivals::Arrivals;
pub use keyboard::{Keyboard, RawKey};
pub use labels::{Labels, pad_label};
pub use menu::MenuInput;
pub use pad::watch_pads;
pub use router::{Command, Router};

pub type PadId = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// `letter` is what the key types on this layout.
    Key {
        key: Key,
        down: bool,
        letter: Option<char>,
    },
    /// `diagonal` says that the same stick or D-pad is also pushed crosswise.
    Pad {
        pad: PadId,
        input: PadInput,
        down: bool,
        diagonal: bool,
    },
    Unplugged(PadId),
    Focus(bool),
    FullScreen,
    Overlay,
}

/// What the window's loop and the app share.
#[derive(Default)]
pub struct Mail {
    pub signals: Vec<(Instant, Signal)>,
    /// Whether keys are hidden from egui, as they are during play.
    pub keys_captured: bool,
    /// The least time between frames. `None` leaves it to vsync.
    pub frame_interval: Option<Duration>,
    /// From 0 to 1.
    pub dead_zone: f32,
    /// Set once the app is running.
    pub waker: Option<eframe::egui::Context>,
}

#[derive(Clone, Default)]
pub struct Inbox(Arc<Mutex<Mail>>);

impl Inbox {
    pub fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn post(&self, at: Instant, signal: Signal) {
        // A minimised window draws no frames to empty the inbox, and a pad can go on sending.
        const MOST_WAITING: usize = 4096;
        let mut mail = self.open();
        if mail.signals.len() < MOST_WAITING || matches!(signal, Signal::Focus(_)) {
            mail.signals.push((at, signal));
        }
        let waker = mail.waker.clone();
        drop(mail);
        waker.inspect(|context| context.request_repaint());
    }
}
