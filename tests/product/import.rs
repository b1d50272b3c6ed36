//! TETR.IO's files on the command line.

use super::*;

fn with_a_match() -> Player {
    let player = Player::new();
    fs::write(player.path("last night.ttrm"), include_str!("../tetrio/match.ttrm")).unwrap();
    player
}

#[test]
fn each_player_of_each_round_gets_a_replay_that_verifies_to_their_totals_and_no_score() {
    let player = with_a_match();
    let entries = player.run(&["import", "last night.ttrm"]).json();
    let entries = entries.as_array().unwrap();
    assert_eq!(entries.iter().map(|entry| entry["side"].clone()).collect::<Vec<_>>(), [0, 1, 0, 1]);
    assert_eq!(entries[2]["attack"], 14);
    for entry in entries {
        let verified = player.run(&["replay", "verify", entry["replay"].as_str().unwrap()]).json();
        assert!(verified["pieces"] == entry["pieces"] && verified["lines"] == entry["lines"], "{entry}");
    }
    assert_eq!(player.run(&["scores", "--json"]).json(), serde_json::json!([]));
}

#[test]
fn a_round_is_reviewed_from_the_players_own_side_unless_another_is_asked_for() {
    let player = with_a_match();
    fs::write(player.path("settings.toml"), "tetrio_name = 'RIGHT_HAND'").unwrap();
    let moves = |more: &[&str]| {
        let review = player.run(&[&["review", "last night.ttrm", "--json"], more].concat()).json();
        review["moves"].as_array().unwrap().len()
    };
    assert_eq!([moves(&["--round", "2"]), moves(&["--side", "0"])], [38, 29]);
    player.run(&["review", "last night.ttrm", "--round", "3"]).assert_fails_with("this file has rounds 1, 2");
}

#[test]
fn a_round_that_does_not_reproduce_is_named_and_a_file_past_the_limit_is_refused() {
    let player = with_a_match();
    let altered = fs::read_to_string(player.path("last night.ttrm"))
        .unwrap()
        .replace(r#""piecesplaced":29"#, r#""piecesplaced":30"#);
    fs::write(player.path("altered.ttrm"), altered).unwrap();
    let outcome = player.run(&["import", "altered.ttrm"]);
    assert_eq!(outcome.json().as_array().unwrap().len(), 2);
    assert!(outcome.err.contains("round 1 was not imported"), "{}", outcome.err);

    player.run(&["replay", "verify", "altered.ttrm"]).assert_fails_with("round 1");
    assert_eq!(player.run(&["replay", "verify", "altered.ttrm", "--round", "2"]).json()["pieces"], 67);

    let several = player.run(&["import", "missing.ttrm", "last night.ttrm"]);
    assert!(several.err.contains("missing.ttrm") && several.err.contains("1 of the 2 files"), "{}", several.err);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&several.out).unwrap()[3]["file"], "last night.ttrm");

    fs::File::create(player.path("huge.ttrm")).unwrap().set_len(17 << 20).unwrap();
    player.run(&["import", "huge.ttrm"]).assert_fails_with("limit of 16 MiB");
}
