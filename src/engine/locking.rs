//! What happens when a piece locks. The game, the bot's searches and the bot protocol all go by this one function.

use crate::matrix::{Block, Board, Cell, Cells, Stack};
use crate::rules::{Chain, Clear, Rules, Spin, TopOut};

/// Any more incoming rows wait for a later piece.
const MOST_ROWS_RISING: u32 = 8;

/// The locked cells, in whichever form suits their owner.
pub trait Playfield {
    /// The rows up to the highest filled cell.
    fn height(&self) -> usize;
    fn fill(&mut self, cell: Cell, block: Block);
    /// Removes the full rows and returns them, a bit for each.
    fn clear_full_rows(&mut self) -> u64;
    /// Lifts everything by a row of garbage with one hole.
    fn push_garbage(&mut self, hole: usize);
}

/// Rows of garbage that wait to rise.
pub trait GarbageQueue {
    /// Takes the oldest row, and gives its hole.
    fn take_row(&mut self) -> Option<usize>;
}

/// A piece about to lock. Its cells must be free.
#[derive(Clone, Copy)]
pub struct LockingPiece {
    pub cells: Cells,
    pub spin: Spin,
    pub block: Block,
}

/// What came of a lock, apart from points and levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LockOutcome {
    /// A bit for each row that cleared.
    pub cleared: u64,
    pub clear: Clear,
    /// The rows that the clear is worth.
    pub attack: u32,
    /// The attack left over after cancelling incoming garbage.
    pub sent: u32,
    /// Garbage rows that rose afterwards.
    pub risen: u32,
    pub top_out: Option<TopOut>,
}

/// Always inlined, so that a search pays only for the parts of the outcome that it reads.
#[inline(always)]
pub fn lock_piece(
    rules: &Rules,
    piece: LockingPiece,
    playfield: &mut impl Playfield,
    chain: &mut Chain,
    incoming: &mut impl GarbageQueue,
) -> LockOutcome {
    let field = rules.board;

    // The piece joins the stack.
    for cell in piece.cells.iter() {
        if cell.y < field.kept_rows() as i8 {
            playfield.fill(cell, piece.block);
        }
    }

    // Full rows clear, unless the piece has ended the game already.
    let reached_top_row = field.ends_before_clear(piece.cells);
    let cleared = if reached_top_row { 0 } else { playfield.clear_full_rows() };
    let clear = chain.extend(cleared.count_ones(), piece.spin, playfield.height() == 0);

    // The attack cancels incoming garbage before any of it is sent.
    let attack = rules.attack.as_ref().map_or(0, |attack| attack.sent(clear));
    let sent = cancel_garbage(incoming, attack);

    // If the game goes on and nothing cleared, garbage rises.
    let mut outcome = LockOutcome { cleared, clear, attack, sent, risen: 0, top_out: None };
    if reached_top_row {
        outcome.top_out = Some(TopOut::TopRow);
    } else if field.locks_out(piece.cells, clear.rows) {
        outcome.top_out = Some(TopOut::LockOut);
    } else if clear.rows == 0 {
        raise_garbage(playfield, incoming, field.kept_rows(), &mut outcome);
    }
    outcome
}

/// Cancels rows one for one, and returns the attack that is left.
#[inline(always)]
fn cancel_garbage(incoming: &mut impl GarbageQueue, mut attack: u32) -> u32 {
    while attack > 0 && incoming.take_row().is_some() {
        attack -= 1;
    }
    attack
}

#[inline(always)]
fn raise_garbage(
    playfield: &mut impl Playfield,
    incoming: &mut impl GarbageQueue,
    kept_rows: usize,
    outcome: &mut LockOutcome,
) {
    while outcome.risen < MOST_ROWS_RISING
        && let Some(hole) = incoming.take_row()
    {
        if playfield.height() >= kept_rows {
            outcome.top_out = Some(TopOut::Buried);
            return;
        }
        playfield.push_garbage(hole);
        outcome.risen += 1;
    }
}

impl Playfield for Board {
    fn height(&self) -> usize {
        self.stack().height()
    }

    fn fill(&mut self, cell: Cell, block: Block) {
        self.set(cell, Some(block));
    }

    fn clear_full_rows(&mut self) -> u64 {
        Board::clear_full_rows(self)
    }

    fn push_garbage(&mut self, hole: usize) {
        Board::push_garbage(self, hole);
    }
}

impl Playfield for Stack {
    #[inline]
    fn height(&self) -> usize {
        Stack::height(self)
    }

    #[inline]
    fn fill(&mut self, cell: Cell, _: Block) {
        self.set(cell, true);
    }

    #[inline]
    fn clear_full_rows(&mut self) -> u64 {
        Stack::clear_full_rows(self)
    }

    fn push_garbage(&mut self, hole: usize) {
        self.push_under(self.full_row() & !(1 << hole));
    }
}
