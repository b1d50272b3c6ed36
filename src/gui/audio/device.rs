//! The system's default sound device, through cpal.

use super::speaker::{Output, Outputs};
use kira::backend::Renderer;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{
    self, BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig, SupportedBufferSize,
};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// When its sound server has gone, cpal reports the same error again as soon as we return.
const REST_AFTER_ERROR: Duration = Duration::from_millis(2);
/// With no samples taken between them. A busy PulseAudio gives a few as a stream starts, and then plays well.
const MOST_ERRORS: u32 = 100;
/// No real device asks for so much sound ahead of the clock. ALSA's `null` takes it as fast as it can be made.
const FURTHEST_AHEAD: Duration = Duration::from_secs(2);
/// Of the sound that is taken, the share that counts as time. The rest allows for a device whose clock runs fast.
const CLOCK_TOLERANCE: f64 = 0.95;

/// Opens streams that pull from one renderer, one at a time.
pub struct SystemOutputs {
    renderer: Arc<Mutex<Renderer>>,
}

impl SystemOutputs {
    pub fn new(renderer: Renderer) -> Self {
        Self { renderer: Arc::new(Mutex::new(renderer)) }
    }
}

impl Outputs for SystemOutputs {
    type Output = Stream;

    fn open(&mut self) -> Option<Stream> {
        // ALSA would print a page of complaints each time that it finds no device. This also empties the last page.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        let config = StreamConfig { buffer_size: buffer_size(*supported.buffer_size()), ..supported.config() };
        self.renderer.lock().unwrap_or_else(PoisonError::into_inner).on_change_sample_rate(config.sample_rate);
        let health = Arc::new(Health::default());
        let pump = Pump::new(Arc::clone(&self.renderer), config, Arc::clone(&health));
        let stream = match supported.sample_format() {
            SampleFormat::F32 => pump.into_stream::<f32>(&device),
            SampleFormat::F64 => pump.into_stream::<f64>(&device),
            SampleFormat::I8 => pump.into_stream::<i8>(&device),
            SampleFormat::I16 => pump.into_stream::<i16>(&device),
            SampleFormat::I24 => pump.into_stream::<cpal::I24>(&device),
            SampleFormat::I32 => pump.into_stream::<i32>(&device),
            SampleFormat::I64 => pump.into_stream::<i64>(&device),
            SampleFormat::U8 => pump.into_stream::<u8>(&device),
            SampleFormat::U16 => pump.into_stream::<u16>(&device),
            SampleFormat::U24 => pump.into_stream::<cpal::U24>(&device),
            SampleFormat::U32 => pump.into_stream::<u32>(&device),
            SampleFormat::U64 => pump.into_stream::<u64>(&device),
            _ => None,
        }?;
        Some(Stream { stream, id: device.id().ok(), health })
    }
}

/// The device's own choice, unless it has no size of its own, as ALSA would then ask for one frame at a time.
fn buffer_size(supported: SupportedBufferSize) -> BufferSize {
    const USUAL_FRAMES: u32 = 512;
    match supported {
        SupportedBufferSize::Range { min: 1, max } if max >= USUAL_FRAMES => BufferSize::Fixed(USUAL_FRAMES),
        _ => BufferSize::Default,
    }
}

/// What a stream's thread tells of it.
#[derive(Default)]
struct Health {
    /// Set each time that it asks for samples.
    has_pulled: AtomicBool,
    /// Since it last did.
    errors: AtomicU32,
}

impl Health {
    fn note_pull(&self) {
        self.has_pulled.store(true, Ordering::Relaxed);
        self.errors.store(0, Ordering::Relaxed);
    }

    /// Returns how long the stream's thread is to rest.
    fn note_error(&self, error: ErrorKind) -> Duration {
        match error {
            ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => self.give_up(),
            _ => _ = self.errors.fetch_add(1, Ordering::Relaxed),
        }
        // After an underrun the device is waiting.
        if error == ErrorKind::Xrun && !self.has_failed() { Duration::ZERO } else { REST_AFTER_ERROR }
    }

    fn give_up(&self) {
        self.errors.store(MOST_ERRORS, Ordering::Relaxed);
    }

    fn has_failed(&self) -> bool {
        self.errors.load(Ordering::Relaxed) >= MOST_ERRORS
    }
}

/// An open stream. Dropping it closes it and ends its thread.
pub struct Stream {
    stream: cpal::Stream,
    id: Option<cpal::DeviceId>,
    health: Arc<Health>,
}

impl Output for Stream {
    fn start(&self) {
        if self.stream.play().is_err() {
            self.health.give_up();
        }
    }

    fn has_failed(&self) -> bool {
        self.health.has_failed()
    }

    fn is_current(&self) -> bool {
        if !self.health.has_pulled.swap(false, Ordering::Relaxed) {
            return false;
        }
        let default_device = cpal::default_host().default_output_device();
        default_device.and_then(|device| device.id().ok()) == self.id
    }
}

/// Fills a device's buffers from the renderer, on the stream's thread.
struct Pump {
    renderer: Arc<Mutex<Renderer>>,
    config: StreamConfig,
    health: Arc<Health>,
    floats: Vec<f32>,
    /// When the sound that has been taken so far will have been played.
    played_by: Instant,
}

impl Pump {
    fn new(renderer: Arc<Mutex<Renderer>>, config: StreamConfig, health: Arc<Health>) -> Self {
        Self { renderer, config, health, floats: Vec::new(), played_by: Instant::now() }
    }

