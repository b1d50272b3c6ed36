//! The bot protocol from both sides.

use super::*;
use serde_json::json;

/// One game against a shell script that greets us properly, and then does this.
fn duel_against(script: &str) -> Outcome {
    let player = Player::new();
    let greeting = r#"echo '{"type":"info","name":"Mock"}'; echo '{"type":"ready"}'"#;
    std::fs::write(player.path("mock.sh"), format!("{greeting}\n{script}")).unwrap();
    player.run(&["duel", "--opponent", "sh mock.sh", "--games", "1", "--ms", "1", "--json"])
}

#[test]
fn an_opponent_that_crashes_hangs_babbles_or_cheats_forfeits() {
    let floating = r#"echo '{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}]}'"#;
    for (script, cause) in [
        ("exit 3", "crashed"),
        ("exec sleep 60", "did not answer"),
        ("echo hello", "broke the protocol"),
        (r"printf '\377\n'", "not UTF-8"),
        (floating, "illegal move"),
    ] {
        let outcome = duel_against(script);
        assert_eq!(outcome.json()["wins"], 1);
        assert_eq!(outcome.json()["forfeits"], 1);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn our_bot_as_a_guest_plays_legally_through_the_protocol() {
    let player = Player::new();
    let command = format!("'{PROGRAM}' --home . bot");
    let results =
        player.run(&["duel", "--opponent", &command, "--games", "1", "--ms", "3", "--solo", "60", "--json"]).json();
    assert!(results[1]["top_outs"] == 0 && results[1]["attack_per_piece"].as_f64().unwrap() > 0.2, "{results}");
}

#[test]
fn our_bot_skips_nonsense_and_takes_a_perfect_clear() {
    let mut board = vec![json!(vec![Value::Null; 10]); 40];
    board[0] = json!(["G", "G", "G", "G", "G", "G", null, null, null, null]);
    let start =
        json!({ "type": "start", "hold": null, "queue": ["I"], "combo": 0, "back_to_back": false, "board": board });
    let outcome = Player::new().feed(
        &["bot"],
        format!("{{\"type\":\"rules\"}}\nnonsense\n{{\"type\":\"new\"}}\n{start}\n{{\"type\":\"suggest\"}}\n"),
    );
    let said: Vec<Value> = outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let types: Vec<&Value> = said.iter().map(|message| &message["type"]).collect();
    assert_eq!(types, ["info", "ready", "suggestion"]);
    assert_eq!(said[2]["moves"][0]["location"], json!({ "type": "I", "orientation": "north", "x": 7, "y": 0 }));
}

#[test]
fn an_opponent_may_start_slowly_with_a_banner_from_the_home_folder() {
    let player = Player::new();
    let script = format!("echo 'Mock bot 1.0'; printf '\\377\\n'; sleep 6; exec '{PROGRAM}' --home . bot");
    fs::write(player.path("slow.sh"), script).unwrap();
    let mut command =
        player.command(&["duel", "--opponent", "sh ~/slow.sh", "--games", "1", "--ms", "1", "--solo", "5", "--json"]);
    let results = Outcome::of(command.env("HOME", player.path("")).output().unwrap()).json();
    assert!(results[1]["name"] == "Tuckspin" && results[1]["top_outs"] == 0, "{results}");
}

#[test]
fn an_opponent_that_fails_is_quoted() {
    let player = Player::new();
    for redirection in [">&2", ""] {
        fs::write(player.path("broken.sh"), format!("echo 'cannot open weights.bin' {redirection}; exit 1")).unwrap();
        player.run(&["duel", "--opponent", "sh broken.sh"]).assert_fails_with("it said \"cannot open weights.bin\"");
    }
}

#[test]
fn what_an_opponent_has_started_ends_with_the_match() {
    let player = Player::new();
    let greeting = r#"echo '{"type":"info","name":"Mock"}'; echo '{"type":"ready"}'"#;
    // The child keeps the pipe open for as long as it lives, so reading that to its end waits for it to go.
    assert!(Command::new("mkfifo").arg(player.path("alive")).status().unwrap().success());
    let pipe = player.path("alive");
    let listener = std::thread::spawn(move || fs::read_to_string(pipe).unwrap());
    fs::write(
        player.path("parent.sh"),
        format!("exec 3>alive; (sleep 20; echo outlived >&3) &\n{greeting}; echo nonsense"),
    )
    .unwrap();
    assert_eq!(player.run(&["duel", "--opponent", "sh parent.sh", "--games", "1", "--json"]).json()["forfeits"], 1);
    assert_eq!(listener.join().unwrap(), "");
}

#[test]
fn a_duel_takes_other_rules_and_another_time_for_the_opponent() {
    let player = Player::new();
    let outcome = player.run(&[
        "duel",
        "--rules",
        "league",
        "--ms",
        "1",
        "--opponent-ms",
        "2",
        "--opponent-net",
        "attack",
        "--games",
        "1",
    ]);
    assert!(outcome.out.contains("1 ms a piece against 2"), "{}", outcome.out);
    player.run(&["duel", "--rules", "nes"]).assert_fails_with("the nes rules have no attack");
}
