//! Key paths, found by pressing buttons in copies of the real game. Gravity, lock delay and resets all count.

use super::Placement;
use super::plain::PoseSet;
use crate::engine::{Button, Event, Game};
use crate::rules::{Controls, Millis, Spin, Ticks};
use std::collections::BTreeMap;

/// No single step of a route waits longer than this for the piece to fall or lock.
const PATIENCE: Millis = Millis(5000);

/// How quick and how skilled the player is.
#[derive(Clone, Copy, Debug)]
pub struct Hands {
    pub per_press: Millis,
    /// Whether they steer a piece after lowering it.
    pub tucks: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub placement: Placement,
    /// Each with its tick counted from the route's start, and whether it is a press.
    pub keys: Vec<(Ticks, Button, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Tap(Button),
    /// Soft drop by a row.
    Push,
    /// Let gravity take it a row. Under the arcade's controls that is the only way to land without locking.
    Wait,
    Finish,
}

#[derive(Clone)]
struct Attempt {
    game: Game,
    start: Ticks,
    keys: Vec<(Ticks, Button, bool)>,
    locked: Option<Placement>,
}

/// The quickest route to each placement of the active piece and of the one that hold would bring.
///
/// No button may be down, and the soft drop must not be instant.
pub fn routes(game: &Game, hands: Hands) -> Vec<Route> {
    let pace = game.rules().time.ticks(hands.per_press).max(Ticks::ONE);
    let mut start = Attempt { game: game.clone(), start: game.now(), keys: Vec::new(), locked: None };
    start.game.take_events();
    let mut found = Vec::new();
    explore(start.clone(), pace, hands.tucks, &mut found);
    if game.position().can_hold() {
        start.take(Step::Tap(Button::Hold), pace);
        explore(start, pace, hands.tucks, &mut found);
    }
    let identity =
        |route: &Route| (route.placement.pose.piece, route.placement.cells(game.rules()), route.placement.spin);
    found.sort_by_key(|(ticks, route)| (identity(route), *ticks, route.keys.len()));
    found.dedup_by_key(|(_, route)| identity(route));
    found.into_iter().map(|(_, route)| route).collect()
}

fn explore(start: Attempt, pace: Ticks, tucks: bool, found: &mut Vec<(Ticks, Route)>) {
    let rules = start.game.position().rules().clone();
    let taps = [Button::Left, Button::Right].into_iter().chain(rules.rotation.turns().iter().map(|&turn| turn.into()));
    let lowering = [Step::Push, Step::Wait].into_iter().take(if rules.controls == Controls::Player { 1 } else { 2 });
    let steps: Vec<Step> = taps.map(Step::Tap).chain(lowering.filter(|_| tucks)).chain([Step::Finish]).collect();
    // Being somewhere by a spin is not the same as being there without one.
    let mut seen = [Spin::None, Spin::Mini, Spin::Full].map(|_| PoseSet::new());
    let (mut open, mut serial) = (BTreeMap::from([((start.game.now(), 0), start)]), 0);
    while let Some((_, attempt)) = open.pop_first() {
        let position = attempt.game.position();
        if let Some(placement) = attempt.locked {
            found.push((attempt.game.now(), Route { placement, keys: attempt.keys }));
        } else if position.pose().is_some_and(|pose| seen[position.spin() as usize].insert(pose)) {
            for &step in &steps {
                let mut next = attempt.clone();
                next.take(step, pace);
                serial += 1;
                open.insert((next.game.now(), serial), next);
            }
        }
    }
}

impl Attempt {
    fn take(&mut self, step: Step, pace: Ticks) {
        let sampled = self.game.rules().controls != Controls::Player;
        let height = |attempt: &Self| attempt.game.position().pose().map(|pose| pose.at.y);
        let (before, patience) = (height(self), self.game.rules().time.ticks(PATIENCE));
        match step {
            Step::Tap(button) => self.tap(button, pace),
            Step::Push if !sampled => self.tap(Button::Soft, Ticks(pace.0 / 8).max(Ticks::ONE)),
            Step::Finish if self.game.rules().queue.hard_drop => self.tap(Button::Drop, Ticks::ONE),
            Step::Wait if !self.game.gravity_on() => {}
            Step::Wait => self.run(patience, |attempt| height(attempt) != before),
            Step::Push | Step::Finish => {
                self.key(Button::Soft, true);
                self.run(patience, |attempt| step == Step::Push && height(attempt) != before);
                self.key(Button::Soft, false);
            }
        }
    }

    fn tap(&mut self, button: Button, rest: Ticks) {
        self.key(button, true);
        self.key(button, false);
        self.run(rest, |_| false);
    }

    fn key(&mut self, button: Button, pressed: bool) {
        self.keys.push((self.game.now() - self.start, button, pressed));
        if pressed {
            self.game.press(button)
        } else {
            self.game.release(button)
        }
        self.note_lock();
    }

    fn run(&mut self, ticks: Ticks, done: impl Fn(&Self) -> bool) {
        let end = self.game.now() + ticks;
        while self.game.now() < end && self.locked.is_none() && self.game.position().pose().is_some() && !done(self) {
            self.game.run_to(end.min(self.game.now() + self.game.quiet_ticks() + Ticks::ONE));
            self.note_lock();
        }
    }

    fn note_lock(&mut self) {
        for event in self.game.take_events() {
            if let Event::Locked(lock) = event {
                self.locked.get_or_insert(Placement { pose: lock.pose, spin: lock.clear.spin });
            }
        }
    }
}

impl Route {
    /// Whether the keys, started now, still lock the piece where they were meant to.
    pub fn holds_for(&self, game: &Game) -> bool {
        let mut attempt = Attempt { game: game.clone(), start: game.now(), keys: Vec::new(), locked: None };
        for &(tick, button, pressed) in &self.keys {
            attempt.run(attempt.start + tick - attempt.game.now(), |_| false);
            if attempt.locked.is_some() && pressed {
                return false;
            }
            attempt.key(button, pressed);
        }
        attempt.run(game.rules().time.ticks(PATIENCE), |_| false);
        attempt.locked.is_some_and(|locked| locked.same_as(self.placement, game.rules()))
    }
}
