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

/// A link may show a shortened copy of its fumen before the whole one.
const MOST_FUMENS_TRIED: usize = 4;

/// The first whole fumen in a text, whatever stands around it. If none is whole, the first one's fault.
pub fn decode(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > LONGEST_TEXT {
        return Err(FumenError::TooLong);
    }
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let starts = text.match_indices(['v', 'm', 'd', 'D']).map(|(letter, _)| &text[letter + 1..]);
    let mut first_fault = None;
    for decoder in starts.filter_map(Decoder::at).take(MOST_FUMENS_TRIED) {
        match decoder.read_pages() {
            Ok(pages) => return Ok(pages),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or(FumenError::NotFound))
}

/// Each page is stored as its difference from what the page before left behind.
struct Decoder<'a> {
    data: Reader<'a>,
    cells: usize,
    grid: Grid,
    /// Pages still to come that change no cell, and so store none.
    unchanged_pages: usize,
    comment: String,
}

impl<'a> Decoder<'a> {
    /// `None` unless the text begins with a version's marker.
    fn at(text: &'a str) -> Option<Self> {
        let version = VERSIONS.iter().find(|version| text.starts_with(version.marker))?;
        let data = Reader::new(&text[version.marker.len()..]);
        Some(Self { data, cells: version.cells, grid: Grid::EMPTY, unchanged_pages: 0, comment: String::new() })
    }

    fn read_pages(mut self) -> Result<Vec<Page>, FumenError> {
        let mut pages = Vec::new();
        let mut comment_bytes = 0;
        while pages.is_empty() || !self.data.is_empty() {
            // Words are made of fumen's digits too, and data may be wrapped, so only reading on tells them apart.
            let may_be_over = !pages.is_empty() && self.unchanged_pages == 0 && self.data.is_at_end_of_word();
            let page = match self.read_page() {
                Ok(page) => page,
                Err(_) if may_be_over => break,
                Err(fault) => return Err(self.explain(fault, pages.len() + 1)),
            };
            comment_bytes += page.comment.len();
            if pages.len() == MOST_PAGES {
                return Err(FumenError::TooManyPages);
            }
            if comment_bytes > MOST_COMMENT_BYTES {
                return Err(FumenError::TooMuchComment);
            }
            pages.push(page);
        }
        match self.data.stray_character() {
            // More pages were promised, so this is damage and not the end of a sentence.
            Some(stray) if self.unchanged_pages > 0 => Err(FumenError::NotADigit(stray)),
            _ => Ok(pages),
        }
    }

    fn explain(&self, fault: PageFault, page_number: usize) -> FumenError {
        match self.data.stray_character() {
            Some(stray) if fault == PageFault::CutShort => FumenError::NotADigit(stray),
            _ => FumenError::Page { number: page_number, fault },
        }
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
