//! Keeps a game safe: suspended to disk while it runs, and recorded the moment that it ends.

use crate::coach::stats::Faults;
use crate::gui::desk::Desk;
use crate::replay::{GameLabel, Replay};
use crate::round::LiveRound;
use crate::rules::Ticks;
use crate::store::{GameLock, Record, VersusResult, new_label};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

const SUSPEND_EVERY: Duration = Duration::from_secs(1);

pub struct Keeper {
    label: GameLabel,
    /// Taken on the disk's thread, with the first save.
    claim: Arc<OnceLock<Option<GameLock>>>,
    /// When it was last saved, at which tick, and with how many inputs.
    saved: (Instant, Ticks, usize),
}

impl Keeper {
    pub fn new(now: Instant) -> Self {
        Self { label: new_label(), claim: Arc::default(), saved: (now, Ticks::ZERO, 0) }
    }

    pub fn resumed(label: GameLabel, claim: GameLock, now: Instant) -> Self {
        Self { label: GameLabel { resumed: true, ..label }, claim: Arc::new(Some(claim).into()), ..Self::new(now) }
    }

    pub fn suspend_if_due(&mut self, desk: &Desk, live: &LiveRound) {
        if desk.now >= self.saved.0 + SUSPEND_EVERY && !desk.disk.busy() {
            self.suspend(desk, live);
        }
    }

    pub fn suspend(&mut self, desk: &Desk, live: &LiveRound) {
        let (round, inputs) = (live.round(), live.log().inputs.len());
        let begun = inputs > 0 || round.tally().pieces > 0;
        if begun
            && round.games().len() == 1
            && round.ending().is_none()
            && (round.now(), inputs) != (self.saved.1, self.saved.2)
        {
            self.saved = (desk.now, round.now(), inputs);
            let (replay, claim) = (Replay::of(live, self.label.clone()), self.claim.clone());
            desk.disk.queue(move |home| {
                claim.get_or_init(|| home.claim(&replay.label.id));
                home.suspend(&replay)
            });
        }
    }

    /// Returns what was recorded. A game that was given up before its first piece is just dropped.
    pub fn record(
        self,
        desk: &mut Desk,
        live: &LiveRound,
        faults: &Faults,
        versus: Option<VersusResult>,
    ) -> Option<(Record, Replay)> {
        let mut record = Record::new(&self.label, live, faults);
        record.versus = versus;
        let played = live.round().games().iter().any(|game| game.position().tally().pieces > 0);
        let kept = played.then(|| (record, Replay::of(live, self.label.clone())));
        kept.clone().into_iter().for_each(|(record, replay)| desk.record(record, replay));
        // The claim is held until the game is off the disk, or another window could offer it.
        desk.disk.queue(move |home| {
            if !played {
                home.discard_suspended(&self.label.id);
            }
            drop(self.claim);
            Ok(())
        });
        kept
    }
}
