//! The games imported from TETR.IO, as the window lists them.

use crate::gui::jobs::{Job, take_finished};
use crate::gui::notices::Notices;
use crate::gui::services::Disk;
use crate::gui::words::InWords;
use crate::replay::Replay;
use crate::round::Seat;
use crate::store::{Change, ImportedMatch, StoreError, read_tetrio};
use crate::tetrio::{RefusedRound, replay_id};
use std::collections::VecDeque;
use std::path::PathBuf;

pub struct Imports {
    /// The latest first.
    matches: Vec<ImportedMatch>,
    listing: Option<Job<(Vec<ImportedMatch>, Vec<StoreError>)>>,
    /// In the order in which the disk takes them.
    under_way: VecDeque<Job<Result<Imported, StoreError>>>,
    /// The id of the last file to come in, until a screen has gone to it.
    newest: Option<String>,
    /// Where the player last looked for a file.
    pub folder: Option<PathBuf>,
    disk: Disk,
}

/// What came of one file.
struct Imported {
    listing: ImportedMatch,
    refused: Vec<RefusedRound>,
}

impl Imports {
    pub fn new(disk: Disk) -> Self {
        Self { matches: Vec::new(), listing: None, under_way: VecDeque::new(), newest: None, folder: None, disk }
    }

    /// Nothing is read until a screen asks.
    pub fn look_again(&mut self) {
        self.listing = Some(self.disk.ask(|saver| saver.store().load_imports()));
    }

    pub fn import(&mut self, file: PathBuf) {
        self.under_way.push_back(self.disk.ask(move |saver| {
            let import = read_tetrio(&file)?;
            let listing = saver.store().save_import(&import)?;
            Ok(Imported { listing, refused: import.refused })
        }));
    }

    /// Takes in what has been read.
    pub fn update(&mut self, notices: &mut Notices) {
        if let Some(Ok((matches, warnings))) = take_finished(&mut self.listing) {
            self.matches = matches;
            for warning in warnings {
                notices.warn_once(&warning);
            }
        }
        while let Some(outcome) = self.under_way.front().and_then(Job::poll) {
            self.under_way.pop_front();
            match outcome {
                Ok(Ok(imported)) => self.add(imported, notices),
                Ok(Err(error)) => notices.warn(error.in_words()),
                Err(_) => {}
            }
        }
    }

    fn add(&mut self, Imported { listing, refused }: Imported, notices: &mut Notices) {
        if !refused.is_empty() {
            notices.warn(refused[..].in_words());
        }
        self.newest = Some(listing.id.clone());
        self.matches.retain(|known| known.id != listing.id);
        let place = self.matches.partition_point(|known| known.date > listing.date);
        self.matches.insert(place, listing);
    }

    pub fn all(&self) -> &[ImportedMatch] {
        &self.matches
    }

    pub fn is_busy(&self) -> bool {
        self.listing.is_some() || !self.under_way.is_empty()
    }

    pub fn take_newest(&mut self) -> Option<String> {
        self.newest.take()
    }

    pub fn load_replay(&self, id: String, round: usize, seat: Seat) -> Job<Result<Replay, StoreError>> {
        self.disk.ask(move |saver| saver.store().load_imported_replay(&id, round, seat))
    }

    pub fn delete(&mut self, id: String) {
        self.matches.retain(|known| known.id != id);
        self.disk.save(Change::DropImport { id });
    }

    /// Keeps a seat's accuracy in the round that a replay is of. Says whether that is a listed round in which it had none.
    pub fn note_accuracy(&mut self, replay: &Replay, seat: Seat, accuracy: f64) -> bool {
        let label = &replay.label;
        for listing in &mut self.matches {
            let id = &listing.id;
            let round = listing.rounds.iter_mut().find(|round| replay_id(id, round.number, label.seat) == label.id);
            if let Some(round) = round
                && round.accuracies[seat.index()].is_none()
            {
                round.accuracies[seat.index()] = Some(accuracy);
                self.disk.save(Change::Listing(listing.clone().into()));
                return true;
            }
        }
        false
    }
}
