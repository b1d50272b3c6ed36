//! Puzzles without end. Each board comes from a game that the bot has played, and each solution is played through.

mod best_move;
mod difficulty;
mod lines;
mod perfect_clears;
mod play;
mod triples;

use super::Puzzle;
use crate::engine::Position;
use crate::matrix::Piece;
use crate::round::Start;
use crate::rules::{Random, Stream};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use best_move::Payoff;
pub use perfect_clears::{TIERS, perfect_clear};

/// A puzzle this near to the wanted rating is taken at once.
const NEAR_ENOUGH: u16 = 120;
/// Otherwise it is the nearest of so many.
const CANDIDATES: usize = 2;
const EASIEST_BEST_MOVE: Rating = Rating(1000);
const DAILY_RATING: Rating = Rating(1500);

/// The stored outcomes and the command line spell them in snake case.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    TSpin,
    PerfectClear,
    Dig,
    Combo,
    BestMove,
    /// The best move under the NES's rules.
    Nes,
}

/// On Glicko's scale. A puzzle's is estimated from the search, and has not been calibrated against people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u16);

#[derive(Clone, Debug)]
pub struct RatedPuzzle {
    pub theme: Theme,
    pub rating: Rating,
    pub puzzle: Puzzle,
    /// Of a best move.
    pub payoff: Option<Payoff>,
}

impl Theme {
    /// Those that have a goal to see, which suits a race.
    pub const WITH_A_GOAL: [Self; 4] = [Self::TSpin, Self::PerfectClear, Self::Dig, Self::Combo];

    /// Those that are played with the same hands, and can be as easy as is wanted.
    pub fn mix_for(wanted: Rating) -> &'static [Self] {
        const WITH_BEST_MOVES: [Theme; 5] =
            [Theme::TSpin, Theme::PerfectClear, Theme::Dig, Theme::Combo, Theme::BestMove];
        if wanted < EASIEST_BEST_MOVE { &Self::WITH_A_GOAL } else { &WITH_BEST_MOVES }
    }

    /// A best move takes many times as long to find as any other puzzle.
    pub fn is_quick_to_make(self) -> bool {
        Self::WITH_A_GOAL.contains(&self)
    }

    /// Whether to want more would bring a harder puzzle.
    pub fn goes_above(self, wanted: Rating) -> bool {
        wanted < difficulty::top_of(self)
    }

    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// The same arguments always give the same puzzle.
pub fn generate(theme: Theme, wanted: Rating, seed: u64) -> RatedPuzzle {
    let random = &mut Random::new(seed, Stream::Unrecorded);
    let distance = |puzzle: &RatedPuzzle| puzzle.rating.0.abs_diff(wanted.0);
    let mut nearest = candidate(theme, wanted, random);
    let candidates = if theme.is_quick_to_make() { CANDIDATES } else { 1 };
    for _ in 1..candidates {
        if distance(&nearest) <= NEAR_ENOUGH {
            break;
        }
        nearest = std::cmp::min_by_key(nearest, candidate(theme, wanted, random), distance);
    }
    nearest
}

/// The same for everyone. Days count from 1970, in UTC.
pub fn puzzle_of_the_day(day: u64) -> RatedPuzzle {
    generate(Theme::WITH_A_GOAL[day as usize % Theme::WITH_A_GOAL.len()], DAILY_RATING, day)
}

fn candidate(theme: Theme, wanted: Rating, random: &mut Random) -> RatedPuzzle {
    let pieces = difficulty::pieces_for(theme, wanted, random);
    let puzzle = match theme {
        Theme::TSpin => lines::t_spin(pieces, random),
        Theme::Dig => lines::dig(pieces, random),
        Theme::Combo => lines::combo(pieces, random),
        Theme::PerfectClear => perfect_clear(pieces, random),
        Theme::BestMove | Theme::Nes => return best_move::generate(theme, wanted, random),
    };
    RatedPuzzle { theme, rating: difficulty::of_line(theme, &puzzle), puzzle, payoff: None }
}

/// A queue that is one too long for the previews begins with its first piece held, which comes to the same.
fn start_in_sight(position: &Position, queue: &[Piece]) -> Start {
    let start = Start { rows: position.board().to_rows(), ..Start::default() };
    match queue {
        [first, rest @ ..] if rest.len() == position.rules().queue.previews.get() as usize + 1 => {
            Start { hold: Some(*first), ..start }.with_queue(rest)
        }
        _ => start.with_queue(queue),
    }
}
