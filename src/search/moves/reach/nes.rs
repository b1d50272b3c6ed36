//! The NES: steer the piece as early as the hands allow, and then perhaps make one late tuck or spin.
//!
//! With no kicks and no soft drop, the frame alone says which row a piece is in.

use super::fits::{Fits, Poses, in_row, rows_between};
use super::{Frame, Press, Pull, Reach, Reached, SPAWN_FRAME};
use crate::engine::Side;
use crate::rules::{NesControls, Pose, Turn};
use arrayvec::ArrayVec;

/// A quick tap follows the last repeat by so many frames.
const QUICK_TAP: Frame = 4;
/// No one lets go in the very frame of a repeat. The frames that they linger for add to the charge.
const LINGER: Frame = 2;
const MOST_SHIFTS: i32 = 7;

/// How the thumb makes a run of shifts.
#[derive(Clone, Copy, PartialEq)]
enum Thumb {
    /// The direction is down as the piece appears, so the charge is kept.
    Carrying,
    /// A new press shifts at once, and then waits out the whole of DAS.
    Holding,
    /// Carrying, with a tap for the last shift, which spends the charge.
    QuickTapping,
    Tapping,
}

/// So many shifts to one side.
#[derive(Clone, Copy)]
struct Run {
    thumb: Thumb,
    side: Side,
    shifts: i32,
}

/// A piece that has been steered, and is left to fall.
struct Flight {
    pose: Pose,
    /// When the hands can press again.
    ready: Frame,
    /// Among the placements found.
    index: usize,
}

pub struct Search<'a> {
    reach: &'a Reach,
    fits: &'a Fits<'a>,
    das: Frame,
    arr: Frame,
    frames_per_row: Frame,
    charge: Frame,
    found: &'a mut Vec<Reached>,
    landings: Poses,
    flights: ArrayVec<Flight, 64>,
}

impl<'a> Search<'a> {
    pub fn new(
        reach: &'a Reach,
        controls: NesControls,
        fits: &'a Fits,
        pull: Pull,
        charge: u8,
        found: &'a mut Vec<Reached>,
    ) -> Self {
        Self {
            reach,
            fits,
            das: controls.das.get() as Frame,
            arr: controls.arr.get() as Frame,
            frames_per_row: pull.frames,
            charge: charge.into(),
            found,
            landings: Poses::default(),
            flights: ArrayVec::new(),
        }
    }

    pub fn run(mut self) {
        if !self.fits.poses.has(self.fits.spawn) {
            return;
        }
        // A placement keeps the first way that is found, so those that keep the charge come first.
        let thumbs: &[Thumb] = if self.reach.hands.das {
            &[Thumb::Carrying, Thumb::Holding, Thumb::QuickTapping, Thumb::Tapping]
        } else {
            &[Thumb::Tapping]
        };
        for &thumb in thumbs {
            for turns in self.turn_sequences() {
                self.steer_both_ways(thumb, turns);
            }
        }
        if self.reach.hands.tucks && self.fits.has_rest_beyond(&self.landings) {
            for flight in std::mem::take(&mut self.flights) {
                self.try_late_moves(&flight);
            }
        }
    }

