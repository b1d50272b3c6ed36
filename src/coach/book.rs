//! The opening book: the openers in `assets/openers`, and which of them a placement belongs to.
//!
//! It goes by the boards alone, so it also knows an opener that is built again later, or on top of garbage.

use super::opener::{self, Diagram, Opener, WIDTH};
use crate::matrix::{Piece, Stack};
use crate::rules::{Rules, Spin};
use crate::search::moves::Placement;
use std::collections::HashMap;
use std::sync::LazyLock;

/// No diagram of ours is higher.
const MOST_ROWS: usize = 8;

static BOOK: LazyLock<Book> = LazyLock::new(Book::shipped);

/// A diagram with some of its pieces in place.
#[derive(Clone, Copy, PartialEq)]
struct Stage {
    diagram: usize,
    /// A bit for each of its pieces.
    placed: u8,
}

struct Book {
    /// Each with its opener's index.
    diagrams: Vec<(usize, &'static Diagram)>,
    /// By the rows of the stack that they make.
    stages: HashMap<Vec<u32>, Vec<Stage>>,
}

/// What the book says of a placement.
#[derive(Clone, Debug, Default)]
pub struct BookSteps {
    /// Those in which it is a next step.
    pub openers: Vec<&'static Opener>,
    /// Nearly anything laid on a level stack begins some opener, so there only what follows can tell.
    is_certain: bool,
}

impl BookSteps {
    /// With nothing known of the pieces after it.
    pub fn opener(&self) -> Option<&'static Opener> {
        self.openers.first().copied().filter(|_| self.is_certain)
    }
}

pub fn look_up(rules: &Rules, stack: &Stack, placement: Placement) -> BookSteps {
    if stack.width() != WIDTH || !rules.rotation.spins {
        return BookSteps::default();
    }
    let cells = placement.cells(rules);
    let mut after = *stack;
    let has_cleared = after.place(cells) != 0;
    // A T that fills its slot without a spin has wasted the opener.
    if has_cleared && placement.pose.piece == Piece::T && placement.spin == Spin::None {
        return BookSteps::default();
    }
    let mut found = Vec::new();
    let mut is_certain = false;
    for floor in floors(stack).filter(|&floor| floor as i8 <= cells.bottom()) {
        let above = |stack: &Stack| BOOK.stages_of(stack.rows().get(floor..).unwrap_or_default());
        for &earlier in above(stack) {
            if above(&after).iter().any(|&later| BOOK.piece_between(earlier, later) == Some(placement.pose.piece)) {
                let (opener, _) = BOOK.diagrams[earlier.diagram];
                found.push(opener);
                is_certain |= floor == 0 || floor < stack.height();
            }
        }
    }
    found.sort();
    found.dedup();
    BookSteps { openers: found.into_iter().map(|index| &*opener::shipped()[index]).collect(), is_certain }
}

/// The heights that an opener could stand on: the floor, and the top of any row with one gap at most.
fn floors(stack: &Stack) -> impl Iterator<Item = usize> {
    let is_level = |height: &usize| *height == 0 || stack.rows()[height - 1].count_ones() as usize >= WIDTH - 1;
    (stack.height().saturating_sub(MOST_ROWS)..=stack.height()).filter(is_level)
}

/// Every diagram and mirror image, with its opener.
#[cfg(test)]
pub fn diagrams() -> impl Iterator<Item = (&'static Opener, &'static Diagram)> {
    BOOK.diagrams.iter().map(|&(index, diagram)| (&*opener::shipped()[index], diagram))
}

impl Book {
    fn shipped() -> Self {
        let mut diagrams = Vec::new();
        for (index, opener) in opener::shipped().iter().enumerate() {
            diagrams.extend(opener.bags.iter().flatten().map(|diagram| (index, diagram)));
        }
        let mut stages: HashMap<Vec<u32>, Vec<Stage>> = HashMap::new();
        for (index, (_, diagram)) in diagrams.iter().enumerate() {
            for placed in (0..=diagram.all_pieces()).filter(|&placed| !wastes_its_t(diagram, placed)) {
                let (stack, _) = diagram.with(placed);
                stages.entry(stack.rows().to_vec()).or_default().push(Stage { diagram: index, placed });
            }
        }
        Self { diagrams, stages }
    }

    fn stages_of(&self, rows: &[u32]) -> &[Stage] {
        self.stages.get(rows).map_or(&[], Vec::as_slice)
    }

    /// The one piece that leads from a stage to the other, if there is one.
    fn piece_between(&self, earlier: Stage, later: Stage) -> Option<Piece> {
        let added = later.placed ^ earlier.placed;
        let follows = earlier.diagram == later.diagram && added.is_power_of_two() && later.placed > earlier.placed;
        let (_, diagram) = self.diagrams[later.diagram];
        follows.then(|| diagram.pieces[added.ilog2() as usize].0)
    }
}

/// Whether the T is in its slot before the rows that it should clear are ready.
fn wastes_its_t(diagram: &Diagram, placed: u8) -> bool {
    let t = diagram.pieces.iter().position(|&(piece, _)| piece == Piece::T);
    let rows_cleared = |placed| diagram.with(placed).1.count_ones();
    t.is_some_and(|index| placed >> index & 1 == 1) && rows_cleared(placed) < rows_cleared(diagram.all_pieces())
}
