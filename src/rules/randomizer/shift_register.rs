//! The NES cartridge's randomizer: a 16-bit shift register, and one reroll to avoid a repeat.

use super::Dealing;
use crate::matrix::Piece;

const POWER_ON: u16 = 0x8988;
/// The steps after which the register repeats.
const PERIOD: u64 = 32_767;
/// Neighbouring values are alike, so steady dealing lets a second's worth of frames go by between pieces.
const STEADY_STEPS: u64 = 60;

/// A piece, with the cartridge's number for the orientation in which it spawns.
#[derive(Clone, Copy)]
struct SpawnEntry {
    piece: Piece,
    id: u8,
}

/// In the cartridge's order.
const SPAWN_TABLE: [SpawnEntry; 7] = [
    SpawnEntry { piece: Piece::T, id: 2 },
    SpawnEntry { piece: Piece::J, id: 7 },
    SpawnEntry { piece: Piece::Z, id: 8 },
    SpawnEntry { piece: Piece::O, id: 10 },
    SpawnEntry { piece: Piece::S, id: 11 },
    SpawnEntry { piece: Piece::L, id: 14 },
    SpawnEntry { piece: Piece::I, id: 18 },
];

/// The register, and the two bytes that the cartridge keeps beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct ShiftRegister {
    bits: u16,
    pieces_drawn: u8,
    last_id: u8,
    dealing: Dealing,
}

impl ShiftRegister {
    /// The seed stands for the frames spent in menus, and the pieces of earlier games.
    pub fn new(seed: u64, dealing: Dealing) -> Self {
        let mut register = Self { bits: POWER_ON, pieces_drawn: (seed / PERIOD) as u8, last_id: 0, dealing };
        register.step_by(seed % PERIOD);
        register
    }

    pub fn counts_frames(&self) -> bool {
        self.dealing == Dealing::ByFrame
    }

    /// Bits 1 and 9 feed back into the top.
    pub fn step(&mut self) {
        let feedback = (self.bits >> 1 ^ self.bits >> 9) & 1;
        self.bits = feedback << 15 | self.bits >> 1;
    }

    pub fn draw(&mut self) -> Piece {
        self.pieces_drawn = self.pieces_drawn.wrapping_add(1);
        // One roll in eight falls past the end of the table.
        let roll = self.high_byte().wrapping_add(self.pieces_drawn) % 8;
        let entry = match SPAWN_TABLE.get(usize::from(roll)) {
            Some(&entry) if entry.id != self.last_id => entry,
            _ => self.reroll(),
        };
        self.last_id = entry.id;
        self.step_by(if self.counts_frames() { 1 } else { STEADY_STEPS });
        entry.piece
    }

    fn reroll(&mut self) -> SpawnEntry {
        self.step();
        SPAWN_TABLE[usize::from(self.high_byte() % 8 + self.last_id) % SPAWN_TABLE.len()]
    }

    fn step_by(&mut self, steps: u64) {
        for _ in 0..steps {
            self.step();
        }
    }

    fn high_byte(&self) -> u8 {
        (self.bits >> 8) as u8
    }
}
