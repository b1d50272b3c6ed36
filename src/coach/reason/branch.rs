//! One of the lines that a reason compares.

use super::outlook::{Outlook, new_holes, spins_into_holes};
use crate::coach::line::{LineStep, play_out};
use crate::engine::Position;
use crate::matrix::{Cell, Cells, Piece};
use crate::rules::QUAD_ROWS;
use crate::search::moves::Placement;

/// One placement with what follows it, and the board that it leaves.
pub struct Branch {
    /// Never empty.
    pub steps: Vec<LineStep>,
    pub cells: Cells,
    pub outlook: Outlook,
    pub new_holes: Vec<Cell>,
}

impl Branch {
    pub fn new(start: &Position, line: &[Placement]) -> Self {
        let steps = play_out(start, line);
        let cells = line[0].cells(start.rules());
        // Garbage is left out, so that only the placements differ.
        let mut calm = start.clone();
        calm.forget_garbage();
        let outlook = Outlook::of(&LineStep::new(&calm, line[0]).after);
        Self { steps, cells, outlook, new_holes: new_holes(start.stack(), cells) }
    }

    pub fn first(&self) -> &LineStep {
        &self.steps[0]
    }

    pub fn rows(&self) -> u32 {
        self.first().clear.rows
    }

    pub fn piece(&self) -> Piece {
        self.first().placement.pose.piece
    }

    /// Which step is the first T-spin of so many rows or more.
    pub fn t_spin_at(&self, rows: u32) -> Option<usize> {
        self.steps.iter().position(|step| step.is_a_t_spin() && step.clear.rows >= rows)
    }

    /// How many pieces in a row clear, from this one on.
    pub fn combo(&self) -> usize {
        self.steps.iter().take_while(|step| step.clear.rows > 0).count()
    }

    /// Whether the first rows to clear are those of a spin that fills half of the new holes or more.
    pub fn is_a_roof(&self) -> bool {
        let first_clear = self.steps.iter().find(|step| step.clear.rows > 0);
        first_clear.is_some_and(|step| spins_into_holes(step.before.rules(), step.clear, step.cells(), &self.new_holes))
    }

    /// Whether a slot soon stands ready, whose T-spin would clear away every block over the new holes.
    pub fn is_a_donation(&self) -> bool {
        const WITHIN: usize = 4;
        let is_cover = |cell: &Cell| self.new_holes.iter().any(|hole| hole.x == cell.x);
        let clears_the_cover = |step: &LineStep| {
            Outlook::of(&step.after).best_t_spin().is_some_and(|(slot, rows)| {
                let cleared = { *step.after.stack() }.place(slot);
                rows >= 2 && self.cells.iter().filter(is_cover).all(|cell| cleared >> cell.y & 1 == 1)
            })
        };
        let mut before_any_clear = self.steps.iter().take(WITHIN).take_while(|step| step.clear.rows == 0);
        !self.new_holes.is_empty() && before_any_clear.any(clears_the_cover)
    }

    pub fn is_filled_next(&self) -> bool {
        let fills_them = |step: &LineStep| self.new_holes.iter().all(|&hole| step.cells().contains(hole));
        self.rows() == 0 && self.steps.get(1).is_some_and(fills_them)
    }

    /// Whether it clears, and the next two pieces clear away whatever it left hanging.
    pub fn is_a_skim(&self) -> bool {
        let holes_before = self.first().before.stack().holes();
        let is_clean_again = |step: &LineStep| step.clear.rows > 0 && step.after.stack().holes() <= holes_before;
        self.rows() > 0 && self.steps[1..].iter().take(2).any(is_clean_again)
    }

    pub fn quad_at(&self) -> Option<usize> {
        self.steps.iter().position(|step| step.clear.rows >= QUAD_ROWS)
    }
}
