//! A position to begin from, in the notation that files use.

use crate::engine::{Position, Sequel, StartingPosition};
use crate::matrix::{BoardError, MOST_ROWS, Piece};
use crate::reading::is_default;
use crate::rules::{Chain, Deal, Rules};
use serde::{Deserialize, Serialize};

/// A board and pieces, not yet checked against any rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// Top to bottom.
    pub rows: Vec<String>,
    /// Each piece with its orientation, the active one first.
    pub queue: Vec<(Piece, u8)>,
    pub hold: Option<Piece>,
    pub chain: Chain,
    /// Rows of garbage on their way as a round begins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub incoming: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sequel: Sequel,
}

/// Why a start doesn't fit a rule set.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum StartError {
    #[error("the board {0}")]
    Board(#[from] BoardError),
    #[error("the queue is longer than the limit of {} pieces", Start::LONGEST_QUEUE)]
    QueueTooLong,
}

impl Start {
    /// More than a fumen's quiz can hold. Every snapshot of a game has a copy of its queue.
    pub const LONGEST_QUEUE: usize = 5000;

    /// This position, with the pieces that were really to come.
    pub fn of(position: &Position) -> Self {
        /// So many more bags, after which the randomizer takes over.
        const BAGS_KEPT: usize = 9;
        Self::with_upcoming(position, position.queue_to_the_bags_end() + BAGS_KEPT * Piece::ALL.len())
    }

    /// This position with its pieces to the end of their bag, so that the bags stay whole however it is edited.
    pub fn as_it_stands(position: &Position) -> Self {
        Self { sequel: Sequel::FreshBag, ..Self::with_upcoming(position, position.queue_to_the_bags_end()) }
    }

    fn with_upcoming(position: &Position, count: usize) -> Self {
        let StartingPosition { board, hold, chain, .. } = position.starting_position();
        let pieces = position.active_deal().into_iter().chain(position.upcoming(count)).take(Self::LONGEST_QUEUE);
        let queue = pieces.map(|deal| (deal.piece, deal.orientation)).collect();
        Self { rows: board.to_rows(), queue, hold, chain, ..Self::default() }
    }

    /// As a mirror shows it. It suits only pieces that come unturned.
    pub fn mirrored(&self) -> Self {
        let mirrored_letter =
            |letter: char| Piece::from_letter(letter).map_or(letter, |piece| piece.mirrored().letter());
        Self {
            rows: self.rows.iter().map(|row| row.chars().rev().map(mirrored_letter).collect()).collect(),
            queue: self.queue.iter().map(|&(piece, orientation)| (piece.mirrored(), orientation)).collect(),
            hold: self.hold.map(Piece::mirrored),
            ..*self
        }
    }

    /// More than any well holds would change nothing.
    pub fn incoming_rows(&self) -> u32 {
        self.incoming.min(MOST_ROWS as u32)
    }

    pub fn with_queue(self, pieces: &[Piece]) -> Self {
        Self { queue: pieces.iter().map(|&piece| (piece, 0)).collect(), ..self }
    }

    pub fn starting_position(&self, rules: &Rules) -> Result<StartingPosition, StartError> {
        if self.queue.len() > Self::LONGEST_QUEUE {
            return Err(StartError::QueueTooLong);
        }
        let board = rules.board.parse_board(&self.rows)?;
        let queue = self.queue.iter().map(|&(piece, orientation)| Deal { orientation, ..Deal::of(piece) }).collect();
        Ok(StartingPosition { board, queue, hold: self.hold, chain: self.chain, sequel: self.sequel })
    }
}
