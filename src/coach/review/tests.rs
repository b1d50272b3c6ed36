//! What the review finds in whole games.

use super::*;
use crate::bot::duel::{UntimedPlayer, fresh_position};
use crate::bot::tests::FixedWidthBot;
use crate::bot::{Bot, Strength, selfplay};
use crate::coach::book;
use crate::coach::exercise::Exercise;
use crate::coach::opener::Diagram;
use crate::coach::tests::{dropped, game_of};
use crate::engine::tests::position;
use crate::engine::{Button, Position, StartingPosition};
use crate::matrix::{Block, Cell, Cells, Piece};
use crate::replay::tests::sprint;
use crate::replay::{GameLabel, Replay};
use crate::round::tests::tap;
use crate::round::{Action, Edit, LiveRound, Mode, Setup, Start, Unranked};
use crate::rules::{Deal, Dealing, Level, Random, Stream, Ticks, default_rules, shipped_named};
use crate::search::moves::legal_placements;
use crate::search::surface::holes_after;

fn finished(reviewer: Reviewer) -> Review {
    let assessments: Vec<_> = (0..reviewer.workload()).map(|index| reviewer.assess(index)).collect();
    Review::new(Arc::new(reviewer), &assessments)
}

pub fn review_of(playback: &Playback, seat: Seat) -> Review {
    finished(Reviewer::new(playback, seat, None))
}

/// Plays until `choose` has no placement.
pub fn review_play(mut position: Position, aim: Aim, mut choose: impl FnMut(&Position) -> Option<Placement>) -> Review {
    let judge = Judge::new(position.rules(), aim, Technique::USUAL);
    let mut pieces = Vec::new();
    while let Some(placement) = choose(&position) {
        let game = game_of(&position);
        let lock = placement.play(&mut position).unwrap();
        pieces.push(PlayedPiece::new(&game, &lock, Ticks::ZERO).unwrap());
    }
    finished(Reviewer::of_pieces(pieces, judge, Technique::USUAL))
}

/// A placement at random among those that make two holes more than the sound one.
fn blunder(position: &Position, sound: Placement, seed: u64) -> Placement {
    let holes = |placement: Placement| holes_after(position.stack(), placement.cells(position.rules()));
    let least = holes(sound).max(position.stack().holes()) + 2;
    let mut blunders = legal_placements(position);
    blunders.retain(|&placement| holes(placement) >= least);
    Random::new(seed, Stream::Unrecorded).pick(&blunders)
}

/// The bot's own game, which may have one blunder planted in it.
fn bots_game(aim: Aim, seed: u64, length: u32, blunder_at: Option<u32>) -> Review {
    let width = if aim == Aim::Attack { 60 } else { 16 };
    let mut player = FixedWidthBot { bot: Bot::new(&default_rules(), aim), width };
    review_play(fresh_position(&default_rules(), seed), aim, |position| {
        let index = position.tally().pieces;
        let sound = player.choose(position, &legal_placements(position)).ok().filter(|_| index < length)?;
        if blunder_at != Some(index) {
            return Some(sound);
        }
        // It cleans up as a person would. Playing for attack, it would often make a real T-spin setup of the blunder.
        player.bot = Bot::new(&default_rules(), Aim::Lines);
        Some(blunder(position, sound, seed))
    })
}

#[test]
fn a_planted_blunder_ranks_in_the_top_three_nine_times_in_ten() {
    for aim in [Aim::Attack, Aim::Lines] {
        let is_found = |&seed: &u32| {
            let blunder_at = 8 + seed;
            let review = bots_game(aim, seed.into(), blunder_at + 7, Some(blunder_at));
            review.remarks.iter().take(3).any(|&remark| remark == blunder_at as usize)
        };
        let missed: Vec<u32> = (0..10).filter(|seed| !is_found(seed)).collect();
        assert!(missed.len() <= 1, "{aim:?}: {missed:?}");
    }
}

#[test]
fn the_bots_clean_game_draws_almost_no_remarks() {
    for aim in [Aim::Attack, Aim::Lines] {
        let review = bots_game(aim, 99, 100, None);
        assert!(review.remarks.len() <= 2 && review.accuracy().unwrap() > 90.0, "{aim:?}: {:?}", review.grade_counts());
    }
}

