//! From pages to a fumen string.

use super::digits::{HIGHEST_DIGIT, Writer};
use super::grid::{self, CELLS, Grid, HIGHEST_CODE};
use super::operation::Operation;
use super::{FumenError, MOST_PAGES, Page, PageFault, PagePiece, comment, decode, quiz};

pub fn encode(pages: &[Page]) -> Result<String, FumenError> {
    if pages.is_empty() || pages.len() > MOST_PAGES {
        return Err(FumenError::PageCount(pages.len()));
    }
    let mut encoder = Encoder { data: Writer::default(), grid: Grid::EMPTY, counter: None, comment: String::new() };
    for (number, page) in (1..).zip(pages) {
        encoder.write_page(page).map_err(|fault| FumenError::Page { number, fault })?;
    }
    // Whatever is written must read back, also with the line end that printing it adds.
    let text = encoder.data.finish();
    decode(&format!("{text}\r\n"))?;
    Ok(text)
}

/// Keeps what a decoder would have after the last page, so as to write only the difference.
struct Encoder {
    data: Writer,
    grid: Grid,
    /// Where the digit stands that counts the current run of unchanged pages.
    counter: Option<usize>,
    comment: String,
}

impl Encoder {
    fn write_page(&mut self, page: &Page) -> Result<(), PageFault> {
        let is_first = self.data.digits.is_empty();
        let is_inside = |piece: PagePiece| piece.cells().iter().all(|cell| grid::index_of(cell).is_some());
        let operation = Operation {
            piece: page.piece,
            locks: page.piece.is_none_or(is_inside),
            has_comment: page.comment != self.comment,
            standard_colours: is_first,
            ..Operation::default()
        };
        self.write_cells(Grid::of(page)?);
        self.data.number(operation.to_number()?, 3);
        if operation.has_comment {
            comment::write(&mut self.data, &page.comment)?;
        }

        self.grid.apply(operation)?;
        self.comment = quiz::carried(&page.comment, operation.locked_piece());
        Ok(())
    }

    fn write_cells(&mut self, grid: Grid) {
        let is_unchanged = grid == self.grid;
        if is_unchanged
            && let Some(counter) = self.counter
            && self.data.digits[counter] < HIGHEST_DIGIT
        {
            self.data.digits[counter] += 1;
            return;
        }
        let changes: Vec<u8> =
            grid.codes.iter().zip(self.grid.codes).map(|(new, old)| new + HIGHEST_CODE - old).collect();
        for run in changes.chunk_by(PartialEq::eq) {
            self.data.number(usize::from(run[0]) * CELLS + run.len() - 1, 2);
        }
        self.counter = None;
        if is_unchanged {
            self.counter = Some(self.data.digits.len());
            self.data.number(0, 1);
        }
        self.grid = grid;
    }
}
