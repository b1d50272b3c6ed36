//! One playing of a piece, as a sound that kira pulls on the device's thread.

use super::band::Band;
use super::layers::Layers;
use super::piece::{Note, Outcome, Piece};
use super::room::{BATCH, Room};
use super::sequencer::Sequencer;
use crate::gui::audio::voice::BLOCK;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, Parameter, Tween, Value};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub const FADE_OUT: Duration = Duration::from_millis(600);
/// For the room to fall quiet after the last note.
const RING_OUT: Duration = Duration::from_secs(2);
/// More than any step has.
const MOST_NOTES_DUE: usize = 64;

/// What a performance is told to do. Only the latest counts.
#[derive(Clone, Copy)]
pub enum Direction {
    Play(Layers),
    Resolve(Outcome),
    FadeOut,
}

/// The conductor's end of a performance.
pub struct PerformanceHandle {
    directions: CommandWriter<Direction>,
    has_ended: Arc<AtomicBool>,
}

impl PerformanceHandle {
    pub fn direct(&mut self, direction: Direction) {
        self.directions.write(direction);
    }

    /// Whether its last bar has been played. It may still be ringing.
    pub fn has_ended(&self) -> bool {
        self.has_ended.load(Ordering::Relaxed)
    }
}

/// Whether a performance goes on.
#[derive(Clone, Copy, PartialEq)]
enum Life {
    Playing,
    Fading,
    Silent,
}

/// A piece as it sounds.
pub struct Performance {
    sequencer: Sequencer,
    band: Band,
    room: Room,
    due: Vec<Note>,
    /// In seconds.
    until_step: f64,
    gain: Parameter<f32>,
    life: Life,
    directions: CommandReader<Direction>,
    has_ended: Arc<AtomicBool>,
}

impl Performance {
    pub fn new(piece: Piece, layers: Layers) -> (Self, PerformanceHandle) {
        let (writer, reader) = command_writer_and_reader();
        let handle = PerformanceHandle { directions: writer, has_ended: Arc::default() };
        let room = Room::new(piece.echo_beats * piece.time.beat_seconds());
        let mut sequencer = Sequencer::new(piece);
        sequencer.want(layers);
        let performance = Self {
            sequencer,
            band: Band::new(),
            room,
            due: Vec::with_capacity(MOST_NOTES_DUE),
            until_step: 0.0,
            gain: Parameter::new(Value::Fixed(1.0), 1.0),
            life: Life::Playing,
            directions: reader,
            has_ended: Arc::clone(&handle.has_ended),
        };
        (performance, handle)
    }

    fn fade_out(&mut self, duration: Duration) {
        self.gain.set(Value::Fixed(0.0), Tween { duration, ..Tween::default() });
        self.life = Life::Fading;
    }

    fn play_steps_due(&mut self) {
        while self.until_step <= 0.0 {
            let step = self.sequencer.advance(&mut self.due);
            self.until_step += f64::from(step.seconds);
            if step.breaks_in {
                self.band.let_go();
            }
            for note in self.due.drain(..) {
                self.band.strike(self.sequencer.piece(), note);
            }
        }
    }

    fn render_batch(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        let count = out.len();
        for start in (0..count).step_by(BLOCK) {
            let frames = start..count.min(start + BLOCK);
            self.play_steps_due();
            self.until_step -= dt * frames.len() as f64;
            self.band.render(self.room.feed(out, frames), dt as f32);
        }
        self.room.answer(out, dt, info);
        if self.gain.update(dt * count as f64, info) {
            self.life = Life::Silent;
        }
        for (index, frame) in out.iter_mut().enumerate() {
            *frame *= self.gain.interpolated_value((index + 1) as f64 / count as f64);
        }
    }
}

impl Sound for Performance {
    fn on_start_processing(&mut self) {
        match self.directions.read() {
            Some(Direction::Play(layers)) => self.sequencer.want(layers),
            Some(Direction::Resolve(outcome)) => self.sequencer.resolve(outcome),
            Some(Direction::FadeOut) => self.fade_out(FADE_OUT),
            None => {}
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        out.fill(Frame::ZERO);
        for batch in out.chunks_mut(BATCH) {
            self.render_batch(batch, dt, info);
        }
        if self.sequencer.is_done() && self.life == Life::Playing {
            self.has_ended.store(true, Ordering::Relaxed);
            if self.band.voice_count() == 0 {
                self.fade_out(RING_OUT);
            }
        }
    }

    fn finished(&self) -> bool {
        self.life == Life::Silent
    }
}

impl SoundData for Performance {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
