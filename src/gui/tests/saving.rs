//! Saved games, and what happens when the disk refuses.

use super::*;
use crate::store::Saver;
use eframe::egui::{ViewportCommand, ViewportEvent, ViewportId};
use std::fs;
use std::time::SystemTime;

impl Window {
    /// Without waiting the few seconds.
    fn retry_now(&mut self) {
        self.app().services.disk.run(Saver::retry);
        self.settle();
    }

    fn last_frame_sent(&self, command: &ViewportCommand) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }

    /// Does what the window's close button does, and says whether the window would go.
    fn closes_when_asked(&mut self) -> bool {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.frame(Duration::ZERO);
        let is_cancelled = self.last_frame_sent(&ViewportCommand::CancelClose);
        self.settle();
        !is_cancelled
    }
}

/// Games of three pieces, with their ids from the oldest to the latest.
fn home_with_saved_games<const N: usize>() -> (TempDir, Store, [String; N]) {
    let (folder, store) = home();
    let ids = std::array::from_fn(|age| {
        let (record, replay) = game(age as u64);
        store.suspend(&replay).unwrap();
        let file = fs::File::options().write(true).open(store.suspended_path(&record.id)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_hours(24 * age as u64)).unwrap();
        record.id
    });
    (folder, store, ids)
}

fn saved_ids(store: &Store) -> Vec<String> {
    store.saved_games(&[]).into_iter().map(|game| game.id).collect()
}

/// At the results of a game whose score could not be written, as a folder stands where the scores should be.
fn with_an_unsaved_score(store: &Store) -> Window {
    let mut window = Window::playing(store, seeded(Mode::Marathon));
    fs::create_dir(store.scores_path()).unwrap();
    window.tap("Space Escape");
    window.click("End game");
    assert!(window.shows("Still to be saved: 1 score."));
    window
}

#[test]
fn when_a_game_cannot_be_saved_play_goes_on_and_the_player_is_told_for_as_long_as_it_lasts() {
    let (folder, store) = home();
    fs::write(folder.path().join("suspended"), "").unwrap();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space");
    window.wait(15_000);
    window.tap("Space");
    assert!(window.shows("Still to be saved: the game in progress.") && window.shows("suspended"));
    let (record, _) = window.end();
    assert_eq!(record.pieces, 2);
    assert!(!window.shows("Still to be saved"));
}

#[test]
fn a_score_that_failed_is_saved_by_itself_once_it_can_be_and_the_player_is_told() {
    let (_folder, store) = home();
    let mut window = with_an_unsaved_score(&store);
    fs::remove_dir(store.scores_path()).unwrap();
    window.until_it_shows("Everything has been saved");
    assert_eq!(window.records().len(), 1);
    window.wait(5000);
    assert!(!window.shows("Everything has been saved") && !window.shows("Still to be saved"));
}

#[test]
fn the_accuracy_of_a_score_that_failed_waits_for_it_and_is_saved_with_it() {
    let (_folder, store) = home();
    let mut window = with_an_unsaved_score(&store);
    window.until_the_coach_is_done();
    assert!(window.shows("Still to be saved: 1 score, the accuracy of a game."));
    fs::remove_dir(store.scores_path()).unwrap();
    window.retry_now();
    assert!(window.records()[0].review.is_some());
}

#[test]
fn closing_tries_once_more() {
    let (_folder, store) = home();
    let mut window = with_an_unsaved_score(&store);
    fs::remove_dir(store.scores_path()).unwrap();
    window.app().close();
    assert_eq!(store.load_scores().unwrap().0.records().len(), 1);
}

#[test]
fn save_and_leave_stays_until_the_game_is_on_the_disk() {
    let (folder, store) = home();
    fs::write(folder.path().join("suspended"), "").unwrap();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space Escape");
    window.click("Save and leave");
    assert!(window.shows("Resume") && window.shows("could not be saved, so it stays open"));

    fs::remove_file(folder.path().join("suspended")).unwrap();
    window.click("Save and leave");
    assert_eq!(window.focus(), "Continue");
}

#[test]
fn the_window_closes_at_once_when_everything_can_be_saved() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space");
    assert!(window.closes_when_asked());
    assert_eq!(saved_ids(&store).len(), 1);
}

#[test]
fn closing_with_something_unsaved_asks_first_and_asking_twice_is_enough() {
    let (_folder, store) = home();
    let mut window = with_an_unsaved_score(&store);
    assert!(!window.closes_when_asked());
    assert!(window.shows("this will be lost: 1 score.") && window.shows("scores.jsonl"));
    window.click("Don’t quit");
    assert!(window.shows("Play again"));
    assert!(!window.closes_when_asked());
    assert!(window.closes_when_asked());
}

