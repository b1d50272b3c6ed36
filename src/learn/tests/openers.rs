//! Which bags build each opener, and the trainer's dealing.

use super::Table;
use crate::coach::opener::{Opener, shipped};
use crate::engine::Position;
use crate::learn::openers::{FirstBag, build, later_bag};
use crate::matrix::Piece;
use crate::round::Miss;
use crate::rules::{Random, Stream, default_rules, shipped_named};
use crate::search::moves::legal_placements;
use crate::search::pattern::Pattern;

fn called(id: &str) -> &'static std::sync::Arc<Opener> {
    shipped().iter().find(|opener| opener.id == id).unwrap()
}

/// The counts are those of Ivan's Comprehensive Opener Database, with mirrors.
#[test]
fn each_opener_is_built_by_as_many_bags_as_is_published() {
    let published = [
        ("tki-3", 3560),
        ("dt-cannon", 4704),
        ("mko", 2184),
        ("hachispin", 3416),
        ("albatross", 3612),
        // So every bag has an opener.
        ("mountainous-2", 5040),
        ("sdpc", 3780),
        ("stickspin", 3780),
        ("honey-cup", 2688),
        ("gamushiro", 5040),
    ];
    let rules = shipped_named("standard").unwrap();
    let bags: Vec<Vec<Piece>> = "*!".parse::<Pattern>().unwrap().queues().collect();
    for (id, count) in published {
        assert_eq!(bags.iter().filter(|bag| build(&rules, called(id), bag).is_some()).count(), count, "{id}");
    }
}

#[test]
fn every_opener_is_dealt_and_played_through_its_bags_to_its_finish() {
    let random = &mut Random::new(1, Stream::Unrecorded);
    assert_eq!(shipped().len(), 12);
    for opener in shipped() {
        let mut has_finished = false;
        for _ in 0..4 {
            let first = FirstBag::deal(&default_rules(), shipped(), std::slice::from_ref(opener), random);
            assert!(first.allowed.contains(opener));
            let mut next = Some(first.puzzle);
            let mut bags = 0;
            while let Some(puzzle) = next {
                let mut table = Table::new(&puzzle);
                assert!(table.play_the_solution(), "{} {bags}: {:?}", opener.id, table.scorecard().miss);
                bags += 1;
                has_finished |= bags > opener.bags.len();
                next = later_bag(opener, bags, table.position(), random);
                let queue_of = |position: &Position| Vec::from_iter(position.pieces_in_sight());
                let runs_on = next
                    .as_ref()
                    .is_none_or(|next| queue_of(&next.position()).starts_with(&queue_of(table.position())));
                assert!(runs_on, "{} {bags}: the previews changed", opener.id);
            }
            assert!(bags >= opener.bags.len(), "{}", opener.id);
        }
        assert_eq!(has_finished, opener.finish.is_some(), "{}", opener.id);
    }
}

#[test]
fn any_form_or_mirror_counts_and_any_other_place_is_a_miss() {
    let wanted = [called("mountainous-2").clone()];
    let dealt = FirstBag::of(
        &default_rules(),
        shipped(),
        &wanted,
        Piece::parse_all("IOTSZJL").unwrap(),
        &mut Random::new(1, Stream::Unrecorded),
    )
    .unwrap();
    let mut accepted = Vec::new();
    let of_the_i =
        legal_placements(&dealt.puzzle.position()).into_iter().filter(|placement| placement.pose.piece == Piece::I);
    for placement in of_the_i {
        let mut table = Table::new(&dealt.puzzle);
        table.place(placement);
        match table.scorecard().miss {
            None => accepted.push(placement.cells(&dealt.puzzle.rules).left()),
            Some(miss) => assert_eq!(miss, Miss::OffTheOutline),
        }
    }
    assert_eq!(accepted, [0, 9]);
}

#[test]
fn a_piece_that_can_go_to_its_place_is_not_held() {
    let bag = [Piece::L, Piece::O, Piece::I, Piece::J, Piece::Z, Piece::T, Piece::S];
    let puzzle = build(&default_rules(), called("hachispin"), &bag).unwrap();
    assert_eq!(puzzle.solution[0].pose.piece, Piece::L);
}

#[test]
fn a_piece_is_held_if_that_spares_a_later_one_a_tuck() {
    let puzzle = build(&default_rules(), called("tki-3"), &Piece::parse_all("SIOZJTL").unwrap()).unwrap();
    assert_eq!(puzzle.solution[0].pose.piece, Piece::I);
}

#[test]
fn a_bag_that_builds_only_the_mirror_image_is_known() {
    let wanted = [called("tki-3").clone()];
    let needs_the_mirror = |bag| {
        let random = &mut Random::new(1, Stream::Unrecorded);
        let dealt = FirstBag::of(&default_rules(), shipped(), &wanted, Piece::parse_all(bag).unwrap(), random).unwrap();
        dealt.only_mirrored.contains(&wanted[0])
    };
    assert!(needs_the_mirror("LSTIJOZ"));
    assert!(!needs_the_mirror("JZTILOS"));
}
