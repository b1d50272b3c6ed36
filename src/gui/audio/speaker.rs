//! Keeps a device open while there is something to play, and finds another when it goes.

use super::Sound;
use super::mixer::Mixer;
use kira::backend::cpal::cpal::{self, traits::*};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

const CHECK_EVERY: Duration = Duration::from_secs(2);
/// An open stream costs CPU even in silence.
const CLOSE_AFTER: Duration = Duration::from_secs(10);

pub fn run(sounds: &Receiver<Sound>) {
    // ALSA would print a page of complaints each time that it finds no device.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let mut outlet = Outlet::closed();
    loop {
        match sounds.recv_timeout(CLOSE_AFTER) {
            Ok(sound) => {
                let now = Instant::now();
                if let Some(speaker) = outlet.current(now, Speaker::is_current, Speaker::open) {
                    speaker.mixer.play(sound, now);
                }
            }
            Err(RecvTimeoutError::Timeout) => outlet = Outlet::closed(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// The device that sound goes to, if there is one. It is generic so that tests need no real device.
struct Outlet<D> {
    device: Option<D>,
    last_checked: Option<Instant>,
}

impl<D> Outlet<D> {
    fn closed() -> Self {
        Self { device: None, last_checked: None }
    }

    /// Now and then it checks the device, and replaces one that is no longer good.
    fn current(
        &mut self,
        now: Instant,
        still_good: impl Fn(&D) -> bool,
        open: impl Fn() -> Option<D>,
    ) -> Option<&mut D> {
        if self.last_checked.is_none_or(|checked| now >= checked + CHECK_EVERY) {
            self.last_checked = Some(now);
            if !self.device.as_ref().is_some_and(still_good) {
                // The old stream is closed first, as it may hold the same device.
                self.device = None;
                self.device = open();
            }
        }
        self.device.as_mut()
    }
}

/// An open stream to the system's default device, with the mixer that feeds it.
struct Speaker {
    mixer: Mixer,
    id: Option<cpal::DeviceId>,
    /// Set by the stream each time that it asks for samples.
    pulled: Arc<AtomicBool>,
    _stream: cpal::Stream,
}

impl Speaker {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let channels = config.channels;
        let (mixer, mut renderer) = Mixer::new(config.sample_rate)?;
        let pulled = Arc::new(AtomicBool::new(true));
        let pulled_by_stream = Arc::clone(&pulled);
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            pulled_by_stream.store(true, Ordering::Relaxed);
            renderer.on_start_processing();
            renderer.process(samples, channels);
        };
        // A stream that has failed for good stops pulling, which `is_current` notices.
        let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { mixer, id: device.id().ok(), pulled, _stream: stream })
    }

    /// Whether the stream has run since the last check, on what is still the default device.
    fn is_current(&self) -> bool {
        if !self.pulled.swap(false, Ordering::Relaxed) {
            return false;
        }
        let default_device = cpal::default_host().default_output_device();
        default_device.and_then(|device| device.id().ok()) == self.id
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_is_silent_without_a_device_and_sound_follows_the_device_that_comes() {
        let mut outlet = Outlet::closed();
        let start = Instant::now();
        let mut heard = |seconds, plugged: Option<&'static str>| {
            outlet.current(start + Duration::from_secs(seconds), |open| Some(*open) == plugged, || plugged).copied()
        };
        assert_eq!(heard(0, None), None);
        assert_eq!(heard(3, Some("speakers")), Some("speakers"));
        assert_eq!(heard(6, Some("headphones")), Some("headphones"));
        assert_eq!(heard(9, None), None);
    }
}
