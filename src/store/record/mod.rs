//! One game or attempt, as a line of the scores holds it.

mod contest;
mod findings;
mod metric;
mod older;
mod standing;
mod traits;

use crate::coach::drill::DrillResult;
use crate::coach::stats::{self, Faults, Pace};
use crate::engine::{Game, Tally};
use crate::reading::is_default;
use crate::replay::GameLabel;
use crate::round::{Editing, Ending, GarbageSource, LiveRound, Mode, Round, Seat, Unranked};
use crate::rules::{Level, Millis, Ticks};
use crate::search::finesse::Spot;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use standing::is_unfinished_race;

pub use contest::Contest;
pub use findings::Findings;
pub use metric::{Metric, Notation};
pub use standing::NotRanked;
pub use traits::{RuleTraits, grade_names, shipped_with_fingerprint};

pub const VERSION: u32 = 1;
/// Enough for a drill to choose from, and few enough to keep a line short.
const MOST_MISSES: usize = 24;
/// How an id gives the second at which its game began, in UTC.
const TIME_IN_ID: &str = "%Y%m%d-%H%M%S";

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
    /// Whether it was played on equal terms with others. [`Self::has_rank`] also asks whether it was finished.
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
    /// Spins that cleared rows.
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
    /// What the other seat did, in versus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rival: Option<Effort>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// Whether Restart ended it, or it was one more try at a position in practice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub restarted: bool,
    /// Only older lines lack it, for which [`Self::start`] works it out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start_level: Option<Level>,
    /// Left out for the rules that come with the game, which the fingerprint tells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) traits: Option<RuleTraits>,
    /// The grade's place on its ladder, from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grade_step: Option<u32>,
    /// How long each completed section of levels took.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sections: Vec<Millis>,
    /// Garbage rows cleared, in the modes that have garbage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dug: Option<u32>,
    /// Rows of garbage that came, in versus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub received: Option<u32>,
    /// The most pieces in a row without an I, under the console's controls.
    #[serde(default, skip_serializing_if = "is_default")]
    pub longest_drought: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drill: Option<Box<DrillResult>>,
    /// It is added once the coach has been through the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub review: Option<Box<Findings>>,
}

/// What a record takes from the kind of game, as the round itself doesn't show it.
#[derive(Default)]
pub struct RecordNotes {
    pub restarted: bool,
    pub drill: Option<DrillResult>,
}

impl RecordNotes {
    pub fn add_to(&self, record: &mut Record) {
        if self.restarted {
            record.restarted = true;
            record.ranked = false;
        }
        record.drill = self.drill.clone().map(Box::new);
    }
}

/// What one player did in a round of versus.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub pieces: u32,
    pub attack: u32,
    /// Older lines have none of the rest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lines: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub quads: Option<u32>,
    /// Rows of garbage that came, and those that were cleared.
    #[serde(default, skip_serializing_if = "is_default")]
    pub received: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dug: Option<u32>,
}

/// Whom a round of versus was against, and what it decided.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersusResult {
    pub opponent: String,
    /// That of one of our bot's presets, from 1.
    pub strength: Option<u32>,
    /// Whether it was a bot with no preset: the rival, the custom bot or another program.
    #[serde(default, skip_serializing_if = "is_default")]
    pub other_bot: bool,
    /// Only the game that decides a match has this.
    pub match_won: Option<bool>,
}

impl VersusResult {
    pub fn is_against_a_bot(&self) -> bool {
        self.strength.is_some() || self.other_bot
    }
}

