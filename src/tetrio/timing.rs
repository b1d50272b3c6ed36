//! Times one player's keys as TETR.IO does, and writes down each move that they come to.
//!
//! Its heights, gravity and lock delay are floats, which our engine has none of. The sums here are made in the same
//! order as there, since a last digit can decide the frame in which a piece falls.

use super::TICKS_A_FRAME;
use super::auto_shift::AutoShift;
use super::events::{Event, Happening, Key};
use super::garbage::{Meter, Moment};
use super::options::{Ahead, Options};
use super::well::Well;
use crate::engine::{Button, Buttons, Move, Side};
use crate::matrix::Cell;
use crate::round::{Action, Input, Seat};
use crate::rules::{Dealing, Rules, Ticks, Turn};
use jiff::Timestamp;

/// A new piece is this far above the foot of its row.
const HEIGHT_AT_SPAWN: f64 = 0.04;
/// And one that has been kicked, this far.
const HEIGHT_AFTER_KICK: f64 = 0.9;
/// Gravity of more rows a frame than the well has is instant.
const WELL_ROWS: f64 = 20.0;
const SAFELOCK_STEPS: u32 = 7;
/// So many turns after its resets are used up, a piece is pulled down ever faster.
const SPARE_TURNS: u32 = 15;

/// One seat's inputs, in order of time.
pub fn inputs_for(seat: Seat, events: &[Event], options: &Options, rules: &Rules, date: Timestamp) -> TimedGame {
    let well = Well::new(rules, options.seed, dealing_for(options), Meter::new(options, date));
    let mut timer = Timer {
        options,
        piece: Falling::at(&well),
        well,
        auto_shift: AutoShift::new(&options.handling),
        down: Buttons::default(),
        frame: 0,
        subframe: 0.0,
        tick: Ticks::ZERO,
        gravity_gained: 0.0,
        safelock: 0,
        is_at_wall: false,
        log: Vec::new(),
    };
    for event in events {
        if !timer.take(event) {
            break;
        }
    }
    timer.finish(seat)
}

pub fn dealing_for(options: &Options) -> Dealing {
    Dealing::Tetrio { kind_start: options.no_szo }
}

pub struct TimedGame {
    pub inputs: Vec<Input>,
    pub end: Ticks,
}

struct Timer<'a> {
    options: &'a Options,
    well: Well<'a>,
    piece: Falling,
    auto_shift: AutoShift<'a>,
    down: Buttons,
    frame: u32,
    subframe: f64,
    /// Where in our log the present moment lies.
    tick: Ticks,
    gravity_gained: f64,
    /// Hard drops are ignored for so many more steps of time.
    safelock: u32,
    /// Whether the last shift was blocked. Only then does DCD apply.
    is_at_wall: bool,
    log: Vec<(Ticks, Entry)>,
}

enum Entry {
    Action(Action),
    /// By its index on the meter.
    Attack(usize),
}

/// What belongs to the piece in play.
struct Falling {
    /// Of its box's top. The whole part is its row.
    height: f64,
    lowest_row: f64,
    frames_grounded: f64,
    resets: u32,
    turns_since_lowest: u32,
    turns: u32,
}

impl Falling {
    fn at(well: &Well) -> Self {
        let row = f64::from(well.pose.at.y);
        Self {
            height: row + HEIGHT_AT_SPAWN,
            lowest_row: row,
            frames_grounded: 0.0,
            resets: 0,
            turns_since_lowest: 0,
            turns: 0,
        }
    }
}

