//! `pc`, `openers`, `puzzle` and `lessons`, held against `sim`.

use super::*;

impl Player {
    fn simulate(&self, scenario: &Value) -> Value {
        self.feed(&["sim"], scenario.to_string()).json()
    }
}

#[test]
fn pc_counts_a_pattern_and_names_what_is_wrong_with_one() {
    let player = Player::new();
    let opener = "XXX.....XX/XXX....XXX/XXX...XXXX/XXX....XXX";
    assert_eq!(player.run(&["pc", "--board", opener, "I,*p4"]).out, "711/840\n");
    let five_rows = "X........./XXX......./XXXX...XXX/XXXX....XX/XXXXXX.XXX";
    assert_eq!(player.run(&["pc", "--board", five_rows, "*!"]).out, "4898/5040\n");
    player.run(&["pc", "--board", opener, "--height", "3", "*p4"]).assert_fails_with("above the height");
    player.run(&["pc", "*p9"]).assert_fails_with("from 1 to 7");
    player.run(&["pc", "*!*!"]).assert_fails_with("limit");
    player.run(&["pc", "--board", "XX", "I"]).assert_fails_with("--board");
}

#[test]
fn each_opener_of_a_bag_is_built_by_its_moves() {
    let player = Player::new();
    let openers = player.run(&["openers", "IOLJSZT"]).json();
    let tki = openers.as_array().unwrap().iter().find(|opener| opener["name"] == "TKI-3").unwrap();
    let result = player.simulate(&tki["scenario"]);
    assert_eq!((&result["lines"], &result["attack"]), (&2.into(), &4.into()));
    for opener in openers.as_array().unwrap() {
        assert_eq!(opener["scenario"]["queue"], "I O L J S Z T");
        assert!(player.simulate(&opener["scenario"])["pieces"].as_u64() >= Some(6), "{opener}");
    }
    player.run(&["openers", "IOLJSZZ"]).assert_fails_with("must be a bag");
}

#[test]
fn a_seed_gives_the_same_puzzles_and_their_moves_solve_them() {
    let player = Player::new();
    let lines = player.run(&["puzzle", "--seed", "4", "--count", "6"]).out;
    assert_eq!(player.run(&["puzzle", "--seed", "4"]).out.trim(), lines.lines().next().unwrap());
    let puzzles: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let result_of =
        |theme: &str| player.simulate(&puzzles.iter().find(|puzzle| puzzle["theme"] == theme).unwrap()["scenario"]);
    assert_eq!(result_of("t_spin")["spin"], "full");
    assert_eq!(result_of("perfect_clear")["board"], serde_json::json!([]));
    assert_eq!(result_of("nes")["pieces"], 1);
    assert_eq!(player.run(&["puzzle", "--theme", "chess"]).status, 2);
}

#[test]
fn lessons_lists_the_players_own_files_and_fails_on_a_bad_one() {
    let player = Player::new();
    let manual = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/learn.md")).unwrap();
    let examples = manual.split("```toml").skip(1).map(|block| block.split("```").next().unwrap());
    for (folder, example) in ["lessons", "openers"].into_iter().zip(examples) {
        fs::create_dir(player.path(folder)).unwrap();
        fs::write(player.path(folder).join("mine.toml"), example).unwrap();
    }
    let listed = player.run(&["lessons"]);
    assert!(listed.out.contains("A roof from a Z") && listed.out.matches("MKO").count() == 2 && listed.err.is_empty());

    fs::write(player.path("openers/mine.toml"), "name = 'Afloat'\n[[bags]]\ndiagrams = ['IIII...... ..........']")
        .unwrap();
    let listed = player.run(&["lessons"]);
    assert!(
        listed.status == 1 && listed.err.contains("mine.toml: line 3: no order of a bag can build it"),
        "{}",
        listed.err
    );
}
