//! `tuckspin import`, and the choice of a round for the commands that also take TETR.IO's files.

use super::output::{Failure, Outcome, print_json, warn};
use crate::replay::Replay;
use crate::round::Seat;
use crate::store::{Store, is_from_tetrio, read_replay, read_tetrio, seat_named};
use crate::tetrio::{Import, RefusedRound};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One player's part in one round. Fields may be added, but never renamed or removed.
#[derive(Serialize)]
struct Entry {
    file: String,
    replay: String,
    round: usize,
    side: usize,
    name: String,
    won: bool,
    pieces: u32,
    lines: u32,
    attack: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("{failed} of the {files} files could not be imported")]
struct FilesLeftOut {
    failed: usize,
    files: usize,
}

/// One bad file doesn't hold up the others.
pub fn run(store: &Store, files: &[PathBuf]) -> Outcome {
    if let [only] = files {
        return print_json(&import(store, only)?);
    }
    let mut entries = Vec::new();
    let mut failed = 0;
    for file in files {
        match import(store, file) {
            Ok(imported) => entries.extend(imported),
            Err(failure) => {
                warn(failure);
                failed += 1;
            }
        }
    }
    print_json(&entries)?;
    if failed == 0 { Ok(()) } else { Err(FilesLeftOut { failed, files: files.len() }.into()) }
}

fn import(store: &Store, file: &Path) -> Result<Vec<Entry>, Failure> {
    let import = read_and_warn(file)?;
    store.save_import(&import)?;
    let mut entries = Vec::new();
    for round in &import.rounds {
        for (seat, side) in Seat::BOTH.into_iter().zip(&round.summary.sides) {
            entries.push(Entry {
                file: file.display().to_string(),
                replay: store.imported_replay_path(&import.id, round.number, seat).display().to_string(),
                round: round.number,
                side: seat.index(),
                name: side.name.clone(),
                won: side.won,
                pieces: side.pieces,
                lines: side.lines,
                attack: side.attack,
            });
        }
    }
    Ok(entries)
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

#[derive(Debug, thiserror::Error)]
#[error("{path}: {first}")]
struct MatchUnverified {
    path: PathBuf,
    first: RefusedRound,
}

impl ReplayFile {
    /// Fails if it stands for a whole TETR.IO match, and any round of that doesn't reproduce.
    pub fn check_every_round(&self) -> Outcome {
        if !is_from_tetrio(&self.file) || self.round.is_some() {
            return Ok(());
        }
        match read_tetrio(&self.file)?.refused.into_iter().next() {
            Some(first) => Err(MatchUnverified { path: self.file.clone(), first }.into()),
            None => Ok(()),
        }
    }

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
