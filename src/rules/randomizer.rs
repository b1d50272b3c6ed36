//! Which piece comes next.

use super::{Random, Rules, Stream};
use crate::matrix::{Block, Piece};
use crate::reading::Within;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Randomizer {
    Bag,
    Uniform,
    /// Draws up to `draws` times for a piece that isn't among the last four.
    History {
        draws: Within<1, 16>,
    },
    /// The NES cartridge's.
    ShiftRegister,
}

/// Whether time may stir the randomizer. Only the shift register cares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    /// As on the console, where the pieces depend on the player's timing.
    #[default]
    ByFrame,
    /// The seed alone decides, so that everyone gets the same pieces.
    Steady,
}

/// A piece as it comes from the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    pub piece: Piece,
    pub orientation: u8,
    pub tint: u8,
}

impl Deal {
    pub fn of(piece: Piece) -> Self {
        Self { piece, orientation: 0, tint: piece as u8 }
    }

    pub fn block(self) -> Block {
        Block::Piece { piece: self.piece, tint: self.tint }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dealer {
    memory: Memory,
    pieces: Random,
    colours: Random,
}

#[derive(Clone, Debug, PartialEq)]
enum Memory {
    None,
    Bag { pieces: [Piece; 7], left: usize },
    History { last: Option<[Piece; 4]>, draws: u32 },
    Register(Register),
}

impl Dealer {
    pub fn new(randomizer: Randomizer, seed: u64, dealing: Dealing) -> Self {
        let memory = match randomizer {
            Randomizer::Uniform => Memory::None,
            Randomizer::Bag => Memory::Bag { pieces: Piece::ALL, left: 0 },
            Randomizer::History { draws } => Memory::History { last: None, draws: draws.get() },
            Randomizer::ShiftRegister => Memory::Register(Register::new(seed, dealing)),
        };
        Self { memory, pieces: Random::new(seed, Stream::Pieces), colours: Random::new(seed, Stream::Colours) }
    }

    pub fn deal(&mut self, rules: &Rules) -> Deal {
        // A multiple of the size of every theme's set of random colours.
        const TINTS: usize = 84;
        let piece = self.draw();
        let orientations = rules.rotation.orientations(piece).into();
        let orientation = if rules.rotation.random_orientation { self.pieces.below(orientations) } else { 0 };
        Deal { piece, orientation: orientation as u8, tint: self.colours.below(TINTS) as u8 }
    }

    /// What a player who counts bags knows is still to come from this one, in no telling order.
    pub fn bag_left(&self) -> Option<Vec<Piece>> {
        let Memory::Bag { pieces, left } = &self.memory else { return None };
        Some(Piece::ALL.into_iter().filter(|piece| pieces[..*left].contains(piece)).collect())
    }

    /// Whether [`Self::pass_frame`] does anything.
    pub fn counts_frames(&self) -> bool {
        matches!(self.memory, Memory::Register(Register { dealing: Dealing::ByFrame, .. }))
    }

    pub fn pass_frame(&mut self) {
        if let Memory::Register(register @ Register { dealing: Dealing::ByFrame, .. }) = &mut self.memory {
            register.step();
        }
    }

    fn draw(&mut self) -> Piece {
        match &mut self.memory {
            Memory::None => self.pieces.pick(&Piece::ALL),
            Memory::Register(register) => register.draw(),
            Memory::Bag { pieces, left } => {
                if *left == 0 {
                    self.pieces.shuffle(pieces);
                    *left = pieces.len();
                }
                *left -= 1;
                pieces[*left]
            }
            Memory::History { last, draws } => {
                let piece = match last {
                    None => self.pieces.pick(&[Piece::I, Piece::J, Piece::L, Piece::T]),
                    Some(last) => (1..*draws)
                        .map(|_| self.pieces.pick(&Piece::ALL))
                        .find(|piece| !last.contains(piece))
                        .unwrap_or_else(|| self.pieces.pick(&Piece::ALL)),
                };
                let [_, third, second, first] = last.unwrap_or([Piece::Z; 4]);
                *last = Some([third, second, first, piece]);
                piece
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Register {
    bits: u16,
    picks: u8,
    last_id: u8,
    dealing: Dealing,
}

impl Register {
    const POWER_ON: u16 = 0x8988;
    const PERIOD: u64 = 32_767;
    /// In the cartridge's order, with the IDs that its reroll adds.
    const PIECES: [(Piece, u8); 7] =
        [(Piece::T, 2), (Piece::J, 7), (Piece::Z, 8), (Piece::O, 10), (Piece::S, 11), (Piece::L, 14), (Piece::I, 18)];

    /// The seed stands for the frames spent in menus, and the pieces of earlier games.
    fn new(seed: u64, dealing: Dealing) -> Self {
        let mut register = Self { bits: Self::POWER_ON, picks: (seed / Self::PERIOD) as u8, last_id: 0, dealing };
        (0..seed % Self::PERIOD).for_each(|_| register.step());
        register
    }

    fn step(&mut self) {
        self.bits = ((self.bits >> 1 ^ self.bits >> 9) & 1) << 15 | self.bits >> 1;
    }

    fn draw(&mut self) -> Piece {
        self.picks = self.picks.wrapping_add(1);
        let first = Self::PIECES.get(usize::from(((self.bits >> 8) as u8).wrapping_add(self.picks) % 8));
        let (piece, id) = first.copied().filter(|&(_, id)| id != self.last_id).unwrap_or_else(|| {
            self.step();
            Self::PIECES[usize::from(((self.bits >> 8) as u8 % 8 + self.last_id) % 7)]
        });
        self.last_id = id;
        // Neighbouring values are alike, so steady dealing lets a second's worth of frames go by.
        (0..if self.dealing == Dealing::Steady { 60 } else { 1 }).for_each(|_| self.step());
        piece
    }
}
