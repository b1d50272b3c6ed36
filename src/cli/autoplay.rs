//! `tuckspin autoplay`: the bot plays a marathon by pressing buttons, with no window.

use super::output::{Outcome, print_json};
use super::play::PlayError;
use crate::bot::Strength;
use crate::bot::selfplay::{self, SOLO_SEAT};
use crate::replay::Replay;
use crate::round::{Action, Mode, Round, Setup, Unranked};
use crate::rules::Level;
use crate::search::moves::Technique;
use crate::store::{Store, files, new_label};
use serde_json::json;
use std::path::PathBuf;

/// As the replay stores it.
const PLAYER_NAME: &str = "Bot";
/// Some marathons have no end, and the bot may never top out in them.
const USUAL_LINES: u32 = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the replay
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A rule set's name, or the path of a rule file
    #[arg(long, default_value = "modern", value_name = "R")]
    rules: String,
    /// The starting level
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after so many lines, if the game lasts so long
    #[arg(long, value_name = "N", default_value_t = USUAL_LINES, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    lines: u32,
    /// das, or a tap rate such as 12hz
    #[arg(long, value_name = "H", default_value_t = Technique::USUAL)]
    hands: Technique,
}

pub fn run(store: &Store, options: &Options) -> Outcome {
    let setup = options.setup(store)?;
    let has_enough_lines = |round: &Round| round.tally(SOLO_SEAT).lines >= options.lines;
    let mut live = selfplay::play(setup, Strength::best_with(options.hands), has_enough_lines);
    live.act(SOLO_SEAT, Action::Quit);
    files::replace(&options.out, &Replay::of(&live, new_label(SOLO_SEAT)).to_bytes())?;

    let round = live.round();
    let tally = round.tally(SOLO_SEAT);
    print_json(&json!({
        "score": tally.score,
        "lines": tally.lines,
        "level": tally.level,
        "pieces": tally.pieces,
        "quads": tally.quads(),
        "time_ms": round.time(),
        "grade": round.game(SOLO_SEAT).grade(),
        "over": round.game(SOLO_SEAT).position().top_out().is_some(),
    }))
}

impl Options {
    fn setup(&self, store: &Store) -> Result<Setup, PlayError> {
        let rules = store.find_rules(&self.rules)?;
        let levels = rules.levels;
        let level = levels.check_start(self.level.map_or(levels.first, Level), levels.highest_start)?;
        let mut setup =
            Setup { level, unranked: Some(Unranked::ChosenSeed), ..Setup::new(rules, Mode::Marathon, self.seed) };
        setup.players[SOLO_SEAT.index()].name = PLAYER_NAME.into();
        setup.check()?;
        Ok(setup)
    }
}
