//! The expected values are Triangle's, by way of the sample in `tests/tetrio`, or follow from the rule that a test names.

use super::*;
use crate::engine::{Event, Move};
use crate::reading::tests::mutations;
use crate::replay::{Mismatch, Playback};
use crate::round::{Edit, Ending};
use crate::rules::{Dealer, Dealing, default_rules};
use serde_json::{Value, json};

pub const MATCH: &str = include_str!("../../tests/tetrio/match.ttrm");

fn edited(change: impl FnOnce(&mut Value)) -> Result<Import, ImportError> {
    let mut file: Value = serde_json::from_str(MATCH).unwrap();
    change(&mut file);
    import(&file.to_string())
}

fn game_in(file: &mut Value, round: usize, side: usize) -> &mut Value {
    &mut file["replay"]["rounds"][round][side]["replay"]
}

/// A game of 40 Lines in the older form. Each key is a frame, and `+` or `-` with TETR.IO's name for it.
fn solo(options: Value, keys: &[(u32, &str)], end: u32, pieces: u32) -> String {
    let mut events = vec![json!({ "frame": 0, "type": "full", "data": { "options": options } })];
    for (frame, key) in keys {
        let kind = if key.starts_with('+') { "keydown" } else { "keyup" };
        events.push(json!({ "frame": frame, "type": kind, "data": { "key": key[1..], "subframe": 0 } }));
    }
    let stats = json!({ "piecesplaced": pieces, "lines": 0 });
    events.push(json!({ "frame": end, "type": "end", "data": { "export": { "stats": stats } } }));
    json!({ "gametype": "40l", "user": { "username": "solo" }, "data": { "events": events } }).to_string()
}

fn only_replay(text: &str) -> Arc<Replay> {
    import(text).unwrap().rounds[0].replays[0].clone()
}

/// From a separate model of the published generator.
#[test]
fn bags_are_shuffled_as_in_tetrio() {
    let dealt = |seed, kind_start| {
        let rules = default_rules();
        let mut dealer = Dealer::new(rules.queue.randomizer, seed, Dealing::Tetrio { kind_start });
        (0..14).map(|_| dealer.deal(&rules).piece.letter()).collect::<String>()
    };
    assert_eq!(dealt(12_345, false), "LOSTIJZLOZTISJ");
    assert_eq!(dealt(1, false), "OJILSTZTOLJSIZ");
    assert_eq!(dealt(1, true), "JILSTZOTOLJSIZ");
}

#[test]
fn a_match_gives_its_totals_and_its_last_placements_and_every_replay_verifies() {
    let import = import(MATCH).unwrap();
    assert!(import.refused.is_empty());
    let sides = import.rounds.iter().flat_map(|round| &round.summary.sides);
    let totals: Vec<_> = sides.map(|side| (side.pieces, side.lines, side.attack, side.won)).collect();
    assert_eq!(totals, [(29, 1, 0, false), (60, 22, 11, true), (67, 33, 14, true), (38, 9, 0, false)]);

    let mut last_corners = Vec::new();
    for replay in import.rounds.iter().flat_map(|round| &round.replays) {
        let stored = Replay::from_bytes(&replay.to_bytes()).unwrap();
        assert_eq!(stored.verify(), Ok(replay.summary));
        assert!(!stored.setup.is_ranked());
        let last = stored.log.placements_of(stored.label.seat).next_back().unwrap();
        let cells = stored.setup.rules.rotation.cells(last.pose);
        last_corners.push((cells.left(), cells.bottom()));
    }
    assert_eq!(last_corners, [(0, 14), (7, 17), (8, 3), (5, 12)]);
    assert_eq!(import.rounds[0].replays[0].summary.ending, Some(Ending::WonBy(Seat::SECOND)));
}

#[test]
fn a_replay_whose_moves_or_garbage_were_changed_does_not_verify() {
    let honest = import(MATCH).unwrap().rounds[1].replays[0].clone();
    let is_a_shift: fn(&Action) -> bool = |action| *action == Action::Move(Move::Right);
    let is_an_attack: fn(&Action) -> bool =
        |action| matches!(action, Action::Edit(edit) if matches!(**edit, Edit::Receive { .. }));
    for is_it in [is_a_shift, is_an_attack] {
        let mut replay = Replay::clone(&honest);
        replay.log.inputs.retain(|input| !is_it(&input.action));
        assert!(matches!(replay.verify(), Err(Mismatch::Placement { .. })));
    }
}

