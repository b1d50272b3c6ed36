//! Everything that decides how a round begins. With its inputs, it decides the whole round.

use super::{Goal, Mode};
use crate::engine::{Position, StartingPosition};
use crate::matrix::Piece;
use crate::rules::{Chain, Deal, Dealing, Handling, Level, Rules};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "shared")]
    pub rules: Arc<Rules>,
    pub mode: Mode,
    pub level: Level,
    pub seed: u64,
    pub dealing: Dealing,
    pub gravity: bool,
    pub players: Vec<Player>,
    pub start: Option<Start>,
    pub unranked: Option<Unranked>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub handling: Handling,
}

/// Why a run can't be compared with others, whatever its result.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unranked {
    ChosenSeed,
    SlowMotion,
    FromReplay,
}

impl Setup {
    /// A round at the first level, with default handling in every seat.
    pub fn new(rules: Arc<Rules>, mode: Mode, seed: u64) -> Self {
        Self {
            level: rules.levels.first,
            rules,
            mode,
            seed,
            dealing: if matches!(mode, Mode::Daily | Mode::Practice | Mode::Versus) {
                Dealing::Steady
            } else {
                Dealing::ByFrame
            },
            gravity: !matches!(mode, Mode::Practice | Mode::Finesse),
            players: vec![Player::default(); if mode == Mode::Versus { 2 } else { 1 }],
            start: None,
            unranked: None,
        }
    }

    /// The seed that everyone gets on this day, counted in UTC from 1970.
    pub fn daily_seed(day: u64) -> u64 {
        // Spread out, because the shift register's neighbouring seeds are only a frame apart.
        day.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
    }

    pub fn goal(&self) -> Goal {
        self.mode.goal(&self.rules)
    }

    /// Checks a setup that came from a file or from flags.
    pub fn check(&self) -> Result<(), String> {
        self.rules.check().map_err(|error| format!("rules: {error}"))?;
        if !self.mode.suits(&self.rules) {
            return Err(format!("the {} rules have no {} mode", self.rules.name, self.mode.word()));
        }
        if self.players.len() != if self.mode == Mode::Versus { 2 } else { 1 } {
            return Err("the number of players doesn't fit the mode".into());
        }
        self.rules.levels.check_start(self.level, Level::HIGHEST_START)?;
        self.start.as_ref().map_or(Ok(()), |start| start.starting_position(&self.rules).map(drop))
    }
}

/// A position to begin from, in the notation that files use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// Top to bottom.
    pub rows: Vec<String>,
    /// Each piece with its orientation, the active one first.
    pub queue: Vec<(Piece, u8)>,
    pub hold: Option<Piece>,
    pub chain: Chain,
}

impl Start {
    /// This position, with the pieces that were really to come.
    pub fn of(position: &Position) -> Self {
        const PIECES_KEPT: usize = 70;
        let opening = position.starting_position();
        let active = opening.queue.first().copied().filter(|_| position.pose().is_some());
        let queue = active.into_iter().chain(position.upcoming(PIECES_KEPT)).map(|deal| (deal.piece, deal.orientation));
        Self { rows: opening.board.to_rows(), queue: queue.collect(), hold: opening.hold, chain: opening.chain }
    }

    pub fn with_queue(self, pieces: &[Piece]) -> Self {
        Self { queue: pieces.iter().map(|&piece| (piece, 0)).collect(), ..self }
    }

    pub fn starting_position(&self, rules: &Rules) -> Result<StartingPosition, String> {
        let board = rules.board.parse_board(&self.rows).map_err(|cause| format!("the board {cause}"))?;
        let queue = self.queue.iter().map(|&(piece, orientation)| Deal { orientation, ..Deal::of(piece) }).collect();
        Ok(StartingPosition { board, queue, hold: self.hold, chain: self.chain })
    }
}

mod shared {
    use super::{Arc, Deserialize, Rules, Serialize};

    pub fn serialize<S: serde::Serializer>(rules: &Arc<Rules>, serializer: S) -> Result<S::Ok, S::Error> {
        Rules::serialize(rules, serializer)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Arc<Rules>, D::Error> {
        Rules::deserialize(deserializer).map(Arc::new)
    }
}
