mod scores;
mod settings;

use super::*;
use crate::coach::stats::Faults;
use crate::engine::Button;
use crate::replay::Replay;
use crate::round::tests::tap;
use crate::round::{LiveRound, Mode, Seat, Setup};
use crate::rules::{Rules, default_rules};
use std::fs;
use tempfile::TempDir;

/// The folder's name has a space and an accent, as people's do.
pub fn home() -> (TempDir, Store) {
    let folder = tempfile::Builder::new().prefix("Zoë’s games ").tempdir().unwrap();
    let home = Store::locate(Some(folder.path())).unwrap();
    (folder, home)
}

/// A short marathon, recorded with this score.
pub fn game(score: u64) -> (Record, Replay) {
    let (mut live, label) =
        (LiveRound::new(Setup::new(default_rules(), Mode::Marathon, score)), new_label(Seat::FIRST));
    (0..3).for_each(|_| tap(&mut live, Button::Drop));
    let mut record = Record::new(&label, &live, &Faults::default());
    (record.score, record.name) = (score, format!("Player {score}"));
    (record, Replay::of(&live, label))
}

#[test]
fn a_suspended_game_is_offered_to_one_window_and_recorded_once() {
    let ((_folder, home), (record, replay)) = (home(), game(1));
    home.suspend(&replay).unwrap();
    let first = home.latest_suspended().0.unwrap();
    assert!(first.replay == replay && home.latest_suspended().0.is_none());
    drop(first);
    // As if killed between writing the score and removing the suspended copy.
    home.add_score(&record).unwrap();
    assert!(home.latest_suspended().0.is_none());
    assert_eq!(home.load_scores().unwrap().0.records().len(), 1);
}

#[test]
fn an_unreadable_suspended_game_is_kept_and_does_not_hide_an_older_one() {
    let ((folder, home), (_, replay)) = (home(), game(1));
    home.suspend(&replay).unwrap();
    let damaged = folder.path().join("suspended/z.tuckspin");
    fs::write(&damaged, "tuckspin-replay 9 0 0\n").unwrap();
    let (found, warnings) = home.latest_suspended();
    assert!(found.is_some() && warnings[0].contains("newer") && damaged.exists());
}

#[test]
fn pruning_spares_every_best_and_the_latest() {
    let (_folder, home) = home();
    let scores = [5].into_iter().chain(100..112).chain([3, 2, 1]);
    let ids: Vec<String> =
        scores.map(game).map(|(record, replay)| home.finish(&record, &replay).map(|()| record.id).unwrap()).collect();
    home.prune_replays(2).unwrap();
    assert_eq!(ids.iter().filter(|id| !home.replay_path(id).exists()).collect::<Vec<_>>(), [&ids[13]]);
}

#[test]
fn a_games_id_cannot_lead_out_of_the_replay_folder() {
    let (folder, home) = home();
    assert_eq!(home.replay_path("../../x").parent().unwrap(), folder.path().join("replays"));
}

#[test]
fn own_rules_are_saved_found_and_never_replaced_by_accident() {
    let ((folder, home), mut rules) = (home(), Rules::clone(&default_rules()));
    assert!(home.save_rules(&rules, true).unwrap_err().contains("comes with the game"));
    rules.name = "../up".into();
    assert!(home.save_rules(&rules, true).is_err());
    rules.name = "Mine".into();
    home.save_rules(&rules, false).unwrap();
    assert!(home.save_rules(&rules, false).unwrap_err().contains("already"));
    assert_eq!(*home.find_rules("Mine").unwrap(), rules);
    fs::write(folder.path().join("rules/Mine.toml"), "version = 2").unwrap();
    assert!(home.save_rules(&rules, true).is_err());
    assert!(home.custom_rules().1[0].contains("Mine.toml: line 1: version"));
}
