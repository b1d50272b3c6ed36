//! Garbage that waits to rise.

use std::collections::VecDeque;

/// One attack: rows that share a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Garbage {
    pub rows: u32,
    pub hole: usize,
}

impl Garbage {
    pub const MOST_AT_ONCE: u32 = 8;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Incoming(VecDeque<Garbage>);

impl Incoming {
    pub fn push(&mut self, garbage: Garbage) {
        self.0.extend(Some(garbage).filter(|garbage| garbage.rows > 0));
    }

    pub fn rows(&self) -> u32 {
        self.0.iter().map(|garbage| garbage.rows).sum()
    }

    /// Takes the oldest row, and gives its hole.
    pub fn take_row(&mut self) -> Option<usize> {
        let oldest = self.0.front_mut()?;
        oldest.rows -= 1;
        let Garbage { rows, hole } = *oldest;
        if rows == 0 {
            self.0.pop_front();
        }
        Some(hole)
    }

    /// Cancels rows one for one, and returns the attack that is left.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        attack - (0..attack).take_while(|_| self.take_row().is_some()).count() as u32
    }
}
