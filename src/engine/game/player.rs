//! Controls with the player's own handling: every press acts at once, in the order of arrival.

use super::falling::ALL_THE_WAY;
use super::{Game, Phase};
use crate::engine::{Button, InitialActions, Side};
use crate::rules::{Fall, Handling, Millis, SoftDrop, Speed, Ticks, Time, Turn};
use std::mem::take;

/// The player's handling in ticks, and what their presses have set going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerInput {
    handling: Handling,
    das: Ticks,
    arr: RepeatRate,
    dcd: Ticks,
    /// `None` while no direction is held.
    repeat: Option<Repeat>,
    /// No repeat comes before this tick.
    dcd_ends: Ticks,
    buffered: BufferedPresses,
}

/// How a charged direction repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
enum RepeatRate {
    /// ARR 0.
    ToTheWall,
    Every(Ticks),
}

/// The next shift that a held direction will make by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Repeat {
    side: Side,
    due: Ticks,
}

/// What was pressed between two pieces, for IRS and IHS.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct BufferedPresses {
    /// Clockwise, from 0 to 3.
    quarter_turns: u8,
    hold: bool,
}

impl BufferedPresses {
    /// A key that was pressed between pieces may also be held still, and must count only once.
    fn or(self, held: Self) -> Self {
        let quarter_turns = if self.quarter_turns > 0 { self.quarter_turns } else { held.quarter_turns };
        Self { quarter_turns, hold: self.hold || held.hold }
    }
}

impl PlayerInput {
    pub fn new(handling: Handling, time: Time) -> Self {
        let ticks = |millis: u32| time.ticks(Millis(millis.into()));
        let arr = match handling.arr.get() {
            0 => RepeatRate::ToTheWall,
            millis => RepeatRate::Every(ticks(millis)),
        };
        Self {
            handling,
            // At least a tick, or a press would shift twice at once.
            das: ticks(handling.das.get()).max(Ticks::ONE),
            arr,
            dcd: ticks(handling.dcd.get()),
            repeat: None,
            dcd_ends: Ticks::ZERO,
            buffered: BufferedPresses::default(),
        }
    }

    fn start_das(&mut self, side: Side, now: Ticks) {
        self.repeat = Some(Repeat { side, due: now + self.das });
    }

    fn next_repeat(&self) -> Option<Repeat> {
        self.repeat.map(|repeat| Repeat { due: repeat.due.max(self.dcd_ends), ..repeat })
    }

    /// The direction whose repeat is due, if any is.
    fn repeating_side(&self, now: Ticks) -> Option<Side> {
        self.next_repeat().filter(|repeat| repeat.due <= now).map(|repeat| repeat.side)
    }
}

impl Game {
    pub fn handling(&self) -> Handling {
        self.player.handling
    }

    /// A direction that is held keeps its charge.
    pub fn set_handling(&mut self, handling: Handling) {
        self.player = PlayerInput { repeat: self.player.repeat, ..PlayerInput::new(handling, self.rules().time) };
    }

    pub(super) fn player_press(&mut self, button: Button) {
        // DAS charges between pieces too.
        if let Some(side) = button.side() {
            self.player.start_das(side, self.now);
        }
        if self.phase != Phase::Playing {
            self.player.buffered = self.with_press(self.player.buffered, button);
            return;
        }
        match button {
            Button::Left => _ = self.shift(Side::Left),
            Button::Right => _ = self.shift(Side::Right),
            Button::Soft => self.start_soft_drop(),
            Button::Drop => self.hard_drop(),
            Button::Clockwise => self.turn(Turn::Clockwise),
            Button::Anticlockwise => self.turn(Turn::Anticlockwise),
            Button::Flip => self.turn(Turn::Flip),
            Button::Hold => self.hold(),
        }
        self.make_instant_moves();
        if self.out_of_resets() {
            self.lock();
        }
    }

    pub(super) fn player_release(&mut self, button: Button) {
        if let Some(Repeat { side, .. }) = self.player.repeat
            && button.side() == Some(side)
        {
            self.player.repeat = None;
            if self.down.has(side.other()) {
                // It charges afresh, so that a tap back from the wall doesn't snap to the wall again.
                self.player.start_das(side.other(), self.now);
            }
        }
    }

    pub(super) fn player_step(&mut self) {
        if self.phase == Phase::Playing {
            self.repeat_shift();
            self.apply_gravity();
            self.make_instant_moves();
            self.run_lock_delay();
        }
        // Presses come first in a tick, so the piece that is to take them must be there by the end of this one.
        self.player_spawn_if_due_by(self.now + Ticks::ONE);
    }

    pub(super) fn player_quiet_ticks(&self) -> Ticks {
        match self.phase {
            Phase::Playing => self.quiet_falling(self.player_pull()).min(self.quiet_shifting()),
            Phase::Waiting(wait) => wait.spawn_at - self.now - Ticks::ONE,
            Phase::Over => Ticks::NEVER,
        }
    }

