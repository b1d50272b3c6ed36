//! An echo that crosses from side to side, and is duller each time.
//!
//! kira's delay moves its whole buffer for every batch, which with its filter was a fifth of the music's cost.

use kira::Frame;
use std::f32::consts::TAU;

/// Each echo's amplitude beside the last.
const FEEDBACK: f32 = 0.5;
const CUTOFF_HERTZ: f32 = 2500.0;

/// A ring of the frames that are still to come back.
pub struct Echo {
    ring: Vec<Frame>,
    next: usize,
    /// A one-pole low-pass filter: its last output, and how far it moves towards each input.
    dulled: Frame,
    dulling_step: f32,
}

impl Echo {
    pub fn new(seconds: f32, sample_rate: u32) -> Self {
        let rate = sample_rate as f32;
        Self {
            ring: vec![Frame::ZERO; (seconds * rate).ceil().max(1.0) as usize],
            next: 0,
            dulled: Frame::ZERO,
            dulling_step: 1.0 - (-TAU * CUTOFF_HERTZ / rate).exp(),
        }
    }

    /// Replaces the frames with what comes back meanwhile.
    pub fn process(&mut self, frames: &mut [Frame]) {
        for frame in frames {
            let slot = &mut self.ring[self.next];
            self.dulled += (*slot - self.dulled) * self.dulling_step;
            let echo = Frame::new(self.dulled.right, self.dulled.left) * FEEDBACK;
            *slot = *frame + echo;
            *frame = echo;
            self.next += 1;
            if self.next == self.ring.len() {
                self.next = 0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_on_the_left_comes_back_halved_on_the_right_and_then_quartered_on_the_left() {
        // At so low a rate the filter passes everything.
        let mut frames = [Frame::ZERO; 60];
        frames[0].left = 1.0;
        Echo::new(0.25, 100).process(&mut frames);
        let heard: Vec<_> = frames.into_iter().enumerate().filter(|&(_, frame)| frame != Frame::ZERO).collect();
        assert_eq!(heard, [(25, Frame::new(0.0, 0.5)), (50, Frame::new(0.25, 0.0))]);
    }
}
