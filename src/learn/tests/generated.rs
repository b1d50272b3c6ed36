//! Generated puzzles, and those made of a player's own positions.

use super::Table;
use crate::bot::{Aim, Bot, Effort, View};
use crate::coach::grade::Scale;
use crate::coach::line::{LineStep, play_out};
use crate::coach::reason::new_holes;
use crate::engine::tests::position;
use crate::learn::generate::{Payoff, Rating, TIERS, Theme, generate, perfect_clear, puzzle_of_the_day};
use crate::learn::lesson::Lesson;
use crate::learn::own_puzzle::{puzzles_in, to_toml};
use crate::learn::{NoSolution, Puzzle};
use crate::matrix::Piece;
use crate::reading::Within;
use crate::round::{Feat, Miss};
use crate::rules::{Chain, Random, Spin, Stream, shipped_named};
use crate::search::moves::{Placement, legal_placements};
use strum::VariantArray;

/// `TUCKSPIN_PUZZLES` sets how many of each theme.
#[test]
fn puzzles_of_every_theme_are_solved_by_their_keys() {
    let count = std::env::var("TUCKSPIN_PUZZLES").map_or(6, |count| count.parse().unwrap());
    for &theme in Theme::VARIANTS {
        crate::cores::map(count, |seed| {
            let rated = generate(theme, Rating(500 + (seed as u16 % 6) * 330), seed as u64);
            let mut table = Table::new(&rated.puzzle);
            assert!(table.play_the_solution(), "{theme:?} {seed}: {:?}", table.scorecard().miss);
            let stack = table.position().stack();
            let tally = table.position().tally();
            match theme {
                Theme::TSpin => assert_eq!(tally.spins, rated.puzzle.challenge.feat.number().unwrap_or(1)),
                Theme::PerfectClear => assert_eq!(stack.height(), 0),
                Theme::Dig => assert!(stack.holes() == 0 && rated.puzzle.position().stack().holes() > 0),
                Theme::Combo => assert_eq!(tally.best_combo + 1, tally.pieces),
                Theme::BestMove | Theme::Nes => {
                    assert!(tally.pieces == 1 && rated.puzzle.start.chain == Chain::default())
                }
            }
        });
    }
}

#[test]
fn a_higher_rating_gives_a_longer_puzzle_and_the_day_gives_the_same_one() {
    for theme in Theme::WITH_A_GOAL {
        let [easy, hard] = [700, 1900].map(|rating| generate(theme, Rating(rating), 7));
        assert!(easy.rating.0 + 500 < hard.rating.0, "{theme:?}");
        assert!(easy.puzzle.solution.len() < hard.puzzle.solution.len(), "{theme:?}");
    }
    assert_eq!(puzzle_of_the_day(20_819).puzzle.start, puzzle_of_the_day(20_819).puzzle.start);
    assert_ne!(puzzle_of_the_day(20_819).puzzle.start, puzzle_of_the_day(20_823).puzzle.start);
}

#[test]
fn a_best_move_still_leads_in_a_far_wider_search_and_is_not_always_for_the_same_thing() {
    let aims = crate::cores::map(4, |seed| {
        let rated = generate(Theme::BestMove, Rating(900), seed as u64);
        let aim = rated.puzzle.aim.unwrap();
        assert_eq!(rated.puzzle.solution.len(), rated.payoff.unwrap().pieces());

        let position = rated.puzzle.position();
        let is_accepted = |placement: &Placement| {
            let mut table = Table::new(&rated.puzzle);
            table.place(*placement);
            table.scorecard().progress.is_done
        };
        let (answers, others): (Vec<Placement>, _) = legal_placements(&position).into_iter().partition(is_accepted);
        let bot = Bot::new(position.rules(), aim);
        let view = View { bag: None, ..View::of(&position) };
        let [best, rival] =
            [answers, others].map(|options| bot.best_line(&view, &options, Effort::Width(3000)).unwrap());
        let lead = Scale::of(&bot).loss(best.worth, rival.worth);
        assert!(!lead.grade().is_sound(), "{seed}: {lead:?} over {:?}", rival.placements);
        aim
    });
    assert!(aims.contains(&Aim::Attack) && aims.contains(&Aim::Dig), "{aims:?}");
}

