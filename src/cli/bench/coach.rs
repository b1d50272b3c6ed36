//! How long the coach takes, and what it makes of players whose order is known.

use super::{replay_of, timed};
use crate::bot::selfplay::{self, SOLO_SEAT};
use crate::bot::{STRENGTHS, Strength};
use crate::cli::output::{Outcome, print};
use crate::cli::review::review;
use crate::reading::Within;
use crate::replay::Playback;
use crate::round::{Mode, Setup};
use crate::rules::{Field, Rules, default_rules, shipped_named};
use std::sync::Arc;

const PIECES: u32 = 100;
const GAMES_PER_STRENGTH: u64 = 12;

fn game(setup: Setup, strength: Strength) -> Playback {
    Playback::new(replay_of(&selfplay::play(setup, strength, |round| round.tally(SOLO_SEAT).pieces >= PIECES)))
}

pub fn time_reviews() -> Outcome {
    // A fallible player, because every suspect placement gets a second, longer look.
    let fallible = Strength { slips: 15, ..Strength::at_level(4) };
    let modern = default_rules();
    let largest_well = Field { width: Within::new(32), height: Within::new(40), ..modern.board };
    let games = [
        ("a marathon", modern.clone(), Mode::Endless),
        ("a sprint", modern.clone(), Mode::Sprint100),
        ("digging", modern.clone(), Mode::Dig100),
        ("nes", shipped_named("nes").expect("it is shipped"), Mode::Marathon),
        ("a well of 32 by 40", Arc::new(Rules { board: largest_well, ..Rules::clone(&modern) }), Mode::Endless),
    ];
    for (name, rules, mode) in games {
        let playback = game(Setup::new(rules, mode, 1), fallible);
        let (review, ms) = timed(|| review(&playback, SOLO_SEAT, None));
        print(format!("Reviewing {} pieces of {name}: {ms:.0} ms", review.pieces().len()))?;
    }
    Ok(())
}

pub fn grade_every_strength() -> Outcome {
    let rules = shipped_named("standard").expect("it is shipped");
    for strength in STRENGTHS {
        let accuracy =
            |seed| review(&game(Setup::new(rules.clone(), Mode::Zen, seed), strength), SOLO_SEAT, None).accuracy();
        let total: f32 = (1..=GAMES_PER_STRENGTH).filter_map(accuracy).sum();
        print(format!("Mean accuracy of {}: {:.1}", strength.name, total / GAMES_PER_STRENGTH as f32))?;
    }
    Ok(())
}
