//! The fumen that is open in practice, and the page that it is open at.

use super::questions::LONGEST_TYPED;
use crate::gui::words::{InWords, text};
use crate::matrix::fumen::{Page, Quiz};
use crate::matrix::{Board, Cells, Piece};
use crate::round::Start;

/// In characters, which is about what the advice line holds.
const LONGEST_COMMENT: usize = 200;

/// With no fumen open, it has no pages.
#[derive(Default)]
pub struct Pages {
    pages: Vec<Page>,
    open: usize,
}

impl Pages {
    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, open: 0 }
    }

    pub fn has_earlier(&self) -> bool {
        self.open > 0
    }

    pub fn has_later(&self) -> bool {
        self.open + 1 < self.pages.len()
    }

    pub fn turn_back(&mut self) {
        self.open = self.open.saturating_sub(1);
    }

    /// Says whether there was a page to turn to.
    pub fn turn_on(&mut self) -> bool {
        let has_later = self.has_later();
        self.open += usize::from(has_later);
        has_later
    }

    /// The open page as a position. Its queue is the quiz's, or else the pieces that the pages go on to place.
    pub fn start(&self) -> Option<Start> {
        let page = self.pages.get(self.open)?;
        let start = Start { rows: page.rows.clone(), ..Start::default() };
        if let Some(Quiz { hold, queue }) = page.quiz() {
            return Some(Start { hold, ..start.with_queue(&queue) });
        }
        let placed = self.pages[self.open..].iter().map_while(|page| Some(page.piece?.piece));
        let queue: Vec<Piece> = placed.take(LONGEST_TYPED).collect();
        Some(start.with_queue(&queue))
    }

    /// Where the open page puts its piece, as long as the board is still the page's.
    pub fn target(&self, board: &Board) -> Option<Cells> {
        let page = self.pages.get(self.open)?;
        let piece = page.piece?;
        (page.rows == board.to_rows()).then(|| piece.cells())
    }
}

impl InWords for Pages {
    fn in_words(&self) -> String {
        let comment: String = match self.pages.get(self.open) {
            Some(page) if page.quiz().is_none() => {
                page.comment.replace(char::is_control, " ").chars().take(LONGEST_COMMENT).collect()
            }
            _ => String::new(),
        };
        let number = self.open + 1;
        let count = self.pages.len();
        let line = text!("practice-page", number = number, count = count, comment = comment);
        line.trim_end().into()
    }
}
