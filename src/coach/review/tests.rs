//! What the review finds, in made-up positions and in whole replays.

use super::*;
use crate::bot::duel::{UntimedPlayer, fresh_position};
use crate::bot::tests::FixedWidthBot;
use crate::engine::tests::position;
use crate::engine::{Button, Position};
use crate::matrix::{Cell, Piece};
use crate::replay::tests::sprint;
use crate::replay::{GameLabel, Replay};
use crate::round::tests::tap;
use crate::round::{Edit, LiveRound, Mode, Setup, Start};
use crate::rules::{Handling, Random, Spin, Stream, Ticks, default_rules};
use crate::search::moves::legal_placements;
use crate::search::surface::{count_holes, holes_after};

const T_SLOT: [&str; 3] = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];

fn played_piece(position: &Position, played: Placement) -> PlayedPiece {
    let game = Game::without_gravity(position.clone(), Handling::default());
    PlayedPiece { game, played, took: Ticks::ZERO, fault: None }
}

fn remarks_on(pieces: Vec<PlayedPiece>, aim: Aim) -> Vec<Remark> {
    review_pieces(pieces, &Bot::new(&default_rules(), aim), Placing::Chosen, &|_| true).unwrap().remarks
}

/// A placement at random among those that make two holes more than the sound one.
fn blunder(position: &Position, sound: Placement, seed: u64) -> Placement {
    let holes = |placement: Placement| holes_after(position.stack(), placement.cells(position.rules()));
    let least = holes(sound).max(count_holes(position.stack())) + 2;
    let mut blunders = legal_placements(position);
    blunders.retain(|&placement| holes(placement) >= least);
    Random::new(seed, Stream::Unrecorded).pick(&blunders)
}

/// The bot's own game, which may have one blunder planted in it.
fn bots_game(aim: Aim, seed: u64, length: usize, blunder_at: Option<usize>) -> Vec<PlayedPiece> {
    let width = if aim == Aim::Attack { 100 } else { 16 };
    let mut player = FixedWidthBot { bot: Bot::new(&default_rules(), aim), width };
    let mut position = fresh_position(&default_rules(), seed);
    let mut pieces = Vec::new();
    for index in 0..length {
        let sound = player.choose(&position, &legal_placements(&position)).unwrap();
        let played = if blunder_at == Some(index) { blunder(&position, sound, seed) } else { sound };
        pieces.push(played_piece(&position, played));
        played.play(&mut position);
    }
    pieces
}

#[test]
fn a_planted_blunder_ranks_in_the_top_three_nine_times_in_ten() {
    for aim in [Aim::Attack, Aim::Lines] {
        let is_found = |&seed: &u64| {
            let blunder_at = 8 + seed as usize;
            let remarks = remarks_on(bots_game(aim, seed, 30, Some(blunder_at)), aim);
            remarks.iter().take(3).any(|remark| remark.piece == blunder_at)
        };
        let count = (0..10).filter(is_found).count();
        assert!(count >= 9, "{aim:?}: {count}");
    }
}

#[test]
fn the_bots_clean_game_draws_almost_no_remarks() {
    for aim in [Aim::Attack, Aim::Lines] {
        let remarks = remarks_on(bots_game(aim, 99, 100, None), aim);
        assert!(remarks.len() <= 2, "{aim:?}: {remarks:?}");
    }
}

/// Why it is bad to drop the active piece unturned, with its leftmost cell in this column.
fn reason_against(aim: Aim, rows: &[&str], queue: &str, left: i8) -> Option<Reason> {
    let position = position("modern", rows, queue);
    let rules = position.rules();
    let active = position.pose().unwrap();
    let in_column = legal_placements(&position).into_iter().filter(|placement| {
        placement.pose.piece == active.piece
            && placement.pose.orientation == active.orientation
            && placement.cells(rules).left() == left
            && placement.spin == Spin::None
    });
    let played = in_column.max_by_key(|placement| placement.cells(rules).bottom()).unwrap();
    remarks_on(vec![played_piece(&position, played)], aim).first().map(|remark| remark.reason)
}

