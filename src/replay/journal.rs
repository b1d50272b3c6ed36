//! A game in progress, in a form that is only ever added to, so that saving it costs the same however long it is.
//!
//! The file is the line `tuckspin-journal VERSION LENGTH`, a replay of that many bytes, and then a line for each later
//! save: a checksum, and JSON that says what has changed.

use super::container::first_line;
use super::file::check_claims;
use super::packing::{PackedLog, UnreadLog, check_input_count};
use super::{Damage, GameLabel, Replay, ReplayError, Summary};
use crate::round::{LiveRound, Log};
use serde::{Deserialize, Serialize};

pub(super) const MAGIC: &str = "tuckspin-journal";
const VERSION: u32 = 1;
/// Far more than can be placed between two saves.
const PIECES_COMPARED: usize = 64;

/// A copy of a game's record, which knows how much of itself has been written out.
pub struct Journal {
    replay: Replay,
    /// How much of the log is as it was last written out.
    kept: LogLength,
    is_changed: bool,
    is_relabelled: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct LogLength {
    inputs: usize,
    placements: usize,
}

/// Cuts the log back to `kept`, as an undo does, and then adds to it.
#[derive(Serialize, Deserialize)]
struct Entry<L> {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    label: Option<GameLabel>,
    kept: LogLength,
    #[serde(rename = "claims")]
    summary: Summary,
    log: L,
}

impl Journal {
    pub fn of(live: &LiveRound, label: GameLabel) -> Self {
        let replay = Replay::of(live, label);
        Self { kept: LogLength::of(&replay.log), replay, is_changed: false, is_relabelled: false }
    }

    /// Copies what has changed in the round, and says whether anything has.
    pub fn follow(&mut self, live: &LiveRound, label: GameLabel) -> bool {
        let log = live.log();
        let summary = Summary::of(live.round(), label.seat);
        let shared = LogLength::shared_by(&self.replay.log, log);
        let has_same_log = shared == LogLength::of(log) && shared == LogLength::of(&self.replay.log);
        if has_same_log && summary == self.replay.summary && label == self.replay.label {
            return false;
        }
        shared.splice(&mut self.replay.log, shared.rest_of(log));
        self.kept.inputs = self.kept.inputs.min(shared.inputs);
        self.kept.placements = self.kept.placements.min(shared.placements);
        self.is_changed = true;
        self.is_relabelled |= label != self.replay.label;
        self.replay.label = label;
        self.replay.summary = summary;
        true
    }

    /// A whole file, for the game as it stands.
    pub fn opening(&mut self) -> Vec<u8> {
        self.mark_written();
        let replay = self.replay.to_bytes();
        [format!("{MAGIC} {VERSION} {}\n", replay.len()).as_bytes(), &replay].concat()
    }

    /// What to add after the opening and the entries so far. It is empty if nothing has changed.
    pub fn next_entry(&mut self) -> Vec<u8> {
        if !self.is_changed {
            return Vec::new();
        }
        let added = self.kept.rest_of(&self.replay.log);
        let entry = Entry {
            label: self.is_relabelled.then(|| self.replay.label.clone()),
            kept: self.kept,
            summary: self.replay.summary,
            log: PackedLog::of(&added),
        };
        let json = serde_json::to_string(&entry).expect("an entry has only text for keys, and no floats");
        self.mark_written();
        format!("{} {json}\n", checksum(&json)).into_bytes()
    }

    fn mark_written(&mut self) {
        self.kept = LogLength::of(&self.replay.log);
        self.is_changed = false;
        self.is_relabelled = false;
    }
}

impl LogLength {
    fn of(log: &Log) -> Self {
        Self { inputs: log.inputs.len(), placements: log.placements.len() }
    }

