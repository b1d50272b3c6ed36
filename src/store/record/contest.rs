//! What a mode comes to under some rules, and so which figures its players look at.

use super::Metric::{self, *};
use super::RuleTraits;
use crate::round::{Editing, Goal, Measure, Mode};
use crate::rules::shipped;

/// A mode under a kind of rules. Its lists leave out the figures that those rules don't have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contest {
    kind: Kind,
    traits: RuleTraits,
}

/// Games that are compared by the same figures.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Sprint,
    Dig,
    Survival,
    Zen,
    /// For points, for as long as the player lasts.
    Points,
    /// For points, against the clock.
    Timed,
    /// For points, with the console's controls.
    Console,
    Graded,
    Drill,
    Practice,
    Versus,
    ScoreMatch,
}

impl Contest {
    pub fn new(mode: Mode, traits: RuleTraits) -> Self {
        // Only a marathon's goal depends on the rules, and it is never garbage or time.
        let mode_rules = mode.resolve(&shipped()[0]);
        let kind = match (mode_rules.measure, mode_rules.goal, mode_rules.editing) {
            (Some(Measure::Fastest), Goal::Garbage(_), _) => Kind::Dig,
            (Some(Measure::Fastest), ..) => Kind::Sprint,
            (Some(Measure::Longest), ..) => Kind::Survival,
            (Some(Measure::Lines), ..) => Kind::Zen,
            (Some(Measure::Score), goal, _) if traits.grades && goal.time_limit().is_none() => Kind::Graded,
            (Some(Measure::Score), ..) if traits.nes_controls => Kind::Console,
            (Some(Measure::Score), Goal::Time(_), _) => Kind::Timed,
            (Some(Measure::Score), ..) => Kind::Points,
            (None, _, Editing::ByDrill) => Kind::Drill,
            (None, _, Editing::ByPlayer) => Kind::Practice,
            (None, _, Editing::Never) if mode_rules.is_score_match() => Kind::ScoreMatch,
            (None, _, Editing::Never) => Kind::Versus,
        };
        Self { kind, traits }
    }

    /// What it is played for.
    pub fn result(self) -> Metric {
        match self.kind {
            Kind::Sprint | Kind::Dig | Kind::Survival => Time,
            Kind::Zen => Lines,
            Kind::Points | Kind::Timed | Kind::Console | Kind::ScoreMatch => Score,
            Kind::Graded => Grade,
            Kind::Drill => Accuracy,
            Kind::Practice => Pieces,
            Kind::Versus => Attack,
        }
    }

    /// How far an attempt got. A race's time says nothing until its goal is reached.
    pub fn distance(self) -> Metric {
        match self.kind {
            Kind::Sprint => Lines,
            Kind::Dig => Dug,
            _ => self.result(),
        }
    }

    /// A table's figures, with the result first and those that matter least last.
    pub fn columns(self) -> Vec<Metric> {
        self.with_accuracy(match self.kind {
            Kind::Sprint => &[Time, PiecesPerSecond, KeysPerPiece, Faults, Pieces],
            Kind::Dig => &[Time, Pieces, PiecesPerSecond, KeysPerPiece, Faults],
            Kind::Survival => &[Time, Lines, Dug, PiecesPerSecond],
            Kind::Zen => &[Lines, Score, Time, PiecesPerSecond],
            Kind::Points => &[Score, Lines, Level, Time, StartLevel],
            Kind::Timed => &[Score, Lines, PiecesPerSecond, Quads, Spins],
            Kind::Console | Kind::ScoreMatch => &[Score, StartLevel, Lines, QuadRate, Level],
            Kind::Graded => &[Grade, Time, Level, Score],
            Kind::Drill => &[Accuracy, Pieces, KeysPerPiece, PiecesPerSecond, Streak],
            Kind::Practice => &[Pieces, Lines, Time, Faults],
            Kind::Versus => &[Attack, AttackPerMinute, PiecesPerSecond, Time],
        })
    }

