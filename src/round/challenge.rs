//! What a lesson, an opener or a puzzle asks for, and the judging of it. Any way of doing it counts.
//!
//! The pieces are those of a closed queue, so a challenge is missed at the latest when they run out.

use super::Outline;
use crate::engine::{Event, Position};
use crate::matrix::{Cells, Piece, Stack};
use crate::reading::Within;
use crate::rules::{Clear, QUAD_ROWS, Spin};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const DOUBLE_ROWS: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub feat: Feat,
    pub limits: Limits,
    /// If there are any, every piece must lie on the same one.
    pub outlines: Vec<Outline>,
}

/// What has to be done. Lesson, opener and puzzle files spell it as their `goal`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Feat {
    /// So many in all.
    Rows(Within<1, 100>),
    Quads(Within<1, 25>),
    /// A full spin that clears at least so many rows.
    TSpin(Within<1, 3>),
    /// So many full spins, each of two rows or more.
    TSpinDoubles(Within<2, 7>),
    /// Two quads or spins, with no plain clear between them.
    BackToBack,
    /// So many clears in a row.
    Combo(Within<2, 30>),
    PerfectClear,
    /// No covered cell is left.
    Dig,
    /// All the garbage on its way is cancelled before any rises.
    Cancel,
    /// Every piece is placed, within the limits.
    Stack,
    /// One of the outlines is filled.
    Build,
    /// The same with outlines of one piece, which the player isn't shown.
    BestMove,
}

/// What must hold after every piece.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limits {
    pub forbids_holes: bool,
    /// Of the stack, in rows.
    pub height: Option<u32>,
    /// Shifts and turns, for all the pieces together.
    pub presses: Option<u32>,
}

/// How a challenge was failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    OutOfPieces,
    ToppedOut,
    OffTheOutline,
    /// A T that can't be spared was placed without a full spin.
    NoSpin,
    MiniSpin,
    /// The T went in before its rows were ready.
    TooFewRows,
    BrokeCombo,
    BrokeBackToBack,
    GarbageRose,
    MadeHole,
    TooHigh,
    TooManyPresses,
}

/// A lock, and how it leaves the game. The round and the solver both make these.
pub struct PlacedPiece<'a> {
    pub piece: Piece,
    pub cells: Cells,
    pub clear: Clear,
    /// A bit for each row that cleared.
    pub cleared: u64,
    pub presses: u32,
    /// Rows of garbage: those that have just risen, and those still on their way.
    pub risen: u32,
    pub incoming: u32,
    pub stack: &'a Stack,
    pub pieces_left: usize,
    pub t_pieces_left: usize,
}

/// How far a challenge has got without a miss.
#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeProgress {
    pub is_done: bool,
    /// Towards the feat's number: rows, quads, spins or clears in a row.
    pub count: u32,
    pub presses: u32,
    holes: u32,
    /// What is left of each outline that every piece has kept to, with its index.
    pub outlines: Vec<(usize, Outline)>,
}

/// A challenge in a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Scorecard {
    pub challenge: Arc<Challenge>,
    /// After a miss, its outlines are as they were before that piece.
    pub progress: ChallengeProgress,
    pub miss: Option<Miss>,
}

impl Feat {
    pub fn needs_an_outline(self) -> bool {
        matches!(self, Self::Build | Self::BestMove)
    }

    /// What [`ChallengeProgress::count`] has to reach, where it counts anything.
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Rows(rows) => Some(rows.get()),
            Self::Quads(quads) => Some(quads.get()),
            Self::TSpinDoubles(spins) => Some(spins.get()),
            Self::Combo(clears) => Some(clears.get()),
            _ => None,
        }
    }

    fn count_after(self, count: u32, clear: Clear) -> u32 {
        match self {
            Self::Rows(_) => count + clear.rows,
            Self::Quads(_) => count + u32::from(clear.rows >= QUAD_ROWS),
            Self::TSpinDoubles(_) => count + u32::from(clear.spin == Spin::Full && clear.rows >= DOUBLE_ROWS),
            Self::Combo(_) if clear.rows > 0 => count + 1,
            _ => 0,
        }
    }
}

impl Challenge {
    pub fn of(feat: Feat) -> Self {
        Self { feat, limits: Limits::default(), outlines: Vec::new() }
    }

    /// Any one of these.
    pub fn building(outlines: Vec<Outline>) -> Self {
        Self { outlines, ..Self::of(Feat::Build) }
    }

    pub fn begin(&self, stack: &Stack) -> ChallengeProgress {
        let outlines = self.outlines.iter().cloned().enumerate().collect();
        ChallengeProgress { is_done: false, count: 0, presses: 0, holes: stack.holes(), outlines }
    }

    pub fn judge(&self, before: &ChallengeProgress, placed: &PlacedPiece) -> Result<ChallengeProgress, Miss> {
        let mut progress = ChallengeProgress {
            is_done: false,
            outlines: outlines_after(before, placed)?,
            count: self.feat.count_after(before.count, placed.clear),
            presses: before.presses + placed.presses,
            holes: placed.stack.holes(),
        };
        self.check_limits(before, &progress, placed)?;
        progress.is_done = self.is_done(&progress, placed);
        if !progress.is_done {
            self.check_for_a_way_on(&progress, placed)?;
        }
        Ok(progress)
    }

