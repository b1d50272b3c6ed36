//! What hands can reach under the classics' controls, where gravity decides as much as the stack does.
//!
//! It counts frames as the engine does, on bit masks, and is hundreds of times quicker than `route`. Every placement
//! comes with its presses, and a test plays them all in the real engine.

mod arcade;
mod fits;
mod nes;
#[cfg(test)]
mod tests;

use super::{Hands, Packed, Placement};
use crate::engine::Button;
use crate::rules::{Controls, Deal, Kicks, LockRule, NesControls, Rules, Speed};
use arrayvec::ArrayVec;
use fits::Fits;
use std::sync::Arc;

/// Counted from the first frame in which the piece takes input. The frame before it is the one in which it appears.
pub type Frame = i32;

/// The frame in which a piece appears. A button must be down by then to carry a charge, or to turn it ahead.
const SPAWN_FRAME: Frame = -1;
/// No one makes more for one piece.
const MOST_PRESSES: usize = 12;
/// A piece that takes longer than this to fall a row has as much time as any hands need.
const SLOWEST_FALL: u64 = 4096;

/// A button that is down from one frame up to, but not including, another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub button: Button,
    /// A direction that charges between pieces goes down as early as it can, which is `Frame::MIN`.
    pub from: Frame,
    pub until: Frame,
}

impl Press {
    fn tap(button: impl Into<Button>, frame: Frame) -> Self {
        Self { button: button.into(), from: frame, until: frame + 1 }
    }
}

/// A placement, and the way to it.
#[derive(Clone, Debug)]
pub struct Reached {
    pub placement: Placement,
    /// After them the piece only has to go straight down.
    pub presses: ArrayVec<Press, MOST_PRESSES>,
    /// The NES's DAS counter afterwards.
    pub charge: u8,
    /// Whether a press has to wait for the piece to come down, as in a tuck or a spin.
    pub is_late: bool,
}

impl Reached {
    /// The first frame with no button down.
    pub fn frames(&self) -> Frame {
        self.presses.iter().map(|press| press.until).max().unwrap_or(0)
    }
}

/// Gravity: so many rows in so many frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    rows: i32,
    frames: i32,
}

impl Pull {
    /// `None` is gravity that is off.
    pub fn of(speed: Option<Speed>) -> Self {
        match speed {
            Some(Speed::Instant) => Self { rows: Packed::ROWS as i32, frames: 1 },
            Some(Speed::Ratio { rows, ticks }) if ticks <= rows * SLOWEST_FALL => {
                Self { rows: rows as i32, frames: ticks as i32 }
            }
            _ => Self { rows: 1, frames: SLOWEST_FALL as i32 },
        }
    }

    /// How far a piece falls in so many frames.
    pub fn rows_in(self, frames: Frame) -> i32 {
        frames * self.rows / self.frames
    }
}

/// Whose controls are modelled.
#[derive(Clone, Copy)]
enum Machine {
    Nes(NesControls),
    Arcade { lock_delay: Frame },
}

/// The model, made ready for one rule set and one pair of hands.
#[derive(Clone)]
pub struct Reach {
    rules: Arc<Rules>,
    machine: Machine,
    hands: Hands,
    /// The fewest frames from one tap to the next.
    gap: Frame,
}

impl Reach {
    /// `None` for rules that it doesn't model exactly.
    pub fn new(rules: &Arc<Rules>, hands: Hands) -> Option<Self> {
        /// A button must be seen up for a frame before it can go down again.
        const SHORTEST_GAP: u64 = 2;
        let gap = rules.time.ticks(hands.per_press).0.max(SHORTEST_GAP) as Frame;
        Some(Self { rules: rules.clone(), machine: Machine::of(rules)?, hands, gap })
    }

    pub fn suits(rules: &Rules) -> bool {
        Machine::of(rules).is_some()
    }

    pub fn has_lock_delay(&self) -> bool {
        matches!(self.machine, Machine::Arcade { .. })
    }

    /// Whether what one piece leaves of the DAS counter matters to the next.
    pub fn carries_charge(&self) -> bool {
        self.hands.das && matches!(self.machine, Machine::Nes(_))
    }

    /// The frames from one shift to the next, when the hands hurry.
    pub fn frames_per_shift(&self) -> Frame {
        match self.machine {
            Machine::Nes(controls) if self.hands.das => controls.arr.get() as Frame,
            Machine::Arcade { .. } if self.hands.das => 1,
            _ => self.gap,
        }
    }

    /// Adds each placement once, with the easiest way to it. `charge` is the NES's DAS counter as the piece appears.
    pub fn placements(
        &self,
        columns: &[u32; Packed::COLUMNS],
        deal: Deal,
        pull: Pull,
        charge: u8,
        found: &mut Vec<Reached>,
    ) {
        let spawn = self.rules.rotation.spawn(self.rules.board, deal);
        let fits = Fits::new(&self.rules, columns, spawn);
        match self.machine {
            Machine::Nes(controls) => nes::Search::new(self, controls, &fits, pull, charge, found).run(),
            Machine::Arcade { lock_delay } => arcade::Search::new(self, lock_delay, &fits, pull, found).run(),
        }
    }
}

impl Machine {
    fn of(rules: &Rules) -> Option<Self> {
        let has_plain_buttons = !rules.queue.hold && !rules.queue.hard_drop && !rules.rotation.flip;
        let has_plain_pieces = !rules.rotation.spins && !rules.rotation.random_orientation;
        // The products of `Pull` stay within 32 bits.
        let has_small_ratios = rules.gravity.steps.iter().all(|step| step.rows.get().max(step.ticks.get()) <= 1 << 13);
        if !(has_plain_buttons && has_plain_pieces && has_small_ratios && Fits::suits(rules)) {
            return None;
        }
        let falls_by_single_rows =
            rules.gravity.instant_from.is_none() && rules.gravity.steps.iter().all(|step| step.rows.get() == 1);
        match (rules.controls, rules.rotation.kicks, rules.lock) {
            (Controls::Nes(controls), Kicks::None, LockRule::BlockedFall { .. })
                if falls_by_single_rows && controls.arr.get() < controls.das.get() && controls.das.get() < 256 =>
            {
                Some(Self::Nes(controls))
            }
            // A direction that is held from the lock must be fully charged when the next piece comes.
            (Controls::Arcade(controls), Kicks::Ars, LockRule::StepReset { delay })
                if rules.delays.shortest_entry().0 > (controls.das.get() + controls.lock_flash.get()).into() =>
            {
                Some(Self::Arcade { lock_delay: delay.get() as Frame })
            }
            _ => None,
        }
    }
}
