//! What a player can do to a round. Keyboard, pad, replay and bot all come down to these.

use super::garbage::deliver;
use super::{Seat, Start};
use crate::engine::{Button, Game, Garbage, IncomingAttack, Move};
use crate::matrix::{Block, Cell, Piece};
use crate::rules::{Handling, Ticks};
use serde::{Deserialize, Serialize};

/// An action, with when and where it was taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub tick: Ticks,
    pub seat: Seat,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Press(Button),
    Release(Button),
    Edit(Box<Edit>),
    /// In an imported game, whose presses move nothing.
    Move(Move),
    /// Gives up. In versus the other seat wins.
    Quit,
}

/// A change from outside play. It is logged like a press, so that practice replays and resumes too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Paint {
        cell: Cell,
        filled: bool,
        /// Whose colour it gets. Without one it is garbage.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        piece: Option<Piece>,
    },
    /// Replaces whatever garbage is on its way.
    Incoming {
        rows: u8,
        hole: u8,
    },
    /// An attack from a board that runs on a clock of its own. It is in flight for so many ticks.
    Receive {
        rows: u16,
        hole: u8,
        flight: Ticks,
    },
    Load(Start),
    Gravity(bool),
    Handling(Handling),
    /// The direction that is down was held through a countdown.
    ChargeDas,
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(Box::new(edit))
    }
}

impl Edit {
    /// Whether it gives the player another position than play would have.
    pub fn changes_the_game(&self) -> bool {
        match self {
            Self::Paint { .. } | Self::Incoming { .. } | Self::Receive { .. } | Self::Load(_) | Self::Gravity(_) => {
                true
            }
            Self::Handling(_) | Self::ChargeDas => false,
        }
    }

    pub(super) fn apply(&self, game: &mut Game) {
        match self {
            Self::Paint { cell, filled, piece } => {
                game.paint(*cell, filled.then_some(piece.map_or(Block::Garbage, Block::of)));
            }
            Self::Incoming { rows, hole } => {
                let hole = usize::from(*hole) % game.rules().board.columns();
                game.set_incoming(Garbage { rows: (*rows).into(), hole });
            }
            Self::Receive { rows, hole, flight } => {
                let garbage = Garbage { rows: (*rows).into(), hole: usize::from(*hole) % game.rules().board.columns() };
                let lands = game.now() + *flight;
                deliver(game.position_mut(), IncomingAttack { garbage, lands });
            }
            Self::Gravity(on) => game.set_gravity(*on),
            Self::Handling(handling) => game.set_handling(*handling),
            Self::ChargeDas => game.charge_das(),
            Self::Load(start) => {
                if let Ok(position) = start.starting_position(game.rules()) {
                    game.load(position);
                }
            }
        }
    }
}
