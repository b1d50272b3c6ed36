//! The review's words on the command line. The JSON holds them too, so programs may depend on them.

use crate::coach::review::Reason;
use crate::engine::Side;
use crate::rules::Turn;
use crate::search::finesse::{Fault, Stroke};

pub fn headline(reason: Reason) -> String {
    match reason {
        Reason::ToppedOut => "Topped out".into(),
        Reason::MissedPerfectClear => "Missed a perfect clear".into(),
        Reason::MissedSpin => "Missed a T-spin".into(),
        Reason::MissedQuad => "Missed a quad".into(),
        Reason::SpoiledSlot => "Spoiled a T-spin slot".into(),
        Reason::BlockedWell => "Blocked the well".into(),
        Reason::MadeHole => "Covered a hole".into(),
        Reason::BuriedHole => "Buried a hole deeper".into(),
        Reason::BrokeBackToBack => "Broke back-to-back".into(),
        Reason::NoPlaceFor(piece) => format!("Left no place for the {}", piece.letter()),
        Reason::BrokeCombo => "Dropped the combo".into(),
        Reason::MissedClear => "Passed up a clear".into(),
        Reason::WastedPiece(piece) => format!("Spent the {} too soon", piece.letter()),
        Reason::MissedSetup => "Missed a T-spin setup".into(),
        Reason::TooHigh => "Built too high".into(),
        Reason::Rough => "Left a rough surface".into(),
        Reason::WeakerLine => "Didn't suit the queue".into(),
    }
}

pub fn lesson(reason: Reason) -> &'static str {
    match reason {
        Reason::ToppedOut => "There was still a way to stay in the game.",
        Reason::MissedPerfectClear => "The pieces in view could have emptied the board.",
        Reason::MissedSpin => "The slot was ready, and turning the T into it earns far more than a plain clear.",
        Reason::MissedQuad => "Four rows were ready and the I was at hand.",
        Reason::SpoiledSlot => "A T could have spun in here. Keep the slot open until it comes.",
        Reason::BlockedWell => "Rows were waiting on that one column. Now it has to be dug open first.",
        Reason::MadeHole => "An empty cell is now under the piece, and its row can't clear until it is uncovered.",
        Reason::BuriedHole => "Every block above a hole is one more row to clear before you reach it.",
        Reason::BrokeBackToBack => "A plain clear ends the bonus that quads and spins in a row build up.",
        Reason::NoPlaceFor(_) => "Wherever the next piece goes now, it leaves a hole. Look one ahead.",
        Reason::BrokeCombo => "Another clear was there, and each one in a row is worth more.",
        Reason::MissedClear => "Clearing here would have lowered the stack and opened it up.",
        Reason::WastedPiece(_) => "Kept in hold, it would soon have made a big clear.",
        Reason::MissedSetup => "The better line builds a slot and spins a T into it.",
        Reason::TooHigh => "It adds height where there is least room to spare.",
        Reason::Rough => "Steps and pits leave fewer good places for the pieces to come.",
        Reason::WeakerLine => "The pieces in view fit together better after the other placement.",
    }
}

/// The keys that would have done it.
pub fn advice(fault: &Fault) -> String {
    let mut keys: Vec<&str> = fault.best.iter().copied().map(stroke).collect();
    keys.push("drop");
    keys.join(", ")
}

fn stroke(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::Tap(Side::Left) => "tap left",
        Stroke::Tap(Side::Right) => "tap right",
        Stroke::Slide(Side::Left) => "hold left",
        Stroke::Slide(Side::Right) => "hold right",
        Stroke::Turn(Turn::Clockwise) => "turn right",
        Stroke::Turn(Turn::Anticlockwise) => "turn left",
        Stroke::Turn(Turn::Flip) => "half turn",
        Stroke::Sink => "soft drop",
        Stroke::Lower => "down one",
    }
}
