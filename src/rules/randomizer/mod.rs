//! Which piece comes next.

mod lehmer;
mod shift_register;

use super::{Random, Rules, Stream};
use crate::matrix::{Block, Piece};
use crate::reading::Within;
use serde::{Deserialize, Serialize};
use shift_register::ShiftRegister;

pub use lehmer::Lehmer;

/// A multiple of the size of every theme's set of random colours.
const TINTS: usize = 84;
/// The history randomizer starts with none of the pieces that force an overhang.
const FIRST_PIECES: [Piece; 4] = [Piece::I, Piece::J, Piece::L, Piece::T];
const FIRST_HISTORY: [Piece; 4] = [Piece::Z; 4];

/// How a rule set chooses its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Randomizer {
    /// Each of the seven once, in a shuffled order.
    Bag,
    Uniform,
    /// Draws up to `draws` times for a piece that isn't among the last four.
    History {
        draws: Within<1, 16>,
    },
    /// The NES cartridge's.
    ShiftRegister,
}

impl Randomizer {
    /// About how often a piece follows itself.
    pub fn repeats_in_a_thousand(self) -> u32 {
        const ONE_IN_SEVEN: u32 = 143;
        match self {
            Self::Uniform => ONE_IN_SEVEN,
            // Only from the end of one bag to the start of the next.
            Self::Bag => ONE_IN_SEVEN / 7,
            // One first roll in four is rolled again.
            Self::ShiftRegister => ONE_IN_SEVEN / 4,
            // Every draw but the last must have been among the four recent pieces.
            Self::History { draws } => (1..draws.get()).fold(ONE_IN_SEVEN, |chance, _| chance * 4 / 7),
        }
    }
}

/// How a seed leads to pieces. Only the shift register cares about time, and only bags about TETR.IO.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    /// As on the console, where the pieces depend on the player's timing.
    #[default]
    ByFrame,
    /// The seed alone decides, so that everyone gets the same pieces.
    Steady,
    /// As TETR.IO shuffles. With `kind_start`, the first piece is no S, Z or O.
    Tetrio { kind_start: bool },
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

/// A randomizer at work. Replays depend on every draw that it makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Dealer {
    memory: Memory,
    pieces: Random,
    colours: Random,
}

/// What a randomizer carries from one piece to the next.
#[derive(Clone, Debug, PartialEq)]
enum Memory {
    None,
    /// The first `left` pieces are still to come.
    Bag {
        pieces: [Piece; 7],
        left: usize,
        shuffle: Shuffle,
    },
    /// The oldest of `last` comes first.
    History {
        last: Option<[Piece; 4]>,
        draws: u32,
    },
    Register(ShiftRegister),
}

/// What puts a bag in order.
#[derive(Clone, Debug, PartialEq)]
enum Shuffle {
    Ours,
    Tetrio { generator: Lehmer, kind_start: bool },
}

impl Shuffle {
    fn new(seed: u64, dealing: Dealing) -> Self {
        match dealing {
            Dealing::Tetrio { kind_start } => Self::Tetrio { generator: Lehmer::new(seed), kind_start },
            Dealing::ByFrame | Dealing::Steady => Self::Ours,
        }
    }

    /// A bag is dealt from its end.
    fn refill(&mut self, bag: &mut [Piece; 7], ours: &mut Random) {
        match self {
            Self::Ours => ours.shuffle(bag),
            Self::Tetrio { generator, kind_start } => {
                *bag = generator.bag();
                if std::mem::take(kind_start) {
                    lehmer::start_kindly(bag);
                }
                bag.reverse();
            }
        }
    }
}

impl Dealer {
    pub fn new(randomizer: Randomizer, seed: u64, dealing: Dealing) -> Self {
        let memory = match randomizer {
            Randomizer::Uniform => Memory::None,
            Randomizer::Bag => Memory::Bag { pieces: Piece::ALL, left: 0, shuffle: Shuffle::new(seed, dealing) },
            Randomizer::History { draws } => Memory::History { last: None, draws: draws.get() },
            Randomizer::ShiftRegister => Memory::Register(ShiftRegister::new(seed, dealing)),
        };
        Self { memory, pieces: Random::new(seed, Stream::Pieces), colours: Random::new(seed, Stream::Colours) }
    }

    pub fn deal(&mut self, rules: &Rules) -> Deal {
        let piece = self.draw();
        let orientations = rules.rotation.orientations(piece).into();
        let orientation = if rules.rotation.random_orientation { self.pieces.below(orientations) } else { 0 };
        Deal { piece, orientation: orientation as u8, tint: self.colours.below(TINTS) as u8 }
    }

    /// What a player who counts bags knows is still to come from this one, in no telling order.
    pub fn bag_left(&self) -> Option<Vec<Piece>> {
        let Memory::Bag { pieces, left, .. } = &self.memory else { return None };
        Some(Piece::ALL.into_iter().filter(|piece| pieces[..*left].contains(piece)).collect())
    }

    /// Makes the next piece the first of a bag.
    pub fn drop_the_bag(&mut self) {
        if let Memory::Bag { left, .. } = &mut self.memory {
            *left = 0;
        }
    }

    /// Whether [`Self::pass_frame`] does anything.
    pub fn counts_frames(&self) -> bool {
        matches!(&self.memory, Memory::Register(register) if register.counts_frames())
    }

    pub fn pass_frame(&mut self) {
        if let Memory::Register(register) = &mut self.memory
            && register.counts_frames()
        {
            register.step();
        }
    }

    fn draw(&mut self) -> Piece {
        match &mut self.memory {
            Memory::None => self.pieces.pick(&Piece::ALL),
            Memory::Register(register) => register.draw(),
            Memory::Bag { pieces, left, shuffle } => {
                if *left == 0 {
                    shuffle.refill(pieces, &mut self.pieces);
                    *left = pieces.len();
                }
                *left -= 1;
                pieces[*left]
            }
            Memory::History { last, draws } => {
                let piece = match last {
                    None => self.pieces.pick(&FIRST_PIECES),
                    Some(last) => draw_avoiding(&mut self.pieces, last, *draws),
                };
                let [_, third, second, latest] = last.unwrap_or(FIRST_HISTORY);
                *last = Some([third, second, latest, piece]);
                piece
            }
        }
    }
}

/// The last draw stands, whatever it is.
fn draw_avoiding(random: &mut Random, recent: &[Piece], draws: u32) -> Piece {
    for _ in 1..draws {
        let piece = random.pick(&Piece::ALL);
        if !recent.contains(&piece) {
            return piece;
        }
    }
    random.pick(&Piece::ALL)
}
