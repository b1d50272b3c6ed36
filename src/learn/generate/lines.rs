//! Puzzles that take a line of several pieces: T-spins, digs and combos. In each, every piece has a part to play.

use super::play::{Manner, Play};
use super::{start_in_sight, triples};
use crate::bot::Aim;
use crate::coach::line::LineStep;
use crate::engine::Position;
use crate::learn::Puzzle;
use crate::learn::solver::{Solver, is_under_a_roof};
use crate::matrix::{Piece, Stack};
use crate::reading::Within;
use crate::round::{Challenge, DOUBLE_ROWS, Feat};
use crate::rules::{Deal, Random, Spin, default_rules};
use crate::search::moves::{MoveGenerator, Placement};

const SPINNER: Manner =
    Manner { aim: Aim::Attack, pieces_seen: 4, width: 3, slips: 4, attacks: 6, most_rows_in_an_attack: 3 };
/// Two spins close together are rare, and a short look gets through the pieces twice as fast.
const QUICK_SPINNER: Manner = Manner { pieces_seen: 2, width: 2, slips: 0, attacks: 4, ..SPINNER };
const DIGGER: Manner =
    Manner { aim: Aim::Dig, pieces_seen: 3, width: 3, slips: 12, attacks: 16, most_rows_in_an_attack: 2 };
const BUILDER: Manner =
    Manner { aim: Aim::Attack, pieces_seen: 2, width: 2, slips: 15, attacks: 14, most_rows_in_an_attack: 3 };
/// Every game begins alike, so its first pieces make no puzzle.
const OPENING_PIECES: usize = 6;
/// A spin of so many pieces would be long but not hard if they only had to be dropped around the slot.
const PIECES_THAT_NEED_A_TRICK: usize = 4;
const FEWEST_PIECES_OF_TWO_SPINS: usize = 5;
const FEWEST_PIECES_OF_A_TRIPLE: usize = 3;
/// In percent, of the T-spins that are long enough.
const TRIPLES: usize = 40;
/// The chance in percent that each piece of a queue is dealt early, to be held.
const HOLDS: usize = 35;
/// The beams that look for a shorter solution. A T-spin's takes in every way to place two pieces before the T.
const WIDTH_FOR_A_SHORTER_SPIN: usize = 4000;
const WIDTH_FOR_TWO_SHORTER_SPINS: usize = 200;
const WIDTH_FOR_A_SHORTER_DIG: usize = 60;
/// The placements that are tried on one board for a combo.
const TRIES_FOR_A_COMBO: usize = 150;

pub fn t_spin(pieces: usize, random: &mut Random) -> Puzzle {
    if pieces >= FEWEST_PIECES_OF_TWO_SPINS {
        return cut_from_play(QUICK_SPINNER, random, |play, random| two_spins_of(play.last(pieces)?, random));
    }
    if pieces >= FEWEST_PIECES_OF_A_TRIPLE && random.percent(TRIPLES) {
        return cut_from_play(BUILDER, random, |play, random| {
            let line = triples::line_in(play, pieces, random)?;
            if pieces >= PIECES_THAT_NEED_A_TRICK {
                triple_with_a_decoy(play.position(), &line, random)
            } else {
                t_spin_of(play.position(), 3, &line, random)
            }
        });
    }
    cut_from_play(SPINNER, random, |play, random| {
        let steps = play.last(pieces)?;
        let (spin, setup) = steps.split_last()?;
        if !is_a_big_spin(spin) || setup.iter().any(|step| step.placement.pose.piece == Piece::T) {
            return None;
        }
        if pieces >= PIECES_THAT_NEED_A_TRICK && !setup.iter().any(is_a_skim_or_a_tuck) {
            return None;
        }
        t_spin_of(&steps[0].before, spin.clear.rows, &line_of(steps), random)
    })
}

/// `None` if the spin doesn't need every piece. With hold free, one of them could be left out.
fn t_spin_of(position: &Position, rows: u32, line: &[Placement], random: &mut Random) -> Option<Puzzle> {
    let feat = Feat::TSpin(Within::new(rows));
    let in_order = puzzle_of(position, feat, line, &pieces_of(line))?;
    if can_be_spun_within(&in_order, line.len() - 1) {
        return None;
    }
    puzzle_of(position, feat, line, &with_holds(line, random))
}

/// `None` unless the steps end in their second big spin, neither is ready to be taken, and every piece is needed.
fn two_spins_of(steps: &[LineStep], random: &mut Random) -> Option<Puzzle> {
    let (last, earlier) = steps.split_last()?;
    let first_spin = earlier.iter().position(is_a_big_spin)?;
    if !is_a_big_spin(last) || first_spin == 0 || first_spin + 1 == earlier.len() {
        return None;
    }
    let (position, feat, line) = (&steps[0].before, Feat::TSpinDoubles(Within::new(2)), line_of(steps));
    let can_be_left_out = |index: usize| {
        let rest = [&line[..index], &line[index + 1..]].concat();
        puzzle_of(position, feat, &rest, &pieces_of(&rest)).is_some()
    };
    if (0..line.len()).any(can_be_left_out) {
        return None;
    }
    let puzzle = puzzle_of(position, feat, &line, &with_holds(&line, random))?;
    let shorter =
        Solver::new(&puzzle.position(), &puzzle.challenge).within(line.len() - 1).solve_at(WIDTH_FOR_TWO_SHORTER_SPINS);
    shorter.is_err().then_some(puzzle)
}

