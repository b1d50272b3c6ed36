//! How well the bot plays and learns.

mod stack_nets;
mod worlds;

use super::attack::{AttackNet, AttackSituation, Bag};
use super::columns::{Columns, ROWS};
use super::duel::{UntimedPlayer, duel, fresh_position, solo};
use super::net::NetFileError;
use super::*;
use crate::engine::tests::{generated_rules, position};
use crate::engine::{Garbage, Position};
use crate::matrix::Piece;
use crate::round::{Mode, Round, Seat, Setup};
use crate::rules::{Chain, Random, Spin, Stream, default_rules, shipped, shipped_named};
use crate::search::moves::legal_placements;
use selfplay::SOLO_SEAT;
use std::collections::HashSet;

/// Our bot with no clock, so that it always plays the same.
pub struct FixedWidthBot {
    pub bot: Bot,
    pub width: usize,
}

impl FixedWidthBot {
    pub fn attacking(width: usize) -> Self {
        Self { bot: Bot::new(&default_rules(), Aim::Attack), width }
    }
}

impl UntimedPlayer for FixedWidthBot {
    fn choose(&mut self, position: &Position, legal: &[Placement]) -> Choice {
        Ok(self.bot.best_line(&View::of(position), legal, Effort::Width(self.width)).unwrap().first())
    }
}

fn textbook_net() -> AttackNet {
    AttackNet::from_bytes(include_bytes!("../../../assets/bot/attack.weights")).unwrap()
}

fn after_pieces(count: u32) -> impl Fn(&Round) -> bool {
    move |round| round.tally(SOLO_SEAT).pieces >= count
}

#[test]
fn alone_it_attacks_with_spins_and_never_tops_out() {
    let mut position = fresh_position(&default_rules(), 7);
    solo(&mut position, 400, &mut FixedWidthBot::attacking(30)).unwrap();
    let tally = position.tally();
    assert!(tally.pieces == 400 && tally.attack > 260 && tally.spins > 20, "{tally:?}");
}

#[test]
fn it_digs_out_from_under_garbage() {
    let mut position = fresh_position(&default_rules(), 7);
    for hole in [1, 7, 3] {
        position.receive(Garbage { rows: 4, hole });
    }
    solo(&mut position, 60, &mut FixedWidthBot::attacking(30)).unwrap();
    assert_eq!(position.top_out(), None);
    assert_eq!(position.tally().dug, 12);
}

#[test]
fn more_thought_wins_more() {
    let wide_wins = |&seed: &u64| {
        let mut wide = FixedWidthBot::attacking(30);
        let mut narrow = FixedWidthBot::attacking(1);
        duel(&default_rules(), seed, [&mut wide, &mut narrow]).winner == Some(Seat::FIRST)
    };
    assert!((0..6).filter(wide_wins).count() >= 5);
}

#[test]
fn it_sees_no_further_than_the_previews() {
    let one = position("modern", &[], "T I O L J S Z Z");
    let other = position("modern", &[], "T I O L J S I T");
    assert_eq!(View::of(&one), View::of(&other));
}

#[test]
fn by_pressing_buttons_it_survives_and_scores_under_every_shipped_rule_set() {
    let strength = Strength { width: 3, ..Strength::SOLO };
    for rules in shipped() {
        let live = selfplay::play(Setup::new(rules.clone(), Mode::Marathon, 1), strength, after_pieces(60));
        let tally = live.round().tally(SOLO_SEAT);
        assert!(live.round().ending().is_none() && tally.pieces == 60 && tally.score > 0, "{} {tally:?}", rules.name);
    }
}

#[test]
fn it_has_a_move_under_any_rules_that_have_one() {
    for rules in (0..60).map(generated_rules) {
        let position = fresh_position(&rules, 1);
        let bot = Bot::new(&rules, Aim::of(&rules, Mode::Marathon.resolve(&rules)));
        let legal = legal_placements(&position);
        assert_eq!(bot.think(&View::of(&position), &legal, Effort::Width(1)).is_empty(), legal.is_empty());
    }
}

#[test]
fn each_strength_is_faster_than_the_one_below() {
    let times = STRENGTHS.map(|strength| {
        let setup = Setup::new(default_rules(), Mode::Zen, 1);
        selfplay::play(setup, Strength { width: 1, ..strength }, after_pieces(20)).round().time()
    });
    assert!(times.is_sorted_by(|slow, quick| slow > quick), "{times:?}");
}

