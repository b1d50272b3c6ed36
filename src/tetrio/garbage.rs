//! One board's incoming garbage, as TETR.IO keeps it.
//!
//! A hole is only drawn as its row rises, and a flight only begins when the server confirms it. So what our log says of
//! an attack is written once the round is over.

use super::TICKS_A_FRAME;
use super::events::Attack;
use super::options::Options;
use crate::engine::GarbageQueue;
use crate::round::Edit;
use crate::rules::{Lehmer, Salvo, Ticks};
use jiff::Timestamp;

const COLUMNS: usize = 10;
/// More than this in one attack buries a board all the same.
const MOST_ROWS: u32 = 1000;
/// Until 6 May 2025, cancelling an attack drew no new hole.
const CANCELLING_DRAWS_FROM: Timestamp = Timestamp::constant(1_746_558_000, 0);

pub struct Meter<'a> {
    options: &'a Options,
    cancelling_draws: bool,
    /// All that have come, oldest first. Those before `oldest` are used up.
    attacks: Vec<Arrival>,
    oldest: usize,
    /// The rows of each of this board's own attacks, by number from 1, that have met none on the wire.
    sent: Vec<u32>,
    generator: Lehmer,
    hole: Option<usize>,
    is_hole_fresh: bool,
    moment: Moment,
}

/// When a piece locks.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub tick: Ticks,
    /// Attacks that land by this frame can rise.
    pub frame: u32,
}

/// An attack that has reached the meter.
struct Arrival {
    attack: Attack,
    came: Ticks,
    /// `None` until it is confirmed.
    lands_in_frame: Option<u32>,
    /// The last lock that found it still in flight.
    last_in_flight: Option<Ticks>,
    /// For each row that has left the meter, its hole if it rose.
    rows_gone: Vec<Option<usize>>,
}

impl<'a> Meter<'a> {
    pub fn new(options: &'a Options, date: Timestamp) -> Self {
        Self {
            options,
            cancelling_draws: date >= CANCELLING_DRAWS_FROM,
            attacks: Vec::new(),
            oldest: 0,
            sent: Vec::new(),
            generator: Lehmer::new(options.seed),
            hole: None,
            is_hole_fresh: false,
            moment: Moment::default(),
        }
    }

    /// Gives the attack's index, unless all of it was cancelled on the wire.
    pub fn receive(&mut self, mut attack: Attack, now: Ticks) -> Option<usize> {
        attack.rows = attack.rows.min(MOST_ROWS);
        if self.options.cancels_on_the_wire()
            && let Some(seen) = attack.seen
        {
            for unseen in self.sent.iter_mut().skip(seen as usize) {
                let met = attack.rows.min(*unseen);
                *unseen -= met;
                attack.rows -= met;
            }
        }
        if attack.rows == 0 {
            return None;
        }
        self.attacks.push(Arrival {
            attack,
            came: now,
            lands_in_frame: None,
            last_in_flight: None,
            rows_gone: Vec::new(),
        });
        Some(self.attacks.len() - 1)
    }

    pub fn confirm(&mut self, number: u32, frame: u32) {
        if let Some(arrival) = self.attacks[self.oldest..].iter_mut().find(|arrival| arrival.attack.number == number) {
            arrival.lands_in_frame = Some(frame + self.options.garbagespeed);
        }
    }

    pub fn note_sent(&mut self, sent: Salvo) {
        self.sent.extend(sent.attacks());
    }

    pub fn at(&mut self, moment: Moment) -> &mut Self {
        self.moment = moment;
        self
    }

    /// The attack with this index as inputs of ours: one for each run of rows that share a hole.
    pub fn edits(&self, index: usize) -> Vec<Edit> {
        let arrival = &self.attacks[index];
        let usual_flight = Ticks((self.options.garbagespeed * TICKS_A_FRAME).into());
        let by_frame = arrival.lands_in_frame.map(|frame| Ticks((frame * TICKS_A_FRAME).into()));
        let after_last_lock = arrival.last_in_flight.map(|tick| tick + Ticks::ONE);
        let lands = by_frame.unwrap_or(arrival.came + usual_flight).max(after_last_lock.unwrap_or_default());

        // A row that never rose is given the hole of a neighbour that did.
        let mut hole = arrival.rows_gone.iter().flatten().next().copied().unwrap_or(0);
        let mut holes = Vec::new();
        for row in 0..arrival.attack.rows as usize {
            hole = arrival.rows_gone.get(row).copied().flatten().unwrap_or(hole);
            holes.push(hole);
        }
        let edit =
            |run: &[usize]| Edit::Receive { rows: run.len() as u16, hole: run[0] as u8, flight: lands - arrival.came };
        holes.chunk_by(PartialEq::eq).map(edit).collect()
    }

    fn happens(&mut self, likelihood: f64) -> bool {
        const PARTS: usize = 1 << 30;
        (self.generator.below(PARTS) as f64) < likelihood * PARTS as f64
    }

    fn draw_hole(&mut self) -> usize {
        let hole = match self.hole {
            Some(last) if self.options.messiness_nosame => {
                let other = self.generator.below(COLUMNS - 1);
                other + usize::from(other >= last)
            }
            _ => self.generator.below(COLUMNS),
        };
        self.hole = Some(hole);
        self.is_hole_fresh = true;
        hole
    }

    fn hole_for_next_row(&mut self) -> usize {
        let hole = match self.hole {
            None => self.draw_hole(),
            Some(hole) => {
                let moves = self.happens(self.options.messiness_inner);
                if moves && !self.is_hole_fresh { self.draw_hole() } else { hole }
            }
        };
        self.is_hole_fresh = false;
        hole
    }

    /// `hole` is `None` for a row that was cancelled.
    fn remove_row(&mut self, hole: Option<usize>) {
        let arrival = &mut self.attacks[self.oldest];
        arrival.rows_gone.push(hole);
        if arrival.rows_left() > 0 {
            return;
        }
        self.oldest += 1;
        if (hole.is_some() || self.cancelling_draws) && self.happens(self.options.messiness_change) {
            self.draw_hole();
        }
    }
}

impl Arrival {
    fn rows_left(&self) -> u32 {
        self.attack.rows - self.rows_gone.len() as u32
    }
}

impl GarbageQueue for Meter<'_> {
    fn rows(&self) -> u32 {
        self.attacks[self.oldest..].iter().map(Arrival::rows_left).sum()
    }

    fn take_row(&mut self) -> Option<usize> {
        let arrival = self.attacks.get_mut(self.oldest)?;
        if arrival.lands_in_frame.is_none_or(|frame| frame > self.moment.frame) {
            arrival.last_in_flight = Some(self.moment.tick);
            return None;
        }
        let hole = match arrival.attack.hole {
            Some(given) => given % COLUMNS,
            None => self.hole_for_next_row(),
        };
        self.remove_row(Some(hole));
        Some(hole)
    }

    fn cancel_row(&mut self) -> bool {
        let has_row = self.oldest < self.attacks.len();
        if has_row {
            self.remove_row(None);
        }
        has_row
    }
}
