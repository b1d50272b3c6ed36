//! A clone must be a complete snapshot, since undo, seeking and the bot all go back to one.
//!
//! The check follows GGRS's sync test: save, run on, restore, run the same keys again, and compare. It compares what
//! each run showed at the time, because two clones that share a cell are always equal to each other.

use super::generated::{Key, Trial, random_keys};
use super::position;
use crate::engine::{Button, Event, Game, Garbage};
use crate::matrix::Piece;
use crate::reading::Within;
use crate::round::{Action, GarbageSource, Mode, OnTopOut, Round, Setup, Start};
use crate::rules::{Handling, Rules, Ticks, default_rules, shipped};
use std::cell::Cell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use std::sync::Arc;

/// Long enough for a piece or two to lock between the save and the restore.
const KEYS_PER_SNAPSHOT: usize = 20;

/// Something that is played by keys, and claims that a clone saves all of it.
trait Playable: Clone {
    fn play(&mut self, key: Key) -> Observation;
}

/// What could be seen of the games after one key.
#[derive(Debug, PartialEq)]
struct Observation {
    events: Vec<Event>,
    checksums: Vec<u64>,
}

/// How a sync test fails.
#[derive(Debug, PartialEq)]
enum Desync {
    /// The same keys did something else the second time.
    AfterRestoring,
    /// Both runs agree, but not with a game that was never saved or restored.
    FromUninterruptedGame,
}

fn sync_test<P: Playable>(start: impl Fn() -> P, keys: &[Key]) -> Result<(), Desync> {
    let uninterrupted = observe(&mut start(), keys);
    let mut subject = start();
    for (keys, expected) in keys.chunks(KEYS_PER_SNAPSHOT).zip(uninterrupted.chunks(KEYS_PER_SNAPSHOT)) {
        let snapshot = subject.clone();
        let first_run = observe(&mut subject, keys);
        subject = snapshot;
        let second_run = observe(&mut subject, keys);
        if second_run != first_run {
            return Err(Desync::AfterRestoring);
        }
        if second_run != expected {
            return Err(Desync::FromUninterruptedGame);
        }
    }
    Ok(())
}

fn observe(subject: &mut impl Playable, keys: &[Key]) -> Vec<Observation> {
    keys.iter().map(|&key| subject.play(key)).collect()
}

fn checksum(game: &Game) -> u64 {
    let position = game.position();
    let mut hasher = DefaultHasher::new();
    game.now().hash(&mut hasher);
    position.board().hash(&mut hasher);
    position.pose().hash(&mut hasher);
    position.held().map(|deal| deal.block()).hash(&mut hasher);
    for deal in position.previews() {
        deal.block().hash(&mut hasher);
    }
    position.incoming_rows().hash(&mut hasher);
    position.tally().score.hash(&mut hasher);
    hasher.finish()
}

impl Playable for Game {
    fn play(&mut self, key: Key) -> Observation {
        key.play(self);
        Observation { events: self.take_events().collect(), checksums: vec![checksum(self)] }
    }
}

impl Playable for Round {
    fn play(&mut self, key: Key) -> Observation {
        while self.is_before(key.tick) {
            self.advance(key.tick);
        }
        // The seats take turns by the tick, so that their games differ.
        let seats: Vec<_> = self.seats().collect();
        let seat = seats[key.tick.0 as usize % seats.len()];
        self.act(seat, &if key.down { Action::Press(key.button) } else { Action::Release(key.button) });
        Observation {
            events: self.take_events().map(|happened| happened.event).collect(),
            checksums: seats.iter().map(|&seat| checksum(self.game(seat))).collect(),
        }
    }
}

#[test]
fn restoring_a_snapshot_changes_nothing() {
    for trial in Trial::all() {
        assert_eq!(sync_test(|| trial.new_game(), &trial.keys()), Ok(()), "{:?}", trial.new_game().rules());
    }
}

