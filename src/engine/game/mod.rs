//! A position in time. Buttons go in, events come out, and ticks are the only clock.
//!
//! Within a tick, the presses come first and `step` second.

mod arcade;
mod falling;
mod nes;
mod player;

use super::{Button, Buttons, Event, InitialActions, Lock, Position, Side, StartingPosition};
use crate::matrix::{Cell, Piece};
use crate::rules::{Controls, Fall, Handling, LevelChange, Pose, Rules, Spin, Ticks, Turn};
use falling::Falling;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Playing,
    Waiting { locked: Ticks, spawn: Ticks, cleared: bool },
    Over,
}

/// The buttons as a frame rule sees them. A tap within one frame counts as held for it.
#[derive(Clone, Copy)]
struct Frame {
    held: Buttons,
    new: Buttons,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    position: Position,
    /// The tick that runs next.
    now: Ticks,
    phase: Phase,
    gravity_on: bool,
    down: Buttons,
    /// Pressed since the last tick.
    new: Buttons,
    falling: Falling,
    player: player::State,
    nes: nes::State,
    arcade: arcade::State,
    keys: u32,
    presses_for_piece: u32,
    checks_passed: usize,
    /// When each section of levels was completed.
    sections: Vec<Ticks>,
    events: Vec<Event>,
}

impl Game {
    pub fn new(position: Position, handling: Handling) -> Self {
        Self::begin(position, handling, true)
    }

    /// A game whose pieces hang until they are dropped.
    pub fn without_gravity(position: Position, handling: Handling) -> Self {
        Self::begin(position, handling, false)
    }

