//! The coach's scale: what a placement lost against the best one in the same position, its grade, and a game's accuracy.

use crate::bot::{Bot, Discipline};
use enum_map::Enum;
use strum::{IntoStaticStr, VariantArray};

/// One blunder should show in a game's accuracy, but not decide it.
const LEAST_SCORE: f32 = 10.0;
/// A loss that is lowered to a grade ends within this share of that grade's limit.
const SHARE_OF_A_GRADE: f32 = 0.4;

/// From the best to the worst. The JSON spells them in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// A step of a known opener.
    Book,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// Whether it draws a remark.
    pub fn is_faulted(self) -> bool {
        self >= Self::Mistake
    }

    /// Whether it would pass in a retry.
    pub fn is_sound(self) -> bool {
        self <= Self::Good
    }

    /// The losses below this earn the grade, or a better one.
    pub fn limit(self) -> Loss {
        Loss(match self {
            Self::Book | Self::Best => 3.0,
            Self::Good => 20.0,
            Self::Inaccuracy => 40.0,
            Self::Mistake => 65.0,
            Self::Blunder => 100.0,
        })
    }
}

/// In percent: 0 for the best placement, and towards 100 for one that throws the game away.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Loss(pub f32);

impl Loss {
    pub const NONE: Self = Self(0.0);

    pub fn grade(self) -> Grade {
        let grades = [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake];
        grades.into_iter().find(|grade| self < grade.limit()).unwrap_or(Grade::Blunder)
    }

    /// Lowered, if need be, until it earns this grade. The larger it was, the nearer the grade's limit it stays.
    pub fn at_worst(self, grade: Grade) -> Self {
        let limit = grade.limit().0;
        if self.0 < limit { self } else { Self((limit - 1.0) * (1.0 - SHARE_OF_A_GRADE * (1.0 - self.0 / 100.0))) }
    }

    /// Halfway to a sound second opinion, and at worst good. Any other opinion changes nothing.
    pub fn excused_by(self, opinion: Self) -> Self {
        if opinion < self && opinion.grade().is_sound() {
            Self(self.at_worst(Grade::Good).0.midpoint(opinion.0))
        } else {
            self
        }
    }

    /// Raised, if need be, until it draws a remark.
    pub fn at_least_a_mistake(self) -> Self {
        Self(self.0.max(Grade::Inaccuracy.limit().0))
    }
}

/// Turns one judge's opinions into losses.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// Below this worth a position is in trouble, and each further step down counts for less. So in a game that is
    /// all but lost, not every placement is a blunder.
    trouble: f32,
    /// A placement that is this much worse than the best loses 63%.
    unit: f32,
}

impl Scale {
    pub fn of(bot: &Bot) -> Self {
        match bot.discipline() {
            Some(Discipline::Nes) => Self { trouble: 0.0, unit: 2.3 },
            Some(Discipline::Arcade) => Self { trouble: -3.0, unit: 3.5 },
            Some(Discipline::Sprint) => Self { trouble: -4.0, unit: 1.6 },
            Some(Discipline::Dig) => Self { trouble: -22.0, unit: 6.5 },
            None if bot.plays_for_attack() => Self { trouble: -13.0, unit: 4.5 },
            None => Self { trouble: -20.0, unit: 3.5 },
        }
    }

    pub fn loss(self, best: f32, worth: f32) -> Loss {
        let behind = (self.standing(best) - self.standing(worth)).max(0.0);
        Loss(100.0 * (1.0 - (-behind / self.unit).exp()))
    }

    fn standing(self, worth: f32) -> f32 {
        let depth = self.trouble - worth;
        if depth > 0.0 { self.trouble + 2.0 - 2.0 * (1.0 + depth).sqrt() } else { worth }
    }
}

/// From 0 to 100: halfway between the mean of the placements' scores and their harmonic mean. `None` without any.
pub fn accuracy(losses: impl Iterator<Item = Loss>) -> Option<f32> {
    let scores: Vec<f32> = losses.map(|loss| (100.0 - loss.0).max(LEAST_SCORE)).collect();
    if scores.is_empty() {
        return None;
    }
    let count = scores.len() as f32;
    let mean = scores.iter().sum::<f32>() / count;
    let harmonic_mean = count / scores.iter().map(|score| score.recip()).sum::<f32>();
    Some(mean.midpoint(harmonic_mean).min(100.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Aim;
    use crate::coach::judge::Judge;
    use crate::coach::tests::game_of;
    use crate::engine::tests::position;
    use crate::search::moves::Technique;

    const SCALE: Scale = Scale { trouble: -4.0, unit: 3.5 };

    #[test]
    fn a_loss_is_bounded_and_grows_with_the_distance_from_the_best() {
        let losses = [2.0, 1.9, 1.0, -3.0, -80.0].map(|worth| SCALE.loss(2.0, worth));
        assert!(losses.is_sorted_by(|a, b| a < b) && losses[0] == Loss::NONE && losses[4].0 <= 100.0, "{losses:?}");
        assert_eq!(
            losses.map(Loss::grade),
            [Grade::Best, Grade::Best, Grade::Inaccuracy, Grade::Blunder, Grade::Blunder]
        );
    }

    #[test]
    fn the_same_slip_counts_for_less_in_a_lost_position() {
        assert_eq!(SCALE.loss(1.0, -2.0).grade(), Grade::Mistake);
        assert_eq!(SCALE.loss(-30.0, -33.0).grade(), Grade::Good);
    }

    #[test]
    fn an_empty_board_is_not_in_trouble_on_any_scale() {
        let games = [
            ("modern", Aim::Attack),
            ("modern", Aim::Quads),
            ("modern", Aim::Lines),
            ("nes", Aim::Quads),
            ("arcade", Aim::Quads),
        ];
        for (rules, aim) in games {
            let start = position(rules, &[], "L J T O I S Z");
            let judge = Judge::new(start.rules(), aim, Technique::USUAL);
            let best = judge.begin(&game_of(&start)).ranked()[0].worth;
            assert!(best > Scale::of(judge.bot()).trouble, "{rules} {aim:?}: {best}");
        }
    }

    #[test]
    fn one_blunder_costs_more_accuracy_than_the_same_loss_spread_thin() {
        let one_blunder = accuracy([90.0, 0.0, 0.0, 0.0, 0.0, 0.0].map(Loss).into_iter()).unwrap();
        let spread_thin = accuracy([Loss(15.0); 6].into_iter()).unwrap();
        assert!(one_blunder < 65.0 && (spread_thin - 85.0).abs() < 0.01, "{one_blunder} {spread_thin}");
        assert_eq!(accuracy(std::iter::empty()), None);
    }
}
