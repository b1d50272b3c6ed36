//! What a player sees, which is all that the bot is told.

use super::columns::Columns;
use crate::engine::{Game, Position, RoundSoFar};
use crate::matrix::{Piece, Stack};
use crate::round::Goal;
use crate::rules::{Chain, Deal, QUAD_ROWS, Speed};
use crate::search::moves::{Pull, Reach, Reached};

/// Gravity is about to change if it does within so many lines.
const LINES_OF_WARNING: u32 = 2 * QUAD_ROWS;
/// No stack makes the NES's last speed safe, so there is no use in lowering it for that.
const KILL_SCREEN: Speed = Speed::Ratio { rows: 1, ticks: 1 };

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
    pub so_far: RoundSoFar,
    /// The pieces placed, if no garbage has come, and otherwise none.
    pub calm_pieces: u32,
    /// What is left in the bag after the queue.
    pub bag: Option<Vec<Piece>>,
    /// The rows at the bottom that hold garbage.
    pub garbage_rows: u8,
    /// To the end of a race.
    pub lines_left: Option<u32>,
    /// The speed of gravity.
    pub rows_a_second: u64,
    /// The same, frame by frame.
    pub pull: Pull,
    /// What the next pieces should be ready for.
    pub pull_soon: Pull,
    /// The NES's DAS counter.
    pub charge: u8,
}

impl View {
    /// A stack and pieces, with nothing else to mind.
    pub fn untimed(stack: Stack, queue: Vec<Deal>) -> Self {
        Self {
            stack,
            spare: None,
            queue,
            chain: Chain::default(),
            incoming: 0,
            so_far: RoundSoFar::MIDGAME,
            calm_pieces: 0,
            bag: None,
            garbage_rows: 0,
            lines_left: None,
            rows_a_second: 0,
            pull: Pull::of(None),
            pull_soon: Pull::of(None),
            charge: 0,
        }
    }

    pub fn of(position: &Position) -> Self {
        let board = position.board();
        let queue = position.active_deal().into_iter().chain(position.previews()).collect();
        let view = Self {
            spare: position.held(),
            chain: position.tally().chain,
            incoming: position.incoming_rows(),
            so_far: position.round_so_far(),
            calm_pieces: if position.tally().received == 0 { position.tally().pieces } else { 0 },
            bag: position.bag_left(),
            garbage_rows: (0..board.stack().height()).take_while(|&y| board.row_has_garbage(y)).count() as u8,
            ..Self::untimed(*board.stack(), queue)
        };
        if position.rules().queue.hold { view.with_hold_filled() } else { view }
    }

    /// With gravity and the DAS counter too.
    pub fn in_play(game: &Game) -> Self {
        let mut view = Self::of(game.position());
        view.charge = game.das_charge().map_or(0, |charge| charge.count.min(u8::MAX.into()) as u8);
        if game.gravity_on() {
            view.rows_a_second = game.speed().rows_a_second(game.rules().time);
            view.pull = Pull::of(Some(game.speed()));
            view.pull_soon = Pull::of(Some(speed_soon(game)));
        }
        view
    }

    /// With the end of a race over lines in mind.
    pub fn racing_to(mut self, goal: Goal, lines_cleared: u32) -> Self {
        if let Goal::Lines(lines) = goal {
            self.lines_left = Some(lines.saturating_sub(lines_cleared));
        }
        self
    }

    /// Where hands can take the piece in play, under the classics' controls.
    pub fn reached_by(&self, reach: &Reach) -> Vec<Reached> {
        let mut reached = Vec::new();
        if let Some(&deal) = self.queue.first() {
            reach.placements(&Columns::of(&self.stack).0, deal, self.pull, self.charge, &mut reached);
        }
        reached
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

/// The speed after a few more lines, if that is faster and can be played.
fn speed_soon(game: &Game) -> Speed {
    let rules = game.rules();
    let position = game.position();
    if !position.levels_rise() {
        return game.speed();
    }
    let lines = position.tally().lines + LINES_OF_WARNING;
    let soon = rules.gravity.at(rules.levels.after_clear(position.tally().level, LINES_OF_WARNING, lines));
    let is_faster = soon.rows_a_second(rules.time) > game.speed().rows_a_second(rules.time);
    if is_faster && soon != KILL_SCREEN { soon } else { game.speed() }
}
