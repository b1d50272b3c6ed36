use super::container::{unwrap, wrap};
use super::file::VERSION;
use super::*;
use crate::bot::selfplay;
use crate::engine::Button;
use crate::engine::tests::{generated_rules, mashing};
use crate::matrix::{Cell, Piece};
use crate::reading::tests::mutations;
use crate::round::tests::{quick, tap};
use crate::round::{Action, Edit, Goal, Mode, Start, Unranked};
use crate::rules::{Handling, Random, Rules, Stream, default_rules, shipped};
use serde_json::{Value, json};
use std::sync::Arc;

/// A round of random keys, and the round as it stood at the end of each tick that had one.
fn mashed(rules: &Arc<Rules>, mode: Mode, seed: u64) -> (LiveRound, Vec<Round>) {
    let mut live = LiveRound::new(Setup::new(rules.clone(), mode, seed));
    let mut moments: Vec<Round> = Vec::new();
    for ((tick, button, down), seat) in mashing(rules, seed, 400).into_iter().zip(live.round().seats().cycle()) {
        live.run_to(tick);
        live.act(seat, if down { Action::Press(button) } else { Action::Release(button) });
        moments.pop_if(|last| last.now() == live.round().now());
        moments.push(live.round().clone());
    }
    (live, moments)
}

pub fn sprint() -> Replay {
    let live = selfplay::play(Setup::new(default_rules(), Mode::Sprint40, 1), quick(), |_| false);
    Replay::of(&live, GameLabel::default())
}

/// A game of one piece, played after an edit.
fn one_piece(setup: Setup, edit: Edit) -> Replay {
    let mut live = LiveRound::new(setup);
    live.act(Seat::FIRST, edit.into());
    tap(&mut live, Button::Drop);
    Replay::of(&live, GameLabel::default())
}

/// A short replay read back after its JSON was changed, with a checksum to match.
fn read_altered(change: impl FnOnce(&mut Value)) -> Result<Replay, ReplayError> {
    let replay = one_piece(Setup::new(default_rules(), Mode::Practice, 1), Edit::Gravity(true));
    let mut json: Value = serde_json::from_slice(&unwrap(&replay.to_bytes(), VERSION).unwrap()).unwrap();
    change(&mut json);
    // Tens of millions of values are cheap as text, and not as a tree.
    let text = json.to_string().replace("\"many zeros\"", &format!("[{}0]", "0,".repeat(7_000_000)));
    Replay::from_bytes(&wrap(VERSION, text.as_bytes()))
}

#[test]
fn random_play_saved_loaded_and_sought_at_random_is_the_same_game() {
    let mut seed = 0;
    for rules in shipped().iter().cloned().chain((0..12).map(generated_rules)) {
        for &mode in Mode::ALL.iter().filter(|mode| mode.suits(&rules)) {
            seed += 1;
            let (live, moments) = mashed(&rules, mode, seed);
            let replay = Replay::from_bytes(&Replay::of(&live, GameLabel::default()).to_bytes()).unwrap();
            assert_eq!(replay.verify(), Ok(Summary::of(live.round(), Seat::FIRST)), "{} {mode:?}", rules.name);

            let mut playback = Playback::new(replay);
            let mut random = Random::new(seed, Stream::Unrecorded);
            for moment in (0..5).map(|_| &moments[random.below(moments.len())]).chain([live.round()]) {
                playback.seek(moment.now());
                assert!(playback.round() == moment, "{} {mode:?} at {:?}", rules.name, moment.now());
            }
        }
    }
}

#[test]
fn a_cut_altered_newer_or_foreign_file_is_named_as_such() {
    let bytes = sprint().to_bytes();
    let error = |bytes: &[u8]| Replay::from_bytes(bytes).unwrap_err();
    for length in (0..bytes.len()).step_by(7) {
        assert!(matches!(error(&bytes[..length]), ReplayError::CutShort), "{length}");
    }
    let mut altered = bytes.clone();
    altered[200] ^= 1;
    assert!(matches!(error(&altered), ReplayError::Altered));
    assert!(matches!(error(&wrap(VERSION + 1, b"{}")), ReplayError::Newer { .. }));
    assert!(matches!(error(b"\x89PNG"), ReplayError::NotAReplay));
}

#[test]
fn a_build_that_writes_a_later_format_still_opens_the_first() {
    assert_eq!(unwrap(&wrap(1, b"{}"), 2).unwrap(), b"{}");
}

#[test]
fn a_small_file_that_would_unfold_to_fill_the_memory_is_refused_by_its_limit() {
    let limit = |read: Result<Replay, ReplayError>| match read {
        Err(ReplayError::OverLimit(limit)) => limit,
        other => panic!("{:?}", other.map(|replay| replay.summary)),
    };
    let with_zeros_at = |pointer| read_altered(|json| *json.pointer_mut(pointer).unwrap() = json!("many zeros"));
    assert!(matches!(limit(with_zeros_at("/log/inputs")), Limit::Inputs { .. }));
    assert!(matches!(limit(with_zeros_at("/log/edits")), Limit::AllEdits { .. }));
    assert!(matches!(limit(with_zeros_at("/setup/players/0/handling/sdf")), Limit::Setup { .. }));
    assert!(matches!(limit(Replay::from_bytes(&wrap(VERSION, &vec![b' '; 49 << 20]))), Limit::Unpacked { .. }));

    let queue_of = |length| json!(Start::default().with_queue(&vec![Piece::I; length]));
    let long_load = read_altered(|json| json["log"]["edits"][0] = json!({ "load": queue_of(10_000) }));
    assert!(matches!(limit(long_load), Limit::OneEdit { .. }));
    assert!(read_altered(|json| json["setup"]["start"] = queue_of(Start::LONGEST_QUEUE)).is_ok());
    let long_start = read_altered(|json| json["setup"]["start"] = queue_of(Start::LONGEST_QUEUE + 1));
    assert!(long_start.unwrap_err().to_string().contains("limit"));
}

