//! The sound thread. It keeps a device open while sound is wanted, and finds another when that one goes.

use super::Sound;
use super::device::SystemOutputs;
use super::mixer::Mixer;
use super::music::Wish;
use crate::gui::jobs::Jobs;
use kira::command::CommandReader;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How often an open stream and its music are looked at.
const WATCH_EVERY: Duration = Duration::from_millis(100);
/// How often the system is asked for its default device.
const CHECK_EVERY: Duration = Duration::from_secs(2);
/// An open stream costs CPU even in silence.
const CLOSE_AFTER: Duration = Duration::from_secs(5);
/// A cue that has waited so long for a device is better dropped than late.
const LATEST_CUE: Duration = Duration::from_millis(150);

/// Where streams come from. It is a trait so that tests need no real device.
pub trait Outputs {
    type Output: Output;

    /// A stream to the default device, which has not started yet.
    fn open(&mut self) -> Option<Self::Output>;
}

/// A stream to a device.
pub trait Output {
    fn start(&self);
    fn has_failed(&self) -> bool;
    /// Whether it has run since it was last asked, on what is still the default device.
    fn is_current(&self) -> bool;
}

/// The sound thread's end of what the window sends.
pub struct Requests {
    /// Rung for each cue and wish, and while the window is in use.
    pub bell: Receiver<()>,
    pub sounds: Receiver<Sound>,
    pub wishes: CommandReader<Wish>,
    /// Set, for good, when sound is first wanted and there is no device.
    pub lacked_device: Arc<AtomicBool>,
}

pub fn run(mut requests: Requests, jobs: &Jobs) {
    // Nothing is made until sound is first wanted, which in a muted game is never.
    if requests.bell.recv().is_err() {
        return;
    }
    let Some((mixer, renderer)) = Mixer::new(fastrand::usize(..)) else { return };
    let mut speaker = Speaker::new(mixer, SystemOutputs::new(renderer));
    let mut rung = Ok(());
    while rung != Err(RecvTimeoutError::Disconnected) {
        if rung.is_ok() {
            speaker.stir(requests.wishes.read(), Instant::now());
        }
        let next_look = speaker.attend(requests.sounds.try_iter(), Instant::now);
        if speaker.has_lacked_device && !requests.lacked_device.swap(true, Ordering::Relaxed) {
            jobs.ask_for_frame();
        }
        rung = match next_look {
            Some(wait) => requests.bell.recv_timeout(wait),
            None => requests.bell.recv().map_err(RecvTimeoutError::from),
        };
    }
}

/// The mixer, and the device that it is heard on if there is one.
pub struct Speaker<O: Outputs> {
    mixer: Mixer,
    outputs: O,
    output: Option<O::Output>,
    wish: Wish,
    wanted_until: Option<Instant>,
    next_check: Option<Instant>,
    last_opened: Option<Instant>,
    pub has_lacked_device: bool,
}

impl<O: Outputs> Speaker<O> {
    pub fn new(mixer: Mixer, outputs: O) -> Self {
        let wish = Wish::default();
        Self {
            mixer,
            outputs,
            output: None,
            wish,
            wanted_until: None,
            next_check: None,
            last_opened: None,
            has_lacked_device: false,
        }
    }

    /// The window has been heard from, so a cue may be on its way.
    pub fn stir(&mut self, wish: Option<Wish>, now: Instant) {
        self.wish = wish.unwrap_or(self.wish);
        self.wanted_until = Some(now + CLOSE_AFTER);
    }

    /// Plays what is waiting. Returns how soon to come back, or `None` if nothing runs until the window calls.
    pub fn attend(&mut self, sounds: impl Iterator<Item = Sound>, clock: impl Fn() -> Instant) -> Option<Duration> {
        let began = clock();
        if self.wish.is_audible() {
            self.stir(None, began);
        }
        if self.wanted_until.is_none_or(|until| began >= until) {
            self.output = None;
            self.next_check = None;
            return None;
        }
        let is_new = self.renew_output(began);
        let Some(output) = &self.output else {
            sounds.for_each(drop);
            return Some(CHECK_EVERY);
        };
        // Opening may have taken a while.
        let now = clock();
        self.mixer.follow(self.wish, now);
        for sound in sounds.filter(|sound| now < sound.at + LATEST_CUE) {
            self.mixer.play(sound);
        }
        // Only now, so that the cue that called for the stream is at the head of its first buffer.
        if is_new {
            self.next_check = Some(now + CHECK_EVERY);
            self.last_opened = Some(now);
            output.start();
        }
        Some(WATCH_EVERY)
    }

    /// Closes a stream that is no longer good, and now and then tries for one. Says whether it has opened one.
    fn renew_output(&mut self, now: Instant) -> bool {
        if self.output.take_if(|output| output.has_failed()).is_some() {
            // At once, unless it failed as soon as it was opened.
            self.next_check = self.last_opened.map(|opened| opened + CHECK_EVERY);
        }
        if self.next_check.is_some_and(|check| now < check) {
            return false;
        }
        self.next_check = Some(now + CHECK_EVERY);
        if self.output.as_ref().is_some_and(Output::is_current) {
            return false;
        }
        // The old stream is closed first, as it may hold the same device.
        self.output = None;
        self.output = self.outputs.open();
        self.has_lacked_device |= self.output.is_none();
        self.output.is_some()
    }
}
