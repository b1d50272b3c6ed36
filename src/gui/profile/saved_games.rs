//! The unfinished games that the player can continue or discard.

use crate::gui::jobs::{Job, take_finished};
use crate::gui::notices::Notices;
use crate::gui::services::Disk;
use crate::gui::words::InWords;
use crate::store::{Autosave, Change, SavedGame, Suspended, SuspendedWarning};

/// Listing a game leaves it free for any window. It becomes this one's only when it is taken up.
pub struct SavedGames {
    /// The latest first.
    games: Vec<SavedGame>,
    listing: Option<Job<Vec<SavedGame>>>,
    taking_up: Option<Job<Result<Suspended, SuspendedWarning>>>,
    disk: Disk,
}

impl SavedGames {
    pub fn open(disk: Disk) -> Self {
        let mut saved = Self { games: Vec::new(), listing: None, taking_up: None, disk };
        saved.look_again();
        saved
    }

    pub fn look_again(&mut self) {
        let known = self.games.clone();
        self.listing = Some(self.disk.ask(move |saver| saver.saved_games(&known)));
    }

    /// Takes in the list once it has been read.
    pub fn update(&mut self) {
        if let Some(Ok(games)) = take_finished(&mut self.listing) {
            self.games = games;
        }
    }

    /// With those that can't be continued, which can still be discarded.
    pub fn all(&self) -> &[SavedGame] {
        &self.games
    }

    /// The latest that can be continued.
    pub fn latest(&self) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.contents.is_ok())
    }

    /// Begins to read a game. [`Self::taken_up`] gives it once it is ready.
    pub fn take_up(&mut self, game: SavedGame) {
        if self.taking_up.is_none() {
            self.taking_up = Some(self.disk.ask(move |_| game.take_up()));
        }
    }

    pub fn taken_up(&mut self, notices: &mut Notices) -> Option<Suspended> {
        let Ok(outcome) = take_finished(&mut self.taking_up)? else { return None };
        match outcome {
            Ok(suspended) => {
                self.forget(&suspended.replay.label.id);
                Some(suspended)
            }
            Err(warning) => {
                notices.warn(warning.in_words());
                self.look_again();
                None
            }
        }
    }

    /// The screen that asked for a game has been left.
    pub fn stop_taking_up(&mut self) {
        self.taking_up = None;
    }

    pub fn discard(&mut self, game: &SavedGame, notices: &mut Notices) {
        match game.lock() {
            Ok(lock) => self.disk.save(Change::Discard(Autosave::new(game.id.clone(), Some(lock)))),
            Err(warning) => notices.warn(warning.in_words()),
        }
        self.forget(&game.id);
        self.look_again();
    }

    fn forget(&mut self, id: &str) {
        self.games.retain(|game| game.id != id);
    }
}
