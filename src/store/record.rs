//! One finished game, as a line of the scores holds it.

use crate::coach::stats::{self, Faults, Pace};
use crate::replay::GameLabel;
use crate::round::{Ending, LiveRound, Measure, Menu, Mode, Seat, Unranked};
use crate::rules::{Level, Millis};
use crate::search::finesse::Spot;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const VERSION: u32 = 1;
/// Enough for a drill to choose from, and few enough to keep a line short.
const MOST_MISSES: usize = 24;

/// One seat's result. The fields' names are the file's, so a new one needs a default and an old one stays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) version: u32,
    /// Also the name of its replay.
    pub id: String,
    pub rules: String,
    /// Of the rules. With the mode, it decides the table.
    pub fingerprint: String,
    pub mode: Mode,
    /// The player's.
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
    /// Finesse faults.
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

/// Whom a round of versus was against, and what it decided.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersusResult {
    pub opponent: String,
    /// Our bot's, from 1.
    pub strength: Option<u32>,
    /// Only the game that decides a match has this.
    pub match_won: Option<bool>,
}

/// Why a game has no place in its table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotRanked {
    ChosenSeed,
    SlowMotion,
    FromReplay,
    Versus,
    Practice,
    /// A race that never reached its goal.
    Unfinished,
}

/// What a table is sorted by, field by field. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    is_unranked: bool,
    achievement: Achievement,
    time: Millis,
}

/// Any finished race comes before any unfinished one, which only has its lines to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Achievement {
    FinishedRace,
    Amount(Reverse<u64>),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A label for a game that begins now. Its id sorts by time, and is safe as a file's name.
pub fn new_label(seat: Seat) -> GameLabel {
    let now = Timestamp::now();
    let id = format!("{}-{:08x}", now.strftime("%Y%m%d-%H%M%S"), fastrand::u32(..));
    GameLabel { id, date: format!("{now:.0}"), seat, ..GameLabel::default() }
}

impl Record {
    /// The result of the label's seat, dated now.
    pub fn new(label: &GameLabel, live: &LiveRound, faults: &Faults) -> Self {
        let round = live.round();
        let setup = round.setup();
        let game = round.game(label.seat);
        let tally = round.tally(label.seat);
        let ending = round.ending().unwrap_or(Ending::Quit);
        Self {
            version: VERSION,
            id: label.id.clone(),
            rules: setup.rules.name.clone(),
            fingerprint: setup.rules.fingerprint(),
            mode: setup.mode,
            name: setup.player(label.seat).name.clone(),
            date: this_second(),
            score: tally.score,
            lines: tally.lines,
            time_ms: round.time(),
            ranked: setup.is_ranked() && !is_unfinished_race(setup.mode, ending),
            level: tally.level,
            ending,
            pieces: tally.pieces,
            keys: game.keys(),
            attack: tally.attack,
            faults: faults.count(),
            clears: tally.clears,
            spins: tally.spins,
            resumed: label.resumed,
            seat: label.seat,
            unranked: setup.unranked,
            grade: game.grade().map(String::from),
            splits: splits(live, label.seat),
            misses: last_misses(faults),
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

    /// Such a game has no time to show, so its lines stand in.
    pub fn is_unfinished_race(&self) -> bool {
        is_unfinished_race(self.mode, self.ending)
    }

    pub(super) fn standing(&self) -> Standing {
        let achievement = if self.is_unfinished_race() {
            Achievement::Amount(Reverse(self.lines.into()))
        } else if self.mode.measure() == Some(Measure::Fastest) {
            Achievement::FinishedRace
        } else {
            Achievement::Amount(Reverse(self.result()))
        };
        Standing { is_unranked: !self.ranked, achievement, time: self.time_ms }
    }

    /// `None` for a ranked game.
    pub fn why_unranked(&self) -> Option<NotRanked> {
        if self.ranked {
            return None;
        }
        let reason = match self.unranked {
            Some(Unranked::ChosenSeed) => NotRanked::ChosenSeed,
            Some(Unranked::SlowMotion) => NotRanked::SlowMotion,
            Some(Unranked::FromReplay) => NotRanked::FromReplay,
            None if self.mode.definition().menu == Menu::Versus => NotRanked::Versus,
            None if self.mode.measure().is_none() => NotRanked::Practice,
            None => NotRanked::Unfinished,
        };
        Some(reason)
    }
}

fn is_unfinished_race(mode: Mode, ending: Ending) -> bool {
    mode.measure() == Some(Measure::Fastest) && ending != Ending::Completed
}

fn this_second() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}

fn splits(live: &LiveRound, seat: Seat) -> Vec<Millis> {
    let setup = live.round().setup();
    if !setup.mode_rules.has_splits() {
        return Vec::new();
    }
    stats::splits(live.log(), seat, setup.rules.time)
}

/// The latest first.
fn last_misses(faults: &Faults) -> String {
    let spots: Vec<String> = faults.spots().rev().take(MOST_MISSES).map(|spot| spot.to_string()).collect();
    spots.join(" ")
}
