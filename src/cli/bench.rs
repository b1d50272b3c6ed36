//! `tuckspin bench`: the figures that need no window.

mod coach;
mod learn;
mod saving;
mod strengths;

use super::output::{Failure, Outcome, print};
use crate::bot::selfplay::{self, SOLO_SEAT};
use crate::bot::{Aim, Strength};
use crate::coach::stats::Faults;
use crate::matrix::Piece;
use crate::replay::{Playback, Replay};
use crate::round::{LiveRound, Mode, Setup};
use crate::rules::{Level, Millis, Random, Rules, Stream, Ticks, default_rules, shipped, shipped_named};
use crate::search::moves::{Hands, perft};
use crate::store::{Record, Store, files, new_label};
use clap::ValueEnum;
use std::time::Instant;
use tempfile::TempDir;

const RUNS_PER_MEDIAN: usize = 5;
const AN_HOUR: Millis = Millis(3_600_000);

#[derive(clap::Args)]
pub struct Options {
    /// Run only these
    #[arg(value_enum)]
    benchmarks: Vec<Benchmark>,
}

/// In the order in which they run.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Benchmark {
    Replays,
    Scores,
    Autosave,
    GameEnd,
    Review,
    Accuracy,
    Rules,
    Perft,
    PerfectClears,
    Puzzles,
    Strengths,
}

pub fn run(options: &Options) -> Outcome {
    for benchmark in Benchmark::value_variants() {
        if !options.benchmarks.is_empty() && !options.benchmarks.contains(benchmark) {
            continue;
        }
        match benchmark {
            Benchmark::Replays => time_replays()?,
            Benchmark::Scores => time_scores()?,
            Benchmark::Autosave => saving::time_autosave()?,
            Benchmark::GameEnd => saving::time_game_ends()?,
            Benchmark::Review => coach::time_reviews()?,
            Benchmark::Accuracy => coach::grade_every_strength()?,
            Benchmark::Rules => play_every_rule_set()?,
            Benchmark::Perft => time_perft()?,
            Benchmark::PerfectClears => learn::time_perfect_clears()?,
            Benchmark::Puzzles => learn::time_puzzles()?,
            Benchmark::Strengths => strengths::measure()?,
        }
    }
    Ok(())
}

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result = work();
    (result, began.elapsed().as_secs_f64() * 1000.0)
}

fn median_ms<T>(work: impl Fn() -> Result<T, Failure>) -> Result<f64, Failure> {
    let mut times = Vec::new();
    for _ in 0..RUNS_PER_MEDIAN {
        let (result, ms) = timed(&work);
        result?;
        times.push(ms);
    }
    times.sort_by(f64::total_cmp);
    Ok(times[RUNS_PER_MEDIAN / 2])
}

/// As fast as a strong player, without the search that would make the benchmark slow to set up.
fn brisk() -> Strength {
    let hands = Hands::dropping(Millis(60));
    Strength { width: 2, pieces_seen: 3, slips: 0, ambition: Aim::Lines, hands, ..Strength::at_level(7) }
}

fn sprint() -> LiveRound {
    selfplay::play(Setup::new(default_rules(), Mode::Sprint40, 1), brisk(), |_| false)
}

fn replay_of(live: &LiveRound) -> Replay {
    Replay::of(live, new_label(SOLO_SEAT))
}

fn time_replays() -> Outcome {
    let hour = selfplay::play(Setup::new(default_rules(), Mode::Zen, 1), brisk(), |round| round.time() >= AN_HOUR);
    let bytes = replay_of(&hour).to_bytes();
    let ms = median_ms(|| Ok(Replay::from_bytes(&bytes)?.verify()?))?;
    let pieces = hour.round().tally(SOLO_SEAT).pieces;
    print(format!("Reading and verifying a game of {:.0} and {pieces} pieces: {ms:.1} ms", hour.round().time()))?;

    let mut playback = Playback::new(Replay::from_bytes(&bytes)?);
    let mut random = Random::new(1, Stream::Unrecorded);
    let mut slowest = 0.0;
    for _ in 0..1000 {
        let tick = Ticks(random.below(playback.end().0 as usize) as u64);
        let ((), ms) = timed(|| playback.seek(tick));
        slowest = ms.max(slowest);
    }
    print(format!("Slowest of 1,000 seeks in it: {slowest:.2} ms"))?;

    print(format!("A 40-line replay: {} bytes", replay_of(&sprint()).to_bytes().len()))
}

fn time_scores() -> Outcome {
    let (_folder, store) = home_with_games(&sprint(), 100_000)?;
    let ms = median_ms(|| Ok(store.load_scores()?))?;
    print(format!("Loading and ranking 100,000 games: {ms:.0} ms"))
}

fn id_of_game(number: usize) -> String {
    format!("20260101-000000-{number:08x}")
}

/// With so many scores of one sprint, in all sorts of times.
fn home_with_games(sprint: &LiveRound, count: usize) -> Result<(TempDir, Store), Failure> {
    let mut record = Record::new(&new_label(SOLO_SEAT), sprint, &Faults::default());
    let mut random = Random::new(1, Stream::Unrecorded);
    let mut lines = Vec::new();
    for game in 0..count {
        record.id = id_of_game(game);
        record.time_ms = Millis(30_000 + random.below(60_000) as u64);
        serde_json::to_writer(&mut lines, &record)?;
        lines.push(b'\n');
    }
    let folder = tempfile::tempdir()?;
    let store = Store::locate(Some(folder.path()))?;
    files::replace(&store.scores_path(), &lines)?;
    Ok((folder, store))
}

fn play_every_rule_set() -> Outcome {
    for rules in shipped() {
        let level = usual_start(rules);
        let setup = Setup { level, ..Setup::new(rules.clone(), Mode::Marathon, 1) };
        let live = selfplay::play(setup, Strength::SOLO, |round| round.tally(SOLO_SEAT).pieces >= 800);
        let round = live.round();
        let tally = round.tally(SOLO_SEAT);
        let counts = format!("{} points, {} lines, {} pieces", tally.score, tally.lines, tally.pieces);
        let grade = round.game(SOLO_SEAT).grade().map(|grade| format!(", grade {grade}")).unwrap_or_default();
        let ending = round.ending().map_or("still going".into(), |ending| format!("{ending:?}"));
        print(format!("The bot at {} from level {level}: {counts}{grade}, {ending}", rules.name))?;
    }
    Ok(())
}

/// Where starting levels go up to the NES's 29, strong players begin at 18.
fn usual_start(rules: &Rules) -> Level {
    if rules.levels.highest_start == Level(29) { Level(18) } else { rules.levels.first }
}

fn time_perft() -> Outcome {
    const QUEUE: &str = "IOLJSZT";
    let rules = shipped_named("standard").expect("it is shipped");
    let queue = Piece::parse_all(QUEUE)?;
    let (leaves, ms) = timed(|| perft(&rules, rules.board.empty_board().stack(), &queue));
    let seconds = ms / 1000.0;
    let millions_a_second = leaves as f64 / seconds / 1e6;
    print(format!("Perft {QUEUE}: {leaves} leaves in {seconds:.2} s, {millions_a_second:.0} million a second"))
}
