//! The game as the protocol has told it so far. The bot keeps one to play from, and the host one to see when to restart.

use super::messages::{COLUMNS, Move, ROWS, Randomizer, Start};
use crate::bot::View;
use crate::engine::Position;
use crate::matrix::{Cell, Piece, Stack};
use crate::rules::{Chain, Deal};

const LONGEST_QUEUE: usize = 10_000;
/// Further pieces would only thin the search.
const PIECES_SEARCHED: usize = 12;

#[derive(Clone, Debug)]
pub struct Table {
    pub stack: Stack,
    pub hold: Option<Piece>,
    /// The current piece first.
    pub queue: Vec<Piece>,
    chain: Chain,
    bag: Option<Vec<Piece>>,
}

impl Table {
    pub fn of(position: &Position) -> Self {
        let mut stack = Stack::new(COLUMNS, ROWS);
        position.board().blocks().for_each(|(cell, _)| stack.set(cell, true));
        let queue = position
            .pose()
            .map(|pose| pose.piece)
            .into_iter()
            .chain(position.previews().map(|deal| deal.piece))
            .collect();
        Self {
            stack,
            hold: position.held().map(|deal| deal.piece),
            queue,
            chain: position.tally().chain,
            bag: position.bag_left(),
        }
    }

    pub fn from_start(start: Start) -> Result<Self, String> {
        if start.board.len() > ROWS
            || start.board.iter().any(|row| row.len() != COLUMNS)
            || start.queue.len() > LONGEST_QUEUE
        {
            return Err(format!(
                "`start` needs a board of {ROWS} rows of {COLUMNS} cells, and a queue of at most {LONGEST_QUEUE}"
            ));
        }
        let mut stack = Stack::new(COLUMNS, ROWS);
        for (y, row) in start.board.iter().enumerate() {
            row.iter().enumerate().for_each(|(x, cell)| stack.set(Cell::new(x as i8, y as i8), cell.is_some()));
        }
        let chain = Chain { clears: start.combo.min(1000) as u16, rows: 0, difficult: start.back_to_back.into() };
        let bag = if let Randomizer::SevenBag { bag_state } = start.randomizer { Some(bag_state) } else { None };
        Ok(Self { stack, hold: start.hold, queue: start.queue, chain, bag })
    }

    pub fn to_start(&self) -> Start {
        let cell = |x: usize, y: usize| self.stack.blocked(Cell::new(x as i8, y as i8)).then(|| "G".to_owned());
        let bag_state = self.bag.clone().map(|bag| if bag.is_empty() { Piece::ALL.to_vec() } else { bag });
        Start {
            hold: self.hold,
            queue: self.queue.clone(),
            combo: self.chain.clears.into(),
            back_to_back: self.chain.difficult > 0,
            board: (0..ROWS).map(|y| (0..COLUMNS).map(|x| cell(x, y)).collect()).collect(),
            randomizer: bag_state.map_or(Randomizer::Unknown, |bag_state| Randomizer::SevenBag { bag_state }),
        }
    }

    pub fn reveal(&mut self, piece: Piece) {
        if self.queue.len() < LONGEST_QUEUE {
            self.queue.push(piece);
        }
        if let Some(bag) = &mut self.bag {
            *bag = if bag.is_empty() { &Piece::ALL[..] } else { &bag[..] }
                .iter()
                .copied()
                .filter(|&left| left != piece)
                .collect();
        }
    }

    pub fn play(&mut self, played: Move) -> Result<(), String> {
        let piece = played.location.piece;
        let (used, hold) = match (&self.queue[..], self.hold) {
            _ if !self.stack.fits(played.cells()) => return Err("`play` puts a piece where there is no room".into()),
            (&[current, ..], hold) if current == piece => (1, hold),
            (&[current, ..], Some(held)) if held == piece => (1, Some(current)),
            (&[current, next, ..], None) if next == piece => (2, Some(current)),
            _ => return Err("`play` names a piece that is neither current nor in reach of hold".into()),
        };
        self.queue.drain(..used);
        self.hold = hold;
        let rows = self.stack.place(played.cells()).count_ones();
        self.chain.extend(rows, played.spin, self.stack.height() == 0);
        Ok(())
    }

    pub fn view(&self) -> View {
        let mut queue: Vec<Deal> = self.queue.iter().take(PIECES_SEARCHED + 2).copied().map(Deal::of).collect();
        let spare = self.hold.map(Deal::of).or_else(|| (queue.len() > 1).then(|| queue.remove(0)));
        View {
            stack: self.stack,
            spare,
            queue,
            chain: self.chain,
            incoming: 0,
            bag: self.bag.clone(),
            rows_a_second: 0,
        }
        .limited_to(PIECES_SEARCHED)
    }
}
