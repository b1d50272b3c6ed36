//! What a player sees, which is all that the bot is told.

use crate::engine::{Game, Position};
use crate::matrix::{Piece, Stack};
use crate::rules::{Chain, Deal};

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
    pub rows_a_second: u64,
}

impl View {
    pub fn of(position: &Position) -> Self {
        let active = position.pose().map(|pose| Deal { orientation: pose.orientation, ..Deal::of(pose.piece) });
        let mut queue: Vec<Deal> = active.into_iter().chain(position.previews()).collect();
        let may_hold_active = position.rules().queue.hold && queue.len() > 1;
        let spare = position.held().or_else(|| may_hold_active.then(|| queue.remove(0)));
        let (chain, incoming) = (position.tally().chain, position.incoming_rows());
        Self { stack: *position.stack(), spare, queue, chain, incoming, bag: position.bag_left(), rows_a_second: 0 }
    }

    /// With the speed of gravity too.
    pub fn in_play(game: &Game) -> Self {
        let rows_a_second = if game.gravity_on() { game.speed().rows_a_second(game.rules().time) } else { 0 };
        Self { rows_a_second, ..Self::of(game.position()) }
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
