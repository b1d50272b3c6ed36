//! Says why one placement was worse than another, from the two boards that they leave.

use super::Turn;
use crate::bot::Aim;
use crate::engine::Position;
use crate::matrix::Piece;
use crate::rules::Spin;
use crate::search::moves::{Placement, legal_placements};
use crate::search::surface::{Surface, holes_after};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    ToppedOut,
    MissedPerfectClear,
    MissedSpin,
    MissedQuad,
    SpoiledSlot,
    BlockedWell,
    MadeHole,
    CoveredHole,
    BrokeBackToBack,
    NoPlaceFor(Piece),
    BrokeCombo,
    MissedClear,
    WastedPiece(Piece),
    MissedSetup,
    TooHigh,
    Rough,
    WeakerLine,
}

impl Reason {
    pub fn headline(self) -> String {
        match self {
            Self::ToppedOut => "Topped out".into(),
            Self::MissedPerfectClear => "Missed a perfect clear".into(),
            Self::MissedSpin => "Missed a T-spin".into(),
            Self::MissedQuad => "Missed a quad".into(),
            Self::SpoiledSlot => "Spoiled a T-spin slot".into(),
            Self::BlockedWell => "Blocked the well".into(),
            Self::MadeHole => "Covered a hole".into(),
            Self::CoveredHole => "Buried a hole deeper".into(),
            Self::BrokeBackToBack => "Broke back-to-back".into(),
            Self::NoPlaceFor(piece) => format!("Left no place for the {}", piece.letter()),
            Self::BrokeCombo => "Dropped the combo".into(),
            Self::MissedClear => "Passed up a clear".into(),
            Self::WastedPiece(piece) => format!("Spent the {} too soon", piece.letter()),
            Self::MissedSetup => "Missed a T-spin setup".into(),
            Self::TooHigh => "Built too high".into(),
            Self::Rough => "Left a rough surface".into(),
            Self::WeakerLine => "Didn't suit the queue".into(),
        }
    }

    pub fn lesson(self) -> &'static str {
        match self {
            Self::ToppedOut => "There was still a way to stay in the game.",
            Self::MissedPerfectClear => "The pieces in view could have emptied the board.",
            Self::MissedSpin => "The slot was ready, and turning the T into it earns far more than a plain clear.",
            Self::MissedQuad => "Four rows were ready and the I was at hand.",
            Self::SpoiledSlot => "A T could have spun in here. Keep the slot open until it comes.",
            Self::BlockedWell => "Rows were waiting on that one column. Now it has to be dug open first.",
            Self::MadeHole => "An empty cell is now under the piece, and its row can't clear until it is uncovered.",
            Self::CoveredHole => "Every block above a hole is one more row to clear before you reach it.",
            Self::BrokeBackToBack => "A plain clear ends the bonus that quads and spins in a row build up.",
            Self::NoPlaceFor(_) => "Wherever the next piece goes now, it leaves a hole. Look one ahead.",
            Self::BrokeCombo => "Another clear was there, and each one in a row is worth more.",
            Self::MissedClear => "Clearing here would have lowered the stack and opened it up.",
            Self::WastedPiece(_) => "Kept in hold, it would soon have made a big clear.",
            Self::MissedSetup => "The better line builds a slot and spins a T into it.",
            Self::TooHigh => "It adds height where there is least room to spare.",
            Self::Rough => "Steps and pits leave fewer good places for the pieces to come.",
            Self::WeakerLine => "The pieces in view fit together better after the other placement.",
        }
    }
}

/// The first that applies, from the plainest loss to the vaguest.
pub fn explain(turn: &Turn, better: &[Placement], aim: Aim) -> Reason {
    let mut before = turn.game.position().clone();
    before.forget_garbage();
    let after = |line: &[Placement]| {
        let mut position = before.clone();
        line.iter().for_each(|placement| _ = placement.play(&mut position));
        position
    };
    let (yours, theirs, their_end) = (after(&[turn.played]), after(&better[..1]), after(better));
    let [start, own, best] = [&before, &yours, &theirs].map(|position| Surface::of(position.stack()));
    let gained =
        |position: &Position, count: fn(&crate::engine::Tally) -> u32| count(position.tally()) - count(before.tally());
    let (own_rows, best_rows) = (gained(&yours, |tally| tally.lines), gained(&theirs, |tally| tally.lines));
    let (spins_later, quad_later) =
        (gained(&their_end, |tally| tally.spins) > 0, gained(&their_end, |tally| tally.clears[3]) > 0);
    let (well, ready) = start.well(before.stack());
    let fills_well = |surface: &Surface, rows: u32| surface.heights()[well] > start.heights()[well] + rows as u8;
    let steps =
        |surface: &Surface| surface.heights().windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1]))).sum::<u32>();
    let (attacking, played, chain) = (aim == Aim::Attack, turn.played.pose.piece, before.tally().chain);
    let next = yours.pose().map_or(played, |pose| pose.piece);
    let kept = theirs.held().is_some_and(|deal| deal.piece == played) && better[0].pose.piece != played;
    let slot_lost =
        start.has_t_slot(before.stack()) && !own.has_t_slot(yours.stack()) && turn.played.spin == Spin::None;
    let candidates = [
        (Reason::ToppedOut, yours.top_out().is_some()),
        (Reason::MissedPerfectClear, attacking && gained(&their_end, |tally| tally.perfect_clears) > 0),
        (Reason::SpoiledSlot, attacking && slot_lost && spins_later && played != Piece::T),
        (
            Reason::MissedSpin,
            attacking && better[0].spin == Spin::Full && best_rows > 0 && turn.played.spin != Spin::Full,
        ),
        (Reason::MissedQuad, best_rows == 4 && own_rows < 4),
        (Reason::BlockedWell, ready >= 2 && own_rows == 0 && fills_well(&own, 0) && !fills_well(&best, 0)),
        (Reason::MadeHole, own.holes > start.holes && own.holes > best.holes),
        (
            Reason::BrokeBackToBack,
            attacking
                && chain.difficult > 0
                && yours.tally().chain.difficult == 0
                && theirs.tally().chain.difficult > 0,
        ),
        (Reason::BrokeCombo, attacking && chain.clears > 1 && own_rows == 0 && best_rows > 0),
        (Reason::CoveredHole, start.holes > 0 && own.cover > start.cover && own.cover > best.cover),
        (Reason::NoPlaceFor(next), !has_clean_place(&yours) && has_clean_place(&theirs)),
        (Reason::MissedClear, best_rows > own_rows),
        (
            Reason::WastedPiece(played),
            kept && (played == Piece::T && attacking && spins_later
                || played == Piece::I && aim != Aim::Lines && quad_later),
        ),
        (Reason::MissedSetup, attacking && spins_later),
        (
            Reason::TooHigh,
            yours.stack().height() > theirs.stack().height()
                && yours.stack().height() * 2 > before.rules().board.rows(),
        ),
        (Reason::Rough, steps(&own) > steps(&best)),
    ];
    candidates.into_iter().find(|&(_, applies)| applies).map_or(Reason::WeakerLine, |(reason, _)| reason)
}

/// Whether the active piece can go somewhere without making a hole.
fn has_clean_place(position: &Position) -> bool {
    let holes = Surface::of(position.stack()).holes;
    let active = |placement: &Placement| position.pose().is_some_and(|pose| pose.piece == placement.pose.piece);
    legal_placements(position)
        .into_iter()
        .filter(active)
        .any(|placement| holes_after(position.stack(), placement.cells(position.rules())) <= holes)
}
