//! Key paths, found by pressing buttons in copies of the real game. Gravity, lock delay and resets all count.

use super::plain::PoseSet;
use super::{Hands, Placement, Reached};
use crate::engine::{Button, Event, Game};
use crate::rules::{Controls, Millis, Rules, Spin, Ticks};
use enum_map::EnumMap;
use std::collections::BTreeMap;

/// No single step of a route waits longer than this for the piece to fall or lock.
const PATIENCE: Millis = Millis(5000);
/// A held soft drop lowers the piece by so many rows in the time of one press.
const ROWS_PER_PRESS: u64 = 8;

/// A button going down or coming up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyChange {
    /// Counted from the route's start.
    pub tick: Ticks,
    pub button: Button,
    pub pressed: bool,
}

/// The keys that lock a piece at a placement. No button is down after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub placement: Placement,
    pub keys: Vec<KeyChange>,
}

impl Route {
    /// Makes the presses that the model found, and then takes the piece down. `None` if it locks anywhere else.
    ///
    /// `first_frame` is the tick in which the piece first takes input. A press that was due before now comes now.
    pub fn of(reached: &Reached, game: &Game, first_frame: Ticks) -> Option<Self> {
        let tick = |frame: i32| Ticks(first_frame.0.saturating_add_signed(frame.into())) - game.now();
        let mut keys = Vec::new();
        for press in &reached.presses {
            keys.push(KeyChange { tick: tick(press.from), button: press.button, pressed: true });
            keys.push(KeyChange { tick: tick(press.until), button: press.button, pressed: false });
        }
        keys.sort_by_key(|key| key.tick);

        let mut attempt = Attempt::new(game);
        attempt.follow(&keys)?;
        attempt.wait(first_frame - attempt.game.now());
        if attempt.locked.is_none() {
            attempt.make(Manoeuvre::Finish, Ticks::ONE);
        }
        let placement = attempt.locked.filter(|locked| locked.same_as(reached.placement, game.rules()))?;
        Some(Self { placement, keys: attempt.keys })
    }

    /// Whether the keys, started now, still lock the piece where they were meant to.
    pub fn holds_for(&self, game: &Game) -> bool {
        let mut attempt = Attempt::new(game);
        if attempt.follow(&self.keys).is_none() {
            return false;
        }
        attempt.wait(attempt.patience());
        attempt.locked.is_some_and(|locked| locked.same_as(self.placement, game.rules()))
    }
}

/// The quickest route to each placement of the active piece and of the one that hold would bring.
///
/// No button may be down, and the soft drop must not be instant.
pub fn routes(game: &Game, hands: Hands) -> Vec<Route> {
    let rules = game.rules();
    let pace = rules.time.ticks(hands.per_press).max(Ticks::ONE);
    let manoeuvres = manoeuvres(rules, hands);
    let mut start = Attempt::new(game);

    let mut found = explore(start.clone(), &manoeuvres, pace);
    if game.position().can_hold() {
        start.tap(Button::Hold, pace);
        found.extend(explore(start, &manoeuvres, pace));
    }

    let outcome = |Route { placement, .. }: &Route| (placement.pose.piece, placement.cells(rules), placement.spin);
    found.sort_by_key(|found| (outcome(&found.route), found.locked_at, found.route.keys.len()));
    found.dedup_by_key(|found| outcome(&found.route));
    found.into_iter().map(|found| found.route).collect()
}

/// One step of a route.
#[derive(Clone, Copy, PartialEq)]
enum Manoeuvre {
    Tap(Button),
    /// Soft drop by a row.
    Push,
    /// Let gravity take it a row. Under the arcade's controls that is the only way to land without locking.
    Fall,
    /// Take the piece down and lock it.
    Finish,
}

/// What these hands can do under these rules.
fn manoeuvres(rules: &Rules, hands: Hands) -> Vec<Manoeuvre> {
    let mut manoeuvres = vec![Manoeuvre::Tap(Button::Left), Manoeuvre::Tap(Button::Right)];
    manoeuvres.extend(rules.rotation.turns().iter().map(|&turn| Manoeuvre::Tap(turn.into())));
    if hands.tucks {
        manoeuvres.push(Manoeuvre::Push);
        if rules.controls != Controls::Player {
            manoeuvres.push(Manoeuvre::Fall);
        }
    }
    manoeuvres.push(Manoeuvre::Finish);
    manoeuvres
}

/// A route, with the tick by which it has locked its piece.
struct TimedRoute {
    route: Route,
    locked_at: Ticks,
}

