//! `review`, `analyse` and `autoplay`, as scripts use them.

use super::*;
use serde_json::json;

fn first_replay(player: &Player) -> (Value, String) {
    let game = player.run(&["scores", "--json"]).json()[0].clone();
    let path = game["replay"].as_str().unwrap().to_owned();
    (game, path)
}

#[test]
fn a_review_grades_every_piece_and_its_remarks_are_the_mistakes_and_blunders() {
    let player = Player::with_files_of("v1");
    let (game, path) = first_replay(&player);
    let review = player.run(&["review", &path, "--json", "--hands", "DAS"]).json();
    assert_eq!((&review["pieces"], &review["hands"]), (&game["pieces"], &json!("das")));
    assert!(review["remarks"][0]["cost"].as_f64().unwrap() > 1.0 && review["remarks"][0]["reason"].is_string());
    assert!((0.0..100.0).contains(&review["accuracy"].as_f64().unwrap()));

    let moves = review["moves"].as_array().unwrap();
    assert_eq!(json!(moves.len()), game["pieces"]);
    let faulted = moves.iter().filter(|played| played["grade"] == "mistake" || played["grade"] == "blunder");
    let faulted: Vec<u64> = faulted.map(|played| played["piece"].as_u64().unwrap()).collect();
    let mut remarked: Vec<u64> =
        review["remarks"].as_array().unwrap().iter().map(|remark| remark["piece"].as_u64().unwrap()).collect();
    remarked.sort();
    assert_eq!(remarked, faulted);
}

#[test]
fn a_side_or_hands_that_there_are_not_are_named() {
    let player = Player::with_files_of("v1");
    let (_, path) = first_replay(&player);
    player.run(&["review", &path, "--side", "1"]).assert_fails_with("it has only side 0");
    let outcome = player.run(&["review", &path, "--hands", "99hz"]);
    assert!(outcome.status == 2 && outcome.err.contains("2hz to 30hz"), "{}", outcome.err);
    player.feed(&["analyse"], r#"{"hands":"feet"}"#).assert_fails_with("hands: ");
    player.feed(&["analyse"], r#"{"rules":"nes","hold":"T"}"#).assert_fails_with("these rules have no hold");
}

#[test]
fn an_analysis_takes_the_held_piece_into_account() {
    let scenario = json!({ "board": ["XXXX..XXXX", "XXXX..XXXX"], "queue": "S Z S Z S Z", "hold": "O" });
    let analysis = Player::new().feed(&["analyse"], scenario.to_string()).json();
    let best = json!({ "type": "O", "cells": [[4, 0], [5, 0], [4, 1], [5, 1]], "spin": "none", "grade": "best", "loss": 0.0, "book": null });
    assert_eq!(analysis["placements"][0], best);
    assert_eq!(analysis["placements"].as_array().unwrap().last().unwrap()["grade"], "blunder");
}

#[test]
fn the_bots_game_verifies_and_its_hands_are_read_back_from_it() {
    let player = Player::new();
    let played = player
        .run(&["autoplay", "--out", "game", "--rules", "nes", "--level", "18", "--lines", "8", "--hands", "10hz"])
        .json();
    assert!(played["lines"].as_u64() >= Some(8) && played["over"] == false);
    assert_eq!(player.run(&["replay", "verify", "game"]).json()["score"], played["score"]);
    let review = player.run(&["review", "game", "--json"]).json();
    assert_eq!((&review["hands"], &review["remarks"]), (&json!("10hz"), &json!([])));
    player.run(&["autoplay", "--out", "game", "--rules", "nes", "--level", "30"]).assert_fails_with("--level");
}
