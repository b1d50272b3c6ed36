//! Which table a record is in, whether it counts, and where it stands.

use super::*;
use crate::round::{Action, Ending, Start};
use crate::rules::{Level, Millis, Rules, Ticks, TopOut, shipped_named};
use std::path::Path;
use std::sync::Arc;

const TOPPED_OUT: Ending = Ending::ToppedOut(TopOut::BlockOut);

fn unplayed(setup: Setup) -> Record {
    Record::new(&new_label(Seat::FIRST), &LiveRound::new(setup), &Faults::default())
}

fn under(rules: &str, mode: Mode, level: u32) -> Record {
    unplayed(Setup { level: Level(level), ..Setup::new(shipped_named(rules).unwrap(), mode, 1) })
}

/// As the first release wrote it.
fn older(record: Record) -> Record {
    Record { start_level: None, traits: None, grade_step: None, dug: None, longest_drought: None, ..record }
}

fn graded(grade: &str, score: u64, ending: Ending, seconds: u64) -> Record {
    let record = under("arcade", Mode::Marathon, 0);
    older(Record { grade: Some(grade.into()), score, ending, time_ms: Millis(seconds * 1000), ..record })
}

fn ranks(scores: &Scores) -> Vec<Option<usize>> {
    (0..scores.records().len()).map(|index| scores.rank(index)).collect()
}

/// A copy of the well-used sample's scores.
fn well_used() -> Scores {
    let (_folder, store) = home();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1-well-used/scores.jsonl");
    fs::copy(sample, store.scores_path()).unwrap();
    let (scores, _) = store.load_scores().unwrap();
    scores
}

#[test]
fn a_game_that_was_ended_counts_and_a_restart_an_unfinished_race_or_nothing_at_all_is_an_attempt() {
    let ended = |mode, ending, score, lines| Record { ending, score, lines, ..under("modern", mode, 1) };
    for finished in [
        ended(Mode::Marathon, Ending::Quit, 900, 4),
        ended(Mode::Marathon, TOPPED_OUT, 0, 0),
        ended(Mode::Zen, Ending::Quit, 900, 4),
        ended(Mode::Sprint40, Ending::Completed, 900, 40),
        ended(Mode::Finesse, Ending::Quit, 0, 0),
    ] {
        assert!(!finished.is_attempt(), "{finished:?}");
    }
    let retry = Setup { start: Some(Start::default()), ..Setup::new(default_rules(), Mode::Practice, 1) };
    for attempt in [
        Record { restarted: true, ..ended(Mode::Marathon, Ending::Quit, 900, 4) },
        ended(Mode::Marathon, Ending::Quit, 0, 0),
        ended(Mode::Zen, Ending::Quit, 90, 0),
        ended(Mode::Sprint40, TOPPED_OUT, 900, 39),
        ended(Mode::Dig18, Ending::Quit, 900, 4),
        unplayed(retry),
    ] {
        let scores = Scores::new(vec![attempt]);
        assert!(scores.tables()[0].places.is_empty() && scores.tables()[0].attempts == [0], "{scores:?}");
        assert_eq!(scores.rank(0), None);
    }
}

#[test]
fn no_points_are_no_best() {
    let nothing = Record { ending: TOPPED_OUT, ..record(0) };
    let mut scores = Scores::new(vec![nothing.clone()]);
    assert_eq!(scores.best(&nothing.fingerprint, nothing.mode), None);
    scores.add(record(1));
    assert_eq!(scores.best(&nothing.fingerprint, nothing.mode).unwrap().score, 1);
}

#[test]
fn an_older_game_counts_as_restarted_if_it_was_short_and_the_next_began_at_once() {
    let played = |began: &str, ended: &str, seconds: u64| Record {
        id: format!("20260301-{began}-0"),
        date: format!("2026-03-01T{ended}Z").parse().unwrap(),
        time_ms: Millis(seconds * 1000),
        ..older(record(50))
    };
    let scores = Scores::new(vec![
        played("120000", "12:00:10", 8),
        played("120010", "12:00:30", 18),
        played("120045", "12:20:47", 1200),
        played("122047", "12:21:00", 11),
    ]);
    assert_eq!(scores.tables()[0].attempts, [0]);
}

#[test]
fn the_arcade_is_ranked_by_grade_and_then_by_time() {
    let scores = Scores::new(vec![
        graded("S9", 190_000, Ending::Completed, 900),
        graded("GM", 127_000, Ending::Completed, 800),
        graded("S9", 121_000, Ending::Completed, 850),
        graded("S9", 125_000, TOPPED_OUT, 700),
        graded("9", 0, TOPPED_OUT, 5),
        graded("9", 300, TOPPED_OUT, 60),
        graded("1", 12_000, TOPPED_OUT, 300),
    ]);
    assert_eq!(ranks(&scores), [3, 1, 2, 4, 7, 6, 5].map(Some));
}