    /// What the results show under the result, in rows of figures that belong together.
    pub fn sheet(self) -> Vec<Vec<Metric>> {
        const HANDS: &[Metric] = &[PiecesPerSecond, KeysPerPiece, Faults];
        const PLAY: &[Metric] = &[PiecesPerSecond, KeysPerPiece, Faults, AttackPerMinute, AttackPerPiece];
        const CLEARS: &[Metric] = &[Singles, Doubles, Triples, Quads, Spins];
        let rows: &[&[Metric]] = match self.kind {
            Kind::Sprint => &[HANDS, &[Pieces, Quads, Score]],
            Kind::Dig => &[HANDS, &[Pieces, Lines, Score]],
            Kind::Survival => &[&[Lines, Dug, Pieces], HANDS],
            Kind::Zen => &[&[Score, Time, Pieces], PLAY, CLEARS],
            Kind::Points | Kind::Timed => &[&[Lines, Time, Level, StartLevel, Pieces], PLAY, CLEARS],
            Kind::Console | Kind::ScoreMatch => {
                &[&[Lines, StartLevel, Level, Time], &[QuadRate, Drought, Burn, Pieces], CLEARS]
            }
            Kind::Graded => &[&[Time, Level, Score], &[Lines, Quads, QuadRate], &[StartLevel, Pieces, PiecesPerSecond]],
            Kind::Drill => &[&[Pieces, Streak, Time], HANDS],
            Kind::Practice | Kind::Versus => &[&[Score, Lines, Time], PLAY, CLEARS],
        };
        rows.iter().map(|row| self.those_that_apply(row)).collect()
    }

    /// The figures that are worth following from game to game.
    pub fn trends(self) -> Vec<Metric> {
        self.with_accuracy(match self.kind {
            Kind::Sprint => &[Time, PiecesPerSecond, KeysPerPiece, FaultRate],
            Kind::Dig => &[Time, Pieces, PiecesPerSecond, FaultRate],
            Kind::Survival => &[Time, Lines, PiecesPerSecond, FaultRate],
            Kind::Zen => &[Lines, PiecesPerSecond, KeysPerPiece, AttackPerMinute, FaultRate],
            Kind::Points | Kind::Timed => &[Score, PiecesPerSecond, KeysPerPiece, AttackPerMinute, FaultRate],
            Kind::Console | Kind::ScoreMatch => &[Score, Lines, Level, QuadRate],
            Kind::Graded => &[Grade, Level, Score, QuadRate],
            Kind::Drill => &[Accuracy, Streak, PiecesPerSecond, KeysPerPiece],
            Kind::Practice => &[PiecesPerSecond, KeysPerPiece, FaultRate],
            Kind::Versus => &[AttackPerMinute, Attack, PiecesPerSecond, FaultRate],
        })
    }

    pub fn less_is_better(self, metric: Metric) -> bool {
        match metric {
            Time => matches!(self.kind, Kind::Sprint | Kind::Dig | Kind::Graded),
            Pieces => matches!(self.kind, Kind::Sprint | Kind::Dig),
            KeysPerPiece | Faults | FaultRate => true,
            _ => false,
        }
    }

    /// The coach grades every kind of game but a drill.
    fn with_accuracy(self, metrics: &[Metric]) -> Vec<Metric> {
        let mut metrics = self.those_that_apply(metrics);
        if self.kind != Kind::Drill {
            metrics.push(ReviewAccuracy);
        }
        metrics
    }

    fn those_that_apply(self, metrics: &[Metric]) -> Vec<Metric> {
        let applies = |metric: &Metric| match metric {
            Attack | AttackPerMinute | AttackPerPiece => self.traits.attack || self.kind == Kind::Versus,
            Spins => self.traits.spins,
            // With gravity off, finesse is judged under any rules.
            Faults | FaultRate => self.traits.finesse || matches!(self.kind, Kind::Drill | Kind::Practice),
            _ => true,
        };
        metrics.iter().copied().filter(applies).collect()
    }
}
