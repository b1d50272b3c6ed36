//! What a player sees, which is all that the bot is told.

use crate::engine::{Game, Position};
use crate::matrix::{Piece, Stack};
use crate::rules::{Chain, Deal};

/// A position as the search takes it, in which hold is a spare piece beside the queue.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub stack: Stack,
    /// The piece that may be played in place of the next one. With hold empty, that is the active piece.
    pub spare: Option<Deal>,
    pub queue: Vec<Deal>,
    pub chain: Chain,
    /// The garbage meter.
    pub incoming: u32,
    /// What is left in the bag after the queue.
    pub bag: Option<Vec<Piece>>,
    /// The speed of gravity.
    pub rows_a_second: u64,
}

impl View {
    pub fn of(position: &Position) -> Self {
        let active = position.pose().map(|pose| Deal { orientation: pose.orientation, ..Deal::of(pose.piece) });
        let view = Self {
            stack: *position.stack(),
            spare: position.held(),
            queue: active.into_iter().chain(position.previews()).collect(),
            chain: position.tally().chain,
            incoming: position.incoming_rows(),
            bag: position.bag_left(),
            rows_a_second: 0,
        };
        if position.rules().queue.hold { view.with_hold_filled() } else { view }
    }

    /// With the speed of gravity too.
    pub fn in_play(game: &Game) -> Self {
        let rows_a_second = if game.gravity_on() { game.speed().rows_a_second(game.rules().time) } else { 0 };
        Self { rows_a_second, ..Self::of(game.position()) }
    }

    /// Takes the active piece for the spare one, if there is none yet and another piece is in sight.
    pub fn with_hold_filled(mut self) -> Self {
        if self.spare.is_none() && self.queue.len() > 1 {
            self.spare = Some(self.queue.remove(0));
        }
        self
    }

    /// As seen by someone who looks only so many pieces ahead.
    pub fn limited_to(mut self, pieces: usize) -> Self {
        if pieces < self.queue.len() {
            self.queue.truncate(pieces);
            self.bag = None;
        }
        self
    }
}
