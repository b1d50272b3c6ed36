//! The review's words on the command line. The JSON holds them too, so programs may depend on them.

use crate::coach::advice::Way;
use crate::coach::reason::{Explanation, Gain, Reason, Slip};
use crate::coach::review::{Contest, Edge, Merit};
use crate::engine::Side;
use crate::matrix::Piece;
use crate::rules::Turn;
use crate::search::finesse::Stroke;

pub fn headline(explanation: &Explanation) -> String {
    let piece = explanation.piece_letters();
    match explanation.reason {
        Reason::ToppedOut => "Topped out".into(),
        Reason::Misdrop => "Misdrop".into(),
        Reason::DidNotCancel => "Let garbage in".into(),
        Reason::MissedPerfectClear => "Missed a perfect clear".into(),
        Reason::MissedQuad => "Missed a quad".into(),
        Reason::MissedSpin => "Missed a T-spin".into(),
        Reason::MissedAllSpin => format!("Missed a spin clear with the {piece}"),
        Reason::SpoiledSlot => "Spoiled a T-spin slot".into(),
        Reason::BlockedWell => "Blocked the well".into(),
        Reason::MadeHole => "Covered a hole".into(),
        Reason::BuriedHole => "Buried a hole deeper".into(),
        Reason::BrokeBackToBack => "Broke back-to-back".into(),
        Reason::BrokeCombo => "Dropped the combo".into(),
        Reason::MissedTuck => format!("Missed a tuck with the {piece}"),
        Reason::MissedTwist => format!("Missed a spin with the {piece}"),
        Reason::MissedDig => "Left a hole covered".into(),
        Reason::MissedClear => "Passed up a clear".into(),
        Reason::NoPlaceFor => format!("Left no place for the {piece}"),
        Reason::WastedPiece => format!("Spent the {piece} too soon"),
        Reason::NeedlessBurn => "Burned lines without need".into(),
        Reason::MadePit => "Made a second well".into(),
        Reason::CutOffWall => "Cut off a wall".into(),
        Reason::MissedSetup => "Missed a T-spin setup".into(),
        Reason::MissedCombo => "Missed a combo".into(),
        Reason::MissedWayDown => "Missed a way down".into(),
        Reason::TooHigh => "Built too high".into(),
        Reason::Rough => "Left a rough surface".into(),
        Reason::WeakerLine => "Missed a stronger line".into(),
    }
}

pub fn lesson(explanation: &Explanation) -> String {
    let count = explanation.count;
    let rows = counted(count, "row");
    let piece = explanation.piece_letters();
    match explanation.reason {
        Reason::ToppedOut => "There was still a way to stay in the game.".into(),
        Reason::Misdrop => match explanation.slip {
            Some(Slip::TooFar(Side::Left)) => format!("The {piece} landed one column to the left of where it fitted."),
            Some(Slip::TooFar(Side::Right)) => {
                format!("The {piece} landed one column to the right of where it fitted.")
            }
            Some(Slip::WrongTurn) | None => format!("Turned the other way, the {piece} fitted."),
        },
        Reason::DidNotCancel => format!("A clear here would have cancelled {rows} of the garbage that was coming."),
        Reason::MissedPerfectClear => format!("The board could have been emptied with {}.", counted(count, "piece")),
        Reason::MissedQuad => "Four rows were ready and the I was at hand.".into(),
        Reason::MissedSpin => format!("The slot was ready and the T was at hand, for a T-spin of {rows}."),
        Reason::SpoiledSlot => format!("A T could have spun in here for {rows}. Keep the slot open until it comes."),
        Reason::BlockedWell => {
            format!("{count} rows were waiting on that one column. Now it has to be dug open first.")
        }
        Reason::MadeHole => {
            format!("It covers {}, and a row with one can't clear until it is mended.", counted(count, "empty cell"))
        }
        Reason::BuriedHole => {
            "This hole is among the next to be dug out, and each block over it is one more row to clear.".into()
        }
        Reason::BrokeBackToBack => "A plain clear ends the bonus that quads and spins in a row build up.".into(),
        Reason::BrokeCombo => format!("After {count} clears in a row another was there, and each is worth more."),
        Reason::MissedTuck => format!("Lowered and then shifted, the {piece} fills the hole under the overhang."),
        Reason::MissedAllSpin => format!("Turned into the gap, the {piece} clears {rows} as a spin, for back-to-back."),
        Reason::MissedTwist => format!("Lowered and then turned, the {piece} fills the hole under the overhang."),
        Reason::MissedDig => format!("Clearing {rows} now would have opened it."),
        Reason::MissedClear => format!("With the stack so high, clearing {rows} came first."),
        Reason::NoPlaceFor => format!("Wherever the {piece} goes now, it leaves a hole. Look one ahead."),
        Reason::WastedPiece => {
            let clear = if explanation.pieces == [Piece::T] { "a T-spin" } else { "a quad" };
            format!("Kept in hold, it would have made {clear} as piece {count} of the line.")
        }
        Reason::NeedlessBurn => format!("The stack was clean and low enough to keep {rows} more for a quad."),
        Reason::MadePit => format!("This gap is {rows} deep, so it needs an I, as the other one does."),
        Reason::CutOffWall => "At this speed your hands can no longer get an upright I over to this wall.".into(),
        Reason::MissedSetup => {
            format!("The better line builds a slot with {piece}, and spins a T into it as piece {count}.")
        }
        Reason::MissedCombo => format!("This piece could have cleared at once, and begun a combo of {count}."),
        Reason::MissedWayDown => {
            format!("This piece could have cleared garbage at once, and opened the way to {rows} of it in all.")
        }
        Reason::TooHigh => format!("It leaves the stack {rows} higher than it need be, with little room to spare."),
        Reason::Rough => format!("The surface now has no clean place for {piece}."),
        Reason::WeakerLine => "The pieces in view could do more.".into(),
    }
}

