//! Says why one placement was worse than another, by something that can be seen on the boards.

mod branch;
mod case;
mod gain;
mod outlook;

use crate::engine::Side;
use crate::matrix::{Cell, Piece};
use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use case::Case;
pub use gain::Gain;
pub use outlook::{Outlook, is_a_big_spin, new_holes, own_holes, rows_cleared, spins_into_holes};

/// What was wrong with a placement. Each front end has its own words for these, and stored files have their names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    ToppedOut,
    Misdrop,
    /// `count` rows rose that an attack would have cancelled.
    DidNotCancel,
    MissedPerfectClear,
    MissedQuad,
    /// Of `count` rows.
    MissedSpin,
    /// The same with another piece, or a T's mini, where those keep the chain.
    MissedAllSpin,
    SpoiledSlot,
    /// `count` rows were waiting on it.
    BlockedWell,
    /// `count` cells.
    MadeHole,
    BuriedHole,
    BrokeBackToBack,
    BrokeCombo,
    /// The piece could have gone under an overhang.
    MissedTuck,
    /// The piece could have been turned into a gap.
    MissedTwist,
    /// A clear would have opened a hole, or taken a row of garbage.
    MissedDig,
    /// Of `count` rows, with the stack high.
    MissedClear,
    /// For the next piece.
    NoPlaceFor,
    WastedPiece,
    /// Of `count` rows.
    NeedlessBurn,
    /// `count` rows deep.
    MadePit,
    /// The hands can no longer get a piece to a wall.
    CutOffWall,
    /// The spin would have come with piece number `count` of the line.
    MissedSetup,
    /// The better move clears, and so do the next pieces, `count` in all.
    MissedCombo,
    /// The better move clears garbage, and its line digs out `count` rows in all.
    MissedWayDown,
    /// By `count` rows.
    TooHigh,
    /// The pieces have no place left that makes no hole.
    Rough,
    /// Nothing is wrong with the board itself, and the gain says what was better.
    WeakerLine,
}

impl Reason {
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// Whether it takes several pieces' foresight to see.
    pub fn is_far_off(self) -> bool {
        matches!(
            self,
            Self::WastedPiece | Self::MissedSetup | Self::MissedCombo | Self::MissedWayDown | Self::WeakerLine
        )
    }

    /// Whether the position alone shows what to do, so that it makes a fair card. A misdrop was the hands' doing,
    /// and a top-out has its causes earlier.
    pub fn is_clear_cut(self) -> bool {
        !self.is_far_off() && !matches!(self, Self::Misdrop | Self::ToppedOut)
    }

    /// Whether there is something to practise in it. A top-out has its causes earlier.
    pub fn is_a_habit(self) -> bool {
        !matches!(self, Self::ToppedOut | Self::WeakerLine)
    }
}

/// How a piece missed the place that it was meant for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// By a column.
    TooFar(Side),
    WrongTurn,
}

/// A reason, with what it is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub reason: Reason,
    /// Where to look, on the board with the played piece on it and no row cleared yet.
    pub cells: Vec<Cell>,
    /// Each reason says what it counts.
    pub count: u32,
    pub pieces: Vec<Piece>,
    /// Only for a misdrop.
    pub slip: Option<Slip>,
}

impl Explanation {
    fn new(reason: Reason, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { reason, cells: cells.into_iter().collect(), count: 0, pieces: Vec::new(), slip: None }
    }

    fn counting(self, count: impl TryInto<u32>) -> Self {
        Self { count: count.try_into().unwrap_or(0), ..self }
    }

    fn about(self, piece: Piece) -> Self {
        Self { pieces: vec![piece], ..self }
    }

    /// Such as `S, Z`.
    pub fn piece_letters(&self) -> String {
        self.pieces.iter().map(|piece| piece.letter().to_string()).collect::<Vec<_>>().join(", ")
    }
}
