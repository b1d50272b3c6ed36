//! The pieces that are compiled in.

use super::piece::Piece;
use super::score::{Instruments, Score};

const INSTRUMENTS: &str = include_str!("../../../../assets/music/instruments.toml");

/// A file's name and text.
#[derive(Clone, Copy)]
pub struct Shipped {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! shipped {
    ($name:literal) => {
        Shipped { name: $name, text: include_str!(concat!("../../../../assets/music/", $name, ".toml")) }
    };
}

pub const FOR_MENUS: Shipped = shipped!("lantern");
/// In the order that games take them, in which neighbours differ in pace and scale.
pub const FOR_GAMES: &[Shipped] = &[
    shipped!("northlight"),
    shipped!("undertow"),
    shipped!("night-tram"),
    shipped!("moth-dance"),
    shipped!("low-orbit"),
];

pub fn instruments() -> Instruments {
    toml::from_str(INSTRUMENTS).expect("a test reads the instruments")
}

impl Shipped {
    pub fn piece(self) -> Piece {
        let piece = Score::read(self.text).and_then(|score| score.arrange(&instruments()));
        piece.unwrap_or_else(|error| panic!("a test reads every piece, but {}.toml: {error}", self.name))
    }
}
