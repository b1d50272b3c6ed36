//! `scores.jsonl`: a line for each game, added under a lock. Lines that we can't read are always kept as they are.

use super::record::VERSION;
use super::{Record, Scores, Store, files, lock_file};
use crate::reading::decode_text;
use serde_json::Value;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

/// Well over a million games.
const LARGEST_FILE: u64 = 512 << 20;
const LONGEST_LINE: usize = 64 << 10;
const MOST_WARNINGS: usize = 5;

impl Store {
    pub fn scores_path(&self) -> PathBuf {
        self.config.join("scores.jsonl")
    }

    /// The bytes as UTF-8 without a mark, in case an editor has saved them otherwise.
    fn score_bytes(&self) -> Result<Vec<u8>, String> {
        let bytes = files::read_if_there(&self.scores_path(), LARGEST_FILE)?.unwrap_or_default();
        match bytes[..] {
            [0xef, 0xbb, 0xbf, ..] => Ok(bytes[3..].to_vec()),
            _ if is_utf16(&bytes) => {
                decode_text(&bytes).map(String::into_bytes).map_err(|cause| files::about(&self.scores_path(), cause))
            }
            _ => Ok(bytes),
        }
    }

    /// The games, and a warning for what couldn't be read.
    pub fn load_scores(&self) -> Result<(Scores, Vec<String>), String> {
        let bytes = self.score_bytes()?;
        // Each half has a thread, as a long history takes a noticeable time to parse.
        let middle = bytes[bytes.len() / 2..].iter().position(|&byte| byte == b'\n');
        let (early, late) = bytes.split_at(middle.map_or(bytes.len(), |offset| bytes.len() / 2 + offset + 1));
        let (early, late) = std::thread::scope(|scope| {
            let late = scope.spawn(|| Stretch::of(late));
            (Stretch::of(early), late.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let faults =
            early.faults.into_iter().chain(late.faults.into_iter().map(|(line, cause)| (early.lines + line, cause)));
        let mut warnings: Vec<String> = faults
            .take(MOST_WARNINGS)
            .map(|(line, cause)| format!("line {line} {cause}; it is kept, but not shown"))
            .collect();
        let mut records = early.records;
        records.extend(late.records);
        let skipped = early.unread + late.unread - warnings.len();
        warnings.extend((skipped > 0).then(|| format!("{skipped} more lines could not be read either")));
        let mut seen = HashSet::with_capacity(records.len());
        let mut first_of_its_id =
            records.iter().map(|record| seen.insert(record.id.as_str())).collect::<Vec<_>>().into_iter();
        records.retain(|_| first_of_its_id.next().unwrap_or(true));
        Ok((
            Scores::new(records),
            warnings.into_iter().map(|warning| files::about(&self.scores_path(), warning)).collect(),
        ))
    }

    /// Looks only at lines that mention the id, so it is quick however many games there are.
    pub(super) fn has_score(&self, id: &str) -> bool {
        self.score_bytes().is_ok_and(|bytes| bytes.split(|&byte| byte == b'\n').any(|line| is_line_of(id, line)))
    }

    pub fn add_score(&self, record: &Record) -> Result<(), String> {
        let (_lock, path) = (self.lock_scores()?, self.scores_path());
        let mut head = [0; 2];
        if File::open(&path).and_then(|mut file| file.read_exact(&mut head)).is_ok() && is_utf16(&head) {
            files::replace(&path, &self.score_bytes()?)?;
        }
        let line = serde_json::to_vec(record).map_err(|error| error.to_string())?;
        lock_file(&path)
            .and_then(|mut file| append(&mut file, line))
            .map_err(|error| files::about(&path, format!("the score could not be saved: {error}")))
    }

    pub fn rename_score(&self, id: &str, name: &str) -> Result<(), String> {
        self.rewrite_score(id, |mut record| {
            record["name"] = name.into();
            Some(record)
        })
    }

    pub fn delete_score(&self, id: &str) -> Result<(), String> {
        self.rewrite_score(id, |_| None)?;
        self.delete_replay(id);
        Ok(())
    }

    fn rewrite_score(&self, id: &str, change: impl Fn(Value) -> Option<Value>) -> Result<(), String> {
        let _lock = self.lock_scores()?;
        let (old, mut new) = (self.score_bytes()?, Vec::new());
        for line in old.split_inclusive(|&byte| byte == b'\n') {
            match is_line_of(id, line).then(|| serde_json::from_slice(line).ok()).flatten() {
                Some(record) => {
                    new.extend(change(record).map(|record| format!("{record}\n")).unwrap_or_default().bytes())
                }
                None => new.extend(line),
            }
        }
        files::replace(&self.scores_path(), &new)
    }

    /// A file of its own, because a rewrite replaces the scores' file.
    fn lock_scores(&self) -> Result<File, String> {
        let lock = lock_file(&self.config.join(".scores.lock")).and_then(|file| file.lock().map(|()| file));
        lock.map_err(|error| files::about(&self.scores_path(), format!("could not be saved: {error}")))
    }
}

/// Some whole lines of the file, parsed.
#[derive(Default)]
struct Stretch {
    records: Vec<Record>,
    lines: usize,
    unread: usize,
    /// The first few lines that couldn't be read, each with its number and the cause.
    faults: Vec<(usize, String)>,
}

impl Stretch {
    fn of(bytes: &[u8]) -> Self {
        let mut stretch = Self::default();
        for line in bytes.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii) {
            stretch.lines += 1;
            match (!line.is_empty()).then(|| parse(line)) {
                Some(Ok(record)) => stretch.records.push(record),
                Some(Err(cause)) => {
                    stretch.unread += 1;
                    stretch.faults.extend((stretch.unread <= MOST_WARNINGS).then_some((stretch.lines, cause)));
                }
                None => {}
            }
        }
        stretch
    }
}

fn is_line_of(id: &str, line: &[u8]) -> bool {
    str::from_utf8(line).is_ok_and(|text| text.contains(id)) && parse(line).is_ok_and(|record| record.id == id)
}

fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

fn parse(line: &[u8]) -> Result<Record, String> {
    if line.len() > LONGEST_LINE {
        return Err(format!("is longer than the limit of {}", files::size_in_words(LONGEST_LINE as u64)));
    }
    // Checking the text once is quicker than letting the parser check each string.
    let line = str::from_utf8(line).map_err(|_| "is not text")?;
    let newer =
        || serde_json::from_str::<Value>(line).is_ok_and(|value| value["version"].as_u64() > Some(VERSION.into()));
    match serde_json::from_str::<Record>(line) {
        Ok(record) if record.version <= VERSION => Ok(record),
        Err(error) if error.is_eof() => Err("is cut short".into()),
        Err(error) if !newer() => Err(format!("is damaged ({})", crate::reading::excerpt(&error.to_string()))),
        _ => Err("is from a newer Tuckspin".into()),
    }
}

fn append(file: &mut File, mut line: Vec<u8>) -> io::Result<()> {
    let (length, mut last) = (file.metadata()?.len(), [b'\n']);
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A line torn by a crash must not swallow this one.
    if last != [b'\n'] {
        line.insert(0, b'\n');
    }
    line.push(b'\n');
    file.write_all(&line).and_then(|()| file.sync_data()).inspect_err(|_| _ = file.set_len(length))
}