/// A diagram's pieces in an order in which they can be placed, each with the best spin that it can have.
fn way_to_build(position: &Position, pieces: &[(Piece, Cells)]) -> Option<Vec<Placement>> {
    if pieces.is_empty() {
        return Some(Vec::new());
    }
    (0..pieces.len()).find_map(|index| {
        let mut rest = pieces.to_vec();
        let (piece, cells) = rest.remove(index);
        let mut position = position.clone();
        position.load(StartingPosition { queue: vec![Deal::of(piece); 2], ..position.starting_position() });
        let is_there = |placement: &Placement| placement.cells(position.rules()) == cells;
        let placement =
            legal_placements(&position).into_iter().filter(is_there).max_by_key(|placement| placement.spin)?;
        // Only the T clears rows, and last, or the diagram would no longer say where the rest go.
        let has_cleared = placement.play(&mut position)?.cleared != 0;
        if has_cleared && (piece != Piece::T || !rest.is_empty()) {
            return None;
        }
        Some([vec![placement], way_to_build(&position, &rest)?].concat())
    })
}

/// On what earlier bags left, and over so many rows of garbage.
fn review_of_building(diagram: &Diagram, garbage_rows: i8) -> Review {
    let rules = shipped_named("standard").unwrap();
    let mut board = rules.board.empty_board();
    for (y, row) in diagram.left_over.rows().iter().enumerate() {
        for x in (0..10).filter(|x| row >> x & 1 == 1) {
            board.set(Cell::new(x, y as i8), Some(Block::Garbage));
        }
    }
    for _ in 0..garbage_rows {
        board.push_garbage(0);
    }
    let start = StartingPosition { board, ..StartingPosition::empty(&rules) };
    let mut position = Position::new(rules, Level(1), 1, Dealing::Steady, start.clone());
    let lifted = |&(piece, cells): &(Piece, Cells)| (piece, cells.moved(Cell::new(0, garbage_rows)));
    let line = way_to_build(&position, &Vec::from_iter(diagram.pieces.iter().map(lifted))).expect("it can be built");
    position.load(StartingPosition { queue: line.iter().map(|step| Deal::of(step.pose.piece)).collect(), ..start });
    let mut line = line.into_iter();
    review_play(position, Aim::Attack, |_| line.next())
}

#[test]
fn every_diagram_and_its_mirror_can_be_built_and_is_book_from_first_piece_to_last() {
    let mut names = std::collections::BTreeSet::new();
    for (opener, diagram) in book::diagrams() {
        let review = review_of_building(diagram, 0);
        let named: Vec<_> = review.moves.iter().map(|played| played.book.map(|book| &book.name)).collect();
        assert_eq!(named, vec![Some(&opener.name); diagram.pieces.len()], "{:?}", diagram.pieces);
        assert_eq!((review.remarks.len(), review.accuracy()), (0, Some(100.0)));
        names.insert(&opener.name);
    }
    assert_eq!(names.len(), 12);
}

#[test]
fn an_opener_built_again_on_top_of_garbage_is_still_book() {
    let (opener, diagram) = book::diagrams().find(|(opener, _)| opener.name == "Honey Cup").unwrap();
    assert!(review_of_building(diagram, 5).moves.iter().all(|played| played.book == Some(opener)));
}

#[test]
fn a_misdrop_is_one_remark_and_its_clean_up_is_not_blamed() {
    let start = position("modern", &["XXXX..XXX.", "XXXX..XXX.", "XXXXXXXXX."], "O O O J L S Z T");
    // The first O belongs in the gap. The next two are piled on top of the hole that it makes.
    let review = review_of_drops(start, Aim::Lines, &[(0, 3); 3]);
    assert_eq!(review.remarks, [0]);
    assert_eq!(review.moves[0].reason(), Some(Reason::Misdrop));
    assert!(review.moves[1..].iter().any(|played| played.follows_from == Some(0)), "{:?}", review.grade_counts());
    assert_eq!((review.reasons(), review.habits()), (vec![Habit { reason: Reason::Misdrop, times: 1 }], vec![]));
}

#[test]
fn a_misdrop_is_not_taught_fewer_keys_to_the_wrong_place() {
    let rows = ["XXXX..XXX.", "XXXX..XXX.", "XXXXXXXXX."].map(String::from).into();
    let start = Start { rows, ..Start::default() }.with_queue(&Piece::parse_all("OOJLSZT").unwrap());
    let sprint = Setup { unranked: Some(Unranked::ChosenSeed), ..Setup::new(default_rules(), Mode::Sprint40, 1) };
    let mut live = LiveRound::new(Setup { start: Some(start), ..sprint });
    for button in [Button::Right, Button::Left, Button::Left, Button::Drop] {
        tap(&mut live, button);
    }
    let review = review_of(&playback(&live), Seat::FIRST);
    assert!(review.pieces()[0].fault.is_some());
    assert_eq!(review.moves[0].reason(), Some(Reason::Misdrop));
    assert_eq!(review.finesse_fault(0), None);
}