    fn begin(position: Position, handling: Handling, gravity_on: bool) -> Self {
        let mut game = Self {
            player: player::State::new(handling, position.rules().time),
            position,
            now: Ticks::ZERO,
            phase: Phase::Playing,
            gravity_on,
            down: Buttons::default(),
            new: Buttons::default(),
            falling: Falling::default(),
            nes: nes::State::default(),
            arcade: arcade::State::default(),
            keys: 0,
            presses_for_piece: 0,
            checks_passed: 0,
            sections: Vec::new(),
            events: Vec::new(),
        };
        game.begin_piece();
        game
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// For sending garbage to it.
    pub fn position_mut(&mut self) -> &mut Position {
        &mut self.position
    }

    pub fn rules(&self) -> &Rules {
        self.position.rules()
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn down(&self) -> Buttons {
        self.down
    }

    /// Buttons pressed so far.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    pub fn gravity_on(&self) -> bool {
        self.gravity_on
    }

    pub fn sections(&self) -> &[Ticks] {
        &self.sections
    }

    pub fn grade(&self) -> Option<&str> {
        Some(self.rules().grades.as_ref()?.grade(self.position.tally().score, self.checks_passed))
    }

    /// The ticks gone and the ticks in all, while the next piece waits on a clear.
    pub fn clear_delay(&self) -> Option<(Ticks, Ticks)> {
        match self.phase {
            Phase::Waiting { locked, cleared: true, .. } => Some((self.now - locked, self.rules().delays.clear.into())),
            _ => None,
        }
    }

    pub fn take_events(&mut self) -> std::vec::Drain<'_, Event> {
        self.events.drain(..)
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// A copy with no button down and default handling, as route finding needs.
    pub fn for_planning(&self) -> Self {
        let mut game = self.clone();
        self.down.iter().for_each(|button| game.release(button));
        game.set_handling(Handling::default());
        game
    }

    pub fn set_gravity(&mut self, on: bool) {
        self.gravity_on = on;
    }

    pub fn load(&mut self, opening: StartingPosition) {
        self.position.load(opening);
        self.events.push(Event::Edited);
        self.begin_piece();
    }

    /// Fills or empties a cell, unless the active piece is there.
    pub fn paint(&mut self, cell: Cell, filled: bool) {
        self.position.paint(cell, filled);
        self.events.push(Event::Edited);
    }

    pub fn press(&mut self, button: Button) {
        if self.down.has(button) {
            return;
        }
        self.down.set(button, true);
        self.keys += 1;
        self.presses_for_piece += match button {
            Button::Flip if self.rules().rotation.flip => 2,
            Button::Left | Button::Right | Button::Clockwise | Button::Anticlockwise => 1,
            _ => 0,
        };
        match self.rules().controls {
            Controls::Player => self.player_press(button),
            Controls::Nes(_) | Controls::Arcade(_) => self.new.set(button, true),
        }
    }

    pub fn release(&mut self, button: Button) {
        self.down.set(button, false);
        self.player_release(button);
    }

    /// Runs one tick.
    pub fn step(&mut self) {
        let frame = Frame { held: self.down.or(self.new), new: std::mem::take(&mut self.new) };
        self.position.dealer.pass_frame();
        match self.rules().controls {
            Controls::Player => self.player_step(),
            Controls::Nes(controls) => self.nes_step(controls, frame),
            Controls::Arcade(controls) => self.arcade_step(controls, frame),
        }
        self.now += Ticks::ONE;
    }

    /// How many ticks will pass with nothing but counters changing, unless a button does.
    pub fn quiet_ticks(&self) -> Ticks {
        match self.rules().controls {
            Controls::Player if !self.position.dealer.counts_frames() => self.player_quiet_ticks(),
            _ => Ticks::ZERO,
        }
    }

    /// Does what so many calls of `step` would, for at most [`Self::quiet_ticks`].
    pub fn skip(&mut self, ticks: Ticks) {
        if ticks > Ticks::ZERO && self.phase == Phase::Playing {
            self.skip_falling(self.player_pull(), ticks);
        }
        self.now += ticks;
    }

    /// Runs every tick before `tick`.
    pub fn run_to(&mut self, tick: Ticks) {
        while self.now < tick {
            self.skip(self.quiet_ticks().min(tick - self.now));
            if self.now < tick {
                self.step();
            }
        }
    }

    /// Sets the clock without playing, for a game that is shown from its placements alone.
    pub fn jump_to(&mut self, tick: Ticks) {
        self.now = self.now.max(tick);
    }

    /// Locks a piece as recorded, without playing it, and brings the next.
    pub fn force(&mut self, pose: Pose, spin: Spin, hold: Option<Piece>) {
        if hold != self.position.held().map(|deal| deal.piece) {
            self.position.hold();
        }
        let lock = self.position.place(pose, spin);
        self.after_lock(lock);
        if let Phase::Waiting { .. } = self.phase {
            self.spawn(false, &[]);
        }
    }

    fn shift(&mut self, side: Side) -> bool {
        let moved = self.position.step(side.step());
        if moved {
            self.events.push(Event::Shifted);
            self.use_reset();
        }
        moved
    }

    fn turn(&mut self, turn: Turn) {
        if self.position.turn(turn) {
            self.events.push(Event::Turned);
            self.use_reset();
        }
    }

    fn hold(&mut self) {
        if self.position.hold() {
            self.events.push(Event::Held);
            self.presses_for_piece = 0;
            self.begin_piece();
        }
    }

    fn hard_drop(&mut self) {
        if let (true, Some(from), Some(block)) =
            (self.rules().queue.hard_drop, self.position.cells(), self.position.block())
        {
            let rows = self.position.sink(u64::MAX, Some(Fall::Hard));
            self.events.push(Event::HardDropped { from, rows, block });
            self.lock();
        }
    }

    /// The buttons that the originals lack, for custom rules that add them. Says whether the piece plays on.
    fn frame_extras(&mut self, frame: Frame) -> bool {
        if frame.new.has(Button::Hold) {
            self.hold();
        }
        if frame.new.has(Button::Flip) {
            self.turn(Turn::Flip);
        }
        if frame.new.has(Button::Drop) {
            self.hard_drop();
        }
        self.phase == Phase::Playing
    }

    fn lock(&mut self) {
        if self.position.pose().is_some() {
            let lock = self.position.lock_after_pushes(self.falling.pushes);
            self.after_lock(lock);
        }
    }

    fn after_lock(&mut self, lock: Option<Lock>) {
        if let Some(mut lock) = lock {
            lock.presses = std::mem::take(&mut self.presses_for_piece);
            self.note_milestones(lock.levels, lock.score);
            let cleared = lock.cleared != 0;
            let spawn = self.rules().delays.spawn_tick(self.now, lock.pose, cleared);
            self.phase = Phase::Waiting { locked: self.now, spawn, cleared };
            self.events.push(Event::Locked(Box::new(lock)));
        }
        if self.position.top_out().is_some() {
            self.end();
        } else if self.rules().controls == Controls::Player {
            self.player_spawn_by(self.now);
        }
    }

    fn note_milestones(&mut self, LevelChange { before, after }: LevelChange, score: u64) {
        let rules = self.position.rules();
        self.checks_passed +=
            rules.grades.as_ref().map_or(0, |grades| grades.checks_passed([before, after], score, self.now));
        if let Some((length, last)) = rules.levels.sections()
            && (before.0 / length < after.0 / length || before < last && after == last)
        {
            self.sections.push(self.now);
        }
    }

    fn spawn(&mut self, hold_first: bool, turns: &[Turn]) {
        self.position.spawn_with(InitialActions { hold: hold_first, turns });
        if self.position.pose().is_some() {
            self.events.push(Event::Spawned);
        }
        self.begin_piece();
    }

    fn begin_piece(&mut self) {
        self.falling = Falling::default();
        self.phase = Phase::Playing;
        if self.position.top_out().is_some() {
            return self.end();
        }
        self.note_descent();
        match self.rules().controls {
            Controls::Player => self.player_begin_piece(),
            Controls::Nes(_) => self.nes.end_soft_drop(),
            Controls::Arcade(_) => self.arcade_begin_piece(),
        }
    }

    fn end(&mut self) {
        self.phase = Phase::Over;
        self.events.push(Event::ToppedOut);
    }
}