/// Tries every manoeuvre from every pose, earliest first.
fn explore(start: Attempt, manoeuvres: &[Manoeuvre], pace: Ticks) -> Vec<TimedRoute> {
    let mut found = Vec::new();
    // Being somewhere by a spin is not the same as being there without one.
    let mut seen: EnumMap<Spin, PoseSet> = EnumMap::from_fn(|_| PoseSet::new());
    // Attempts at the same tick keep the order in which they were made.
    let mut serial = 0;
    let mut open = BTreeMap::from([((start.game.now(), serial), start)]);
    while let Some((_, attempt)) = open.pop_first() {
        let position = attempt.game.position();
        if let Some(placement) = attempt.locked {
            found.push(TimedRoute { route: Route { placement, keys: attempt.keys }, locked_at: attempt.game.now() });
        } else if let Some(pose) = position.pose()
            && seen[position.spin()].insert(pose)
        {
            for &manoeuvre in manoeuvres {
                let mut next = attempt.clone();
                next.make(manoeuvre, pace);
                serial += 1;
                open.insert((next.game.now(), serial), next);
            }
        }
    }
    found
}

/// A copy of the game, with the keys pressed in it so far.
#[derive(Clone)]
struct Attempt {
    game: Game,
    start: Ticks,
    keys: Vec<KeyChange>,
    /// Where the first piece to lock did so.
    locked: Option<Placement>,
}

impl Attempt {
    fn new(game: &Game) -> Self {
        let mut game = game.clone();
        game.take_events();
        Self { start: game.now(), game, keys: Vec::new(), locked: None }
    }

    /// `None` if the piece locks while a press is still to come.
    fn follow(&mut self, keys: &[KeyChange]) -> Option<()> {
        for key in keys {
            self.wait(self.start + key.tick - self.game.now());
            if !key.pressed {
                self.release(key.button);
            } else if self.locked.is_none() {
                self.press(key.button);
            } else {
                return None;
            }
        }
        Some(())
    }

    fn make(&mut self, manoeuvre: Manoeuvre, pace: Ticks) {
        let rules = self.game.rules();
        match manoeuvre {
            Manoeuvre::Tap(button) => self.tap(button, pace),
            Manoeuvre::Push if rules.controls == Controls::Player => {
                self.tap(Button::Soft, Ticks(pace.0 / ROWS_PER_PRESS).max(Ticks::ONE));
            }
            Manoeuvre::Push => {
                self.press(Button::Soft);
                self.wait_for_a_row();
                self.release(Button::Soft);
            }
            Manoeuvre::Fall if self.game.gravity_on() => self.wait_for_a_row(),
            Manoeuvre::Fall => {}
            Manoeuvre::Finish if rules.queue.hard_drop => self.tap(Button::Drop, Ticks::ONE),
            Manoeuvre::Finish => {
                self.press(Button::Soft);
                self.wait(self.patience());
                self.release(Button::Soft);
            }
        }
    }

    fn tap(&mut self, button: Button, rest: Ticks) {
        self.press(button);
        self.release(button);
        self.wait(rest);
    }

    fn press(&mut self, button: Button) {
        self.keys.push(KeyChange { tick: self.game.now() - self.start, button, pressed: true });
        self.game.press(button);
        self.note_lock();
    }

    fn release(&mut self, button: Button) {
        self.keys.push(KeyChange { tick: self.game.now() - self.start, button, pressed: false });
        self.game.release(button);
        self.note_lock();
    }

    fn wait(&mut self, ticks: Ticks) {
        self.wait_until(ticks, |_| false);
    }

    fn wait_for_a_row(&mut self) {
        let row_before = self.row();
        self.wait_until(self.patience(), |attempt| attempt.row() != row_before);
    }

    /// Every wait also ends when the piece locks, or the game ends.
    fn wait_until(&mut self, longest: Ticks, done: impl Fn(&Self) -> bool) {
        let end = self.game.now() + longest;
        while self.game.now() < end && self.is_under_way() && !done(self) {
            self.game.run_to(end.min(self.game.now() + self.game.quiet_ticks() + Ticks::ONE));
            self.note_lock();
        }
    }

    fn is_under_way(&self) -> bool {
        self.locked.is_none() && self.game.position().top_out().is_none()
    }

    fn note_lock(&mut self) {
        for event in self.game.take_events() {
            if let Event::Locked(lock) = event {
                self.locked.get_or_insert(Placement::of(&lock));
            }
        }
    }

    fn row(&self) -> Option<i8> {
        self.game.position().pose().map(|pose| pose.at.y)
    }

    fn patience(&self) -> Ticks {
        self.game.rules().time.ticks(PATIENCE)
    }
}
