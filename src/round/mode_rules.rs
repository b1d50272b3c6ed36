//! A mode as data. A round reads nothing else of its mode, and a replay stores this as it stores the rules.

use crate::engine::Tally;
use crate::reading::Within;
use crate::rules::{Level, Millis, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModeRules {
    pub goal: Goal,
    pub on_top_out: OnTopOut,
    pub garbage: GarbageSource,
    /// `None` if games of this mode are not ranked.
    pub measure: Option<Measure>,
    pub levels_rise: bool,
    pub editing: Editing,
}

impl ModeRules {
    pub fn seat_count(self) -> usize {
        let trades_garbage = matches!(self.garbage, GarbageSource::Opponent | GarbageSource::Logged);
        if trades_garbage || self.is_score_match() { 2 } else { 1 }
    }

    pub fn is_score_match(self) -> bool {
        self.on_top_out == OnTopOut::SetsTheScoreToBeat
    }

    /// The goal, if reaching it soon is all that counts.
    pub fn race(self) -> Goal {
        if self.measure == Some(Measure::Fastest) { self.goal } else { Goal::None }
    }

    /// Whether this is a race over lines, which is timed at every tenth.
    pub fn has_splits(self) -> bool {
        matches!(self.goal, Goal::Lines(_)) && self.measure == Some(Measure::Fastest)
    }
}

/// What ends a round well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    None,
    Lines(u32),
    Level(Level),
    /// So many garbage rows cleared.
    Garbage(u32),
    Time(Millis),
}

impl Goal {
    /// Where the rule set itself says that a marathon ends.
    pub fn finish_line(rules: &Rules) -> Self {
        match (rules.levels.marathon_lines, rules.levels.sections()) {
            (Some(lines), _) => Self::Lines(lines.get()),
            (None, Some(sections)) => Self::Level(sections.last_level),
            (None, None) => Self::None,
        }
    }

    /// The round ends by itself at this time.
    pub fn time_limit(self) -> Option<Millis> {
        match self {
            Self::Time(length) => Some(length),
            Self::None | Self::Lines(_) | Self::Level(_) | Self::Garbage(_) => None,
        }
    }

    /// It is asked after each lock. Time is not in the tally, and has [`Self::time_limit`] instead.
    pub fn reached(self, tally: &Tally) -> bool {
        match self {
            Self::None | Self::Time(_) => false,
            Self::Lines(lines) => tally.lines >= lines,
            Self::Level(level) => tally.level >= level,
            Self::Garbage(rows) => tally.dug >= rows,
        }
    }
}

/// What happens when a seat tops out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnTopOut {
    Loses,
    EmptiesTheBoard,
    /// The round stays open for an undo or a new board.
    Waits,
    /// The other seat plays on until it has more points, or tops out with fewer.
    SetsTheScoreToBeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GarbageSource {
    None,
    /// So many rows in all, topped up from below as they are cleared. `u32::MAX` never runs out.
    Dig {
        rows: u32,
    },
    /// A row at a time, after ever shorter waits.
    Timed {
        first_wait_ms: Within<100, 600_000>,
        shortest_wait_ms: Within<100, 600_000>,
        next_wait_percent: Within<1, 100>,
    },
    /// The other seat's attack.
    Opponent,
    /// The same, but each attack comes as an input, so that a seat's game depends on nothing but its own log.
    Logged,
}

/// What a mode's table is ordered by. The bot and the coach play for a clean stack where it is a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Score,
    Lines,
    Fastest,
    Longest,
}

impl Measure {
    pub fn is_time(self) -> bool {
        matches!(self, Self::Fastest | Self::Longest)
    }
}

/// Who may change the board, the queue or gravity from outside play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Editing {
    Never,
    /// The player, who may also undo.
    ByPlayer,
    /// A drill, which sets each piece and where it should go.
    ByDrill,
}
