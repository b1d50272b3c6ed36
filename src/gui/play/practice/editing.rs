//! Setting a position up: its queue, its hold, its garbage and its mirror image.

use crate::engine::{Position, Sequel};
use crate::gui::play::start::fresh_random;
use crate::gui::session::Session;
use crate::matrix::Piece;
use crate::round::{Edit, Start};
use crate::rules::Chain;
use crate::search::pattern::Pattern;

/// The steps of the garbage tool, after which it comes round to none.
const GARBAGE_ROWS: [u32; 7] = [1, 2, 3, 4, 6, 8, 12];

/// A typed queue, with the position that it was typed for.
#[derive(Clone)]
pub struct TypedQueue {
    pub pattern: Pattern,
    /// Edits count until a piece is placed.
    start: Start,
    pieces_placed: u32,
}

impl TypedQueue {
    pub fn new(pattern: Pattern, position: &Position) -> Self {
        let start = Start { incoming: position.incoming_rows(), ..Start::as_it_stands(position) };
        Self { pattern, start, pieces_placed: position.tally().pieces }
    }

    /// Puts its position on the board, with one of the pattern's queues. A whole bag follows that.
    pub fn deal(&mut self, session: &mut Session) {
        let queue = self.pattern.draw(&mut fresh_random());
        go_back_to(&self.start.clone().with_queue(&queue), session);
        self.pieces_placed = session.own_game().position().tally().pieces;
    }

    /// The same on another board, which becomes its own.
    pub fn deal_on(&mut self, rows: Vec<String>, session: &mut Session) {
        self.start.rows = rows;
        self.deal(session);
    }

    pub fn mirror(&mut self) {
        self.pattern = self.pattern.mirrored();
        self.start = self.start.mirrored();
    }

    pub fn is_unplayed(&self, position: &Position) -> bool {
        position.tally().pieces == self.pieces_placed
    }

    /// As it was set up, whatever has been held since.
    pub fn hold(&self) -> Option<Piece> {
        self.start.hold
    }

    pub fn follow_edits(&mut self, position: &Position) {
        if self.is_unplayed(position) {
            self.start.rows = position.board().to_rows();
            self.start.incoming = position.incoming_rows();
        }
    }
}

pub fn go_back_to(set_up: &Start, session: &mut Session) {
    session.edit(Edit::Load(set_up.clone()));
    set_incoming(session, set_up.incoming);
}

pub fn empty_the_board(session: &mut Session) {
    let start = Start::as_it_stands(session.own_game().position());
    session.edit(Edit::Load(Start { rows: Vec::new(), chain: Chain::default(), ..start }));
}

/// Drops whatever is left of a typed queue.
pub fn deal_at_random(session: &mut Session) {
    let start = Start::as_it_stands(session.own_game().position());
    session.edit(Edit::Load(Start { queue: Vec::new(), sequel: Sequel::FreshBag, ..start }));
}

/// Goes through the pieces, and then empties it.
pub fn change_the_hold(session: &mut Session, typed: Option<&mut TypedQueue>) {
    let position = session.own_game().position();
    let start = Start::as_it_stands(position);
    let hold = Piece::ALL.into_iter().find(|&piece| Some(piece) > start.hold);
    if let Some(typed) = typed.filter(|typed| typed.is_unplayed(position)) {
        typed.start.hold = hold;
    }
    session.edit(Edit::Load(Start { hold, ..start }));
}

pub fn mirror(session: &mut Session) {
    session.edit(Edit::Load(Start::as_it_stands(session.own_game().position()).mirrored()));
}

pub fn change_the_garbage(session: &mut Session) {
    let coming = session.own_game().position().incoming_rows();
    set_incoming(session, GARBAGE_ROWS.into_iter().find(|&rows| rows > coming).unwrap_or(0));
}

/// As in a match, nobody knows where the hole will be.
fn set_incoming(session: &mut Session, rows: u32) {
    let position = session.own_game().position();
    if rows != position.incoming_rows() {
        session.edit(Edit::Incoming { rows: rows as u8, hole: fastrand::u8(..position.stack().width() as u8) });
    }
}
