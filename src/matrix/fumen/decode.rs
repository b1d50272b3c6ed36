//! From a fumen string or link to its pages.

use super::digits::Reader;
use super::grid::{CELLS, Grid, HIGHEST_CODE};
use super::operation::Operation;
use super::{FumenError, LONGEST_TEXT, MOST_COMMENT_BYTES, MOST_PAGES, Page, PageFault, WIDTH, comment, quiz};

/// What tells the versions apart.
struct Version {
    marker: &'static str,
    /// The size of its grid, whose last cells are the last of ours.
    cells: usize,
}

const VERSIONS: [Version; 2] =
    [Version { marker: "115@", cells: CELLS }, Version { marker: "110@", cells: CELLS - 2 * WIDTH }];

impl Version {
    /// What follows the marker, up to a link's next parameter.
    fn data_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut starts = text.match_indices(self.marker).map(|(start, _)| start);
        let start = starts.find(|&start| text[..start].ends_with(['v', 'm', 'd', 'D']))?;
        text[start + self.marker.len()..].split('&').next()
    }
}

pub fn decode(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > LONGEST_TEXT {
        return Err(FumenError::TooLong);
    }
    let mut decoder = Decoder::find_in(&percent_encoding::percent_decode_str(text).decode_utf8_lossy())?;
    let mut pages = Vec::new();
    let mut comment_bytes = 0;
    while pages.is_empty() || !decoder.data.is_empty() {
        let page = decoder.read_page().map_err(|fault| FumenError::Page { number: pages.len() + 1, fault })?;
        comment_bytes += page.comment.len();
        if pages.len() == MOST_PAGES {
            return Err(FumenError::TooManyPages);
        }
        if comment_bytes > MOST_COMMENT_BYTES {
            return Err(FumenError::TooMuchComment);
        }
        pages.push(page);
    }
    Ok(pages)
}

/// Each page is stored as its difference from what the page before left behind.
struct Decoder {
    data: Reader,
    cells: usize,
    grid: Grid,
    /// Pages still to come that change no cell, and so store none.
    unchanged_pages: usize,
    comment: String,
}

impl Decoder {
    fn find_in(text: &str) -> Result<Self, FumenError> {
        for version in VERSIONS {
            if let Some(data) = version.data_in(text) {
                let data = Reader::new(data)?;
                return Ok(Self {
                    data,
                    cells: version.cells,
                    grid: Grid::EMPTY,
                    unchanged_pages: 0,
                    comment: String::new(),
                });
            }
        }
        Err(FumenError::NotFound)
    }

    fn read_page(&mut self) -> Result<Page, PageFault> {
        self.read_cells()?;
        let operation = Operation::from_number(self.data.number(3)?, self.cells);
        if operation.has_comment {
            self.comment = comment::read(&mut self.data)?;
        }
        let page = self.grid.to_page(operation.piece, self.comment.clone());

        self.grid.apply(operation)?;
        // Version 110 has no room for what a rise lifts above its lower field.
        self.grid.codes[..CELLS - self.cells].fill(0);
        self.comment = quiz::carried(&self.comment, operation.locked_piece());
        Ok(page)
    }

    /// Reads runs of cells whose codes all change by the same amount.
    fn read_cells(&mut self) -> Result<(), PageFault> {
        if self.unchanged_pages > 0 {
            self.unchanged_pages -= 1;
            return Ok(());
        }
        let mut index = CELLS - self.cells;
        while index < CELLS {
            let run = self.data.number(2)?;
            let length = run % self.cells + 1;
            let change = (run / self.cells) as i8 - HIGHEST_CODE as i8;
            for code in self.grid.codes.get_mut(index..index + length).ok_or(PageFault::RunPastEnd)? {
                let changed = code.checked_add_signed(change).filter(|&changed| changed <= HIGHEST_CODE);
                *code = changed.ok_or(PageFault::NoColour)?;
            }
            if length == self.cells && change == 0 {
                self.unchanged_pages = self.data.number(1)?;
            }
            index += length;
        }
        Ok(())
    }
}
