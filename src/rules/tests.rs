use super::*;
use crate::matrix::Piece;

fn dealt(name: &str, seed: u64, dealing: Dealing, count: usize) -> String {
    let rules = shipped_named(name).unwrap();
    let mut dealer = Dealer::new(rules.queue.randomizer, seed, dealing);
    (0..count).map(|_| dealer.deal(&rules).piece.letter()).collect()
}

/// These record our own output. Stored replays depend on it, so a change here breaks them.
#[test]
fn the_random_streams_are_pinned() {
    let mut random = Random::new(1, Stream::Garbage);
    assert_eq!([0; 8].map(|_| random.below(10)), [9, 4, 5, 7, 8, 7, 6, 9]);
    assert_eq!(
        ["modern", "arcade", "tall"].map(|name| dealt(name, 1, Dealing::ByFrame, 14)),
        ["ZOJTLISIJSLZOT", "JSTIOJLZTOSJIL", "ZTTOOZTSITLZJT"]
    );
    assert_eq!(dealt("nes", 0, Dealing::Steady, 40), "ZSILSLJTJTZLZOZSZSJOZJIZSTJTJSSLJZLILTSO");
}

/// Likewise, and stored scores are ranked by these.
#[test]
fn the_fingerprints_are_pinned() {
    let pinned = "8bf1a0cefb20da21 ee4065e3f8f6e73b e91cd30ab8daab7d 448a661c70f5d840 c5bf107f65d45b67 \
        3e0f9106b5f90efc bfa8a5d11c0c69a8 4e20b69de52d2ee3 fbe622bdcb48b5d1 cd097f4da15fc47c";
    assert_eq!(shipped().iter().map(|rules| rules.fingerprint()).collect::<Vec<_>>().join(" "), pinned);
}

/// The sequence comes from a separate model of the cartridge's routine, started at power-on.
#[test]
fn the_shift_register_deals_as_the_cartridge_does() {
    assert_eq!(dealt("nes", 0, Dealing::ByFrame, 40), "ZILTJTZTJZOTOZJTJZOTOIJZITILSTSZJZTOSLZJ");
}

#[test]
fn the_shift_register_seldom_repeats_a_piece() {
    let pieces = dealt("nes", 5, Dealing::Steady, 7000).into_bytes();
    let repeats = pieces.windows(2).filter(|pair| pair[0] == pair[1]).count();
    // About one in 28, against one in 7 by pure chance.
    assert!((150..350).contains(&repeats), "{repeats}");
}

#[test]
fn every_bag_holds_each_piece_once() {
    for bag in dealt("modern", 9, Dealing::ByFrame, 700).as_bytes().chunks(7) {
        assert!(Piece::ALL.iter().all(|piece| bag.contains(&(piece.letter() as u8))));
    }
}

#[test]
fn the_history_randomizer_opens_kindly_and_avoids_the_last_four() {
    let openings: Vec<String> = (0..400).map(|seed| dealt("arcade", seed, Dealing::ByFrame, 2)).collect();
    assert!(openings.iter().all(|pieces| pieces.starts_with(['I', 'J', 'L', 'T'])));
    assert!(openings.iter().filter(|pieces| pieces.ends_with('Z')).count() < 10);
    let pieces = dealt("arcade", 1, Dealing::ByFrame, 20_000).into_bytes();
    let repeats = pieces.windows(5).filter(|run| run[..4].contains(&run[4])).count();
    // Four draws must all fall in the history: (4/7)^4 is 10.7%, less when the history itself has a repeat.
    assert!((1700..2150).contains(&repeats), "{repeats}");
}

#[test]
fn every_shipped_rule_set_survives_being_written_and_read() {
    for rules in shipped() {
        assert_eq!(Rules::from_toml(&rules.to_toml().unwrap()).as_ref(), Ok(&**rules));
    }
}

#[test]
fn only_what_affects_play_changes_the_fingerprint() {
    let edited = |old, new| Rules::from_toml(&shipped_text("modern").unwrap().replace(old, new)).unwrap().fingerprint();
    assert_eq!(edited("\"modern\"", "\u{a0}\"Zoe\u{308}\""), default_rules().fingerprint());
    assert_eq!(edited("panel = \"pace\"", "panel = \"plain\""), default_rules().fingerprint());
    assert_ne!(edited("delay = 500", "delay = 501"), default_rules().fingerprint());
}

