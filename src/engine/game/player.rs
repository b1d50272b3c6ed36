//! Controls with the player's own handling: every press acts at once, in the order of arrival.

use super::{Game, Phase};
use crate::engine::{Button, Side};
use crate::rules::{Fall, Handling, Millis, SoftDrop, Speed, Ticks, Time, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Repeat {
    ToTheWall,
    Every(Ticks),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    handling: Handling,
    das: Ticks,
    repeat: Repeat,
    dcd: Ticks,
    /// The direction that is charging or repeating, and the tick of its next repeat.
    shifting: Option<(Side, Ticks)>,
    /// DCD holds repeats back until this tick.
    repeats_from: Ticks,
    quarter_turns_ahead: u8,
    hold_ahead: bool,
}

impl State {
    pub fn new(handling: Handling, time: Time) -> Self {
        let ticks = |millis: u32| time.ticks(Millis(millis.into()));
        Self {
            handling,
            // At least a tick, or a press would shift twice at once.
            das: ticks(handling.das.get()).max(Ticks::ONE),
            repeat: if handling.arr.get() == 0 { Repeat::ToTheWall } else { Repeat::Every(ticks(handling.arr.get())) },
            dcd: ticks(handling.dcd.get()),
            shifting: None,
            repeats_from: Ticks::ZERO,
            quarter_turns_ahead: 0,
            hold_ahead: false,
        }
    }

    fn next_repeat(&self) -> Option<(Side, Ticks)> {
        self.shifting.map(|(side, tick)| (side, tick.max(self.repeats_from)))
    }
}

impl Game {
    pub fn handling(&self) -> Handling {
        self.player.handling
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.player = State { shifting: self.player.shifting, ..State::new(handling, self.rules().time) };
    }

    pub(super) fn player_press(&mut self, button: Button) {
        if let Some(side) = button.side() {
            self.player.shifting = Some((side, self.now + self.player.das));
        }
        if self.phase != Phase::Playing {
            return self.remember_for_spawn(button);
        }
        match (button, button.side(), button.turn()) {
            (_, Some(side), _) => _ = self.shift(side),
            (_, _, Some(turn)) => self.turn(turn),
            (Button::Soft, ..) => self.start_soft_drop(),
            (Button::Hold, ..) => self.hold(),
            _ => self.hard_drop(),
        }
        self.carry();
        if self.out_of_resets() {
            self.lock();
        }
    }

    pub(super) fn player_release(&mut self, button: Button) {
        if let Some((side, _)) = self.player.shifting.filter(|&(side, _)| Button::from(side) == button) {
            // The other direction charges afresh, so that a tap back from the wall doesn't snap to it again.
            self.player.shifting = self.down.has(side.other()).then_some((side.other(), self.now + self.player.das));
        }
    }

    pub(super) fn player_step(&mut self) {
        if self.phase == Phase::Playing {
            self.repeat_shift();
            self.apply_gravity();
            self.carry();
            self.run_lock_delay();
        }
        self.player_spawn_by(self.now + Ticks::ONE);
    }

    pub(super) fn player_quiet_ticks(&self) -> Ticks {
        match self.phase {
            Phase::Over => Ticks::NEVER,
            Phase::Waiting { spawn, .. } => spawn - self.now - Ticks::ONE,
            Phase::Playing => {
                let repeat = self.player.next_repeat().filter(|(side, _)| self.position.can_step(side.step()));
                self.quiet_falling(self.player_pull()).min(repeat.map_or(Ticks::NEVER, |(_, tick)| tick - self.now))
            }
        }
    }

    /// Spawns if the piece is due to take input by `tick`.
    pub(super) fn player_spawn_by(&mut self, tick: Ticks) {
        if matches!(self.phase, Phase::Waiting { spawn, .. } if spawn <= tick) {
            let turns: &[Turn] = match std::mem::take(&mut self.player.quarter_turns_ahead) {
                0 => &[],
                1 => &[Turn::Clockwise],
                2 if self.rules().rotation.flip => &[Turn::Flip],
                2 => &[Turn::Clockwise; 2],
                _ => &[Turn::Anticlockwise],
            };
            let hold_first = std::mem::take(&mut self.player.hold_ahead);
            self.spawn(hold_first, turns);
        }
    }

    pub(super) fn player_begin_piece(&mut self) {
        self.player.repeats_from = self.now + self.player.dcd;
        self.carry();
    }

    /// The speed at which the piece is being pulled down, if it is and if that can do anything.
    pub(super) fn player_pull(&self) -> Option<Speed> {
        let grounded = self.grounded();
        if grounded && !self.locks_when_blocked() {
            return None;
        }
        match (self.down.has(Button::Soft), self.player.handling.sdf, self.speed()) {
            (true, SoftDrop::Times(factor), Speed::Ratio { rows, ticks }) if !grounded || self.soft_drop_locks() => {
                Some(Speed::Ratio { rows: rows * u64::from(factor.get()), ticks })
            }
            // An instant soft drop must not also lock, or holding it would fill the board in a moment.
            (true, SoftDrop::Instant, _) if !grounded => Some(Speed::Instant),
            (soft, _, speed) => (self.gravity_on || soft).then_some(speed),
        }
    }

    /// Soft drop earns its points unless gravity would have done the same.
    fn paid_fall(&self) -> Option<Fall> {
        (self.down.has(Button::Soft) && self.speed() != Speed::Instant).then_some(Fall::Soft)
    }

    fn remember_for_spawn(&mut self, button: Button) {
        let State { handling, quarter_turns_ahead, .. } = self.player;
        self.player.hold_ahead |= handling.ihs && button == Button::Hold;
        if let Some(turn) = button.turn().filter(|turn| handling.irs && self.rules().rotation.turns().contains(turn)) {
            self.player.quarter_turns_ahead = (quarter_turns_ahead + turn as u8) % 4;
        }
    }

    fn start_soft_drop(&mut self) {
        if self.descend(1, Some(Fall::Soft)) {
            self.falling.progress = 0;
        } else if self.soft_drop_locks() {
            self.lock();
        }
    }

    fn repeat_shift(&mut self) {
        match (self.player.next_repeat(), self.player.repeat) {
            (_, Repeat::ToTheWall) => self.carry(),
            // A blocked repeat stays due, so the piece slips in as soon as there is room.
            (Some((side, due)), Repeat::Every(interval)) if due <= self.now && self.shift(side) => {
                self.player.shifting = Some((side, self.now + interval));
            }
            _ => {}
        }
    }

    fn apply_gravity(&mut self) {
        let rows = self.player_pull().map_or(0, |pull| self.gather(pull));
        if rows > 0 && !self.descend(rows, self.paid_fall()) {
            self.lock();
        }
    }

    /// Whatever takes no time: instant falls, and ARR 0. A column at a time, so the piece drops into gaps.
    fn carry(&mut self) {
        while self.phase == Phase::Playing {
            if self.player_pull() == Some(Speed::Instant) {
                self.descend(u64::MAX, self.paid_fall());
            }
            let sliding = self
                .player
                .next_repeat()
                .filter(|&(_, due)| due <= self.now && self.player.repeat == Repeat::ToTheWall);
            if self.out_of_resets() || !sliding.is_some_and(|(side, _)| self.shift(side)) {
                break;
            }
        }
    }
}
