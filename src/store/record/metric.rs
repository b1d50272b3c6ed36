//! Every figure that a record can show. The tables, the results, the progress and the command line all read these.

use super::Record;
use crate::rules::QUAD_ROWS;
use strum::IntoStaticStr;

/// A figure of a game.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
pub enum Metric {
    Score,
    Time,
    Lines,
    Level,
    StartLevel,
    Grade,
    Pieces,
    /// Garbage rows cleared.
    Dug,
    PiecesPerSecond,
    KeysPerPiece,
    Faults,
    /// The share of pieces that had a finesse fault.
    FaultRate,
    Attack,
    AttackPerMinute,
    AttackPerPiece,
    Singles,
    Doubles,
    Triples,
    Quads,
    Spins,
    /// The share of lines that quads cleared.
    QuadRate,
    /// The most pieces in a row without an I.
    Drought,
    /// The lines that no quad cleared.
    Burn,
    /// The share of a drill's pieces that hit their target with the fewest presses.
    Accuracy,
    /// The most of those in a row.
    Streak,
    /// How near the placements came to the best, by the coach's review.
    ReviewAccuracy,
}

/// How a metric's value is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Count,
    /// The value is in milliseconds.
    Clock,
    Decimals(usize),
    Percent,
    /// The value is a step of the ladder, and the record has its name.
    Grade,
}

impl Metric {
    /// `None` if the record doesn't have it.
    pub fn of(self, record: &Record) -> Option<f64> {
        let [singles, doubles, triples, quads] = record.clears;
        let quad_lines = quads.saturating_mul(QUAD_ROWS);
        let value = match self {
            Self::Score => record.score as f64,
            Self::Time => record.time_ms.0 as f64,
            Self::Lines => record.lines.into(),
            Self::Level => record.level.0.into(),
            Self::StartLevel => record.start()?.0.into(),
            Self::Grade => record.grade_step()?.into(),
            Self::Pieces => record.pieces.into(),
            Self::Dug => record.dug?.into(),
            Self::PiecesPerSecond => record.pace().pieces_per_second,
            Self::KeysPerPiece => record.pace().keys_per_piece,
            Self::Faults => record.faults.into(),
            Self::FaultRate => percent(record.faults, record.pieces)?,
            Self::Attack => record.attack.into(),
            Self::AttackPerMinute => record.pace().attack_per_minute,
            Self::AttackPerPiece => f64::from(record.attack) / f64::from(record.pieces.max(1)),
            Self::Singles => singles.into(),
            Self::Doubles => doubles.into(),
            Self::Triples => triples.into(),
            Self::Quads => quads.into(),
            Self::Spins => record.spins.into(),
            Self::QuadRate => percent(quad_lines, record.lines)?,
            Self::Drought => record.longest_drought?.into(),
            Self::Burn => record.lines.saturating_sub(quad_lines).into(),
            Self::Accuracy => record.drill.as_ref().and_then(|drill| percent(drill.clean, drill.tries))?,
            Self::Streak => record.drill.as_ref()?.longest_streak.into(),
            Self::ReviewAccuracy => record.review.as_ref()?.accuracy,
        };
        Some(value)
    }

    pub fn notation(self) -> Notation {
        match self {
            Self::Time => Notation::Clock,
            Self::Grade => Notation::Grade,
            Self::PiecesPerSecond | Self::KeysPerPiece | Self::AttackPerPiece => Notation::Decimals(2),
            Self::AttackPerMinute => Notation::Decimals(1),
            Self::FaultRate | Self::QuadRate | Self::Accuracy | Self::ReviewAccuracy => Notation::Percent,
            _ => Notation::Count,
        }
    }
}

fn percent(part: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| 100.0 * f64::from(part) / f64::from(whole))
}
