//! Why rules can't be read or played.

use super::file::{LONGEST_ABOUT, VERSION};
use super::grades::LONGEST_GRADE;
use super::{BadRulesName, Level};
use crate::reading::{FieldError, TomlError};

/// What is wrong with the text of a rule file, and on which line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RuleFileError {
    #[error(transparent)]
    Syntax(#[from] TomlError),
    #[error("line {line}: version: {found} is from a newer Tuckspin; this one reads {VERSION}")]
    Newer { line: usize, found: u64 },
    #[error("line {line}: {error}")]
    Field { line: usize, error: FieldError },
    #[error("line {line}: {error}")]
    Unplayable { line: usize, error: Unplayable },
}

/// What is wrong with rules whose every field has the right type.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unplayable {
    #[error("{}: must be {VERSION}", self.field())]
    Version,
    #[error("{}: {}", self.field(), .0)]
    Name(#[from] BadRulesName),
    #[error("{}: must be one line of at most {LONGEST_ABOUT} characters", self.field())]
    About,
    #[error("{}: must come to between 10 and 1000 ticks a second", self.field())]
    TickRate,
    #[error("{}: must come to between 10 and 1000 ticks a second", self.field())]
    ClockRate,
    #[error("{}: must be between -16 and 16", self.field())]
    SpawnColumn,
    #[error("{}: must be between -8 and 8", self.field())]
    SpawnRow,
    #[error("{}: needs at least one [level, rows, ticks]", self.field())]
    NoGravity,
    #[error("{}: levels must rise", self.field())]
    GravityOrder { index: usize },
    #[error("{}: must be between `first` and {highest}", self.field())]
    HighestStart { highest: Level },
    #[error("{}: a grade's name has at most {LONGEST_GRADE} plain characters", self.field())]
    GradeName,
    #[error("{}: scores must rise", self.field())]
    GradeOrder { index: usize },
}

impl Unplayable {
    /// The dotted path of the field at fault.
    pub fn field(self) -> String {
        match self {
            Self::Version => "version".into(),
            Self::Name(_) => "name".into(),
            Self::About => "about".into(),
            Self::TickRate => "time.rate".into(),
            Self::ClockRate => "time.clock".into(),
            Self::SpawnColumn => "rotation.spawn.corner.column".into(),
            Self::SpawnRow => "rotation.spawn.corner.row".into(),
            Self::NoGravity => "gravity.steps".into(),
            Self::GravityOrder { index } => format!("gravity.steps.{index}"),
            Self::HighestStart { .. } => "levels.highest_start".into(),
            Self::GradeName => "grades".into(),
            Self::GradeOrder { index } => format!("grades.ladder.{index}"),
        }
    }
}
