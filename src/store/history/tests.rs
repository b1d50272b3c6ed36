use super::*;
use crate::store::tests::{game, home};
use std::fs;

/// A window's view of the scores.
#[derive(Default)]
struct Window {
    history: ScoreHistory,
    scores: Scores,
    whole_readings: usize,
}

impl Window {
    fn opened(store: &Store) -> Self {
        let mut window = Self::default();
        window.look(store);
        window
    }

    /// Returns the names that it then shows.
    fn look(&mut self, store: &Store) -> Vec<String> {
        match self.history.news(store).unwrap() {
            ScoreNews::Added(records) => {
                for record in records {
                    self.scores.add(record);
                }
            }
            ScoreNews::Everything { scores, .. } => {
                self.scores = scores;
                self.whole_readings += 1;
            }
        }
        self.scores.records().iter().map(|record| record.name.clone()).collect()
    }

    fn change(&mut self, store: &Store, change: ScoreChange) {
        change.apply(&mut self.scores);
        self.history.change(store, &change).unwrap();
    }

    fn play(&mut self, store: &Store, score: u64) -> String {
        let (record, replay) = game(score);
        let id = record.id.clone();
        store.save_replay(&replay).unwrap();
        self.change(store, ScoreChange::Add(record.into()));
        id
    }
}

#[test]
fn neither_new_games_nor_a_windows_own_changes_make_it_read_the_whole_file_again() {
    let (_folder, store) = home();
    let mut first = Window::opened(&store);
    let renamed = first.play(&store, 1);
    let deleted = first.play(&store, 2);
    first.change(&store, ScoreChange::Rename { id: renamed, name: "Maria".into() });
    first.change(&store, ScoreChange::Delete { id: deleted });
    let mut second = Window::opened(&store);
    second.play(&store, 3);
    first.play(&store, 4);
    assert_eq!(first.look(&store), ["Maria", "Player 4", "Player 3"]);
    assert_eq!(second.look(&store), ["Maria", "Player 3", "Player 4"]);
    assert_eq!([first.whole_readings, second.whole_readings], [1, 1]);
}

#[test]
fn another_windows_rename_is_seen_even_if_it_moves_no_byte_and_a_game_follows_it() {
    let (_folder, store) = home();
    let mut first = Window::opened(&store);
    let ids = [1, 2, 3, 4, 5, 6].map(|score| first.play(&store, score));
    let mut second = Window::opened(&store);
    first.change(&store, ScoreChange::Rename { id: ids[0].clone(), name: "Winner 1".into() });
    first.play(&store, 7);
    assert_eq!(second.look(&store)[0], "Winner 1");

    first.change(&store, ScoreChange::Delete { id: ids[0].clone() });
    assert_eq!(second.look(&store)[0], "Player 2");
    second.look(&store);
    assert_eq!(second.whole_readings, 3);
}

#[test]
fn an_edit_by_hand_is_seen_and_a_bad_line_that_is_added_is_told_by_its_number() {
    let (_folder, store) = home();
    let mut window = Window::opened(&store);
    window.play(&store, 1);
    let text = fs::read_to_string(store.scores_path()).unwrap();
    fs::write(store.scores_path(), text.replace("Player 1", "Someone else")).unwrap();
    assert_eq!(window.look(&store), ["Someone else"]);

    files::append(&store.scores_path(), b"nonsense\n").unwrap();
    let ScoreNews::Everything { warnings, .. } = window.history.news(&store).unwrap() else { panic!("no warning") };
    assert!(warnings[0].to_string().contains("line 2 is damaged"));
}

#[test]
fn pruning_spares_every_best_and_the_latest_whether_it_comes_after_each_game_or_in_a_new_window() {
    for prunes_as_it_goes in [true, false] {
        let (_folder, store) = home();
        let mut window = Window::opened(&store);
        let mut ids = Vec::new();
        for score in [5].into_iter().chain(100..112).chain([4, 3, 2, 1]) {
            ids.push(window.play(&store, score));
            if prunes_as_it_goes {
                window.history.prune_replays(&store, 2);
            }
        }
        if !prunes_as_it_goes {
            window = Window::opened(&store);
            window.history.prune_replays(&store, 2);
        }
        let pruned: Vec<&String> = ids.iter().filter(|id| !store.replay_path(id).exists()).collect();
        assert_eq!(pruned, [&ids[13], &ids[14]]);
        assert_eq!(window.whole_readings, 1);
    }
}

#[test]
fn pruning_waits_while_another_window_may_have_made_a_game_a_best() {
    let (_folder, store) = home();
    let mut window = Window::opened(&store);
    let ids: Vec<String> = (1..=13).rev().map(|score| window.play(&store, score)).collect();
    store.delete_score(&ids[0]).unwrap();
    window.history.prune_replays(&store, 1);
    window.look(&store);
    window.history.prune_replays(&store, 1);
    assert!(store.replay_path(&ids[10]).exists() && !store.replay_path(&ids[11]).exists());
}

#[test]
fn of_a_long_history_only_the_bests_and_the_games_with_replays_are_held_for_pruning() {
    let (_folder, store) = home();
    let (sample, _) = game(0);
    let line = |score: u64| {
        let record = Record { id: format!("game-{score}"), score, ..sample.clone() };
        serde_json::to_string(&record).unwrap() + "\n"
    };
    fs::write(store.scores_path(), (0..2000).rev().map(line).collect::<String>()).unwrap();
    files::replace(&store.replay_path("game-7"), b"").unwrap();
    assert_eq!(Window::opened(&store).history.shortlist.records().len(), 11);
}
