//! How long puzzles take to make, and perfect-clear rates to count.

use crate::cli::output::{Outcome, print};
use crate::learn::generate::{Rating, TIERS, Theme, generate, perfect_clear};
use crate::rules::{Random, Stream, shipped_named};
use crate::search::perfect_clear::rate;
use std::time::Instant;
use strum::VariantArray;

const PUZZLES_A_THEME: u16 = 100;
const EASIEST: u16 = 600;
const HARDEST: u16 = 2200;

/// The boards that five well-known openers leave for their third bag, each with its height.
const BOARDS: [(&str, &str, usize); 5] = [
    ("Hachispin", "XX.....X../X....XXXXX/XX...XXXXX", 4),
    ("Hachispin, third form", ".......X../XX.....X../X....XXXX./XX...XXXXX", 4),
    ("SDPC", "X........./XXX......./XXXX...XXX/XXXX....XX/XXXXXX.XXX", 5),
    ("Mountainous", "XXXX....../XXXX..X..X/XXX...XXXX/XXXX.XXXXX", 5),
    ("Gamushiro", "X.......XX/X.......XX/XXX.....XX/XX....XXXX/XXX.XXXXXX", 5),
];

/// On one core, with the wanted rating spread evenly.
pub fn time_puzzles() -> Outcome {
    for &theme in Theme::VARIANTS {
        let mut misses = Vec::new();
        let times = times_of(|number| {
            let wanted = EASIEST + (HARDEST - EASIEST) / PUZZLES_A_THEME * number;
            misses.push(generate(theme, Rating(wanted), number.into()).rating.0.abs_diff(wanted));
        });
        misses.sort_unstable();
        print(format!(
            "puzzles, {}: {times}; median {} from the rating wanted",
            theme.word(),
            misses[misses.len() / 2]
        ))?;
    }
    let times = times_of(|number| {
        perfect_clear(TIERS[usize::from(number) % TIERS.len()], &mut Random::new(number.into(), Stream::Unrecorded));
    });
    print(format!("positions of the perfect-clear trainer: {times}"))
}

fn times_of(mut make: impl FnMut(u16)) -> String {
    let time = |number| {
        let began = Instant::now();
        make(number);
        began.elapsed().as_millis()
    };
    let mut times: Vec<u128> = (0..PUZZLES_A_THEME).map(time).collect();
    times.sort_unstable();
    let percentile = |share: usize| times[(times.len() - 1) * share / 100];
    format!("median {} ms, 99th percentile {} ms, longest {} ms", percentile(50), percentile(99), percentile(100))
}

pub fn time_perfect_clears() -> Outcome {
    let rules = shipped_named("standard").expect("it comes with the game");
    for (name, rows, height) in BOARDS {
        let board = rules.board.parse_board(&Vec::from_iter(rows.split('/')))?;
        let began = Instant::now();
        let counted = rate(&rules, board.stack(), height, &"*p7".parse()?, &|| false)?;
        print(format!(
            "perfect clears, {name}: {}/{} in {} ms",
            counted.solved,
            counted.total,
            began.elapsed().as_millis()
        ))?;
    }
    Ok(())
}