#[test]
fn the_question_about_quitting_stands_over_the_screen_and_keeps_the_keys_from_it() {
    let (_folder, store) = home();
    let mut window = with_an_unsaved_score(&store);
    window.wait(3000);
    assert!(!window.closes_when_asked());
    assert!(window.has_dimmed("Play again"));
    window.tap("KeyR ArrowRight");
    assert_eq!(window.focus(), "Don’t quit");
    window.tap("Escape");
    assert!(window.shows("Play again") && !window.shows("Not everything is saved"));
}

#[test]
fn a_dialog_that_was_open_waits_under_the_question_about_quitting() {
    let (_folder, store) = home();
    let mut window = with_an_unsaved_score(&store);
    window.open(Route::Settings);
    window.adjust("Move left", "Enter Space");
    assert!(!window.closes_when_asked());
    assert!(window.shows("Not everything is saved") && !window.shows("is in use"));
    assert_eq!(window.focus(), "Try again");
    window.tap("Escape");
    assert!(window.shows("is in use"));
}

#[test]
fn not_quitting_after_all_returns_to_a_match_that_was_not_given_up() {
    let (_folder, store) = home();
    let mut window = with_an_unsaved_score(&store);
    window.app().profile.settings.versus.opponent = crate::store::Opponent::Friend;
    window.open(Route::game(crate::gui::play::GameStart::New(seeded(Mode::Versus))));
    window.wait(PAST_COUNTDOWN);
    assert!(!window.closes_when_asked());
    window.click("Don’t quit");
    assert!(window.shows("Resume"));
}

#[test]
fn closing_the_window_asks_about_changes_in_the_rule_editor() {
    let (_folder, store) = home();
    let mut window = Window::at_home(&store);
    window.open(Route::RulesEditor(default_rules()));
    window.adjust("Width", "ArrowLeft");
    assert!(!window.closes_when_asked() && window.shows("Leave without saving?"));
    assert!(window.closes_when_asked());
}

