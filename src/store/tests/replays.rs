use super::*;
use crate::replay::{Mismatch, ReplayError};
use std::time::SystemTime;

fn offered(store: &Store) -> Option<Suspended> {
    let (suspended, _) = store.latest_suspended();
    suspended
}

/// Suspends a game, as if long ago.
fn suspend_an_old_game(folder: &TempDir, store: &Store) -> Replay {
    let (record, replay) = game(1);
    store.suspend(&replay).unwrap();
    let path = folder.path().join(format!("suspended/{}.tuckspin", record.id));
    fs::File::options().write(true).open(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    replay
}

#[test]
fn a_suspended_game_is_offered_to_one_window_and_recorded_once() {
    let (_folder, store) = home();
    let (record, replay) = game(1);
    store.suspend(&replay).unwrap();
    let first = offered(&store).unwrap();
    assert!(first.replay == replay);
    assert!(offered(&store).is_none());
    drop(first);

    // As if killed between writing the score and removing the suspended copy.
    store.add_score(&record).unwrap();
    assert!(offered(&store).is_none());
    let (scores, _) = store.load_scores().unwrap();
    assert_eq!(scores.records().len(), 1);
}

#[test]
fn an_unreadable_suspended_game_is_kept_and_does_not_hide_an_older_one() {
    let (folder, store) = home();
    suspend_an_old_game(&folder, &store);
    let newer = folder.path().join("suspended/z.tuckspin");
    fs::write(&newer, "tuckspin-replay 9 0 0\n").unwrap();

    let (found, warnings) = store.latest_suspended();
    assert!(found.is_some() && newer.exists());
    assert!(matches!(
        warnings[..],
        [SuspendedWarning::Unreadable(StoreError::Replay { cause: ReplayError::Newer { .. }, .. })]
    ));
}

#[test]
fn a_suspended_game_that_does_not_verify_is_kept_and_does_not_hide_an_older_one() {
    let (folder, store) = home();
    let older = suspend_an_old_game(&folder, &store);
    let (_, mut altered) = game(2);
    altered.summary.score += 1000;
    store.suspend(&altered).unwrap();

    let (found, warnings) = store.latest_suspended();
    assert_eq!(found.unwrap().replay.label, older.label);
    let [SuspendedWarning::Unverified { path, mismatch: Mismatch::Score { .. } }] = &warnings[..] else {
        panic!("{warnings:?}");
    };
    assert!(read_replay(path).unwrap() == altered);
}

#[test]
fn when_a_score_cannot_be_written_the_game_stays_suspended_and_the_cause_is_named() {
    let (_folder, store) = home();
    let (record, replay) = game(1);
    store.suspend(&replay).unwrap();
    // Something that is no file stands where the scores should be, so every write to it fails.
    fs::create_dir(store.scores_path()).unwrap();
    assert!(store.finish(&record, &replay).unwrap_err().to_string().contains("could not be saved"));
    assert!(offered(&store).is_some());
}

#[test]
fn pruning_spares_every_best_and_the_latest() {
    let (_folder, store) = home();
    let mut ids = Vec::new();
    for score in [5].into_iter().chain(100..112).chain([3, 2, 1]) {
        let (record, replay) = game(score);
        store.finish(&record, &replay).unwrap();
        ids.push(record.id);
    }
    store.prune_replays(2).unwrap();
    let pruned: Vec<&String> = ids.iter().filter(|id| !store.replay_path(id).exists()).collect();
    assert_eq!(pruned, [&ids[13]]);
}

#[test]
fn a_replay_that_is_gone_is_told_from_one_that_is_damaged() {
    let (_folder, store) = home();
    let (record, replay) = game(1);
    store.finish(&record, &replay).unwrap();
    assert!(store.load_replay(&record.id).unwrap() == replay);

    fs::write(store.replay_path(&record.id), "tuckspin").unwrap();
    assert!(matches!(store.load_replay(&record.id), Err(StoreError::Replay { cause: ReplayError::CutShort, .. })));
    store.delete_score(&record.id).unwrap();
    assert!(matches!(store.load_replay(&record.id), Err(StoreError::ReplayNotKept)));
}

#[test]
fn a_games_id_cannot_lead_out_of_the_replay_folder() {
    let (folder, store) = home();
    assert_eq!(store.replay_path("../../x").parent().unwrap(), folder.path().join("replays"));
}
