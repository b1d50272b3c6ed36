use super::file::{unwrap, wrap};
use super::*;
use crate::engine::tests::{generated_rules, mashing};
use crate::reading::tests::mutations;
use crate::round::{Action, Mode};
use crate::rules::{Random, Rules, Stream, default_rules, shipped};
use std::sync::Arc;

/// With the round as it stood at the end of each tick that had a key.
fn mashed(rules: &Arc<Rules>, mode: Mode, seed: u64) -> (LiveRound, Vec<Round>) {
    let (mut live, mut moments) = (LiveRound::new(Setup::new(rules.clone(), mode, seed)), Vec::<Round>::new());
    for (index, (tick, button, down)) in mashing(rules, seed, 400).into_iter().enumerate() {
        live.run_to(tick);
        live.act(
            index % live.round().games().len(),
            if down { Action::Press(button) } else { Action::Release(button) },
        );
        moments.pop_if(|last| last.now() == live.round().now());
        moments.push(live.round().clone());
    }
    (live, moments)
}

pub fn sprint() -> Replay {
    let live = crate::bot::selfplay::play(
        Setup::new(default_rules(), Mode::Sprint(40), 1),
        crate::round::tests::quick(),
        |_| false,
    );
    Replay::of(&live, GameLabel::default())
}

#[test]
fn random_play_saved_loaded_and_sought_at_random_is_the_same_game() {
    let rule_sets = shipped().iter().cloned().chain((0..12).map(generated_rules));
    for (seed, (rules, mode)) in rule_sets
        .flat_map(|rules| Mode::ALL.map(|mode| (rules.clone(), mode)))
        .filter(|(rules, mode)| mode.suits(rules))
        .enumerate()
    {
        let (live, moments) = mashed(&rules, mode, seed as u64);
        let replay = Replay::from_bytes(&Replay::of(&live, GameLabel::default()).to_bytes()).unwrap();
        assert_eq!(replay.verify(), Ok(Summary::of(live.round())), "{} {mode:?}", rules.name);
        let (mut playback, mut random) = (Playback::new(replay), Random::new(seed as u64, Stream::Unrecorded));
        for moment in (0..5).map(|_| &moments[random.below(moments.len())]).chain([live.round()]) {
            playback.seek(moment.now());
            assert!(playback.round() == moment, "{} {mode:?} at {:?}", rules.name, moment.now());
        }
    }
}

#[test]
fn a_cut_altered_newer_or_swollen_file_is_named_as_such() {
    let bytes = sprint().to_bytes();
    let cause = |bytes: &[u8]| Replay::from_bytes(bytes).unwrap_err();
    assert!((0..bytes.len()).step_by(7).all(|length| cause(&bytes[..length]).contains("cut short")));
    let mut altered = bytes.clone();
    altered[200] ^= 1;
    assert!(cause(&altered).contains("altered"));
    assert!(cause(&[b"tuckspin-replay 2", &bytes[17..]].concat()).contains("newer"));
    assert!(cause(b"\x89PNG").contains("not a Tuckspin replay"));
    assert!(cause(&wrap(&vec![b' '; 49 << 20])).contains("limit"));
}

#[test]
fn a_false_claim_fails_to_verify() {
    let mut replay = sprint();
    replay.claims.score += 1;
    assert!(replay.verify().unwrap_err().contains("claims"));
}

#[test]
fn when_the_inputs_no_longer_give_the_game_it_plays_from_its_placements() {
    let mut replay = sprint();
    let mut truth = Playback::new(replay.clone());
    replay.log.inputs.drain(20..40);
    let mut playback = Playback::new(replay);
    [&mut truth, &mut playback].into_iter().for_each(|playback| playback.seek(Ticks::NEVER));
    assert!(playback.doubt().unwrap().contains("differs at piece"));
    assert_eq!(playback.round().game().position().board(), truth.round().game().position().board());
    assert_eq!(playback.round().tally().lines, truth.round().tally().lines);
}

#[test]
fn a_mangled_replay_with_a_good_checksum_is_refused_or_plays() {
    let (live, _) = mashed(&default_rules(), Mode::Versus, 1);
    let json = unwrap(&Replay::of(&live, GameLabel::default()).to_bytes()).unwrap();
    let replays: Vec<Replay> =
        mutations(&json, 1500).filter_map(|json| Replay::from_bytes(&wrap(&json)).ok()).collect();
    assert!(replays.len() > 50, "{}", replays.len());
    for mut playback in replays.into_iter().map(Playback::new) {
        playback.seek(Ticks::NEVER);
        assert!(playback.round().now() <= playback.end());
    }
}
