//! What the league net is told beyond the bold net's facts: where an S, Z, J or L could be spun in.
//!
//! Changing any of it means training the net again.

use super::bold_features::SPARE_AND_BAG;
use super::features::AttackSituation;
use crate::bot::facts::{FLAGS, Fact, Features, Group, INSIDE, WALLED_WIDTH, Walled};
use crate::bot::net::Situation;
use crate::matrix::Piece;

/// A position under rules by which every piece spins.
#[derive(Clone, Copy, Debug)]
pub struct LeagueSituation(pub AttackSituation);

impl From<AttackSituation> for LeagueSituation {
    fn from(situation: AttackSituation) -> Self {
        Self(situation)
    }
}

impl Situation for LeagueSituation {
    const FEATURE_COUNT: usize = WEDGE.end();

    #[inline(always)]
    fn features(&self) -> Features {
        let walled = Walled::of(&self.0.columns);
        let mut features = Features::none();
        features.add_bold_facts(&walled, &self.0);
        features.add_wedges(&walled, &self.0);
        features
    }

    fn mirrored(self) -> Self {
        Self(self.0.mirrored())
    }
}

/// One way up of a piece.
struct Shape {
    piece: Piece,
    /// As (right, up) from the lower left corner of its bounding box.
    cells: [(usize, u32); 4],
}

const SHAPES: [Shape; 12] = [
    Shape { piece: Piece::S, cells: [(0, 0), (1, 0), (1, 1), (2, 1)] },
    Shape { piece: Piece::S, cells: [(1, 0), (0, 1), (1, 1), (0, 2)] },
    Shape { piece: Piece::Z, cells: [(1, 0), (2, 0), (0, 1), (1, 1)] },
    Shape { piece: Piece::Z, cells: [(0, 0), (0, 1), (1, 1), (1, 2)] },
    Shape { piece: Piece::J, cells: [(0, 0), (1, 0), (2, 0), (0, 1)] },
    Shape { piece: Piece::J, cells: [(0, 0), (0, 1), (0, 2), (1, 2)] },
    Shape { piece: Piece::J, cells: [(2, 0), (0, 1), (1, 1), (2, 1)] },
    Shape { piece: Piece::J, cells: [(0, 0), (1, 0), (1, 1), (1, 2)] },
    Shape { piece: Piece::L, cells: [(0, 0), (1, 0), (2, 0), (2, 1)] },
    Shape { piece: Piece::L, cells: [(0, 0), (1, 0), (0, 1), (0, 2)] },
    Shape { piece: Piece::L, cells: [(0, 0), (0, 1), (1, 1), (2, 1)] },
    Shape { piece: Piece::L, cells: [(1, 0), (1, 1), (0, 2), (1, 2)] },
];

// How many values each measurement can take. Counts that go higher share the last value.
const GAPS: u32 = 4;
const DEPTHS: u32 = 3;

/// A place in which a shape couldn't move: the fewest other gaps in any of its rows, how far its most open column is
/// buried, whether it reaches into garbage, and whether its piece is the spare one.
const WEDGE: Group = SPARE_AND_BAG.then(SHAPES.len() as u32 * GAPS * DEPTHS * FLAGS * FLAGS);

/// Wide enough for any shape to be tried at any column.
const PADDED_WIDTH: usize = WALLED_WIDTH + 2;

/// For each column, the rows at which the shape's corner leaves it no room to move.
#[inline(always)]
fn wedges(empty: &[u32; PADDED_WIDTH], shape: &Shape) -> [u32; WALLED_WIDTH] {
    let mut fits = [!0; WALLED_WIDTH];
    for (right, up) in shape.cells {
        for x in 0..WALLED_WIDTH {
            fits[x] &= empty[x + right] >> up;
        }
    }
    let mut wedges = [0; WALLED_WIDTH];
    for x in INSIDE {
        wedges[x] = fits[x] & !(fits[x] << 1 | fits[x] >> 1 | fits[x - 1] | fits[x + 1]);
    }
    wedges
}

impl Features {
    /// The highest of each shape.
    #[inline(always)]
    fn add_wedges(&mut self, walled: &Walled, situation: &AttackSituation) {
        let mut empty = [0; PADDED_WIDTH];
        let mut holes = 0;
        for x in INSIDE {
            empty[x] = !walled.columns[x];
            holes |= walled.holes(x);
        }
        // A wedge has something over it.
        if holes == 0 {
            return;
        }
        for (index, shape) in (0..).zip(&SHAPES) {
            let wedges = wedges(&empty, shape);
            let rows = wedges.iter().fold(0, |rows, column| rows | column);
            let Some(y) = rows.checked_ilog2() else { continue };
            let x = wedges.iter().position(|column| column >> y & 1 == 1).unwrap_or(0);
            let mut gaps = u32::MAX;
            let mut depth = u32::MAX;
            for (right, up) in shape.cells {
                let own_cells = shape.cells.iter().filter(|&&(_, other)| other == up).count() as u32;
                gaps = gaps.min(walled.gaps_in_row(y + up) - own_cells);
                depth = depth.min(walled.heights[x + right].saturating_sub(y + up));
            }
            let wedge = Fact(index).and_count(gaps, GAPS).and_count(depth, DEPTHS);
            let is_in_garbage = y < situation.garbage_rows.into();
            self.add(WEDGE, wedge.and_flag(is_in_garbage).and_flag(shape.piece == situation.spare));
        }
    }
}
