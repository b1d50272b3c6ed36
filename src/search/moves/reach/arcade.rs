//! The arcade: turn the piece ahead or not, and then move it a press at a time, for as long as the lock delay allows.

use super::fits::{Fits, Poses, in_row};
use super::{Frame, MOST_PRESSES, Press, Pull, Reach, Reached, SPAWN_FRAME};
use crate::engine::Side;
use crate::matrix::Cell;
use crate::rules::{Pose, Turn};
use arrayvec::ArrayVec;

/// A piece at the start of a frame.
#[derive(Clone, Copy)]
struct Falling {
    pose: Pose,
    frame: Frame,
    /// Gravity gathered towards the next row.
    progress: i32,
    grounded_for: Frame,
}

/// A piece that the hands are ready to move again.
#[derive(Clone)]
struct Visit {
    piece: Falling,
    presses: ArrayVec<Press, MOST_PRESSES>,
    is_late: bool,
}

pub struct Search<'a> {
    reach: &'a Reach,
    fits: &'a Fits<'a>,
    lock_delay: Frame,
    pull: Pull,
    found: &'a mut Vec<Reached>,
    /// Every pose that a piece has been in, or could have fallen to.
    passed: Poses,
    visits: Vec<Visit>,
}

impl<'a> Search<'a> {
    pub fn new(reach: &'a Reach, lock_delay: Frame, fits: &'a Fits, pull: Pull, found: &'a mut Vec<Reached>) -> Self {
        Self { reach, fits, lock_delay, pull, found, passed: Poses::default(), visits: Vec::with_capacity(48) }
    }

    pub fn run(mut self) {
        self.enter(None);
        for &turn in self.fits.turns() {
            self.enter(Some(turn));
        }
        let steered = self.explore_from(0);
        if self.reach.hands.tucks && self.fits.has_rest_beyond(&self.passed) {
            for index in 0..steered {
                self.wait_for_landing(index);
            }
            self.explore_from(steered);
        }
    }

    /// The piece appears, turned ahead or not. Gravity acts on it at once, and the lock delay doesn't.
    fn enter(&mut self, turn: Option<Turn>) {
        let spawn = self.fits.spawn;
        let pose = turn.map_or(spawn, |turn| self.fits.rules.rotation.turned_in_place(spawn, turn));
        if !self.fits.poses.has(pose) {
            return;
        }
        let y = (i32::from(pose.at.y) - self.pull.rows_in(1)).max(self.fits.landing_row(pose).into());
        let progress = self.pull.rows % self.pull.frames;
        let piece = Falling { pose: in_row(pose, y as i8), frame: 0, progress, grounded_for: 0 };
        let presses = turn.map(|turn| Press::tap(turn, SPAWN_FRAME)).into_iter().collect();
        let visit = Visit { piece, presses, is_late: false };
        self.arrive(visit.clone(), if turn.is_some() { self.reach.gap - 1 } else { 0 });
        if self.reach.hands.das {
            for side in Side::BOTH {
                self.slide(visit.clone(), side);
            }
        }
    }

    /// A direction that was charged between pieces shifts in every frame, until something is in the way.
    fn slide(&mut self, mut visit: Visit, side: Side) {
        while self.fits.poses.has(visit.piece.pose.moved(side.step())) {
            let shifted = Falling { pose: visit.piece.pose.moved(side.step()), ..visit.piece };
            let Some(later) = self.after(shifted, 1) else { return };
            visit.piece = later;
        }
        if visit.piece.frame > 0 {
            visit.presses.push(Press { button: side.into(), from: Frame::MIN, until: visit.piece.frame });
            self.arrive(visit, self.reach.gap);
        }
    }

    /// Tries every press from each visit, and from those that they lead to. Returns how many visits there are then.
    fn explore_from(&mut self, first: usize) -> usize {
        let mut index = first;
        while let Some(visit) = self.visits.get(index) {
            let pose = visit.piece.pose;
            if visit.presses.remaining_capacity() >= 2 {
                self.try_shifts(index, pose, None);
                for &turn in self.fits.turns() {
                    if let Some(turned) = self.turned(pose, turn) {
                        self.try_move(index, turned, Some(turn), None);
                        // Both in one frame cross a gap before gravity can act.
                        self.try_shifts(index, turned, Some(turn));
                    }
                }
            }
            index += 1;
        }
        index
    }

