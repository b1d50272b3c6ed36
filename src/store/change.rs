//! Each kind of write as a value, so that one which fails can be kept and tried again.

use super::{Autosave, Card, Findings, ImportedMatch, LearningEntry, Record, Scores, Settings};
use crate::replay::Replay;
use std::sync::Arc;

/// Something to be done to the player's files.
pub enum Change {
    Settings {
        old: Box<Settings>,
        new: Box<Settings>,
    },
    Replay(Arc<Replay>),
    Score(ScoreChange),
    Suspend(Autosave),
    /// It holds the game's lock until the file has gone, so that no other window offers to continue it.
    Discard(Autosave),
    Learning(LearningEntry),
    Card(Box<Card>),
    DropCard {
        id: String,
    },
    /// The list of an imported match's rounds, with a new accuracy.
    Listing(Box<ImportedMatch>),
    DropImport {
        id: String,
    },
}

/// A change to the scores, which is made in memory and on disk alike. Making it twice is the same as once.
#[derive(Clone, Debug)]
pub enum ScoreChange {
    Add(Box<Record>),
    Rename { id: String, name: String },
    SetMatchWon { id: String, won: bool },
    SetFindings { id: String, findings: Box<Findings> },
    Delete { id: String },
}

/// What a change is to the player, in the order of telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeKind {
    Game,
    Score,
    Name,
    MatchResult,
    Replay,
    Accuracy,
    Card,
    Learning,
    Deletion,
    Settings,
}

impl Change {
    pub(super) fn kind(&self) -> ChangeKind {
        match self {
            Self::Settings { .. } => ChangeKind::Settings,
            Self::Replay(_) => ChangeKind::Replay,
            Self::Score(ScoreChange::Add(_)) => ChangeKind::Score,
            Self::Score(ScoreChange::Rename { .. }) => ChangeKind::Name,
            Self::Score(ScoreChange::SetMatchWon { .. }) => ChangeKind::MatchResult,
            Self::Score(ScoreChange::SetFindings { .. }) | Self::Listing(_) => ChangeKind::Accuracy,
            Self::Card(_) => ChangeKind::Card,
            Self::Learning(_) => ChangeKind::Learning,
            Self::Score(ScoreChange::Delete { .. })
            | Self::Discard(_)
            | Self::DropCard { .. }
            | Self::DropImport { .. } => ChangeKind::Deletion,
            Self::Suspend(_) => ChangeKind::Game,
        }
    }

    /// The id of the game that it is about.
    pub(super) fn game(&self) -> Option<&str> {
        match self {
            Self::Settings { .. }
            | Self::Learning(_)
            | Self::Card(_)
            | Self::DropCard { .. }
            | Self::Listing(_)
            | Self::DropImport { .. } => None,
            Self::Replay(replay) => Some(&replay.label.id),
            Self::Score(change) => Some(change.id()),
            Self::Suspend(game) | Self::Discard(game) => Some(game.id()),
        }
    }

    /// Whether it must come after an earlier change. Others go ahead, so that one bad file holds up no other.
    pub(super) fn waits_for(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Score(ScoreChange::Add(_)), Self::Score(ScoreChange::Add(_)))
            | (Self::Learning(_), Self::Learning(_)) => true,
            (Self::Score(_) | Self::Discard(_), Self::Score(_)) => self.game() == earlier.game(),
            _ => false,
        }
    }

    /// Whether it makes an earlier change needless.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        let is_same_game = self.game() == earlier.game();
        match (self, earlier) {
            (Self::Settings { .. }, Self::Settings { .. }) => true,
            (Self::Card(card), Self::Card(earlier)) => card.id == earlier.id,
            (Self::Listing(listing), Self::Listing(earlier)) => listing.id == earlier.id,
            (Self::DropImport { id }, Self::Listing(earlier)) => *id == earlier.id,
            (Self::DropCard { id }, Self::Card(earlier)) => *id == earlier.id,
            (Self::Suspend(_) | Self::Discard(_), Self::Suspend(_))
            | (Self::Score(ScoreChange::Rename { .. }), Self::Score(ScoreChange::Rename { .. }))
            | (Self::Score(ScoreChange::Delete { .. }), Self::Score(_) | Self::Replay(_)) => is_same_game,
            _ => false,
        }
    }
}

impl ScoreChange {
    fn id(&self) -> &str {
        match self {
            Self::Add(record) => &record.id,
            Self::Rename { id, .. }
            | Self::SetMatchWon { id, .. }
            | Self::SetFindings { id, .. }
            | Self::Delete { id } => id,
        }
    }

    pub fn apply(&self, scores: &mut Scores) {
        match self {
            Self::Add(record) => scores.add(Record::clone(record)),
            Self::Rename { id, name } => scores.rename(id, name),
            Self::SetMatchWon { id, won } => scores.set_match_won(id, *won),
            Self::SetFindings { id, findings } => scores.set_findings(id, findings),
            Self::Delete { id } => scores.remove(id),
        }
    }
}
