use super::*;
use crate::reading::tests::{mutations, utf16};
use crate::round::{Ending, Unranked};
use crate::rules::Millis;
use crate::store::scores::MatchTally;

/// What loading the file gives.
struct Loaded {
    scores: Vec<u64>,
    warnings: Vec<String>,
}

fn load(store: &Store) -> Loaded {
    let (scores, warnings) = store.load_scores().unwrap();
    Loaded { scores: scores.records().iter().map(|record| record.score).collect(), warnings: messages(&warnings) }
}

fn line(record: &Record) -> String {
    serde_json::to_string(record).unwrap()
}

/// Of a round in which nothing was played.
fn record_of(setup: Setup) -> Record {
    Record::new(&new_label(Seat::FIRST), &LiveRound::new(setup), &Faults::default())
}

fn sprint(time: u64) -> Record {
    Record { mode: Mode::Sprint40, ending: Ending::Completed, time_ms: Millis(time), ..record(time) }
}

#[test]
fn a_kill_at_any_byte_of_a_save_costs_only_that_game() {
    let (_folder, store) = home();
    store.add_score(&record(1)).unwrap();
    let safe = fs::read(store.scores_path()).unwrap().len();
    store.add_score(&record(2)).unwrap();
    let whole = fs::read(store.scores_path()).unwrap();
    for length in (safe + 1..whole.len() - 1).step_by(11) {
        fs::write(store.scores_path(), &whole[..length]).unwrap();
        store.add_score(&record(3)).unwrap();
        let Loaded { scores, warnings } = load(&store);
        assert!(scores == [1, 3] && warnings[0].contains("line 2 is cut short"), "{length} {warnings:?}");
    }
}

#[test]
fn games_that_end_at_once_are_all_kept_even_during_a_rename() {
    let (_folder, store) = home();
    let first = record(0);
    store.add_score(&first).unwrap();
    let add_ten = || {
        for score in 0..10 {
            store.add_score(&record(score)).unwrap();
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(add_ten);
        }
        for _ in 0..10 {
            store.rename_score(&first.id, "New").unwrap();
        }
    });
    let Loaded { scores, warnings } = load(&store);
    assert_eq!(scores.len(), 41);
    assert!(warnings.is_empty(), "{warnings:?}");
}

#[test]
fn newer_and_damaged_lines_and_unknown_fields_outlive_a_rename_and_a_delete() {
    let (_folder, store) = home();
    let kept = record(1);
    let deleted = record(2);
    let with_mood = line(&kept).replace("\"name\"", "\"mood\":7,\"name\"");
    fs::write(store.scores_path(), format!("{{\"version\":2}}\nnonsense\n{with_mood}\n")).unwrap();
    store.add_score(&deleted).unwrap();
    store.rename_score(&kept.id, "\"=名前\"").unwrap();
    store.delete_score(&deleted.id).unwrap();

    let text = fs::read_to_string(store.scores_path()).unwrap();
    assert!(text.starts_with("{\"version\":2}\nnonsense\n") && text.contains("\"mood\":7"));
    let (scores, warnings) = store.load_scores().unwrap();
    assert_eq!(warnings[0].problem, LinesProblem::BadLine { line: 1, fault: LineFault::Newer });
    assert!(matches!(warnings[1].problem, LinesProblem::BadLine { line: 2, fault: LineFault::Damaged { .. } }));
    assert_eq!(scores.records().iter().map(|record| &record.name).collect::<Vec<_>>(), ["\"=名前\""]);
}

#[test]
fn a_line_in_a_legacy_code_page_costs_only_itself_and_outlives_a_rename_byte_for_byte() {
    let (_folder, store) = home();
    let good = record(1);
    let legacy_line: Vec<u8> = line(&record(2)).replace("Player", "Zoë").chars().map(|latin| latin as u8).collect();
    fs::write(store.scores_path(), ["\u{feff}".as_bytes(), line(&good).as_bytes(), b"\n", &legacy_line].concat())
        .unwrap();
    let Loaded { scores, warnings } = load(&store);
    assert!(scores == [1] && warnings[0].contains("line 2 is not UTF-8"), "{warnings:?}");

    store.rename_score(&good.id, "New").unwrap();
    assert!(fs::read(store.scores_path()).unwrap().ends_with(&legacy_line));
}

#[test]
fn scores_saved_as_utf16_are_added_to_and_a_copy_is_kept_only_if_they_were_damaged() {
    let sound = utf16(&format!("\u{feff}{}\r\n", line(&record(1))));
    let half_a_surrogate_pair = [0x00, 0xd8];
    let damaged = [&sound[..], &half_a_surrogate_pair].concat();
    for (stored, copies) in [(sound, vec![]), (damaged.clone(), vec![damaged])] {
        let (folder, store) = home();
        fs::write(store.scores_path(), stored).unwrap();
        assert_eq!(load(&store).scores, [1]);
        store.add_score(&record(2)).unwrap();
        assert_eq!(load(&store).scores, [1, 2]);

        let others = files::list(folder.path(), "jsonl").into_iter().filter(|path| *path != store.scores_path());
        assert_eq!(others.map(|path| fs::read(path).unwrap()).collect::<Vec<_>>(), copies);
    }
}

