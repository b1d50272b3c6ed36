//! Boards, pieces and fumen that were typed or pasted.

use super::sentences;
use crate::gui::words::{InWords, text};
use crate::matrix::fumen::{FumenError, LONGEST_TEXT, MOST_COMMENT_BYTES, MOST_PAGES, PageFault, WIDTH};
use crate::matrix::{BoardError, NotAPiece};
use crate::round::{Start, StartError};

impl InWords for NotAPiece {
    fn in_words(&self) -> String {
        text!("error-not-a-piece", letter = quotable(self.letter))
    }
}

impl InWords for BoardError {
    fn in_words(&self) -> String {
        match *self {
            Self::TooManyRows { rows, ceiling } => text!("error-board-too-many-rows", rows = rows, ceiling = ceiling),
            Self::RowWidth { row, cells, width } => {
                text!("error-board-row-width", row = row, cells = cells, width = width)
            }
            Self::NotACell { row, letter } => text!("error-board-not-a-cell", row = row, letter = quotable(letter)),
        }
    }
}

impl InWords for StartError {
    fn in_words(&self) -> String {
        match self {
            Self::Board(error) => sentences([text!("error-start-board"), error.in_words()]),
            Self::QueueTooLong => text!("error-start-queue-too-long", most = Start::LONGEST_QUEUE),
        }
    }
}

impl InWords for FumenError {
    fn in_words(&self) -> String {
        match *self {
            Self::NotFound => text!("error-fumen-not-found"),
            Self::NotADigit(letter) => text!("error-fumen-not-a-digit", letter = quotable(letter)),
            Self::TooLong => text!("error-fumen-too-long", mebibytes = LONGEST_TEXT >> 20),
            Self::TooManyPages => text!("error-fumen-too-many-pages", most = MOST_PAGES),
            Self::TooMuchComment => text!("error-fumen-too-much-comment", mebibytes = MOST_COMMENT_BYTES >> 20),
            Self::PageCount(count) => text!("error-fumen-page-count", count = count, most = MOST_PAGES),
            Self::BoardWidth => text!("error-fumen-board-width", width = WIDTH),
            Self::Page { number, fault } => page_fault(number, fault),
        }
    }
}

fn page_fault(page: usize, fault: PageFault) -> String {
    match fault {
        PageFault::CutShort => text!("error-fumen-cut-short", page = page),
        PageFault::RunPastEnd => text!("error-fumen-run-past-end", page = page),
        PageFault::NoColour => text!("error-fumen-no-colour", page = page),
        PageFault::PieceOutside => text!("error-fumen-piece-outside", page = page),
        PageFault::CentreOutside { x, y } => text!("error-fumen-centre-outside", page = page, x = x, y = y),
        PageFault::CommentTooLong { length, most } => {
            text!("error-fumen-comment-too-long", page = page, length = length, most = most)
        }
        PageFault::Rows(error) => sentences([text!("error-fumen-rows", page = page), error.in_words()]),
        PageFault::Garbage(error) => sentences([text!("error-fumen-garbage", page = page), error.in_words()]),
    }
}

/// A character that would draw as nothing is spelled out.
fn quotable(letter: char) -> String {
    if letter.is_ascii_graphic() { letter.into() } else { letter.escape_debug().collect() }
}
