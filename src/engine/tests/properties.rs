//! What holds under every rule set, shipped or generated, whatever is pressed.

use super::generated::{Trial, random_keys};
use crate::engine::{Event, Game, Garbage, Lock, Position, StartingPosition};
use crate::matrix::Cell;
use crate::reading::tests::mutations;
use crate::rules::{Dealing, Field, Handling, Millis, Rules, Ticks, shipped_text};
use std::sync::Arc;

#[test]
fn cells_are_conserved_locks_have_support_and_the_piece_never_overlaps() {
    const KEYS_PER_GARBAGE_ROW: usize = 40;
    let mut locks = 0;
    for trial in Trial::all() {
        let mut game = trial.new_game();
        let field = game.rules().board;
        let mut blocks = 0;
        for (key, number) in trial.keys().into_iter().zip(1..) {
            key.play(&mut game);
            if number % KEYS_PER_GARBAGE_ROW == 0 {
                game.position_mut().receive(Garbage { rows: 1, hole: 1 });
            }
            for event in game.take_events() {
                if let Event::Locked(lock) = event {
                    let stack = lock.before.stack();
                    assert!(stack.fits(lock.cells) && !stack.fits(lock.cells.moved(Cell::DOWN)), "{lock:?}");
                    blocks = blocks_after(blocks, &lock, field);
                    locks += 1;
                }
            }
            let position = game.position();
            assert_eq!(position.board().blocks().count(), blocks, "{:?}", game.rules());
            // On the NES a piece that spawns in the stack may still be steered out of it.
            assert!(field.spawns_overlapping() || position.cells().is_none_or(|cells| position.stack().fits(cells)));
        }
    }
    assert!(locks > 1000, "{locks}");
}

fn blocks_after(blocks_before: usize, lock: &Lock, field: Field) -> usize {
    let placed = lock.cells.iter().filter(|cell| cell.y < field.kept_rows() as i8).count();
    let risen = lock.risen as usize * (field.columns() - 1);
    let cleared = lock.clear.rows as usize * field.columns();
    blocks_before + placed + risen - cleared
}

#[test]
fn the_display_rate_changes_nothing() {
    for trial in Trial::all() {
        let tick_by_tick = played(&trial, |game, _| game.step());
        for hertz in [30, 60, 144, 240] {
            let frame = tick_by_tick.rules().time.ticks(Millis(1000 / hertz));
            let frame_by_frame = played(&trial, |game, next_key| {
                let next_frame = Ticks((game.now().0 + 1).next_multiple_of(frame.0));
                game.run_to(next_frame.min(next_key));
            });
            assert!(frame_by_frame == tick_by_tick, "{hertz} Hz, {:?}", tick_by_tick.rules());
        }
    }
}

/// `advance` takes the game some of the way towards the tick of the next key.
fn played(trial: &Trial, advance: impl Fn(&mut Game, Ticks)) -> Game {
    let mut game = trial.new_game();
    for key in trial.keys() {
        while game.now() < key.tick {
            advance(&mut game, key.tick);
        }
        key.strike(&mut game);
    }
    game
}

#[test]
fn a_mangled_rule_file_is_refused_with_its_line_or_is_playable() {
    let mut playable = 0;
    for name in ["modern", "nes", "arcade"] {
        for bytes in mutations(shipped_text(name).unwrap().as_bytes(), 250) {
            match Rules::from_toml(&String::from_utf8_lossy(&bytes)) {
                Err(error) => assert!(error.to_string().starts_with("line "), "{error}"),
                Ok(rules) => {
                    play_at_the_highest_level(Arc::new(rules), playable);
                    playable += 1;
                }
            }
        }
    }
    assert!(playable > 50, "{playable}");
}

fn play_at_the_highest_level(rules: Arc<Rules>, seed: u64) {
    let start = StartingPosition::empty(&rules);
    let position = Position::new(rules.clone(), rules.levels.highest_start, 1, Dealing::ByFrame, start);
    let mut game = Game::new(position, Handling::default());
    for key in random_keys(&rules, seed, 100) {
        key.play(&mut game);
    }
}
