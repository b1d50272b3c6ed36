//! A piece's echo and reverberation. They are run from here, not on a track, so that each part can send its own share.

use super::echo::Echo;
use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix};
use std::ops::Range;

/// The most frames that it takes at a time.
pub const BATCH: usize = 128;
const USUAL_SAMPLE_RATE: u32 = 48_000;
const REVERB_FEEDBACK: f64 = 0.88;
const REVERB_DAMPING: f64 = 0.55;
/// The share of the echo that is reverberated.
const ECHO_IN_REVERB: f32 = 0.4;

/// The same stretch of the three ways into the room.
pub struct Feed<'a> {
    pub dry: &'a mut [Frame],
    pub echo: &'a mut [Frame],
    pub reverb: &'a mut [Frame],
}

/// The two effects, and what has been sent to each in this batch.
pub struct Room {
    echo: Echo,
    echo_seconds: f32,
    reverb: Box<dyn Effect>,
    to_echo: [Frame; BATCH],
    to_reverb: [Frame; BATCH],
    sample_rate: u32,
}

impl Room {
    pub fn new(echo_seconds: f32) -> Self {
        let echo = Echo::new(echo_seconds, USUAL_SAMPLE_RATE);
        let (mut reverb, _) =
            ReverbBuilder::new().feedback(REVERB_FEEDBACK).damping(REVERB_DAMPING).mix(Mix::WET).build();
        reverb.init(USUAL_SAMPLE_RATE, BATCH);
        let silence = [Frame::ZERO; BATCH];
        Self { echo, echo_seconds, reverb, to_echo: silence, to_reverb: silence, sample_rate: USUAL_SAMPLE_RATE }
    }

    pub fn feed<'a>(&'a mut self, dry: &'a mut [Frame], frames: Range<usize>) -> Feed<'a> {
        Feed {
            dry: &mut dry[frames.clone()],
            echo: &mut self.to_echo[frames.clone()],
            reverb: &mut self.to_reverb[frames],
        }
    }

    /// Adds its answer to what it has been fed.
    pub fn answer(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        let sample_rate = dt.recip().round() as u32;
        if sample_rate != self.sample_rate {
            self.sample_rate = sample_rate;
            self.echo = Echo::new(self.echo_seconds, sample_rate);
            self.reverb.on_change_sample_rate(sample_rate);
        }
        let echoes = &mut self.to_echo[..out.len()];
        let reverberation = &mut self.to_reverb[..out.len()];
        self.echo.process(echoes);
        for (to_reverb, echo) in reverberation.iter_mut().zip(&*echoes) {
            *to_reverb += *echo * ECHO_IN_REVERB;
        }
        self.reverb.process(reverberation, dt, info);
        for (index, frame) in out.iter_mut().enumerate() {
            *frame += echoes[index] + reverberation[index];
        }
        echoes.fill(Frame::ZERO);
        reverberation.fill(Frame::ZERO);
    }
}
