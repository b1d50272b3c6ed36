//! `tuckspin play`: the flags that describe a game.

use crate::launch::Request;
use crate::round::{Mode, Setup};
use crate::rules::Level;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Options {
    /// A rule set's name, or the path of a rule file
    #[arg(long, default_value = "modern", value_name = "R")]
    rules: String,
    /// marathon, endless, sprint, sprint20, sprint100, ultra, dig10, dig18, dig100, survival, zen, daily, practice, finesse or versus
    #[arg(long, default_value = "marathon", value_name = "M")]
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

impl Options {
    pub fn request(&self, store: &Store) -> Result<Request, String> {
        let (rules, mode) = (store.find_rules(&self.rules)?, Mode::parse(&self.mode).map_err(|e| e.to_string())?);
        Setup::new(rules.clone(), mode, 0).check().map_err(|e| e.to_string())?;
        let level = self.level.map_or(rules.levels.first, Level);
        let highest = if mode.definition().takes_level { rules.levels.highest_start } else { rules.levels.first };
        let level = rules.levels.check_start(level, highest).map_err(|cause| format!("--level: {cause}"))?;
        Ok(Request { level, seed: self.seed, autoplay: self.bot, ..Request::new(rules, mode) })
    }
}
