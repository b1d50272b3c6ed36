//! `tuckspin import`, and the choice of a round for the commands that also take TETR.IO's files.

use super::output::{Failure, Outcome, print_json, warn};
use crate::replay::Replay;
use crate::round::Seat;
use crate::store::{Store, is_from_tetrio, read_replay, read_tetrio, seat_named};
use crate::tetrio::Import;
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One player's part in one round. Fields may be added, but never renamed or removed.
#[derive(Serialize)]
struct Entry<'a> {
    replay: String,
    round: usize,
    side: usize,
    name: &'a str,
    won: bool,
    pieces: u32,
    lines: u32,
    attack: u32,
}

pub fn run(store: &Store, file: &Path) -> Outcome {
    let import = read_and_warn(file)?;
    store.save_import(&import)?;
    let mut entries = Vec::new();
    for round in &import.rounds {
        for (seat, side) in Seat::BOTH.into_iter().zip(&round.summary.sides) {
            entries.push(Entry {
                replay: store.imported_replay_path(&import.id, round.number, seat).display().to_string(),
                round: round.number,
                side: seat.index(),
                name: &side.name,
                won: side.won,
                pieces: side.pieces,
                lines: side.lines,
                attack: side.attack,
            });
        }
    }
    print_json(&entries)
}

fn read_and_warn(file: &Path) -> Result<Import, Failure> {
    let import = read_tetrio(file)?;
    for refused in &import.refused {
        warn(format!("{}: {refused}", file.display()));
    }
    Ok(import)
}

/// A replay of ours, or a round of one of TETR.IO's.
#[derive(clap::Args)]
pub struct ReplayFile {
    /// A replay, or a .ttr or .ttrm file from TETR.IO
    pub file: PathBuf,
    /// Which round of a TETR.IO match, from 1; by default the first
    #[arg(long, value_name = "N")]
    pub round: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
#[error("--round: there is no round {wanted} to be had; this file has {}", listed(rounds))]
struct NoSuchRound {
    wanted: usize,
    rounds: Vec<usize>,
}

fn listed(rounds: &[usize]) -> String {
    match rounds {
        [only] => format!("only round {only}"),
        _ => format!("rounds {}", rounds.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")),
    }
}

impl ReplayFile {
    /// A TETR.IO round is seen from the side with the player's name, if they have told it.
    pub fn read(&self, store: &Store) -> Result<Replay, Failure> {
        if !is_from_tetrio(&self.file) {
            return match self.round {
                None | Some(1) => Ok(read_replay(&self.file)?),
                Some(wanted) => Err(NoSuchRound { wanted, rounds: vec![1] }.into()),
            };
        }
        let mut rounds = read_and_warn(&self.file)?.rounds;
        let numbers: Vec<usize> = rounds.iter().map(|round| round.number).collect();
        let wanted = self.round.unwrap_or(numbers[0]);
        let Some(index) = numbers.iter().position(|&number| number == wanted) else {
            return Err(NoSuchRound { wanted, rounds: numbers }.into());
        };
        let mut round = rounds.swap_remove(index);
        let (settings, _) = store.load_settings();
        let seat = seat_named(&round.summary, &settings.tetrio_name).unwrap_or(Seat::FIRST);
        Ok(Arc::unwrap_or_clone(round.replays.swap_remove(seat.index())))
    }
}
