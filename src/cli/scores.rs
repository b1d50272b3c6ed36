//! `tuckspin scores`: the tables, or every game as JSON or CSV.

use super::output::{self, Outcome, plain, print, print_json, warn_of_each};
use crate::round::Measure;
use crate::rules::same_name;
use crate::store::{NotRanked, Record, ScoreTable, Scores, Store};
use jiff::tz::TimeZone;
use serde::Serialize;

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
    mode: &'a str,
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

/// The fields of a [`Row`], which head the CSV even when there is no game.
const COLUMNS: &str =
    "rules,mode,name,date,score,lines,time_ms,ranked,replay,level,pieces,keys,attack,faults,grade,resumed,fingerprint";

pub fn run(store: &Store, options: &Options) -> Outcome {
    let (scores, warnings) = store.load_scores()?;
    warn_of_each(&warnings);
    if options.json {
        print_json(&rows(store, &scores))
    } else if options.csv {
        print_csv(rows(store, &scores))
    } else {
        print_tables(&scores)
    }
}

fn rows<'a>(store: &Store, scores: &'a Scores) -> Vec<Row<'a>> {
    let replays = store.replay_ids();
    let row = |record: &'a Record| Row {
        rules: record.rules.clone(),
        mode: record.mode.word(),
        name: record.name.clone(),
        date: record.date.to_string(),
        score: record.score,
        lines: record.lines,
        time_ms: record.time_ms.0,
        ranked: record.ranked,
        replay: replays.contains(&record.id).then(|| store.replay_path(&record.id).display().to_string()),
        level: record.level.0,
        pieces: record.pieces,
        keys: record.keys,
        attack: record.attack,
        faults: record.faults,
        grade: record.grade.clone(),
        resumed: record.resumed,
        fingerprint: &record.fingerprint,
    };
    scores.records().iter().map(row).collect()
}

fn print_csv(rows: Vec<Row>) -> Outcome {
    // Without the byte-order mark, Excel reads names in the system's code page.
    let head = format!("\u{feff}{COLUMNS}\r\n").into_bytes();
    let mut writer = csv::WriterBuilder::new().has_headers(false).terminator(csv::Terminator::CRLF).from_writer(head);
    for row in rows {
        writer.serialize(Row {
            rules: as_cell(row.rules),
            name: as_cell(row.name),
            grade: row.grade.map(as_cell),
            ..row
        })?;
    }
    output::write(&writer.into_inner()?)
}

/// A leading apostrophe stops a spreadsheet from running text as a formula.
fn as_cell(text: String) -> String {
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text }
}

fn print_tables(scores: &Scores) -> Outcome {
    let ranked_tables = scores.tables().iter().filter(|table| table.mode.measure().is_some());
    let texts: Vec<String> = ranked_tables.map(|table| table_text(scores, table)).collect();
    if texts.is_empty() { print("No scores yet.") } else { print(texts.join("\n\n").trim_end()) }
}

fn table_text(scores: &Scores, table: &ScoreTable) -> String {
    let mut lines = vec![heading(scores, table)];
    for (place, record) in (1..=PLACES_SHOWN).zip(scores.records_in(table)) {
        lines.push(place_line(place, record));
    }
    lines.join("\n")
}

/// Rule sets that share a name are told apart by their fingerprints.
fn heading(scores: &Scores, table: &ScoreTable) -> String {
    let is_namesake =
        |other: &ScoreTable| other.fingerprint != table.fingerprint && same_name(&other.rules, &table.rules);
    let rules = plain(&table.rules);
    let mode = table.mode.definition().title;
    if scores.tables().iter().any(is_namesake) {
        format!("{rules} ({}), {mode}", plain(&table.fingerprint))
    } else {
        format!("{rules}, {mode}")
    }
}

fn place_line(place: usize, record: &Record) -> String {
    let Record { lines, level, .. } = record;
    let rank = if record.ranked { format!("{place}.") } else { "-".into() };
    let is_timed = record.mode.measure().is_some_and(Measure::is_time);
    let result = if is_timed { record.time_ms.to_string() } else { record.result().to_string() };
    let day = record.date.to_zoned_datetime(TimeZone::system()).date();
    let name = plain(&record.name);
    let line = format!("{rank:>4} {result:>11}  {lines:>4} lines  level {level:<3}  {day}  {name}");
    match record.why_unranked() {
        Some(reason) => format!("{line}  ({})", in_english(reason)),
        None => line,
    }
}

fn in_english(reason: NotRanked) -> &'static str {
    match reason {
        NotRanked::ChosenSeed => "chosen seed",
        NotRanked::SlowMotion => "slow motion",
        NotRanked::FromReplay => "played from a replay",
        NotRanked::Versus => "versus",
        NotRanked::Practice => "practice",
        NotRanked::Unfinished => "unfinished",
    }
}
