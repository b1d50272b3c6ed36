//! TETR.IO's generator, from which its replays get their pieces and their garbage.

use crate::matrix::Piece;

const MULTIPLIER: u64 = 16_807;
const MODULUS: u64 = (1 << 31) - 1;
const UNSHUFFLED: [Piece; 7] = [Piece::Z, Piece::L, Piece::O, Piece::S, Piece::I, Piece::J, Piece::T];

/// Park and Miller's minimal standard generator. Its state is never 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Lehmer(u64);

impl Lehmer {
    pub fn new(seed: u64) -> Self {
        Self(match seed % MODULUS {
            0 => MODULUS - 1,
            state => state,
        })
    }

    /// A draw from `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0 * MULTIPLIER % MODULUS;
        ((self.0 - 1) * bound as u64 / (MODULUS - 1)) as usize
    }

    /// The first piece comes first.
    pub(super) fn bag(&mut self) -> [Piece; 7] {
        let mut bag = UNSHUFFLED;
        for last in (1..bag.len()).rev() {
            bag.swap(last, self.below(last + 1));
        }
        bag
    }
}

/// Moves any leading S, Z or O to the back, so that the first piece forces no overhang.
pub(super) fn start_kindly(bag: &mut [Piece; 7]) {
    while matches!(bag[0], Piece::S | Piece::Z | Piece::O) {
        bag.rotate_left(1);
    }
}
