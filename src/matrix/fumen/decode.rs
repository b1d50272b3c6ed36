//! From a fumen string or link to its pages.

use super::digits::Reader;
use super::field::{self, CELLS, Field};
use super::{LONGEST_TEXT, MOST_COMMENT_BYTES, MOST_PAGES, Page, PagePiece, Rotation, WIDTH, comment, flag, quiz};
use crate::matrix::Cell;

pub fn decode(text: &str) -> Result<Vec<Page>, String> {
    if text.len() > LONGEST_TEXT {
        return Err(format!("the fumen is longer than the limit of {} MiB", LONGEST_TEXT >> 20));
    }
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let (cells, data) = find_data(&text).ok_or("no fumen found: expected text or a link containing v115@ or v110@")?;
    let mut decoder =
        Decoder { data: Reader::new(data)?, cells, base: Field::EMPTY, unchanged: 0, comment: String::new() };
    let (mut pages, mut comment_bytes) = (Vec::new(), 0);
    while pages.is_empty() || !decoder.data.is_empty() {
        let page = decoder.page().map_err(|cause| format!("page {}: {cause}", pages.len() + 1))?;
        comment_bytes += page.comment.len();
        if pages.len() == MOST_PAGES {
            return Err(format!("the fumen has more than the limit of {MOST_PAGES} pages"));
        }
        if comment_bytes > MOST_COMMENT_BYTES {
            return Err(format!("the fumen's comments pass the limit of {} MiB", MOST_COMMENT_BYTES >> 20));
        }
        pages.push(page);
    }
    Ok(pages)
}

/// The number of cells in this version's field, and the data after its marker.
fn find_data(text: &str) -> Option<(usize, &str)> {
    [("115@", CELLS), ("110@", CELLS - 2 * WIDTH)].into_iter().find_map(|(marker, cells)| {
        let (start, _) =
            text.match_indices(marker).find(|&(start, _)| text[..start].ends_with(['v', 'm', 'd', 'D']))?;
        Some((cells, text[start + marker.len()..].split('&').next()?))
    })
}

struct Decoder {
    data: Reader,
    cells: usize,
    base: Field,
    /// Pages still to come that have no field part.
    unchanged: usize,
    comment: String,
}

impl Decoder {
    fn page(&mut self) -> Result<Page, String> {
        self.field()?;
        let action = self.data.number(3)?;
        let (position, flags) = (action / 32 % self.cells, action / 32 / self.cells);
        let piece = field::piece_of(action % 8).map(|piece| {
            let rotation = Rotation::BY_CODE[action / 8 % 4];
            let stored = Cell::new((position % WIDTH) as i8, (self.cells / WIDTH) as i8 - 2 - (position / WIDTH) as i8);
            let centre = stored + PagePiece::correction(piece, rotation);
            PagePiece { piece, rotation, x: centre.x, y: centre.y }
        });
        if flags & flag::COMMENT != 0 {
            self.comment = comment::read(&mut self.data)?;
        }
        let page = self.base.page(piece, self.comment.clone());
        let locks = flags & flag::NO_LOCK == 0;
        if locks {
            self.base.lock(piece, flags)?;
            // Version 110 has no room for what a rise lifts above its lower field.
            self.base.0[..CELLS - self.cells].fill(0);
        }
        self.comment = quiz::carried(&self.comment, piece.filter(|_| locks).map(|piece| piece.piece));
        Ok(page)
    }

    fn field(&mut self) -> Result<(), String> {
        if self.unchanged > 0 {
            self.unchanged -= 1;
            return Ok(());
        }
        let mut index = CELLS - self.cells;
        while index < CELLS {
            let run = self.data.number(2)?;
            let (length, change) = (run % self.cells + 1, (run / self.cells) as i8 - 8);
            for code in
                self.base.0.get_mut(index..index + length).ok_or("a run of cells passes the end of the field")?
            {
                *code =
                    code.checked_add_signed(change).filter(|&code| code <= 8).ok_or("a cell has no valid colour")?;
            }
            if length == self.cells && change == 0 {
                self.unchanged = self.data.number(1)?;
            }
            index += length;
        }
        Ok(())
    }
}
