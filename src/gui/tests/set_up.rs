//! Setting a position up in practice: queues, hold, garbage, colours, outlines and saved puzzles.

use super::*;
use crate::engine::Position;
use crate::gui::play::GameStart;
use crate::matrix::fumen::Page;
use crate::matrix::{Block, Cell, Piece};
use crate::replay::Playback;
use crate::round::{Seat, Start};
use crate::rules::Ticks;
use eframe::egui::{Event, PointerButton, Pos2, pos2};
use std::collections::BTreeSet;

const OPENER: [&str; 4] = ["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"];

impl Window {
    fn type_queue(&mut self, pattern: &str) {
        self.tap("KeyT");
        self.type_text(pattern);
        self.tap("Enter");
    }

    /// Ends the game, and plays its replay through.
    fn last_position(&mut self) -> Position {
        let (_, replay) = self.end();
        assert!(replay.verify().is_ok());
        let mut playback = Playback::new(replay);
        playback.seek(Ticks::NEVER);
        playback.round().game(Seat::FIRST).position().clone()
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
            self.enter(event);
        }
    }
}

fn practice_on(store: &Store, rows: &[&str]) -> Window {
    let start = Start { rows: rows.iter().map(|&row| row.into()).collect(), ..Start::default() };
    Window::playing(store, Request { start: Some(start), ..seeded(Mode::Practice) })
}

/// The piece in play, and those after it.
fn letters(position: &Position, count: usize) -> String {
    position.active_deal().into_iter().chain(position.upcoming(count - 1)).map(|deal| deal.piece.letter()).collect()
}

fn page(rows: &[&str], piece: Piece, centre: Cell) -> Page {
    Page { rows: rows.iter().map(|&row| row.into()).collect(), ..Page::default() }
        .with_piece(piece, piece.around(centre, 0))
}

#[test]
fn whole_bags_follow_a_typed_queue_and_restart_keeps_it() {
    let (_folder, store) = home();
    let mut window = practice_on(&store, &["XXXX......"]);
    window.type_queue("ILOZSTJ");
    window.tap("Space Space KeyR Space");
    let position = window.last_position();
    let pieces = letters(&position, 20);
    assert_eq!(&pieces[..6], "LOZSTJ");
    for bag in pieces.as_bytes()[6..].chunks(7) {
        assert_eq!(BTreeSet::from_iter(bag).len(), 7, "{pieces}");
    }
    assert_eq!(position.board().to_rows(), ["...IIII...", "XXXX......"]);
    assert_eq!(position.bag_starts(), [5]);
}

#[test]
fn a_pattern_shows_its_odds_and_so_do_the_bags_alone() {
    let (_folder, store) = home();
    let mut window = practice_on(&store, &OPENER);
    window.tap("Digit1 Digit4");
    window.until_it_shows("of the 840 queues of I,*p4");
    window.type_queue("[TJ]p2,LO");
    window.until_it_shows("100.00%, or 2 of the 2 queues of I,[TJ]p2,LO");
    window.type_queue("*p2");
    window.until_it_shows("takes 4 pieces here");
}

#[test]
fn hold_mirror_and_garbage_are_set_and_replayed() {
    let (_folder, store) = home();
    let mut window = practice_on(&store, &["JJ........"]);
    window.type_queue("OSL");
    window.tap("Digit1 Digit1 Digit1 Digit1 Digit3 Digit2 Digit2 Space");
    let position = window.last_position();
    assert_eq!(position.held().map(|deal| deal.piece), Some(Piece::Z));
    assert_eq!(letters(&position, 2), "ZJ");
    let rows = position.board().to_rows();
    assert_eq!(rows[..2], ["....OO....", "....OO..LL"]);
    assert!(rows.len() == 4 && rows[2] == rows[3] && rows[2].matches('X').count() == 9, "{rows:?}");
}

#[test]
fn the_brush_paints_in_a_chosen_colour_or_by_its_strokes_shape() {
    let (_folder, store) = home();
    let mut window = practice_on(&store, &[]);
    window.click("Set up");
    window.click("The colour of T");
    window.drag(pos2(280.0, 602.0), pos2(280.0, 575.0));
    window.click("By the shape of the stroke");
    window.drag(pos2(520.0, 602.0), pos2(520.0, 520.0));
    window.tap("Space");
    let rows = window.last_position().board().to_rows();
    let column =
        |x: usize| rows.iter().filter_map(|row| row.chars().nth(x).filter(|&cell| cell != '.')).collect::<String>();
    assert_eq!([column(0), column(9)], ["TT", "IIII"], "{rows:?}");
}

