//! Games imported from TETR.IO. Each has a folder, with a replay for each side of each round and a file that lists them.

use super::replays::file_name;
use super::{Store, StoreError, files, read_replay};
use crate::replay::{EXTENSION, Replay};
use crate::round::Seat;
use crate::tetrio::{self, Import, RoundSummary, TetrioMode};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
const LISTING: &str = "rounds.json";
const LARGEST_LISTING: u64 = 1 << 20;

/// A match, or a game alone. The fields' names are the file's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportedMatch {
    version: u32,
    /// Its folder's name.
    #[serde(skip)]
    pub id: String,
    pub mode: TetrioMode,
    pub date: Timestamp,
    /// Never empty.
    pub rounds: Vec<ListedRound>,
    /// The numbers of the rounds that could not be imported.
    pub refused: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedRound {
    /// From 1.
    pub number: usize,
    #[serde(flatten)]
    pub summary: RoundSummary,
    /// By seat, once the coach has been through that side as the player's own.
    pub accuracies: [Option<f64>; 2],
}

/// Why a folder's list of rounds can't be used.
#[derive(Debug, thiserror::Error)]
pub enum ListingFault {
    #[error("is from a newer Tuckspin")]
    Newer,
    #[error("is damaged; import the match again")]
    Damaged,
}

impl ImportedMatch {
    fn of(import: &Import) -> Self {
        let listed = |round: &tetrio::ImportedRound| ListedRound {
            number: round.number,
            summary: round.summary.clone(),
            accuracies: [None; 2],
        };
        Self {
            version: VERSION,
            id: import.id.clone(),
            mode: import.mode,
            date: import.date,
            rounds: import.rounds.iter().map(listed).collect(),
            refused: import.refused.iter().map(|round| round.number).collect(),
        }
    }

    /// Keeps the accuracies of an earlier import, and any of its rounds that this copy of the file has lost.
    fn add_to(&mut self, earlier: Self) {
        for old in earlier.rounds {
            self.refused.retain(|&number| number != old.number);
            match self.rounds.iter_mut().find(|round| round.number == old.number) {
                Some(round) => round.accuracies = old.accuracies,
                None => self.rounds.push(old),
            }
        }
        self.rounds.sort_by_key(|round| round.number);
    }

    /// In the order of the first round.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.rounds[0].summary.sides.iter().map(|side| side.name.as_str())
    }

    pub fn wins(&self, name: &str) -> usize {
        let sides = self.rounds.iter().flat_map(|round| &round.summary.sides);
        sides.filter(|side| side.won && side.name == name).count()
    }

    fn read(text: &str, id: String) -> Result<Self, ListingFault> {
        let tree: serde_json::Value = serde_json::from_str(text).map_err(|_| ListingFault::Damaged)?;
        if crate::reading::version_of(&tree).is_some_and(|version| version > VERSION.into()) {
            return Err(ListingFault::Newer);
        }
        let listing: Self = serde_json::from_value(tree).map_err(|_| ListingFault::Damaged)?;
        let seats = if listing.mode == TetrioMode::Match { 2 } else { 1 };
        if listing.rounds.is_empty() || listing.rounds.iter().any(|round| round.summary.sides.len() != seats) {
            return Err(ListingFault::Damaged);
        }
        Ok(Self { id, ..listing })
    }
}

/// The seat of the player with this TETR.IO name, in any letter case.
pub fn seat_named(round: &RoundSummary, name: &str) -> Option<Seat> {
    let is_theirs =
        |seat: &Seat| round.sides.get(seat.index()).is_some_and(|side| side.name.eq_ignore_ascii_case(name));
    Seat::BOTH.into_iter().find(is_theirs)
}

/// Whether a file's name says that TETR.IO saved it.
pub fn is_from_tetrio(path: &Path) -> bool {
    path.extension().is_some_and(|found| tetrio::EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

pub fn read_tetrio(path: &Path) -> Result<Import, StoreError> {
    let text = files::read_text(path, tetrio::LARGEST_FILE)?;
    tetrio::import(&text).map_err(|cause| StoreError::Import { path: path.into(), cause })
}

impl Store {
    fn imports_folder(&self) -> PathBuf {
        self.data.join("imported")
    }

    fn listing_path(&self, id: &str) -> PathBuf {
        self.imports_folder().join(id).join(LISTING)
    }

    pub fn imported_replay_path(&self, id: &str, round: usize, seat: Seat) -> PathBuf {
        self.imports_folder().join(id).join(file_name(&tetrio::replay_id(id, round, seat), EXTENSION))
    }

    pub fn load_imported_replay(&self, id: &str, round: usize, seat: Seat) -> Result<Replay, StoreError> {
        read_replay(&self.imported_replay_path(id, round, seat))
    }

    /// The list goes last, so that a match is either whole or not listed.
    pub fn save_import(&self, import: &Import) -> Result<ImportedMatch, StoreError> {
        let mut listing = ImportedMatch::of(import);
        match self.load_listing(&import.id) {
            Ok(earlier) => listing.add_to(earlier),
            Err(newer @ StoreError::Listing { cause: ListingFault::Newer, .. }) => return Err(newer),
            Err(_) => {}
        }
        for round in &import.rounds {
            for replay in &round.replays {
                files::replace(
                    &self.imported_replay_path(&import.id, round.number, replay.label.seat),
                    &replay.to_bytes(),
                )?;
            }
        }
        self.save_listing(&listing)?;
        Ok(listing)
    }

    pub(super) fn save_listing(&self, listing: &ImportedMatch) -> Result<(), StoreError> {
        let json = serde_json::to_vec(listing).expect("a listing has only text for keys");
        files::replace(&self.listing_path(&listing.id), &json)
    }

    fn load_listing(&self, id: &str) -> Result<ImportedMatch, StoreError> {
        let path = self.listing_path(id);
        let text = files::read_text(&path, LARGEST_LISTING)?;
        ImportedMatch::read(&text, id.into()).map_err(|cause| StoreError::Listing { path, cause })
    }

    /// The latest first, and why any others could not be read.
    pub fn load_imports(&self) -> (Vec<ImportedMatch>, Vec<StoreError>) {
        let mut matches = Vec::new();
        let mut warnings = Vec::new();
        for entry in std::fs::read_dir(self.imports_folder()).into_iter().flatten().flatten() {
            let id = entry.file_name().to_string_lossy().into_owned();
            if self.listing_path(&id).is_file() {
                match self.load_listing(&id) {
                    Ok(listing) => matches.push(listing),
                    Err(warning) => warnings.push(warning),
                }
            }
        }
        matches.sort_by_key(|listing| Reverse((listing.date, listing.id.clone())));
        (matches, warnings)
    }

    /// Only the files that we wrote go, and then the folder if that leaves it empty.
    pub(super) fn delete_import(&self, id: &str) -> Result<(), StoreError> {
        let folder = self.imports_folder().join(id);
        files::delete(&self.listing_path(id))?;
        for replay in files::list(&folder, EXTENSION) {
            files::delete(&replay)?;
        }
        _ = std::fs::remove_dir(folder);
        Ok(())
    }
}