#[test]
fn a_match_given_up_between_rounds_is_lost_in_memory_and_on_disk() {
    let (_folder, store) = home();
    let undecided = VersusResult { opponent: "Bot".into(), strength: Some(3), other_bot: false, match_won: None };
    let round = Record { versus: Some(undecided), ..record_of(Setup::new(default_rules(), Mode::Versus, 1)) };
    let solo = record(1);
    store.add_score(&round).unwrap();
    store.add_score(&solo).unwrap();
    let (mut scores, _) = store.load_scores().unwrap();
    assert_eq!(scores.matches_against(3, &round.fingerprint), MatchTally::default());

    for id in [&round.id, &solo.id] {
        scores.set_match_won(id, false);
        store.set_match_won(id, false).unwrap();
    }
    assert_eq!(scores.matches_against(3, &round.fingerprint), MatchTally { won: 0, lost: 1 });
    assert_eq!(scores.matches_against(4, &round.fingerprint), MatchTally::default());
    assert_eq!(scores.matches_against(3, "other rules"), MatchTally::default());
    assert_eq!(scores.records()[1], solo);
    let (reloaded, _) = store.load_scores().unwrap();
    assert_eq!(reloaded.records(), scores.records());
}

#[test]
fn a_game_without_a_rank_says_why() {
    let reason = |mode, unranked| record_of(Setup { unranked, ..Setup::new(default_rules(), mode, 1) }).why_unranked();
    assert_eq!(reason(Mode::Marathon, None), None);
    assert_eq!(reason(Mode::Marathon, Some(Unranked::ChosenSeed)), Some(NotRanked::ChosenSeed));
    assert_eq!(reason(Mode::Sprint40, None), Some(NotRanked::Unfinished));
    assert_eq!(reason(Mode::Versus, None), Some(NotRanked::Versus));
    assert_eq!(reason(Mode::Finesse, None), Some(NotRanked::Practice));
}

#[test]
fn a_chosen_seed_and_an_unfinished_sprint_are_kept_but_not_ranked() {
    let seeded =
        record_of(Setup { unranked: Some(Unranked::ChosenSeed), ..Setup::new(default_rules(), Mode::Marathon, 1) });
    let unfinished = record_of(Setup::new(default_rules(), Mode::Sprint40, 1));
    let under_other_rules = Record { fingerprint: "other".into(), ..record(9) };
    let mut scores = Scores::new(vec![seeded, unfinished, record(5), sprint(60), under_other_rules]);
    for later in [record(7), record(5), sprint(50)] {
        scores.add(later);
    }
    let ranks: Vec<usize> = (0..8).map(|index| scores.rank(index).unwrap_or(0)).collect();
    assert_eq!(ranks, [0, 0, 2, 2, 1, 1, 3, 1]);
}

#[test]
fn a_mangled_line_never_costs_its_neighbours() {
    let (_folder, store) = home();
    let [before, sample, after] = [1, 2, 3].map(|score| line(&record(score)).into_bytes());
    for mangled in mutations(&sample, 300) {
        fs::write(store.scores_path(), [&before[..], &mangled, &after].join(&b'\n')).unwrap();
        let scores = load(&store).scores;
        assert!(matches!(scores[..], [1, .., 3]), "{scores:?}");
    }
}

#[test]
fn bad_lines_are_numbered_through_the_whole_file_and_only_a_few_are_listed() {
    let (_folder, store) = home();
    let text = format!("x\n{}\n\n{}\n{}", line(&record(1)), line(&record(2)), "x\n".repeat(7));
    fs::write(store.scores_path(), text).unwrap();
    let Loaded { scores, warnings } = load(&store);
    assert_eq!(scores, [1, 2]);
    assert_eq!(warnings.len(), 6);
    for (index, words) in [(0, "line 1 "), (1, "line 5 "), (5, "3 more")] {
        assert!(warnings[index].contains(words), "{warnings:?}");
    }
}

/// A file of well over what counts as recent. Each game's id and score are its number.
fn long_history(store: &Store) -> Vec<String> {
    let sample = record(0);
    let numbered = |score: u64| line(&Record { id: format!("game-{score}"), score, ..sample.clone() }) + "\n";
    let lines: Vec<String> = (0..1500).map(numbered).collect();
    fs::write(store.scores_path(), lines.concat()).unwrap();
    lines
}

#[test]
fn in_a_long_history_a_change_to_any_game_leaves_exactly_the_other_lines() {
    let (_folder, store) = home();
    let mut lines = long_history(&store);
    for (game, name) in [(1499, "A far longer name than before"), (1499, "Al"), (1400, "Maria"), (3, "Zoë")] {
        store.rename_score(&format!("game-{game}"), name).unwrap();
        let renamed = Record { name: name.into(), ..serde_json::from_str(&lines[game]).unwrap() };
        lines[game] = line(&renamed) + "\n";
        assert!(fs::read_to_string(store.scores_path()).unwrap() == lines.concat(), "{name}");
    }
    for game in [1499, 1450, 0] {
        store.delete_score(&format!("game-{game}")).unwrap();
        lines.remove(game);
        assert!(fs::read_to_string(store.scores_path()).unwrap() == lines.concat(), "{game}");
    }
}

#[cfg(unix)]
#[test]
fn naming_the_latest_game_does_not_copy_a_long_history() {
    use std::os::unix::fs::MetadataExt;
    let (_folder, store) = home();
    long_history(&store);
    let inode = || fs::metadata(store.scores_path()).unwrap().ino();
    let before = inode();
    store.rename_score("game-1499", "Maria").unwrap();
    assert_eq!(inode(), before);
}