impl Timer<'_> {
    /// Says whether the game goes on.
    fn take(&mut self, event: &Event) -> bool {
        while self.frame < event.frame && !self.well.is_over {
            self.finish_frame();
        }
        match event.what {
            _ if self.well.is_over => return false,
            Happening::Press(key) => self.press(key),
            Happening::Release(key) => self.release(key),
            Happening::Attack(attack) => {
                let index = self.well.meter.receive(attack, self.tick);
                self.log.extend(index.map(|index| (self.tick, Entry::Attack(index))));
            }
            Happening::Confirmed(number) => self.well.meter.confirm(number, self.frame),
            Happening::End => {
                self.finish_frame();
                return false;
            }
            Happening::Other => {}
        }
        true
    }

    fn finish(self, seat: Seat) -> TimedGame {
        let mut inputs = Vec::new();
        for (tick, entry) in self.log {
            let input = |action| Input { tick, seat, action };
            match entry {
                Entry::Action(action) => inputs.push(input(action)),
                Entry::Attack(index) => {
                    inputs.extend(self.well.meter.edits(index).into_iter().map(Action::from).map(input))
                }
            }
        }
        TimedGame { inputs, end: self.tick }
    }

    fn note(&mut self, action: Action) {
        self.log.push((self.tick, Entry::Action(action)));
    }

    fn note_move(&mut self, step: impl Into<Move>) {
        self.note(Action::Move(step.into()));
    }

    fn finish_frame(&mut self) {
        self.pass_to(1.0, self.frame);
        self.frame += 1;
        self.subframe = 0.0;
        self.tick = Ticks((self.frame * TICKS_A_FRAME).into());
        if self.frame > self.options.gmargin {
            self.gravity_gained += self.options.gincrease / 60.0;
        }
    }

    /// A piece that locks by itself on the way lets in the garbage that lands by `garbage_frame`.
    fn pass_to(&mut self, subframe: f64, garbage_frame: u32) {
        let frames = subframe - self.subframe;
        let tenths = ((subframe * f64::from(TICKS_A_FRAME)).round() as u32).min(TICKS_A_FRAME - 1);
        self.tick = Ticks((self.frame * TICKS_A_FRAME + tenths).into());
        self.subframe = subframe;
        if let Some(repeats) = self.auto_shift.pass(frames) {
            for _ in 0..repeats.count {
                self.shift(repeats.side);
            }
        }
        self.fall(frames, garbage_frame);
    }

    fn catch_up_with(&mut self, key: Key) {
        if key.subframe > self.subframe {
            self.pass_to(key.subframe, self.frame.saturating_sub(1));
        }
    }

    fn press(&mut self, key: Key) {
        self.catch_up_with(key);
        if self.well.is_over {
            return;
        }
        self.down.insert(key.button);
        self.note(Action::Press(key.button));
        if let Some(side) = key.button.side() {
            self.auto_shift.press(side, key.hoisted);
            self.shift(side);
        } else if let Some(turn) = key.button.turn() {
            self.turn(turn);
        } else if key.button == Button::Hold {
            self.hold();
        } else if key.button == Button::Drop && self.options.allow_harddrop && self.safelock == 0 {
            while self.well.step(Cell::DOWN) {}
            self.lock(Move::HardDrop, self.frame);
        }
    }

    fn release(&mut self, key: Key) {
        self.catch_up_with(key);
        self.down.remove(key.button);
        self.note(Action::Release(key.button));
        if let Some(side) = key.button.side() {
            self.auto_shift.release(side);
        }
    }

    fn shift(&mut self, side: Side) {
        self.is_at_wall = !self.well.step(side.step());
        if self.is_at_wall {
            return;
        }
        self.note_move(side);
        self.piece.resets += 1;
        self.land_if_instant();
        self.restart_lock_delay();
    }

    fn turn(&mut self, turn: Turn) {
        let before = self.well.pose.at;
        if !self.well.turn(turn) {
            return;
        }
        self.note_move(turn);
        let row = f64::from(self.well.pose.at.y);
        if self.piece.turns > self.options.lockresets.saturating_add(SPARE_TURNS) {
            self.piece.height += row - f64::from(before.y);
        } else if self.well.pose.at != before {
            self.piece.height = row + HEIGHT_AFTER_KICK;
        }
        self.piece.resets += 1;
        self.piece.turns_since_lowest += 1;
        self.piece.turns += 1;
        self.cut_das();
        self.restart_lock_delay();
    }

    fn hold(&mut self) {
        if self.well.hold() {
            self.note_move(Move::Hold);
            self.begin_piece();
        }
    }

    fn lock(&mut self, how: Move, garbage_frame: u32) {
        self.note_move(how);
        self.well.lock(Moment { tick: self.tick, frame: garbage_frame });
        let holds_at_once = self.options.handling.ihs == Ahead::Hold && self.down.has(Button::Hold);
        if holds_at_once && !self.well.is_over && self.well.hold() {
            self.note_move(Move::Hold);
        }
        self.begin_piece();
    }

    fn begin_piece(&mut self) {
        self.cut_das();
        self.is_at_wall = false;
        self.piece = Falling::at(&self.well);
        if self.well.is_over {
            return;
        }
        if self.options.handling.irs == Ahead::Hold {
            let quarter_turns: u8 = self.down.iter().filter_map(Button::turn).map(|turn| turn as u8).sum();
            let turns = [Turn::Clockwise, Turn::Flip, Turn::Anticlockwise];
            if let Some(turn) = turns.into_iter().find(|&turn| turn as u8 == quarter_turns % 4) {
                self.turn(turn);
            }
        }
        self.land_if_instant();
    }

    fn cut_das(&mut self) {
        if self.is_at_wall {
            self.auto_shift.cut();
        }
    }

    fn is_out_of_resets(&self) -> bool {
        self.piece.resets >= self.options.lockresets
    }

    fn restart_lock_delay(&mut self) {
        if !self.is_out_of_resets() {
            self.piece.frames_grounded = 0.0;
        }
    }

    /// In rows a frame.
    fn gravity(&self) -> f64 {
        let options = self.options;
        let base = if options.levels { options.gravity_of_level(self.well.level.0) } else { options.g };
        base + self.gravity_gained
    }

    fn land_if_instant(&mut self) {
        let handling = &self.options.handling;
        let gravity_is_instant = self.gravity() > WELL_ROWS && self.options.gravitymay20g;
        let soft_drop_is_instant = handling.has_instant_soft_drop() || self.gravity() * handling.sdf > WELL_ROWS;
        if gravity_is_instant || (self.down.has(Button::Soft) && soft_drop_is_instant && handling.may20g) {
            while self.sink(1.0) {}
        }
    }

    /// The rows that the piece is pulled down in so many frames.
    fn pull(&self, frames: f64) -> f64 {
        let handling = &self.options.handling;
        let mut rows = self.gravity() * frames;
        if self.down.has(Button::Soft) {
            // The least is for each step of time, however short.
            let soft = (rows * handling.sdf).max(0.05 * handling.sdf);
            rows = if handling.has_instant_soft_drop() { 400.0 * frames } else { soft };
        }
        let turns_too_many =
            self.piece.turns_since_lowest.saturating_sub(self.options.lockresets.saturating_add(SPARE_TURNS));
        rows + 0.5 * frames * f64::from(turns_too_many)
    }

    fn fall(&mut self, frames: f64, garbage_frame: u32) {
        self.safelock = self.safelock.saturating_sub(1);
        let must_lock = self.is_out_of_resets() && !self.well.can_step(Cell::DOWN);
        let mut rows_left = if must_lock { 1.0 } else { self.pull(frames) };
        while rows_left > 0.0 {
            let rows = rows_left.min(1.0);
            if !self.sink(rows) {
                self.rest(frames, garbage_frame);
                return;
            }
            rows_left -= rows;
        }
    }

    fn rest(&mut self, frames: f64, garbage_frame: u32) {
        self.piece.frames_grounded += frames;
        if self.piece.frames_grounded > self.options.locktime || self.is_out_of_resets() {
            if self.options.handling.safelock {
                self.safelock = SAFELOCK_STEPS;
            }
            self.lock(Move::Lock, garbage_frame);
        }
    }

    /// Lowers the piece by a row at most, and says whether there was room under it.
    fn sink(&mut self, rows: f64) -> bool {
        /// Heights are kept to six decimals, and are never whole.
        const LAST_DIGIT: f64 = 1e-6;
        if !self.well.can_step(Cell::DOWN) {
            return false;
        }
        let mut height = ((self.piece.height - rows) * 1e6).round() / 1e6;
        if height.fract() == 0.0 {
            height -= LAST_DIGIT;
        }
        if height < f64::from(self.well.pose.at.y) {
            self.well.step(Cell::DOWN);
            self.note_move(if self.down.has(Button::Soft) { Move::SoftFall } else { Move::Fall });
        }
        self.piece.height = height;
        if height < self.piece.lowest_row {
            self.piece.lowest_row = height.floor();
            self.piece.resets = 0;
            self.piece.turns_since_lowest = 0;
        }
        true
    }
}
