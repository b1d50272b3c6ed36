use super::*;
use crate::bot::duel::{Contender, fresh_position};
use crate::bot::tests::Thinker;

use crate::engine::Position;
use crate::engine::tests::position;
use crate::rules::{Handling, Random, Spin, Stream, default_rules};
use crate::search::surface::Surface;

fn turn_of(position: &Position, played: Placement) -> Turn {
    Turn { game: Game::without_gravity(position.clone(), Handling::default()), played, took: Ticks::ZERO, fault: None }
}

/// The bot's own game, in which one piece may be put at random where it covers holes.
fn reviewed(aim: Aim, seed: u64, pieces: usize, blunder: Option<usize>) -> Review {
    let (rules, mut random) = (default_rules(), Random::new(seed, Stream::Unrecorded));
    let (mut position, mut thinker) =
        (fresh_position(&rules, seed), Thinker(Bot::new(&rules, aim), if aim == Aim::Attack { 100 } else { 16 }));
    let turn = |index| {
        let legal = legal_placements(&position);
        let mut played = thinker.choose(&position, &legal).unwrap();
        if blunder == Some(index) {
            let holes = |placement: Placement| holes_after(position.stack(), placement.cells(&rules));
            let least = holes(played).max(Surface::of(position.stack()).holes) + 2;
            played = random.pick(&legal.into_iter().filter(|&placement| holes(placement) >= least).collect::<Vec<_>>());
        }
        let turn = turn_of(&position, played);
        played.play(&mut position);
        turn
    };
    review_turns((0..pieces).map(turn).collect(), &Bot::new(&rules, aim), &|_| true).unwrap()
}

#[test]
fn a_planted_blunder_ranks_in_the_top_three_nine_times_in_ten() {
    for aim in [Aim::Attack, Aim::Lines] {
        let found = |&seed: &usize| {
            reviewed(aim, seed as u64, 30, Some(8 + seed)).remarks.iter().take(3).any(|remark| remark.turn == 8 + seed)
        };
        let count = (0..10).filter(found).count();
        assert!(count >= 9, "{aim:?}: {count}");
    }
}

#[test]
fn the_bots_clean_game_draws_almost_no_remarks() {
    for aim in [Aim::Attack, Aim::Lines] {
        let remarks = reviewed(aim, 99, 100, None).remarks;
        assert!(remarks.len() <= 2, "{aim:?}: {remarks:?}");
    }
}

/// Why playing the active piece with this leftmost cell and orientation is bad.
fn reason(aim: Aim, rows: &[&str], queue: &str, left: i8, orientation: u8) -> Option<Reason> {
    let position = position("modern", rows, queue);
    let (rules, piece) = (position.rules(), position.pose().unwrap().piece);
    let matching = legal_placements(&position).into_iter().filter(|p| {
        (p.pose.piece, p.pose.orientation, p.cells(rules).left(), p.spin) == (piece, orientation, left, Spin::None)
    });
    let played = matching.max_by_key(|placement| placement.cells(rules).bottom()).unwrap();
    review_turns(vec![turn_of(&position, played)], &Bot::new(rules, aim), &|_| true)
        .unwrap()
        .remarks
        .first()
        .map(|remark| remark.reason)
}

#[test]
fn reasons_are_drawn_from_the_boards() {
    assert_eq!(reason(Aim::Quads, &["XXXXXXXXX."; 4], "O J L I S T", 8, 0), Some(Reason::BlockedWell));
    assert_eq!(reason(Aim::Lines, &["XX..X.....", "XX..XXXXX."], "I J L O S T", 1, 0), Some(Reason::MadeHole));
    assert_eq!(
        reason(Aim::Attack, &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "O T J L S Z", 4, 0),
        Some(Reason::SpoiledSlot)
    );
}

#[test]
fn a_sprint_is_not_taught_t_spins() {
    let review = review(&Playback::new(crate::replay::tests::sprint()), Seat::FIRST, &|_| true).unwrap();
    assert!(review.aim == Aim::Lines && review.turns.len() >= 100 && review.slowest.len() == MOST_SLOW_PIECES);
    assert!(review.remarks.iter().all(|remark| !remark.reason.headline().contains("spin")));
    assert_ne!(
        reason(Aim::Lines, &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "O T J L S Z", 4, 0),
        Some(Reason::SpoiledSlot)
    );
}

#[test]
fn a_review_can_be_cancelled() {
    assert!(review(&Playback::new(crate::replay::tests::sprint()), Seat::FIRST, &|share| share < 0.05).is_none());
}