#[test]
fn the_coach_objects_to_a_hole_and_not_to_the_best_move() {
    let puzzle = generate(Theme::Nes, Rating(900), 1).puzzle;
    let position = puzzle.position();
    let cells = legal_placements(&position).into_iter().map(|placement| placement.cells(&puzzle.rules));
    let worst = cells.max_by_key(|&cells| new_holes(position.stack(), cells).len()).unwrap();
    assert!(puzzle.shortfall_of(worst).unwrap().explanation.is_some_and(|why| !why.cells.is_empty()));
    assert_eq!(puzzle.shortfall_of(puzzle.solution[0].cells(&puzzle.rules)).unwrap().explanation, None);
}

#[test]
fn long_t_spins_are_doubles_and_triples() {
    let feats = crate::cores::map(10, |seed| {
        let puzzle = generate(Theme::TSpin, Rating(1600), seed as u64).puzzle;
        assert!(Table::new(&puzzle).play_the_solution());
        puzzle.challenge.feat
    });
    assert!([2, 3].iter().all(|&rows| feats.contains(&Feat::TSpin(Within::new(rows)))), "{feats:?}");
}

#[test]
fn a_long_triple_has_a_piece_that_is_no_part_of_it() {
    let puzzles = crate::cores::map(10, |seed| generate(Theme::TSpin, Rating(1620), seed as u64).puzzle);
    let triples = Vec::from_iter(puzzles.iter().filter(|puzzle| puzzle.challenge.feat == Feat::TSpin(Within::new(3))));
    assert!(!triples.is_empty());
    for puzzle in triples {
        let dealt = puzzle.position().pieces_in_sight().collect::<Vec<_>>();
        let is_played = |piece: &Piece| puzzle.solution.iter().any(|placement| placement.pose.piece == *piece);
        assert_eq!((dealt.len(), puzzle.solution.len()), (5, 4));
        assert!(!dealt[..3].iter().all(is_played), "{dealt:?}");
    }
}

#[test]
fn the_hardest_t_spins_are_two_doubles_that_each_have_to_be_set_up() {
    crate::cores::map(4, |seed| {
        let puzzle = generate(Theme::TSpin, Rating(2300), seed as u64).puzzle;
        assert!(Table::new(&puzzle).play_the_solution());
        let line = play_out(&puzzle.position(), &puzzle.solution);
        let is_a_double = |&index: &usize| line[index].clear.spin == Spin::Full && line[index].clear.rows >= 2;
        let spins = Vec::from_iter((0..line.len()).filter(is_a_double));
        assert!(matches!(spins[..], [1..=3, 5]), "{seed}: {spins:?}");
    });
}

#[test]
fn a_hard_nes_best_move_is_no_clean_drop_that_the_bot_sees_at_once() {
    crate::cores::map(6, |seed| {
        let puzzle = generate(Theme::Nes, Rating(2000), seed as u64).puzzle;
        let position = puzzle.position();
        let step = &play_out(&position, &puzzle.solution)[0];
        let is_clean = step.clear.rows == 0 && step.after.stack().holes() == position.stack().holes();
        let bot = Bot::new(position.rules(), Aim::Quads);
        let at_once = bot.best_line(&View::of(&position).limited_to(1), &legal_placements(&position), Effort::Width(1));
        assert!(!is_clean || !at_once.unwrap().first().same_as(step.placement, position.rules()), "{seed}");
    });
}

#[test]
fn every_piece_of_the_longest_puzzles_is_beside_the_board() {
    for theme in [Theme::PerfectClear, Theme::Dig, Theme::Combo] {
        let puzzle = generate(theme, Rating(2400), 2).puzzle;
        assert!(puzzle.start.hold.is_some() && puzzle.start.queue.len() == 6, "{theme:?}: {:?}", puzzle.start);
        assert!(Table::new(&puzzle).play_the_solution());
    }
}