/// What to do about a reason that keeps coming up.
pub fn habit(reason: Reason) -> &'static str {
    match reason {
        Reason::Misdrop => "Slow down a little, and check the column before you drop.",
        Reason::DidNotCancel => "Watch the garbage meter, and keep a clear ready to cancel it.",
        Reason::MissedPerfectClear => "When the stack is low, count whether the next pieces can empty it.",
        Reason::MissedQuad => "Take a quad as soon as the I comes.",
        Reason::MissedSpin | Reason::MissedSetup => "When a T is near, look for a slot for it first.",
        Reason::SpoiledSlot => "Once a T slot is built, stack beside it and not in it.",
        Reason::BlockedWell => "Keep the well open, even if the stack beside it gets less even.",
        Reason::MadeHole => "Before each drop, look for a place that covers no empty cell.",
        Reason::BuriedHole | Reason::MissedDig | Reason::MissedWayDown => {
            "Find the next hole to open, and keep its column clear."
        }
        Reason::BrokeBackToBack | Reason::NeedlessBurn => "While the stack is safe, save rows for big clears.",
        Reason::BrokeCombo | Reason::MissedCombo => "Look for a clear that leads to another, and keep it going.",
        Reason::MissedAllSpin => "Every piece spins here: look for a gap that it can only be turned into.",
        Reason::MissedTuck | Reason::MissedTwist => "An overhang can often be filled from the side: look for it.",
        Reason::NoPlaceFor | Reason::WeakerLine => "Choose each place with the next piece in mind.",
        Reason::WastedPiece => "Keep a T or an I for the big clear that it can make.",
        Reason::MadePit | Reason::Rough => "Keep the surface flat, with one well and no steps over two rows.",
        Reason::CutOffWall => "At speed, build the sides up before the middle.",
        Reason::ToppedOut | Reason::MissedClear | Reason::TooHigh => {
            "When the stack is high, clear rows as soon as you can."
        }
    }
}

/// `None` if the better line is not clearly ahead in anything.
pub fn gain(gain: Gain) -> Option<String> {
    let parts = [
        (gain.attack, format!("has {} more of attack", counted(gain.attack, "row"))),
        (gain.quads, format!("makes {} more", counted(gain.quads, "quad"))),
        (gain.garbage_rows, format!("digs {} more", counted(gain.garbage_rows, "row"))),
        (gain.fewer_holes, format!("leaves {} fewer", counted(gain.fewer_holes, "hole"))),
        (gain.rows_lower, format!("ends {} lower", counted(gain.rows_lower, "row"))),
    ];
    let parts: Vec<String> = parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words).collect();
    let subject = match gain.pieces {
        1 => "The better move".into(),
        pieces => format!("Over {pieces} pieces, the better line"),
    };
    (!parts.is_empty()).then(|| format!("{subject} {}.", parts.join(", ")))
}

pub fn praise(merit: Merit) -> String {
    match merit {
        Merit::PerfectClear => "a perfect clear".into(),
        Merit::Cancelled { rows } => format!("cancelled {rows} rows of garbage"),
        Merit::Mended => "filled a hole from the side".into(),
        Merit::Spin { piece: Piece::T, rows } => format!("a T-spin of {}", counted(rows, "row")),
        Merit::Spin { piece, rows } => format!("a spin of {} with the {}", counted(rows, "row"), piece.letter()),
        Merit::OnlyMove => "found the one move that was not a blunder".into(),
    }
}

pub fn verdict(contest: &Contest) -> String {
    let Contest { own, other, won } = contest;
    let outcome = match (won, contest.edge()) {
        (None, _) => "Neither side won",
        (Some(true), Edge::Speed) => "Won on speed",
        (Some(true), Edge::AttackPerPiece) => "Won on attack per piece",
        (Some(true), Edge::Defence) => "Won on defence",
        (Some(true), Edge::None) => "Won an even round",
        (Some(false), Edge::Speed) => "Lost on speed",
        (Some(false), Edge::AttackPerPiece) => "Lost on attack per piece",
        (Some(false), Edge::Defence) => "Lost on defence",
        (Some(false), Edge::None) => "Lost an even round",
    };
    format!(
        "{outcome}: {:.2} pieces a second against {:.2}, and {:.2} attack a piece against {:.2}. \
         Of {} of garbage, {} were cancelled and {} dug out.",
        own.pieces_per_second(),
        other.pieces_per_second(),
        own.attack_per_piece(),
        other.attack_per_piece(),
        counted(own.received, "row"),
        own.cancelled,
        own.dug,
    )
}

pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn way(way: &Way) -> String {
    format!("{}{}", if way.needs_hold { "swap the held piece, " } else { "" }, keys(&way.strokes))
}

/// The keys that would have done it.
pub fn keys(strokes: &[Stroke]) -> String {
    let mut keys: Vec<&str> = strokes.iter().copied().map(stroke).collect();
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
