//! What a real window keeps when things go wrong.

use super::*;

/// How many pieces the suspended game has, if there is one.
fn suspended_pieces(player: &Player) -> Option<u64> {
    let mut files = std::fs::read_dir(player.path("suspended")).ok()?.map(|entry| entry.unwrap().path());
    let file = files.find(|path| path.extension().is_some_and(|extension| extension == "tuckspin"))?;
    player.run(&["replay", "verify", file.to_str().unwrap()]).json()["pieces"].as_u64()
}

#[test]
fn a_killed_game_is_continued_and_recorded_once() {
    let display = Display::start();
    let player = Player::new();
    let game = display.open(&player, &["play"]);
    until("a piece is down", || display.xdotool("key space sleep 1") && suspended_pieces(&player) > Some(0));
    drop(game);
    let pieces = suspended_pieces(&player).unwrap();

    let _game = display.open(&player, &[]);
    // Continue has the focus. Keys wait their turn, so only the first frame has to be waited for.
    display.xdotool("sleep 5 key Return");
    until("the score is saved", || display.xdotool("key space") && !games(&player).is_empty());
    let games = games(&player);
    assert_eq!(games.len(), 1, "{games:?}");
    assert_eq!(games[0]["resumed"], true, "{games:?}");
    assert!(games[0]["pieces"].as_u64().unwrap() > pieces, "{games:?}");
}

#[test]
fn where_files_cannot_be_locked_a_game_is_still_saved_and_recorded() {
    let display = Display::start();
    let player = Player::new();
    let libraries = tempfile::tempdir().unwrap();
    let mut command = player.command(&["play"]);
    preload(&mut command, "no-locks", libraries.path());
    let _game = display.run(command);
    until("a piece is down", || display.xdotool("key space sleep 1") && suspended_pieces(&player) > Some(0));
    until("the score is saved", || display.xdotool("key space") && !games(&player).is_empty());
}
