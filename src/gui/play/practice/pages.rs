//! The fumen that is open in practice, and the page that it is open at.

use crate::engine::Sequel;
use crate::gui::words::{InWords, text};
use crate::matrix::fumen::{Page, Quiz};
use crate::matrix::{Board, Cells, Piece};
use crate::round::Start;
use crate::search::pattern::Pattern;

/// In characters, which is about what the advice line holds.
const LONGEST_COMMENT: usize = 200;

/// Either way from the open one. Some pages between two pieces may have only a comment.
const PAGES_FOLLOWED: usize = 8;

/// With no fumen open, it has no pages.
#[derive(Default)]
pub struct Pages {
    pages: Vec<Page>,
    open: usize,
    /// The last that was put on the board. Play turns the pages on from there.
    loaded: usize,
}

impl Pages {
    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, open: 0, loaded: 0 }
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

    pub fn turn_on(&mut self) {
        self.open += usize::from(self.has_later());
    }

    pub fn note_that_play_begins(&mut self) {
        self.loaded = self.open;
    }

    pub fn go_to_where_play_began(&mut self) {
        self.open = self.loaded;
    }

    /// The open page as a position. Its queue is the quiz's, or else the pieces that the pages go on to place.
    pub fn start(&self) -> Option<Start> {
        let page = self.pages.get(self.open)?;
        let start = Start { rows: page.rows.clone(), sequel: Sequel::FreshBag, ..Start::default() };
        if let Some(Quiz { hold, queue }) = page.quiz() {
            return Some(Start { hold, ..start.with_queue(&queue) });
        }
        let placed = self.pages[self.open..].iter().map_while(|page| Some(page.piece?.piece));
        let queue: Vec<Piece> = placed.take(Pattern::LONGEST).collect();
        Some(start.with_queue(&queue))
    }

    /// The open page's piece and where it goes, as long as the board is still the page's.
    pub fn target(&self, board: &Board) -> Option<(Piece, Cells)> {
        let page = self.pages.get(self.open)?;
        let piece = page.piece?;
        shows(page, board).then(|| (piece.piece, piece.cells()))
    }

    /// Turns to a page nearby that has this board, as playing a page's piece or undoing it leads to. Says if one has.
    pub fn follow(&mut self, board: &Board) -> bool {
        let later = (self.open..self.pages.len()).take(PAGES_FOLLOWED);
        let earlier = (0..self.open).rev().take(PAGES_FOLLOWED);
        let with_the_board: Vec<usize> =
            later.chain(earlier).filter(|&index| shows(&self.pages[index], board)).collect();
        let with_a_piece = with_the_board.iter().find(|&&index| self.pages[index].piece.is_some());
        let Some(&index) = with_a_piece.or(with_the_board.first()) else { return false };
        self.open = index;
        true
    }
}

/// Whatever the colours.
fn shows(page: &Page, board: &Board) -> bool {
    page.board(board.stack().ceiling()).is_ok_and(|drawn| drawn.stack() == board.stack())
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
