//! From pages to a fumen string.

use super::digits::Writer;
use super::field::{self, CELLS, Field};
use super::{HEIGHT, MOST_PAGES, Page, PagePiece, Rotation, WIDTH, comment, flag, quiz};

pub fn encode(pages: &[Page]) -> Result<String, String> {
    if pages.is_empty() || pages.len() > MOST_PAGES {
        return Err(format!("a fumen has 1 to {MOST_PAGES} pages, not {}", pages.len()));
    }
    let mut encoder = Encoder { data: Writer::default(), base: Field::EMPTY, counter: None, comment: String::new() };
    for (index, page) in pages.iter().enumerate() {
        encoder.page(page, index == 0).map_err(|cause| format!("page {}: {cause}", index + 1))?;
    }
    Ok(encoder.data.finish())
}

struct Encoder {
    data: Writer,
    base: Field,
    /// Where the digit stands that counts the current run of unchanged pages.
    counter: Option<usize>,
    comment: String,
}

impl Encoder {
    fn page(&mut self, page: &Page, first: bool) -> Result<(), String> {
        self.field(Field::of(page)?);
        let placed = page.piece.map_or(Ok(0), piece_code)?;
        let locks = page.piece.is_none_or(|piece| piece.cells().iter().all(|cell| field::index_of(cell).is_some()));
        let commented = page.comment != self.comment;
        let flags = [(first, flag::COLOURS), (commented, flag::COMMENT), (!locks, flag::NO_LOCK)];
        self.data
            .number(placed + 32 * CELLS * flags.iter().filter(|(on, _)| *on).map(|(_, bit)| bit).sum::<usize>(), 3);
        if commented {
            comment::write(&mut self.data, &page.comment)?;
        }
        if locks {
            self.base.lock(page.piece, 0)?;
        }
        self.comment = quiz::carried(&page.comment, page.piece.filter(|_| locks).map(|piece| piece.piece));
        Ok(())
    }

    fn field(&mut self, field: Field) {
        let unchanged = field == self.base;
        if let Some(counter) = self.counter.filter(|&counter| unchanged && self.data.0[counter] < 63) {
            self.data.0[counter] += 1;
            return;
        }
        let changes: Vec<u8> = field.0.iter().zip(self.base.0).map(|(new, old)| new + 8 - old).collect();
        for run in changes.chunk_by(PartialEq::eq) {
            self.data.number(usize::from(run[0]) * CELLS + run.len() - 1, 2);
        }
        self.counter = unchanged.then_some(self.data.0.len());
        if unchanged {
            self.data.number(0, 1);
        }
        self.base = field;
    }
}

fn piece_code(piece: PagePiece) -> Result<usize, String> {
    let correction = PagePiece::correction(piece.piece, piece.rotation);
    let (x, y) = (i32::from(piece.x) - i32::from(correction.x), i32::from(piece.y) - i32::from(correction.y));
    if !(0..WIDTH as i32).contains(&x) || !(-1..HEIGHT as i32).contains(&y) {
        return Err(format!("piece: ({}, {}) is outside the field", piece.x, piece.y));
    }
    let position = (HEIGHT as i32 - 1 - y) as usize * WIDTH + x as usize;
    let rotation = Rotation::BY_CODE.iter().position(|&rotation| rotation == piece.rotation).unwrap_or_default();
    Ok(usize::from(field::code_of(piece.piece.letter())) + 8 * rotation + 32 * position)
}
