//! A replay taken apart into its pieces.

use crate::bot::View;
use crate::coach::reason::new_holes;
use crate::coach::stats;
use crate::engine::{Event, Game, Lock};
use crate::matrix::{Cell, Cells};
use crate::replay::Playback;
use crate::round::{Round, RoundEvent, Seat};
use crate::rules::{Clear, Ticks};
use crate::search::finesse::Fault;
use crate::search::moves::Placement;
use std::sync::Arc;

/// Keeps a review of a very long game within memory and patience.
pub const MOST_PIECES: usize = 20_000;

/// One piece of a game: what the player faced, and what they did.
#[derive(Clone, Debug)]
pub struct PlayedPiece {
    /// As it stood when the piece came, or when the position was last edited.
    pub game: Game,
    pub played: Placement,
    pub clear: Clear,
    /// Rows of garbage that its attack cancelled, and rows that rose after it.
    pub cancelled: u32,
    pub risen: u32,
    /// From then until the lock.
    pub took: Ticks,
    pub fault: Option<Fault>,
}

impl PlayedPiece {
    /// Which piece of the game it was, from 1.
    pub fn number(&self) -> u32 {
        self.game.position().tally().pieces + 1
    }

    pub fn cells(&self) -> Cells {
        self.played.cells(self.game.rules())
    }

    pub fn new_holes(&self) -> Vec<Cell> {
        new_holes(self.game.position().stack(), self.cells())
    }

    /// Where cells of this piece's board stand on the next one's, after clears and garbage. `None` across an edit.
    pub fn carried_over_to(&self, next: &Self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let mut after = *self.game.position().stack();
        let cleared = after.place(self.cells());
        let next_rows = next.game.position().stack().rows();
        let risen = next_rows.strip_suffix(after.rows())?.len() as i8;
        let cleared_below = |cell: &Cell| (cleared & ((1 << cell.y) - 1)).count_ones() as i8;
        let left = cells.iter().filter(|cell| cleared >> cell.y & 1 == 0);
        Some(left.map(|cell| Cell::new(cell.x, cell.y - cleared_below(cell) + risen)).collect())
    }

    /// `None` if the lock can't have followed from `game`, as in a replay whose placements were altered.
    pub fn new(game: &Game, lock: &Lock, locked_at: Ticks) -> Option<Self> {
        let view = View::of(game.position());
        let was_at_hand = view.spare.iter().chain(view.queue.first()).any(|deal| deal.piece == lock.pose.piece);
        if !was_at_hand || *game.position().board() != lock.before {
            return None;
        }
        Some(Self {
            game: game.clone(),
            played: Placement::of(lock),
            clear: lock.clear,
            cancelled: lock.cancelled,
            risen: lock.risen,
            took: locked_at - game.now(),
            fault: stats::judge(game, lock),
        })
    }

    /// Whether the next piece met just the board and the pieces that this one left, with no garbage or edit between.
    pub fn leads_straight_to(&self, next: &Self) -> bool {
        let mut after = self.game.position().clone();
        after.forget_garbage();
        self.played.play(&mut after);
        let view = View::of(&after);
        let is_at_hand = |piece| view.spare.iter().chain(view.queue.first()).any(|deal| deal.piece == piece);
        after.stack() == next.game.position().stack() && is_at_hand(next.played.pose.piece)
    }
}

/// A seat's pieces, up to [`MOST_PIECES`].
pub struct PlayedPieces {
    pub pieces: Vec<PlayedPiece>,
    /// How many more there were.
    pub left_out: usize,
}

pub fn played_pieces(playback: &Playback, reviewed_seat: Seat) -> PlayedPieces {
    let mut faced = Round::new(Arc::new(playback.replay().setup.clone())).game(reviewed_seat).clone();
    let mut pieces = Vec::new();
    let mut left_out = 0;
    playback.scan(|round, RoundEvent { tick, seat, event }| match event {
        _ if seat != reviewed_seat => {}
        Event::Locked(_) if pieces.len() == MOST_PIECES => left_out += 1,
        Event::Locked(lock) => pieces.extend(PlayedPiece::new(&faced, &lock, tick)),
        Event::Spawned | Event::Loaded | Event::Painted => faced = round.game(seat).clone(),
        _ => {}
    });
    PlayedPieces { pieces, left_out }
}