    fn check_limits(
        &self,
        before: &ChallengeProgress,
        now: &ChallengeProgress,
        placed: &PlacedPiece,
    ) -> Result<(), Miss> {
        let Limits { forbids_holes, height, presses } = self.limits;
        if forbids_holes && now.holes > before.holes {
            Err(Miss::MadeHole)
        } else if height.is_some_and(|most| placed.stack.height() > most as usize) {
            Err(Miss::TooHigh)
        } else if presses.is_some_and(|most| now.presses > most) {
            Err(Miss::TooManyPresses)
        } else {
            Ok(())
        }
    }

    fn is_done(&self, progress: &ChallengeProgress, placed: &PlacedPiece) -> bool {
        let clear = placed.clear;
        match self.feat {
            Feat::Rows(_) | Feat::Quads(_) | Feat::TSpinDoubles(_) | Feat::Combo(_) => {
                Some(progress.count) >= self.feat.number()
            }
            Feat::TSpin(rows) => clear.spin == Spin::Full && clear.rows >= rows.get(),
            Feat::BackToBack => clear.back_to_back,
            Feat::PerfectClear => clear.perfect,
            Feat::Dig => progress.holes == 0,
            Feat::Cancel => placed.incoming == 0 && placed.risen == 0,
            Feat::Stack => placed.pieces_left == 0,
            Feat::Build | Feat::BestMove => progress.outlines.iter().any(|(_, outline)| outline.is_built()),
        }
    }

    /// Fails where it is plain that the feat can no longer be done.
    fn check_for_a_way_on(&self, progress: &ChallengeProgress, placed: &PlacedPiece) -> Result<(), Miss> {
        let clear = placed.clear;
        let is_plain_clear = (1..QUAD_ROWS).contains(&clear.rows) && clear.spin == Spin::None;
        let leaves_too_few_for = |spins: u32| placed.piece == Piece::T && placed.t_pieces_left < spins as usize;
        match self.feat {
            Feat::TSpin(_) if leaves_too_few_for(1) => Err(spoiled_spin(clear)),
            Feat::TSpinDoubles(spins) if leaves_too_few_for(spins.get() - progress.count) => Err(spoiled_spin(clear)),
            Feat::Combo(clears) if progress.count as usize + placed.pieces_left < clears.get() as usize => {
                Err(Miss::BrokeCombo)
            }
            Feat::BackToBack if is_plain_clear => Err(Miss::BrokeBackToBack),
            Feat::Cancel if placed.risen > 0 => Err(Miss::GarbageRose),
            _ if placed.pieces_left == 0 => Err(Miss::OutOfPieces),
            _ => Ok(()),
        }
    }
}

impl ChallengeProgress {
    /// The same, with only one of its outlines still allowed.
    pub fn keeping_to(&self, outline: &(usize, Outline)) -> Self {
        Self { outlines: vec![outline.clone()], ..*self }
    }
}

fn spoiled_spin(clear: Clear) -> Miss {
    match clear.spin {
        Spin::Full => Miss::TooFewRows,
        Spin::Mini => Miss::MiniSpin,
        Spin::None => Miss::NoSpin,
    }
}

fn outlines_after(before: &ChallengeProgress, placed: &PlacedPiece) -> Result<Vec<(usize, Outline)>, Miss> {
    let mut kept = Vec::new();
    let mut miss = Miss::OffTheOutline;
    for (index, outline) in &before.outlines {
        if !outline.has_place_for(placed.piece, placed.cells) {
            continue;
        }
        let must_spin = placed.piece == Piece::T && outline.spin_rows > 0;
        if must_spin && placed.clear.rows < outline.spin_rows {
            miss = Miss::TooFewRows;
        } else if must_spin && placed.clear.spin != Spin::Full {
            miss = spoiled_spin(placed.clear);
        } else {
            kept.push((*index, outline.after(placed.cells, placed.cleared)));
        }
    }
    if kept.is_empty() && !before.outlines.is_empty() { Err(miss) } else { Ok(kept) }
}

impl Scorecard {
    pub fn new(challenge: Arc<Challenge>, position: &Position) -> Self {
        Self { progress: challenge.begin(position.stack()), challenge, miss: None }
    }

    /// Whether it has been neither done nor missed.
    pub fn is_open(&self) -> bool {
        !self.progress.is_done && self.miss.is_none()
    }

    /// `position` is as the event has left it. The first verdict stands.
    pub fn observe(&mut self, event: &Event, position: &Position) {
        if !self.is_open() {
            return;
        }
        match event {
            Event::ToppedOut => self.miss = Some(Miss::ToppedOut),
            Event::Locked(lock) => {
                let placed = PlacedPiece {
                    piece: lock.pose.piece,
                    cells: lock.cells,
                    clear: lock.clear,
                    cleared: lock.cleared,
                    presses: lock.presses,
                    risen: lock.risen,
                    incoming: position.incoming_rows(),
                    stack: position.stack(),
                    pieces_left: position.pieces_in_sight().count(),
                    t_pieces_left: position.pieces_in_sight().filter(|&piece| piece == Piece::T).count(),
                };
                match self.challenge.judge(&self.progress, &placed) {
                    Ok(progress) => self.progress = progress,
                    Err(miss) => {
                        self.miss = Some(miss);
                        // A combo that has been broken still shows how far it got.
                        self.progress.count =
                            self.progress.count.max(self.challenge.feat.count_after(self.progress.count, lock.clear));
                        self.progress.presses += lock.presses;
                    }
                }
            }
            _ => {}
        }
    }
}
