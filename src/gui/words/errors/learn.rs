//! The player's own lessons, openers and puzzles, and queue patterns.

use super::sentences;
use crate::coach::opener::{MOST_DIAGRAMS, MOST_PIECES, OpenerFault};
use crate::gui::words::{InWords, text};
use crate::learn::lesson::{LONGEST_QUEUE, LONGEST_SAYING, LessonFault, MOST_STEPS, button_words};
use crate::reading::DataError;
use crate::search::pattern::{Pattern, PatternError};
use crate::search::perfect_clear::{MOST_QUEUES, RateError};
use crate::store::PuzzleNameError;

impl<F: InWords> InWords for DataError<F> {
    fn in_words(&self) -> String {
        let at = |line: usize, fault: String| sentences([fault, text!("error-rules-see-line", line = line)]);
        match self {
            Self::Syntax(error) => error.in_words(),
            Self::Newer { line } => at(*line, text!("error-data-newer")),
            Self::Field { line, error } => at(*line, error.in_words()),
            Self::Content { line, fault } => at(*line, fault.in_words()),
        }
    }
}

impl InWords for LessonFault {
    fn in_words(&self) -> String {
        match self {
            Self::UnknownRules { name } => text!("error-lesson-rules", name = name),
            Self::Level(error) => error.in_words(),
            Self::StepCount => text!("error-lesson-steps", most = MOST_STEPS),
            Self::LongSaying => text!("error-lesson-long-saying", most = LONGEST_SAYING),
            Self::UnknownKey { word } => text!("error-lesson-key", word = word, known = button_words()),
            Self::Board(error) => error.in_words(),
            Self::Queue(error) => error.in_words(),
            Self::QueueLength => text!("queue-length", most = LONGEST_QUEUE),
            Self::NothingToBuild => text!("error-lesson-nothing-to-build"),
            Self::Impossible => text!("error-lesson-impossible"),
            Self::NotFound => text!("error-lesson-not-found"),
        }
    }
}

impl InWords for OpenerFault {
    fn in_words(&self) -> String {
        match self {
            Self::Count => text!("error-opener-count", most = MOST_DIAGRAMS),
            Self::Board(error) => error.in_words(),
            Self::NotItsShape { letter } => text!("error-opener-shape", letter = letter.to_string()),
            Self::PieceCount => text!("error-opener-pieces", most = MOST_PIECES),
            Self::DoesNotFollow => text!("error-opener-does-not-follow"),
            Self::CannotBeBuilt => text!("error-opener-cannot-be-built"),
        }
    }
}

impl InWords for PuzzleNameError {
    fn in_words(&self) -> String {
        match self {
            Self::Invalid(error) => error.in_words(),
            Self::Taken { name } => text!("error-puzzle-name-taken", name = name),
        }
    }
}

impl InWords for PatternError {
    fn in_words(&self) -> String {
        match self {
            Self::NotAPiece(error) => error.in_words(),
            Self::Length => text!("queue-length", most = Pattern::LONGEST),
            Self::Unclosed => text!("error-pattern-unclosed"),
            Self::Repeated(piece) => text!("error-pattern-repeated", piece = piece.letter().to_string()),
            Self::EmptySet => text!("error-pattern-empty-set"),
            Self::Count { most } => text!("error-pattern-count", most = *most),
        }
    }
}

impl InWords for RateError {
    fn in_words(&self) -> String {
        match self {
            Self::AboveTheHeight { .. } => text!("no-perfect-clear-too-high"),
            Self::TooManyQueues => text!("odds-too-many-queues", most = MOST_QUEUES),
            Self::GaveUp => text!("no-perfect-clear-gave-up"),
        }
    }
}
