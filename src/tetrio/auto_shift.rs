//! DAS, ARR and DCD as TETR.IO counts them, in fractions of a frame.

use super::options::Handling;
use crate::engine::Side;

/// No repeat needs to be tried more often than the board is wide.
const TO_THE_WALL: u32 = 10;

pub struct AutoShift<'a> {
    handling: &'a Handling,
    left: Direction,
    right: Direction,
    /// The direction that repeats, if it is held.
    latest: Side,
}

/// The frames that one direction has gathered.
#[derive(Default)]
struct Direction {
    is_held: bool,
    charge: f64,
    since_repeat: f64,
}

/// So many shifts to one side.
pub struct Repeats {
    pub side: Side,
    pub count: u32,
}

impl<'a> AutoShift<'a> {
    pub fn new(handling: &'a Handling) -> Self {
        Self { handling, left: Direction::default(), right: Direction::default(), latest: Side::Left }
    }

    fn direction(&mut self, side: Side) -> &mut Direction {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }

    /// A key that was `hoisted` has charged before the game began.
    pub fn press(&mut self, side: Side, hoisted: bool) {
        let charge = if hoisted { self.handling.das - self.handling.dcd } else { 0.0 };
        *self.direction(side) = Direction { is_held: true, charge, since_repeat: self.handling.arr };
        self.latest = side;
    }

    /// The other direction takes over with the charge that it had, unless the player has chosen otherwise.
    pub fn release(&mut self, side: Side) {
        let handling = self.handling;
        self.direction(side).is_held = false;
        let other = self.direction(side.other());
        if handling.cancel {
            other.charge = 0.0;
            other.since_repeat = handling.arr;
        }
        if other.is_held {
            self.latest = side.other();
        }
    }

    /// Holds both directions back by the DCD.
    pub fn cut(&mut self) {
        let handling = self.handling;
        if handling.dcd == 0.0 {
            return;
        }
        for direction in [&mut self.left, &mut self.right] {
            direction.charge = direction.charge.min(handling.das - handling.dcd);
            direction.since_repeat = handling.arr;
        }
    }

    /// The shifts that fall due as so many frames pass.
    pub fn pass(&mut self, frames: f64) -> Option<Repeats> {
        let Handling { das, arr, .. } = *self.handling;
        let side = self.latest;
        let direction = self.direction(side);
        if !direction.is_held {
            return None;
        }
        let frames_charged = (frames - (das - direction.charge).max(0.0)).max(0.0);
        direction.charge = (direction.charge + frames).min(das);
        if direction.charge < das {
            return None;
        }
        if arr == 0.0 {
            return Some(Repeats { side, count: TO_THE_WALL });
        }
        direction.since_repeat += frames_charged;
        let due = (direction.since_repeat / arr).floor();
        direction.since_repeat -= arr * due;
        Some(Repeats { side, count: (due as u32).min(TO_THE_WALL) })
    }
}
