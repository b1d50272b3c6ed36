//! Every recorded game in memory, and the tables that are views of them.

use super::Record;
use crate::round::Mode;
use std::collections::{HashMap, HashSet};

/// The places in each table whose replays are never pruned.
const KEPT_PLACES: usize = 10;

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

impl Scores {
    pub fn new(records: Vec<Record>) -> Self {
        let (mut tables, mut index_of) = (Vec::new(), HashMap::new());
        for (index, record) in records.iter().enumerate() {
            let table = *index_of.entry((record.fingerprint.as_str(), record.mode)).or_insert_with(|| {
                tables.push(ScoreTable::for_record(record));
                tables.len() - 1
            });
            tables[table].places.push(index);
        }
        tables.iter_mut().for_each(|table| table.places.sort_by_cached_key(|&index| records[index].merit()));
        Self { records, tables }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn tables(&self) -> &[ScoreTable] {
        &self.tables
    }

    pub fn table(&self, fingerprint: &str, mode: Mode) -> Option<&ScoreTable> {
        self.tables.iter().find(|table| table.mode == mode && table.fingerprint == fingerprint)
    }

    pub fn best(&self, fingerprint: &str, mode: Mode) -> Option<&Record> {
        Some(&self.records[*self.table(fingerprint, mode)?.places.first()?]).filter(|record| record.ranked)
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.records.iter().rposition(|record| record.id == id)
    }

    /// From 1.
    pub fn rank(&self, index: usize) -> Option<usize> {
        let record = self.records.get(index).filter(|record| record.ranked)?;
        let places = &self.table(&record.fingerprint, record.mode)?.places;
        Some(1 + places.partition_point(|&other| (self.records[other].merit(), other) < (record.merit(), index)))
    }

    pub fn add(&mut self, record: Record) {
        if self.index_of(&record.id).is_some() {
            return;
        }
        let found =
            self.tables.iter().position(|table| table.mode == record.mode && table.fingerprint == record.fingerprint);
        let table = found.unwrap_or_else(|| {
            self.tables.push(ScoreTable::for_record(&record));
            self.tables.len() - 1
        });
        let places = &mut self.tables[table].places;
        places
            .insert(places.partition_point(|&other| self.records[other].merit() <= record.merit()), self.records.len());
        self.records.push(record);
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        if let Some(index) = self.index_of(id) {
            self.records[index].name = name.into();
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.records.retain(|record| record.id != id);
        *self = Self::new(std::mem::take(&mut self.records));
    }

    /// Matches won and lost against our bot at a strength.
    pub fn matches_against(&self, strength: u32) -> [usize; 2] {
        let games = self.tables.iter().filter(|table| table.mode == Mode::Versus).flat_map(|table| &table.places);
        let results = games
            .map(|&index| &self.records[index])
            .filter(|record| record.unranked.is_none())
            .filter_map(|record| record.versus.as_ref());
        [true, false].map(|won| {
            results.clone().filter(|result| result.strength == Some(strength) && result.match_won == Some(won)).count()
        })
    }

    /// The games whose replays are kept for ever: each that was a best in its day, and the top of each table.
    pub(super) fn treasured(&self) -> HashSet<&str> {
        let mut kept = HashSet::new();
        for table in &self.tables {
            let mut earliest = usize::MAX;
            for (place, &index) in table.places.iter().enumerate().take_while(|&(_, &index)| self.records[index].ranked)
            {
                if place < KEPT_PLACES || index < earliest {
                    kept.insert(self.records[index].id.as_str());
                }
                earliest = earliest.min(index);
            }
        }
        kept
    }
}

impl ScoreTable {
    fn for_record(record: &Record) -> Self {
        Self {
            rules: record.rules.clone(),
            fingerprint: record.fingerprint.clone(),
            mode: record.mode,
            places: Vec::new(),
        }
    }
}
