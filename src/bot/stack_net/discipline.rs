//! The four games that have a stacking net, and what each pays for.

use super::StackNet;
use crate::rules::QUAD_ROWS;
use enum_map::{Enum, EnumMap};
use std::sync::{Arc, OnceLock};

/// What a stacking net was trained for.
#[derive(Clone, Copy, Debug, PartialEq, Enum)]
pub enum Discipline {
    /// Points under the NES's controls. A burnt line loses about half of what a quad earns.
    Nes,
    /// Points under the arcade's controls, on about the same scale.
    Arcade,
    /// A clean stack, in pieces' worth of time.
    Sprint,
    /// Garbage cleared, in pieces.
    Dig,
}

/// What a placement earns or costs. Changing any of it means training that net again.
pub struct Prices {
    /// By the rows cleared. Games last for so many lines, so each clear is set against the usual points for its lines.
    pub rows: [f32; QUAD_ROWS as usize + 1],
    pub garbage_row: f32,
    pub piece: f32,
    /// A tuck or a spin, which takes a person longer and goes wrong more often.
    pub late_move: f32,
    /// Each frame for which the hands are busy.
    pub frame: f32,
    /// Paid after every piece. The bot mends holes far more cheaply than a person does.
    pub hole_row: f32,
    /// Each row of the stack after every piece, and once more for each above half the well.
    pub row: f32,
    pub high_row: f32,
    pub top_out: f32,
    /// What each piece further on counts for.
    pub discount: f32,
}

const FREE: Prices = Prices {
    rows: [0.0; _],
    garbage_row: 0.0,
    piece: 0.0,
    late_move: 0.0,
    frame: 0.0,
    hole_row: 0.0,
    row: 0.0,
    high_row: 0.0,
    top_out: -40.0,
    discount: crate::bot::beam::DISCOUNT,
};

const NES: Prices = Prices {
    rows: [0.0, -0.73, -1.38, -1.45, 1.3],
    late_move: -0.05,
    hole_row: -0.15,
    top_out: -100.0,
    discount: 0.99,
    ..FREE
};
/// The master grade has a time limit.
const ARCADE: Prices =
    Prices { rows: [0.0, -0.7, -0.7, 0.0, 1.5], late_move: 0.0, frame: -0.004, hole_row: -0.03, ..NES };
const SPRINT: Prices = Prices { late_move: -0.6, hole_row: -0.2, row: -0.008, high_row: -0.02, ..FREE };
const DIG: Prices = Prices { garbage_row: 3.0, piece: -1.0, late_move: -0.3, ..FREE };

impl Discipline {
    pub fn prices(self) -> &'static Prices {
        match self {
            Self::Nes => &NES,
            Self::Arcade => &ARCADE,
            Self::Sprint => &SPRINT,
            Self::Dig => &DIG,
        }
    }

    /// It is read when it is first asked for.
    pub fn shipped_net(self) -> Arc<StackNet> {
        static NETS: EnumMap<Discipline, OnceLock<Arc<StackNet>>> = EnumMap::from_array([const { OnceLock::new() }; _]);
        let file: &[u8] = match self {
            Self::Nes => include_bytes!("../../../assets/bot/nes.weights"),
            Self::Arcade => include_bytes!("../../../assets/bot/arcade.weights"),
            Self::Sprint => include_bytes!("../../../assets/bot/sprint.weights"),
            Self::Dig => include_bytes!("../../../assets/bot/dig.weights"),
        };
        NETS[self].get_or_init(|| Arc::new(StackNet::from_bytes(file).expect("the bot's tests load it"))).clone()
    }
}
