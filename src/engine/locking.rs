//! What happens when a piece locks. The game, the bot's searches and the bot protocol all go by this one function.

use crate::matrix::{Block, Board, Cell, Cells, Stack};
use crate::rules::{Attack, Chain, Clear, ClearedRows, Gain, Rules, Salvo, Spin, TopOut};

/// The locked cells, in whichever form suits their owner.
pub trait Playfield {
    /// The rows up to the highest filled cell.
    fn height(&self) -> usize;
    fn fill(&mut self, cell: Cell, block: Block);
    /// Whether any full row holds garbage. A form that doesn't tell garbage from pieces says no.
    #[inline]
    fn has_full_row_of_garbage(&self) -> bool {
        false
    }
    /// Removes the full rows and returns them, a bit for each.
    fn clear_full_rows(&mut self) -> u64;
    /// Lifts everything by a row of garbage with one hole.
    fn push_garbage(&mut self, hole: usize);
}

/// Rows of garbage that wait to rise.
pub trait GarbageQueue {
    fn rows(&self) -> u32;
    /// Takes the oldest row if it is no longer in flight, and gives its hole.
    fn take_row(&mut self) -> Option<usize>;
    /// Takes the oldest row wherever it is, and says whether there was one.
    #[inline]
    fn cancel_row(&mut self) -> bool {
        self.take_row().is_some()
    }
}

/// How far a round has come, which some rules make a difference to the attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundSoFar {
    pub pieces: u32,
    /// Rows of attack that were left after cancelling.
    pub sent: u32,
    /// How far the attack has risen.
    pub gain: Gain,
}

impl RoundSoFar {
    /// Past any opener phase, and before the attack rises.
    pub const MIDGAME: Self = Self { pieces: u32::MAX, sent: 0, gain: Gain::NONE };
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
    /// What the clear is worth.
    pub attack: Salvo,
    /// What is left of that after cancelling incoming garbage.
    pub sent: Salvo,
    pub cancelled: u32,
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
    so_far: RoundSoFar,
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
    let had_garbage = playfield.has_full_row_of_garbage();
    let cleared = if reached_top_row { 0 } else { playfield.clear_full_rows() };
    let rows = ClearedRows { count: cleared.count_ones(), had_garbage, emptied_the_board: playfield.height() == 0 };
    let clear = chain.extend(rules, rows, piece.spin);

    // The attack cancels incoming garbage before any of it is sent.
    let none = Salvo::default();
    let mut outcome = LockOutcome { cleared, clear, attack: none, sent: none, cancelled: 0, risen: 0, top_out: None };
    if let Some(attack) = &rules.attack
        && clear.rows > 0
    {
        outcome.attack = attack.salvo(clear, so_far.gain);
        cancel_garbage(attack, so_far, incoming, &mut outcome);
    }

    // If the game goes on and nothing cleared, garbage rises.
    if reached_top_row {
        outcome.top_out = Some(TopOut::TopRow);
    } else if field.locks_out(piece.cells, clear.rows) {
        outcome.top_out = Some(TopOut::LockOut);
    } else if clear.rows == 0 {
        raise_garbage(rules, playfield, incoming, &mut outcome);
    }
    outcome
}

/// Each attack cancels rows one for one. In the opener phase it may cancel as many again, which are never sent.
#[inline(always)]
fn cancel_garbage(rules: &Attack, so_far: RoundSoFar, incoming: &mut impl GarbageQueue, outcome: &mut LockOutcome) {
    let is_opener_phase = rules.opener_pieces.is_some_and(|pieces| so_far.pieces < pieces.get());
    for (&attack, sent) in outcome.attack.0.iter().zip(&mut outcome.sent.0) {
        let power = if is_opener_phase && incoming.rows() >= so_far.sent { 2 * attack } else { attack };
        let mut cancelled = 0;
        while cancelled < power && incoming.cancel_row() {
            cancelled += 1;
        }
        *sent = attack.saturating_sub(cancelled);
        outcome.cancelled += cancelled;
    }
}

#[inline(always)]
fn raise_garbage(
    rules: &Rules,
    playfield: &mut impl Playfield,
    incoming: &mut impl GarbageQueue,
    outcome: &mut LockOutcome,
) {
    while outcome.risen < Attack::cap_of(rules.attack.as_ref())
        && let Some(hole) = incoming.take_row()
    {
        if playfield.height() >= rules.board.kept_rows() {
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

    fn has_full_row_of_garbage(&self) -> bool {
        let stack = self.stack();
        stack.rows().iter().enumerate().any(|(y, &row)| row == stack.full_row() && self.row_has_garbage(y))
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
