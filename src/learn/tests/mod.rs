//! Every lesson, opener and kind of puzzle, played by pressing buttons in a real round.

mod files;
mod generated;
mod lessons;
mod openers;
mod record;

use super::Puzzle;
use crate::coach::advice::Way;
use crate::engine::{Button, Position};
use crate::round::tests::tap;
use crate::round::{Action, Edit, LiveRound, Mode, Scorecard, Seat, Setup};
use crate::rules::Ticks;
use crate::search::finesse::Stroke;
use crate::search::moves::Placement;

/// A puzzle in a round, as the window sets it up, but without gravity.
pub struct Table<'a> {
    puzzle: &'a Puzzle,
    live: LiveRound,
}

impl<'a> Table<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut live =
            LiveRound::new(Setup { level: puzzle.level, ..Setup::new(puzzle.rules.clone(), Mode::Practice, 1) });
        live.act(Seat::FIRST, Edit::Load(puzzle.start.clone()).into());
        live.act(Seat::FIRST, Edit::Incoming { rows: puzzle.start.incoming as u8, hole: 0 }.into());
        live.set_challenge(puzzle.challenge.clone());
        Self { puzzle, live }
    }

    pub fn position(&self) -> &Position {
        self.live.round().game(Seat::FIRST).position()
    }

    pub fn scorecard(&self) -> &Scorecard {
        self.live.round().scorecard().unwrap()
    }

    /// By the keys that a hint would show.
    pub fn place(&mut self, placement: Placement) {
        self.press(self.puzzle.keys_to(self.position(), placement));
    }

    pub fn press(&mut self, way: Way) {
        if way.needs_hold {
            self.tap(Button::Hold);
        }
        for stroke in way.strokes {
            match stroke {
                Stroke::Tap(side) => self.tap(side.into()),
                Stroke::Turn(turn) => self.tap(turn.into()),
                Stroke::Slide(side) => self.keep_down(side.into(), |position| !position.can_step(side.step())),
                Stroke::Sink => self.keep_down(Button::Soft, |position| position.landing() == position.cells()),
                Stroke::Lower => {
                    let before = self.position().pose();
                    self.keep_down(Button::Soft, |position| position.pose() != before);
                }
            }
        }
        if self.puzzle.rules.queue.hard_drop {
            self.tap(Button::Drop);
        } else {
            self.keep_down(Button::Soft, |position| position.pose().is_none());
        }
        self.run_until(|position| position.pose().is_some() || position.is_over());
    }

    /// Says whether that has solved it.
    pub fn play_the_solution(&mut self) -> bool {
        for &placement in &self.puzzle.solution {
            if self.scorecard().is_open() {
                self.place(placement);
            }
        }
        self.scorecard().progress.is_done
    }

    fn tap(&mut self, button: Button) {
        tap(&mut self.live, button);
        // The console sees a press only if a frame has it down, and another up.
        self.live.run_to(self.live.round().now() + Ticks(2));
    }

    fn keep_down(&mut self, button: Button, until: impl Fn(&Position) -> bool) {
        self.live.act(Seat::FIRST, Action::Press(button));
        self.run_until(until);
        self.live.act(Seat::FIRST, Action::Release(button));
    }

    fn run_until(&mut self, is_time: impl Fn(&Position) -> bool) {
        let limit = self.live.round().now() + Ticks(20_000);
        while !is_time(self.position()) {
            assert!(self.live.round().now() < limit, "the piece never got there");
            self.live.run_to(self.live.round().now() + Ticks::ONE);
        }
    }
}
