//! Rule files, the checks on rules, and the names of rule sets.

use super::{sentences, shown};
use crate::gui::words::{InWords, text};
use crate::rules::{
    BadRulesName, BadStartingLevel, LONGEST_ABOUT, LONGEST_GRADE, LONGEST_NAME, RuleFileError, Unplayable,
};
use crate::store::{RulesNameError, RulesWarning};

impl InWords for RuleFileError {
    fn in_words(&self) -> String {
        match self {
            Self::Syntax(error) => error.in_words(),
            Self::Newer { found, .. } => text!("error-rules-newer", format = *found),
            Self::Field { line, error } => sentences([error.in_words(), text!("error-rules-see-line", line = *line)]),
            Self::Unplayable { line, error } => {
                sentences([error.in_words(), text!("error-rules-see-line", line = *line)])
            }
        }
    }
}

impl InWords for Unplayable {
    fn in_words(&self) -> String {
        let field = self.field();
        match self {
            Self::Version => text!("error-rules-version", field = field),
            Self::Name(error) => error.in_words(),
            Self::About => text!("error-rules-about", field = field, most = LONGEST_ABOUT),
            Self::TickRate | Self::ClockRate => text!("error-rules-rate", field = field),
            Self::SpawnColumn => text!("error-rules-spawn-column", field = field),
            Self::SpawnRow => text!("error-rules-spawn-row", field = field),
            Self::NoGravity => text!("error-rules-no-gravity", field = field),
            Self::GravityOrder { .. } => text!("error-rules-gravity-order", field = field),
            Self::HighestStart { highest } => text!("error-rules-highest-start", field = field, highest = highest.0),
            Self::GradeName => text!("error-rules-grade-name", most = LONGEST_GRADE),
            Self::GradeOrder { .. } => text!("error-rules-grade-order", field = field),
        }
    }
}

impl InWords for BadStartingLevel {
    fn in_words(&self) -> String {
        text!("error-starting-level", level = self.level.0, first = self.first.0, highest = self.highest.0)
    }
}

impl InWords for BadRulesName {
    fn in_words(&self) -> String {
        text!("error-rules-name-invalid", most = LONGEST_NAME)
    }
}

impl InWords for RulesNameError {
    fn in_words(&self) -> String {
        match self {
            Self::Invalid(error) => error.in_words(),
            Self::Shipped { name } => text!("error-rules-name-shipped", name = name),
            Self::Taken { name } => text!("error-rules-name-taken", name = name),
        }
    }
}

impl InWords for RulesWarning {
    fn in_words(&self) -> String {
        match self {
            Self::Misnamed { path, cause } => {
                sentences([text!("warning-rules-misnamed", path = shown(path)), cause.in_words()])
            }
            Self::Unusable(error) => error.in_words(),
        }
    }
}
