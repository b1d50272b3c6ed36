//! Positions in which one placement is far ahead of every other, both at a short look and at a long one.

mod idea;
mod lead;
mod sight;

use super::difficulty;
use super::play::{Manner, Play};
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
use strum::VariantArray;

pub use idea::Payoff;
pub use sight::Sight;

const NES_PLAYER: Manner =
    Manner { aim: Aim::Quads, pieces_seen: 2, width: 1, slips: 4, attacks: 0, most_rows_in_an_attack: 1 };
const NES_LEVEL: Level = Level(18);
const OPENING_PIECES: usize = 12;
const LOWEST_STACK: usize = 3;

/// Left to itself the search finds little but T-spins, so the idea is chosen first.
pub fn modern(wanted: Rating, random: &mut Random) -> RatedPuzzle {
    let idea = random.pick(Idea::VARIANTS);
    let rules = default_rules();
    let play = Play::new(&rules, rules.levels.first, idea.manner(), random);
    search(Theme::BestMove, &rules, play, wanted, random, |play, is_wanted| {
        if !idea.could_be_in(play.position()) {
            return None;
        }
        let payoff_of = |line: &[Placement]| idea.payoff(&play_out(play.position(), line));
        let mut lead = lead::by_search(play, is_wanted, &|line| payoff_of(line).is_some())?;
        let payoff = payoff_of(&lead.line)?;
        lead.line.truncate(payoff.pieces());
        let is_rivalled = lead.rivals.iter().any(|rival| idea.is_rivalled(payoff, &play_out(play.position(), rival)));
        (!is_rivalled).then_some((lead, Some(payoff)))
    })
}

pub fn nes(wanted: Rating, random: &mut Random) -> RatedPuzzle {
    let rules = shipped_named("nes").expect("it comes with the game");
    let play = Play::new(&rules, NES_LEVEL, NES_PLAYER, random);
    search(Theme::Nes, &rules, play, wanted, random, |play, is_wanted| {
        Some((lead::by_expectation(play, is_wanted)?, None))
    })
}

/// Plays on until `find_lead` finds one. It is told which placements would make a puzzle of the wanted difficulty.
fn search(
    theme: Theme,
    rules: &Arc<Rules>,
    mut play: Play,
    wanted: Rating,
    random: &mut Random,
    find_lead: impl Fn(&Play, &dyn Fn(Placement) -> bool) -> Option<(Lead, Option<Payoff>)>,
) -> RatedPuzzle {
    let sights = difficulty::sights_for(wanted);
    play.play_pieces(OPENING_PIECES + random.below(OPENING_PIECES), random);
    loop {
        play.play_a_piece(random);
        play.forget_the_chain();
        let position = play.position();
        if position.incoming_rows() > 0 || position.stack().height() < LOWEST_STACK {
            continue;
        }
        let glance = Glance::new(&play);
        let is_wanted = |placement| sights.contains(&glance.sight_for(placement));
        if let Some((lead, payoff)) = find_lead(&play, &is_wanted)
            && lead.answers().all(is_wanted)
            && let Some(puzzle) = puzzle_of(rules, position, &lead, play.aim())
            && (payoff.is_some() || has_a_reason_against_its_rivals(&puzzle, &lead))
        {
            let answer = lead.line[0];
            let rating = difficulty::of_best_move(LineStep::new(position, answer), lead.lead, glance.sight_for(answer));
            return RatedPuzzle { theme, rating, puzzle, payoff };
        }
    }
}

/// Without a payoff to show, nothing else would tell a player why the runner-up is worse.
fn has_a_reason_against_its_rivals(puzzle: &Puzzle, lead: &Lead) -> bool {
    let shortfall_of = |rival: &[Placement]| puzzle.shortfall_of(rival[0].cells(&puzzle.rules));
    lead.rivals.iter().all(|rival| shortfall_of(rival).is_some_and(|shortfall| shortfall.explanation.is_some()))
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
