//! How far a game has come, as its frame shows it.

use crate::engine::Position;
use crate::gui::theme::Scene;
use crate::round::{Goal, Round, Seat};
use crate::rules::Level;

/// The lines or seconds that are counted down in the well.
const LAST_STRETCH: u32 = 10;
const LINES_A_PART: u32 = 10;
const MILLIS_A_PART: u64 = 10_000;
/// A gauge with more notches than this has none.
const MOST_PARTS: u32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1.
    pub share: f32,
    /// The steps that make up the whole way.
    pub parts: u32,
    /// The lines or seconds that are left, once they are few.
    pub last_few: Option<u32>,
}

impl Progress {
    /// Towards the mode's goal. Without one, towards the next level or scene.
    pub fn of(round: &Round, seat: Seat) -> Self {
        let tally = round.tally(seat);
        let mut progress = match round.setup().mode_rules.goal {
            Goal::None if round.is_versus() || round.game(seat).position().is_queue_closed() => Self::default(),
            Goal::None => Self::without_goal(round.game(seat).position(), round.setup().level),
            Goal::Lines(lines) => Self::counted(tally.lines, lines),
            Goal::Garbage(rows) => Self::counted(tally.dug, rows),
            Goal::Level(level) => {
                let length = round.rules().levels.sections().map_or(1, |sections| sections.length);
                Self { parts: level.0.div_ceil(length), last_few: None, ..Self::counted(tally.level.0, level.0) }
            }
            Goal::Time(length) => {
                let seconds_left = length.0.saturating_sub(round.time().0).div_ceil(1000);
                Self {
                    share: round.time().0 as f32 / length.0.max(1) as f32,
                    parts: (length.0 / MILLIS_A_PART) as u32,
                    last_few: (seconds_left <= LAST_STRETCH.into()).then_some(seconds_left as u32),
                }
            }
        };
        if progress.parts > MOST_PARTS {
            progress.parts = 1;
        }
        if round.ending().is_some() {
            progress.last_few = None;
        }
        progress
    }

    pub fn without_goal(position: &Position, start: Level) -> Self {
        let tally = position.tally();
        let share = if position.levels_rise() {
            position.rules().levels.percent_to_next(start, tally.level, tally.lines, tally.score) as f32 / 100.0
        } else {
            (tally.lines % Scene::LINES_EACH) as f32 / Scene::LINES_EACH as f32
        };
        Self { share, parts: 1, last_few: None }
    }

    fn counted(done: u32, goal: u32) -> Self {
        let left = goal.saturating_sub(done);
        Self {
            share: done as f32 / goal.max(1) as f32,
            parts: if goal.is_multiple_of(LINES_A_PART) { goal / LINES_A_PART } else { goal },
            last_few: (left <= LAST_STRETCH && done > 0).then_some(left),
        }
    }
}
