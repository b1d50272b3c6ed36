//! The game as the protocol has told it so far.
//!
//! The bot keeps one to play from, and the host one to see when to restart.

use super::messages::{COLUMNS, Move, ROWS, RandomizerState, StartMessage};
use crate::bot::View;
use crate::engine::{LockingPiece, NoGarbage, Position, RoundSoFar, lock_piece};
use crate::matrix::{Block, Cell, Piece, Stack};
use crate::rules::{Chain, Deal, Rules};

const LONGEST_QUEUE: usize = 10_000;
const LONGEST_COMBO: u32 = 1000;
/// Further pieces would only thin the search.
const PIECES_SEARCHED: usize = 12;
/// The protocol's name for a cell of garbage. We don't tell colours, as no bot needs them.
const FILLED: &str = "G";

/// Why a well-formed message can't be followed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum StateError {
    #[error("`start` needs a board of {ROWS} rows of {COLUMNS} cells, and a queue of at most {LONGEST_QUEUE}")]
    BadStart,
    #[error("`play` puts a piece where there is no room")]
    NoRoom,
    #[error("`play` names a piece that is neither current nor in reach of hold")]
    PieceOutOfReach,
}

/// All that both sides of the protocol know.
#[derive(Clone, Debug)]
pub struct GameState {
    stack: Stack,
    hold: Option<Piece>,
    /// The current piece first.
    queue: Vec<Piece>,
    chain: Chain,
    /// What is left in the bag after the queue.
    bag: Option<Vec<Piece>>,
    /// The moves since the last `start`, which is how a host tells of garbage.
    played: u32,
}

impl GameState {
    pub fn of(position: &Position) -> Self {
        let mut stack = Stack::new(COLUMNS, ROWS);
        for (cell, _) in position.board().blocks() {
            stack.set(cell, true);
        }
        let current = position.pose().map(|pose| pose.piece);
        Self {
            stack,
            hold: position.held().map(|deal| deal.piece),
            queue: current.into_iter().chain(position.previews().map(|deal| deal.piece)).collect(),
            chain: position.tally().chain,
            bag: position.bag_left(),
            played: 0,
        }
    }

    pub fn from_start(start: StartMessage) -> Result<Self, StateError> {
        let board_fits = start.board.len() <= ROWS && start.board.iter().all(|row| row.len() == COLUMNS);
        if !board_fits || start.queue.len() > LONGEST_QUEUE {
            return Err(StateError::BadStart);
        }
        let mut stack = Stack::new(COLUMNS, ROWS);
        for (y, row) in start.board.iter().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                stack.set(Cell::new(x as i8, y as i8), cell.is_some());
            }
        }
        let chain =
            Chain { clears: start.combo.min(LONGEST_COMBO) as u16, rows: 0, difficult: start.back_to_back.into() };
        let bag = match start.randomizer {
            RandomizerState::SevenBag { bag_state } => Some(bag_state),
            RandomizerState::Unknown => None,
        };
        Ok(Self { stack, hold: start.hold, queue: start.queue, chain, bag, played: 0 })
    }

    pub fn to_start(&self) -> StartMessage {
        let cell = |x: usize, y: usize| self.stack.blocked(Cell::new(x as i8, y as i8)).then(|| FILLED.to_owned());
        let randomizer = match &self.bag {
            Some(bag) => RandomizerState::SevenBag { bag_state: refilled(bag) },
            None => RandomizerState::Unknown,
        };
        StartMessage {
            hold: self.hold,
            queue: self.queue.clone(),
            combo: self.chain.clears.into(),
            back_to_back: self.chain.difficult > 0,
            board: (0..ROWS).map(|y| (0..COLUMNS).map(|x| cell(x, y)).collect()).collect(),
            randomizer,
        }
    }

    /// The pieces that have come into view since `earlier`. `None` if anything else has changed.
    pub fn new_pieces_since(&self, earlier: &Self) -> Option<&[Piece]> {
        if self.stack != earlier.stack || self.hold != earlier.hold {
            return None;
        }
        self.queue.strip_prefix(earlier.queue.as_slice())
    }

    pub fn reveal(&mut self, piece: Piece) {
        if self.queue.len() < LONGEST_QUEUE {
            self.queue.push(piece);
        }
        if let Some(bag) = &mut self.bag {
            *bag = refilled(bag);
            bag.retain(|&left| left != piece);
        }
    }

    /// Whether the game goes on is for the host to say, so a top-out changes nothing here.
    pub fn play(&mut self, rules: &Rules, played: Move) -> Result<(), StateError> {
        let piece = played.location.piece;
        let cells = played.cells();
        if !self.stack.fits(cells) {
            return Err(StateError::NoRoom);
        }
        self.take_piece(piece)?;
        let locking = LockingPiece { cells, spin: played.spin, block: Block::of(piece) };
        lock_piece(rules, locking, &mut self.stack, &mut self.chain, &mut NoGarbage, RoundSoFar::MIDGAME);
        self.played = self.played.saturating_add(1);
        Ok(())
    }

    /// The protocol has no message for hold. Playing another piece than the current one implies it.
    fn take_piece(&mut self, piece: Piece) -> Result<(), StateError> {
        let mut pieces_used = 1;
        match (self.queue.as_slice(), self.hold) {
            (&[current, ..], _) if current == piece => {}
            (&[current, ..], Some(held)) if held == piece => self.hold = Some(current),
            (&[current, next, ..], None) if next == piece => {
                self.hold = Some(current);
                pieces_used = 2;
            }
            _ => return Err(StateError::PieceOutOfReach),
        }
        self.queue.drain(..pieces_used);
        Ok(())
    }

    pub fn view(&self) -> View {
        // One more to fill hold, and another so that `limited_to` sees that the queue is cut short.
        let queue = self.queue.iter().take(PIECES_SEARCHED + 2).copied().map(Deal::of).collect();
        let spare = self.hold.map(Deal::of);
        let view = View {
            spare,
            calm_pieces: self.played,
            chain: self.chain,
            bag: self.bag.clone(),
            ..View::untimed(self.stack, queue)
        };
        view.with_hold_filled().limited_to(PIECES_SEARCHED)
    }
}

/// An empty bag is a full one about to be opened.
fn refilled(bag: &[Piece]) -> Vec<Piece> {
    if bag.is_empty() { Piece::ALL.to_vec() } else { bag.to_vec() }
}