    /// The ticks before a held direction moves the piece.
    fn quiet_shifting(&self) -> Ticks {
        match self.player.next_repeat() {
            Some(repeat) if self.position.can_step(repeat.side.step()) => repeat.due - self.now,
            _ => Ticks::NEVER,
        }
    }

    pub(super) fn player_spawn_if_due_by(&mut self, tick: Ticks) {
        if let Phase::Waiting(wait) = self.phase
            && wait.spawn_at <= tick
        {
            let buffered = take(&mut self.player.buffered).or(self.held_ahead());
            let turns: &[Turn] = match buffered.quarter_turns {
                0 => &[],
                1 => &[Turn::Clockwise],
                2 if self.rules().rotation.flip => &[Turn::Flip],
                2 => &[Turn::Clockwise, Turn::Clockwise],
                _ => &[Turn::Anticlockwise],
            };
            self.spawn(InitialActions { hold: buffered.hold, turns });
        }
    }

    pub(super) fn player_begin_piece(&mut self) {
        self.player.dcd_ends = self.now + self.player.dcd;
        self.make_instant_moves();
    }

    /// The press that began the charge has shifted the piece once, so the next shift is a repeat's time away.
    pub(super) fn player_charge_das(&mut self) {
        let Some(repeat) = &mut self.player.repeat else { return };
        repeat.due = match self.player.arr {
            RepeatRate::ToTheWall => self.now,
            RepeatRate::Every(interval) => repeat.due.min(self.now + interval),
        };
    }

    /// What the keys that are down ask of a new piece, as far as the player wants held keys to count.
    fn held_ahead(&self) -> BufferedPresses {
        let handling = self.player.handling;
        let counts = |button: &Button| if *button == Button::Hold { handling.ihs_held } else { handling.irs_held };
        self.down.iter().filter(counts).fold(BufferedPresses::default(), |held, button| self.with_press(held, button))
    }

    fn with_press(&self, mut buffered: BufferedPresses, button: Button) -> BufferedPresses {
        let handling = self.player.handling;
        if handling.ihs && button == Button::Hold {
            buffered.hold = true;
        }
        if handling.irs
            && let Some(turn) = button.turn()
            && self.rules().rotation.turns().contains(&turn)
        {
            buffered.quarter_turns = (buffered.quarter_turns + turn as u8) % 4;
        }
        buffered
    }

    /// The press itself moves the piece a row, so that a tap always does something.
    fn start_soft_drop(&mut self) {
        if self.descend(1, Some(Fall::Soft)) {
            self.falling.progress = 0;
        } else if self.soft_drop_locks() {
            self.lock();
        }
    }

    fn repeat_shift(&mut self) {
        match self.player.arr {
            RepeatRate::ToTheWall => self.make_instant_moves(),
            RepeatRate::Every(interval) => {
                // A blocked repeat stays due, so the piece slips in as soon as there is room.
                if let Some(side) = self.player.repeating_side(self.now)
                    && self.shift(side)
                {
                    self.player.repeat = Some(Repeat { side, due: self.now + interval });
                }
            }
        }
    }

    fn apply_gravity(&mut self) {
        let Some(pull) = self.player_pull() else { return };
        let rows_due = self.gather_gravity(pull);
        if rows_due > 0 && !self.descend(rows_due, self.paid_fall()) {
            self.lock();
        }
    }

    /// Whatever takes no time: instant falls, and ARR 0. A column at a time, so that the piece drops into gaps.
    fn make_instant_moves(&mut self) {
        while self.phase == Phase::Playing {
            if self.player_pull() == Some(Speed::Instant) {
                self.descend(ALL_THE_WAY, self.paid_fall());
            }
            if self.player.arr != RepeatRate::ToTheWall || self.out_of_resets() {
                return;
            }
            let Some(side) = self.player.repeating_side(self.now) else { return };
            if !self.shift(side) {
                return;
            }
        }
    }

    /// The speed at which the piece is being pulled down. `None` if it isn't, or if that could do nothing.
    pub(super) fn player_pull(&self) -> Option<Speed> {
        let grounded = self.grounded();
        if grounded && !self.locks_when_blocked() {
            return None;
        }
        let gravity = self.speed();
        if !self.down.has(Button::Soft) {
            return if self.gravity_on { Some(gravity) } else { None };
        }
        match (self.player.handling.sdf, gravity) {
            (SoftDrop::Times(factor), Speed::Ratio { rows, ticks }) if !grounded || self.soft_drop_locks() => {
                Some(Speed::Ratio { rows: rows * u64::from(factor.get()), ticks })
            }
            // An instant soft drop must not also lock, or holding it would fill the board in a moment.
            (SoftDrop::Instant, _) if !grounded => Some(Speed::Instant),
            _ => Some(gravity),
        }
    }

    /// Soft drop earns its points unless gravity would have done the same.
    fn paid_fall(&self) -> Option<Fall> {
        if self.down.has(Button::Soft) && self.speed() != Speed::Instant { Some(Fall::Soft) } else { None }
    }
}
