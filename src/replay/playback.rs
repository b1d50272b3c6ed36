//! Running a replay and seeking in it.

use super::cursor::{Cursor, Source};
use super::{Mismatch, Replay};
use crate::round::{Round, RoundEvent, Seat};
use crate::rules::{Millis, Ticks};
use std::sync::Arc;

/// A seek plays this much at most, from the snapshot before it.
const SNAPSHOT_EVERY: Millis = Millis(10_000);
/// A game of many hours spaces its snapshots wider instead, which bounds their memory.
const MOST_SNAPSHOTS: u64 = 1000;

/// A clone shares the replay and its snapshots, and has a place of its own.
#[derive(Clone)]
pub struct Playback {
    replay: Arc<Replay>,
    snapshots: Arc<[Cursor]>,
    snapshot_interval: Ticks,
    cursor: Cursor,
    mismatch: Option<Mismatch>,
}

impl Playback {
    /// A replay that fails verification plays from its placements instead.
    pub fn new(replay: impl Into<Arc<Replay>>) -> Self {
        let replay = replay.into();
        let mismatch = replay.verify().err();
        let end = replay.summary.tick;
        let snapshot_interval = replay.setup.rules.time.ticks(SNAPSHOT_EVERY).max(Ticks(end.0 / MOST_SNAPSHOTS));

        let mut cursor = Cursor::start(&replay, source(mismatch));
        let mut snapshots = Vec::new();
        for tick in (0..=end.0).step_by(snapshot_interval.0 as usize) {
            cursor.run_to(&replay, Ticks(tick), &mut |_, _| {});
            snapshots.push(cursor.clone());
        }
        Self { replay, cursor: snapshots[0].clone(), snapshots: snapshots.into(), snapshot_interval, mismatch }
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    /// The seat whose game it is.
    pub fn seat(&self) -> Seat {
        self.replay.label.seat
    }

    /// Why the replay is unverified, if it is.
    pub fn mismatch(&self) -> Option<Mismatch> {
        self.mismatch
    }

    pub fn round(&self) -> &Round {
        &self.cursor.round
    }

    pub fn end(&self) -> Ticks {
        self.replay.summary.tick
    }

    /// Runs forward, showing `watch` each event with the round as it stood just after.
    pub fn run_to(&mut self, tick: Ticks, mut watch: impl FnMut(&Round, RoundEvent)) {
        self.cursor.run_to(&self.replay, tick.min(self.end()), &mut watch);
    }

    pub fn seek(&mut self, tick: Ticks) {
        let tick = tick.min(self.end());
        self.cursor = self.snapshots[(tick.0 / self.snapshot_interval.0) as usize].clone();
        self.run_to(tick, |_, _| {});
    }

    /// Shows `watch` the whole game from before its first input.
    pub fn scan(&self, mut watch: impl FnMut(&Round, RoundEvent)) {
        Cursor::start(&self.replay, source(self.mismatch)).run_to(&self.replay, self.end(), &mut watch);
    }
}

fn source(mismatch: Option<Mismatch>) -> Source {
    if mismatch.is_some() { Source::Placements } else { Source::Inputs }
}
