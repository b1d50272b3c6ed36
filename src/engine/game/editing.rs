//! Changes from outside play: garbage, the practice tools, and games shown from their placements alone.

use super::{Game, Phase, Steering};
use crate::engine::{Event, Garbage, InitialActions, Position, StartingPosition};
use crate::matrix::{Block, Cell, Piece};
use crate::rules::{Handling, Pose, Spin, Ticks};

impl Game {
    /// For sending garbage to it.
    pub fn position_mut(&mut self) -> &mut Position {
        &mut self.position
    }

    pub fn set_gravity(&mut self, on: bool) {
        self.gravity_on = on;
    }

    /// Replaces the board and the pieces. The clock and the counts run on.
    pub fn load(&mut self, start: StartingPosition) {
        self.position.load(start);
        self.presses_for_piece = 0;
        self.events.push(Event::Loaded);
        self.begin_piece();
    }

    /// Fills or empties a cell, unless the active piece is there.
    pub fn paint(&mut self, cell: Cell, block: Option<Block>) {
        self.position.paint(cell, block);
        self.events.push(Event::Painted);
    }

    /// Replaces whatever garbage is on its way.
    pub fn set_incoming(&mut self, garbage: Garbage) {
        self.position.forget_garbage();
        self.position.receive(garbage);
        self.events.push(Event::Painted);
    }

    /// A copy with no button down and default handling, as route finding needs.
    pub fn for_planning(&self) -> Self {
        let mut game = Self { steering: Steering::Buttons, ..self.clone() };
        for button in self.down.iter() {
            game.release(button);
        }
        game.set_handling(Handling::default());
        game
    }

    /// A copy that has run on until its next piece has come, unless it has one or has ended.
    pub fn with_a_piece(&self) -> Self {
        let mut game = Self { steering: Steering::Buttons, ..self.clone() };
        while game.position.pose().is_none() && !game.position.is_over() {
            game.step();
        }
        game
    }

    /// Sets the clock forward without playing.
    pub fn jump_to(&mut self, tick: Ticks) {
        self.now = self.now.max(tick);
    }

    /// Locks a piece as recorded, without playing it, and brings the next. `hold` is what was in hold at that lock.
    pub fn force(&mut self, pose: Pose, spin: Spin, hold: Option<Piece>) {
        if hold != self.position.held().map(|deal| deal.piece) {
            self.position.hold();
        }
        let lock = self.position.place_at(self.now, pose, spin, 0);
        self.after_lock(lock);
        if let Phase::Waiting(_) = self.phase {
            self.spawn(InitialActions::default());
        }
    }
}
