//! How hard a puzzle looks from the search: its length, how far a glance gets, and the tricks that it takes.

use super::best_move::Sight;
use super::{Rating, Theme};
use crate::coach::grade::Loss;
use crate::coach::line::{LineStep, play_out};
use crate::learn::Puzzle;
use crate::learn::solver::{Solver, is_under_a_roof};
use crate::rules::{Random, Spin};
use std::ops::RangeInclusive;

/// Each of these beams that misses every solution makes a puzzle harder.
const GLANCES: [usize; 3] = [1, 6, 40];
const FOR_A_MISSED_GLANCE: u16 = 110;
const FOR_A_TUCK: u16 = 110;
const FOR_HOLD: u16 = 60;
/// What the extras come to in a usual puzzle.
const USUAL_EXTRAS: u16 = 220;

const PLAINEST_BEST_MOVE: u16 = 650;
const TOO_GOOD_FOR_PLAIN_SIGHT: Rating = Rating(1350);
const TOO_GOOD_FOR_A_TRAINED_EYE: Rating = Rating(1800);
const FOR_A_TRAINED_EYE: u16 = 450;
const FOR_A_HIDDEN_POINT: u16 = 680;
/// For each point that its lead is short of 100.
const FOR_A_NARROWER_LEAD: f32 = 6.0;

/// How a theme's puzzles grow harder with their length.
struct Ladder {
    one_piece: u16,
    each_further_piece: u16,
    fewest_pieces: usize,
    most_pieces: usize,
}

impl Ladder {
    fn of(theme: Theme) -> Self {
        match theme {
            Theme::TSpin => Self { one_piece: 500, each_further_piece: 300, fewest_pieces: 1, most_pieces: 6 },
            Theme::PerfectClear => Self { one_piece: 330, each_further_piece: 270, fewest_pieces: 2, most_pieces: 6 },
            Theme::Dig => Self { one_piece: 400, each_further_piece: 250, fewest_pieces: 2, most_pieces: 7 },
            Theme::Combo => Self { one_piece: 350, each_further_piece: 270, fewest_pieces: 2, most_pieces: 7 },
            Theme::BestMove | Theme::Nes => {
                Self { one_piece: 0, each_further_piece: 1, fewest_pieces: 1, most_pieces: 1 }
            }
        }
    }
}

/// The length of solution that is likely to give this rating, rounded up or down at random.
pub fn pieces_for(theme: Theme, Rating(wanted): Rating, random: &mut Random) -> usize {
    let ladder = Ladder::of(theme);
    let step = usize::from(ladder.each_further_piece);
    let above_one_piece = usize::from(wanted.saturating_sub(ladder.one_piece + USUAL_EXTRAS));
    (1 + (above_one_piece + random.below(step)) / step).clamp(ladder.fewest_pieces, ladder.most_pieces)
}

pub fn of_line(theme: Theme, puzzle: &Puzzle) -> Rating {
    let ladder = Ladder::of(theme);
    let position = puzzle.position();
    let solver = Solver::new(&position, &puzzle.challenge).within(puzzle.solution.len());
    let mut missed_glances = 0;
    let mut line = puzzle.solution.clone();
    for width in GLANCES {
        if let Ok(easiest) = solver.solve_at(width) {
            line = easiest;
            break;
        }
        missed_glances += 1;
    }
    let length = ladder.one_piece + ladder.each_further_piece * (line.len() as u16 - 1);
    Rating(length + FOR_A_MISSED_GLANCE * missed_glances + for_tricks(&play_out(&position, &line)))
}

/// `lead` is what the next best placement loses.
pub fn of_best_move(step: LineStep, lead: Loss, sight: Sight) -> Rating {
    let for_hiding = match sight {
        Sight::Obvious | Sight::Plain => 0,
        Sight::Trained => FOR_A_TRAINED_EYE,
        Sight::Hidden => FOR_A_HIDDEN_POINT,
    };
    let for_narrowness = (FOR_A_NARROWER_LEAD * (100.0 - lead.0)) as u16;
    Rating(PLAINEST_BEST_MOVE + for_hiding + for_narrowness + for_tricks(&[step]))
}

/// Any other best move would be dull at this rating, or out of reach.
pub fn sights_for(theme: Theme, wanted: Rating) -> RangeInclusive<Sight> {
    let wanted = wanted.min(top_of(theme));
    if wanted < TOO_GOOD_FOR_PLAIN_SIGHT {
        Sight::Plain..=Sight::Trained
    } else if wanted < TOO_GOOD_FOR_A_TRAINED_EYE {
        Sight::Trained..=Sight::Hidden
    } else {
        Sight::Hidden..=Sight::Hidden
    }
}

/// To want more than this makes next to no difference.
pub fn top_of(theme: Theme) -> Rating {
    match theme {
        Theme::BestMove => TOO_GOOD_FOR_A_TRAINED_EYE,
        // With one piece in the queue, a hidden point is too rare to wait for.
        Theme::Nes => TOO_GOOD_FOR_PLAIN_SIGHT,
        Theme::TSpin | Theme::PerfectClear | Theme::Dig | Theme::Combo => {
            let ladder = Ladder::of(theme);
            Rating(ladder.one_piece + ladder.each_further_piece * (ladder.most_pieces as u16 - 1) + USUAL_EXTRAS)
        }
    }
}

/// The usual T-spin double is what its puzzle is about, and no trick.
fn for_tricks(steps: &[LineStep]) -> u16 {
    let is_a_trick = |step: &&LineStep| {
        let is_usual_spin = step.clear.spin == Spin::Full && step.clear.rows == 2;
        !is_usual_spin && is_under_a_roof(step.before.rules(), step.before.stack(), step.placement)
    };
    FOR_A_TUCK * steps.iter().filter(is_a_trick).count() as u16
        + FOR_HOLD * u16::from(steps.iter().any(LineStep::needs_hold))
}
