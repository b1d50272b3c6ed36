//! What holds under every rule set, shipped or generated, whatever is pressed.

use crate::engine::{Button, Event, Game, Garbage, Position, StartingPosition};
use crate::matrix::{Board, Cell};
use crate::rules::{Dealing, Handling, Level, Millis, Random, Rules, SoftDrop, Stream, Ticks, shipped};
use serde_json::json;
use std::sync::Arc;

/// Presses and releases at random, each with its tick.
pub fn mashing(rules: &Rules, seed: u64, count: usize) -> Vec<(Ticks, Button, bool)> {
    let (mut random, mut tick) = (Random::new(seed, Stream::Unrecorded), Ticks::ZERO);
    let key = |_| {
        tick += rules.time.ticks(Millis(random.pick(&[0, 0, 1, 20, 70, 200])));
        (tick, random.pick(&Button::ALL), random.percent(55))
    };
    (0..count).map(key).collect()
}

/// Each part comes from any shipped rule set, and the numbers from the ends of their ranges.
pub fn generated_rules(seed: u64) -> Arc<Rules> {
    let mut random = Random::new(seed, Stream::Unrecorded);
    let mut value = serde_json::to_value(&*shipped()[random.below(9)]).unwrap();
    for part in ["time", "queue", "rotation", "controls", "gravity", "lock", "delays", "levels", "scoring"] {
        value[part] = serde_json::to_value(&*shipped()[random.below(9)]).unwrap()[part].take();
    }
    let game_over = random.pick(&["block_out", "lock_out", "top_row", "overlap_lock"]);
    let (width, height, hidden) =
        (random.pick(&[4, 5, 10, 10, 31, 32]), random.pick(&[4, 5, 20, 20, 40]), random.pick(&[0, 1, 24]));
    value["board"] = json!({ "width": width, "height": height, "hidden": hidden, "game_over": game_over });
    value["rotation"]["kicks"] = random.pick(&["none", "box_inside_walls", "srs", "srs_plus", "ars"]).into();
    value["queue"]["previews"] = random.pick(&[0, 1, 6]).into();
    for (part, flag) in [
        ("queue", "hold"),
        ("queue", "hard_drop"),
        ("rotation", "flip"),
        ("rotation", "spins"),
        ("rotation", "random_orientation"),
    ] {
        value[part][flag] = random.percent(50).into();
    }
    if random.percent(30) {
        value["rotation"]["spawn"] =
            json!({ "corner": { "column": random.pick(&[-16, 16]), "row": random.pick(&[-8, 8]), "step_down": true } });
        value["rotation"]["shapes"]["T"] = json!(["...../...../...../....X/..XXX", "X.X/.../X.X"]);
    }
    if random.percent(20) {
        value["lock"] = json!({ "move_reset": { "delay": 0, "resets": 1 } });
        value["gravity"]["instant_from"] = 0.into();
    }
    let rules: Rules = serde_json::from_value(value).unwrap();
    Arc::new(Rules::from_toml(&rules.to_toml().unwrap()).unwrap())
}

fn games() -> impl Iterator<Item = (Game, Vec<(Ticks, Button, bool)>)> {
    let rule_sets = shipped().iter().cycle().take(54).cloned().chain((0..150).map(generated_rules));
    rule_sets.zip(0..).map(|(rules, seed)| {
        let mut random = Random::new(seed, Stream::Unrecorded);
        let level = Level(random.pick(&[rules.levels.first.0, rules.levels.first.0, rules.levels.highest_start.0]));
        let handling = Handling::new(
            random.pick(&[0, 60, 167]),
            random.pick(&[0, 33]),
            random.pick(&[SoftDrop::Instant, SoftDrop::times(20)]),
        );
        let position = Position::new(rules.clone(), level, seed, Dealing::ByFrame, StartingPosition::empty(&rules));
        (Game::new(position, handling), mashing(&rules, seed, 300))
    })
}

fn key(game: &mut Game, button: Button, down: bool) {
    if down { game.press(button) } else { game.release(button) }
}

#[test]
fn cells_are_conserved_locks_have_support_and_the_piece_never_overlaps() {
    let (count, mut locks) = (|board: &Board| board.blocks().count(), 0);
    for (mut game, keys) in games() {
        let (field, mut expected) = (game.rules().board, 0);
        for (index, (tick, button, down)) in keys.into_iter().enumerate() {
            game.run_to(tick);
            key(&mut game, button, down);
            game.position_mut().receive(Garbage { rows: u32::from(index % 40 == 39), hole: 1 });
            for event in game.take_events() {
                let Event::Locked(lock) = event else { continue };
                let stack = lock.before.stack();
                assert!(stack.fits(lock.cells) && !stack.fits(lock.cells.moved(Cell::DOWN)), "{lock:?}");
                expected += lock.cells.iter().filter(|cell| cell.y < field.kept_rows() as i8).count();
                expected += lock.risen as usize * (field.columns() - 1);
                expected -= lock.clear.rows as usize * field.columns();
                locks += 1;
            }
            let position = game.position();
            assert_eq!(count(position.board()), expected, "{:?}", game.rules());
            // On the NES a piece that spawns in the stack may still be steered out of it.
            assert!(field.spawns_overlapping() || position.cells().is_none_or(|cells| position.stack().fits(cells)));
        }
    }
    assert!(locks > 1000, "{locks}");
}

#[test]
fn restoring_a_snapshot_changes_nothing() {
    for (mut game, keys) in games() {
        let mut restored = game.clone();
        for (tick, button, down) in keys {
            let snapshot = restored.clone();
            restored.press(Button::Drop);
            restored.step();
            restored = snapshot;
            for game in [&mut game, &mut restored] {
                game.run_to(tick);
                key(game, button, down);
            }
        }
        assert!(game == restored);
    }
}

#[test]
fn the_display_rate_changes_nothing() {
    for (start, keys) in games() {
        let played = |advance: &dyn Fn(&mut Game, Ticks)| {
            let mut game = start.clone();
            for &(tick, button, down) in &keys {
                advance(&mut game, tick);
                key(&mut game, button, down);
            }
            game
        };
        let tick_by_tick = played(&|game, tick| (game.now().0..tick.0).for_each(|_| game.step()));
        for hertz in [30, 60, 144, 240] {
            let frame = start.rules().time.ticks(Millis(1000 / hertz)).0;
            let in_frames = |game: &mut Game, tick: Ticks| {
                while game.now() < tick {
                    game.run_to(Ticks((game.now().0 + 1).next_multiple_of(frame)).min(tick));
                }
            };
            assert!(played(&in_frames) == tick_by_tick, "{hertz} Hz, {:?}", start.rules());
        }
    }
}

#[test]
fn a_mangled_rule_file_is_refused_with_its_line_or_is_playable() {
    let mut playable = 0;
    for name in ["modern", "nes", "arcade"] {
        for bytes in crate::reading::tests::mutations(crate::rules::shipped_text(name).unwrap().as_bytes(), 250) {
            match Rules::from_toml(&String::from_utf8_lossy(&bytes)).map(Arc::new) {
                Err(cause) => assert!(cause.starts_with("line "), "{cause}"),
                Ok(rules) => {
                    let position = Position::new(
                        rules.clone(),
                        rules.levels.highest_start,
                        1,
                        Dealing::ByFrame,
                        StartingPosition::empty(&rules),
                    );
                    let mut game = Game::new(position, Handling::default());
                    for (tick, button, down) in mashing(&rules, playable, 100) {
                        game.run_to(tick);
                        key(&mut game, button, down);
                    }
                    playable += 1;
                }
            }
        }
    }
    assert!(playable > 50, "{playable}");
}