/// Each piece is dropped after so many turns, with its leftmost cell in that column.
fn review_of_drops(start: Position, aim: Aim, drops: &[(u8, i8)]) -> Review {
    let mut drops = drops.iter();
    review_play(start, aim, |position| drops.next().map(|&(turns, left)| dropped(position, turns, left)))
}

#[test]
fn a_skim_over_the_well_is_called_a_block_only_if_it_stays() {
    let rows = ["XXXX..XX..", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];
    let reason = |next: (u8, i8)| {
        let start = position("modern", &rows, "L O O J S Z T");
        review_of_drops(start, Aim::Quads, &[(3, 8), next, (0, 0)]).moves[0].reason()
    };
    assert_eq!(reason((0, 0)), Some(Reason::BlockedWell));
    assert!(!matches!(reason((0, 4)), Some(Reason::BlockedWell | Reason::MadeHole)));
}

#[test]
fn an_overhang_in_a_first_bag_that_the_book_lacks_is_not_faulted_for_attack() {
    let start = position("standard", &[], "I L J T Z S O L O");
    let review = review_of_drops(start, Aim::Attack, &[(1, 0), (1, 1), (3, 6), (1, 4)]);
    let overhang = &review.moves[3];
    assert_eq!(overhang.assessment.explanation().map(|why| why.reason), Some(Reason::MadeHole));
    assert_eq!((overhang.book, overhang.grade()), (None, Grade::Good));
}

#[test]
fn the_first_piece_of_a_perfect_clear_that_came_off_is_not_faulted_for_its_overhang() {
    let start = position("standard", &["X.......XX", "XXX.....XX", "XXXX...XXX", "XXXX.XXXXX"], "J I Z S L L S I O");
    let plan = [
        [(1, 3), (2, 3), (3, 3), (4, 3)],
        [(6, 1), (6, 2), (7, 2), (7, 3)],
        [(5, 1), (5, 2), (5, 3), (6, 3)],
        [(3, 2), (4, 0), (4, 1), (4, 2)],
    ];
    let mut plan = plan.into_iter();
    let review = review_play(start, Aim::Attack, |position| {
        let cells = plan.next()?.map(|(x, y)| Cell::new(x, y));
        let is_there =
            |placement: &Placement| cells.iter().all(|&cell| placement.cells(position.rules()).contains(cell));
        Some(legal_placements(position).into_iter().find(is_there).unwrap())
    });
    assert!(!review.moves[0].assessment.grade().is_sound(), "by itself it only covers four cells");
    assert_eq!((review.moves[0].grade(), review.remarks.len()), (Grade::Good, 0));
}

#[test]
fn a_cell_is_followed_through_a_clear_and_through_garbage_but_not_through_an_edit() {
    let piece_on = |rows: &[&str], left: i8| {
        let mut position = position("modern", rows, "O O");
        let game = game_of(&position);
        let lock = dropped(&position, 0, left).play(&mut position).unwrap();
        PlayedPiece::new(&game, &lock, Ticks::ZERO).unwrap()
    };
    let clearing = piece_on(&["X.........", "XXXXXXXX.."], 8);
    let carried = |rows: &[&str]| clearing.carried_over_to(&piece_on(rows, 4), &[Cell::new(0, 1), Cell::new(0, 0)]);
    assert_eq!(carried(&["X.......XX"]), Some(vec![Cell::new(0, 0)]));
    assert_eq!(carried(&["X.......XX", "XX.XXXXXXX", "XX.XXXXXXX"]), Some(vec![Cell::new(0, 2)]));
    assert_eq!(carried(&["XX......XX"]), None);
}

#[test]
fn a_tower_in_the_middle_is_told_of_its_holes_and_gets_a_low_accuracy() {
    let start = position("modern", &[], "L T O I Z J S S T O L I Z J");
    let review = review_of_drops(start, Aim::Attack, &[(0, 3); 9]);
    assert_eq!(review.habits()[0].reason, Reason::MadeHole);
    assert!(review.accuracy().unwrap() < 60.0, "{:?}", review.accuracy());
}

#[test]
fn a_top_out_is_the_last_remark_and_makes_no_card() {
    let start = position("modern", &[], "L T O I Z J S S T O L I Z J");
    let review =
        review_play(start, Aim::Attack, |position| position.top_out().is_none().then(|| dropped(position, 0, 3)));
    let last = review.moves.len() - 1;
    assert_eq!((review.remarks.last(), review.moves[last].reason()), (Some(&last), Some(Reason::ToppedOut)));
    let cards = Exercise::for_the_deck(&review);
    assert!(!cards.is_empty() && cards.iter().all(|&(number, _)| number as usize <= last));
}

