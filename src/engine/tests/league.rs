//! The league's parts. The expected values are those published for TETR.IO's Tetra League, as Triangle has them.

use super::position;
use super::untimed::play;
use crate::engine::{Button, Event, Game, Garbage, IncomingAttack, Lock, Position, StartingPosition};
use crate::matrix::{Cell, Piece};
use crate::rules::{
    Attack, Chain, Clear, Gain, Handling, Pose, Salvo, Speed, Spin, Spun, Ticks, TopOut, shipped_named,
};

/// An I dropped on the right clears four of these.
const QUAD: [&str; 5] = ["OOOOOOOOO."; 5];
const TO_THE_WELL: &str = "r>>>>!";

fn attack() -> Attack {
    shipped_named("league").unwrap().attack.clone().unwrap()
}

fn with_chain(mut start: Position, chain: Chain) -> Position {
    start.load(StartingPosition { chain, ..start.starting_position() });
    start
}

/// Presses the buttons in this tick, and gives the lock that follows.
fn lock_at(game: &mut Game, tick: u64, buttons: &[Button]) -> Box<Lock> {
    game.run_to(Ticks(tick));
    for &button in buttons.iter().chain(&[Button::Drop]) {
        game.press(button);
        game.release(button);
    }
    game.take_events().find_map(|event| if let Event::Locked(lock) = event { Some(lock) } else { None }).unwrap()
}

#[test]
fn a_combo_multiplies_the_attack_and_singles_have_a_floor() {
    let sent = |rows, back_to_back| -> Vec<u32> {
        let clear = |combo| Clear { rows, combo, back_to_back, chain_before: back_to_back.into(), ..Clear::default() };
        (0..9).map(|combo| attack().salvo(clear(combo), Gain::NONE).rows()).collect()
    };
    assert_eq!(sent(1, false), [0, 0, 1, 1, 1, 1, 2, 2, 2]);
    assert_eq!(sent(2, false), [1, 1, 1, 1, 2, 2, 2, 2, 3]);
    assert_eq!(sent(4, false), [4, 5, 6, 7, 8, 9, 10, 11, 12]);
    assert_eq!(sent(4, true), [5, 6, 7, 8, 10, 11, 12, 13, 15]);
    let single = |combo| attack().salvo(Clear { rows: 1, combo, ..Clear::default() }, Gain::NONE).rows();
    assert_eq!([15, 16, 42, 43].map(single), [2, 3, 3, 4]);
}

#[test]
fn breaking_a_chain_of_five_or_more_sends_a_surge_in_three_parts_before_the_clear() {
    let broken = |chain_before| attack().salvo(Clear { rows: 2, chain_before, ..Clear::default() }, Gain::NONE);
    assert_eq!([4, 5, 6].map(broken), [[0, 0, 0, 1, 0], [1, 1, 2, 1, 0], [2, 2, 1, 1, 0]].map(Salvo));
}

#[test]
fn a_perfect_clear_adds_five_and_extends_the_chain() {
    let start = with_chain(position("league", &["OOO....OOO"], "I"), Chain { difficult: 6, ..Chain::default() });
    let tally = *play(start, "!").tally();
    assert_eq!((tally.attack, tally.chain.difficult), (1 + 5, 7));
}

#[test]
fn a_quad_that_clears_garbage_sends_one_more_and_a_plain_clear_does_not() {
    let sent = |rows: &[&str]| play(position("league", rows, "I"), TO_THE_WELL).tally().attack;
    assert_eq!([sent(&QUAD), sent(&["XXXXXXXXX."; 5]), sent(&["XXXXXXXXX."; 3])], [4, 5, 2]);
}

#[test]
fn any_piece_that_is_turned_in_and_cannot_move_is_a_mini() {
    let slot = ["OOOO..OOOO", "OOO..OOOOO", "OOOOOOOOO."];
    let spin = |rules| play(position(rules, &slot, "S"), "<rvr!").tally().last_spin;
    assert_eq!(["league", "modern"].map(spin), [Spin::Mini, Spin::None]);
}