#[test]
fn a_false_claim_is_named_with_both_figures() {
    let honest = sprint();
    let Summary { score, pieces, .. } = honest.summary;
    let claiming = |summary| Replay { summary, ..honest.clone() }.verify();
    assert_eq!(
        claiming(Summary { score: score + 1, ..honest.summary }),
        Err(Mismatch::Score { claimed: score + 1, played: score })
    );
    assert_eq!(
        claiming(Summary { pieces: pieces - 1, ..honest.summary }),
        Err(Mismatch::Pieces { claimed: pieces - 1, played: pieces })
    );
    assert_eq!(claiming(Summary { ending: Some(Ending::Quit), ..honest.summary }), Err(Mismatch::Ending));
}

#[test]
fn paint_a_loaded_board_and_gravity_verify_only_where_the_mode_allows_them() {
    let verdict = |mode, edit| one_piece(Setup::new(default_rules(), mode, 1), edit).verify().err();
    for edit in [
        Edit::Paint { cell: Cell::new(0, 0), filled: true, piece: None },
        Edit::Load(Start::default()),
        Edit::Gravity(false),
    ] {
        assert_eq!(verdict(Mode::Sprint40, edit.clone()), Some(Mismatch::Edited));
        assert_eq!(verdict(Mode::Versus, edit.clone()), Some(Mismatch::Edited));
        assert_eq!(verdict(Mode::Practice, edit), None);
    }
    assert_eq!(verdict(Mode::Sprint40, Edit::Handling(Handling::default())), None);
}

#[test]
fn a_ranked_game_cannot_bring_its_own_board_goal_or_gravity() {
    let usual = Setup::new(default_rules(), Mode::Sprint40, 1);
    let verdict = |setup| one_piece(setup, Edit::Handling(Handling::default())).verify().err();
    let mut shortened = usual.clone();
    shortened.mode_rules.goal = Goal::Lines(1);
    let prepared = Setup { start: Some(Start::default().with_queue(&[Piece::I; 100])), ..usual.clone() };
    for setup in [shortened, prepared, Setup { gravity: false, ..usual }] {
        assert_eq!(verdict(Setup { unranked: Some(Unranked::ChosenSeed), ..setup.clone() }), None);
        assert_eq!(verdict(setup), Some(Mismatch::NotItsMode));
    }
}

#[test]
fn a_ranked_sprint_of_the_first_release_still_verifies_with_its_rising_levels() {
    let mut setup = Setup::new(default_rules(), Mode::Sprint20, 1);
    setup.mode_rules = super::version_1::mode_rules(setup.mode, &setup.rules);
    let live = selfplay::play(setup, quick(), |_| false);
    assert!(live.round().tally(Seat::FIRST).level > live.round().setup().level);
    assert!(Replay::of(&live, GameLabel::default()).verify().is_ok());
}

#[test]
fn a_replay_plays_by_the_mode_rules_that_it_stores() {
    let mut setup = Setup { unranked: Some(Unranked::ChosenSeed), ..Setup::new(default_rules(), Mode::Sprint40, 1) };
    setup.mode_rules.goal = Goal::Lines(3);
    let bytes = Replay::of(&selfplay::play(setup, quick(), |_| false), GameLabel::default()).to_bytes();
    let summary = Replay::from_bytes(&bytes).unwrap().verify().unwrap();
    assert!(summary.ending == Some(Ending::Completed) && summary.lines < 7, "{summary:?}");
}

#[test]
fn a_replay_that_belongs_to_the_second_seat_sums_up_that_seat() {
    let mut live = LiveRound::new(Setup::new(default_rules(), Mode::Versus, 1));
    live.act(Seat::SECOND, Action::Press(Button::Drop));
    let bytes = Replay::of(&live, GameLabel { seat: Seat::SECOND, ..GameLabel::default() }).to_bytes();
    assert_eq!(Replay::from_bytes(&bytes).unwrap().verify().unwrap().pieces, 1);
}

#[test]
fn when_the_inputs_no_longer_give_the_game_it_plays_from_its_placements() {
    let mut replay = sprint();
    let mut truth = Playback::new(replay.clone());
    replay.log.inputs.drain(20..40);
    let mut playback = Playback::new(replay);
    truth.seek(Ticks::NEVER);
    playback.seek(Ticks::NEVER);
    assert!(matches!(playback.mismatch(), Some(Mismatch::Placement { .. })));
    let [shown, played] = [&playback, &truth].map(|playback| playback.round().game(Seat::FIRST).position());
    assert_eq!(shown.board(), played.board());
    assert_eq!(shown.tally().lines, played.tally().lines);
}

#[test]
fn a_mangled_replay_with_a_good_checksum_is_refused_or_plays() {
    let (live, _) = mashed(&default_rules(), Mode::Versus, 1);
    let json = unwrap(&Replay::of(&live, GameLabel::default()).to_bytes(), VERSION).unwrap();
    let replays: Vec<Replay> =
        mutations(&json, 1500).filter_map(|json| Replay::from_bytes(&wrap(VERSION, &json)).ok()).collect();
    assert!(replays.len() > 50, "{}", replays.len());
    for mut playback in replays.into_iter().map(Playback::new) {
        playback.seek(Ticks::NEVER);
        assert!(playback.round().now() <= playback.end());
    }
}
