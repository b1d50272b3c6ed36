//! `tuckspin review`: the coach's findings, as text or JSON.

mod english;
mod json;
mod text;

use super::import::ReplayFile;
use super::output::{Outcome, print, print_json, warn};
use crate::coach::review::{MOST_PIECES, Review, Reviewer};
use crate::cores;
use crate::replay::Playback;
use crate::round::Seat;
use crate::search::moves::Technique;
use crate::store::Store;
use std::sync::Arc;

pub use json::{placement as placement_json, to_tenths};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: ReplayFile,
    #[arg(long)]
    json: bool,
    /// Whose game to review, from 0; by default the player's who recorded it
    #[arg(long, value_name = "N")]
    side: Option<usize>,
    /// das, or a tap rate such as 12hz; by default it is read from the game's keys
    #[arg(long, value_name = "H")]
    hands: Option<Technique>,
}

#[derive(Debug, thiserror::Error)]
#[error("--side: this replay has no side {side}; it has {}", if *.count == 1 { "only side 0" } else { "sides 0 and 1" })]
struct NoSuchSide {
    side: usize,
    count: usize,
}

pub fn run(store: &Store, options: &Options) -> Outcome {
    let playback = Playback::new(options.source.read(store)?);
    let setup = &playback.replay().setup;
    let seat = match options.side {
        Some(side) => setup.seats().nth(side).ok_or(NoSuchSide { side, count: setup.seats().count() })?,
        None => playback.seat(),
    };
    if let Some(mismatch) = playback.mismatch() {
        warn(format!("{mismatch}; its placements are reviewed instead"));
    }
    let review = review(&playback, seat, options.hands);
    if review.reviewer.left_out > 0 {
        warn(format!("only the first {MOST_PIECES} pieces are reviewed, and {} are not", review.reviewer.left_out));
    }
    if options.json {
        return print_json(&json::report(&review));
    }
    if let Some(round) = playback.replay().label.round {
        print(format!("Round {round}, as {} played it (side {}).", setup.player(seat).name, seat.index()))?;
    }
    print(text::report(&review))
}

/// On every core.
pub fn review(playback: &Playback, seat: Seat, technique: Option<Technique>) -> Review {
    let reviewer = Arc::new(Reviewer::new(playback, seat, technique));
    let assessments = cores::map(reviewer.workload(), |index| reviewer.assess(index));
    Review::new(reviewer, &assessments)
}
