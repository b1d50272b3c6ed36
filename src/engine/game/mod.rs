//! A position in time. Buttons go in, events come out, and ticks are the only clock.
//!
//! Within a tick, the presses come first and [`Game::step`] second. What they mean is up to the rule set's controls:
//! [`player`], [`nes`] or [`arcade`]. All three act through [`moves`] and [`falling`], and [`phase`] leads from one
//! piece to the next.

mod arcade;
mod drop_guard;
mod editing;
mod falling;
mod following;
mod milestones;
mod moves;
mod nes;
mod phase;
mod player;
mod sampling;
mod taps;

use super::{Button, Buttons, Event, Position};
use crate::rules::{Controls, Handling, Rules, Ticks};
use arcade::ArcadeStick;
use drop_guard::LastLock;
use falling::Falling;
use milestones::Milestones;
use nes::NesCounters;
use phase::Phase;
use player::PlayerInput;
use std::vec::Drain;
use taps::Taps;

pub use following::Move;
pub use nes::DasCharge;

/// One board in play. A clone is a complete snapshot.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    position: Position,
    /// The tick that runs next.
    now: Ticks,
    phase: Phase,
    steering: Steering,
    gravity_on: bool,
    falling: Falling,
    last_lock: Option<LastLock>,

    down: Buttons,
    /// Kept only under the controls that sample the buttons once a tick.
    pressed_this_tick: Buttons,
    player: PlayerInput,
    nes: NesCounters,
    arcade: ArcadeStick,

    keys: u32,
    /// The shifts and turns pressed for the piece in play, which finesse judges.
    presses_for_piece: u32,
    taps: Taps,
    milestones: Milestones,
    events: Vec<Event>,
}

/// What moves the piece.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Steering {
    /// With gravity and the lock delay.
    Buttons,
    /// See [`following`].
    Moves,
}

/// How far a delay has run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunningDelay {
    pub gone: Ticks,
    pub length: Ticks,
}

impl Game {
    pub fn new(position: Position, handling: Handling) -> Self {
        let mut game = Self::before_first_piece(position, handling);
        game.begin_piece();
        game
    }

    /// A game whose pieces hang until they are dropped.
    pub fn without_gravity(position: Position, handling: Handling) -> Self {
        let mut game = Self { gravity_on: false, ..Self::before_first_piece(position, handling) };
        game.begin_piece();
        game
    }

    fn before_first_piece(position: Position, handling: Handling) -> Self {
        let player = PlayerInput::new(handling, position.rules().time);
        Self {
            position,
            now: Ticks::ZERO,
            phase: Phase::Playing,
            steering: Steering::Buttons,
            gravity_on: true,
            falling: Falling::default(),
            last_lock: None,
            down: Buttons::default(),
            pressed_this_tick: Buttons::default(),
            player,
            nes: NesCounters::default(),
            arcade: ArcadeStick::default(),
            keys: 0,
            presses_for_piece: 0,
            taps: Taps::default(),
            milestones: Milestones::default(),
            events: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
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

    /// How many buttons have been pressed so far.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    /// The shifts and turns pressed for the piece in play.
    pub fn presses_for_piece(&self) -> u32 {
        self.presses_for_piece
    }

    pub fn gravity_on(&self) -> bool {
        self.gravity_on
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn take_events(&mut self) -> Drain<'_, Event> {
        self.events.drain(..)
    }

    /// Does nothing if the button is down already.
    pub fn press(&mut self, button: Button) {
        if self.down.has(button) {
            return;
        }
        self.down.insert(button);
        self.count_press(button);
        if self.steering == Steering::Moves {
            return;
        }
        match self.rules().controls {
            Controls::Player => self.player_press(button),
            Controls::Nes(_) | Controls::Arcade(_) => self.pressed_this_tick.insert(button),
        }
    }

    pub fn release(&mut self, button: Button) {
        self.down.remove(button);
        self.player_release(button);
    }

    /// Takes the direction that is down to have been held for long enough to repeat, as after a countdown.
    pub fn charge_das(&mut self) {
        match self.rules().controls {
            Controls::Player => self.player_charge_das(),
            Controls::Nes(controls) => self.nes_charge_das(controls),
            Controls::Arcade(controls) => self.arcade_charge_das(controls),
        }
    }

    fn count_press(&mut self, button: Button) {
        self.keys += 1;
        if let Some(side) = button.side() {
            self.count_tap(side);
        }
        self.presses_for_piece += match button {
            Button::Left | Button::Right | Button::Clockwise | Button::Anticlockwise => 1,
            Button::Flip if self.rules().rotation.flip => 2,
            Button::Flip | Button::Soft | Button::Drop | Button::Hold => 0,
        };
    }

    /// Runs one tick.
    pub fn step(&mut self) {
        let buttons = self.sample_buttons();
        self.position.dealer.pass_frame();
        match self.rules().controls {
            _ if self.steering == Steering::Moves => {}
            Controls::Player => self.player_step(),
            Controls::Nes(controls) => self.nes_step(controls, buttons),
            Controls::Arcade(controls) => self.arcade_step(controls, buttons),
        }
        self.now += Ticks::ONE;
    }

    /// How many ticks will pass with nothing but counters changing, unless a button does.
    pub fn quiet_ticks(&self) -> Ticks {
        match self.rules().controls {
            _ if self.steering == Steering::Moves => Ticks::NEVER,
            Controls::Player if !self.position.dealer.counts_frames() => self.player_quiet_ticks(),
            _ => Ticks::ZERO,
        }
    }

    /// Does what so many calls of [`Self::step`] would, for at most [`Self::quiet_ticks`].
    pub fn skip(&mut self, ticks: Ticks) {
        if ticks > Ticks::ZERO && self.phase == Phase::Playing && self.steering == Steering::Buttons {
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
}
