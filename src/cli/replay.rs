//! `tuckspin replay`: watch, verify and show.

use super::import::ReplayFile;
use super::output::{Failure, Outcome, print_json};
use crate::launch::FirstScreen;
use crate::replay::{Mismatch, Replay, Summary};
use crate::round::{Action, Edit, Input, Log, Mode, Seat};
use crate::rules::{Handling, Level, Millis, Ticks};
use crate::store::{Store, is_from_tetrio};
use serde::{Serialize, Serializer};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Open it in the window
    Watch(ReplayFile),
    /// Play it again, and fail if the result differs from what the file claims
    Verify(ReplayFile),
    /// Print it as JSON, with `keys` as in a scenario
    Show(ReplayFile),
}

/// A replay that reads, but is not the game that it claims to be.
#[derive(Debug, thiserror::Error)]
#[error("{path}: {mismatch}")]
struct Unverified {
    path: PathBuf,
    mismatch: Mismatch,
}

pub fn run(store: &Store, command: Command, open: impl FnOnce(FirstScreen) -> Outcome) -> Outcome {
    match command {
        Command::Watch(source) => open(first_screen(store, &source)?),
        Command::Verify(source) => verify(store, source),
        Command::Show(source) => print_json(&ShownReplay::of(&source.read(store)?)),
    }
}

fn first_screen(store: &Store, source: &ReplayFile) -> Result<FirstScreen, Failure> {
    let replay = Box::new(source.read(store)?);
    if !is_from_tetrio(&source.file) {
        return Ok(FirstScreen::Replay(replay));
    }
    Ok(FirstScreen::Import { file: source.file.clone(), replay })
}

fn verify(store: &Store, source: ReplayFile) -> Outcome {
    source.check_every_round()?;
    let Summary { score, lines, time_ms, pieces, .. } =
        source.read(store)?.verify().map_err(|mismatch| Unverified { path: source.file, mismatch })?;
    print_json(&json!({ "score": score, "lines": lines, "time_ms": time_ms, "pieces": pieces }))
}

/// What scripts see of a replay. Fields may be added, but never renamed or removed.
#[derive(Serialize)]
struct ShownReplay<'a> {
    rules: &'a str,
    fingerprint: String,
    mode: Mode,
    level: Level,
    seed: u64,
    name: &'a str,
    date: &'a str,
    resumed: bool,
    paused: bool,
    imported: bool,
    score: u64,
    lines: u32,
    pieces: u32,
    time_ms: Millis,
    handling: Handling,
    until: Ticks,
    keys: Keys<'a>,
    charged: Vec<Ticks>,
    opponent: Option<ShownSeat<'a>>,
}

/// One seat's player and what they pressed.
#[derive(Serialize)]
struct ShownSeat<'a> {
    name: &'a str,
    handling: Handling,
    keys: Keys<'a>,
    /// The ticks at which a countdown ended with a direction held.
    charged: Vec<Ticks>,
}

/// One seat's keys as a scenario has them. They are written straight from the log, as there may be millions.
struct Keys<'a> {
    log: &'a Log,
    seat: Seat,
}

impl<'a> ShownReplay<'a> {
    fn of(replay: &'a Replay) -> Self {
        let Replay { label, setup, summary, .. } = replay;
        let ShownSeat { name, handling, keys, charged } = ShownSeat::of(replay, label.seat);
        // A scenario runs its last tick whole, which a game only does if a key ended it there.
        let last_key = keys.iter().next_back().map_or(Ticks::ZERO, |(tick, _)| tick);
        let other_seat = label.seat.other();
        Self {
            rules: &setup.rules.name,
            fingerprint: setup.rules.fingerprint(),
            mode: setup.mode,
            level: setup.level,
            seed: setup.seed,
            name,
            date: &label.date,
            resumed: label.resumed,
            paused: label.paused,
            imported: setup.imported,
            score: summary.score,
            lines: summary.lines,
            pieces: summary.pieces,
            time_ms: summary.time_ms,
            handling,
            until: last_key.max(summary.tick - Ticks::ONE),
            keys,
            charged,
            opponent: setup.has_seat(other_seat).then(|| ShownSeat::of(replay, other_seat)),
        }
    }
}

impl<'a> ShownSeat<'a> {
    fn of(replay: &'a Replay, seat: Seat) -> Self {
        let player = replay.setup.player(seat);
        let charge = Action::from(Edit::ChargeDas);
        let charges = replay.log.inputs.iter().filter(|input| input.seat == seat && input.action == charge);
        let charged = charges.map(|input| input.tick).collect();
        Self { name: &player.name, handling: player.handling, keys: Keys { log: &replay.log, seat }, charged }
    }
}

impl Keys<'_> {
    fn iter(&self) -> impl DoubleEndedIterator<Item = (Ticks, String)> {
        let key = |input: &Input| match input.action {
            Action::Press(button) => Some((input.tick, format!("+{}", button.word()))),
            Action::Release(button) => Some((input.tick, format!("-{}", button.word()))),
            Action::Edit(_) | Action::Move(_) | Action::Quit => None,
        };
        self.log.inputs.iter().filter(|input| input.seat == self.seat).filter_map(key)
    }
}

impl Serialize for Keys<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
