//! Saved games, and what happens when the disk refuses.

use super::*;

#[test]
fn when_nothing_can_be_saved_play_goes_on_and_the_player_is_told() {
    let (folder, store) = home();
    std::fs::write(folder.path().join("suspended"), "").unwrap();
    let mut window = Window::playing(&store, seeded(Mode::Marathon));
    window.tap("Space");
    window.wait(1200);
    window.tap("Space");
    assert!(window.shows("suspended"));
    let (record, _) = window.end();
    assert_eq!(record.pieces, 2);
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
