//! What a button can do to the piece in play, under any controls. A move that succeeds reports an event.

use super::falling::ALL_THE_WAY;
use super::{Game, LastLock};
use crate::engine::{Event, Side};
use crate::rules::{Fall, Turn};

impl Game {
    /// Says whether there was room.
    pub(super) fn shift(&mut self, side: Side) -> bool {
        let moved = self.position.step(side.step());
        if moved {
            self.events.push(Event::Shifted);
            self.use_reset();
        }
        moved
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        if self.position.turn(turn) {
            self.events.push(Event::Turned);
            self.use_reset();
        }
    }

    pub(super) fn hold(&mut self) {
        if self.position.hold() {
            self.events.push(Event::Held);
            self.presses_for_piece = 0;
            self.begin_piece();
        }
    }

    pub(super) fn hard_drop(&mut self) {
        if self.rules().queue.hard_drop
            && !self.drop_is_guarded()
            && let Some(from) = self.position.cells()
            && let Some(block) = self.position.block()
        {
            let rows = self.position.sink(ALL_THE_WAY, Some(Fall::Hard));
            self.events.push(Event::HardDropped { from, rows, block });
            self.lock();
            self.last_lock = Some(LastLock::HardDropped(self.now));
        }
    }
}
