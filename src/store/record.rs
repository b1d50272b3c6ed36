//! One finished game, as a line of the scores holds it.

use crate::coach::stats::{self, Faults, Pace};
use crate::replay::GameLabel;
use crate::round::{Ending, LiveRound, Measure, Mode, Seat, Unranked};
use crate::rules::{Level, Millis};
use crate::search::finesse::Spot;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::hash::BuildHasher;

pub const VERSION: u32 = 1;
const MOST_MISSES: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) version: u32,
    pub id: String,
    pub rules: String,
    pub fingerprint: String,
    pub mode: Mode,
    pub name: String,
    pub date: Timestamp,
    pub score: u64,
    pub lines: u32,
    pub time_ms: Millis,
    pub ranked: bool,
    pub level: Level,
    pub ending: Ending,
    pub pieces: u32,
    pub keys: u32,
    pub attack: u32,
    pub faults: u32,
    /// Singles, doubles, triples and quads.
    pub clears: [u32; 4],
    /// T-spins that cleared rows.
    pub spins: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resumed: bool,
    /// Whose result it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unranked: Option<Unranked>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grade: Option<String>,
    /// A sprint's time at each tenth line.
    #[serde(default, skip_serializing_if = "is_default")]
    pub splits: Vec<Millis>,
    /// Where the last finesse faults were, separated by spaces.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) misses: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub versus: Option<VersusResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersusResult {
    pub opponent: String,
    /// Our bot's, from 1.
    pub strength: Option<u32>,
    /// Only the game that decides a match has this.
    pub match_won: Option<bool>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A label for a game that begins now. Its id sorts by time, and is safe as a file's name.
pub fn new_label(seat: Seat) -> GameLabel {
    let (now, noise) = (Timestamp::now(), std::hash::RandomState::new().hash_one(std::process::id()) as u32);
    GameLabel {
        id: format!("{}-{noise:08x}", now.strftime("%Y%m%d-%H%M%S")),
        date: format!("{now:.0}"),
        resumed: false,
        seat,
    }
}

impl Record {
    /// The result of the label's seat, dated now.
    pub fn new(label: &GameLabel, live: &LiveRound, faults: &Faults) -> Self {
        let (round, setup) = (live.round(), live.round().setup());
        let (tally, ending) = (round.tally(label.seat), round.ending().unwrap_or(Ending::Quit));
        let comparable =
            setup.mode.measure().is_some_and(|measure| measure != Measure::Fastest || ending == Ending::Completed);
        Self {
            version: VERSION,
            id: label.id.clone(),
            rules: setup.rules.name.clone(),
            fingerprint: setup.rules.fingerprint(),
            mode: setup.mode,
            name: setup.player(label.seat).name.clone(),
            date: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            score: tally.score,
            lines: tally.lines,
            time_ms: round.time(),
            ranked: comparable && setup.unranked.is_none(),
            level: tally.level,
            ending,
            pieces: tally.pieces,
            keys: round.game(label.seat).keys(),
            attack: tally.attack,
            faults: faults.count(),
            clears: tally.clears,
            spins: tally.spins,
            resumed: label.resumed,
            seat: label.seat,
            unranked: setup.unranked,
            grade: round.game(label.seat).grade().map(String::from),
            splits: if setup.mode_rules.has_splits() {
                stats::splits(live.log(), label.seat, setup.rules.time)
            } else {
                Vec::new()
            },
            misses: faults.spots().rev().take(MOST_MISSES).map(|spot| spot.to_string()).collect::<Vec<_>>().join(" "),
            versus: None,
        }
    }

    pub fn misses(&self) -> impl Iterator<Item = Spot> + '_ {
        self.misses.split(' ').filter_map(Spot::parse)
    }

    pub fn pace(&self) -> Pace {
        Pace::new(self.time_ms, self.pieces, self.keys, self.attack)
    }

    /// The figure that its table is ordered by.
    pub fn result(&self) -> u64 {
        match self.mode.measure() {
            Some(Measure::Fastest | Measure::Longest) => self.time_ms.0,
            Some(Measure::Lines) => self.lines.into(),
            Some(Measure::Score) | None => self.score,
        }
    }

    /// Less is better. Ranked games come first, and equal results go by time.
    pub fn merit(&self) -> impl Ord + Copy + use<> {
        let result = match self.mode.measure() {
            Some(Measure::Fastest) if self.ending != Ending::Completed => u64::from(self.lines),
            Some(Measure::Fastest) => !self.result(),
            _ => self.result(),
        };
        (!self.ranked, Reverse(result), self.time_ms)
    }

    /// Why it has no rank, if it has none.
    pub fn why_unranked(&self) -> Option<&'static str> {
        Some(match self.unranked {
            _ if self.ranked => return None,
            Some(Unranked::ChosenSeed) => "chosen seed",
            Some(Unranked::SlowMotion) => "slow motion",
            Some(Unranked::FromReplay) => "played from a replay",

            None if self.mode == Mode::Versus => "versus",
            None if self.mode.measure().is_none() => "practice",
            None => "unfinished",
        })
    }
}
