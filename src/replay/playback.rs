//! Playing a replay back: checking it, running it and seeking in it.

use super::{Replay, Summary};
use crate::round::{Action, LoggedPlacement, Round, RoundEvent};
use crate::rules::{Millis, Ticks};
use std::sync::Arc;

/// A seek plays at most this much, from the snapshot before it.
const SNAPSHOT_EVERY: Millis = Millis(10_000);

/// A place in a replay. Every input up to and including the round's current tick has been applied.
#[derive(Clone)]
struct Cursor {
    round: Round,
    inputs_done: usize,
    /// How many placements have been forced, when the inputs are not trusted.
    forced: Option<usize>,
}

impl Cursor {
    fn start(replay: &Replay, from_placements: bool) -> Self {
        Self { round: Round::new(Arc::new(replay.setup.clone())), inputs_done: 0, forced: from_placements.then_some(0) }
    }

    fn run_to(&mut self, replay: &Replay, tick: Ticks, watch: &mut impl FnMut(&Round, RoundEvent)) {
        // A round can be over as it begins.
        self.report(watch);
        while let Some(input) = replay.log.inputs.get(self.inputs_done).filter(|input| input.tick <= tick) {
            self.pass_time(replay, input.tick, watch);
            if self.forced.is_none() || matches!(input.action, Action::Edit(_) | Action::Quit) {
                self.round.act(input.seat, &input.action);
                self.report(watch);
            }
            self.inputs_done += 1;
        }
        self.pass_time(replay, tick, watch);
    }

    fn pass_time(&mut self, replay: &Replay, tick: Ticks, watch: &mut impl FnMut(&Round, RoundEvent)) {
        while let Some(forced) = self.forced {
            let Some(placed) = replay.log.placements.get(forced).filter(|placed| placed.tick <= tick) else {
                return self.round.jump_to(tick);
            };
            self.round.jump_to(placed.tick);
            self.round.force(placed);
            self.forced = Some(forced + 1);
            self.report(watch);
        }
        while self.round.is_before(tick) {
            self.round.advance(tick);
            self.report(watch);
        }
    }

    fn report(&mut self, watch: &mut impl FnMut(&Round, RoundEvent)) {
        if self.round.has_events() {
            let happenings: Vec<RoundEvent> = self.round.take_events().collect();
            happenings.into_iter().for_each(|happening| watch(&self.round, happening));
        }
    }
}

impl Replay {
    /// Plays the inputs, and fails unless they give the recorded placements and result.
    pub fn verify(&self) -> Result<Summary, String> {
        self.snapshots(false).1.map(|()| self.claims)
    }

    fn snapshots(&self, from_placements: bool) -> (Vec<Cursor>, Result<(), String>) {
        let (mut cursor, mut snapshots) = (Cursor::start(self, from_placements), Vec::new());
        let (mut placed, mut first_wrong) = (0, None);
        let mut compare = |_: &Round, happening: RoundEvent| {
            if let Some(played) = LoggedPlacement::of(&happening) {
                placed += 1;
                if self.log.placements.get(placed - 1) != Some(&played) {
                    first_wrong.get_or_insert(placed);
                }
            }
        };
        for tick in (0..=self.claims.tick.0).step_by(self.snapshot_interval().0 as usize) {
            cursor.run_to(self, Ticks(tick), &mut compare);
            snapshots.push(cursor.clone());
        }
        cursor.run_to(self, self.claims.tick, &mut compare);
        let played = Summary::of(&cursor.round);
        let summary =
            |claims: Summary| format!("{} points and {} lines in {}", claims.score, claims.lines, claims.time_ms);
        let verdict = match first_wrong.or((placed < self.log.placements.len()).then_some(placed + 1)) {
            Some(piece) => Err(format!("the inputs don't give the recorded game: it first differs at piece {piece}")),
            None if played == self.claims => Ok(()),
            None => Err(format!("the replay claims {}, but its inputs give {}", summary(self.claims), summary(played))),
        };
        (snapshots, verdict)
    }

    fn snapshot_interval(&self) -> Ticks {
        self.setup.rules.time.ticks(SNAPSHOT_EVERY)
    }
}

#[derive(Clone)]
pub struct Playback {
    replay: Arc<Replay>,
    snapshots: Arc<[Cursor]>,
    cursor: Cursor,
    doubt: Option<String>,
}

impl Playback {
    /// A replay that fails verification plays from its placements instead.
    pub fn new(replay: Replay) -> Self {
        let (snapshots, doubt) = match replay.snapshots(false) {
            (snapshots, Ok(())) => (snapshots, None),
            (_, Err(doubt)) => (replay.snapshots(true).0, Some(doubt)),
        };
        Self { cursor: snapshots[0].clone(), snapshots: snapshots.into(), replay: Arc::new(replay), doubt }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Why the replay is unverified, if it is.
    pub fn doubt(&self) -> Option<&str> {
        self.doubt.as_deref()
    }

    pub fn round(&self) -> &Round {
        &self.cursor.round
    }

    pub fn end(&self) -> Ticks {
        self.replay.claims.tick
    }

    /// Runs forward, showing `watch` each happening with the round as it stood just after.
    pub fn run_to(&mut self, tick: Ticks, mut watch: impl FnMut(&Round, RoundEvent)) {
        self.cursor.run_to(&self.replay, tick.min(self.end()), &mut watch);
    }

    pub fn seek(&mut self, tick: Ticks) {
        let tick = tick.min(self.end());
        self.cursor = self.snapshots[(tick.0 / self.replay.snapshot_interval().0) as usize].clone();
        self.run_to(tick, |_, _| {});
    }

    /// Shows `watch` the whole game from before its first input.
    pub fn scan(&self, mut watch: impl FnMut(&Round, RoundEvent)) {
        Cursor::start(&self.replay, self.doubt.is_some()).run_to(&self.replay, self.end(), &mut watch);
    }
}
