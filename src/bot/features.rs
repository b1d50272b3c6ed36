//! What the net is told about a position: a few dozen facts, each picking one row of weights.
//!
//! Changing any of them means training the net again.

use crate::matrix::Piece;
use crate::rules::Chain;

/// A bit mask for each column, bit 0 on the floor.
pub type Columns = [u32; 10];

/// The pieces that the bag has yet to deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bag(u8);

impl Bag {
    pub const FULL: Self = Self(0x7f);

    /// An empty bag is a full one about to be opened.
    pub fn of(pieces: &[Piece]) -> Self {
        if pieces.is_empty() { Self::FULL } else { Self(pieces.iter().fold(0, |bits, &piece| bits | 1 << piece as u8)) }
    }

    pub fn has(self, piece: Piece) -> bool {
        self.0 >> piece as u8 & 1 == 1
    }

    pub fn before_dealing(self, piece: Piece) -> Self {
        Self(if self == Self::FULL { 0 } else { self.0 } | 1 << piece as u8)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub columns: Columns,
    pub chain: Chain,
    pub spare: Piece,
    pub bag: Bag,
    pub incoming: u8,
}

impl Situation {
    /// The kicks are nearly symmetric, so a mirrored position is worth the same and doubles what training sees.
    pub fn mirrored(mut self) -> Self {
        self.columns.reverse();
        self.spare = match self.spare {
            Piece::S => Piece::Z,
            Piece::Z => Piece::S,
            Piece::J => Piece::L,
            Piece::L => Piece::J,
            other => other,
        };
        self
    }
}

/// Lays the groups of rows end to end, and names where each begins.
macro_rules! groups {
    ($start:expr;) => { pub const ROWS: usize = $start; };
    ($start:expr; $name:ident = $size:expr, $($rest:tt)*) => {
        const $name: usize = $start;
        groups!($name + $size; $($rest)*);
    };
}

groups!(0;
    HEIGHT = 10 * 25,
    SLOPES = 8 * 81,
    NEIGHBOURS = 1024,
    TOP_HOLE = 10 * 72,
    HOLE_ROWS = 16,
    HOLE_RUNS = 16,
    COVER = 32,
    ROUGHNESS = 32,
    TALLEST = 25,
    CELLS = 64,
    READY_ROWS = 16,
    WELL = 10 * 10,
    FLAT_SLOT = 2 * 25,
    UPRIGHT_SLOT = 4 * 8,
    CHAIN = 2 * 10,
    SPARE = 7,
    BAG = 4 * 8,
    INCOMING = 16,
);

pub const MOST_ACTIVE: usize = 96;

pub struct Active {
    rows: [u16; MOST_ACTIVE],
    count: usize,
}

impl Active {
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.count]
    }

    #[inline(always)]
    fn add(&mut self, group: usize, index: u32) {
        self.rows[self.count] = group as u16 + index as u16;
        self.count += 1;
    }

    #[inline(always)]
    pub fn of(situation: &Situation) -> Self {
        let mut active = Self { rows: [0; MOST_ACTIVE], count: 0 };
        // A wall on either side spares the edges a case of their own.
        let mut walled = [!0; 12];
        walled[1..11].copy_from_slice(&situation.columns);
        let mut heights = [32; 12];
        for x in 1..11 {
            heights[x] = 32 - walled[x].leading_zeros();
        }
        active.add_surface(&walled, &heights);
        active.add_holes(&walled, &heights);
        active.add_rows(&situation.columns, &heights);
        active.add_slots(&walled, &heights);
        let Situation { chain, spare, bag, incoming, .. } = *situation;
        active.add(CHAIN, u32::from(chain.difficult.min(1) * 10 + chain.clears.min(9)));
        active.add(SPARE, spare as u32);
        active.add(BAG, (u32::from(bag.has(Piece::T)) * 2 + u32::from(bag.has(Piece::I))) * 8 + bag.0.count_ones());
        active.add(INCOMING, incoming.min(15).into());
        active
    }

    #[inline(always)]
    fn add_surface(&mut self, walled: &[u32; 12], heights: &[u32; 12]) {
        for x in 1..11 {
            self.add(HEIGHT + (x - 1) * 25, heights[x]);
            // The five cells of each neighbour from just under this column's top, which show overhangs too.
            let beside = |column: u32| (column << 1 | 1) >> heights[x] & 31;
            self.add(NEIGHBOURS, beside(walled[x - 1]) << 5 | beside(walled[x + 1]));
        }
        let slope = |x: usize| ((heights[x + 1] as i32 - heights[x] as i32).clamp(-4, 4) + 4) as u32;
        for x in 1..9 {
            self.add(SLOPES + (x - 1) * 81, slope(x) * 9 + slope(x + 1));
        }
    }

    #[inline(always)]
    fn add_holes(&mut self, walled: &[u32; 12], heights: &[u32; 12]) {
        let (mut rows, mut runs, mut cover) = (0, 0, 0);
        for x in 1..11 {
            let holes = !walled[x] & ((1 << heights[x]) - 1);
            let y = (holes | 1).ilog2();
            let depth = (heights[x].wrapping_sub(y + 2)).min(5);
            let size = (holes << (31 - y)).leading_ones().clamp(1, 3) - 1;
            let open = u32::from(heights[x - 1] <= y) * 2 + u32::from(heights[x + 1] <= y);
            self.add(TOP_HOLE + (x - 1) * 72, (depth * 3 + size) * 4 + open);
            // Taking the row back is quicker than a branch that can't be predicted.
            self.count -= usize::from(holes == 0);
            rows |= holes;
            runs += (holes & !(holes >> 1)).count_ones();
            cover += walled[x].unbounded_shr(holes.trailing_zeros()).count_ones().min(8);
        }
        self.add(HOLE_ROWS, u32::count_ones(rows).min(15));
        self.add(HOLE_RUNS, runs.min(15));
        self.add(COVER, cover.min(31));
    }

    #[inline(always)]
    fn add_rows(&mut self, columns: &Columns, heights: &[u32; 12]) {
        let (mut one_gap, mut two_gaps, mut cells, mut edges, mut tallest, mut lowest) = (0, 0, 0, 0, 0, u32::MAX);
        for x in 0..10 {
            two_gaps |= one_gap & !columns[x];
            one_gap |= !columns[x];
            cells += columns[x].count_ones();
            edges += (columns[x] ^ columns[x.saturating_sub(1)]).count_ones();
            tallest = heights[x + 1].max(tallest);
            lowest = lowest.min(heights[x + 1] << 4 | x as u32);
        }
        let ready: u32 = !two_gaps;
        self.add(ROUGHNESS, (edges / 2).min(31));
        self.add(TALLEST, tallest);
        // Few cells are told exactly, since a perfect clear depends on their number.
        self.add(CELLS, if cells < 40 { cells / 2 } else { (15 + cells / 8).min(63) });
        self.add(READY_ROWS, ready.count_ones().min(15));
        self.add(WELL, (lowest & 15) * 10 + (ready >> (lowest >> 4)).trailing_ones().min(9));
    }

    /// Places where a T could spin in, with how far their rows are from full.
    #[inline(always)]
    fn add_slots(&mut self, walled: &[u32; 12], heights: &[u32; 12]) {
        let gaps = |y: u32| walled.iter().map(|column| !column >> y & 1).sum::<u32>();
        let (mut flat, mut upright) = ([0; 12], [[0; 12]; 2]);
        let mut any = 0;
        for x in 1..11 {
            let (left, right) = (walled[x - 1], walled[x + 1]);
            let shaft = !(walled[x] | walled[x] >> 1 | walled[x] << 1 | 1);
            flat[x] = shaft & !left & !right & left << 1 & right << 1 & (left ^ right) >> 1;
            upright[0][x] = shaft & !left & left << 1 & left >> 1 & right & right << 1;
            upright[1][x] = shaft & !right & right << 1 & right >> 1 & left & left << 1;
            any |= flat[x] | upright[0][x] | upright[1][x];
        }
        for x in (1..11).filter(|_| any != 0) {
            if flat[x] != 0 {
                let y = flat[x].ilog2();
                self.add(
                    FLAT_SLOT,
                    u32::from(heights[x] < y) * 25 + (gaps(y - 1) - 1).min(4) * 5 + (gaps(y) - 3).min(4),
                );
            }
            for (slots, nub) in [(upright[0][x], x - 1), (upright[1][x], x + 1)] {
                if slots != 0 {
                    let y = slots.ilog2();
                    let (roofed, approach) = (walled[x] >> (y + 2) & 3 == 2, heights[nub] <= y + 2);
                    let missing = (gaps(y - 1) + gaps(y) + gaps(y + 1) - 4).min(7);
                    self.add(UPRIGHT_SLOT, (u32::from(roofed) * 2 + u32::from(approach)) * 8 + missing);
                }
            }
        }
    }
}
