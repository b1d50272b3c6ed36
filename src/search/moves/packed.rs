//! A 10-wide stack in four words of six rows each, for the fast path.

use crate::matrix::{Cell, Stack};

pub const WIDTH: usize = 10;
pub const ROWS_PER_WORD: usize = 6;
/// The words that can hold cells.
pub const WORDS: usize = 4;
pub const WORD_BITS: u64 = (WIDTH * ROWS_PER_WORD) as u64;
/// Two more words stay empty, so that reading just above the stack needs no check.
const PADDED_WORDS: usize = WORDS + 2;
const TALLEST_PIECE: usize = 4;

// Masks: a word's bits in use, its lowest row, and the columns at its edges.
pub const WORD: u64 = (1 << WORD_BITS) - 1;
pub const ROW: u64 = (1 << WIDTH) - 1;
pub const LEFT_COLUMN: u64 = WORD / ROW;
pub const RIGHT_COLUMN: u64 = LEFT_COLUMN << (WIDTH - 1);

/// Row after row from the floor, with the left column in each row's lowest bit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Packed {
    pub(super) words: [u64; PADDED_WORDS],
    pub(super) height: usize,
}

impl Packed {
    pub const COLUMNS: usize = WIDTH;
    pub const ROWS: usize = WORDS * ROWS_PER_WORD;

    /// `None` unless the stack is 10 wide and low enough for any piece to land within the words.
    pub fn of(stack: &Stack) -> Option<Self> {
        if stack.width() != WIDTH || stack.height() + TALLEST_PIECE > Self::ROWS {
            return None;
        }
        Some(Self::from_rows(stack.rows().iter().copied()))
    }

    pub(super) fn from_rows(rows: impl Iterator<Item = u32>) -> Self {
        let mut packed = Self { words: [0; PADDED_WORDS], height: 0 };
        for (y, row) in rows.enumerate().filter(|&(_, row)| row != 0) {
            packed.words[y / ROWS_PER_WORD] |= u64::from(row) << (y % ROWS_PER_WORD * WIDTH);
            packed.height = y + 1;
        }
        packed
    }

    /// From a bit mask for each column, none with a cell above [`Self::ROWS`].
    pub fn from_columns(columns: &[u32; WIDTH]) -> Self {
        // Multiplying by this copies bit n to bit 10n, among others that the mask removes.
        const SPREAD: u64 = 1 | 1 << 9 | 1 << 18 | 1 << 27 | 1 << 36 | 1 << 45;
        let mut words = [0; PADDED_WORDS];
        for (x, &column) in columns.iter().enumerate() {
            for (index, word) in words[..WORDS].iter_mut().enumerate() {
                let cells = (column >> (index * ROWS_PER_WORD)) % (1 << ROWS_PER_WORD);
                *word |= ((u64::from(cells) * SPREAD) & LEFT_COLUMN) << x;
            }
        }
        let used_rows = columns.iter().fold(0, |used, column| used | column);
        Self { words, height: (u32::BITS - used_rows.leading_zeros()) as usize }
    }

    pub fn blocked(&self, cell: Cell) -> bool {
        cell.y < 0 || cell.x as usize >= WIDTH || self.row(cell.y as usize) >> cell.x & 1 == 1
    }

    pub(super) fn row(&self, y: usize) -> u32 {
        (self.words[y / ROWS_PER_WORD] >> (y % ROWS_PER_WORD * WIDTH) & ROW) as u32
    }

    /// Adds `shape` at a bit of a word, and removes full rows. The shape is `rows` high.
    ///
    /// It works in place, because copying words that were just stored stalls the processor.
    #[inline(always)]
    pub(super) fn place(&mut self, shape: u64, rows: usize, word: usize, bit: u32) {
        self.words[word] |= shape << bit & WORD;
        self.words[word + 1] |= shape >> (WORD_BITS - u64::from(bit));
        self.height = self.height.max(word * ROWS_PER_WORD + bit as usize / WIDTH + rows);
        // Adding one to a row carries into its last column only if the first nine are filled.
        let full = |word: u64| ((word & !RIGHT_COLUMN) + LEFT_COLUMN) & word & RIGHT_COLUMN;
        if full(self.words[word]) | full(self.words[word + 1]) != 0 {
            self.clear_full_rows();
        }
    }

    #[cold]
    fn clear_full_rows(&mut self) {
        *self = Self::from_rows((0..self.height).map(|y| self.row(y)).filter(|&row| u64::from(row) != ROW));
    }
}
