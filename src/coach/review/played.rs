//! A replay taken apart into its pieces.

use crate::bot::View;
use crate::coach::stats;
use crate::engine::{Event, Game, Lock};
use crate::replay::Playback;
use crate::round::{Round, RoundEvent, Seat};
use crate::rules::Ticks;
use crate::search::finesse::Fault;
use crate::search::moves::Placement;
use std::sync::Arc;

/// Keeps a review of a very long game within memory and patience.
const MOST_PIECES: usize = 20_000;

/// One piece of a game: what the player faced, and what they did.
#[derive(Clone, Debug)]
pub struct PlayedPiece {
    /// As it stood when the piece came, or when the position was last edited.
    pub game: Game,
    pub played: Placement,
    /// From then until the lock.
    pub took: Ticks,
    pub fault: Option<Fault>,
}

impl PlayedPiece {
    /// Which piece of the game it was, from 1.
    pub fn number(&self) -> u32 {
        self.game.position().tally().pieces + 1
    }

    /// `None` if the lock can't have followed from `game`, as in a replay whose placements were altered.
    fn new(game: &Game, lock: &Lock, locked_at: Ticks) -> Option<Self> {
        let view = View::of(game.position());
        let was_at_hand = view.spare.iter().chain(view.queue.first()).any(|deal| deal.piece == lock.pose.piece);
        if !was_at_hand || *game.position().board() != lock.before {
            return None;
        }
        Some(Self {
            game: game.clone(),
            played: Placement::of(lock),
            took: locked_at - game.now(),
            fault: stats::judge(game, lock),
        })
    }
}

pub fn played_pieces(playback: &Playback, reviewed_seat: Seat) -> Vec<PlayedPiece> {
    let mut faced = Round::new(Arc::new(playback.replay().setup.clone())).game(reviewed_seat).clone();
    let mut pieces = Vec::new();
    playback.scan(|round, RoundEvent { tick, seat, event }| {
        if seat != reviewed_seat || pieces.len() == MOST_PIECES {
            return;
        }
        match event {
            Event::Spawned | Event::Loaded | Event::Painted => faced = round.game(seat).clone(),
            Event::Locked(lock) => pieces.extend(PlayedPiece::new(&faced, &lock, tick)),
            _ => {}
        }
    });
    pieces
}
