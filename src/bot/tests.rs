use super::*;
use crate::bot::duel::{Contender, duel, fresh_position, solo};
use crate::bot::selfplay;
use crate::engine::tests::{generated_rules, position};
use crate::engine::{Garbage, Position};
use crate::round::{Seat, Setup};
use crate::rules::{default_rules, shipped};
use crate::search::moves::legal_placements;

pub struct Thinker(pub Bot, pub usize);

impl Thinker {
    pub fn attacking(width: usize) -> Self {
        Self(Bot::new(&default_rules(), Aim::Attack), width)
    }
}

impl Contender for Thinker {
    fn choose(&mut self, position: &Position, legal: &[Placement]) -> Choice {
        Ok(self.0.think(&View::of(position), legal, Effort::Width(self.1))[0].placements[0])
    }
}

#[test]
fn alone_it_attacks_with_spins_and_never_tops_out() {
    let mut position = fresh_position(&default_rules(), 7);
    solo(&mut position, 400, &mut Thinker::attacking(30)).unwrap();
    let tally = position.tally();
    assert!(tally.pieces == 400 && tally.attack > 260 && tally.spins > 20, "{tally:?}");
}

#[test]
fn it_digs_out_from_under_garbage() {
    let mut position = fresh_position(&default_rules(), 7);
    [1, 7, 3].into_iter().for_each(|hole| position.receive(Garbage { rows: 4, hole }));
    solo(&mut position, 60, &mut Thinker::attacking(30)).unwrap();
    assert_eq!((position.top_out(), position.tally().dug), (None, 12));
}

#[test]
fn more_thought_wins_more() {
    let wins = (0..6).filter(|&seed| {
        duel(&default_rules(), seed, [&mut Thinker::attacking(30), &mut Thinker::attacking(1)]).winner == Some(0)
    });
    assert!(wins.count() >= 5);
}

#[test]
fn it_sees_no_further_than_the_previews() {
    let [one, other] = ["T I O L J S Z Z", "T I O L J S I T"].map(|queue| position("modern", &[], queue));
    assert_eq!(View::of(&one), View::of(&other));
}

#[test]
fn by_pressing_buttons_it_survives_and_scores_under_every_shipped_rule_set() {
    for rules in shipped() {
        let live = selfplay::play(
            Setup::new(rules.clone(), Mode::Marathon, 1),
            Strength { width: 3, ..Strength::SOLO },
            |round| round.tally(Seat::FIRST).pieces >= 60,
        );
        let tally = live.round().tally(Seat::FIRST);
        assert!(live.round().ending().is_none() && tally.pieces == 60 && tally.score > 0, "{} {tally:?}", rules.name);
    }
}

#[test]
fn it_has_a_move_under_any_rules_that_have_one() {
    for rules in (0..60).map(generated_rules) {
        let (position, bot) = (fresh_position(&rules, 1), Bot::new(&rules, Aim::of(&rules, Mode::Marathon)));
        let legal = legal_placements(&position);
        assert_eq!(bot.think(&View::of(&position), &legal, Effort::Width(1)).is_empty(), legal.is_empty());
    }
}

#[test]
fn each_strength_is_faster_than_the_one_below() {
    let times = STRENGTHS.map(|strength| {
        let strength = Strength { width: 1, ..strength };
        selfplay::play(Setup::new(default_rules(), Mode::Zen, 1), strength, |round| {
            round.tally(Seat::FIRST).pieces >= 20
        })
        .round()
        .time()
    });
    assert!(times.is_sorted_by(|slow, quick| slow > quick), "{times:?}");
}

#[test]
fn training_lowers_the_error_and_weights_survive_their_file() {
    let (mut learner, rules) = (Learner::new(None, 1), default_rules());
    let lessons = || {
        let mut explorer = Explorer::new(&rules, 1).unwrap();
        (0..40).map(|_| explorer.explore(&Net::shipped(), 2)).collect()
    };
    let errors = [0; 4].map(|_| learner.learn(lessons(), 0.06));
    assert!(errors[3] < errors[0] / 2.0, "{errors:?}");
    assert_eq!(Net::from_bytes(&Net::shipped().to_bytes()).unwrap().to_bytes(), Net::shipped().to_bytes());
}
