//! `tuckspin review`: the coach's findings, as text or JSON.

mod english;
mod json;
mod text;

use super::output::{Outcome, print, print_json, warn};
use crate::coach::review::review;
use crate::replay::Playback;
use crate::store::read_replay;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Outcome {
    let playback = Playback::new(read_replay(&options.file)?);
    if let Some(mismatch) = playback.mismatch() {
        warn(format!("{mismatch}; its placements are reviewed instead"));
    }
    let review = review(&playback, playback.seat(), &|_| true).expect("nothing cancels it");
    let rules = &playback.replay().setup.rules;
    if options.json { print_json(&json::report(rules, &review)) } else { print(text::report(rules, &review)) }
}
