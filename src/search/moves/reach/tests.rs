//! Holds the model against the engine: every way that it finds must work, and it must miss little that hands can do.

use super::*;
use crate::engine::{Game, Position, StartingPosition};
use crate::matrix::{Block, Board, Cell, Piece};
use crate::rules::{Dealing, Handling, Level, Random, Spin, Stream, Ticks, shipped, shipped_named};
use crate::search::moves::{Route, Technique, routes};

/// A game between two pieces, and the same game once the next has come.
struct Case {
    waiting: Game,
    spawned: Game,
    reach: Reach,
}

impl Case {
    /// A first piece is held against a wall for `charging` frames and thrown away, which gives the DAS counter a value.
    fn new(rules: &Arc<Rules>, level: u32, hands: &str, board: Board, piece: Piece, charging: u64) -> Self {
        let queue = vec![Deal::of(Piece::O), Deal::of(piece)];
        let start = StartingPosition { queue, ..StartingPosition::empty(rules) };
        let mut position = Position::new(rules.clone(), Level(level), 1, Dealing::Steady, start);
        position.keep_level();
        let mut waiting = Game::new(position, Handling::default());
        waiting.press(Button::Left);
        waiting.run_to(Ticks(charging));
        waiting.release(Button::Left);
        waiting.press(Button::Soft);
        while waiting.position().tally().pieces == 0 {
            waiting.step();
        }
        waiting.release(Button::Soft);
        for (cell, _) in waiting.position().board().clone().blocks() {
            waiting.paint(cell, None);
        }
        for (cell, _) in board.blocks() {
            waiting.paint(cell, Some(crate::matrix::Block::Garbage));
        }
        let mut spawned = waiting.clone();
        while spawned.position().pose().is_none() {
            spawned.step();
        }
        let reach = Reach::new(rules, hands.parse::<Technique>().unwrap().hands()).unwrap();
        Self { waiting, spawned, reach }
    }

    fn reached(&self) -> Vec<Reached> {
        let position = self.spawned.position();
        let column = |x: usize| position.stack().rows().iter().enumerate().map(|(y, row)| (row >> x & 1) << y).sum();
        let charge = self.spawned.das_charge().map_or(0, |charge| charge.count as u8);
        let pull = Pull::of(Some(self.spawned.speed()));
        let mut found = Vec::new();
        self.reach.placements(&std::array::from_fn(column), position.active_deal().unwrap(), pull, charge, &mut found);
        found
    }

    fn reaches_column(&self, x: i8) -> bool {
        let is_upright_there =
            |reached: &Reached| reached.placement.cells(self.spawned.rules()).iter().all(|cell| cell.x == x);
        self.reached().iter().any(is_upright_there)
    }
}

/// A jagged stack with overhangs near its top.
fn jagged(rules: &Rules, random: &mut Random) -> Board {
    let mut board = rules.board.empty_board();
    let usual_height = random.below(13);
    for x in 0..rules.board.columns() as i8 {
        let height = usual_height + random.pick(&[0, 0, 1, 1, 2, 3, 4]);
        for y in 0..height as i8 {
            let is_gap = x == y % 10 || random.percent(12);
            board.set(Cell::new(x, y), (!is_gap).then_some(Block::Garbage));
        }
    }
    board
}

fn random_cases(name: &str, levels: &[u32], hands: &[&str], count: usize) -> Vec<Case> {
    let rules = shipped_named(name).unwrap();
    let mut random = Random::new(1, Stream::Unrecorded);
    let case = |_| {
        let board = jagged(&rules, &mut random);
        let charging = 1 + random.below(28) as u64;
        Case::new(&rules, random.pick(levels), random.pick(hands), board, random.pick(&Piece::ALL), charging)
    };
    (0..count).map(case).collect()
}

const ALL_HANDS: [&str; 6] = ["das", "das", "6hz", "12hz", "20hz", "30hz"];

