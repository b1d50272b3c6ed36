//! The bit-parallel fast path, for SRS shapes and kick tables on the usual 10 by 20 board.

mod flood;
mod gate;
mod masks;

use super::Placement;
use super::lanes::{Kernel, LANES, Lanes, PerLane, accelerated};
use super::packed::{Packed, ROWS_PER_WORD, WIDTH, WORDS};
use crate::matrix::{Cell, Piece};
use crate::rules::{Rules, Spin, Spun};
use enum_map::EnumMap;
use flood::{Origin, WITH_SPINS, WITHOUT_SPINS, flood};
use masks::PieceMasks;
use std::sync::Arc;

/// Up to this height a new piece can turn and pass over the whole stack.
const OPEN_HEIGHT: usize = 16;

/// The masks for one rule set, which the gate has passed.
pub struct FastMoves {
    rules: Arc<Rules>,
    masks: Box<EnumMap<Piece, PieceMasks>>,
}

/// Calls `$work::<L, N>` with the fewest words that hold the stack, and with the flood's origin as a last argument.
macro_rules! with_words {
    ($masks:expr, $stack:expr, $work:ident($($argument:expr),*)) => {
        match $stack.height + $masks.reach_above {
            rows if rows <= ROWS_PER_WORD => $work::<L, 1>($($argument,)* Origin::OpenSky),
            rows if rows <= 2 * ROWS_PER_WORD => $work::<L, 2>($($argument,)* Origin::OpenSky),
            _ if $stack.height <= OPEN_HEIGHT => $work::<L, 3>($($argument,)* Origin::OpenSky),
            _ => $work::<L, 5>($($argument,)* Origin::Spawn),
        }
    };
}

impl FastMoves {
    /// Whether the rules are of the kind that the fast path serves.
    pub fn suits(rules: &Rules) -> bool {
        gate::suits(rules)
    }

    /// `None` unless the rules suit.
    pub fn new(rules: &Arc<Rules>) -> Option<Self> {
        if !Self::suits(rules) {
            return None;
        }
        let masks = Box::new(EnumMap::from_fn(|piece| PieceMasks::new(rules, piece)));
        Some(Self { rules: rules.clone(), masks })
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
        ListPlacements { moves: self, stack, piece, found }
    }

    /// The sequences of placements for two pieces. The stack must leave room for both.
    pub(super) fn count_pairs(&self, stack: &Packed, first: Piece, second: Piece) -> u64 {
        accelerated(CountPairs { first: &self.masks[first], second: &self.masks[second], stack })
    }
}

/// The kernel of [`FastMoves::placements`].
struct ListPlacements<'a> {
    moves: &'a FastMoves,
    stack: &'a Packed,
    piece: Piece,
    found: &'a mut Vec<Placement>,
}

impl Kernel for ListPlacements<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        with_words!(self.moves.masks[self.piece], self.stack, list(self));
    }
}

#[inline(always)]
fn list<L: Lanes, const N: usize>(ListPlacements { moves, stack, piece, found }: ListPlacements, origin: Origin) {
    let masks = &moves.masks[piece];
    let landings = if piece == Piece::T {
        flood::<L, N, WITH_SPINS>(masks, stack, origin)
    } else {
        flood::<L, N, WITHOUT_SPINS>(masks, stack, origin)
    };
    let when_immobile = moves.rules.rotation.when_immobile(piece);
    for word in 0..N {
        let wedged = landings.wedged.0[word].store();
        let by_any_kick = landings.turns.by_any_kick.0[word].store();
        let by_last_kick = landings.turns.by_last_kick.0[word].store();
        for (lane, mut places) in landings.places.0[word].store().into_iter().enumerate() {
            while let Some(bit) = take_lowest_bit(&mut places) {
                let bit = bit as usize;
                let corner = Cell::new((bit % WIDTH) as i8, (word * ROWS_PER_WORD + bit / WIDTH) as i8);
                let pose = masks.pose(piece, lane, corner);
                let mut spin = if wedged[lane] >> bit & 1 == 1 { when_immobile } else { Spin::None };
                if by_any_kick[lane] >> bit & 1 == 1 {
                    let spun = if by_last_kick[lane] >> bit & 1 == 1 { Spun::ByLastKick } else { Spun::Yes };
                    spin = moves.rules.rotation.spin(|cell| stack.blocked(cell), pose, spun);
                }
                found.push(Placement { pose, spin });
            }
        }
    }
}

/// The kernel of [`FastMoves::count_pairs`].
struct CountPairs<'a> {
    first: &'a PieceMasks,
    second: &'a PieceMasks,
    stack: &'a Packed,
}

impl Kernel for CountPairs<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let Self { first, second, stack } = self;
        let mut total = 0;
        for (word, lanes) in with_words!(first, stack, places_of(first, stack)).into_iter().enumerate() {
            for (lane, mut places) in lanes.into_iter().enumerate() {
                while let Some(bit) = take_lowest_bit(&mut places) {
                    let mut after = *stack;
                    after.place(first.shapes[lane], first.heights[lane], word, bit);
                    total += with_words!(second, after, count(second, &after));
                }
            }
        }
        total
    }
}

#[inline(always)]
fn places_of<L: Lanes, const N: usize>(masks: &PieceMasks, stack: &Packed, origin: Origin) -> [PerLane; WORDS] {
    let mut places = [[0; LANES]; WORDS];
    for (stored, word) in places.iter_mut().zip(flood::<L, N, WITHOUT_SPINS>(masks, stack, origin).places.0) {
        *stored = word.store();
    }
    places
}

#[inline(always)]
fn count<L: Lanes, const N: usize>(masks: &PieceMasks, stack: &Packed, origin: Origin) -> u64 {
    let mut total = 0;
    for word in flood::<L, N, WITHOUT_SPINS>(masks, stack, origin).places.0 {
        for lane in word.store() {
            total += u64::from(lane.count_ones());
        }
    }
    total
}

#[inline(always)]
fn take_lowest_bit(bits: &mut u64) -> Option<u32> {
    if *bits == 0 {
        return None;
    }
    let lowest = bits.trailing_zeros();
    *bits &= *bits - 1;
    Some(lowest)
}
