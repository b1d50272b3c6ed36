//! Says why one placement was worse than another, from the two boards that they leave.

use super::PlayedPiece;
use crate::bot::Aim;
use crate::engine::{Position, Tally};
use crate::matrix::Piece;
use crate::rules::{QUAD_ROWS, Spin};
use crate::search::moves::{Placement, legal_placements};
use crate::search::surface::{Surface, holes_after};

/// A column counts as a well once so many rows wait on it.
const ROWS_THAT_MAKE_A_WELL: usize = 2;

/// What was wrong with a placement. Each front end has its own words for these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    ToppedOut,
    MissedPerfectClear,
    MissedSpin,
    MissedQuad,
    SpoiledSlot,
    BlockedWell,
    MadeHole,
    BuriedHole,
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

/// The first that applies, from the plainest loss to the vaguest. `better_line` must not be empty.
pub fn explain(piece: &PlayedPiece, better_line: &[Placement], aim: Aim) -> Reason {
    let case = Comparison::new(piece, better_line, aim);
    let attacking = aim == Aim::Attack;
    let reasons = [
        (Reason::ToppedOut, case.topped_out()),
        (Reason::MissedPerfectClear, attacking && case.missed_perfect_clear()),
        (Reason::SpoiledSlot, attacking && case.spoiled_slot()),
        (Reason::MissedSpin, attacking && case.missed_spin()),
        (Reason::MissedQuad, case.missed_quad()),
        (Reason::BlockedWell, case.blocked_well()),
        (Reason::MadeHole, case.made_hole()),
        (Reason::BrokeBackToBack, attacking && case.broke_back_to_back()),
        (Reason::BrokeCombo, attacking && case.broke_combo()),
        (Reason::BuriedHole, case.buried_hole()),
        (Reason::NoPlaceFor(case.next_piece()), case.left_no_place()),
        (Reason::MissedClear, case.missed_clear()),
        (Reason::WastedPiece(piece.played.pose.piece), case.wasted_piece()),
        (Reason::MissedSetup, attacking && case.better_line_spins()),
        (Reason::TooHigh, case.built_too_high()),
        (Reason::Rough, case.left_it_rough()),
    ];
    reasons.into_iter().find(|&(_, applies)| applies).map_or(Reason::WeakerLine, |(reason, _)| reason)
}

/// A position, with its surface measured.
struct Measured {
    position: Position,
    surface: Surface,
}

impl Measured {
    fn after(start: &Position, line: &[Placement]) -> Self {
        let mut position = start.clone();
        for placement in line {
            placement.play(&mut position);
        }
        Self { surface: Surface::of(position.stack()), position }
    }

    fn tally(&self) -> &Tally {
        self.position.tally()
    }

    fn height(&self) -> usize {
        self.position.stack().height()
    }

    fn has_t_slot(&self) -> bool {
        self.surface.has_t_slot(self.position.stack())
    }

    fn has_back_to_back(&self) -> bool {
        self.tally().chain.difficult > 0
    }

    /// Whether the active piece can go somewhere without making a hole.
    fn has_clean_place(&self) -> bool {
        let position = &self.position;
        let Some(active) = position.pose() else { return false };
        legal_placements(position).into_iter().any(|placement| {
            placement.pose.piece == active.piece
                && holes_after(position.stack(), placement.cells(position.rules())) <= self.surface.holes
        })
    }
}

/// The player's placement beside the better one. Garbage is left out, so that only the placements differ.
struct Comparison {
    aim: Aim,
    played: Placement,
    better: Placement,
    before: Measured,
    after_played: Measured,
    after_better: Measured,
    /// After the better placement and all that follow it.
    after_better_line: Measured,
}

