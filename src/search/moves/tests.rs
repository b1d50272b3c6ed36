//! Holds the three ways of finding placements against published counts, each other and the engine.

use super::*;
use crate::engine::tests::{generated_rules, position};
use crate::engine::{Event, Game, StartingPosition};
use crate::matrix::{Board, Cell, Piece};
use crate::rules::{Dealing, Handling, Millis, Random, Stream, shipped, shipped_named};

/// Rubble full of overhangs, up to this height.
fn rubble(rules: &Rules, height: usize, random: &mut Random) -> Board {
    let mut board = rules.board.empty_board();
    let density = 15 + random.below(50);
    for y in 0..height as i8 {
        let gap = random.below(rules.board.columns()) as i8;
        for x in (0..rules.board.columns() as i8).filter(|&x| x != gap) {
            board.set(Cell::new(x, y), random.percent(density).then_some(Block::Garbage));
        }
    }
    board
}

/// As cobra-movegen counts them.
#[test]
fn perft_matches_the_published_counts() {
    let rules = shipped_named("standard").unwrap();
    let queue = Piece::parse_all("IOLJS").unwrap();
    let counts = [1, 2, 3, 4, 5].map(|depth| perft(&rules, rules.board.empty_board().stack(), &queue[..depth]));
    assert_eq!(counts, [17, 153, 5266, 188_374, 3_497_187]);
}

#[test]
fn the_fast_path_agrees_with_the_plain_search_with_and_without_avx2() {
    let mut random = Random::new(1, Stream::Unrecorded);
    let mut spins = 0;
    let mut spins_of_others = 0;
    for rules in ["modern", "standard", "league"].map(|name| shipped_named(name).unwrap()) {
        let fast = FastMoves::new(&rules).unwrap();
        let outcomes = |placements: Vec<Placement>| -> Vec<_> {
            best_spins(&rules, placements).into_iter().map(|best| (best.cells(&rules), best.spin)).collect()
        };
        for round in 0..420 {
            let board = rubble(&rules, round % 21, &mut random);
            let packed = Packed::of(board.stack()).unwrap();
            for piece in Piece::ALL {
                let mut quick = Vec::new();
                let mut portable = Vec::new();
                fast.placements(&packed, piece, &mut quick);
                lanes::portable(fast.listing(&packed, piece, &mut portable));
                assert_eq!(quick, portable);
                let plain = outcomes(plain::placements(&rules, board.stack(), Deal::of(piece), Descent::Free));
                let count = if piece == Piece::T { &mut spins } else { &mut spins_of_others };
                *count += plain.iter().filter(|&&(_, spin)| spin != Spin::None).count();
                assert_eq!(quick.len(), plain.len(), "{piece:?} on {:#?}", board.to_rows());
                assert_eq!(outcomes(quick), plain, "{piece:?} on {:#?}", board.to_rows());
            }
        }
    }
    assert!(spins > 500 && spins_of_others > 300, "{spins} {spins_of_others}");
}

/// Presses a route's keys, and gives the first lock that follows.
fn lock_after(route: &Route, mut game: Game) -> Box<Lock> {
    for key in &route.keys {
        game.run_to(key.tick);
        if key.pressed { game.press(key.button) } else { game.release(key.button) }
    }
    game.run_to(game.now() + game.rules().time.ticks(Millis(5000)));
    let lock = game.take_events().find_map(|event| if let Event::Locked(lock) = event { Some(lock) } else { None });
    lock.unwrap()
}

#[test]
fn every_route_plays_out_in_the_engine_at_any_gravity() {
    let mut random = Random::new(2, Stream::Unrecorded);
    let mut played = 0;
    for rules in shipped().iter().cloned().chain((0..8).map(generated_rules)) {
        for level in [rules.levels.first, rules.levels.highest_start] {
            let rubble_start = StartingPosition {
                board: rubble(&rules, rules.board.rows() / 3, &mut random),
                ..StartingPosition::empty(&rules)
            };
            let start = Game::new(
                Position::new(rules.clone(), level, played, Dealing::ByFrame, rubble_start),
                Handling::default(),
            );
            for route in routes(&start, Hands::tucking(Millis(50))) {
                let lock = lock_after(&route, start.clone());
                assert_eq!(lock.cells, route.placement.cells(&rules), "{}", rules.name);
                assert_eq!(lock.clear.spin, route.placement.spin, "{}", rules.name);
                played += 1;
            }
        }
    }
    assert!(played > 500, "{played}");
}

#[test]
fn with_time_to_spare_every_placement_has_a_route() {
    let position = position("modern", &["XX........", "X.........", "X.XXXX..XX", "X..XXX...X", "X.XXXXX.XX"], "T S");
    let legal = legal_placements(&position);
    let rules = position.rules().clone();
    let routes = routes(&Game::without_gravity(position, Handling::default()), Hands::tucking(Millis(10)));
    assert!(legal.iter().any(|placement| placement.spin == Spin::Full));
    assert!(legal.iter().all(|&placement| routes.iter().any(|route| route.placement.same_as(placement, &rules))));
}