#[test]
fn a_fumen_guides_from_page_to_page_as_its_pieces_are_played() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    let pages = vec![
        page(&[], Piece::I, Cell::new(4, 0)),
        page(&["...IIII..."], Piece::O, Cell::new(4, 1)),
        page(&["....OO....", "....OO....", "...IIII..."], Piece::T, Cell::new(1, 0)),
    ];
    window.open(Route::game(GameStart::Fumen(pages)));
    window.tap("Space Space");
    assert!(window.shows("Page 3 of 3"));
    window.tap("KeyU");
    assert!(window.shows("Page 2 of 3"));
    window.tap("KeyR");
    assert!(window.shows("Page 1 of 3"));
}

#[test]
fn a_finished_board_becomes_an_outline_over_its_grey_cells() {
    let (_folder, store) = home();
    let mut window = practice_on(&store, &["....OO....", "....OO....", "XXXXXXXXX."]);
    window.tap("Digit5");
    window.type_queue("OO");
    window.tap("ArrowLeft Space");
    assert!(window.shows("off the outline"));
    window.tap("KeyU Space");
    assert!(!window.shows("off the outline"));
    assert_eq!(window.last_position().board().to_rows(), ["....OO....", "....OO....", "XXXXXXXXX."]);
}

#[test]
fn undo_takes_a_finesse_fault_back_and_redo_brings_it_again() {
    for (keys, faults) in [("KeyU Space", 0), ("KeyU KeyY", 1), ("KeyU Space KeyU KeyY", 0)] {
        let (_folder, store) = home();
        let mut window = practice_on(&store, &[]);
        window.tap("ArrowLeft ArrowRight Space");
        window.tap(keys);
        let (record, _) = window.end();
        assert_eq!(record.faults, faults, "{keys}");
    }
}

#[test]
fn a_position_is_saved_as_a_puzzle_and_solved_in_learn() {
    let (_folder, store) = home();
    let mut window = practice_on(&store, &["XXX....XXX"]);
    window.type_queue("I");
    for (name, answer) in [("Flat", "is now in Learn"), ("flat", "already a puzzle called flat")] {
        window.tap("Digit6");
        window.until_it_shows("goal?");
        window.click("Perfect clear");
        window.type_text(name);
        window.tap("Enter");
        assert!(window.shows(answer));
    }
    window.tap("Escape");
    window.open_learn();
    window.tap("ArrowLeft End Enter Space");
    assert!(window.shows("Solved"));
}

#[test]
fn a_stroke_is_undone_alone_and_restart_keeps_what_is_painted() {
    let (_folder, store) = home();
    let mut window = practice_on(&store, &[]);
    window.drag(pos2(280.0, 602.0), pos2(280.0, 575.0));
    window.drag(pos2(520.0, 602.0), pos2(520.0, 520.0));
    window.tap("KeyU Digit1 Space KeyR KeyU Space");
    let position = window.last_position();
    let grey = position.board().blocks().filter(|&(_, block)| block == Block::Garbage);
    assert_eq!(Vec::from_iter(grey.map(|(cell, _)| cell.x)), [0, 0]);
    assert_eq!(position.held().map(|deal| deal.piece), Some(Piece::I));
}

#[test]
fn an_outline_is_mirrored_with_the_board() {
    let (_folder, store) = home();
    let mut window = practice_on(&store, &["...OO.....", "...OO....."]);
    window.tap("Digit5 Digit3");
    window.type_queue("OO");
    window.tap("ArrowLeft Space");
    assert!(window.shows("off the outline"));
    window.tap("KeyU ArrowRight Space");
    assert!(!window.shows("off the outline"));
}

#[test]
fn an_outline_keeps_the_typed_queue_and_its_hold() {
    for (keys, queue) in [("Digit5", "OSL"), ("Digit5 Digit3 KeyR", "OZJ")] {
        let (_folder, store) = home();
        let mut window = practice_on(&store, &["....OO....", "....OO...."]);
        window.type_queue("OOSL");
        window.tap("Digit1");
        window.tap(keys);
        window.tap("Space");
        let position = window.last_position();
        assert_eq!(letters(&position, 3), queue, "{keys}");
        assert_eq!(position.held().map(|deal| deal.piece), Some(Piece::I), "{keys}");
        assert_eq!(position.board().to_rows(), ["....OO....", "....OO...."], "{keys}");
    }
}

#[test]
fn restart_does_not_bring_back_an_edit_that_was_undone() {
    for keys in ["KeyE KeyU", "Digit1 KeyU", "Digit3 KeyU", "Digit5 KeyU", "KeyU KeyY", "KeyR Digit3 KeyU"] {
        let (_folder, store) = home();
        let mut window = practice_on(&store, &["JJ........"]);
        window.type_queue("OSL");
        window.tap(keys);
        window.tap("KeyR Space");
        let position = window.last_position();
        assert_eq!(position.board().to_rows(), ["....OO....", "JJ..OO...."], "{keys}");
        assert_eq!((letters(&position, 2).as_str(), position.held()), ("SL", None), "{keys}");
    }
}