#[test]
fn reasons_are_drawn_from_the_boards() {
    assert_eq!(reason_against(Aim::Quads, &["XXXXXXXXX."; 4], "O J L I S T", 8), Some(Reason::BlockedWell));
    assert_eq!(reason_against(Aim::Lines, &["XX..X.....", "XX..XXXXX."], "I J L O S T", 1), Some(Reason::MadeHole));
    assert_eq!(reason_against(Aim::Attack, &T_SLOT, "O T J L S Z", 4), Some(Reason::SpoiledSlot));
}

#[test]
fn a_sprint_is_not_taught_t_spins() {
    let review = review(&Playback::new(sprint()), Seat::FIRST, &|_| true).unwrap();
    assert!(review.aim == Aim::Lines && review.pieces.len() >= 100 && review.slowest.len() == MOST_SLOW_PIECES);
    let about_spins = [Reason::MissedSpin, Reason::SpoiledSlot, Reason::MissedSetup];
    assert!(review.remarks.iter().all(|remark| !about_spins.contains(&remark.reason)));
    assert_ne!(reason_against(Aim::Lines, &T_SLOT, "O T J L S Z", 4), Some(Reason::SpoiledSlot));
}

#[test]
fn a_review_can_be_cancelled() {
    assert!(review(&Playback::new(sprint()), Seat::FIRST, &|share| share < 0.05).is_none());
}

fn live(mode: Mode) -> LiveRound {
    LiveRound::new(Setup::new(default_rules(), mode, 1))
}

fn playback(live: &LiveRound) -> Playback {
    Playback::new(Replay::of(live, GameLabel::default()))
}

fn wait(live: &mut LiveRound, ticks: u64) {
    live.run_to(live.round().now() + Ticks(ticks));
}

/// Six pieces, each loaded on an empty board as a drill does it. Each is a T put on its nub, with presses wasted,
/// and takes longer than the one before.
fn six_loaded_pieces(mode: Mode) -> Playback {
    let mut live = live(mode);
    for piece in 1..=6 {
        let start = Start::default().with_queue(&[Piece::T, Piece::O, Piece::I, Piece::O, Piece::I, Piece::O]);
        live.act(Seat::FIRST, Edit::Load(start).into());
        wait(&mut live, 100 * piece);
        for button in [Button::Left, Button::Right, Button::Flip, Button::Drop] {
            tap(&mut live, button);
        }
        wait(&mut live, 20);
    }
    playback(&live)
}

#[test]
fn every_piece_of_a_drill_is_reviewed() {
    assert_eq!(played_pieces(&six_loaded_pieces(Mode::Finesse), Seat::FIRST).len(), 6);
}

#[test]
fn a_drill_is_told_its_faults_and_slow_pieces_but_not_where_to_place() {
    let drill = review(&six_loaded_pieces(Mode::Finesse), Seat::FIRST, &|_| true).unwrap();
    assert_eq!(drill.pieces.iter().filter(|piece| piece.fault.is_some()).count(), 6);
    assert_eq!(drill.slowest, [5, 4, 3, 2, 1]);
    assert!(drill.remarks.is_empty(), "{:?}", drill.remarks);

    let practice = review(&six_loaded_pieces(Mode::Practice), Seat::FIRST, &|_| true).unwrap();
    assert!(!practice.remarks.is_empty());
}

#[test]
fn a_piece_played_after_painting_is_reviewed_on_the_painted_board() {
    let mut live = live(Mode::Practice);
    let painted = Cell::new(0, 0);
    live.act(Seat::FIRST, Edit::Paint { cell: painted, filled: true }.into());
    tap(&mut live, Button::Drop);
    let pieces = played_pieces(&playback(&live), Seat::FIRST);
    assert_eq!(pieces.len(), 1);
    assert!(pieces[0].game.position().stack().blocked(painted));
}

#[test]
fn every_piece_is_reviewed_though_zen_empties_the_board() {
    let mut live = live(Mode::Zen);
    for _ in 0..40 {
        tap(&mut live, Button::Drop);
        wait(&mut live, 20);
    }
    let pieces = played_pieces(&playback(&live), Seat::FIRST);
    assert_eq!(pieces.len(), 40);
    assert!(pieces[1..].iter().any(|piece| piece.game.position().stack().height() == 0));
}