#[test]
fn closing_notices_a_first_failure_of_its_own_and_quits_once_that_is_saved() {
    let (folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space");
    fs::remove_dir_all(folder.path().join("suspended")).unwrap();
    fs::write(folder.path().join("suspended"), "").unwrap();
    window.tap("Space");
    assert!(!window.shows("Still to be saved"));
    assert!(!window.closes_when_asked());
    assert!(!window.last_frame_sent(&ViewportCommand::Close));

    fs::remove_file(folder.path().join("suspended")).unwrap();
    window.retry_now();
    assert!(window.last_frame_sent(&ViewportCommand::Close));
    assert_eq!(saved_ids(&store).len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_really_full_disk_the_score_replay_name_and_settings_are_kept_until_there_is_room() {
    use std::process::Command;

    /// A small file system, until it is dropped.
    struct Mounted(TempDir);

    impl Drop for Mounted {
        fn drop(&mut self) {
            _ = Command::new("umount").arg("--lazy").arg(self.0.path()).output();
        }
    }

    let (folder, store) = home();
    let mount = Command::new("mount").args(["-t", "tmpfs", "-o", "size=256k", "tmpfs"]).arg(folder.path()).output();
    if !mount.is_ok_and(|mount| mount.status.success()) {
        return eprintln!("skipped, as this user may not mount a tmpfs");
    }
    let disk = Mounted(folder);
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    let filler = disk.0.path().join("filler");
    fs::write(&filler, vec![1; 1 << 20]).unwrap_err();

    window.tap("Space Escape");
    window.click("Save and leave");
    assert!(window.shows("Still to be saved: the game in progress. The disk is full."));
    window.click("End game");
    let profile = &mut window.app().profile;
    let id = profile.scores.loaded().unwrap().records()[0].id.clone();
    profile.scores.rename(id.clone(), "Maria".into());
    profile.settings.sound.muted = true;
    window.retry_now();
    assert!(window.shows("Still to be saved: 1 score, 1 name, 1 replay, your settings. The disk is full."));

    fs::remove_file(filler).unwrap();
    window.retry_now();
    assert!(window.shows("Everything has been saved"));
    assert_eq!(window.records()[0].name, "Maria");
    assert!(window.settings().sound.muted && store.load_replay(&id).unwrap().verify().is_ok());
    assert!(saved_ids(&store).is_empty());
}

#[test]
fn home_puts_the_focus_on_continue_which_goes_on_with_the_latest_game() {
    let (_folder, store, [older, latest]) = home_with_saved_games();
    let mut window = Window::at_home(&store);
    assert_eq!(window.focus(), "Continue");
    window.adjust("Settings", "Enter Escape");
    assert_eq!(window.focus(), "Settings");

    window.adjust("Continue", "Enter");
    window.wait(PAST_COUNTDOWN);
    let (record, _) = window.end();
    assert_eq!(record.id, latest);
    assert_eq!(saved_ids(&store), [older]);
}

#[test]
fn any_saved_game_is_discarded_or_continued_from_the_list_by_pad_alone() {
    let (_folder, store, [oldest, _, latest]) = home_with_saved_games();
    let mut window = Window::at_home(&store);
    let press = |window: &mut Window, inputs: &[PadInput]| {
        for &input in inputs {
            window.pad(input);
        }
    };
    press(&mut window, &[PadInput::DpadDown, PadInput::South, PadInput::DpadDown]);
    press(&mut window, &[PadInput::DpadRight, PadInput::DpadDown, PadInput::South]);
    assert!(window.shows("Discard this game?"));
    press(&mut window, &[PadInput::South]);
    assert_eq!(saved_ids(&store).len(), 3);
    press(&mut window, &[PadInput::South, PadInput::DpadRight, PadInput::South]);
    assert_eq!(saved_ids(&store), [latest, oldest.clone()]);

    press(&mut window, &[PadInput::DpadLeft, PadInput::South]);
    window.wait(PAST_COUNTDOWN);
    let (record, _) = window.end();
    assert_eq!(record.id, oldest);
}

#[test]
fn a_game_that_cannot_be_continued_is_listed_with_the_reason_and_can_be_discarded() {
    let (folder, store) = home();
    let file = folder.path().join("suspended/my copy.tuckspin");
    crate::store::files::replace(&file, b"tuckspin-replay 9 0 0\n").unwrap();
    let mut window = Window::at_home(&store);
    assert_eq!(window.focus(), "Play");
    window.wait(13_000);
    window.click("Saved games");
    window.tap("Enter");
    assert!(window.shows("from a newer Tuckspin"));
    window.tap("Delete ArrowRight Enter");
    assert!(!file.exists() && window.shows("Versus") && !window.shows("Saved games"));
}

#[test]
fn two_windows_offer_the_same_game_but_only_one_gets_it() {
    let (_folder, store, [_]) = home_with_saved_games();
    let mut first = Window::at_home(&store);
    let mut second = Window::at_home(&store);
    first.tap("Enter");
    second.tap("Enter");
    assert!(!first.shows("Versus"));
    assert!(second.shows("Another window") && !second.shows("Continue"));
}

#[test]
fn a_second_window_sees_the_firsts_scores_on_opening_a_screen_and_its_changes_on_getting_the_focus() {
    let (_folder, store) = home();
    let mut second = Window::at_home(&store);
    let mut first = Window::playing(&store, seeded(Mode::Marathon));
    let names = |window: &mut Window| -> Vec<String> {
        window.app().profile.scores.loaded().unwrap().records().iter().map(|record| record.name.clone()).collect()
    };
    first.tap("Space");
    let (record, _) = first.end();
    second.click("High scores");
    assert_eq!(names(&mut second), [record.name]);

    first.app().profile.scores.rename(record.id.clone(), "Maria".into());
    first.settle();
    second.signal(Signal::Focus(true));
    assert_eq!(names(&mut second), ["Maria"]);

    first.app().profile.scores.delete(record.id);
    first.settle();
    second.signal(Signal::Focus(true));
    assert_eq!(names(&mut second), [""; 0]);
}

#[test]
fn a_change_made_while_the_scores_are_being_read_outlives_the_reading() {
    let (_folder, store) = home_with_games();
    let mut window = Window::at_home(&store);
    let records = window.records();
    store.delete_score(&records[0].id).unwrap();
    let book = &mut window.app().profile.scores;
    book.look_for_news();
    book.rename(records[1].id.clone(), "Maria".into());
    let on_disk = window.records();
    assert_eq!(on_disk[0].name, "Maria");
    assert_eq!(window.app().profile.scores.loaded().unwrap().records(), on_disk);
}

#[test]
fn a_closed_game_is_continued_marked_and_recorded_once() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space Space");
    window.app().close();
    let mut window = Window::at_home(&store);
    window.click("Continue");
    window.wait(PAST_COUNTDOWN);
    window.tap("Space");
    let (record, replay) = window.end();
    assert!(record.resumed && record.pieces == 3 && replay.verify().is_ok());
    window.tap("Escape");
    assert!(window.shows("Versus") && !window.shows("Continue") && window.records().len() == 1);
}

#[test]
fn a_disk_job_that_panics_is_told_of_and_later_games_are_still_saved() {
    let (_folder, store) = home();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.app().services.disk.run(|_| panic!("a fault of ours"));
    window.tap("Space");
    assert!(window.shows("a fault of ours"));
    let (record, _) = window.end();
    assert_eq!(record.pieces, 1);
}