#[test]
fn an_nes_best_move_does_what_is_said_of_it() {
    let is_about_holes = crate::cores::map(12, |seed| {
        let rated = generate(Theme::Nes, Rating(900), seed as u64);
        let line = play_out(&rated.puzzle.position(), &rated.puzzle.solution);
        let (before, after) = (line[0].before.stack(), line[1].after.stack());
        let rows = line[0].clear.rows + line[1].clear.rows;
        let is_true = match rated.payoff.unwrap() {
            Payoff::Uncovered { .. } => after.holes() < before.holes(),
            Payoff::CleanFit { .. } => after.holes() == 0 && rows == 0,
            Payoff::Quad { .. } => line[1].clear.rows == 4,
            Payoff::ReadyForAQuad { .. } => after.rows().iter().filter(|row| row.count_ones() == 9).count() >= 4,
            Payoff::TSpin { .. } | Payoff::Dug { .. } => false,
        };
        assert!(is_true, "{seed}: {:?}", rated.payoff);
        before.holes() > 0
    });
    assert!(is_about_holes.contains(&true) && is_about_holes.contains(&false));
}

#[test]
fn a_broken_combo_shows_how_far_it_got() {
    let puzzle = generate(Theme::Combo, Rating(1900), 1).puzzle;
    let mut table = Table::new(&puzzle);
    table.place(puzzle.solution[0]);
    table.place(puzzle.solution[1]);
    let clears_nothing = |placement: &Placement| LineStep::new(table.position(), *placement).clear.rows == 0;
    table.place(legal_placements(table.position()).into_iter().find(clears_nothing).unwrap());
    assert_eq!((table.scorecard().miss, table.scorecard().progress.count), (Some(Miss::BrokeCombo), 2));
}

#[test]
fn each_tier_of_perfect_clears_takes_its_number_of_pieces() {
    for pieces in TIERS {
        let puzzle = perfect_clear(pieces, &mut Random::new(3, Stream::Unrecorded));
        let mut table = Table::new(&puzzle);
        assert!(table.play_the_solution());
        assert_eq!(table.position().tally().pieces as usize, pieces);
    }
}

#[test]
fn a_way_on_is_found_exactly_where_there_is_one() {
    fn can_be_solved(puzzle: &Puzzle, line: &[Placement]) -> bool {
        let mut table = Table::new(puzzle);
        for &placement in line {
            table.place(placement);
        }
        let placements =
            if table.scorecard().is_open() && line.len() < 2 { legal_placements(table.position()) } else { Vec::new() };
        table.scorecard().progress.is_done
            || placements.into_iter().any(|next| can_be_solved(puzzle, &[line, &[next]].concat()))
    }
    let puzzle = perfect_clear(2, &mut Random::new(5, Stream::Unrecorded));
    let mut ways = 0;
    for first in legal_placements(&puzzle.position()) {
        let mut table = Table::new(&puzzle);
        table.place(first);
        let way_on = puzzle.way_on(table.position(), &table.scorecard().progress, &|| false);
        assert_eq!(way_on.is_ok(), can_be_solved(&puzzle, &[first]));
        assert_ne!(way_on, Err(NoSolution::NotFound));
        ways += usize::from(way_on.is_ok());
    }
    assert!(ways > 0);
}

#[test]
fn a_position_is_saved_with_a_goal_that_it_can_reach_and_reads_back() {
    let position = position("modern", &["ZZ........", "XZZ...XXXX", "XXXX.XXXXX"], "S T");
    let puzzles = puzzles_in(&position, &|| false);
    let spin = puzzles.iter().find(|puzzle| puzzle.challenge.feat == Feat::TSpin(Within::new(2))).unwrap();
    let read = Lesson::from_toml("own", &to_toml(spin, "Zoë’s \"slot\"").unwrap(), &shipped_named).unwrap();
    assert_eq!(read.name, "Zoë’s \"slot\"");
    assert_eq!(read.steps[0].puzzle.start, spin.start);
    assert!(Table::new(&read.steps[0].puzzle).play_the_solution());
}
