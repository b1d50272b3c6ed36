use super::*;
use crate::reading::Within;
use crate::store::tests::{game, home};
use crate::store::{Autosave, Record, Settings};
use std::fs;
use std::path::{Path, PathBuf};

/// A folder that stands where a file should be, so that every write to it fails. Dropping it puts things back.
struct Obstacle(PathBuf);

impl Obstacle {
    fn at(path: &Path) -> Self {
        _ = fs::rename(path, path.with_extension("aside"));
        fs::create_dir_all(path).unwrap();
        Self(path.into())
    }
}

impl Drop for Obstacle {
    fn drop(&mut self) {
        fs::remove_dir(&self.0).unwrap();
        _ = fs::rename(self.0.with_extension("aside"), &self.0);
    }
}

fn record_game(saver: &mut Saver, (record, replay): (Record, Replay)) -> String {
    let id = record.id.clone();
    saver.save(Change::Replay(replay.into()));
    saver.save(Change::Score(ScoreChange::Add(record.into())));
    id
}

fn rename(saver: &mut Saver, id: &str, name: &str) {
    saver.save(Change::Score(ScoreChange::Rename { id: id.into(), name: name.into() }));
}

fn delete(saver: &mut Saver, id: &str) {
    saver.save(Change::Score(ScoreChange::Delete { id: id.into() }));
}

fn change_settings(saver: &mut Saver, settings: &mut Settings, change: impl FnOnce(&mut Settings)) {
    let old = settings.clone().into();
    change(settings);
    saver.save(Change::Settings { old, new: settings.clone().into() });
}

fn waiting(saver: &Saver) -> Vec<(ChangeKind, usize)> {
    saver.unsaved().map(|unsaved| unsaved.counts.into_iter().collect()).unwrap_or_default()
}

fn names(store: &Store) -> Vec<String> {
    let (scores, _) = store.load_scores().unwrap();
    scores.records().iter().map(|record| record.name.clone()).collect()
}

#[test]
fn scores_names_and_deletions_that_failed_are_made_later_in_order() {
    let (_folder, store) = home();
    let mut saver = Saver::new(store.clone());
    let deleted = record_game(&mut saver, game(1));
    let obstacle = Obstacle::at(&store.scores_path());
    let renamed = record_game(&mut saver, game(2));
    rename(&mut saver, &renamed, "Mar");
    rename(&mut saver, &renamed, "Maria");
    record_game(&mut saver, game(3));
    delete(&mut saver, &deleted);
    saver.retry();
    assert_eq!(waiting(&saver), [(ChangeKind::Score, 2), (ChangeKind::Name, 1), (ChangeKind::Deletion, 1)]);
    assert!(saver.unsaved().unwrap().cause.to_string().contains("scores.jsonl: could not be saved"));

    drop(obstacle);
    record_game(&mut saver, game(4));
    saver.retry();
    assert_eq!(waiting(&saver), []);
    assert_eq!(names(&store), ["Maria", "Player 3", "Player 4"]);
    assert!(!store.replay_path(&deleted).exists());
}

#[test]
fn a_replay_that_is_waiting_can_be_watched_and_holds_up_no_score() {
    let (_folder, store) = home();
    let mut saver = Saver::new(store.clone());
    let (record, replay) = game(1);
    let obstacle = Obstacle::at(&store.replay_path(&record.id));
    let id = record_game(&mut saver, (record, replay.clone()));
    assert_eq!(waiting(&saver), [(ChangeKind::Replay, 1)]);
    assert_eq!(names(&store), ["Player 1"]);
    assert!(*saver.load_replay(&id).unwrap() == replay);

    drop(obstacle);
    saver.retry();
    assert!(store.load_replay(&id).unwrap() == replay);
}

