//! The deck of mistakes, in `deck/`: a file for each card, so that a damaged one costs only itself.
//!
//! A card comes back when it is about to be forgotten, by FSRS with its usual parameters.

use super::replays::file_name;
use super::{Store, StoreError, files, shipped_with_fingerprint};
use crate::coach::exercise::{Exercise, Task};
use crate::reading::excerpt;
use crate::rules::Rules;
use jiff::{SignedDuration, Timestamp};
use rs_fsrs::{Parameters, Rating};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const VERSION: u32 = 1;
const EXTENSION: &str = "json";
const LARGEST_FILE: u64 = 256 << 10;
/// Beyond this, a new card takes the place of the oldest that has never been tried.
pub const MOST_CARDS: usize = 1000;
const DAY: SignedDuration = SignedDuration::from_hours(24);
/// Someone who plays each evening finds tomorrow's cards there, even if they come a little earlier.
const GRACE: SignedDuration = SignedDuration::from_hours(8);

/// One mistake, and how well it has been learnt.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Its game's id and its piece's number, so cards sort by age. Also the name of its file.
    pub id: String,
    pub exercise: Exercise,
    /// `None` until it has been tried.
    memory: Option<Memory>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Memory {
    tried: Timestamp,
    due: Timestamp,
    tries: u32,
    /// These two are FSRS's.
    stability: f64,
    difficulty: f64,
}

/// A card as its file has it.
#[derive(Serialize, Deserialize)]
struct CardFile {
    version: u32,
    fingerprint: String,
    /// Left out for the rules that come with the game, which the fingerprint tells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    task: Task,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    memory: Option<Memory>,
}

/// Why a file is no card. It is left as it is.
#[derive(Debug, thiserror::Error)]
pub enum CardFault {
    #[error("is from a newer Tuckspin")]
    Newer,
    /// The detail is in the parser's or the checker's own words.
    #[error("is damaged ({detail})")]
    Damaged { detail: String },
}

impl CardFault {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged { detail: excerpt(&cause.to_string()) }
    }
}

impl Card {
    pub fn new(game_id: &str, piece_number: u32, exercise: Exercise) -> Self {
        Self { id: format!("{game_id}-{piece_number:05}"), exercise, memory: None }
    }

    pub fn tries(&self) -> u32 {
        self.memory.map_or(0, |memory| memory.tries)
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.memory.is_none_or(|memory| now.duration_until(memory.due) <= GRACE)
    }

    /// Sets when it comes back.
    pub fn note_try(&mut self, is_solved: bool, now: Timestamp) {
        let fsrs = Parameters::default();
        let rating = if is_solved { Rating::Good } else { Rating::Again };
        let (stability, difficulty) = match self.memory {
            None => (fsrs.init_stability(rating), fsrs.init_difficulty(rating)),
            Some(Memory { tried, stability, difficulty, .. }) => {
                let days_since = tried.duration_until(now).div_duration_f64(DAY).max(0.0);
                let recall = Parameters::forgetting_curve(days_since, stability);
                let next_stability = if is_solved {
                    fsrs.next_recall_stability(difficulty, stability, recall, rating)
                } else {
                    fsrs.next_forget_stability(difficulty, stability, recall)
                };
                (next_stability, fsrs.next_difficulty(difficulty, rating))
            }
        };
        let days = if is_solved { fsrs.next_interval(stability, 0) as i32 } else { 1 };
        let due = now.saturating_add(DAY * days.max(1)).unwrap_or(now);
        self.memory = Some(Memory { tried: now, due, tries: self.tries().saturating_add(1), stability, difficulty });
    }

    fn to_json(&self) -> Vec<u8> {
        let fingerprint = self.exercise.rules.fingerprint();
        let rules = shipped_with_fingerprint(&fingerprint).is_none().then(|| Rules::clone(&self.exercise.rules));
        let file =
            CardFile { version: VERSION, fingerprint, rules, task: self.exercise.task.clone(), memory: self.memory };
        serde_json::to_vec(&file).expect("it has only text and numbers")
    }

    fn from_json(id: String, text: &str) -> Result<Self, CardFault> {
        let fields: serde_json::Value = serde_json::from_str(text).map_err(CardFault::damaged)?;
        if fields["version"].as_u64() > Some(VERSION.into()) {
            return Err(CardFault::Newer);
        }
        let file: CardFile = serde_json::from_value(fields).map_err(CardFault::damaged)?;
        let rules = match file.rules {
            Some(rules) => {
                rules.check().map_err(CardFault::damaged)?;
                Arc::new(rules)
            }
            None => shipped_with_fingerprint(&file.fingerprint).ok_or(CardFault::Newer)?.clone(),
        };
        let exercise = Exercise::checked(rules, file.task).map_err(CardFault::damaged)?;
        let is_sound = |memory: &Memory| memory.stability > 0.0 && memory.difficulty > 0.0;
        Ok(Self { id, exercise, memory: file.memory.filter(is_sound) })
    }
}

impl Store {
    pub(super) fn deck_folder(&self) -> PathBuf {
        self.data.join("deck")
    }

    fn card_path(&self, id: &str) -> PathBuf {
        self.deck_folder().join(file_name(id, EXTENSION))
    }

    /// The cards, oldest first, and an error for each file that is none.
    pub fn load_deck(&self) -> (Vec<Card>, Vec<StoreError>) {
        let mut cards = Vec::new();
        let mut errors = Vec::new();
        for path in files::list(&self.deck_folder(), EXTENSION) {
            match read_card(&path) {
                Ok(card) => cards.push(card),
                Err(error) => errors.push(error),
            }
        }
        (cards, errors)
    }

    /// A card that has never been tried replaces nothing, as another window may have tried it.
    pub(super) fn save_card(&self, card: &Card) -> Result<(), StoreError> {
        let path = self.card_path(&card.id);
        if card.memory.is_none() && path.exists() { Ok(()) } else { files::replace(&path, &card.to_json()) }
    }

    pub(super) fn delete_card(&self, id: &str) -> Result<(), StoreError> {
        files::delete(&self.card_path(id))
    }
}

fn read_card(path: &Path) -> Result<Card, StoreError> {
    let text = files::read_text(path, LARGEST_FILE)?;
    Card::from_json(files::stem(path), &text).map_err(|cause| StoreError::Card { path: path.into(), cause })
}