#[test]
fn training_lowers_the_error() {
    let mut learner = Learner::new(None::<AttackNet>, <AttackExplorer as Explore<AttackSituation, 32, 1>>::SYLLABUS, 1);
    let same_batches = || {
        let mut explorer = AttackExplorer::new(&default_rules(), AttackStyle::Textbook, 2, 1).unwrap();
        (0..40).map(|_| explorer.explore(&textbook_net())).collect()
    };
    let errors: [f32; 4] = std::array::from_fn(|_| learner.learn(same_batches(), 0.06));
    assert!(errors[3] < errors[0] / 2.0, "{errors:?}");
}

#[test]
fn weights_survive_their_file_and_a_short_file_is_refused() {
    let bytes = textbook_net().to_bytes();
    assert_eq!(AttackNet::from_bytes(&bytes).unwrap().to_bytes(), bytes);
    assert_eq!(
        AttackNet::from_bytes(&bytes[..100]).err(),
        Some(NetFileError::WrongSize { needed: bytes.len(), found: 100 })
    );
}

/// Rubble of any height and density, with any chain, pieces and garbage.
fn random_situation(random: &mut Random) -> AttackSituation {
    let tallest = random.below(ROWS + 1);
    let density = 40 + random.below(61);
    let mut columns = Columns::default();
    for column in &mut columns.0 {
        for y in 0..tallest.saturating_sub(random.pick(&[0, 0, 1, 2, 5, ROWS])) {
            *column |= u32::from(random.percent(density)) << y;
        }
    }
    let chain = Chain { clears: random.below(12) as u16, rows: 0, difficult: random.below(3) as u16 };
    let bag: Vec<Piece> = Piece::ALL.into_iter().filter(|_| random.percent(50)).collect();
    AttackSituation {
        columns,
        chain,
        spare: random.pick(&Piece::ALL),
        bag: Bag::of(&bag),
        incoming: random.below(20) as u8,
        garbage_rows: (tallest / 2) as u8,
    }
}

fn checksum_of_features<S: Situation + From<AttackSituation>>() -> u32 {
    let mut random = Random::new(1, Stream::Unrecorded);
    let mut checksum = crc32fast::Hasher::new();
    for _ in 0..20_000 {
        for row in S::from(random_situation(&mut random)).features().rows() {
            checksum.update(&row.to_le_bytes());
        }
    }
    checksum.finalize()
}

/// The checksums record our own output, from the code with which the shipped weights were trained.
#[test]
fn the_features_are_those_that_the_shipped_nets_were_trained_on() {
    assert_eq!(checksum_of_features::<AttackSituation>(), 0x65cb_e65f);
    assert_eq!(checksum_of_features::<BoldSituation>(), 0x83f3_67c3);
    assert_eq!(checksum_of_features::<LeagueSituation>(), 0xcf6b_e663);
}

#[test]
fn under_the_league_it_spins_every_kind_of_piece_and_charges_a_surge() {
    let rules = shipped_named("league").unwrap();
    let mut position = fresh_position(&rules, 7);
    let mut bot = FixedWidthBot { bot: Bot::strongest(&rules), width: 20 };
    let mut spun = HashSet::new();
    let mut surged = 0;
    for piece in 0..400 {
        if piece % 10 == 0 {
            position.receive(Garbage { rows: 3, hole: piece / 10 * 7 % 10 });
        }
        let lock = bot.choose(&position, &legal_placements(&position)).unwrap().play(&mut position).unwrap();
        if lock.clear.spin != Spin::None && lock.clear.rows > 0 {
            spun.insert(lock.pose.piece);
        }
        surged += lock.attack.surge_rows();
    }
    assert!(
        spun.len() >= 5 && surged > 20 && position.tally().attack > 400,
        "{spun:?} {surged} {:?}",
        position.tally()
    );
}

#[test]
fn left_in_peace_the_strongest_bot_attacks_more_than_the_coachs() {
    let attack = |bot| {
        let mut position = fresh_position(&default_rules(), 7);
        solo(&mut position, 1000, &mut FixedWidthBot { bot, width: 30 }).unwrap();
        position.tally().attack
    };
    assert!(attack(Bot::strongest(&default_rules())) > attack(Bot::new(&default_rules(), Aim::Attack)));
}

#[test]
fn once_garbage_has_come_the_strongest_bot_plays_as_the_coachs_does() {
    let stack_after = |bot| {
        let mut position = fresh_position(&default_rules(), 7);
        position.receive(crate::engine::Garbage { rows: 1, hole: 0 });
        solo(&mut position, 100, &mut FixedWidthBot { bot, width: 5 }).unwrap();
        *position.board().stack()
    };
    assert_eq!(stack_after(Bot::strongest(&default_rules())), stack_after(Bot::new(&default_rules(), Aim::Attack)));
}