impl Comparison {
    fn new(piece: &PlayedPiece, better_line: &[Placement], aim: Aim) -> Self {
        let mut start = piece.game.position().clone();
        start.forget_garbage();
        Self {
            aim,
            played: piece.played,
            better: better_line[0],
            before: Measured::after(&start, &[]),
            after_played: Measured::after(&start, &[piece.played]),
            after_better: Measured::after(&start, &better_line[..1]),
            after_better_line: Measured::after(&start, better_line),
        }
    }

    fn played_rows(&self) -> u32 {
        self.after_played.tally().lines - self.before.tally().lines
    }

    fn better_rows(&self) -> u32 {
        self.after_better.tally().lines - self.before.tally().lines
    }

    fn better_line_spins(&self) -> bool {
        self.after_better_line.tally().spins > self.before.tally().spins
    }

    fn better_line_makes_a_quad(&self) -> bool {
        self.after_better_line.tally().quads() > self.before.tally().quads()
    }

    /// If the game is over there is none, and the played piece stands in.
    fn next_piece(&self) -> Piece {
        self.after_played.position.pose().unwrap_or(self.played.pose).piece
    }

    fn topped_out(&self) -> bool {
        self.after_played.position.top_out().is_some()
    }

    fn missed_perfect_clear(&self) -> bool {
        self.after_better_line.tally().perfect_clears > self.before.tally().perfect_clears
    }

    fn spoiled_slot(&self) -> bool {
        let slot_is_gone = self.before.has_t_slot() && !self.after_played.has_t_slot();
        slot_is_gone && self.played.pose.piece != Piece::T && self.better_line_spins()
    }

    fn missed_spin(&self) -> bool {
        self.better.spin == Spin::Full && self.better_rows() > 0 && self.played.spin != Spin::Full
    }

    fn missed_quad(&self) -> bool {
        self.better_rows() == QUAD_ROWS && self.played_rows() < QUAD_ROWS
    }

    fn blocked_well(&self) -> bool {
        let surface = &self.before.surface;
        let well = surface.well();
        let fills_well = |after: &Measured| after.surface.heights()[well] > surface.heights()[well];
        surface.rows_ready(self.before.position.stack(), well) >= ROWS_THAT_MAKE_A_WELL
            && self.played_rows() == 0
            && fills_well(&self.after_played)
            && !fills_well(&self.after_better)
    }

    fn made_hole(&self) -> bool {
        let holes = self.after_played.surface.holes;
        holes > self.before.surface.holes && holes > self.after_better.surface.holes
    }

    fn broke_back_to_back(&self) -> bool {
        self.before.has_back_to_back() && !self.after_played.has_back_to_back() && self.after_better.has_back_to_back()
    }

    fn broke_combo(&self) -> bool {
        self.before.tally().chain.clears > 1 && self.played_rows() == 0 && self.better_rows() > 0
    }

    fn buried_hole(&self) -> bool {
        let cover = self.after_played.surface.cover;
        self.before.surface.holes > 0 && cover > self.before.surface.cover && cover > self.after_better.surface.cover
    }

    fn left_no_place(&self) -> bool {
        !self.after_played.has_clean_place() && self.after_better.has_clean_place()
    }

    fn missed_clear(&self) -> bool {
        self.better_rows() > self.played_rows()
    }

    fn wasted_piece(&self) -> bool {
        let piece = self.played.pose.piece;
        let is_held_instead = self.better.pose.piece != piece
            && self.after_better.position.held().is_some_and(|held| held.piece == piece);
        let pays_later = match piece {
            Piece::T => self.aim == Aim::Attack && self.better_line_spins(),
            Piece::I => self.aim >= Aim::Quads && self.better_line_makes_a_quad(),
            _ => false,
        };
        is_held_instead && pays_later
    }

    fn built_too_high(&self) -> bool {
        let height = self.after_played.height();
        let is_past_half_way = height * 2 > self.before.position.rules().board.rows();
        is_past_half_way && height > self.after_better.height()
    }

    fn left_it_rough(&self) -> bool {
        self.after_played.surface.roughness() > self.after_better.surface.roughness()
    }
}
