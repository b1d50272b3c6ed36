//! `tuckspin play`: the flags that describe a game.

use crate::launch::Request;
use crate::round::{Mode, Setup, SetupError, UnknownMode};
use crate::rules::{BadStartingLevel, Level};
use crate::store::{Store, StoreError};

#[derive(clap::Args)]
pub struct Options {
    /// A rule set's name, or the path of a rule file
    #[arg(long, default_value = "modern", value_name = "R")]
    rules: String,
    #[arg(long, default_value = "marathon", value_name = "M", help = Mode::listed())]
    mode: String,
    /// The starting level
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Fixes the pieces; such a game is kept but not ranked
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Watch the bot play, game after game; nothing is recorded
    #[arg(long)]
    bot: bool,
    /// On closing, print the frame rate and frame times as JSON
    #[arg(long)]
    pub frame_stats: bool,
}

/// Why the flags describe no game.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Rules(#[from] StoreError),
    #[error(transparent)]
    Mode(#[from] UnknownMode),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("--level: {0}")]
    Level(#[from] BadStartingLevel),
}

impl Options {
    pub fn request(&self, store: &Store) -> Result<Request, PlayError> {
        let rules = store.find_rules(&self.rules)?;
        let mode = Mode::parse(&self.mode)?;
        Setup::new(rules.clone(), mode, 0).check()?;

        let levels = rules.levels;
        let highest = if mode.definition().takes_level { levels.highest_start } else { levels.first };
        let level = levels.check_start(self.level.map_or(levels.first, Level), highest)?;
        Ok(Request { level, seed: self.seed, autoplay: self.bot, ..Request::new(rules, mode) })
    }
}
