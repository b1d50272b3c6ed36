//! What one line achieves that another doesn't, over the same number of pieces.

use crate::bot::Aim;
use crate::coach::line::LineStep;

// Less than this is not worth a player's attention.
const LEAST_ATTACK: u32 = 2;
const LEAST_HEIGHT: u32 = 3;

/// Each count is 0 unless the better line is clearly ahead in it, and that matters to the aim.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gain {
    /// How many pieces of each line were compared.
    pub pieces: usize,
    pub attack: u32,
    pub quads: u32,
    pub garbage_rows: u32,
    pub fewer_holes: u32,
    pub rows_lower: u32,
}

impl Gain {
    /// Neither line may be empty.
    pub fn of(better: &[LineStep], own: &[LineStep], aim: Aim) -> Self {
        let pieces = better.len().min(own.len());
        let better = &better[pieces - 1].after;
        let own = &own[pieces - 1].after;
        let clear_lead = |ahead: u32, behind: u32, least: u32| match ahead.saturating_sub(behind) {
            lead if lead >= least => lead,
            _ => 0,
        };
        let for_aim = |wanted: Aim, lead: u32| if aim == wanted { lead } else { 0 };
        Self {
            pieces,
            attack: for_aim(Aim::Attack, clear_lead(better.tally().attack, own.tally().attack, LEAST_ATTACK)),
            quads: for_aim(Aim::Quads, clear_lead(better.tally().quads(), own.tally().quads(), 1)),
            garbage_rows: clear_lead(better.tally().dug, own.tally().dug, 1),
            // Garbage has holes of its own, and digging it out is counted already.
            fewer_holes: clear_lead(
                own.stack().holes() + own.tally().dug,
                better.stack().holes() + better.tally().dug,
                1,
            ),
            rows_lower: clear_lead(own.stack().height() as u32, better.stack().height() as u32, LEAST_HEIGHT),
        }
    }

    /// Enough to make a remark by itself, with nothing on the board to point at.
    pub fn is_large(self) -> bool {
        self.attack > LEAST_ATTACK
            || self.quads > 0
            || self.garbage_rows > 1
            || self.fewer_holes > 2
            || self.rows_lower > LEAST_HEIGHT
    }

    pub fn is_nothing(self) -> bool {
        self == Self { pieces: self.pieces, ..Self::default() }
    }
}
