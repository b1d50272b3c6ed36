//! Why a fumen can't be read or written.

use super::{LONGEST_TEXT, MOST_COMMENT_BYTES, MOST_PAGES, WIDTH};
use crate::matrix::BoardError;

/// What is wrong with a fumen as a whole, or with one of its pages.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum FumenError {
    #[error("no fumen found: expected text or a link containing v115@ or v110@")]
    NotFound,
    #[error("{0:?} is not a fumen character")]
    NotADigit(char),
    #[error("the fumen is longer than the limit of {} MiB", LONGEST_TEXT >> 20)]
    TooLong,
    #[error("the fumen has more than the limit of {MOST_PAGES} pages")]
    TooManyPages,
    #[error("the fumen's comments pass the limit of {} MiB", MOST_COMMENT_BYTES >> 20)]
    TooMuchComment,
    #[error("a fumen has 1 to {MOST_PAGES} pages, not {0}")]
    PageCount(usize),
    #[error("fumen holds only boards {WIDTH} wide")]
    BoardWidth,
    /// Pages count from 1.
    #[error("page {number}: {fault}")]
    Page { number: usize, fault: PageFault },
}

/// What is wrong with one page.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PageFault {
    #[error("the data ends inside the page; was it cut short?")]
    CutShort,
    #[error("a run of cells passes the end of the field")]
    RunPastEnd,
    #[error("a cell has no valid colour")]
    NoColour,
    #[error("the piece lies outside the field")]
    PieceOutside,
    #[error("piece: ({x}, {y}) is outside the field")]
    CentreOutside { x: i8, y: i8 },
    #[error("comment: takes {length} characters once escaped, and fumen holds {most}")]
    CommentTooLong { length: usize, most: usize },
    #[error("rows: {0}")]
    Rows(BoardError),
    #[error("garbage: {0}")]
    Garbage(BoardError),
}
