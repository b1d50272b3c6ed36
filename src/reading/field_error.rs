//! Why the forgiving reader refused a value, and in which field.

use super::{Bounds, excerpt};
use serde::de::{self, Expected, Unexpected};
use std::fmt;

/// A fault, with where it stands.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct FieldError {
    /// The keys and list indices that lead to the field. Empty for the value as a whole.
    pub path: Vec<String>,
    pub fault: FieldFault,
}

/// What is wrong with one field.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FieldFault {
    #[error("no such field; the fields here are {}", known.join(", "))]
    UnknownField { known: &'static [&'static str] },
    #[error("\"{word}\" is not one of {}", known.join(", "))]
    UnknownWord { word: String, known: &'static [&'static str] },
    #[error("is missing")]
    Missing,
    #[error("is given twice, in different spellings")]
    GivenTwice,
    #[error("expected {expected}, found {found}")]
    WrongKind { expected: ValueKind, found: String },
    #[error("{number} is not between {} and {}", bounds.least, bounds.most)]
    OutOfRange { number: i64, bounds: Bounds },
    /// By the field's own type, whose error serde hands over only as text.
    #[error("{0}")]
    Refused(String),
}

/// The sort of value that a field takes.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ValueKind {
    #[error("a whole number")]
    WholeNumber,
    #[error("true or false")]
    Boolean,
    #[error("text")]
    Text,
    #[error("a list")]
    List,
    #[error("a list of {0}")]
    ListOf(usize),
    #[error("a table of fields")]
    Table,
    #[error("exactly one of {}", .0.join(", "))]
    OneOf(&'static [&'static str]),
}

impl FieldError {
    /// The path as files and messages write it: `handling.das`.
    pub fn field(&self) -> String {
        self.path.join(".")
    }

    /// The same error, as seen from the table or list around it.
    pub(super) fn inside(mut self, step: &str) -> Self {
        self.path.insert(0, excerpt(step));
        self
    }
}

impl From<FieldFault> for FieldError {
    fn from(fault: FieldFault) -> Self {
        Self { path: Vec::new(), fault }
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.field())?;
        }
        self.fault.fmt(f)
    }
}

impl de::Error for FieldError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        FieldFault::Refused(cause.to_string()).into()
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        match (found, Bounds::of(expected)) {
            (Unexpected::Signed(number), Some(bounds)) => FieldFault::OutOfRange { number, bounds }.into(),
            _ => Self::custom(format_args!("invalid value: {found}, expected {expected}")),
        }
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        FieldFault::UnknownField { known }.into()
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        FieldFault::UnknownWord { word: excerpt(word), known }.into()
    }

    fn missing_field(field: &'static str) -> Self {
        Self::from(FieldFault::Missing).inside(field)
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::from(FieldFault::GivenTwice).inside(field)
    }
}
