//! What a player stored with any release must open whole. The samples under `tests/formats` are never edited.

use super::*;

#[test]
fn version_1_settings_and_rule_files_open_whole() {
    let player = Player::with_files_of("v1");
    let outcome = player.run(&["settings", "--json"]);
    let settings = outcome.json();
    assert_eq!(settings["name"], "Zoë");
    assert_eq!(settings["handling"]["das"], 90);
    assert_eq!(settings["handling"]["sdf"], "instant");
    assert_eq!(outcome.err, "");
    assert!(player.run(&["rules", "check", "rules/My modern.toml"]).out.contains("fb20822df846f894"));
}

#[test]
fn version_1_scores_open_whole_and_their_replays_verify() {
    let player = Player::with_files_of("v1");
    let outcome = player.run(&["scores", "--json"]);
    let games = outcome.json();
    assert_eq!(games.as_array().unwrap().len(), 6);
    assert_eq!(outcome.err, "");
    for game in games.as_array().unwrap() {
        let verified = player.run(&["replay", "verify", game["replay"].as_str().unwrap()]).json();
        assert!(["score", "lines", "time_ms"].iter().all(|figure| verified[figure] == game[figure]), "{game}");
    }
}

#[test]
fn a_version_1_suspended_game_plays_back() {
    let player = Player::with_files_of("v1");
    let file = player.suspended_game();
    assert_eq!(player.run(&["replay", "verify", file.to_str().unwrap()]).json()["pieces"], 3);
}
