//! `tuckspin rules`: list, show and check.

use super::output::{Outcome, print, warn};
use crate::rules::{LARGEST_FILE, check_name, shipped, shipped_text};
use crate::store::{Store, files, read_rules};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the rule sets, your own included
    List,
    /// Print a rule file that can be edited and passed to --rules
    Show { name: String },
    /// Check a rule file, and print its fingerprint
    Check { file: PathBuf },
}

pub fn run(store: &Store, command: Command) -> Outcome {
    match command {
        Command::List => {
            let (custom, warnings) = store.custom_rules();
            warnings.into_iter().for_each(warn);
            shipped()
                .iter()
                .chain(&custom)
                .try_for_each(|rules| print(format!("{:<11} {}", rules.name, rules.about).trim_end()))
        }
        Command::Show { name } => {
            let rules = store.find_rules(&name)?;
            let own = || check_name(&name).and_then(|()| files::read_text(&store.rules_path(&name), LARGEST_FILE));
            print(
                shipped_text(&name)
                    .map_or_else(|| own().or_else(|_| rules.to_toml()), |text| Ok(text.into()))?
                    .trim_end(),
            )
        }
        Command::Check { file } => {
            let rules = read_rules(&file)?;
            print(format!("{} is playable; its fingerprint is {}", rules.name, rules.fingerprint()))
        }
    }
}
