//! Everything that decides how a round begins. With its inputs, it decides the whole round.

use super::{GravityChoice, Mode, ModeRules, Seat, Start, StartError};
use crate::rules::{BadStartingLevel, Dealing, Handling, Level, Rules, Unplayable};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A round before its first input. One from a file or from flags goes through [`Setup::check`].
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Arc<Rules>,
    /// Names the score table and the words. How the round plays is in `mode_rules`.
    pub mode: Mode,
    pub mode_rules: ModeRules,
    pub level: Level,
    pub seed: u64,
    pub dealing: Dealing,
    pub gravity: bool,
    /// One for each seat.
    pub players: Vec<Player>,
    pub start: Option<Start>,
    pub unranked: Option<Unranked>,
    /// Whether it was played in TETR.IO. Its log then has every move, and it is never ranked.
    pub imported: bool,
}

/// Who sits in a seat.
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

/// Why a round can't be played as it is set up.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SetupError {
    #[error("rules: {0}")]
    Rules(#[from] Unplayable),
    #[error("the {rules} rules have no {} mode", mode.word())]
    NoSuchMode { rules: String, mode: Mode },
    #[error("the number of players doesn't fit the mode")]
    PlayerCount,
    #[error(transparent)]
    Level(#[from] BadStartingLevel),
    #[error(transparent)]
    Start(#[from] StartError),
}

impl Setup {
    /// A round at the first level, with default handling in every seat.
    pub fn new(rules: Arc<Rules>, mode: Mode, seed: u64) -> Self {
        let definition = mode.definition();
        let mode_rules = mode.resolve(&rules);
        Self {
            level: rules.levels.first,
            rules,
            mode,
            mode_rules,
            seed,
            dealing: definition.dealing,
            gravity: definition.gravity != GravityChoice::Off,
            players: vec![Player::default(); mode_rules.seat_count()],
            start: None,
            unranked: None,
            imported: false,
        }
    }

    /// The seed that everyone gets on this day, counted in UTC from 1970.
    pub fn daily_seed(day: u64) -> u64 {
        // Spread out, because the shift register's neighbouring seeds are only a frame apart.
        day.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::BOTH.into_iter().take(self.players.len())
    }

    pub fn has_seat(&self, seat: Seat) -> bool {
        seat.index() < self.players.len()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Whether the result may stand in a table. The mode's name decides, since a file can claim any `mode_rules`.
    pub fn is_ranked(&self) -> bool {
        self.mode.measure().is_some() && self.unranked.is_none() && !self.imported
    }

    /// Checks a setup that came from a file or from flags.
    pub fn check(&self) -> Result<(), SetupError> {
        self.rules.check()?;
        if !self.mode.suits(&self.rules) {
            return Err(SetupError::NoSuchMode { rules: self.rules.name.clone(), mode: self.mode });
        }
        if self.players.len() != self.mode_rules.seat_count() {
            return Err(SetupError::PlayerCount);
        }
        self.rules.levels.check_start(self.level, Level::HIGHEST_START)?;
        if let Some(start) = &self.start {
            start.starting_position(&self.rules)?;
        }
        Ok(())
    }
}
