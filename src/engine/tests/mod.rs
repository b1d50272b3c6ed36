mod fixtures;
mod properties;
mod timed;

use super::*;
use crate::matrix::{Cell, Piece};
use crate::rules::{Deal, Dealing, Fall, Level, Spin, TopOut, Turn, shipped_named};

pub use properties::{generated_rules, mashing};

pub fn position(rules: &str, rows: &[&str], queue: &str) -> Position {
    position_at(rules, None, rows, queue)
}

fn position_at(rules: &str, level: Option<u32>, rows: &[&str], queue: &str) -> Position {
    let rules = shipped_named(rules).unwrap();
    let (board, queue) = (rules.board.parse_board(rows).unwrap(), Piece::parse_all(queue).unwrap());
    let opening =
        StartingPosition { board, queue: queue.into_iter().map(Deal::of).collect(), ..StartingPosition::empty(&rules) };
    Position::new(rules.clone(), level.map_or(rules.levels.first, Level), 1, Dealing::Steady, opening)
}

/// `<` and `>` shift, `r` and `l` turn, `v` sinks, `h` holds, and `!` drops and locks.
fn play(mut position: Position, moves: &str) -> Position {
    for step in moves.chars() {
        match step {
            '<' => _ = position.step(Cell::new(-1, 0)),
            '>' => _ = position.step(Cell::new(1, 0)),
            'r' => _ = position.turn(Turn::Clockwise),
            'l' => _ = position.turn(Turn::Anticlockwise),
            'v' => _ = position.sink(u64::MAX, None),
            'h' => _ = position.hold(),
            _ => {
                position.sink(u64::MAX, Some(Fall::Hard));
                position.lock();
                position.spawn();
            }
        }
    }
    position
}

#[test]
fn a_t_spin_double_scores_1200_and_sends_four() {
    let tally = *play(position("modern", &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T"), "rvr!").tally();
    assert_eq!((tally.last_spin, tally.lines, tally.score, tally.attack), (Spin::Full, 2, 1200, 4));
}

#[test]
fn a_second_quad_is_back_to_back_and_a_combo() {
    let tally = *play(position("standard", &["XXXXXXXXX."; 9], "I I"), "r>>>>v!r>>>>v!").tally();
    assert_eq!((tally.score, tally.attack), (800 + 1200 + 50, 4 + 5));
}

#[test]
fn a_perfect_clear_sends_ten_in_all() {
    let tally = *play(position("modern", &["XXX....XXX"], "I"), "v!").tally();
    assert_eq!((tally.score, tally.attack, tally.perfect_clears), (100 + 800, 10, 1));
}

#[test]
fn hold_works_once_a_piece() {
    let after = play(position("modern", &[], "T S Z"), "hh");
    assert_eq!((after.pose().unwrap().piece, after.held().unwrap().piece), (Piece::S, Piece::T));
    assert_eq!(play(after, "!h").pose().unwrap().piece, Piece::T);
    assert_eq!(play(position("nes", &[], "T S"), "h").held(), None);
}

#[test]
fn attack_cancels_garbage_and_the_rest_rises_eight_rows_at_a_time() {
    let mut start = position("modern", &["XXXXXXXXX."; 5], "I O O");
    start.receive(Garbage { rows: 14, hole: 2 });
    let cancelled = play(start, "r>>>>!");
    assert_eq!((cancelled.incoming_rows(), cancelled.stack().height()), (10, 1));
    let risen = play(cancelled, "!");
    assert_eq!((risen.incoming_rows(), &risen.board().to_rows()[3..]), (2, &vec!["XX.XXXXXXX".to_owned(); 8][..]));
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
    let double = |name| {
        let start = position(name, &[], "O");
        let (cells, width) = (start.cells().unwrap(), start.stack().width() as i8);
        let row: String =
            (0..width).map(|x| if (cells.left()..=cells.right()).contains(&x) { '.' } else { 'X' }).collect();
        (width, play(position(name, &[&row, &row], "O"), "!").tally().score)
    };
    assert_eq!(
        ["pastel", "squares", "blueprint", "wide", "tall"].map(double),
        [(10, 2), (10, 4), (10, 300), (26, 2), (15, 2)]
    );
}
