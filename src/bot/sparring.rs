//! What each opponent comes to as measured, and the ladder of the one that follows the player's results.

use super::{STRENGTHS, Speed};
use crate::reading::Within;
use crate::rules::{Millis, Rules, shipped_named};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The figures of each strength, from the weakest. `tuckspin bench strengths` prints the file.
#[derive(Default, Serialize, Deserialize)]
pub struct Measurements {
    /// The median score of a game from level 18 under `nes`.
    pub score_match: Vec<u64>,
    /// By the name of a rule set.
    pub versus: BTreeMap<String, Vec<Output>>,
}

/// How quickly and how hard a bot plays alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Output {
    pub pieces_per_second: f64,
    pub attack_per_piece: f64,
}

static MEASURED: LazyLock<Measurements> =
    LazyLock::new(|| toml::from_str(include_str!("../../assets/bot/strengths.toml")).expect("a test reads it"));

fn is_as_shipped(rules: &Rules) -> bool {
    shipped_named(&rules.name).is_some_and(|shipped| *shipped == *rules)
}

impl Output {
    /// `None` under a player's own rules, which nobody has measured.
    pub fn of_strength(level: u32, rules: &Rules) -> Option<Self> {
        let outputs = MEASURED.versus.get(&rules.name)?;
        if is_as_shipped(rules) { outputs.get(level as usize - 1).copied() } else { None }
    }

    /// A tuned bot keeps to its speed, and its attack a piece is its skill's.
    pub fn of_tuning(tuning: Tuning, rules: &Rules) -> Option<Self> {
        Some(Self { pieces_per_second: tuning.pieces_per_second(), ..Self::of_strength(tuning.skill.get(), rules)? })
    }

    pub fn attack_per_minute(self) -> f64 {
        60.0 * self.pieces_per_second * self.attack_per_piece
    }
}

/// `None` under a player's own rules.
pub fn usual_score(level: u32, rules: &Rules) -> Option<u64> {
    if is_as_shipped(rules) { MEASURED.score_match.get(level as usize - 1).copied() } else { None }
}

/// The judgement of one of the strengths.
pub type Skill = Within<1, { STRENGTHS.len() as u32 }>;

/// A bot's skill and speed, set apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    pub skill: Skill,
    pub speed: Speed,
}

impl Tuning {
    pub fn pieces_per_second(self) -> f64 {
        f64::from(self.speed.get()) / 10.0
    }
}

/// The speeds at which each skill has a rung, in tenths of a piece a second. Each rung attacks a little more than the last.
const LADDER: [&[u32]; STRENGTHS.len()] = [
    &[3, 4, 5],
    &[5, 6, 7],
    &[4, 5, 6, 7, 8],
    &[8, 9, 10, 11, 13],
    &[9, 10, 11, 12, 13],
    &[13, 15, 17, 19],
    &[19, 21, 23, 25],
    &[26, 29, 32, 36, 40],
];
pub const RUNGS: u32 = 34;

/// A place on the ladder, from the lowest.
pub type Rung = Within<1, RUNGS>;

fn ladder() -> impl Iterator<Item = Tuning> {
    let rungs_of = |(skill, speeds): (u32, &'static [u32])| {
        speeds.iter().map(move |&speed| Tuning { skill: Within::new(skill), speed: Within::new(speed) })
    };
    (1..).zip(LADDER).flat_map(rungs_of)
}

pub fn tuning_at(rung: Rung) -> Tuning {
    ladder().nth(rung.get() as usize - 1).expect("a test counts the rungs")
}

/// Where the opponent goes after a round. The sooner that was over, the further apart the two were.
pub fn rung_after(rung: Rung, player_won: bool, length: Millis) -> Rung {
    let steps = match length.0 / 1000 {
        ..30 => 3,
        30..60 => 2,
        60.. => 1,
    };
    Within::new(if player_won { rung.get() + steps } else { rung.get().saturating_sub(steps) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Strength;
    use crate::bot::selfplay::{self, SOLO_SEAT};
    use crate::coach::stats::Pace;
    use crate::round::{Mode, Setup};
    use crate::rules::{default_rules, shipped};

    fn pace_of(strength: Strength, rules: &str, pieces: u32) -> Pace {
        let setup = Setup::new(shipped_named(rules).unwrap(), Mode::Zen, 7);
        let live = selfplay::play(setup, strength, |round| round.tally(SOLO_SEAT).pieces >= pieces);
        Pace::of(live.round().game(SOLO_SEAT))
    }

    #[test]
    fn every_strength_is_measured_under_every_rule_set_for_two() {
        for rules in shipped() {
            for level in 1..=STRENGTHS.len() as u32 {
                match Mode::for_two(rules) {
                    Some(Mode::Versus) => assert!(Output::of_strength(level, rules).is_some(), "{}", rules.name),
                    Some(_) => assert!(usual_score(level, rules).is_some()),
                    None => {}
                }
            }
        }
        let mut edited = Rules::clone(&default_rules());
        edited.queue.hold = false;
        assert_eq!(Output::of_strength(1, &edited), None);
    }

    #[test]
    fn a_fresh_game_bears_the_measurements_out() {
        for rules in ["modern", "standard", "league"] {
            let measured = Output::of_strength(6, &shipped_named(rules).unwrap()).unwrap();
            let pace = pace_of(Strength::at_level(6), rules, 400);
            assert!((pace.pieces_per_second / measured.pieces_per_second - 1.0).abs() < 0.05, "{rules}: {pace:?}");
            assert!((pace.attack_per_minute / measured.attack_per_minute() - 1.0).abs() < 0.2, "{rules}: {pace:?}");
        }
    }

    #[test]
    fn a_tuned_bot_keeps_to_its_speed_at_any_skill() {
        for (rules, skill, tenths) in [("modern", 1, 40), ("modern", 6, 3), ("league", 5, 40), ("league", 3, 17)] {
            let strength = Strength::tuned(skill, Within::new(tenths), &shipped_named(rules).unwrap());
            let pace = pace_of(strength, rules, 100).pieces_per_second;
            assert!((pace * 10.0 / f64::from(tenths) - 1.0).abs() < 0.04, "{rules} {skill}: {pace}");
        }
    }

    #[test]
    fn from_fifteen_attack_a_minute_no_rung_is_a_third_harder_than_the_one_below() {
        assert_eq!(ladder().count(), RUNGS as usize);
        for rules in ["modern", "league"].map(|name| shipped_named(name).unwrap()) {
            let attack = |tuning| Output::of_tuning(tuning, &rules).unwrap().attack_per_minute();
            let attacks: Vec<f64> = ladder().map(attack).collect();
            for [lower, higher] in attacks.array_windows() {
                assert!(higher > lower && (*lower < 15.0 || higher / lower < 1.33), "{}: {attacks:.1?}", rules.name);
            }
        }
    }

    #[test]
    fn a_rout_moves_the_opponent_further_than_a_close_round_and_never_off_the_ladder() {
        let after = |rung, won, seconds: u64| rung_after(Within::new(rung), won, Millis(seconds * 1000)).get();
        assert_eq!([after(10, true, 20), after(10, true, 45), after(10, true, 200)], [13, 12, 11]);
        assert_eq!([after(10, false, 20), after(2, false, 20), after(RUNGS, true, 20)], [7, 1, RUNGS]);
    }
}