#[test]
fn a_game_that_is_deleted_while_it_waits_is_never_written() {
    let (_folder, store) = home();
    let mut saver = Saver::new(store.clone());
    let (record, replay) = game(1);
    let obstacles = [store.scores_path(), store.replay_path(&record.id)].map(|path| Obstacle::at(&path));
    let id = record_game(&mut saver, (record, replay));
    drop(obstacles);
    delete(&mut saver, &id);
    assert_eq!(waiting(&saver), []);
    assert!(names(&store).is_empty() && !store.replay_path(&id).exists());
}

#[test]
fn every_change_to_the_settings_that_failed_is_in_the_save_that_succeeds() {
    let (_folder, store) = home();
    let mut saver = Saver::new(store.clone());
    let mut settings = Settings::default();
    change_settings(&mut saver, &mut settings, |settings| settings.sound.muted = true);
    let obstacle = Obstacle::at(&store.settings_path());
    change_settings(&mut saver, &mut settings, |settings| settings.sound.volume = Within::new(7));
    change_settings(&mut saver, &mut settings, |settings| settings.look.grid ^= true);
    assert_eq!(waiting(&saver), [(ChangeKind::Settings, 1)]);

    drop(obstacle);
    saver.retry();
    let (saved, _) = store.load_settings();
    assert!(saved == settings);
}

#[test]
fn a_change_to_a_newer_versions_settings_is_told_of_and_not_kept() {
    let (_folder, store) = home();
    fs::write(store.settings_path(), "version = 99").unwrap();
    let mut saver = Saver::new(store);
    change_settings(&mut saver, &mut Settings::default(), |settings| settings.sound.muted = true);
    assert_eq!(waiting(&saver), []);
    assert!(matches!(saver.take_remarks()[..], [Remark::Refused(StoreError::NewerSettings { .. })]));
}

#[test]
fn settings_that_the_player_keeps_read_only_are_refused_once_and_not_retried() {
    let (_folder, store) = home();
    fs::write(store.settings_path(), "version = 1").unwrap();
    let mut permissions = fs::metadata(store.settings_path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(store.settings_path(), permissions).unwrap();
    let mut saver = Saver::new(store);
    change_settings(&mut saver, &mut Settings::default(), |settings| settings.sound.muted = true);
    assert_eq!(waiting(&saver), []);
    assert!(matches!(saver.take_remarks()[..], [Remark::Refused(StoreError::NotSaved { .. })]));
}

#[test]
fn a_finished_games_suspended_copy_stays_until_its_score_is_safe_but_is_not_offered() {
    let (_folder, store) = home();
    let mut saver = Saver::new(store.clone());
    let (record, replay) = game(1);
    store.suspend(&replay).unwrap();
    let lock = store.saved_games(&[])[0].lock().unwrap();
    let obstacle = Obstacle::at(&store.scores_path());
    let id = record_game(&mut saver, (record, replay));
    saver.save(Change::Discard(Autosave::new(id.clone(), Some(lock))));
    assert_eq!(waiting(&saver), [(ChangeKind::Score, 1)]);
    assert!(store.suspended_path(&id).exists() && saver.saved_games(&[]).is_empty());

    drop(obstacle);
    saver.retry();
    assert_eq!(fs::read_dir(store.suspended_folder()).unwrap().count(), 0);
}

#[test]
fn reading_the_scores_afresh_includes_what_is_still_waiting() {
    let (_folder, store) = home();
    let mut saver = Saver::new(store.clone());
    let obstacle = Obstacle::at(&store.scores_path());
    record_game(&mut saver, game(1));
    drop(obstacle);
    let ScoreNews::Everything { scores, .. } = saver.score_news().unwrap() else { panic!("it is the first look") };
    assert_eq!(scores.records().len(), 1);
}

#[test]
fn scores_are_saved_where_they_cannot_be_locked() {
    let (folder, store) = home();
    let _obstacle = Obstacle::at(&folder.path().join(".scores.lock"));
    let mut saver = Saver::new(store.clone());
    let id = record_game(&mut saver, game(1));
    rename(&mut saver, &id, "Maria");
    assert_eq!(names(&store), ["Maria"]);
}