#[test]
fn restoring_a_snapshot_changes_nothing_in_a_round_with_garbage() {
    for mode in [Mode::Dig18, Mode::Survival, Mode::Versus] {
        let mut risen = 0;
        for (rules, seed) in shipped().iter().filter(|rules| mode.suits(rules)).zip(0..) {
            let setup = Arc::new(setup_with_early_garbage(rules.clone(), mode, seed));
            let start = || Round::new(setup.clone());
            let mut keys = three_drops();
            keys.extend(random_keys(rules, seed, 400));
            assert_eq!(sync_test(start, &keys), Ok(()), "{mode:?} under {}", rules.name);
            risen += garbage_rows_risen(&observe(&mut start(), &keys));
        }
        assert!(risen > 0, "no garbage rose in {mode:?}, so none was tested");
    }
}

/// Random keys clear no rows and soon top out, so each mode is helped to its garbage.
fn setup_with_early_garbage(rules: Arc<Rules>, mode: Mode, seed: u64) -> Setup {
    let mut setup = Setup::new(rules, mode, seed);
    setup.mode_rules.on_top_out = OnTopOut::EmptiesTheBoard;
    match &mut setup.mode_rules.garbage {
        GarbageSource::Timed { first_wait_ms, .. } => *first_wait_ms = Within::new(1000),
        GarbageSource::Opponent => {
            let three_doubles = Start { rows: vec!["XXXX..XXXX".into(); 7], ..Start::default() };
            setup.start = Some(three_doubles.with_queue(&[Piece::O; 3]));
        }
        // An emptied board is topped up again.
        GarbageSource::Dig { .. } | GarbageSource::Logged | GarbageSource::None => {}
    }
    setup
}

fn three_drops() -> Vec<Key> {
    let press = Key { tick: Ticks::ZERO, button: Button::Drop, down: true };
    [press, Key { down: false, ..press }].repeat(3)
}

fn garbage_rows_risen(observations: &[Observation]) -> u32 {
    let events = observations.iter().flat_map(|observation| &observation.events);
    events.map(|event| if let Event::Locked(lock) = event { lock.risen } else { 0 }).sum()
}

/// A game that is sent a row of garbage at each hard drop, with the hole wherever `next_hole` says.
#[derive(Clone)]
struct GarbageGame<F> {
    game: Game,
    next_hole: F,
}

impl<F: FnMut() -> usize + Clone> Playable for GarbageGame<F> {
    fn play(&mut self, key: Key) -> Observation {
        if key.down && key.button == Button::Drop {
            let hole = (self.next_hole)() % self.game.rules().board.columns();
            self.game.position_mut().receive(Garbage { rows: 1, hole });
        }
        self.game.play(key)
    }
}

/// `holes` is called at the start of each game, for that game's source of holes.
fn sync_test_with_holes<F: FnMut() -> usize + Clone>(holes: impl Fn() -> F) -> Result<(), Desync> {
    let start = || {
        let game = Game::new(position("modern", &[], "T"), Handling::default());
        GarbageGame { game, next_hole: holes() }
    };
    let mut keys = three_drops();
    keys.extend(random_keys(&default_rules(), 1, 100));
    sync_test(start, &keys)
}

fn count(counter: &Cell<usize>) -> usize {
    counter.replace(counter.get() + 1)
}

thread_local! {
    static COUNTER: Cell<usize> = const { Cell::new(0) };
}

#[test]
fn the_sync_test_passes_a_game_that_owns_its_state() {
    let owned = || {
        let counter = Cell::new(0);
        move || count(&counter)
    };
    assert_eq!(sync_test_with_holes(owned), Ok(()));
}

#[test]
fn the_sync_test_fails_a_game_whose_clones_share_a_cell() {
    let shared = || {
        let counter = Rc::new(Cell::new(0));
        move || count(&counter)
    };
    assert_eq!(sync_test_with_holes(shared), Err(Desync::AfterRestoring));
}

#[test]
fn the_sync_test_fails_a_game_that_keeps_state_in_its_thread() {
    let in_the_thread = || || COUNTER.with(count);
    assert_eq!(sync_test_with_holes(in_the_thread), Err(Desync::AfterRestoring));
}

#[test]
fn the_sync_test_fails_a_game_that_depends_on_the_games_before_it() {
    let by_games_so_far = || {
        let hole = COUNTER.with(count);
        move || hole
    };
    assert_eq!(sync_test_with_holes(by_games_so_far), Err(Desync::FromUninterruptedGame));
}