    fn into_stream<S: SizedSample + FromSample<f32>>(mut self, device: &cpal::Device) -> Option<cpal::Stream> {
        let config = self.config;
        let health = Arc::clone(&self.health);
        let fill = move |samples: &mut [S], _: &cpal::OutputCallbackInfo| {
            self.fill(samples);
            std::thread::sleep(self.rest_after(samples.len(), Instant::now()));
        };
        let on_error = move |error: cpal::Error| std::thread::sleep(health.note_error(error.kind()));
        device.build_output_stream(config, fill, on_error, None).ok()
    }

    fn fill<S: SizedSample + FromSample<f32>>(&mut self, samples: &mut [S]) {
        self.health.note_pull();
        self.floats.resize(samples.len(), 0.0);
        // Nothing else takes the lock while a stream is open.
        let Ok(mut renderer) = self.renderer.try_lock() else { return samples.fill(S::EQUILIBRIUM) };
        renderer.on_start_processing();
        renderer.process(&mut self.floats, self.config.channels);
        for (sample, &float) in samples.iter_mut().zip(&self.floats) {
            *sample = S::from_sample(float);
        }
    }

    /// How long to wait after giving so many samples. It is zero for any device that keeps time itself.
    fn rest_after(&mut self, samples: usize, now: Instant) -> Duration {
        let each_second = f64::from(self.config.sample_rate) * f64::from(self.config.channels);
        let ahead = self.played_by.saturating_duration_since(now);
        self.played_by = now + ahead + Duration::from_secs_f64(CLOCK_TOLERANCE * samples as f64 / each_second);
        ahead.saturating_sub(FURTHEST_AHEAD)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::audio::mixer::Mixer;
    use crate::gui::audio::volume::Volume;
    use crate::gui::audio::{Cue, Sound};
    use crate::reading::Within;

    const STEREO: StreamConfig = StreamConfig { channels: 2, sample_rate: 48_000, buffer_size: BufferSize::Default };
    /// Of [`STEREO`].
    const SAMPLES_IN_10_MS: usize = 960;

    fn pump_with_a_cue() -> (Mixer, Pump) {
        let (mut mixer, renderer) = Mixer::new(0).unwrap();
        mixer.play(Sound { cue: Cue::Drop, volume: Volume::from_percent(Within::new(100)), at: Instant::now() });
        (mixer, Pump::new(Arc::new(Mutex::new(renderer)), STEREO, Arc::default()))
    }

    fn first_buffer<S: SizedSample + FromSample<f32>>() -> [S; SAMPLES_IN_10_MS] {
        let mut samples = [S::EQUILIBRIUM; SAMPLES_IN_10_MS];
        let (_mixer, mut pump) = pump_with_a_cue();
        pump.fill(&mut samples);
        samples
    }

    #[test]
    fn a_device_that_takes_only_integers_gets_the_same_wave() {
        let floats = first_buffer::<f32>();
        assert!(floats.iter().any(|&float| float > 0.2));
        for ((float, signed), unsigned) in floats.into_iter().zip(first_buffer::<i16>()).zip(first_buffer::<u8>()) {
            assert!((f32::from(signed) - 32_768.0 * float).abs() <= 1.0);
            assert!((f32::from(unsigned) - 128.0 - 128.0 * float).abs() <= 1.0);
        }
    }

    #[test]
    fn a_device_that_keeps_no_time_is_held_to_the_clock_and_one_that_runs_fast_is_not() {
        let rest_in_an_hour = |between_buffers| {
            let (_mixer, mut pump) = pump_with_a_cue();
            let mut now = Instant::now();
            let mut rested = Duration::ZERO;
            for _ in 0..360_000 {
                let rest = pump.rest_after(SAMPLES_IN_10_MS, now);
                rested += rest;
                now += between_buffers + rest;
            }
            rested
        };
        assert!(rest_in_an_hour(Duration::ZERO) > Duration::from_mins(55));
        assert_eq!(rest_in_an_hour(Duration::from_micros(9900)), Duration::ZERO);
    }

    #[test]
    fn only_a_device_with_no_buffer_size_of_its_own_is_given_one() {
        assert_eq!(buffer_size(SupportedBufferSize::Range { min: 1, max: 1 << 28 }), BufferSize::Fixed(512));
        assert_eq!(buffer_size(SupportedBufferSize::Range { min: 1024, max: 1024 }), BufferSize::Default);
        assert_eq!(buffer_size(SupportedBufferSize::Unknown), BufferSize::Default);
    }

    #[test]
    fn errors_are_rested_after_and_are_a_failure_only_if_they_go_on() {
        let health = Health::default();
        for _ in 0..1000 {
            assert_eq!(health.note_error(ErrorKind::Xrun), Duration::ZERO);
            assert!(health.note_error(ErrorKind::BackendError) > Duration::ZERO);
            assert!(!health.has_failed());
            health.note_pull();
        }
        let rested: Duration = (0..1000).map(|_| health.note_error(ErrorKind::BackendError)).sum();
        assert!(health.has_failed() && rested > Duration::from_secs(1));
    }

    #[test]
    fn a_device_that_is_unplugged_has_failed_at_once() {
        let health = Health::default();
        health.note_error(ErrorKind::DeviceNotAvailable);
        assert!(health.has_failed());
    }
}