#[test]
fn only_the_downward_fifth_kick_makes_a_mini_a_full_spin() {
    let spin = |rules: &str, orientation, open_corner: Cell| {
        let pose = Pose { piece: Piece::T, orientation, at: Cell::new(3, 5) };
        shipped_named(rules).unwrap().rotation.spin(|cell| cell != open_corner, pose, Spun::ByLastKick)
    };
    let upper_right = Cell::new(5, 5);
    assert_eq!([spin("league", 1, upper_right), spin("league", 0, upper_right)], [Spin::Full, Spin::Mini]);
    assert_eq!(spin("modern", 0, upper_right), Spin::Full);
}

#[test]
fn in_the_opener_phase_an_attack_cancels_twice_as_much_and_the_extra_is_never_sent() {
    let after_quad = |waiting| {
        let mut start = position("league", &QUAD, "I");
        start.receive(Garbage { rows: waiting, hole: 0 });
        let after = play(start, TO_THE_WELL);
        (after.incoming_rows(), after.tally().sent)
    };
    assert_eq!([after_quad(10), after_quad(6), after_quad(3)], [(2, 0), (0, 0), (0, 1)]);

    // A quad has sent four rows, so the double after it counts twice only with four or more waiting.
    let after_double = |waiting| {
        let mut between = play(position("league", &["OOOOOOOOO."; 6], "I I"), TO_THE_WELL);
        between.receive(Garbage { rows: waiting, hole: 0 });
        play(between, TO_THE_WELL).incoming_rows()
    };
    assert_eq!([after_double(4), after_double(3)], [4 - 2, 3 - 1]);
}

#[test]
fn the_opener_phase_ends_with_the_fourteenth_piece() {
    for (pieces_before, left) in [(13, 2), (14, 6)] {
        let mut position = position("league", &[], "O");
        for _ in 0..pieces_before {
            position = play(position, "!");
            position.load(StartingPosition::empty(position.rules()));
        }
        position.load(super::position("league", &QUAD, "I").starting_position());
        position.receive(Garbage { rows: 10, hole: 0 });
        assert_eq!(play(position, TO_THE_WELL).incoming_rows(), left);
    }
}

#[test]
fn garbage_in_flight_can_be_cancelled_but_does_not_rise() {
    let game_with = |rows: &[&str], queue| {
        let mut game = Game::new(position("league", rows, queue), Handling::default());
        game.position_mut()
            .receive_in_flight(IncomingAttack { garbage: Garbage { rows: 3, hole: 0 }, lands: Ticks(333) });
        game
    };
    let mut game = game_with(&[], "O O");
    assert_eq!([332, 333].map(|tick| lock_at(&mut game, tick, &[]).risen), [0, 3]);
    assert_eq!(lock_at(&mut game_with(&["OOOO..OOOO"; 3], "O"), 0, &[]).cancelled, 2);
}

#[test]
fn just_after_a_clear_a_blocked_piece_appears_higher_up() {
    let tower = ["OOOOOOOOO."; 23];
    let after = |clears| with_chain(position("league", &tower, "T"), Chain { clears, ..Chain::default() });
    let clutched = after(1);
    assert_eq!(clutched.cells().map(|cells| cells.bottom()), Some(23));
    assert!(!crate::search::moves::legal_placements(&clutched).is_empty());
    assert_eq!(after(0).top_out(), Some(TopOut::BlockOut));
}

#[test]
fn gravity_rises_after_two_minutes_and_attack_after_three() {
    let thousandths_a_frame = |seconds: u64| {
        let mut game = Game::without_gravity(position("league", &[], "I"), Handling::default());
        game.run_to(Ticks(seconds * 1000));
        let Speed::Ratio { rows, ticks } = game.speed() else { panic!() };
        rows * 1_000_000 / 60 / ticks
    };
    assert_eq!([0, 120, 130, 400].map(thousandths_a_frame), [20, 20, 55, 1000]);

    let quad_at = |millis| {
        let mut game = Game::without_gravity(position("league", &QUAD, "I"), Handling::default());
        let to_the_well = [Button::Clockwise, Button::Right, Button::Right, Button::Right, Button::Right];
        lock_at(&mut game, millis, &to_the_well).attack.rows()
    };
    // The multiplier reaches 1.25 after 31.25 s, and 2 after 125 s.
    assert_eq!([180_000, 211_249, 211_250, 305_000].map(quad_at), [4, 4, 5, 8]);
}
