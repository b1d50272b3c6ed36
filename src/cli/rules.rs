//! `tuckspin rules`: list, show and check.

use super::output::{Outcome, print, warn_of_each};
use crate::rules::{LARGEST_FILE, shipped, shipped_text};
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
        Command::List => list(store),
        Command::Show { name } => show(store, &name),
        Command::Check { file } => {
            let rules = read_rules(&file)?;
            print(format!("{} is playable; its fingerprint is {}", rules.name, rules.fingerprint()))
        }
    }
}

fn list(store: &Store) -> Outcome {
    let (custom, warnings) = store.custom_rules();
    warn_of_each(&warnings);
    for rules in shipped().iter().chain(&custom) {
        print(format!("{:<11} {}", rules.name, rules.about).trim_end())?;
    }
    Ok(())
}

/// A rule set that has a name is shown as its file has it, comments and all.
fn show(store: &Store, name: &str) -> Outcome {
    let rules = store.find_rules(name)?;
    let text = if let Some(text) = shipped_text(name) {
        text.to_owned()
    } else if let Some(path) = store.existing_rules_path(name) {
        files::read_text(&path, LARGEST_FILE)?
    } else {
        rules.to_toml()?
    };
    print(text.trim_end())
}
