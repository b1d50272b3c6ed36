//! Keeps a device open while there is something to play, and finds another when it goes.

use super::Cue;
use super::mixer::Mixer;
use kira::backend::cpal::cpal::{self, traits::*};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

const CHECK_EVERY: Duration = Duration::from_secs(2);
/// An open stream costs CPU even in silence.
const CLOSE_AFTER: Duration = Duration::from_secs(10);

pub fn run(cues: &Receiver<(Cue, f32)>) {
    // ALSA would print a page of complaints each time that it finds no device.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let mut outlet = Outlet::<Speaker> { device: None, checked: None };
    loop {
        match cues.recv_timeout(CLOSE_AFTER) {
            Ok((cue, volume)) => {
                let now = Instant::now();
                outlet
                    .current(now, Speaker::is_current, Speaker::open)
                    .into_iter()
                    .for_each(|speaker| speaker.mixer.play(cue, volume, now));
            }
            Err(RecvTimeoutError::Timeout) => outlet = Outlet { device: None, checked: None },
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

struct Outlet<D> {
    device: Option<D>,
    checked: Option<Instant>,
}

impl<D> Outlet<D> {
    fn current(
        &mut self,
        now: Instant,
        still_good: impl Fn(&D) -> bool,
        open: impl Fn() -> Option<D>,
    ) -> Option<&mut D> {
        if self.checked.is_none_or(|checked| now >= checked + CHECK_EVERY) {
            self.checked = Some(now);
            self.device = self.device.take().filter(still_good).or_else(open);
        }
        self.device.as_mut()
    }
}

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
        let ((mixer, mut renderer), pulled) = (Mixer::new(config.sample_rate)?, Arc::new(AtomicBool::new(true)));
        let (channels, pulling) = (config.channels, pulled.clone());
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            pulling.store(true, Ordering::Relaxed);
            renderer.on_start_processing();
            renderer.process(samples, channels);
        };
        // A stream that has failed for good stops pulling, which `is_current` notices.
        let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { mixer, id: device.id().ok(), pulled, _stream: stream })
    }

    fn is_current(&self) -> bool {
        self.pulled.swap(false, Ordering::Relaxed)
            && cpal::default_host().default_output_device().and_then(|device| device.id().ok()) == self.id
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_is_silent_without_a_device_and_sound_follows_the_device_that_comes() {
        let (mut outlet, start) = (Outlet { device: None, checked: None }, Instant::now());
        let mut heard = |seconds, plugged: Option<&'static str>| {
            outlet.current(start + Duration::from_secs(seconds), |open| Some(*open) == plugged, || plugged).copied()
        };
        assert_eq!(heard(0, None), None);
        assert_eq!(heard(3, Some("speakers")), Some("speakers"));
        assert_eq!(heard(6, Some("headphones")), Some("headphones"));
        assert_eq!(heard(9, None), None);
    }
}
