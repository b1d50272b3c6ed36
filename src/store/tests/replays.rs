use super::*;
use crate::replay::{Mismatch, ReplayError};
use std::sync::Arc;
use std::time::SystemTime;

fn offered(store: &Store) -> Option<Suspended> {
    store.saved_games(&[]).iter().find_map(|game| game.take_up().ok())
}

fn latest_warning(store: &Store) -> Arc<SuspendedWarning> {
    store.saved_games(&[]).remove(0).contents.unwrap_err()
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
    let listed_elsewhere = store.saved_games(&[]);
    let first = offered(&store).unwrap();
    assert!(matches!(listed_elsewhere[0].take_up(), Err(SuspendedWarning::Taken)));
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

    assert!(offered(&store).is_some() && newer.exists());
    assert!(matches!(
        *latest_warning(&store),
        SuspendedWarning::Unreadable(StoreError::Replay { cause: ReplayError::Newer { .. }, .. })
    ));
}

#[test]
fn a_suspended_game_that_does_not_verify_is_kept_and_does_not_hide_an_older_one() {
    let (folder, store) = home();
    let older = suspend_an_old_game(&folder, &store);
    let (_, mut altered) = game(2);
    altered.summary.score += 1000;
    store.suspend(&altered).unwrap();

    assert_eq!(offered(&store).unwrap().replay.label, older.label);
    let warning = latest_warning(&store);
    let SuspendedWarning::Unverified { path, mismatch: Mismatch::Score { .. } } = &*warning else {
        panic!("{warning:?}");
    };
    assert!(read_replay(path).unwrap() == altered);
}

#[test]
fn a_replay_that_is_gone_is_told_from_one_that_is_damaged() {
    let (_folder, store) = home();
    let (record, replay) = game(1);
    store.finish(&record, &replay).unwrap();
    assert!(store.load_replay(&record.id).unwrap() == replay);

    fs::write(store.replay_path(&record.id), "tuckspin").unwrap();
    assert!(matches!(store.load_replay(&record.id), Err(StoreError::Replay { cause: ReplayError::CutShort, .. })));
    Saver::new(store.clone()).save(Change::Score(ScoreChange::Delete { id: record.id.clone() }));
    assert!(matches!(store.load_replay(&record.id), Err(StoreError::ReplayNotKept)));
}

#[test]
fn a_games_id_cannot_lead_out_of_the_replay_folder() {
    let (folder, store) = home();
    assert_eq!(store.replay_path("../../x").parent().unwrap(), folder.path().join("replays"));
}

#[test]
fn what_a_crash_left_is_cleared_but_not_what_another_window_is_writing() {
    let (folder, store) = home();
    suspend_an_old_game(&folder, &store);
    let names = [".saving-a", "rules/.saving-b", "replays/.saving-c", "suspended/.saving-d", "suspended/e.lock"];
    let strays = names.map(|name| folder.path().join(name));
    for stray in &strays {
        files::replace(stray, b"half").unwrap();
    }
    let settings = folder.path().join("settings.toml");
    files::replace_with(&settings, |_| {
        store.clear_strays();
        Ok(())
    })
    .unwrap();
    assert!(strays.iter().all(|stray| !stray.exists()));
    assert!(settings.exists() && offered(&store).is_some());
}

#[test]
fn the_suspended_games_of_every_release_are_listed_and_can_be_continued() {
    let (_folder, store) = home();
    for release in ["v1", "v1-well-used", "journal-v1"] {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(release).join("suspended");
        for sample in files::list(&samples, "tuckspin") {
            files::replace(&store.suspended_path(&files::stem(&sample)), &fs::read(sample).unwrap()).unwrap();
        }
    }
    let score = |game: &SavedGame| game.take_up().unwrap().replay.summary.score;
    let mut scores: Vec<u64> = store.saved_games(&[]).iter().map(score).collect();
    scores.sort();
    assert_eq!(scores, [72, 76, 102, 110]);
}