#[test]
fn every_way_under_the_nes_locks_where_it_says_and_leaves_the_charge_that_it_says() {
    let mut late_moves = 0;
    for case in random_cases("nes", &[9, 18, 18, 19, 29], &ALL_HANDS, 400) {
        for reached in case.reached() {
            let route = Route::of(&reached, &case.waiting, case.spawned.now()).unwrap_or_else(|| panic!("{reached:?}"));
            let mut game = case.waiting.clone();
            for key in route.keys {
                game.run_to(case.waiting.now() + key.tick);
                if key.pressed { game.press(key.button) } else { game.release(key.button) }
            }
            assert_eq!(game.das_charge().unwrap().count, u32::from(reached.charge), "{reached:?}");
            late_moves += usize::from(reached.is_late);
        }
    }
    assert!(late_moves > 100, "{late_moves}");
}

#[test]
fn every_way_under_the_arcade_locks_where_it_says() {
    let mut turned_ahead = 0;
    for case in random_cases("arcade", &[80, 170, 251, 330, 500, 500, 500], &ALL_HANDS, 400) {
        for reached in case.reached() {
            assert!(Route::of(&reached, &case.waiting, case.spawned.now()).is_some(), "{reached:?}");
            turned_ahead += usize::from(reached.presses.first().is_some_and(|press| press.from == SPAWN_FRAME));
        }
    }
    assert!(turned_ahead > 100, "{turned_ahead}");
}

#[test]
fn no_way_taps_faster_than_the_hands_can() {
    let cases = [random_cases("nes", &[18], &["12hz"], 50), random_cases("arcade", &[500], &["12hz"], 50)];
    for reached in cases.iter().flatten().flat_map(Case::reached) {
        for is_shift in [false, true] {
            let by_one_thumb = reached.presses.iter().filter(|press| press.button.side().is_some() == is_shift);
            let frames: Vec<Frame> = by_one_thumb.map(|press| press.from).collect();
            assert!(frames.is_sorted_by(|earlier, later| later - earlier >= 5), "{reached:?}");
        }
    }
}

#[test]
fn it_finds_nearly_all_that_pressing_buttons_in_the_engine_does() {
    for (name, level) in [("nes", 18), ("arcade", 500)] {
        let mut tried = 0;
        let mut missed = 0;
        for case in random_cases(name, &[level], &["12hz"], 40) {
            let reached = case.reached();
            for route in routes(&case.spawned, Technique::USUAL.hands()) {
                let is_same = |reached: &Reached| reached.placement.same_as(route.placement, case.spawned.rules());
                tried += 1;
                missed += usize::from(!reached.iter().any(is_same));
            }
        }
        assert!(tried > 300 && missed * 50 <= tried, "{name}: {missed} of {tried}");
    }
}

/// An upright I starts 18 rows up, and the fifth tap at 12 Hz comes in frame 20: 6 rows down at level 18, and 10 at 19.
#[test]
fn how_high_an_i_reaches_the_left_wall_follows_from_the_tap_rate() {
    let rules = shipped_named("nes").unwrap();
    let highest = |level: u32, hands: &str, charging: u64| {
        let reaches = |&height: &usize| {
            let board = rules.board.parse_board(&vec![".XXXXXXXX."; height]).unwrap();
            Case::new(&rules, level, hands, board, Piece::I, charging).reaches_column(0)
        };
        (1..18).take_while(reaches).last()
    };
    assert_eq!(highest(18, "12hz", 1), Some(12));
    assert_eq!(highest(19, "12hz", 1), Some(8));
    assert!(highest(19, "20hz", 1) > highest(19, "12hz", 1));
    assert!(highest(19, "das", 40) > highest(19, "das", 1), "a charge gets it higher");
}

#[test]
fn only_the_two_classics_are_modelled_and_they_make_no_spins() {
    let modelled: Vec<&str> = shipped().iter().filter(|rules| Reach::suits(rules)).map(|rules| &*rules.name).collect();
    assert_eq!(modelled, ["nes", "arcade"]);
    let cases = random_cases("arcade", &[500], &["12hz"], 5);
    assert!(cases.iter().flat_map(Case::reached).all(|reached| reached.placement.spin == Spin::None));
}
