//! Handling and frame rules. The expected ticks are worked out from the rule sets' published timings.

use super::position_at;
use crate::engine::Button::{Clockwise, Drop, Hold, Left, Right, Soft};
use crate::engine::{Event, Game, StartingPosition};
use crate::matrix::Piece;
use crate::rules::{Deal, Handling, Level, SoftDrop, Ticks};

fn game(rules: &str, level: u32, rows: &[&str], queue: &str) -> Game {
    Game::new(position_at(rules, Level(level), rows, queue), Handling::default())
}

/// The ticks, up to `until`, in which an event of this kind happens.
fn ticks_of(game: &mut Game, until: u64, kind: fn(&Event) -> bool) -> Vec<u64> {
    let mut ticks = Vec::new();
    while game.now() < Ticks(until) {
        let tick = game.now().0;
        game.step();
        for event in game.take_events() {
            if kind(&event) {
                ticks.push(tick);
            }
        }
    }
    ticks
}

const NEVER: [u64; 0] = [];
const SHIFT: fn(&Event) -> bool = |event| *event == Event::Shifted;
const LOCK: fn(&Event) -> bool = |event| matches!(event, Event::Locked(_));
const SPAWN: fn(&Event) -> bool = |event| *event == Event::Spawned;

#[test]
fn a_held_direction_repeats_after_das_at_the_rate_of_arr() {
    let mut game = game("modern", 1, &[], "O");
    game.press(Left);
    assert_eq!(ticks_of(&mut game, 900, SHIFT), [0, 167, 200, 233]);
}

#[test]
fn arr_0_goes_to_the_wall_and_stays_charged_for_the_next_piece() {
    let mut game = game("modern", 1, &[], "O O");
    game.set_handling(Handling::new(90, 0, SoftDrop::Instant));
    assert_eq!(ticks_of(&mut game.clone(), 200, SHIFT), NEVER);
    game.press(Right);
    assert_eq!(ticks_of(&mut game, 200, SHIFT), [0, 90, 90, 90]);
    game.press(Drop);
    assert_eq!(game.position().cells().unwrap().right(), 9);
}

#[test]
fn spinning_cannot_keep_a_piece_alive() {
    let mut game = game("modern", 20, &[], "O O");
    for tick in (400..).step_by(400).take(15) {
        assert_eq!(ticks_of(&mut game, tick, LOCK), NEVER);
        game.press(Clockwise);
        game.release(Clockwise);
    }
    assert_eq!(game.position().tally().pieces, 1);
}

#[test]
fn a_turn_and_a_hold_pressed_between_pieces_apply_at_the_spawn() {
    let mut game = game("standard", 1, &[], "O S T");
    for button in [Drop, Clockwise, Hold] {
        game.press(button);
    }
    game.run_to(Ticks(150));
    let pose = game.position().pose().unwrap();
    assert_eq!(pose.piece, Piece::T);
    assert_eq!(pose.orientation, 1);
}

#[test]
fn nes_das_takes_16_frames_and_then_6() {
    let mut game = game("nes", 0, &[], "O");
    game.press(Left);
    assert_eq!(ticks_of(&mut game, 90, SHIFT), [0, 16, 22, 28]);
}

#[test]
fn arcade_das_takes_15_frames_and_then_1() {
    let mut game = game("arcade", 0, &[], "O");
    game.press(Left);
    assert_eq!(ticks_of(&mut game, 90, SHIFT), [0, 15, 16, 17]);
}

#[test]
fn arcade_pieces_lock_after_30_frames_and_come_after_30_or_71() {
    let start = game("arcade", 500, &["XXXX..XXXX"], "O O O");
    assert_eq!(ticks_of(&mut start.clone(), 170, LOCK), [29, 130]);
    assert_eq!(ticks_of(&mut start.clone(), 170, SPAWN), [100, 160]);
}

#[test]
fn at_20g_a_piece_is_on_the_stack_at_once_and_down_locks_it() {
    let mut game = game("arcade", 500, &[], "T");
    assert_eq!(game.position().cells().unwrap().bottom(), 0);
    game.press(Soft);
    assert_eq!(ticks_of(&mut game, 5, LOCK), [0]);
}

#[test]
fn arcade_gravity_starts_at_a_row_in_64_frames() {
    let mut game = game("arcade", 0, &[], "T");
    game.run_to(Ticks(640));
    assert_eq!(game.position().cells().unwrap().top(), 19 - 10);
}

#[test]
fn a_turn_held_at_an_arcade_spawn_applies_and_the_level_rises() {
    let mut game = game("arcade", 500, &[], "O T");
    game.press(Soft);
    game.press(Clockwise);
    game.run_to(Ticks(31));
    assert_eq!(game.position().pose().unwrap().orientation, 1);
    assert_eq!(game.position().tally().level, Level(501));
}

#[test]
fn presses_made_before_a_position_is_loaded_do_not_count_against_its_first_piece() {
    let mut game = game("modern", 1, &[], "O O");
    game.press(Left);
    game.release(Left);
    let queue = [Deal::of(Piece::T)].into();
    game.load(StartingPosition { queue, ..StartingPosition::empty(game.position().rules()) });
    game.press(Clockwise);
    game.press(Drop);
    let presses = game.take_events().into_iter().find_map(|event| match event {
        Event::Locked(lock) => Some(lock.presses),
        _ => None,
    });
    assert_eq!(presses, Some(1));
}
