//! Keys and pads as stamped signals. The event loop, the pad thread and tests all fill the same inbox.

mod arrivals;
mod chords;
mod device;
mod double_click;
mod grab;
mod key_names;
mod keyboard;
mod menu;
mod pad;
mod router;
mod window_keys;

use crate::store::{Key, PadInput};
use eframe::egui::Context;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use arrivals::{Arrivals, Stroke};
pub use chords::{ChordReader, by_letter, is_modifier};
pub use device::{last_press_was_start, note_device, pad_in_hand, uses_mouse, uses_pad};
pub use double_click::DoubleClicks;
pub use grab::{Grab, KeyboardState, Verdict};
pub use key_names::{KeyNames, chord_name, key_at, pad_input_name};
pub use keyboard::{KeyOutcome, Keyboard, RawKey};
pub use menu::MenuInput;
pub use pad::watch_pads;
pub use router::{Command, Router};
pub use window_keys::WindowKeys;

/// A minimised window draws no frames to empty the inbox, and a pad can go on sending.
const MOST_WAITING: usize = 4096;

pub type PadId = usize;

/// Something that the player did, before any binding gives it a meaning.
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
}

impl Signal {
    pub fn is_press(self) -> bool {
        matches!(self, Self::Key { down: true, .. } | Self::Pad { down: true, .. })
    }
}

/// A signal with the time at which it arrived, which may be well before the frame that takes it in.
#[derive(Clone, Copy, Debug)]
pub struct StampedSignal {
    pub at: Instant,
    pub signal: Signal,
}

/// The signals up to a time, oldest first.
pub struct Arrived {
    pub until: Instant,
    pub signals: Vec<StampedSignal>,
}

/// What the event loop, the pad thread and the app share.
#[derive(Default)]
pub struct Shared {
    pub signals: Vec<StampedSignal>,
    /// Whether keys are hidden from egui, as they are during play.
    pub keys_captured: bool,
    /// When the window may have lost the focus. The game's clock waits there until that is known.
    pub focus_in_doubt_since: Option<Instant>,
    /// The least time between frames. `None` leaves it to vsync.
    pub frame_interval: Option<Duration>,
    /// From 0 to 1.
    pub dead_zone: f32,
    /// Set once the app is running.
    pub context: Option<Context>,
}

#[derive(Clone, Default)]
pub struct Inbox(Arc<Mutex<Shared>>);

impl Inbox {
    pub fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn post(&self, at: Instant, signal: Signal) {
        let mut shared = self.lock();
        if shared.signals.len() < MOST_WAITING || matches!(signal, Signal::Focus(_)) {
            shared.signals.push(StampedSignal { at, signal });
        }
        drop(shared);
        self.ask_for_frame();
    }

    /// Empties the inbox for a frame that begins at `now`, as far as the game's clock may go.
    pub fn take(&self, now: Instant) -> Arrived {
        let mut shared = self.lock();
        let doubt = shared.focus_in_doubt_since;
        let is_due = |stamped: &mut StampedSignal| doubt.is_none_or(|since| stamped.at <= since);
        let mut signals: Vec<StampedSignal> = shared.signals.extract_if(.., is_due).collect();
        signals.sort_by_key(|stamped| stamped.at);
        Arrived { until: doubt.unwrap_or(now), signals }
    }

    pub fn ask_for_frame(&self) {
        // The lock is let go first, as egui may call back into the event loop.
        let context = self.lock().context.clone();
        if let Some(context) = context {
            context.request_repaint();
        }
    }
}
