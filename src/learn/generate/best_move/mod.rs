//! Positions in which one placement is far ahead of every other, both at a short look and at a long one.

mod idea;
mod lead;
mod sight;

use super::difficulty;
use super::play::Play;
use super::{RatedPuzzle, Rating, Theme};
use crate::bot::Aim;
use crate::coach::line::{LineStep, play_out};
use crate::engine::Position;
use crate::learn::{Puzzle, outline_of};
use crate::matrix::Piece;
use crate::round::{Challenge, Feat, Start};
use crate::rules::{Level, Random, Rules, default_rules, shipped_named};
use crate::search::moves::Placement;
use idea::Idea;
use lead::Lead;
use sight::Glance;
use std::sync::Arc;

pub use idea::Payoff;
pub use sight::Sight;

const NES_LEVEL: Level = Level(18);
const OPENING_PIECES: usize = 12;
const LOWEST_STACK: usize = 3;

/// Left to itself the search finds little but T-spins, or under the NES's rules holes, so the idea is chosen first.
pub fn generate(theme: Theme, wanted: Rating, random: &mut Random) -> RatedPuzzle {
    let (rules, level, idea) = if theme == Theme::Nes {
        (shipped_named("nes").expect("it comes with the game"), NES_LEVEL, random.pick(&Idea::NES))
    } else {
        (default_rules(), default_rules().levels.first, random.pick(&Idea::MODERN))
    };
    let find_lead = if theme == Theme::Nes { lead::by_expectation } else { lead::by_search };
    let sights = difficulty::sights_for(theme, wanted);
    // A hard one on a clean NES stack is too rare to wait for, so it is taken only if it comes first.
    let takes_either = theme == Theme::Nes && !sights.contains(&Sight::Plain);
    let ideas = if takes_either { &Idea::NES[..] } else { &[idea] };
    let mut play = Play::new(&rules, level, idea.manner(), random);
    play.play_pieces(OPENING_PIECES + random.below(OPENING_PIECES), random);
    loop {
        play.play_a_piece(random);
        play.forget_the_chain();
        let position = play.position();
        if position.incoming_rows() > 0 || position.stack().height() < LOWEST_STACK {
            continue;
        }
        let Some(idea) = ideas.iter().find(|idea| idea.could_be_in(position)) else { continue };
        let glance = Glance::new(&play);
        let is_wanted = |placement| sights.contains(&glance.sight_for(placement));
        let payoff_of = |line: &[Placement]| idea.payoff(&play_out(position, line));
        let Some(mut lead) = find_lead(&play, &is_wanted, &|line| payoff_of(line).is_some()) else { continue };
        let Some(payoff) = payoff_of(&lead.line) else { continue };
        lead.line.truncate(payoff.pieces());
        let is_rivalled = lead.rivals.iter().any(|rival| idea.is_rivalled(payoff, &play_out(position, rival)));
        if !is_rivalled
            && lead.answers().all(is_wanted)
            && let Some(puzzle) = puzzle_of(&rules, position, &lead, play.aim())
        {
            let answer = lead.line[0];
            let rating = difficulty::of_best_move(LineStep::new(position, answer), lead.lead, glance.sight_for(answer));
            return RatedPuzzle { theme, rating, puzzle, payoff: Some(payoff) };
        }
    }
}

fn puzzle_of(rules: &Arc<Rules>, position: &Position, lead: &Lead, aim: Aim) -> Option<Puzzle> {
    let queue: Vec<Piece> = position.starting_position().queue.iter().map(|deal| deal.piece).collect();
    let hold = position.held().map(|deal| deal.piece);
    let start = Start { rows: position.board().to_rows(), hold, ..Start::default() }.with_queue(&queue);
    let answers = lead.answers().map(|answer| outline_of(position, &[answer]));
    let mut puzzle =
        Puzzle::unsolved(rules, start, Challenge { outlines: answers.collect(), ..Challenge::of(Feat::BestMove) });
    puzzle.aim = Some(aim);
    puzzle.level = position.tally().level;
    puzzle.solved_by(lead.line.clone())
}
