//! `tuckspin scores`: the tables, or every game as JSON or CSV.

use super::output::{self, Outcome, plain, print, warn};
use crate::round::Measure;
use crate::store::{Record, Scores, Store};
use serde::Serialize;
use std::fmt::Write;

const PLACES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Every recorded game, oldest first, as a JSON array
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// The same, for a spreadsheet
    #[arg(long)]
    csv: bool,
}

/// What scripts see of a game. Fields may be added, but never renamed or removed.
#[derive(Serialize)]
struct Row<'a> {
    rules: String,
    mode: String,
    name: String,
    date: String,
    score: u64,
    lines: u32,
    time_ms: u64,
    ranked: bool,
    replay: Option<String>,
    level: u32,
    pieces: u32,
    keys: u32,
    attack: u32,
    faults: u32,
    grade: Option<String>,
    resumed: bool,
    fingerprint: &'a str,
}

const COLUMNS: &str =
    "rules,mode,name,date,score,lines,time_ms,ranked,replay,level,pieces,keys,attack,faults,grade,resumed,fingerprint";

pub fn run(store: &Store, options: &Options) -> Outcome {
    let (scores, warnings) = store.load_scores()?;
    warnings.into_iter().for_each(warn);
    if !options.json && !options.csv {
        return print(tables(&scores).trim_end());
    }
    let replays = store.replay_ids();
    let text = if options.csv { as_cell } else { str::to_owned };
    let rows = scores.records().iter().map(|record| Row {
        rules: text(&record.rules),
        mode: record.mode.word().into(),
        name: text(&record.name),
        date: record.date.to_string(),
        score: record.score,
        lines: record.lines,
        time_ms: record.time_ms.0,
        ranked: record.ranked,
        replay: replays.contains(&record.id).then(|| store.replay_path(&record.id).to_string_lossy().into_owned()),
        level: record.level.0,
        pieces: record.pieces,
        keys: record.keys,
        attack: record.attack,
        faults: record.faults,
        grade: record.grade.as_deref().map(text),
        resumed: record.resumed,
        fingerprint: &record.fingerprint,
    });
    if options.json {
        return output::print_json(&rows.collect::<Vec<_>>());
    }
    // Without the byte-order mark, Excel reads names in the system's code page.
    let head = format!("\u{feff}{COLUMNS}\r\n").into_bytes();
    let mut writer = csv::WriterBuilder::new().has_headers(false).terminator(csv::Terminator::CRLF).from_writer(head);
    rows.into_iter().try_for_each(|row| writer.serialize(row)).map_err(|error| error.to_string())?;
    output::write(&writer.into_inner().map_err(|error| error.to_string())?)
}

/// A leading apostrophe stops a spreadsheet from running text as a formula.
fn as_cell(text: &str) -> String {
    let formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if formula { format!("'{text}") } else { text.to_owned() }
}

fn tables(scores: &Scores) -> String {
    let mut text = String::new();
    for table in scores.tables().iter().filter(|table| table.mode.measure().is_some()) {
        let namesakes =
            scores.tables().iter().any(|other| other.rules == table.rules && other.fingerprint != table.fingerprint);
        let version = if namesakes { format!(" ({})", plain(&table.fingerprint)) } else { String::new() };
        _ = writeln!(text, "{}{version}, {}", plain(&table.rules), table.mode.definition().title);
        for (place, &index) in table.places.iter().take(PLACES_SHOWN).enumerate() {
            let record = &scores.records()[index];
            let rank = if record.ranked { format!("{}.", place + 1) } else { "-".into() };
            let why = record.why_unranked().map(|why| format!("  ({why})")).unwrap_or_default();
            let Record { lines, level, date, .. } = record;
            let day = date.to_zoned_datetime(jiff::tz::TimeZone::system()).date();
            _ = writeln!(
                text,
                "{rank:>4} {:>11}  {lines:>4} lines  level {:<3}  {day}  {}{why}",
                result(record),
                level.0,
                plain(&record.name)
            );
        }
        text.push('\n');
    }
    if text.is_empty() { "No scores yet.".into() } else { text }
}

fn result(record: &Record) -> String {
    match record.mode.measure() {
        Some(Measure::Fastest | Measure::Longest) => record.time_ms.to_string(),
        _ => record.result().to_string(),
    }
}