#[test]
fn a_later_section_has_its_own_table_and_the_consoles_starts_share_one() {
    let game = |rules, level, score| Record { score, ending: TOPPED_OUT, ..under(rules, Mode::Marathon, level) };
    let mut scores = Scores::new(vec![game("arcade", 0, 10), game("nes", 0, 10)]);
    scores.add(game("arcade", 900, 20));
    scores.add(game("nes", 18, 20));
    assert_eq!(ranks(&scores), [1, 2, 1, 1].map(Some));

    let arcade = &scores.records()[0];
    let best = |start| scores.best_from(&arcade.fingerprint, arcade.mode, arcade.traits(), Level(start));
    assert_eq!([0, 500, 900].map(|start| best(start).map(|best| best.score)), [Some(10), None, Some(20)]);
}

#[test]
fn an_older_line_tells_its_start_where_its_figures_allow() {
    let start = |rules, level, pieces, lines| {
        older(Record { level: Level(level), pieces, lines, ..under(rules, Mode::Marathon, 1) }).start()
    };
    assert_eq!(start("arcade", 999, 760, 290), Some(Level(0)));
    assert_eq!(start("arcade", 912, 10, 3), Some(Level(900)));
    assert_eq!(start("nes", 18, 30, 9), Some(Level(18)));
    assert_eq!(start("nes", 18, 300, 100), None);
    // Levels still rose in a sprint.
    assert_eq!(older(Record { level: Level(5), lines: 40, ..under("modern", Mode::Sprint40, 1) }).start(), None);

    let scores = well_used();
    let late_starts: Vec<Level> = scores.tables().iter().filter_map(|table| table.key.late_start).collect();
    assert_eq!(late_starts, [Level(500)]);
}

#[test]
fn a_players_own_rules_are_known_by_what_they_are_after_a_trip_to_the_disk() {
    let (_folder, store) = home();
    let mut rules = Rules { name: "modern".into(), ..Rules::clone(&shipped_named("nes").unwrap()) };
    rules.queue.ghost = true;
    store.add_score(&unplayed(Setup::new(Arc::new(rules), Mode::Marathon, 1))).unwrap();
    let (scores, _) = store.load_scores().unwrap();
    assert_eq!(scores.tables()[0].contest.columns(), under("nes", Mode::Marathon, 0).contest().columns());
}

#[test]
fn no_figure_is_shown_that_the_rules_do_not_have() {
    let shown = |rules| under(rules, Mode::Ultra, 1).contest().sheet().concat();
    for metric in [Metric::AttackPerMinute, Metric::Spins] {
        assert!(shown("modern").contains(&metric));
        assert!(["nes", "arcade", "pastel"].iter().all(|rules| !shown(rules).contains(&metric)), "{metric:?}");
    }
    assert!(shown("pastel").contains(&Metric::Faults) && !shown("nes").contains(&Metric::Faults));
}

#[test]
fn an_unfinished_dig_goes_by_its_rows_dug_which_an_older_record_gets_from_its_replay() {
    let mut live = LiveRound::new(Setup::new(default_rules(), Mode::Dig18, 1));
    tap(&mut live, Button::Drop);
    live.run_to(Ticks(500));
    live.act(Seat::FIRST, Action::Quit);
    let label = new_label(Seat::FIRST);
    let record = Record { lines: 3, ..Record::new(&label, &live, &Faults::default()) };
    assert_eq!(record.headline(), Metric::Dug);
    assert_eq!(Metric::Dug.of(&record), Some(0.0));

    let mut old = older(record);
    assert_eq!(Metric::Dug.of(&old), None);
    old.complete_from(&Replay::of(&live, label));
    assert_eq!(Metric::Dug.of(&old), Some(0.0));
}

#[test]
fn a_pause_is_carried_from_the_label_to_the_file() {
    let (_folder, store) = home();
    let label = crate::replay::GameLabel { paused: true, ..new_label(Seat::FIRST) };
    let live = LiveRound::new(Setup::new(default_rules(), Mode::Marathon, 1));
    store.add_score(&Record::new(&label, &live, &Faults::default())).unwrap();
    let (scores, _) = store.load_scores().unwrap();
    assert!(scores.records()[0].paused);
}

#[test]
fn the_rounds_of_a_match_are_found_from_any_of_them() {
    let scores = well_used();
    let rounds = |line: usize| scores.rounds_of_match(line - 1).len();
    assert_eq!([20, 21, 22, 23, 24, 25, 26].map(rounds), [0, 2, 2, 3, 3, 3, 1]);
}

#[test]
fn adding_and_removing_one_by_one_comes_to_the_same_as_reading_afresh() {
    let mut scores = Scores::default();
    for record in well_used().records().iter().rev() {
        scores.add(record.clone());
        scores.add(record.clone());
    }
    assert_eq!(scores.records().len(), 27);
    while let Some(id) = scores.records().get(scores.records().len() / 2).map(|record| record.id.clone()) {
        scores.remove(&id);
        let afresh = Scores::new(scores.records().to_vec());
        assert_eq!(scores.index_of(&id), None);
        assert_eq!(scores.tables().len(), afresh.tables().len());
        for table in afresh.tables() {
            let kept = scores.table_for(&table.key).unwrap();
            assert!(kept.places == table.places && kept.attempts == table.attempts, "{table:?}");
        }
        for (index, record) in scores.records().iter().enumerate() {
            assert_eq!(scores.index_of(&record.id), Some(index));
        }
    }
}