#[test]
fn a_fault_in_a_rule_file_names_its_line_and_field() {
    let text = shipped_text("modern").unwrap();
    for (old, new, field) in [
        ("width = 10", "width = 33", "board.width"),
        ("hold = true", "hodl = true", "queue.hodl"),
        ("kicks = \"srs_plus\"", "kicks = \"sr\"", "rotation.kicks"),
        (".XX./.XX./..../....", ".XX./.X../..../....", "rotation.shapes.O"),
        ("rate = [1000, 1]", "rate = [1, 1]", "time.rate"),
        ("version = 1", "version = 2", "newer"),
    ] {
        let line = text.lines().position(|line| line.contains(old)).unwrap() + 1;
        let error = Rules::from_toml(&text.replace(old, new)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(field), "{error}");
    }
}

/// From the community's table of transitions.
#[test]
fn nes_levels_first_rise_at_the_cartridges_line_counts() {
    let levels = shipped_named("nes").unwrap().levels;
    for (start, lines) in [(0, 10), (8, 90), (9, 100), (15, 100), (16, 110), (18, 130), (19, 140), (29, 200)] {
        assert_eq!((1..300).find(|&lines| levels.after_clear(Level(start), 1, lines) > Level(start)), Some(lines));
    }
}

#[test]
fn only_a_clear_passes_an_arcade_level_stop() {
    let levels = shipped_named("arcade").unwrap().levels;
    assert_eq!(
        [98, 99, 100, 899, 997, 998].map(|level| levels.after_spawn(Level(level)).0),
        [99, 99, 101, 899, 998, 998]
    );
    assert_eq!([99, 998].map(|level| levels.after_clear(Level(level), 4, 4).0), [103, 999]);
}

#[test]
fn arcade_score_multiplies_level_lines_combo_and_bravo() {
    let mut chain = Chain::default();
    let mut score = |rows, perfect, soft| {
        let cleared = ClearedRows { count: rows, emptied_the_board: perfect, had_garbage: false };
        let clear = chain.extend(&shipped_named("arcade").unwrap(), cleared, Spin::None);
        Scoring::Arcade.for_lock(clear, chain, LevelChange { before: Level(100), after: Level(100) }, soft)
    };
    assert_eq!(score(4, false, 0), 728);
    assert_eq!(score(2, false, 5), (26 + 5) * 2 * 9);
    assert_eq!(score(0, false, 5), 0);
    assert_eq!(score(1, true, 0), 26 * 4);
}

#[test]
fn the_master_grade_needs_every_check() {
    let rules = shipped_named("arcade").unwrap();
    let grades = rules.grades.as_ref().unwrap();
    assert_eq!([0, 399, 400, 16_000, 999_999].map(|score| grades.grade(score, 2)), ["9", "9", "8", "S1", "S9"]);
    assert_eq!(grades.grade(126_000, 3), "GM");
    let passed = |from, score, frames| {
        let levels = LevelChange { before: Level(from), after: Level(from + 1) };
        grades.checks_passed(levels, score, Ticks(frames))
    };
    assert_eq!([passed(299, 12_000, 15_300), passed(499, 40_000, 27_000), passed(998, 126_000, 48_600)], [1; 3]);
    assert_eq!([passed(299, 11_999, 1), passed(998, 126_000, 48_601), passed(300, 99_000, 1)], [0; 3]);
}

#[test]
fn the_way_to_the_next_level_is_long_after_a_high_start() {
    let percent = |rules, start, level, lines| {
        shipped_named(rules).unwrap().levels.percent_to_next(Level(start), Level(level), lines, 0)
    };
    assert_eq!(percent("modern", 1, 1, 5), 50);
    assert_eq!(percent("modern", 10, 10, 25), 25);
    assert_eq!(percent("modern", 10, 11, 105), 50);
    // From 18 the cartridge first moves on at 130 lines.
    assert_eq!(percent("nes", 18, 18, 65), 50);
    assert_eq!(percent("nes", 18, 19, 132), 20);
}

/// Blitz's levels take 3, 5, 7, 9, 11, 13, 15, 17, 19, 21 and 24 lines.
#[test]
fn growing_levels_last_as_long_as_in_blitz() {
    let levels = Levels { rise: Rise::GrowingLines(Within::new(210)), ..default_rules().levels };
    let level_at = |lines| levels.after_clear(Level(1), 1, lines).0;
    assert_eq!([2, 3, 7, 8, 85, 143, 144].map(level_at), [1, 2, 2, 3, 9, 11, 12]);
}
