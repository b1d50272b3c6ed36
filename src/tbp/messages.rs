//! The protocol's messages, and its way of naming a placement.

use crate::matrix::{Cell, Cells, Piece};
use crate::rules::{Rules, Spin};
use crate::search::moves::Placement;
use serde::{Deserialize, Serialize};
use strum::FromRepr;

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 40;

/// A message from the host. The protocol says to ignore those of an unknown type.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(StartMessage),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

/// The whole of a position, from which the bot is to start thinking.
#[derive(Debug, Serialize, Deserialize)]
pub struct StartMessage {
    pub hold: Option<Piece>,
    /// The current piece first.
    pub queue: Vec<Piece>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// The bottom row first.
    pub board: Vec<Vec<Option<String>>>,
    #[serde(default)]
    pub randomizer: RandomizerState,
}

/// What can be known of the pieces after the queue.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RandomizerState {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

/// A message from the bot.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

/// A placement as the protocol names it. It may be anywhere, even off the board.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Move {
    pub location: Location,
    #[serde(default)]
    pub spin: Spin,
}

/// A piece, and the cell of its centre.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub piece: Piece,
    orientation: Facing,
    x: i8,
    y: i8,
}

/// In the order of clockwise quarter turns from the spawn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, FromRepr)]
#[serde(rename_all = "snake_case")]
enum Facing {
    North,
    East,
    South,
    West,
}

impl Move {
    /// `None` if the rules give the piece a shape that the protocol lacks.
    pub fn of(rules: &Rules, placement: Placement) -> Option<Self> {
        let piece = placement.pose.piece;
        let (Cell { x, y }, turns) = piece.centre_of(placement.cells(rules), placement.pose.orientation)?;
        let orientation = Facing::from_repr(turns.into())?;
        Some(Self { location: Location { piece, orientation, x, y }, spin: placement.spin })
    }

    pub fn cells(self) -> Cells {
        let Location { piece, orientation, x, y } = self.location;
        piece.around(Cell::new(x, y), orientation as u8)
    }

    /// The legal placement with these cells: with this spin if there is one, or else with the best.
    pub fn among(self, rules: &Rules, legal: &[Placement]) -> Option<Placement> {
        let same_cells =
            legal.iter().filter(|legal| legal.pose.piece == self.location.piece && legal.cells(rules) == self.cells());
        same_cells.max_by_key(|legal| (legal.spin == self.spin, legal.spin)).copied()
    }
}

impl ToBot {
    /// With its line end.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data") + "\n"
    }
}
