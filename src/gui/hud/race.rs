//! A sprint against the player's best.

use crate::coach::stats::lines_at;
use crate::gui::scene::{Canvas, Grid};
use crate::gui::theme::Colours;
use crate::round::{Goal, Round, Seat};
use crate::rules::Millis;
use eframe::egui::{Color32, Rect, vec2};

const LINES_A_SPLIT: usize = 10;
// As shares of a cell.
const THICKNESS: f32 = 0.07;
const SOLID: f32 = 1.0;
const DASHED: f32 = 0.45;

/// The time at each tenth line.
pub struct Race {
    pub splits: Vec<Millis>,
    /// Empty if there is no best run yet.
    pub best_splits: Vec<Millis>,
}

/// A point that both runs have passed.
pub struct Split {
    pub lines: usize,
    pub time: Millis,
    pub best: Millis,
}

impl Race {
    pub fn latest_split(&self) -> Option<Split> {
        let index = self.splits.len().min(self.best_splits.len()).checked_sub(1)?;
        Some(Split { lines: (index + 1) * LINES_A_SPLIT, time: self.splits[index], best: self.best_splits[index] })
    }

    /// The finish line, and a dashed line as many rows up as this run is behind or ahead of the best.
    pub fn draw_lines(&self, canvas: &mut Canvas, grid: Grid, round: &Round, seat: Seat, colours: Colours) {
        let lines = round.tally(seat).lines;
        if let Goal::Lines(goal) = round.setup().mode_rules.goal {
            draw_line(canvas, grid, goal.saturating_sub(lines) as f32, SOLID, colours.accent.gamma_multiply(0.7));
        }
        if !self.best_splits.is_empty() {
            let lead = lines as f32 - lines_at(&self.best_splits, round.time());
            let colour = if lead > 0.0 { colours.good } else { colours.danger };
            draw_line(canvas, grid, lead.abs().min(grid.rows.into()), DASHED, colour);
        }
    }
}

/// Across the well, so many rows up. `dash` is the share of each cell that it crosses.
fn draw_line(canvas: &mut Canvas, grid: Grid, rows: f32, dash: f32, colour: Color32) {
    if rows <= 0.0 || rows > grid.rows.into() {
        return;
    }
    let size = vec2(grid.cell * dash, (grid.cell * THICKNESS).max(canvas.pixel()));
    for column in 0..grid.columns {
        canvas.fill(Rect::from_center_size(grid.point(f32::from(column) + 0.5, rows), size), colour);
    }
}
