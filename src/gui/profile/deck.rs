//! The deck of mistakes in memory. Each change shows at once, and follows to the disk.

use crate::gui::jobs::{Job, take_finished};
use crate::gui::notices::Notices;
use crate::gui::services::Disk;
use crate::store::{Card, Change, MOST_CARDS, StoreError};
use jiff::Timestamp;
use std::cmp::Reverse;

pub struct Deck {
    /// Oldest first.
    cards: Vec<Card>,
    loading: Option<Job<(Vec<Card>, Vec<StoreError>)>>,
    disk: Disk,
}

impl Deck {
    pub fn open(disk: Disk) -> Self {
        Self { cards: Vec::new(), loading: Some(disk.ask(|saver| saver.store().load_deck())), disk }
    }

    /// Takes in the files once they have been read.
    pub fn update(&mut self, notices: &mut Notices) {
        let Some(Ok((stored, errors))) = take_finished(&mut self.loading) else { return };
        for error in errors {
            notices.warn_once(&error);
        }
        let mut added_meanwhile = std::mem::replace(&mut self.cards, stored);
        added_meanwhile.retain(|card| !self.has(&card.id));
        self.cards.append(&mut added_meanwhile);
    }

    pub fn count_due(&self) -> usize {
        let now = Timestamp::now();
        self.cards.iter().filter(|card| card.is_due(now)).count()
    }

    /// Those that are being learnt come first, and then the new ones from the latest game back.
    pub fn due(&self) -> Vec<Card> {
        let now = Timestamp::now();
        let mut due: Vec<Card> = self.cards.iter().filter(|card| card.is_due(now)).cloned().collect();
        due.sort_by(|a, b| (a.tries() == 0, Reverse(&a.id)).cmp(&(b.tries() == 0, Reverse(&b.id))));
        due
    }

    pub fn add(&mut self, card: Card) {
        if self.has(&card.id) {
            return;
        }
        if self.cards.len() >= MOST_CARDS {
            let Some(oldest_untried) = self.cards.iter().find(|card| card.tries() == 0) else { return };
            self.remove(oldest_untried.id.clone());
        }
        self.disk.save(Change::Card(card.clone().into()));
        self.cards.push(card);
    }

    pub fn note_try(&mut self, id: &str, is_solved: bool) {
        if let Some(card) = self.cards.iter_mut().find(|card| card.id == id) {
            card.note_try(is_solved, Timestamp::now());
            self.disk.save(Change::Card(card.clone().into()));
        }
    }

    pub fn remove(&mut self, id: String) {
        self.cards.retain(|card| card.id != id);
        self.disk.save(Change::DropCard { id });
    }

    fn has(&self, id: &str) -> bool {
        self.cards.iter().any(|card| card.id == id)
    }
}
