//! `tuckspin scores`: the tables, or every game as JSON or CSV.

use super::output::{self, Outcome, plain, print, print_json, warn_of_each};
use crate::rules::{Millis, same_name};
use crate::store::{Metric, NotRanked, Notation, Record, ScoreTable, Scores, Store, TableKey};
use jiff::tz::TimeZone;
use serde::Serialize;

const PLACES_SHOWN: usize = 10;
const NO_FIGURE: &str = "-";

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
    paused: bool,
    attempt: bool,
    start_level: Option<u32>,
    dug: Option<u32>,
    accuracy: Option<f64>,
}

/// The fields of a [`Row`], which head the CSV even when there is no game.
const COLUMNS: &str = "rules,mode,name,date,score,lines,time_ms,ranked,replay,level,pieces,keys,attack,faults,grade,\
    resumed,fingerprint,paused,attempt,start_level,dug,accuracy";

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
        paused: record.paused,
        attempt: record.is_attempt(),
        start_level: record.start().map(|level| level.0),
        dug: record.dug,
        accuracy: Metric::ReviewAccuracy.of(record),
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
    let ranked_tables = scores.tables().iter().filter(|table| table.key.mode.measure().is_some());
    let texts: Vec<String> = ranked_tables.map(|table| table_text(scores, table)).collect();
    if texts.is_empty() { print("No scores yet.") } else { print(texts.join("\n\n").trim_end()) }
}

fn table_text(scores: &Scores, table: &ScoreTable) -> String {
    let mut lines = vec![heading(scores, table)];
    let mut metrics = table.contest.columns();
    // Scripts may read these tables by column, so the accuracy is only in the JSON and the CSV.
    metrics.retain(|&metric| metric != Metric::ReviewAccuracy);
    if !table.places.is_empty() {
        let titles = metrics.iter().map(|&metric| title(metric).to_owned());
        lines.push(line("", titles, "Date", "Name"));
    }
    for (place, record) in (1..=PLACES_SHOWN).zip(scores.records_in(table)) {
        let rank = if record.ranked { format!("{place}.") } else { NO_FIGURE.into() };
        let figures = metrics.iter().map(|&metric| figure(metric, record));
        let day = record.date.to_zoned_datetime(TimeZone::system()).date().to_string();
        lines.push(line(&rank, figures, &day, &name_and_marks(record)));
    }
    lines.join("\n")
}

/// Rule sets that share a name are told apart by their fingerprints.
fn heading(scores: &Scores, table: &ScoreTable) -> String {
    let TableKey { fingerprint, mode, late_start } = &table.key;
    let is_namesake =
        |other: &ScoreTable| other.key.fingerprint != *fingerprint && same_name(&other.rules, &table.rules);
    let mut heading = plain(&table.rules);
    if scores.tables().iter().any(is_namesake) {
        heading += &format!(" ({})", plain(fingerprint));
    }
    heading += &format!(", {}", mode.definition().title);
    if let Some(level) = late_start {
        heading += &format!(" from level {level}");
    }
    heading += &format!(": {}", counted(table.places.len(), "game"));
    if !table.attempts.is_empty() {
        heading += &format!(", {}", counted(table.attempts.len(), "attempt"));
    }
    heading
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

fn line(rank: &str, figures: impl Iterator<Item = String>, day: &str, name: &str) -> String {
    let figures: String = figures.map(|figure| format!(" {figure:>10}")).collect();
    format!("{rank:>4}{figures}  {day:<10}  {name}")
}

fn figure(metric: Metric, record: &Record) -> String {
    let Some(value) = metric.of(record) else { return NO_FIGURE.into() };
    match metric.notation() {
        Notation::Count => format!("{value:.0}"),
        Notation::Clock => Millis(value as u64).to_string(),
        Notation::Decimals(digits) => format!("{value:.digits$}"),
        Notation::Percent => format!("{}%", value.floor()),
        Notation::Grade => plain(record.grade.as_deref().unwrap_or(NO_FIGURE)),
    }
}

fn title(metric: Metric) -> &'static str {
    match metric {
        Metric::StartLevel => "Start",
        Metric::PiecesPerSecond => "Pieces/s",
        Metric::KeysPerPiece => "Keys/piece",
        Metric::QuadRate => "Quad rate",
        Metric::Spins => "Spins",
        one_word => one_word.into(),
    }
}

fn name_and_marks(record: &Record) -> String {
    let mut marks = Vec::from_iter(record.why_unranked().map(in_english));
    if record.paused {
        marks.push("paused");
    }
    if record.resumed {
        marks.push("resumed");
    }
    let name = plain(&record.name);
    if marks.is_empty() { name } else { format!("{name}  ({})", marks.join(", ")) }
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