    /// How far the logs of one round at two saves agree, found without going through them from the start.
    ///
    /// They part only at an undo. A piece played after it might lock just as the undone one did, but not a long run.
    fn shared_by(old: &Log, new: &Log) -> Self {
        let last_agreeing = old.placements.iter().zip(&new.placements).rposition(|(old, new)| old == new);
        let placements = last_agreeing.unwrap_or(0).saturating_sub(PIECES_COMPARED);
        let inputs = match old.placements[..placements].last() {
            Some(settled) => old.inputs.partition_point(|input| input.tick < settled.tick),
            None => 0,
        };
        Self {
            inputs: first_difference(&old.inputs, &new.inputs, inputs),
            placements: first_difference(&old.placements, &new.placements, placements),
        }
    }

    fn rest_of(self, log: &Log) -> Log {
        Log { inputs: log.inputs[self.inputs..].to_vec(), placements: log.placements[self.placements..].to_vec() }
    }

    /// Puts `added` in the place of whatever the log holds past this length.
    fn splice(self, log: &mut Log, added: Log) {
        log.inputs.splice(self.inputs.., added.inputs);
        log.placements.splice(self.placements.., added.placements);
    }
}

fn first_difference<T: PartialEq>(old: &[T], new: &[T], from: usize) -> usize {
    let shorter = old.len().min(new.len());
    (from..shorter).find(|&index| old[index] != new[index]).unwrap_or(shorter)
}

fn checksum(json: &str) -> String {
    format!("{:08x}", crc32fast::hash(json.as_bytes()))
}

/// The game as of the last whole entry.
pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (line, rest) = first_line(bytes)?;
    let mut numbers = line.split(' ').skip(1).map(str::parse::<u32>);
    let Some(Ok(version @ 1..)) = numbers.next() else { return Err(ReplayError::Altered) };
    if version > VERSION {
        return Err(ReplayError::Newer { found: version, newest: VERSION });
    }
    let Some(Ok(length)) = numbers.next() else { return Err(ReplayError::Altered) };
    let (opening, entries) = rest.split_at_checked(length as usize).ok_or(ReplayError::CutShort)?;

    let mut replay = Replay::from_container(opening)?;
    let mut lines = entries.split_inclusive(|&byte| byte == b'\n').peekable();
    while let Some(line) = lines.next() {
        match checked_json(line) {
            Some(json) => apply(json, &mut replay)?,
            // A crash can tear the last entry, but no other.
            None if lines.peek().is_none() => {}
            None => return Err(ReplayError::Altered),
        }
    }
    Ok(replay)
}

fn checked_json(line: &[u8]) -> Option<&str> {
    let (claimed, json) = str::from_utf8(line).ok()?.strip_suffix('\n')?.split_once(' ')?;
    (claimed == checksum(json)).then_some(json)
}

fn apply(json: &str, replay: &mut Replay) -> Result<(), ReplayError> {
    let Entry::<UnreadLog> { label, kept, summary, log } = serde_json::from_str(json).map_err(Damage::from)?;
    if let Some(label) = label {
        replay.label = label;
    }
    check_claims(&replay.label, &replay.setup, summary)?;
    let added = log.read(&replay.setup, summary.tick)?;

    // Time must not run backwards where the new part joins the old.
    let inputs = replay.log.inputs.get(..kept.inputs).ok_or(Damage::EntryOutsideGame)?;
    let placements = replay.log.placements.get(..kept.placements).ok_or(Damage::EntryOutsideGame)?;
    let input_ticks = inputs.last().into_iter().chain(added.inputs.first()).map(|input| input.tick);
    let lock_ticks = placements.last().into_iter().chain(added.placements.first()).map(|placed| placed.tick);
    if !input_ticks.chain([summary.tick]).is_sorted() || !lock_ticks.chain([summary.tick]).is_sorted() {
        return Err(Damage::EntryOutsideGame.into());
    }
    check_input_count(kept.inputs + added.inputs.len())?;

    kept.splice(&mut replay.log, added);
    replay.summary = summary;
    Ok(())
}

#[cfg(test)]
mod tests;
