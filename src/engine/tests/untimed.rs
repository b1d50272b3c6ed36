//! Scoring, hold, garbage and topping out, on a position with no clock.

use super::position;
use crate::engine::{Garbage, Position};
use crate::matrix::{Cell, Piece};
use crate::rules::{Fall, Spin, TopOut, Turn};

/// `<` and `>` shift, `r` and `l` turn, `v` sinks, `h` holds, and `!` drops and locks.
pub(super) fn play(mut position: Position, moves: &str) -> Position {
    for letter in moves.chars() {
        match letter {
            '<' => _ = position.step(Cell::new(-1, 0)),
            '>' => _ = position.step(Cell::new(1, 0)),
            'r' => _ = position.turn(Turn::Clockwise),
            'l' => _ = position.turn(Turn::Anticlockwise),
            'v' => _ = position.sink(u64::MAX, None),
            'h' => _ = position.hold(),
            '!' => {
                position.sink(u64::MAX, Some(Fall::Hard));
                position.lock();
                position.spawn();
            }
            _ => panic!("{letter:?} is not a move"),
        }
    }
    position
}

#[test]
fn a_t_spin_double_scores_1200_and_sends_four() {
    let start = position("modern", &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T");
    let tally = *play(start, "rvr!").tally();
    assert_eq!(tally.last_spin, Spin::Full);
    assert_eq!(tally.lines, 2);
    assert_eq!(tally.score, 1200);
    assert_eq!(tally.attack, 4);
}

#[test]
fn a_second_quad_is_back_to_back_and_a_combo() {
    let start = position("standard", &["XXXXXXXXX."; 9], "I I");
    let tally = *play(start, "r>>>>v!r>>>>v!").tally();
    assert_eq!(tally.score, 800 + 1200 + 50);
    assert_eq!(tally.attack, 4 + 5);
}

#[test]
fn a_perfect_clear_sends_ten_in_all() {
    let tally = *play(position("modern", &["XXX....XXX"], "I"), "v!").tally();
    assert_eq!(tally.perfect_clears, 1);
    assert_eq!(tally.score, 100 + 800);
    assert_eq!(tally.attack, 10);
}

#[test]
fn hold_works_once_a_piece() {
    let held_twice = play(position("modern", &[], "T S Z"), "hh");
    assert_eq!(held_twice.pose().unwrap().piece, Piece::S);
    assert_eq!(held_twice.held().unwrap().piece, Piece::T);
    assert_eq!(play(held_twice, "!h").pose().unwrap().piece, Piece::T);
}

#[test]
fn the_nes_has_no_hold() {
    assert_eq!(play(position("nes", &[], "T S"), "h").held(), None);
}

#[test]
fn attack_cancels_garbage_and_the_rest_rises_eight_rows_at_a_time() {
    let mut start = position("modern", &["XXXXXXXXX."; 5], "I O O");
    start.receive(Garbage { rows: 14, hole: 2 });

    let after_quad = play(start, "r>>>>!");
    assert_eq!(after_quad.incoming_rows(), 10);
    assert_eq!(after_quad.stack().height(), 1);

    let after_no_clear = play(after_quad, "!");
    assert_eq!(after_no_clear.incoming_rows(), 2);
    assert_eq!(after_no_clear.board().to_rows()[3..], ["XX.XXXXXXX"; 8]);
}

#[test]
fn a_lock_above_the_well_ends_the_game_unless_it_clears() {
    let mut rows = vec!["XXXXXXXXX."; 20];
    assert_eq!(play(position("modern", &rows, "I"), "!").top_out(), Some(TopOut::LockOut));
    rows.insert(0, "XXX....XXX");
    assert_eq!(play(position("modern", &rows, "I"), "!").top_out(), None);
}

#[test]
fn each_classic_keeps_its_own_board_and_points() {
    let classics = [("pastel", 10, 2), ("squares", 10, 4), ("blueprint", 10, 300), ("wide", 26, 2), ("tall", 15, 2)];
    for (rules, width, points_for_a_double) in classics {
        let empty = position(rules, &[], "O");
        assert_eq!(empty.stack().width(), width, "{rules}");

        let cells = empty.cells().unwrap();
        let gap = cells.left()..=cells.right();
        let row: String = (0..width as i8).map(|x| if gap.contains(&x) { '.' } else { 'X' }).collect();
        let after_double = play(position(rules, &[&row, &row], "O"), "!");
        assert_eq!(after_double.tally().score, points_for_a_double, "{rules}");
    }
}
