//! Every recorded game in memory, and the tables that are views of them.

mod file;
mod lines;

use super::Record;
use crate::round::{Menu, Mode};
use std::collections::{HashMap, HashSet};

pub use lines::{LineFault, ScoresProblem, ScoresWarning};

/// The places in each table whose replays are never pruned.
const KEPT_PLACES: usize = 10;

/// No two records have the same id, and each is in exactly one table.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    /// Oldest first.
    records: Vec<Record>,
    tables: Vec<ScoreTable>,
}

/// The games of one mode under one set of rules.
#[derive(Clone, Debug)]
pub struct ScoreTable {
    pub rules: String,
    pub fingerprint: String,
    pub mode: Mode,
    /// Indices of records, best first, and the unranked after the ranked.
    pub places: Vec<usize>,
}

/// How the matches against one opponent have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MatchTally {
    pub won: usize,
    pub lost: usize,
}

impl Scores {
    pub fn new(records: Vec<Record>) -> Self {
        let mut tables = Vec::new();
        let mut table_indices = HashMap::new();
        for (index, record) in records.iter().enumerate() {
            let table = *table_indices.entry((record.fingerprint.as_str(), record.mode)).or_insert(tables.len());
            if table == tables.len() {
                tables.push(ScoreTable::for_record(record));
            }
            tables[table].places.push(index);
        }
        for table in &mut tables {
            table.places.sort_by_cached_key(|&index| records[index].standing());
        }
        Self { records, tables }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn tables(&self) -> &[ScoreTable] {
        &self.tables
    }

    pub fn table(&self, fingerprint: &str, mode: Mode) -> Option<&ScoreTable> {
        self.tables.iter().find(|table| table.is_for(fingerprint, mode))
    }

    pub fn best(&self, fingerprint: &str, mode: Mode) -> Option<&Record> {
        let &first = self.table(fingerprint, mode)?.places.first()?;
        self.records.get(first).filter(|record| record.ranked)
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.records.iter().rposition(|record| record.id == id)
    }

    /// From 1.
    pub fn rank(&self, index: usize) -> Option<usize> {
        let record = self.records.get(index).filter(|record| record.ranked)?;
        let places = &self.table(&record.fingerprint, record.mode)?.places;
        // Of two equal results, the earlier game is ahead.
        let is_ahead = |&other: &usize| (self.records[other].standing(), other) < (record.standing(), index);
        Some(1 + places.partition_point(is_ahead))
    }

    pub fn add(&mut self, record: Record) {
        if self.index_of(&record.id).is_some() {
            return;
        }
        let found = self.tables.iter().position(|table| table.is_for(&record.fingerprint, record.mode));
        let table = found.unwrap_or(self.tables.len());
        if found.is_none() {
            self.tables.push(ScoreTable::for_record(&record));
        }
        let places = &mut self.tables[table].places;
        let place = places.partition_point(|&other| self.records[other].standing() <= record.standing());
        places.insert(place, self.records.len());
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

    pub fn remove(&mut self, id: &str) {
        self.records.retain(|record| record.id != id);
        *self = Self::new(std::mem::take(&mut self.records));
    }

    /// Against our bot at a strength. A match in slow motion or from a chosen seed doesn't count.
    pub fn matches_against(&self, strength: u32) -> MatchTally {
        let mut tally = MatchTally::default();
        let versus_tables = self.tables.iter().filter(|table| table.mode.definition().menu == Menu::Versus);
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

    /// Best first.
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

impl ScoreTable {
    fn is_for(&self, fingerprint: &str, mode: Mode) -> bool {
        self.mode == mode && self.fingerprint == fingerprint
    }

    fn for_record(record: &Record) -> Self {
        Self {
            rules: record.rules.clone(),
            fingerprint: record.fingerprint.clone(),
            mode: record.mode,
            places: Vec::new(),
        }
    }
}
