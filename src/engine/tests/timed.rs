//! Handling and frame rules. The expected ticks are worked out from the rule sets' published timings.

use super::position_at;
use crate::engine::Button::{Clockwise, Drop, Hold, Left, Right, Soft};
use crate::engine::{Event, Game, StartingPosition};
use crate::matrix::Piece;
use crate::reading::Within;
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
fn a_turn_or_hold_that_is_held_applies_to_each_new_piece_only_if_the_player_asks() {
    let next_piece = |rules, handling| {
        let mut game = game(rules, 1, &[], "O S T L");
        game.set_handling(handling);
        for button in [Hold, Clockwise, Drop] {
            game.press(button);
        }
        game.run_to(Ticks(150));
        game.position().pose().map(|pose| (pose.piece, pose.orientation)).unwrap()
    };
    let usual = Handling::default();
    for rules in ["modern", "standard"] {
        assert_eq!(next_piece(rules, usual), (Piece::T, 0));
        assert_eq!(next_piece(rules, Handling { irs_held: true, ..usual }), (Piece::T, 1));
        assert_eq!(next_piece(rules, Handling { irs_held: true, irs: false, ..usual }), (Piece::T, 0));
        assert_eq!(next_piece(rules, Handling { ihs_held: true, ..usual }), (Piece::O, 0));
    }
}

#[test]
fn a_turn_pressed_between_pieces_and_still_held_turns_once() {
    let mut game = game("standard", 1, &[], "O T");
    game.set_handling(Handling { irs_held: true, ..Handling::default() });
    game.press(Drop);
    game.press(Clockwise);
    game.run_to(Ticks(150));
    assert_eq!(game.position().pose().unwrap().orientation, 1);
}

/// The pieces that have locked after hard drops pressed at these ticks, and held for the rest of the time.
fn pieces_after_drops(level: u32, guard: u32, presses: &[u64]) -> u32 {
    let mut game = game("modern", level, &[], "T O I");
    game.set_handling(Handling { drop_guard: Within::new(guard), ..Handling::default() });
    for &tick in presses {
        game.run_to(Ticks(tick));
        game.release(Drop);
        game.press(Drop);
    }
    game.run_to(game.now() + Ticks(200));
    game.position().tally().pieces
}

#[test]
fn a_hard_drop_just_after_a_piece_locked_by_itself_is_ignored_until_pressed_anew() {
    // At level 20 the first piece locks by itself as the 500th tick ends.
    assert_eq!(pieces_after_drops(20, 120, &[520]), 1);
    assert_eq!(pieces_after_drops(20, 120, &[610]), 1);
    assert_eq!(pieces_after_drops(20, 120, &[610, 625]), 2);
    assert_eq!(pieces_after_drops(20, 0, &[500]), 2);
}

#[test]
fn a_bouncing_switch_drops_once_and_fast_fingers_are_not_held_back() {
    assert_eq!(pieces_after_drops(1, 120, &[100, 129]), 1);
    assert_eq!(pieces_after_drops(1, 120, &[100, 129, 131]), 2);
    assert_eq!(pieces_after_drops(1, 0, &[100, 100]), 2);
}

#[test]
fn a_charged_direction_repeats_from_the_start_under_every_kind_of_controls() {
    let shifts = |rules, level, handling| {
        let mut game = game(rules, level, &[], "O");
        game.set_handling(handling);
        game.press(Left);
        game.charge_das();
        ticks_of(&mut game, 100, SHIFT)
    };
    assert_eq!(shifts("modern", 1, Handling::default()), [0, 33, 66, 99]);
    assert_eq!(shifts("modern", 1, Handling::new(90, 0, SoftDrop::Instant)), [0; 4]);
    assert_eq!(shifts("nes", 0, Handling::default()), [0, 6, 12, 18]);
    assert_eq!(shifts("arcade", 0, Handling::default()), [0, 1, 2, 3]);
}

#[test]
fn a_hold_is_known_to_top_out_exactly_when_it_would() {
    // The O has room beside the tower, and the I has none.
    let tower = ["...X......"; 21];
    for (queue, is_deadly) in [("O I", true), ("O O", false)] {
        let mut game = game("modern", 1, &tower, queue);
        assert_eq!(game.position().hold_would_top_out(), is_deadly);
        game.press(Hold);
        assert_eq!(game.position().top_out().is_some(), is_deadly);
        assert!(!game.position().hold_would_top_out());
    }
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
