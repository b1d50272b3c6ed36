//! The bit-parallel fast path, for SRS shapes and kick tables on the usual 10 by 20 board.

mod flood;
mod tables;

use super::Placement;
use super::lanes::{Kernel, Lanes, accelerated};
use super::packed::{Packed, ROWS_PER_WORD, WIDTH};
use crate::matrix::{Cell, Piece};
use crate::rules::{Deal, Rules, Spin, Spun, default_rules};
use flood::{Landings, flood};
use std::sync::Arc;
use tables::Table;

/// Up to this height a new piece can turn and pass over the whole stack.
const OPEN_HEIGHT: usize = 16;

pub struct FastMoves {
    rules: Arc<Rules>,
    tables: Box<[Table; 7]>,
}

/// Calls `$work::<L, N>` with the fewest words that hold the stack, and whether to start from the spawn.
macro_rules! with_words {
    ($table:expr, $stack:expr, $work:ident($($argument:expr),*)) => {
        match ($stack.height + $table.reach_above).div_ceil(ROWS_PER_WORD) {
            0 | 1 => $work::<L, 1>($($argument,)* false),
            2 => $work::<L, 2>($($argument,)* false),
            _ if $stack.height <= OPEN_HEIGHT => $work::<L, 3>($($argument,)* false),
            _ => $work::<L, 5>($($argument,)* true),
        }
    };
}

impl FastMoves {
    /// `None` if the rules are not of the kind that the fast path serves.
    pub fn new(rules: &Arc<Rules>) -> Option<Self> {
        let (usual, rotation, field) = (default_rules(), &rules.rotation, rules.board);
        let empty = *usual.board.empty_board().stack();
        let outline = |rules: &Rules, piece| {
            let spawn = rules.rotation.spawn(rules.board, Deal::of(piece));
            (
                [0, 1, 2, 3].map(|turns| rules.rotation.shape(piece, turns)),
                spawn,
                rules.rotation.stepped_in(&empty, spawn),
            )
        };
        let suits = (field.columns(), field.rows()) == (WIDTH, 20)
            && field.ceiling() >= 36
            && !field.spawns_overlapping()
            && rotation.kicks.are_tables()
            && !rotation.random_orientation
            && Piece::ALL.into_iter().all(|piece| outline(rules, piece) == outline(&usual, piece));
        suits.then(|| Self { rules: rules.clone(), tables: Box::new(Piece::ALL.map(|piece| Table::new(rules, piece))) })
    }

    /// Adds each distinct set of cells once, with the best spin that it can have.
    pub fn placements(&self, stack: &Packed, piece: Piece, found: &mut Vec<Placement>) {
        accelerated(self.listing(stack, piece, found));
    }

    pub(super) fn listing<'a>(
        &'a self,
        stack: &'a Packed,
        piece: Piece,
        found: &'a mut Vec<Placement>,
    ) -> impl Kernel<Output = ()> {
        Listing { moves: self, stack, piece, found }
    }

    /// The sequences of placements for two pieces. The stack must leave room for both.
    pub(super) fn count_pairs(&self, stack: &Packed, [first, second]: [Piece; 2]) -> u64 {
        accelerated(Pairs { first: &self.tables[first as usize], second: &self.tables[second as usize], stack })
    }
}

struct Listing<'a> {
    moves: &'a FastMoves,
    stack: &'a Packed,
    piece: Piece,
    found: &'a mut Vec<Placement>,
}

impl Kernel for Listing<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        with_words!(self.moves.tables[self.piece as usize], self.stack, list(self));
    }
}

#[inline(always)]
fn list<L: Lanes, const N: usize>(Listing { moves, stack, piece, found }: Listing, from_spawn: bool) {
    let (table, rotation) = (&moves.tables[piece as usize], &moves.rules.rotation);
    let landings: Landings<L, N> = if piece == Piece::T {
        flood::<L, N, true>(table, stack, from_spawn)
    } else {
        flood::<L, N, false>(table, stack, from_spawn)
    };
    for word in 0..N {
        let (spun, by_last_kick) = (landings.spun.0[word].store(), landings.spun_by_last_kick.0[word].store());
        for (lane, mut places) in landings.places.0[word].store().into_iter().enumerate() {
            while places != 0 {
                let bit = places.trailing_zeros() as usize;
                places &= places - 1;
                let pose =
                    table.pose(piece, lane, Cell::new((bit % WIDTH) as i8, (word * ROWS_PER_WORD + bit / WIDTH) as i8));
                let spin = match (spun[lane] >> bit & 1, by_last_kick[lane] >> bit & 1) {
                    (0, _) => Spin::None,
                    (_, 0) => rotation.spin(|cell| stack.blocked(cell), pose, Spun::Yes),
                    _ => rotation.spin(|cell| stack.blocked(cell), pose, Spun::ByLastKick),
                };
                found.push(Placement { pose, spin });
            }
        }
    }
}

struct Pairs<'a> {
    first: &'a Table,
    second: &'a Table,
    stack: &'a Packed,
}

impl Kernel for Pairs<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let places = with_words!(self.first, self.stack, places_of(self.first, self.stack));
        let mut total = 0;
        for (word, lanes) in places.into_iter().enumerate() {
            for (lane, mut places) in lanes.into_iter().enumerate() {
                while places != 0 {
                    let after = self.stack.with(
                        self.first.shapes[lane],
                        self.first.heights[lane],
                        word,
                        places.trailing_zeros(),
                    );
                    places &= places - 1;
                    total += with_words!(self.second, after, count(self.second, &after));
                }
            }
        }
        total
    }
}

#[inline(always)]
fn places_of<L: Lanes, const N: usize>(table: &Table, stack: &Packed, from_spawn: bool) -> [[u64; 4]; 4] {
    let mut places = [[0; 4]; 4];
    for (stored, word) in places.iter_mut().zip(flood::<L, N, false>(table, stack, from_spawn).places.0) {
        *stored = word.store();
    }
    places
}

#[inline(always)]
fn count<L: Lanes, const N: usize>(table: &Table, stack: &Packed, from_spawn: bool) -> u64 {
    let mut total = 0;
    for word in flood::<L, N, false>(table, stack, from_spawn).places.0 {
        for lane in word.store() {
            total += u64::from(lane.count_ones());
        }
    }
    total
}
