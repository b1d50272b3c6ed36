//! Every recorded game in memory, and the tables that are views of them.

mod file;
mod lines;
mod table;

use super::{Findings, Record, RuleTraits};
use crate::round::{Menu, Mode};
use crate::rules::Level;
use jiff::SignedDuration;
use std::collections::{HashMap, HashSet};

pub use lines::ScoresWarning;
pub use table::{ScoreTable, TableKey};

/// The places in each table whose replays are never pruned.
const KEPT_PLACES: usize = 10;
/// The next round begins by itself within seconds. After a longer gap, the match was cut off by a crash.
const LONGEST_GAP_IN_A_MATCH: SignedDuration = SignedDuration::from_secs(60);

/// No two records have the same id, and each is in exactly one table.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    /// Oldest first.
    records: Vec<Record>,
    /// The records' indices, in the order of their ids. Ids sort by time, so a new one goes in near the end.
    by_id: Vec<usize>,
    tables: Vec<ScoreTable>,
}

/// How the matches against one opponent have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MatchTally {
    pub won: usize,
    pub lost: usize,
}

impl Scores {
    pub fn new(mut records: Vec<Record>) -> Self {
        for next in 1..records.len() {
            if records[next - 1].was_restarted_as(&records[next]) {
                records[next - 1].restarted = true;
            }
        }
        let mut tables = Vec::new();
        let mut table_indices = HashMap::new();
        for (index, record) in records.iter().enumerate() {
            let key = (record.fingerprint.as_str(), record.mode, record.late_start());
            let table = *table_indices.entry(key).or_insert(tables.len());
            if table == tables.len() {
                tables.push(ScoreTable::for_record(record));
            }
            let table = &mut tables[table];
            table.learn_from(record);
            if record.is_attempt() {
                table.attempts.push(index);
            } else {
                table.places.push(index);
            }
        }
        for table in &mut tables {
            table.places.sort_by_cached_key(|&index| records[index].standing());
        }
        let mut by_id: Vec<usize> = (0..records.len()).collect();
        by_id.sort_by_key(|&index| &records[index].id);
        Self { records, by_id, tables }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn tables(&self) -> &[ScoreTable] {
        &self.tables
    }

    /// Of the games from the usual start.
    pub fn table(&self, fingerprint: &str, mode: Mode) -> Option<&ScoreTable> {
        self.table_for(&TableKey { fingerprint: fingerprint.into(), mode, late_start: None })
    }

    pub fn table_for(&self, key: &TableKey) -> Option<&ScoreTable> {
        self.tables.iter().find(|table| table.key == *key)
    }

    /// From the usual start.
    pub fn best(&self, fingerprint: &str, mode: Mode) -> Option<&Record> {
        self.bests_in(self.table(fingerprint, mode)?).next()
    }

    /// The best of the games that one started at this level is ranked against.
    pub fn best_from(&self, fingerprint: &str, mode: Mode, traits: RuleTraits, start: Level) -> Option<&Record> {
        let Some(level) = traits.late_start(mode, start) else { return self.best(fingerprint, mode) };
        let key = TableKey { fingerprint: fingerprint.into(), mode, late_start: Some(level) };
        self.bests_in(self.table_for(&key)?).next()
    }

    /// The ranked games that achieved anything, best first.
    pub fn bests_in<'a>(&'a self, table: &'a ScoreTable) -> impl Iterator<Item = &'a Record> {
        self.records_in(table).take_while(|record| record.can_be_best())
    }

    pub fn ranked_games_in(&self, table: &ScoreTable) -> usize {
        table.places.partition_point(|&index| self.records[index].ranked)
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.find_id(id).ok().map(|position| self.by_id[position])
    }

    /// Where an id is in `by_id`, or else where it would go.
    fn find_id(&self, id: &str) -> Result<usize, usize> {
        self.by_id.binary_search_by_key(&id, |&index| &self.records[index].id)
    }

    /// From 1.
    pub fn rank(&self, index: usize) -> Option<usize> {
        let record = self.records.get(index).filter(|record| record.has_rank())?;
        let places = &self.table_for(&TableKey::of(record))?.places;
        let standing = record.standing();
        // Of two equal results, the earlier game is ahead.
        let is_ahead = |&other: &usize| (self.records[other].standing(), other) < (standing, index);
        Some(1 + places.partition_point(is_ahead))
    }

    pub fn add(&mut self, record: Record) {
        let Err(position) = self.find_id(&record.id) else { return };
        let index = self.records.len();
        self.by_id.insert(position, index);

        let key = TableKey::of(&record);
        let table = self.tables.iter().position(|table| table.key == key).unwrap_or(self.tables.len());
        if table == self.tables.len() {
            self.tables.push(ScoreTable::for_record(&record));
        }
        let table = &mut self.tables[table];
        table.learn_from(&record);
        if record.is_attempt() {
            table.attempts.push(index);
        } else {
            let standing = record.standing();
            let place = table.places.partition_point(|&other| self.records[other].standing() <= standing);
            table.places.insert(place, index);
        }
        self.records.push(record);
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        if let Some(index) = self.index_of(id) {
            self.records[index].name = name.into();
        }
    }

    /// Makes a round of versus the one that decided its match.
    pub fn set_match_won(&mut self, id: &str, won: bool) {
        if let Some(index) = self.index_of(id)
            && let Some(versus) = &mut self.records[index].versus
        {
            versus.match_won = Some(won);
        }
    }

    pub fn set_findings(&mut self, id: &str, findings: &Findings) {
        if let Some(index) = self.index_of(id) {
            self.records[index].review = Some(findings.clone().into());
        }
    }

    pub fn remove(&mut self, id: &str) {
        let Some(removed) = self.index_of(id) else { return };
        self.records.remove(removed);
        close_gap(&mut self.by_id, removed);
        for table in &mut self.tables {
            close_gap(&mut table.places, removed);
            close_gap(&mut table.attempts, removed);
        }
        self.tables.retain(|table| !table.places.is_empty() || !table.attempts.is_empty());
    }

    /// The rounds of the match that this one is part of, in order. Empty if it is no round of versus.
    pub fn rounds_of_match(&self, index: usize) -> Vec<&Record> {
        let record = &self.records[index];
        let Some(table) = self.table_for(&TableKey::of(record)) else { return Vec::new() };
        let (Some(_), Ok(place)) = (&record.versus, table.places.binary_search(&index)) else { return Vec::new() };
        let round = |place: usize| &self.records[table.places[place]];
        let goes_on = |&place: &usize| is_same_match(round(place), round(place + 1));
        let first = place - (0..place).rev().take_while(goes_on).count();
        let last = place + (place..table.places.len() - 1).take_while(goes_on).count();
        (first..=last).map(round).collect()
    }

    /// Against our bot at a strength, under one rule set. A match in slow motion or from a chosen seed doesn't count.
    pub fn matches_against(&self, strength: u32, fingerprint: &str) -> MatchTally {
        let mut tally = MatchTally::default();
        let versus_tables = self
            .tables
            .iter()
            .filter(|table| table.key.fingerprint == fingerprint && table.key.mode.definition().menu == Menu::Versus);
        for record in versus_tables.flat_map(|table| self.records_in(table)) {
            if let Some(versus) = &record.versus
                && versus.strength == Some(strength)
                && record.unranked.is_none()
            {
                match versus.match_won {
                    Some(true) => tally.won += 1,
                    Some(false) => tally.lost += 1,
                    None => {}
                }
            }
        }
        tally
    }

    /// Its finished games, best first.
    pub fn records_in<'a>(&'a self, table: &'a ScoreTable) -> impl Iterator<Item = &'a Record> {
        table.places.iter().map(|&index| &self.records[index])
    }

    /// The games whose replays are kept for ever: each that was a best in its day, and the top of each table.
    pub(super) fn ids_of_bests(&self) -> HashSet<&str> {
        let mut ids = HashSet::new();
        for table in &self.tables {
            let mut earliest_better = usize::MAX;
            for (place, &index) in table.places.iter().enumerate() {
                let record = &self.records[index];
                let was_once_best = index < earliest_better;
                if record.ranked && (place < KEPT_PLACES || was_once_best) {
                    ids.insert(record.id.as_str());
                }
                earliest_better = earliest_better.min(index);
            }
        }
        ids
    }
}

/// Takes out the index of a record that has been removed, and moves those of the later ones down.
fn close_gap(indices: &mut Vec<usize>, removed: usize) {
    indices.retain(|&index| index != removed);
    for index in indices {
        if *index > removed {
            *index -= 1;
        }
    }
}

fn is_same_match(round: &Record, next: &Record) -> bool {
    let (Some(versus), Some(next_versus)) = (&round.versus, &next.versus) else { return false };
    // The rival's name has its rung, which moves between rounds.
    let is_same_opponent = versus.opponent == next_versus.opponent || (versus.other_bot && next_versus.other_bot);
    versus.match_won.is_none() && is_same_opponent && round.is_followed_by(next, LONGEST_GAP_IN_A_MATCH)
}
