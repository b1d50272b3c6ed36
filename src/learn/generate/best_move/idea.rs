//! What a best move is about, and the payoff by which a person can see that it was best.

use crate::bot::Aim;
use crate::coach::line::LineStep;
use crate::coach::reason::new_holes;
use crate::engine::Position;
use crate::learn::generate::play::Manner;
use crate::matrix::Piece;
use crate::rules::{Clear, QUAD_ROWS, Spin};
use strum::VariantArray;

const ATTACKER: Manner =
    Manner { aim: Aim::Attack, pieces_seen: 2, width: 1, slips: 15, attacks: 10, most_rows_in_an_attack: 4 };
const DIGGER: Manner =
    Manner { aim: Aim::Dig, pieces_seen: 2, width: 1, slips: 10, attacks: 22, most_rows_in_an_attack: 2 };
/// The payoff comes within so many pieces, the best move among them.
const MOST_PIECES: usize = 4;
const FEWEST_ROWS_DUG: u32 = 2;

#[derive(Clone, Copy, VariantArray)]
pub enum Idea {
    Attack,
    Dig,
}

/// What follows from a best move. `pieces` counts that move too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Payoff {
    TSpin {
        rows: u32,
        pieces: usize,
    },
    Quad {
        pieces: usize,
    },
    /// Of garbage.
    Dug {
        rows: u32,
        pieces: usize,
    },
}

impl Payoff {
    pub fn pieces(self) -> usize {
        match self {
            Self::TSpin { pieces, .. } | Self::Quad { pieces } | Self::Dug { pieces, .. } => pieces,
        }
    }

    /// In rows sent, or dug.
    fn size(self) -> u32 {
        match self {
            Self::TSpin { rows, .. } => 2 * rows,
            Self::Quad { .. } => QUAD_ROWS,
            Self::Dug { rows, .. } => rows,
        }
    }
}

impl Idea {
    pub fn manner(self) -> Manner {
        match self {
            Self::Attack => ATTACKER,
            Self::Dig => DIGGER,
        }
    }

    /// A test that spares most positions a search.
    pub fn could_be_in(self, position: &Position) -> bool {
        let comes_in_time = |piece| position.pieces_in_sight().take(MOST_PIECES + 1).any(|coming| coming == piece);
        let board = position.board();
        let garbage_rows = (0..board.stack().height()).filter(|&y| board.row_has_garbage(y)).count() as u32;
        match self {
            Self::Attack => comes_in_time(Piece::T) || comes_in_time(Piece::I),
            Self::Dig => garbage_rows > FEWEST_ROWS_DUG,
        }
    }

    /// `None` if the line doesn't show the idea in time.
    pub fn payoff(self, line: &[LineStep]) -> Option<Payoff> {
        let first = line.first()?;
        let payoff = self.payoff_within(MOST_PIECES, line)?;
        // A hole needs a reason that a person can see.
        let makes_a_hole = !new_holes(first.before.stack(), first.cells()).is_empty();
        (payoff.pieces() > 1 && (!makes_a_hole || matches!(payoff, Payoff::TSpin { .. }))).then_some(payoff)
    }

    /// Whether another line does as much as soon. Then its first placement would be a fair answer too.
    pub fn is_rivalled(self, payoff: Payoff, other_line: &[LineStep]) -> bool {
        self.payoff_within(payoff.pieces(), other_line).is_some_and(|other| other.size() >= payoff.size())
    }

    fn payoff_within(self, pieces: usize, line: &[LineStep]) -> Option<Payoff> {
        let line = &line[..line.len().min(pieces)];
        match self {
            Self::Attack => first_attack_of(line),
            Self::Dig => digging_of(line),
        }
    }
}

/// `None` if a T-spin single comes first, as the payoff would then be only half of the story.
fn first_attack_of(line: &[LineStep]) -> Option<Payoff> {
    let is_an_attack = |Clear { spin, rows, .. }: Clear| rows == QUAD_ROWS || (spin == Spin::Full && rows > 0);
    let index = line.iter().position(|step| is_an_attack(step.clear))?;
    let pieces = index + 1;
    match line[index].clear.rows {
        1 => None,
        QUAD_ROWS => Some(Payoff::Quad { pieces }),
        rows => Some(Payoff::TSpin { rows, pieces }),
    }
}

fn digging_of(line: &[LineStep]) -> Option<Payoff> {
    let last = line.iter().rposition(|step| step.after.tally().dug > step.before.tally().dug)?;
    let rows = line[last].after.tally().dug - line[0].before.tally().dug;
    (rows >= FEWEST_ROWS_DUG).then_some(Payoff::Dug { rows, pieces: last + 1 })
}
