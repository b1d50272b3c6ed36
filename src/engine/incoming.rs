//! Garbage that waits to rise.

use super::GarbageQueue;
use std::collections::VecDeque;

/// One attack: rows that share a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Garbage {
    pub rows: u32,
    pub hole: usize,
}

/// The attacks received, oldest first. None of them is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Incoming(VecDeque<Garbage>);

impl Incoming {
    pub fn push(&mut self, garbage: Garbage) {
        if garbage.rows > 0 {
            self.0.push_back(garbage);
        }
    }

    pub fn rows(&self) -> u32 {
        self.0.iter().map(|garbage| garbage.rows).sum()
    }
}

impl GarbageQueue for Incoming {
    fn take_row(&mut self) -> Option<usize> {
        let oldest = self.0.front_mut()?;
        let hole = oldest.hole;
        oldest.rows -= 1;
        if oldest.rows == 0 {
            self.0.pop_front();
        }
        Some(hole)
    }
}

/// For those who are not told of garbage, or leave it out of account.
pub struct NoGarbage;

impl GarbageQueue for NoGarbage {
    #[inline]
    fn take_row(&mut self) -> Option<usize> {
        None
    }
}
