//! The JSON inside a replay file.

use super::packing::{PackedLog, UnreadLog};
use super::{Damage, GameLabel, Limit, Replay, ReplayError, Summary, container, journal, version_1};
use crate::reading::is_default;
use crate::round::{LONGEST_ROUND, Mode, ModeRules, Player, Setup, Start, Unranked};
use crate::rules::{Dealing, Level, Rules};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::sync::Arc;

pub const EXTENSION: &str = "tuckspin";
/// A whole day of fast play takes about a third of this.
pub const LARGEST_FILE: u64 = 16 << 20;
pub(super) const VERSION: u32 = 1;
/// Four times the largest rule file.
const LARGEST_SETUP: usize = 1 << 20;

/// Written from typed values, but read as unparsed text first, so that sizes are checked before they cost memory.
#[derive(Serialize, Deserialize)]
struct Body<S, L> {
    label: GameLabel,
    setup: S,
    #[serde(rename = "claims")]
    summary: Summary,
    log: L,
}

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    rules: Rules,
    mode: Mode,
    /// Absent from the earliest replays.
    mode_rules: Option<ModeRules>,
    level: Level,
    seed: u64,
    dealing: Dealing,
    gravity: bool,
    players: Vec<Player>,
    start: Option<Start>,
    unranked: Option<Unranked>,
    #[serde(default, skip_serializing_if = "is_default")]
    imported: bool,
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = Body {
            label: self.label.clone(),
            setup: StoredSetup::of(self.setup.clone()),
            summary: self.summary,
            log: PackedLog::of(&self.log),
        };
        let json = serde_json::to_vec(&body).expect("a replay has only text for keys, and no floats");
        container::wrap(VERSION, &json)
    }

    /// From a replay's file, or from the journal of a game in progress.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.starts_with(journal::MAGIC.as_bytes()) { journal::read(bytes) } else { Self::from_container(bytes) }
    }

    pub(super) fn from_container(bytes: &[u8]) -> Result<Self, ReplayError> {
        let json = container::unwrap(bytes, VERSION)?;
        let body: Body<&RawValue, UnreadLog> = serde_json::from_slice(&json).map_err(Damage::from)?;
        let setup = StoredSetup::read(body.setup)?;
        check_claims(&body.label, &setup, body.summary)?;
        let log = body.log.read(&setup, body.summary.tick)?;
        Ok(Self { label: body.label, setup, log, summary: body.summary })
    }
}

pub(super) fn check_claims(label: &GameLabel, setup: &Setup, summary: Summary) -> Result<(), ReplayError> {
    if summary.tick > setup.rules.time.ticks(LONGEST_ROUND) {
        return Err(Limit::Length { hours: LONGEST_ROUND.0 / 3_600_000 }.into());
    }
    if !setup.has_seat(label.seat) {
        return Err(Damage::EntryOutsideGame.into());
    }
    Ok(())
}

impl StoredSetup {
    fn of(setup: Setup) -> Self {
        let Setup { rules, mode, mode_rules, level, seed, dealing, gravity, players, start, unranked, imported } =
            setup;
        let rules = Arc::unwrap_or_clone(rules);
        Self {
            rules,
            mode,
            mode_rules: Some(mode_rules),
            level,
            seed,
            dealing,
            gravity,
            players,
            start,
            unranked,
            imported,
        }
    }

    fn read(json: &RawValue) -> Result<Setup, ReplayError> {
        if json.get().len() > LARGEST_SETUP {
            return Err(Limit::Setup { kibibytes: LARGEST_SETUP >> 10 }.into());
        }
        let Self { rules, mode, mode_rules, level, seed, dealing, gravity, players, start, unranked, imported } =
            serde_json::from_str(json.get()).map_err(Damage::from)?;
        let mode_rules = mode_rules.unwrap_or_else(|| version_1::mode_rules(mode, &rules));
        let rules = Arc::new(rules);
        let setup =
            Setup { rules, mode, mode_rules, level, seed, dealing, gravity, players, start, unranked, imported };
        setup.check().map_err(Damage::from)?;
        Ok(setup)
    }
}
