//! Garbage that waits to rise.

use super::GarbageQueue;
use crate::rules::Ticks;
use std::collections::VecDeque;

/// One attack: rows that share a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Garbage {
    pub rows: u32,
    pub hole: usize,
}

/// An attack on the meter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IncomingAttack {
    pub garbage: Garbage,
    /// Before this tick it is in flight: it can be cancelled, but doesn't rise.
    pub lands: Ticks,
}

/// The attacks received, oldest first. None of them is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Incoming(VecDeque<IncomingAttack>);

impl Incoming {
    pub fn push(&mut self, attack: IncomingAttack) {
        if attack.garbage.rows > 0 {
            self.0.push_back(attack);
        }
    }

    pub fn attacks(&self) -> impl Iterator<Item = IncomingAttack> + '_ {
        self.0.iter().copied()
    }

    pub fn rows(&self) -> u32 {
        self.attacks().map(|attack| attack.garbage.rows).sum()
    }

    pub fn at(&mut self, now: Ticks) -> IncomingAt<'_> {
        IncomingAt { incoming: self, now }
    }

    fn pop_row(&mut self) -> Option<usize> {
        let oldest = &mut self.0.front_mut()?.garbage;
        let hole = oldest.hole;
        oldest.rows -= 1;
        if oldest.rows == 0 {
            self.0.pop_front();
        }
        Some(hole)
    }
}

/// The attacks as a lock in this tick finds them.
pub struct IncomingAt<'a> {
    incoming: &'a mut Incoming,
    now: Ticks,
}

impl GarbageQueue for IncomingAt<'_> {
    fn rows(&self) -> u32 {
        self.incoming.rows()
    }

    fn take_row(&mut self) -> Option<usize> {
        if self.incoming.0.front()?.lands <= self.now { self.incoming.pop_row() } else { None }
    }

    fn cancel_row(&mut self) -> bool {
        self.incoming.pop_row().is_some()
    }
}

/// For those who are not told of garbage, or leave it out of account.
pub struct NoGarbage;

impl GarbageQueue for NoGarbage {
    #[inline]
    fn rows(&self) -> u32 {
        0
    }

    #[inline]
    fn take_row(&mut self) -> Option<usize> {
        None
    }
}