    fn try_shifts(&mut self, from: usize, pose: Pose, turn: Option<Turn>) {
        for side in Side::BOTH {
            self.try_move(from, pose.moved(side.step()), turn, Some(side));
        }
    }

    #[inline]
    fn try_move(&mut self, from: usize, pose: Pose, turn: Option<Turn>, side: Option<Side>) {
        if !self.fits.poses.has(pose) || self.passed.has(pose) {
            return;
        }
        let mut visit = self.visits[from].clone();
        visit.piece.pose = pose;
        visit.presses.extend(turn.map(|turn| Press::tap(turn, visit.piece.frame)));
        visit.presses.extend(side.map(|side| Press::tap(side, visit.piece.frame)));
        self.arrive(visit, self.reach.gap);
    }

    fn turned(&self, pose: Pose, turn: Turn) -> Option<Pose> {
        let rotation = &self.fits.rules.rotation;
        let in_place = rotation.turned_in_place(pose, turn);
        if self.fits.poses.has(in_place) {
            return Some(in_place);
        }
        let kicks = rotation.kicks.tests(pose.piece, pose.orientation, turn).iter();
        let mut kicked = kicks.map(|&(right, up)| in_place.moved(Cell::new(right, up)));
        let with_room = kicked.find(|&kicked| self.fits.poses.has(kicked))?;
        let blocked = |cell| self.fits.blocked(cell);
        rotation.may_turn(blocked, self.fits.rules.board.columns(), pose, turn).then_some(with_room)
    }

    /// Notes where the piece would land from here, and goes on from it after the hands' `rest`.
    fn arrive(&mut self, mut visit: Visit, rest: Frame) {
        let pose = visit.piece.pose;
        let placement = self.fits.placement(pose);
        if !self.passed.has(placement.pose) {
            self.found.push(Reached { placement, presses: visit.presses.clone(), charge: 0, is_late: visit.is_late });
        }
        self.passed.add_fall(pose, placement.pose.at.y);
        if let Some(later) = self.after(visit.piece, rest) {
            visit.piece = later;
            self.visits.push(visit);
        }
    }

    fn wait_for_landing(&mut self, index: usize) {
        let visit = &self.visits[index];
        let frames = self.frames_to_land(visit.piece);
        if frames > 0
            && let Some(piece) = self.after(visit.piece, frames)
        {
            self.visits.push(Visit { piece, presses: visit.presses.clone(), is_late: true });
        }
    }

    fn frames_to_land(&self, piece: Falling) -> Frame {
        let rows = i32::from(piece.pose.at.y - self.fits.landing_row(piece.pose));
        ((rows * self.pull.frames - piece.progress).max(0) as u32).div_ceil(self.pull.rows as u32) as Frame
    }

    /// The piece after so many frames of gravity. `None` if it locks in them.
    fn after(&self, piece: Falling, frames: Frame) -> Option<Falling> {
        let frame = piece.frame + frames;
        let frames_to_land = self.frames_to_land(piece);
        if frames == 0 {
            return Some(piece);
        }
        if frames < frames_to_land {
            let progress = piece.progress + frames * self.pull.rows;
            let rows = progress / self.pull.frames;
            let pose = in_row(piece.pose, piece.pose.at.y - rows as i8);
            let grounded_for = if rows > 0 { 0 } else { piece.grounded_for };
            return Some(Falling { pose, frame, progress: progress % self.pull.frames, grounded_for });
        }
        // Falling restarts the lock delay, and the frame of the landing is the first to count.
        let grounded_for = if frames_to_land > 0 { frames - frames_to_land + 1 } else { piece.grounded_for + frames };
        let landed = Falling { pose: self.fits.landed(piece.pose), frame, progress: 0, grounded_for };
        (grounded_for < self.lock_delay).then_some(landed)
    }
}
