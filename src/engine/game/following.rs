//! A game that follows a log of moves, for one whose keys were timed by another program.
//!
//! Its buttons are only counted and shown, and nothing falls or locks by itself. Every move still has to be legal.

use super::{Game, Steering};
use crate::engine::{Position, Side};
use crate::rules::{Fall, Handling, Turn};
use strum::VariantArray;

/// One thing that happens to the piece in play. Replays store these by number, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Move {
    Left,
    Right,
    Clockwise,
    Anticlockwise,
    Flip,
    Hold,
    /// A row down.
    Fall,
    /// The same, with soft drop's points.
    SoftFall,
    HardDrop,
    /// Where the piece rests, as when its lock delay has run out.
    Lock,
}

impl From<Side> for Move {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::Anticlockwise => Self::Anticlockwise,
            Turn::Flip => Self::Flip,
        }
    }
}

impl Game {
    pub fn following(position: Position, handling: Handling) -> Self {
        let mut game = Self { steering: Steering::Moves, ..Self::before_first_piece(position, handling) };
        game.begin_piece();
        game
    }

    /// A move that the rules or the stack forbid does nothing, and so does any in a game that buttons steer.
    pub fn follow(&mut self, step: Move) {
        if self.steering != Steering::Moves {
            return;
        }
        match step {
            Move::Left => _ = self.shift(Side::Left),
            Move::Right => _ = self.shift(Side::Right),
            Move::Clockwise => self.turn(Turn::Clockwise),
            Move::Anticlockwise => self.turn(Turn::Anticlockwise),
            Move::Flip => self.turn(Turn::Flip),
            Move::Hold => self.hold(),
            Move::Fall => _ = self.descend(1, None),
            Move::SoftFall => _ = self.descend(1, Some(Fall::Soft)),
            Move::HardDrop => self.hard_drop(),
            Move::Lock if self.grounded() => self.lock(),
            Move::Lock => {}
        }
    }
}
