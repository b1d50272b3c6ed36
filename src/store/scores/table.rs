//! The games that are ranked against each other.

use crate::round::Mode;
use crate::rules::Level;
use crate::store::{Contest, Record};

/// What names a table, whichever others come and go.
#[derive(Clone, Debug, PartialEq)]
pub struct TableKey {
    pub fingerprint: String,
    pub mode: Mode,
    /// Under rules with sections, each start but the first has a table of its own.
    pub late_start: Option<Level>,
}

/// The games of one mode under one set of rules. It has at least one game or attempt.
#[derive(Clone, Debug)]
pub struct ScoreTable {
    pub key: TableKey,
    pub rules: String,
    pub contest: Contest,
    /// The indices of its finished games: best first, with the unranked after the ranked. Where the mode ranks no
    /// game, oldest first.
    pub places: Vec<usize>,
    /// The indices of the rest, oldest first.
    pub attempts: Vec<usize>,
}

impl TableKey {
    pub fn of(record: &Record) -> Self {
        Self { fingerprint: record.fingerprint.clone(), mode: record.mode, late_start: record.late_start() }
    }
}

impl ScoreTable {
    /// Empty, for the caller to put the record in.
    pub(super) fn for_record(record: &Record) -> Self {
        Self {
            key: TableKey::of(record),
            rules: record.rules.clone(),
            contest: record.contest(),
            places: Vec::new(),
            attempts: Vec::new(),
        }
    }

    /// A newer record may know more of the rules than the older ones could tell.
    pub(super) fn learn_from(&mut self, record: &Record) {
        if record.traits.is_some() {
            self.contest = record.contest();
        }
    }
}