#[test]
fn a_round_that_cannot_be_had_is_refused_by_name_and_the_other_is_imported() {
    type Damage = fn(&mut Value);
    let cases: [(Damage, &str); 8] = [
        (
            |file| game_in(file, 0, 1)["results"]["stats"]["garbage"]["attack"] = 12.into(),
            "right_hand 12 rows of attack",
        ),
        (|file| game_in(file, 0, 1)["options"]["handling"]["das"] = 0.into(), "doesn't reproduce"),
        (|file| game_in(file, 0, 0)["options"]["usebombs"] = true.into(), "usebombs = true"),
        (|file| game_in(file, 0, 0)["options"]["kickset"] = "ARS".into(), "kickset = ARS"),
        (|file| game_in(file, 0, 0)["options"]["seed"] = 5.into(), "different pieces"),
        (|file| game_in(file, 0, 0)["events"][3]["frame"] = 4_000_000.into(), "limit of 60 minutes"),
        (|file| game_in(file, 0, 0)["events"] = 7.into(), "damaged"),
        (|file| _ = file["replay"]["rounds"][0].as_array_mut().unwrap().pop(), "only two"),
    ];
    for (damage, cause) in cases {
        let import = edited(damage).unwrap();
        let message = import.refused[0].to_string();
        assert!(message.starts_with("round 1 ") && message.contains(cause), "{message}");
        assert_eq!(import.rounds.iter().map(|round| round.number).collect::<Vec<_>>(), [2]);
    }
}

#[test]
fn a_file_that_cannot_be_had_says_why() {
    let cause = |text: &str| import(text).err().unwrap().to_string();
    assert!(cause(&MATCH[..5000]).contains("cut short"));
    assert!(cause("<html>").contains("not a TETR.IO replay"));
    assert!(cause("{}").contains("holds no game"));
    assert!(cause(r#"{"version": 2, "replay": {}}"#).contains("format 2"));
    assert!(cause(r#"{"version": 1, "gamemode": "zenith", "replay": {}}"#).contains("\"zenith\" is not supported"));
    assert!(cause(&solo(json!({}), &[], 10, 3)).contains("solo 3 pieces, but the keys give 0"));
}

/// The first piece of this seed is an L, which spawns in columns 3 to 5.
#[test]
fn the_older_direction_keeps_its_charge_unless_the_player_has_it_cancelled() {
    let keys = [(0, "+moveLeft"), (20, "+moveRight"), (21, "-moveRight"), (23, "+hardDrop")];
    for (cancel, column) in [(false, 0), (true, 1)] {
        let options = json!({ "seed": 12_345, "handling": { "das": 10, "arr": 0, "cancel": cancel } });
        assert_eq!(only_replay(&solo(options, &keys, 30, 1)).log.placements[0].pose.at.x, column);
    }
}

#[test]
fn safelock_ignores_a_hard_drop_just_after_a_piece_has_locked_by_itself() {
    let keys = [(0, "+softDrop"), (1, "-softDrop"), (34, "+hardDrop")];
    for (safelock, pieces) in [(true, 1), (false, 2)] {
        let options = json!({ "seed": 12_345, "handling": { "sdf": 41, "safelock": safelock } });
        assert_eq!(only_replay(&solo(options, &keys, 36, pieces)).summary.pieces, pieces);
    }
}

#[test]
fn soft_drop_is_at_least_a_twentieth_of_its_factor_in_rows_a_frame() {
    let replay =
        only_replay(&solo(json!({ "handling": { "sdf": 10 } }), &[(0, "+softDrop"), (10, "-softDrop")], 10, 0));
    let falls = replay.log.inputs.iter().filter(|input| input.action == Action::Move(Move::SoftFall));
    assert_eq!(falls.count(), 5);
}

#[test]
fn an_imported_game_shows_its_pieces_moving_and_counts_its_keys() {
    let playback = Playback::new(import(MATCH).unwrap().rounds[0].replays[1].clone());
    let mut shifts = 0;
    let mut keys = 0;
    playback.scan(|round, happened| {
        shifts += u32::from(happened.seat == Seat::SECOND && happened.event == Event::Shifted);
        keys = round.game(Seat::SECOND).keys();
    });
    assert!(shifts > 100 && keys > 200, "{shifts} {keys}");
}

#[test]
fn no_mangled_file_panics_and_whatever_imports_verifies() {
    let mut file: Value = serde_json::from_str(MATCH).unwrap();
    file["replay"]["rounds"].as_array_mut().unwrap().truncate(1);
    // A short game, so that most of the damage falls on options and on attacks.
    for side in 0..2 {
        let game = game_in(&mut file, 0, side);
        let is_kept = |event: &Value| event["type"] == "ige" || event["frame"].as_u64() < Some(20);
        game["events"].as_array_mut().unwrap().retain(is_kept);
        game["events"].as_array_mut().unwrap().truncate(12);
        game["results"]["stats"] = json!({ "piecesplaced": 0, "lines": 0 });
    }
    let samples =
        [file.to_string(), solo(json!({ "levels": true, "gbase": 0.65, "g": 1 }), &[(2, "+hardDrop")], 90, 1)];
    let mut imported = 0;
    for bytes in samples.iter().flat_map(|sample| mutations(sample.as_bytes(), 1500)) {
        for round in import(&String::from_utf8_lossy(&bytes)).into_iter().flat_map(|import| import.rounds) {
            assert!(Replay::from_bytes(&round.replays[0].to_bytes()).unwrap().verify().is_ok());
            imported += 1;
        }
    }
    assert!(imported > 100, "{imported}");
}
