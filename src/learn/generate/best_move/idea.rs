//! What a best move is about, and the payoff by which a person can see that it was best.

use crate::bot::Aim;
use crate::coach::line::LineStep;
use crate::coach::reason::new_holes;
use crate::engine::Position;
use crate::learn::generate::play::Manner;
use crate::matrix::Piece;
use crate::rules::{Clear, QUAD_ROWS, Spin};
use crate::search::surface::Surface;

const ATTACKER: Manner =
    Manner { aim: Aim::Attack, pieces_seen: 2, width: 1, slips: 15, attacks: 10, most_rows_in_an_attack: 4 };
const DIGGER: Manner =
    Manner { aim: Aim::Dig, pieces_seen: 2, width: 1, slips: 10, attacks: 22, most_rows_in_an_attack: 2 };
const NES_PLAYER: Manner =
    Manner { aim: Aim::Quads, pieces_seen: 2, width: 1, slips: 4, attacks: 0, most_rows_in_an_attack: 1 };
/// The payoff comes within so many pieces, the best move among them.
const MOST_PIECES: usize = 4;
const FEWEST_ROWS_DUG: u32 = 2;

#[derive(Clone, Copy)]
pub enum Idea {
    Attack,
    Dig,
    /// These two are the NES's, where the bot plays for quads whatever the position is about.
    Uncover,
    Stack,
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
    /// A hole that was covered is open or filled.
    Uncovered {
        pieces: usize,
    },
    ReadyForAQuad {
        pieces: usize,
    },
    /// No hole is made and no row is burned.
    CleanFit {
        pieces: usize,
    },
}

impl Payoff {
    pub fn pieces(self) -> usize {
        match self {
            Self::TSpin { pieces, .. }
            | Self::Quad { pieces }
            | Self::Dug { pieces, .. }
            | Self::Uncovered { pieces }
            | Self::ReadyForAQuad { pieces }
            | Self::CleanFit { pieces } => pieces,
        }
    }

    /// Against others of the same idea. Where there are rows sent or dug, it is those.
    fn size(self) -> u32 {
        match self {
            Self::TSpin { rows, .. } => 2 * rows,
            Self::Quad { .. } => QUAD_ROWS,
            Self::Dug { rows, .. } => rows,
            Self::ReadyForAQuad { .. } => 2,
            Self::Uncovered { .. } | Self::CleanFit { .. } => 1,
        }
    }
}

impl Idea {
    pub const MODERN: [Self; 2] = [Self::Attack, Self::Dig];
    pub const NES: [Self; 2] = [Self::Uncover, Self::Stack];

    pub fn manner(self) -> Manner {
        match self {
            Self::Attack => ATTACKER,
            Self::Dig => DIGGER,
            Self::Uncover | Self::Stack => NES_PLAYER,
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
            Self::Uncover => position.stack().holes() > 0,
            Self::Stack => position.stack().holes() == 0,
        }
    }

    /// `None` if the line doesn't show the idea in time.
    pub fn payoff(self, line: &[LineStep]) -> Option<Payoff> {
        let first = line.first()?;
        let payoff = self.payoff_within(MOST_PIECES, line)?;
        // A hole needs a reason that a person can see.
        let makes_a_hole = !new_holes(first.before.stack(), first.cells()).is_empty();
        let has_a_reason = matches!(payoff, Payoff::TSpin { .. } | Payoff::Uncovered { .. });
        (payoff.pieces() > 1 && (!makes_a_hole || has_a_reason)).then_some(payoff)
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
            Self::Uncover => uncovering_of(line),
            Self::Stack => stacking_of(line),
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

fn uncovering_of(line: &[LineStep]) -> Option<Payoff> {
    let has_fewer_holes = line.last()?.after.stack().holes() < line[0].before.stack().holes();
    has_fewer_holes.then_some(Payoff::Uncovered { pieces: line.len() })
}

fn stacking_of(line: &[LineStep]) -> Option<Payoff> {
    let (pieces, last) = (line.len(), line.last()?);
    let has_burned = line.iter().any(|step| (1..QUAD_ROWS).contains(&step.clear.rows));
    if last.after.stack().holes() > 0 {
        None
    } else if last.clear.rows == QUAD_ROWS {
        Some(Payoff::Quad { pieces })
    } else if is_ready_for_a_quad(&last.after) && !is_ready_for_a_quad(&line[0].before) {
        Some(Payoff::ReadyForAQuad { pieces })
    } else {
        (!has_burned).then_some(Payoff::CleanFit { pieces })
    }
}

fn is_ready_for_a_quad(position: &Position) -> bool {
    let surface = Surface::of(position.stack());
    surface.rows_ready(position.stack(), surface.well()) >= QUAD_ROWS as usize
}
