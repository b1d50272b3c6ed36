//! Measures what each of the bot's strengths comes to. It prints `assets/bot/strengths.toml`.

use crate::bot::selfplay::{self, SOLO_SEAT};
use crate::bot::sparring::{Measurements, Output};
use crate::bot::{STRENGTHS, Strength};
use crate::cli::output::{Outcome, print};
use crate::cores;
use crate::round::{Mode, Setup};
use crate::rules::{Level, Millis, Rules, shipped, shipped_named};
use std::sync::Arc;

/// Games are played until there are so many, for a standard error of about 0.02 attack a piece.
const PIECES: u32 = 2000;
/// Before any rule set's gravity or attack rises.
const LENGTH: Millis = Millis(120_000);
const SCORE_MATCH_GAMES: usize = 11;
const SCORE_MATCH_START: Level = Level(18);

pub fn measure() -> Outcome {
    let score_match = cores::map(STRENGTHS.len(), |index| median_score(index as u32 + 1));
    let mut measurements = Measurements { score_match, ..Measurements::default() };
    for rules in shipped().iter().filter(|rules| Mode::Versus.suits(rules)) {
        let outputs = cores::map(STRENGTHS.len(), |index| output(rules, STRENGTHS[index]));
        measurements.versus.insert(rules.name.clone(), outputs);
    }
    print("# As `tuckspin bench strengths` prints it.")?;
    print(toml::to_string(&measurements)?.trim_end())
}

/// Alone, and in Zen, so that a top-out doesn't cut a weak bot's game short.
fn output(rules: &Arc<Rules>, strength: Strength) -> Output {
    let mut pieces = 0;
    let mut attack = 0;
    let mut seconds = 0.0;
    let mut seed = 0;
    while pieces < PIECES {
        let live = selfplay::play(Setup::new(rules.clone(), Mode::Zen, seed), strength, |round| round.time() >= LENGTH);
        let tally = live.round().tally(SOLO_SEAT);
        pieces += tally.pieces;
        attack += tally.attack;
        seconds += live.round().time().0 as f64 / 1000.0;
        seed += 1;
    }
    let pieces = f64::from(pieces);
    let attack = f64::from(attack);
    let to_thousandths = |figure: f64| (figure * 1000.0).round() / 1000.0;
    Output { pieces_per_second: to_thousandths(pieces / seconds), attack_per_piece: to_thousandths(attack / pieces) }
}

fn median_score(level: u32) -> u64 {
    /// Past the last change of speed. The quickest hands could go on for long after it.
    const MOST_LINES: u32 = 300;
    let rules = shipped_named("nes").expect("it is shipped");
    let score = |game: usize| {
        let setup = Setup { level: SCORE_MATCH_START, ..Setup::new(rules.clone(), Mode::Marathon, 1000 * game as u64) };
        let strength = Strength::for_score_match(level);
        let live = selfplay::play(setup, strength, |round| round.tally(SOLO_SEAT).lines >= MOST_LINES);
        live.round().tally(SOLO_SEAT).score
    };
    let mut scores: Vec<u64> = (0..SCORE_MATCH_GAMES).map(score).collect();
    scores.sort();
    scores[SCORE_MATCH_GAMES / 2]
}