/// A label for a game that begins now. Its id sorts by time, and is safe as a file's name.
pub fn new_label(seat: Seat) -> GameLabel {
    let now = Timestamp::now();
    let id = format!("{}-{:08x}", now.strftime(TIME_IN_ID), fastrand::u32(..));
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
        let fingerprint = setup.rules.fingerprint();
        let traits = RuleTraits::of(&setup.rules);
        let is_own_rules = shipped_with_fingerprint(&fingerprint).is_none();
        let has_garbage = setup.mode_rules.garbage != GarbageSource::None;
        let grading = setup.rules.grades.as_ref().zip(game.grade());
        Self {
            version: VERSION,
            id: label.id.clone(),
            rules: setup.rules.name.clone(),
            fingerprint,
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
            rival: rival(round, label.seat),
            paused: label.paused,
            restarted: setup.mode_rules.editing == Editing::ByPlayer && setup.start.is_some(),
            start_level: Some(setup.level),
            traits: is_own_rules.then_some(traits),
            grade_step: grading.map(|(grades, grade)| traits::grade_step(grades, grade, tally.score)),
            sections: section_times(game),
            dug: has_garbage.then_some(tally.dug),
            received: round.is_versus().then_some(tally.received),
            longest_drought: traits.nes_controls.then(|| stats::longest_drought(live.log(), label.seat)),
            drill: None,
            review: None,
        }
    }

    pub fn misses(&self) -> impl Iterator<Item = Spot> + '_ {
        self.misses.split(' ').filter_map(Spot::parse)
    }

    /// Whether it is a finished game that could have an accuracy, and has none.
    pub fn awaits_review(&self) -> bool {
        self.review.is_none() && !self.is_attempt() && self.mode.editing() != Editing::ByDrill
    }

    pub fn pace(&self) -> Pace {
        Pace::new(self.time_ms, self.pieces, self.keys, self.attack)
    }

    /// `None` for the other seat of an older line.
    pub fn effort(&self, seat: Seat) -> Option<Effort> {
        if seat != self.seat {
            return self.rival;
        }
        let Self { pieces, attack, score, lines, clears: [.., quads], received, dug, .. } = *self;
        Some(Effort { pieces, attack, score: Some(score), lines: Some(lines), quads: Some(quads), received, dug })
    }

    pub fn traits(&self) -> RuleTraits {
        self.traits.unwrap_or_else(|| self.likely_traits())
    }

    pub fn contest(&self) -> Contest {
        Contest::new(self.mode, self.traits())
    }

    /// The level that it started at. `None` if an older line doesn't tell.
    pub fn start(&self) -> Option<Level> {
        self.start_level.or_else(|| self.likely_start())
    }

    fn grade_step(&self) -> Option<u32> {
        self.grade_step.or_else(|| self.likely_grade_step())
    }

    /// The figure that says best how it went.
    pub fn headline(&self) -> Metric {
        let contest = self.contest();
        let metric = if self.is_unfinished_race() { contest.distance() } else { contest.result() };
        if metric.of(self).is_some() { metric } else { Metric::Pieces }
    }

    /// Whether another game of the same kind began within `gap` of this one's end.
    pub(super) fn is_followed_by(&self, next: &Self, gap: SignedDuration) -> bool {
        let is_soon = |began: Timestamp| self.date.duration_until(began).abs() <= gap;
        self.mode == next.mode && self.fingerprint == next.fingerprint && next.began().is_some_and(is_soon)
    }

    fn began(&self) -> Option<Timestamp> {
        let (time, _random) = self.id.rsplit_once('-')?;
        Offset::UTC.to_timestamp(DateTime::strptime(TIME_IN_ID, time).ok()?).ok()
    }
}

fn rival(round: &Round, seat: Seat) -> Option<Effort> {
    if !round.is_versus() {
        return None;
    }
    let Tally { pieces, attack, score, lines, clears: [.., quads], received, dug, .. } = *round.tally(seat.other());
    Some(Effort {
        pieces,
        attack,
        score: Some(score),
        lines: Some(lines),
        quads: Some(quads),
        received: Some(received),
        dug: Some(dug),
    })
}

fn section_times(game: &Game) -> Vec<Millis> {
    let ends = game.sections().iter().copied();
    let starts = std::iter::once(Ticks::ZERO).chain(ends.clone());
    starts.zip(ends).map(|(start, end)| game.rules().time.millis(end - start)).collect()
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
