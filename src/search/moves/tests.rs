use super::*;
use crate::engine::tests::{generated_rules, position};
use crate::engine::{Event, Game, StartingPosition};
use crate::matrix::{Cell, Piece};
use crate::rules::{Dealing, Handling, Millis, Random, Stream, default_rules, shipped, shipped_named};

/// Rubble full of overhangs, up to this height.
fn rubble(rules: &Rules, height: usize, random: &mut Random) -> crate::matrix::Board {
    let (mut board, density) = (rules.board.empty_board(), 15 + random.below(50));
    for y in 0..height as i8 {
        let gap = random.below(rules.board.columns()) as i8;
        for x in (0..rules.board.columns() as i8).filter(|&x| x != gap) {
            board.set(Cell::new(x, y), random.percent(density).then_some(crate::matrix::Block::Garbage));
        }
    }
    board
}

/// As cobra-movegen counts them.
#[test]
fn perft_matches_the_published_counts() {
    let (rules, queue) = (shipped_named("standard").unwrap(), Piece::parse_all("IOLJS").unwrap());
    let counts = [1, 2, 3, 4, 5].map(|depth| perft(&rules, rules.board.empty_board().stack(), &queue[..depth]));
    assert_eq!(counts, [17, 153, 5266, 188_374, 3_497_187]);
}

#[test]
fn the_fast_path_agrees_with_the_plain_search_with_and_without_avx2() {
    let (mut random, mut spins) = (Random::new(1, Stream::Unrecorded), 0);
    for rules in [default_rules(), shipped_named("standard").unwrap()] {
        let fast = FastMoves::new(&rules).unwrap();
        let outcomes = |placements: Vec<Placement>| -> Vec<_> {
            best_spins(&rules, placements).into_iter().map(|p| (p.cells(&rules), p.spin)).collect()
        };
        for round in 0..420 {
            let board = rubble(&rules, round % 21, &mut random);
            let packed = Packed::of(board.stack()).unwrap();
            for piece in Piece::ALL {
                let (mut quick, mut portable) = (Vec::new(), Vec::new());
                fast.placements(&packed, piece, &mut quick);
                lanes::portable(fast.listing(&packed, piece, &mut portable));
                assert_eq!(quick, portable);
                let plain = outcomes(plain::placements(&rules, board.stack(), Deal::of(piece), Descent::Free));
                spins += plain.iter().filter(|outcome| outcome.1 != Spin::None).count();
                assert_eq!((quick.len(), outcomes(quick)), (plain.len(), plain), "{piece:?} on {:#?}", board.to_rows());
            }
        }
    }
    assert!(spins > 500, "{spins}");
}

#[test]
fn every_route_plays_out_in_the_engine_at_any_gravity() {
    let (mut random, mut played) = (Random::new(2, Stream::Unrecorded), 0);
    for rules in shipped().iter().cloned().chain((0..8).map(generated_rules)) {
        for level in [rules.levels.first, rules.levels.highest_start] {
            let opening = StartingPosition {
                board: rubble(&rules, rules.board.rows() / 3, &mut random),
                ..StartingPosition::empty(&rules)
            };
            let start =
                Game::new(Position::new(rules.clone(), level, played, Dealing::ByFrame, opening), Handling::default());
            for route in routes(&start, Hands { per_press: Millis(50), tucks: true }) {
                let mut game = start.clone();
                for &(tick, button, down) in &route.keys {
                    game.run_to(tick);
                    if down { game.press(button) } else { game.release(button) }
                }
                game.run_to(game.now() + rules.time.ticks(Millis(5000)));
                let lock = game
                    .take_events()
                    .find_map(|event| if let Event::Locked(lock) = event { Some(lock) } else { None })
                    .unwrap();
                assert_eq!(
                    (lock.cells, lock.clear.spin),
                    (route.placement.cells(&rules), route.placement.spin),
                    "{}",
                    rules.name
                );
                played += 1;
            }
        }
    }
    assert!(played > 500, "{played}");
}

#[test]
fn with_time_to_spare_every_placement_has_a_route() {
    let position = position("modern", &["XX........", "X.........", "X.XXXX..XX", "X..XXX...X", "X.XXXXX.XX"], "T S");
    let (legal, rules) = (legal_placements(&position), position.rules().clone());
    let routes =
        routes(&Game::without_gravity(position, Handling::default()), Hands { per_press: Millis(10), tucks: true });
    assert!(legal.iter().any(|placement| placement.spin == Spin::Full));
    assert!(legal.iter().all(|&placement| routes.iter().any(|route| route.placement.same_as(placement, &rules))));
}
