//! `tuckspin bench`: the figures that need no window.

use super::output::{Outcome, print};
use crate::bot::selfplay;
use crate::bot::{STRENGTHS, Strength};
use crate::coach::review::review;
use crate::coach::stats::Faults;
use crate::matrix::Piece;
use crate::replay::{Playback, Replay};
use crate::round::{LiveRound, Mode, Seat, Setup};
use crate::rules::{Level, Millis, Random, Stream, Ticks, default_rules, shipped, shipped_named};
use crate::search::moves::perft;
use crate::store::{Record, Store, files, new_label};
use std::time::Instant;

#[derive(clap::Args)]
pub struct Options {
    /// Run only these
    #[arg(value_enum)]
    benchmarks: Vec<Benchmark>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Benchmark {
    Replays,
    Scores,
    Review,
    Rules,
    Perft,
}

pub fn run(options: &Options) -> Outcome {
    let all: [(Benchmark, fn() -> Outcome); 5] = [
        (Benchmark::Replays, replays),
        (Benchmark::Scores, scores),
        (Benchmark::Review, coach),
        (Benchmark::Rules, every_rule_set),
        (Benchmark::Perft, moves),
    ];
    all.into_iter()
        .filter(|(name, _)| options.benchmarks.is_empty() || options.benchmarks.contains(name))
        .try_for_each(|(_, run)| run())
}

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1000.0)
}

/// The middle of five runs, in milliseconds.
fn median<T>(work: impl Fn() -> Result<T, String>) -> Result<f64, String> {
    let mut times =
        (0..5).map(|_| timed(&work)).map(|(result, time)| result.map(|_| time)).collect::<Result<Vec<_>, _>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[2])
}

/// As fast as a strong player, without the search that would make the benchmark slow to set up.
fn brisk() -> Strength {
    Strength {
        width: 2,
        pieces_seen: 3,
        slips: 0,
        ambition: STRENGTHS[0].ambition,
        hands: crate::search::moves::Hands { per_press: Millis(60), tucks: false },
        ..STRENGTHS[6]
    }
}

fn sprint() -> LiveRound {
    selfplay::play(Setup::new(default_rules(), Mode::Sprint40, 1), brisk(), |_| false)
}

fn replays() -> Outcome {
    let hour =
        selfplay::play(Setup::new(default_rules(), Mode::Zen, 1), brisk(), |round| round.time() >= Millis(3_600_000));
    let (bytes, pieces) =
        (Replay::of(&hour, new_label(Seat::FIRST)).to_bytes(), hour.round().tally(Seat::FIRST).pieces);
    let verify = median(|| Replay::from_bytes(&bytes).map_err(|e| e.to_string())?.verify().map_err(|e| e.to_string()))?;
    print(format!("Reading and verifying a game of {:.0} and {pieces} pieces: {verify:.1} ms", hour.round().time()))?;
    let (mut playback, mut random) =
        (Playback::new(Replay::from_bytes(&bytes).map_err(|e| e.to_string())?), Random::new(1, Stream::Unrecorded));
    let end = playback.end().0 as usize;
    let slowest = (0..1000).map(|_| timed(|| playback.seek(Ticks(random.below(end) as u64))).1).fold(0.0, f64::max);
    print(format!("Slowest of 1,000 seeks in it: {slowest:.2} ms"))?;
    print(format!("A 40-line replay: {} bytes", Replay::of(&sprint(), new_label(Seat::FIRST)).to_bytes().len()))
}

fn scores() -> Outcome {
    let folder = tempfile::tempdir()?;
    let (store, mut random) = (Store::locate(Some(folder.path()))?, Random::new(1, Stream::Unrecorded));
    let (mut record, mut lines) = (Record::new(&new_label(Seat::FIRST), &sprint(), &Faults::default()), Vec::new());
    for game in 0..100_000 {
        (record.id, record.time_ms) =
            (format!("20260101-000000-{game:08x}"), Millis(30_000 + random.below(60_000) as u64));
        serde_json::to_writer(&mut lines, &record).map_err(|error| error.to_string())?;
        lines.push(b'\n');
    }
    files::replace(&store.scores_path(), &lines)?;
    print(format!(
        "Loading and ranking 100,000 games: {:.0} ms",
        median(|| store.load_scores().map_err(|e| e.to_string()))?
    ))
}

fn coach() -> Outcome {
    for mode in [Mode::Endless, Mode::Sprint100] {
        // A fallible player, because every suspect placement gets a second, longer look.
        let fallible = Strength { slips: 15, ..STRENGTHS[3] };
        let live = selfplay::play(Setup::new(default_rules(), mode, 1), fallible, |round| {
            round.tally(Seat::FIRST).pieces >= 100
        });
        let (review, time) =
            timed(|| review(&Playback::new(Replay::of(&live, new_label(Seat::FIRST))), Seat::FIRST, &|_| true));
        print(format!(
            "Reviewing {} pieces of {}: {time:.0} ms",
            review.map_or(0, |review| review.turns.len()),
            mode.definition().title
        ))?;
    }
    Ok(())
}

fn every_rule_set() -> Outcome {
    for rules in shipped() {
        let level = if rules.levels.highest_start == Level(29) { Level(18) } else { rules.levels.first };
        let setup = Setup { level, ..Setup::new(rules.clone(), Mode::Marathon, 1) };
        let live = selfplay::play(setup, Strength::SOLO, |round| round.tally(Seat::FIRST).pieces >= 800);
        let (round, tally) = (live.round(), live.round().tally(Seat::FIRST));
        let grade = round.game(Seat::FIRST).grade().map(|grade| format!(", grade {grade}")).unwrap_or_default();
        let ending = round.ending().map_or("still going".into(), |ending| format!("{ending:?}"));
        print(format!(
            "The bot at {} from level {level}: {} points, {} lines, {} pieces{grade}, {ending}",
            rules.name, tally.score, tally.lines, tally.pieces
        ))?;
    }
    Ok(())
}

fn moves() -> Outcome {
    let (rules, queue) =
        (shipped_named("standard").ok_or("the standard rules are missing")?, Piece::parse_all("IOLJSZT")?);
    let (leaves, time) = timed(|| perft(&rules, rules.board.empty_board().stack(), &queue));
    print(format!(
        "Perft IOLJSZT: {leaves} leaves in {:.2} s, {:.0} million a second",
        time / 1000.0,
        leaves as f64 / time / 1000.0
    ))
}