    fn turn_sequences(&self) -> &'static [&'static [Turn]] {
        const ALL: &[&[Turn]] = &[&[], &[Turn::Clockwise], &[Turn::Anticlockwise], &[Turn::Clockwise, Turn::Clockwise]];
        &ALL[..self.fits.rules.rotation.orientations(self.fits.spawn.piece).into()]
    }

    fn steer_both_ways(&mut self, thumb: Thumb, turns: &[Turn]) {
        self.steer(Run { thumb, side: Side::Left, shifts: 0 }, turns);
        for side in Side::BOTH {
            for shifts in 1..=MOST_SHIFTS {
                // A turn that fails here may work a column further on, but a wall ends the run.
                if !self.steer(Run { thumb, side, shifts }, turns) && shifts >= turns.len() as i32 {
                    break;
                }
            }
        }
    }

    /// Says whether every shift and turn found room.
    fn steer(&mut self, run: Run, turns: &[Turn]) -> bool {
        let mut pose = self.fits.spawn;
        let mut shifted = 0;
        let mut turned = 0;
        let mut last_move = None;
        while shifted < run.shifts || turned < turns.len() {
            let shift_frame = if shifted < run.shifts { self.frame_of_shift(run, shifted) } else { Frame::MAX };
            let turn_frame = if turned < turns.len() { turned as Frame * self.reach.gap } else { Frame::MAX };
            let frame = shift_frame.min(turn_frame);
            let Some(fallen) = self.fallen(pose, frame) else { return false };
            // Within a frame the shift comes first.
            if shift_frame <= turn_frame {
                pose = fallen.moved(run.side.step());
                shifted += 1;
            } else {
                pose = self.fits.rules.rotation.turned_in_place(fallen, turns[turned]);
                turned += 1;
            }
            if !self.fits.poses.has(pose) {
                return false;
            }
            last_move = Some(frame);
        }
        if self.is_new_landing(pose) {
            self.add_flight(pose, run, turns, last_move);
        }
        true
    }

    /// When shift number `index` of a run comes.
    fn frame_of_shift(&self, run: Run, index: i32) -> Frame {
        let carried = |index: i32| (self.das - 1 - self.charge).max(0) + index * self.arr;
        match run.thumb {
            Thumb::Carrying => carried(index),
            Thumb::Holding | Thumb::QuickTapping if index == 0 && self.begins_with_a_tap(run) => 0,
            Thumb::Holding => self.das + (index - 1) * self.arr,
            Thumb::QuickTapping if index + 1 == run.shifts => carried(index - 1) + QUICK_TAP,
            Thumb::QuickTapping => carried(index),
            Thumb::Tapping => index * self.reach.gap,
        }
    }

    fn begins_with_a_tap(&self, run: Run) -> bool {
        run.thumb == Thumb::Holding || run.shifts == 1
    }

    /// Where the piece is in this frame. `None` if it has locked by then.
    fn fallen(&self, pose: Pose, frame: Frame) -> Option<Pose> {
        let y = Frame::from(self.fits.spawn.at.y) - frame / self.frames_per_row;
        (y >= self.fits.landing_row(pose).into()).then(|| in_row(pose, y as i8))
    }

    fn is_new_landing(&mut self, pose: Pose) -> bool {
        let landed = self.fits.landed(pose);
        let is_new = !self.landings.has(landed);
        self.landings.add_fall(landed, landed.at.y);
        is_new
    }

    fn add_flight(&mut self, pose: Pose, run: Run, turns: &[Turn], last_move: Option<Frame>) {
        let placement = self.fits.placement(pose);
        let mut reached = Reached { placement, presses: ArrayVec::new(), charge: self.charge as u8, is_late: false };
        for (index, &turn) in turns.iter().enumerate() {
            reached.presses.push(Press::tap(turn, index as Frame * self.reach.gap));
        }
        if run.shifts > 0 {
            self.press_for_run(run, pose, &mut reached);
        }
        let ready = last_move.map_or(0, |frame| (frame + self.reach.gap).max(reached.frames() + 1));
        _ = self.flights.try_push(Flight { pose, ready, index: self.found.len() });
        self.found.push(reached);
    }

    fn press_for_run(&self, run: Run, pose: Pose, reached: &mut Reached) {
        let button = run.side.into();
        let last_shift = self.frame_of_shift(run, run.shifts - 1);
        let ends_with_a_tap = match run.thumb {
            Thumb::Carrying => false,
            Thumb::Holding => run.shifts == 1,
            Thumb::QuickTapping | Thumb::Tapping => true,
        };
        if ends_with_a_tap {
            let first_tap = if run.thumb == Thumb::Tapping { 0 } else { run.shifts - 1 };
            if first_tap > 0 {
                reached.presses.push(Press { button, from: SPAWN_FRAME, until: last_shift - QUICK_TAP + 1 });
            }
            let taps = (first_tap..run.shifts).map(|index| Press::tap(button, self.frame_of_shift(run, index)));
            reached.presses.extend(taps);
            reached.charge = 0;
            return;
        }

        // Holding on against a wall or the stack fills the counter.
        let next_repeat = last_shift + self.arr;
        let is_blocked = |pose: Pose| !self.fits.poses.has(pose.moved(run.side.step()));
        let all_turns_done = reached.frames() <= last_shift + 1;
        let (last_frame, charge) = match self.fallen(pose, next_repeat) {
            Some(fallen) if all_turns_done && is_blocked(fallen) => (next_repeat, self.das),
            Some(_) if LINGER < self.arr => (last_shift + LINGER, self.das - self.arr + LINGER),
            _ => (last_shift, self.das - self.arr),
        };
        let from = if run.thumb == Thumb::Carrying { SPAWN_FRAME } else { 0 };
        reached.presses.push(Press { button, from, until: last_frame + 1 });
        reached.charge = charge as u8;
    }

    /// A shift, a turn, or both in one frame, in any row that the piece has yet to pass.
    fn try_late_moves(&mut self, flight: &Flight) {
        let Some(highest) = self.fallen(flight.pose, flight.ready) else { return };
        let rows = rows_between(self.fits.landing_row(highest), highest.at.y);
        let turns = self.fits.turns();
        for side in Side::BOTH {
            self.try_late_move(flight, rows, Some(side), None);
        }
        for &turn in turns {
            self.try_late_move(flight, rows, None, Some(turn));
        }
        for side in Side::BOTH {
            for &turn in turns {
                self.try_late_move(flight, rows, Some(side), Some(turn));
            }
        }
    }

    fn try_late_move(&mut self, flight: &Flight, mut rows: u32, side: Option<Side>, turn: Option<Turn>) {
        let shifted = side.map_or(flight.pose, |side| flight.pose.moved(side.step()));
        let moved = turn.map_or(shifted, |turn| self.fits.rules.rotation.turned_in_place(shifted, turn));
        rows &= self.fits.poses.rows(shifted) & self.fits.poses.rows(moved);
        while let Some(y) = rows.checked_ilog2() {
            let pose = in_row(moved, y as i8);
            rows &= (1 << self.fits.landing_row(pose)) - 1;
            if !self.is_new_landing(pose) {
                continue;
            }
            let frame = (Frame::from(self.fits.spawn.at.y - pose.at.y) * self.frames_per_row).max(flight.ready);
            let steered = &self.found[flight.index];
            let mut reached = Reached { placement: self.fits.placement(pose), is_late: true, ..steered.clone() };
            if let Some(side) = side {
                reached.presses.push(Press::tap(side, frame));
                reached.charge = 0;
            }
            reached.presses.extend(turn.map(|turn| Press::tap(turn, frame)));
            self.found.push(reached);
        }
    }
}
