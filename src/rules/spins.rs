//! What counts as a spin: a T with three corners filled, and under some rules any piece that can't move.

use super::{Pose, Rotation, Spun};
use crate::matrix::{Cell, Cells, Piece};
use enum_map::Enum;
use serde::{Deserialize, Serialize};

/// The steps from a T's middle cell to the corners of its box.
const CORNERS: [Cell; 4] = [Cell::new(-1, -1), Cell::new(-1, 1), Cell::new(1, -1), Cell::new(1, 1)];
/// Up comes first, since most pieces have room there.
const STEPS: [Cell; 4] = [Cell::new(0, 1), Cell::new(-1, 0), Cell::new(1, 0), Cell::DOWN];

/// What kind of spin a lock counts as, from least to best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Enum)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// What a piece counts as that has turned into a place from which it can't move a cell in any direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ImmobileSpins {
    /// For a T with fewer than three corners filled.
    pub t: Spin,
    pub others: Spin,
}

/// Which fifth kick of a quarter turn makes a T's mini a full spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UpgradingKick {
    #[default]
    Either,
    /// Only the one that stands a flat T upright, two rows lower.
    Downward,
}

impl Rotation {
    /// For a piece about to lock.
    pub fn spin(&self, blocked: impl Fn(Cell) -> bool, pose: Pose, spun: Spun) -> Spin {
        if !self.spins || spun == Spun::No {
            return Spin::None;
        }
        let cells = self.cells(pose);
        if pose.piece == Piece::T
            && let Some(spin) = self.by_corners(&blocked, cells, spun)
        {
            return spin;
        }
        let spin = self.when_immobile(pose.piece);
        let is_immobile = || STEPS.into_iter().all(|step| cells.moved(step).iter().any(&blocked));
        if spin != Spin::None && is_immobile() { spin } else { Spin::None }
    }

    #[inline]
    pub fn when_immobile(&self, piece: Piece) -> Spin {
        match piece {
            _ if !self.spins => Spin::None,
            Piece::T => self.immobile.t,
            _ => self.immobile.others,
        }
    }

    /// Whether pieces other than the T can spin.
    pub fn has_all_spins(&self) -> bool {
        self.when_immobile(Piece::S) != Spin::None
    }

    /// Whether players build for a spin of this kind. A T's mini is an accident, unless other pieces have minis too.
    pub fn is_a_true_spin(&self, spin: Spin) -> bool {
        spin == Spin::Full || (spin == Spin::Mini && self.has_all_spins())
    }

    /// The three-corner rule. `None` with fewer corners.
    fn by_corners(&self, blocked: impl Fn(Cell) -> bool, cells: Cells, spun: Spun) -> Option<Spin> {
        let (centre, nub) = centre_and_nub(cells)?;
        let filled = CORNERS.into_iter().filter(|&corner| blocked(centre + corner));
        if filled.clone().count() < 3 {
            return None;
        }
        let is_beside_nub = |corner: &Cell| corner.x * nub.x + corner.y * nub.y > 0;
        let is_upright = nub.y == 0;
        let is_upgraded = spun == Spun::ByLastKick && (self.upgrading_kick == UpgradingKick::Either || is_upright);
        Some(if is_upgraded || filled.filter(is_beside_nub).count() == 2 { Spin::Full } else { Spin::Mini })
    }
}

/// A T's middle cell, and the step from there to its nub. Found from the cells, so that any shapes will do.
fn centre_and_nub(cells: Cells) -> Option<(Cell, Cell)> {
    let arms = |centre: Cell| cells.iter().map(move |cell| Cell::new(cell.x - centre.x, cell.y - centre.y));
    let centre = cells.iter().find(|&centre| arms(centre).all(|arm| arm.x.abs() + arm.y.abs() <= 1))?;
    // The two opposite arms cancel.
    let nub = arms(centre).fold(Cell::default(), |sum, arm| sum + arm);
    Some((centre, nub))
}
