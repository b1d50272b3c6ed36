//! The bots that have a stacking net: that they play well, play by the rules, and can be trained.

use super::{after_pieces, random_situation};
use crate::bot::columns::Columns;
use crate::bot::selfplay::{self, SOLO_SEAT};
use crate::bot::stack_net::{Moves, Pace, StackNetWorld, StackSituation, StackState};
use crate::bot::{Discipline, Explore, Learner, Situation, StackExplorer, StackNet, Strength, View};
use crate::engine::Tally;
use crate::round::{Ending, Mode, Round, Setup};
use crate::rules::{Level, Random, Stream, shipped_named};
use crate::search::moves::{FastMoves, Pull, Reach, Technique};
use std::sync::Arc;

/// With the shallowest search, which is quick.
fn play(rules: &str, mode: Mode, level: u32, hands: &str, done: impl Fn(&Round) -> bool) -> (Tally, Round) {
    let setup = Setup { level: Level(level), ..Setup::new(shipped_named(rules).unwrap(), mode, 5) };
    let strength = Strength { width: 2, ..Strength::best_with(hands.parse().unwrap()) };
    let round = selfplay::play(setup, strength, done).round().clone();
    (*round.tally(SOLO_SEAT), round)
}

#[test]
fn from_nes_level_18_it_reaches_the_faster_speed_mostly_by_quads_with_taps_or_das() {
    for hands in ["12hz", "das"] {
        let (tally, _) = play("nes", Mode::Marathon, 18, hands, |round| round.tally(SOLO_SEAT).lines >= 140);
        assert!(tally.level >= Level(19) && tally.quad_rate() > 55, "{hands}: {tally:?}");
    }
}

#[test]
fn it_finishes_the_arcade_game_as_a_grand_master() {
    let (_, round) = play("arcade", Mode::Marathon, 0, "12hz", |_| false);
    assert_eq!((round.ending(), round.game(SOLO_SEAT).grade()), (Some(Ending::Completed), Some("GM")));
}

#[test]
fn it_sprints_and_digs_with_few_pieces() {
    let (sprint, _) = play("standard", Mode::Sprint40, 1, "12hz", after_pieces(104));
    assert!(sprint.lines >= 40, "{sprint:?}");
    let (dig, _) = play("standard", Mode::Dig18, 1, "12hz", after_pieces(70));
    assert_eq!(dig.dug, 18, "{dig:?}");
}

#[test]
fn its_world_leaves_the_board_and_the_garbage_that_the_game_does() {
    let rules = shipped_named("standard").unwrap();
    let moves = FastMoves::new(&rules).unwrap();
    let net = Discipline::Dig.shipped_net();
    let world = StackNetWorld::new(&rules, &net, Discipline::Dig, Moves::Free(&moves));
    let round = Round::new(Arc::new(Setup::new(rules.clone(), Mode::Dig10, 1)));
    let mut position = round.game(SOLO_SEAT).position().clone();
    for _ in 0..25 {
        let deal = position.active_deal().unwrap();
        let steps = world.steps(&world.start(&View::of(&position)), deal);
        for step in &steps {
            let mut after = position.clone();
            step.placement.play(&mut after);
            assert_eq!(step.state.columns, Columns::of(after.stack()));
            assert_eq!(u32::from(step.state.garbage_rows), 10 - after.tally().dug);
        }
        let worth = |step| world.outlook_through(step).iter().sum::<f32>();
        steps.iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap().placement.play(&mut position);
    }
    assert!(position.tally().dug >= 3);
}

#[test]
fn training_lowers_the_error() {
    let mut learner = Learner::new(None::<StackNet>, StackExplorer::SYLLABUS, 1);
    let same_batches = || {
        let mut explorer = StackExplorer::new(Discipline::Nes, 1);
        (0..200).map(|_| explorer.explore(&Discipline::Nes.shipped_net())).collect()
    };
    let errors: [f32; 4] = std::array::from_fn(|_| learner.learn(same_batches(), 0.02));
    assert!(errors[3] < errors[0] / 2.0, "{errors:?}");
}

/// The checksum records our own output, from the code with which the shipped weights were trained.
#[test]
fn the_features_are_those_that_the_shipped_nets_were_trained_on() {
    let reach = Reach::new(&shipped_named("nes").unwrap(), Technique::Das.hands()).unwrap();
    let gravity = &shipped_named("nes").unwrap().gravity;
    let mut random = Random::new(1, Stream::Unrecorded);
    let mut checksum = crc32fast::Hasher::new();
    for _ in 0..20_000 {
        let columns = random_situation(&mut random).columns;
        let state = StackState {
            columns,
            garbage_rows: random.below(14) as u8,
            charge: random.below(17) as u8,
            ..StackState::empty()
        };
        let pull = Pull::of(Some(gravity.at(Level(random.below(30) as u32))));
        let pace = if random.percent(50) { Pace::of(&reach, pull) } else { Pace::default() };
        for row in (StackSituation { state, pace }).features().rows() {
            checksum.update(&row.to_le_bytes());
        }
    }
    assert_eq!(checksum.finalize(), 0x39a1_f0d8);
}