/// One more piece comes among the line's. `None` if it could stand in for the piece that it puts off.
fn triple_with_a_decoy(position: &Position, line: &[Placement], random: &mut Random) -> Option<Puzzle> {
    let mut queue = pieces_of(line);
    let decoys = Vec::from_iter(Piece::ALL.into_iter().filter(|piece| !queue.contains(piece)));
    let setup = line.len() - 1;
    queue.insert(random.below(setup), random.pick(&decoys));
    let puzzle = puzzle_of(position, Feat::TSpin(Within::new(3)), line, &queue)?;

    let mut as_they_come = puzzle.clone();
    as_they_come.start.queue.remove(setup);
    let is_too_easy = can_be_spun_within(&puzzle, setup) || can_be_spun_within(&as_they_come, line.len());
    (!is_too_easy).then_some(puzzle)
}

fn can_be_spun_within(puzzle: &Puzzle, pieces: usize) -> bool {
    Solver::new(&puzzle.position(), &puzzle.challenge).within(pieces).solve_at(WIDTH_FOR_A_SHORTER_SPIN).is_ok()
}

fn is_a_big_spin(step: &LineStep) -> bool {
    step.clear.spin == Spin::Full && step.clear.rows >= DOUBLE_ROWS
}

fn is_a_skim_or_a_tuck(step: &LineStep) -> bool {
    step.clear.rows > 0 || is_under_a_roof(step.before.rules(), step.before.stack(), step.placement)
}

pub fn dig(pieces: usize, random: &mut Random) -> Puzzle {
    cut_from_play(DIGGER, random, |play, random| {
        let steps = play.last(pieces)?;
        let rows_cleared: u32 = steps.iter().map(|step| step.clear.rows).sum();
        let has_holes_all_the_way = steps.iter().all(|step| step.before.stack().holes() > 0);
        if play.position().stack().holes() > 0 || !has_holes_all_the_way || (rows_cleared as usize) < pieces / 2 + 1 {
            return None;
        }
        let line = line_of(steps);
        let in_order = puzzle_of(&steps[0].before, Feat::Dig, &line, &pieces_of(&line))?;
        let position = in_order.position();
        if Solver::new(&position, &in_order.challenge).within(pieces - 1).solve_at(WIDTH_FOR_A_SHORTER_DIG).is_ok() {
            return None;
        }
        puzzle_of(&steps[0].before, Feat::Dig, &line, &with_holds(&line, random))
    })
}

/// The board is from play, and the pieces are chosen so that each can clear.
pub fn combo(pieces: usize, random: &mut Random) -> Puzzle {
    cut_from_play(BUILDER, random, |play, random| {
        let position = play.position();
        let mut search =
            ComboSearch { position, generator: &play.generator, line: Vec::new(), tries_left: TRIES_FOR_A_COMBO };
        if position.stack().height() < pieces || !search.goes_on(position.stack(), pieces, random) {
            return None;
        }
        puzzle_of(position, Feat::Combo(Within::new(pieces as u32)), &search.line, &with_holds(&search.line, random))
    })
}

struct ComboSearch<'a> {
    position: &'a Position,
    generator: &'a MoveGenerator,
    line: Vec<Placement>,
    tries_left: usize,
}

impl ComboSearch<'_> {
    /// Whether so many more pieces can each clear a row. No piece comes twice, as in a bag.
    fn goes_on(&mut self, stack: &Stack, pieces: usize, random: &mut Random) -> bool {
        if pieces == 0 {
            return true;
        }
        let mut placements = Vec::new();
        for piece in Piece::ALL.into_iter().filter(|piece| !pieces_of(&self.line).contains(piece)) {
            self.generator.placements(stack, Deal::of(piece), &mut placements);
        }
        random.shuffle(&mut placements);
        for placement in placements {
            let mut after = *stack;
            if after.place(placement.cells(self.position.rules())) == 0 || self.tries_left == 0 {
                continue;
            }
            self.tries_left -= 1;
            self.line.push(placement);
            if self.goes_on(&after, pieces - 1, random) {
                return true;
            }
            self.line.pop();
        }
        false
    }
}

/// Plays on until `cut` finds a puzzle in the game so far.
fn cut_from_play(manner: Manner, random: &mut Random, cut: impl Fn(&Play, &mut Random) -> Option<Puzzle>) -> Puzzle {
    let rules = default_rules();
    let mut play = Play::new(&rules, rules.levels.first, manner, random);
    play.play_pieces(OPENING_PIECES + random.below(2 * OPENING_PIECES), random);
    loop {
        play.play_a_piece(random);
        if let Some(puzzle) = cut(&play, random) {
            return puzzle;
        }
    }
}

fn puzzle_of(position: &Position, feat: Feat, line: &[Placement], queue: &[Piece]) -> Option<Puzzle> {
    let start = start_in_sight(position, queue);
    Puzzle::unsolved(&default_rules(), start, Challenge::of(feat)).solved_by(line.into())
}

fn line_of(steps: &[LineStep]) -> Vec<Placement> {
    steps.iter().map(|step| step.placement).collect()
}

fn pieces_of(line: &[Placement]) -> Vec<Piece> {
    line.iter().map(|placement| placement.pose.piece).collect()
}

/// A queue from which hold can make the line's order. Some pieces come early, each to wait in hold for its turn.
fn with_holds(line: &[Placement], random: &mut Random) -> Vec<Piece> {
    let mut queue = pieces_of(line);
    let mut first = 0;
    while first + 1 < queue.len() {
        let turn = if random.percent(HOLDS) { first + 1 + random.below(queue.len() - first - 1) } else { first };
        queue[first..=turn].rotate_right(1);
        first = turn + 1;
    }
    queue
}
