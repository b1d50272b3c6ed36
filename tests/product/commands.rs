//! What each command prints, and how it fails.

use super::*;
use serde_json::json;

#[test]
fn bad_usage_is_status_2_and_bad_input_status_1() {
    let player = Player::new();
    assert_eq!(player.run(&["--version"]).status, 0);
    assert_eq!(player.run(&["--help"]).status, 0);
    assert_eq!(player.run(&["dance"]).status, 2);
    assert_eq!(player.run(&["scores", "--json", "--csv"]).status, 2);
    player.run(&["play", "--rules", "chess"]).assert_fails_with("the rule sets are modern");
    player.run(&["play", "--level", "99"]).assert_fails_with("--level");
    player.run(&["play", "--rules", "nes", "--mode", "versus"]).assert_fails_with("no versus mode");
    player.run(&["replay", "verify", "missing"]).assert_fails_with("no such file");
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn with_no_display_there_is_one_clear_line() {
    let outcome = Player::new().run(&[]);
    outcome.assert_fails_with("no display");
    assert_eq!(outcome.err.lines().count(), 1);
}

#[test]
fn a_bad_scenario_names_its_field_and_the_others_still_run() {
    let lines = [
        r#"{"queue":"I T","board":["XXX....XXX","XXXXXXXXX."],"moves":"drop"}"#,
        r#"{"moves":"jump"}"#,
        r#"{"until":1e12}"#,
        r#"{"Queue":"o","until":"999"}"#,
    ];
    let outcome = Player::new().feed(&["sim"], lines.join("\r\n"));
    let results: Vec<Value> = outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(outcome.status, 1);
    assert_eq!(results[0]["score"], 136);
    assert_eq!(results[0]["board"], json!(["XXXXXXXXX."]));
    assert!(results[1]["error"].as_str().unwrap().starts_with("moves"));
    assert!(results[2]["error"].as_str().unwrap().starts_with("until"));
    assert_eq!(results[3]["active"][0], json!([4, 18]));
}

#[test]
fn every_rule_set_survives_show_then_check_and_plays_from_its_file() {
    let player = Player::new();
    let list = player.run(&["rules", "list"]).out;
    assert_eq!(list.lines().count(), 10);
    for name in list.lines().map(|line| line.split(' ').next().unwrap()) {
        fs::write(player.path("copy.toml"), player.run(&["rules", "show", name]).out).unwrap();
        assert!(player.run(&["rules", "check", "copy.toml"]).out.contains("is playable"));
        let played = |rules: &str| player.feed(&["sim"], json!({ "rules": rules, "until": 3000 }).to_string()).json();
        assert_eq!(played("copy.toml"), played(name));
    }
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text_in_a_spreadsheet() {
    let player = Player::with_files_of("v1");
    let scores = fs::read_to_string(player.path("scores.jsonl")).unwrap();
    fs::write(player.path("scores.jsonl"), scores.replace("Zoë", r#"=1+1,\"x\""#)).unwrap();
    assert!(player.run(&["scores", "--csv"]).out.contains(r#","'=1+1,""x""","#));
    assert_eq!(player.run(&["scores", "--json"]).json()[0]["name"], "=1+1,\"x\"");
    assert_eq!(Player::new().run(&["scores", "--json"]).json(), json!([]));
}

#[test]
fn the_tables_have_their_own_columns_and_only_count_the_attempts_that_scripts_still_get() {
    let player = Player::with_files_of("v1-well-used");
    let scores = fs::read_to_string(player.path("scores.jsonl")).unwrap();
    fs::write(player.path("scores.jsonl"), scores.replace(r#""resumed":true"#, r#""resumed":true,"paused":true"#))
        .unwrap();
    let tables = player.run(&["scores"]).out.split_whitespace().collect::<Vec<_>>().join(" ");
    for words in [
        "modern, Sprint 20: 1 game, 1 attempt Time Pieces/s Keys/piece Faults Pieces Date Name 1. 0:20.116 2.63 3.83 28",
        "nes, Marathon: 1 game Score Start Lines Quad rate Level Date Name 1. 26 18 0 - 18",
        "arcade, Marathon from level 500: 1 game Grade Time Level Score Date Name 1. 9 0:07.250 511 0",
        "Renée (paused, resumed)",
    ] {
        assert!(tables.contains(words), "{words} in {tables}");
    }
    assert!(!tables.contains("0:16.873"));

    let games = player.run(&["scores", "--json"]).json();
    assert!(games[19]["time_ms"] == 16_873 && games[19]["attempt"] == true && games[26]["paused"] == true);
    let fields: Vec<&str> = games[0].as_object().unwrap().keys().map(String::as_str).collect();
    assert!(player.run(&["scores", "--csv"]).out.starts_with(&format!("\u{feff}{}\r\n", fields.join(","))));
}

#[test]
fn output_into_a_closed_pipe_is_no_fault() {
    let player = Player::with_files_of("v1");
    for arguments in [
        &["scores"][..],
        &["scores", "--csv"],
        &["settings"],
        &["rules", "show", "nes"],
        &["man"],
        &["completions", "bash"],
        &["bot"],
        &["--help"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = player.command(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?} {output:?}");
    }
}

#[test]
fn scenarios_in_marked_utf16_are_played_and_unmarked_ones_get_advice() {
    let player = Player::new();
    let utf16 = |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let scenario = "{\"queue\":\"I\",\"moves\":\"drop\"}\r\n";
    assert_eq!(player.feed(&["sim"], utf16(&format!("\u{feff}{scenario}"))).json()["board"], json!(["...IIII..."]));
    player.feed(&["sim"], utf16(scenario)).assert_fails_with("save the file as UTF-8");
}

#[test]
fn the_help_for_play_lists_the_modes_that_it_takes() {
    let player = Player::new();
    let refusal = player.run(&["play", "--mode", "chess"]).err;
    let (_, modes) = refusal.trim_end().split_once("the modes are ").unwrap();
    assert!(player.run(&["play", "--help"]).out.contains(&format!("{modes} [default: marathon]")));
}

#[test]
fn a_fumen_goes_to_json_and_back() {
    let player = Player::new();
    let text = "v115@bhD8BeD8JeTLYFAI+88ARAAAAvhAAAA";
    let pages = player.run(&["fumen", "decode", text]).json();
    assert_eq!(pages[0]["rows"], json!(["XXXX..XXXX"]));
    assert_eq!(player.feed(&["fumen", "encode"], pages.to_string()).out.trim(), text);
}

#[test]
fn the_keys_of_a_shown_replay_give_the_same_game_as_a_scenario() {
    let player = Player::with_files_of("v1");
    let games = player.run(&["scores", "--json"]).json();
    for game in games.as_array().unwrap().iter().filter(|game| game["mode"] == "marathon") {
        let shown = player.run(&["replay", "show", game["replay"].as_str().unwrap()]).json();
        let mut scenario = json!({});
        for field in ["rules", "level", "seed", "handling", "keys", "until"] {
            scenario[field] = shown[field].clone();
        }
        assert_eq!(player.feed(&["sim"], scenario.to_string()).json()["score"], game["score"]);
    }
}
