use super::*;
use crate::round::{Ending, Unranked};

fn saved_scores(home: &Store) -> (Vec<u64>, Vec<String>) {
    let (scores, warnings) = home.load_scores().unwrap();
    (scores.records().iter().map(|record| record.score).collect(), warnings)
}

#[test]
fn a_kill_at_any_byte_of_a_save_costs_only_that_game() {
    let (_folder, home) = home();
    home.add_score(&game(1).0).unwrap();
    let safe = fs::read(home.scores_path()).unwrap().len();
    home.add_score(&game(2).0).unwrap();
    let (whole, third) = (fs::read(home.scores_path()).unwrap(), game(3).0);
    for length in (safe + 1..whole.len() - 1).step_by(11) {
        fs::write(home.scores_path(), &whole[..length]).unwrap();
        home.add_score(&third).unwrap();
        let (scores, warnings) = saved_scores(&home);
        assert!(scores == [1, 3] && warnings[0].contains("line 2 is cut short"), "{length} {warnings:?}");
    }
}

#[test]
fn games_that_end_at_once_are_all_kept_even_during_a_rename() {
    let ((_folder, home), first) = (home(), game(0).0);
    home.add_score(&first).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|score| home.add_score(&game(score).0).unwrap()));
        }
        (0..10).for_each(|_| home.rename_score(&first.id, "New").unwrap());
    });
    let (scores, warnings) = saved_scores(&home);
    assert_eq!((scores.len(), warnings.len()), (41, 0));
}

#[test]
fn newer_and_damaged_lines_and_unknown_fields_outlive_a_rename_and_a_delete() {
    let ((_folder, home), kept, doomed) = (home(), game(1).0, game(2).0);
    let line = serde_json::to_string(&kept).unwrap().replace("\"name\"", "\"mood\":7,\"name\"");
    fs::write(home.scores_path(), format!("{{\"version\":2}}\nnonsense\n{line}\n")).unwrap();
    home.add_score(&doomed).unwrap();
    home.rename_score(&kept.id, "\"=名前\"").unwrap();
    home.delete_score(&doomed.id).unwrap();
    let (text, (scores, warnings)) = (fs::read_to_string(home.scores_path()).unwrap(), home.load_scores().unwrap());
    assert!(text.starts_with("{\"version\":2}\nnonsense\n") && text.contains("\"mood\":7"));
    assert!(warnings[0].contains("newer") && warnings[1].contains("line 2 is damaged"));
    assert_eq!(scores.records().iter().map(|record| &record.name).collect::<Vec<_>>(), ["\"=名前\""]);
}

#[test]
fn when_a_score_cannot_be_written_the_game_stays_suspended_and_the_cause_is_named() {
    let ((_folder, home), (record, replay)) = (home(), game(1));
    home.suspend(&replay).unwrap();
    // Something that is no file stands where the scores should be, so every write to it fails.
    fs::create_dir(home.scores_path()).unwrap();
    assert!(home.finish(&record, &replay).unwrap_err().contains("could not be saved"));
    assert!(home.latest_suspended().0.is_some());
}

#[test]
fn a_chosen_seed_and_an_unfinished_sprint_are_kept_but_not_ranked() {
    let record = |setup| Record::new(&new_label(Seat::FIRST), &LiveRound::new(setup), &Faults::default());
    let seeded =
        record(Setup { unranked: Some(Unranked::ChosenSeed), ..Setup::new(default_rules(), Mode::Marathon, 1) });
    let unfinished = record(Setup::new(default_rules(), Mode::Sprint40, 1));
    assert_eq!([seeded.why_unranked(), unfinished.why_unranked()], [Some("chosen seed"), Some("unfinished")]);
    let sprint = |time| Record {
        mode: Mode::Sprint40,
        ending: Ending::Completed,
        time_ms: crate::rules::Millis(time),
        ..game(time).0
    };
    let edited = Record { fingerprint: "other".into(), ..game(9).0 };
    let mut scores = Scores::new(vec![seeded, unfinished, game(5).0, sprint(60), edited]);
    [game(7).0, game(5).0, sprint(50)].into_iter().for_each(|record| scores.add(record));
    let ranks = (0..8).map(|index| scores.rank(index).unwrap_or(0));
    assert_eq!(ranks.collect::<Vec<_>>(), [0, 0, 2, 2, 1, 1, 3, 1]);
}

#[test]
fn a_mangled_line_never_costs_its_neighbours() {
    let (_folder, home) = home();
    let [before, line, after] = [1, 2, 3].map(|score| serde_json::to_vec(&game(score).0).unwrap());
    for line in crate::reading::tests::mutations(&line, 300) {
        fs::write(home.scores_path(), [&before[..], &line, &after].join(&b'\n')).unwrap();
        let (scores, _) = saved_scores(&home);
        assert_eq!((scores[0], scores[scores.len() - 1]), (1, 3));
    }
}

#[test]
fn bad_lines_are_numbered_through_the_whole_file_and_only_a_few_are_listed() {
    let (_folder, home) = home();
    let [first, second] = [1, 2].map(|score| serde_json::to_string(&game(score).0).unwrap());
    fs::write(home.scores_path(), format!("x\n{first}\n\n{second}\n{}", "x\n".repeat(7))).unwrap();
    let (scores, warnings) = saved_scores(&home);
    assert_eq!((scores, warnings.len()), (vec![1, 2], 6));
    assert!(
        [(0, "line 1 "), (1, "line 5 "), (5, "3 more")].iter().all(|&(index, words)| warnings[index].contains(words)),
        "{warnings:?}"
    );
}