#[test]
fn a_sprint_is_not_taught_t_spins() {
    let review = review_of(&Playback::new(sprint()), Seat::FIRST);
    assert!(review.reviewer.aim() == Aim::Lines && review.moves.len() >= 100);
    assert_eq!(review.reviewer.slowest().len(), MOST_SLOW_PIECES);
    let about_spins = [Reason::MissedSpin, Reason::SpoiledSlot, Reason::MissedSetup];
    assert!(review.moves.iter().filter_map(Move::reason).all(|reason| !about_spins.contains(&reason)));
}

#[test]
fn the_hands_are_read_from_the_keys() {
    for hands in ["das", "6hz", "12hz", "20hz"] {
        let technique: Technique = hands.parse().unwrap();
        let setup = Setup { level: Level(12), ..Setup::new(shipped_named("nes").unwrap(), Mode::Marathon, 1) };
        let strength = Strength { width: 1, ..Strength::best_with(technique) };
        let live = selfplay::play(setup, strength, |round| round.tally(Seat::FIRST).pieces >= 30);
        assert_eq!(read_technique(&playback(&live), Seat::FIRST), technique);
    }
    assert_eq!(read_technique(&playback(&live(Mode::Marathon)), Seat::FIRST), Technique::USUAL);
}

#[test]
fn either_side_of_a_match_is_reviewed_with_its_garbage_and_what_decided_it() {
    let rows = vec!["XXXX.XXXXX".to_owned(); 5];
    let start = Start { rows, ..Start::default() }.with_queue(&Piece::parse_all("IOOOOOO").unwrap());
    let mut live = LiveRound::new(Setup { start: Some(start), ..Setup::new(default_rules(), Mode::Versus, 1) });
    let mut press = |seat, buttons: &[Button]| {
        for &button in buttons {
            live.act(seat, Action::Press(button));
            live.act(seat, Action::Release(button));
        }
        wait(&mut live, 500);
    };
    press(Seat::FIRST, &[Button::Anticlockwise, Button::Drop]);
    press(Seat::SECOND, &[Button::Drop]);
    live.act(Seat::SECOND, Action::Quit);

    let [winner, loser] = Seat::BOTH.map(|seat| review_of(&playback(&live), seat));
    let contest = loser.reviewer.contest.unwrap();
    assert_eq!((contest.won, contest.edge()), (Some(false), Edge::AttackPerPiece));
    assert_eq!((contest.own.received, contest.own.cancelled, contest.own.risen), (4, 0, 4));
    assert_eq!(winner.reviewer.contest.unwrap().own, contest.other);
    assert!(winner.remarks.is_empty());
    assert_eq!(loser.remarks, [0]);
}

#[test]
fn a_perfect_clear_is_praised() {
    let start = position("modern", &["XXXX..XXXX"; 2], "O T J L S Z");
    let review = review_of_drops(start, Aim::Attack, &[(0, 4)]);
    assert_eq!(review.praise, [Praise { piece: 0, merit: Merit::PerfectClear }]);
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
    assert_eq!(played_pieces(&six_loaded_pieces(Mode::Finesse), Seat::FIRST).pieces.len(), 6);
}

#[test]
fn a_drill_is_told_its_faults_and_slow_pieces_but_not_where_to_place() {
    let drill = review_of(&six_loaded_pieces(Mode::Finesse), Seat::FIRST);
    assert_eq!(drill.pieces().iter().filter(|piece| piece.fault.is_some()).count(), 6);
    assert_eq!(drill.reviewer.slowest(), [5, 4, 3, 2, 1]);
    assert!(drill.remarks.is_empty() && drill.is_complete());
    assert_eq!(drill.accuracy(), None);

    let practice = review_of(&six_loaded_pieces(Mode::Practice), Seat::FIRST);
    assert_eq!(practice.moves.len(), 6);
    assert!(practice.accuracy().is_some_and(|accuracy| accuracy < 100.0));
}

#[test]
fn a_piece_played_after_painting_is_reviewed_on_the_painted_board() {
    let mut live = live(Mode::Practice);
    let painted = Cell::new(0, 0);
    live.act(Seat::FIRST, Edit::Paint { cell: painted, filled: true, piece: None }.into());
    tap(&mut live, Button::Drop);
    let pieces = played_pieces(&playback(&live), Seat::FIRST).pieces;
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
    let pieces = played_pieces(&playback(&live), Seat::FIRST).pieces;
    assert_eq!(pieces.len(), 40);
    assert!(pieces[1..].iter().any(|piece| piece.game.position().stack().height() == 0));
}
