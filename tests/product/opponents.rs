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
