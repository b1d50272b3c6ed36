//! A whole game: well, stack, piece, ghost, hold, queue and meters.

use super::{Canvas, Effects, Finish, Grid, Layout, Well};
use crate::engine::{DasCharge, Game};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Cells, Piece};
use crate::rules::{Deal, Panel};
use eframe::egui::{Rect, vec2};
use std::time::Instant;

const GHOST_OPACITY: f32 = 0.7;
/// How far a resting piece has faded into the well by the time that it locks.
const FADE_AT_LOCK: f32 = 0.4;
/// In the layout's units.
const TRAY_RADIUS: f32 = 0.3;
/// The hold tray while a hold would end the game. Its outline is in the layout's units too.
const WARNING_OUTLINE: f32 = 0.12;
const WARNING_OPACITY: f32 = 0.3;
/// Between the pieces of a queue that has been squeezed to fit its column.
const LEAST_ROWS_BETWEEN: f32 = 0.3;
/// Room for the longest piece.
const CELLS_BEFORE_COUNT: f32 = 4.0;

// The meters lie just outside the well. These are their edges, in cells from it.
const METER_NEAR: f32 = 0.2;
const GARBAGE_METER_FAR: f32 = 0.48;
const DAS_METER_FAR: f32 = 0.4;

/// A game, with all that is needed to draw it at one moment.
pub struct BoardView<'a> {
    pub game: &'a Game,
    pub effects: &'a Effects,
    pub paint: &'a Paint,
    pub now: Instant,
    /// A paused ranked game shows an empty well.
    pub concealed: bool,
}

impl BoardView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        self.draw_well(canvas, layout.grid);
        self.draw_trays(canvas, layout);
        if self.concealed {
            return;
        }
        let well = &mut Well { canvas, grid: layout.grid, paint: self.paint };
        self.draw_hold(well, layout);
        self.draw_queue(well, layout);
        if self.shows_counts() {
            self.draw_counted_pieces(well, layout);
        }
    }

    /// Without hold, queue and counts.
    pub fn draw_well(&self, canvas: &mut Canvas, grid: Grid) {
        let well = &mut Well { canvas, grid, paint: self.paint };
        let position = self.game.position();
        let in_danger = position.in_danger() && position.top_out().is_none() && !self.concealed;
        well.frame(if in_danger { self.paint.colours.danger } else { self.effects.border(self.paint, self.now) });
        if self.concealed {
            return;
        }
        self.effects.draw_under(well, self.now);
        self.effects.draw_stack(well, self.game, self.now);
        if in_danger && self.previews_shown() > 0 {
            self.mark_next_spawn(well);
        }
        self.draw_ghost_and_piece(well);
        self.effects.draw_over(well, self.now);
        self.draw_garbage_meter(well);
        if self.paint.look.das_meter {
            self.draw_das_meter(well);
        }
    }

    pub fn previews_shown(&self) -> usize {
        self.game.rules().queue.previews.get().min(self.paint.look.previews.get()) as usize
    }

    /// Piece counts take the place of hold.
    pub fn shows_counts(&self) -> bool {
        self.game.rules().look.panel == Panel::Counts && !self.game.rules().queue.hold
    }

    pub fn warns_against_hold(&self) -> bool {
        !self.concealed && self.game.position().hold_would_top_out()
    }

    pub fn hold_tray(&self, layout: &Layout) -> Rect {
        layout.tray(layout.left, 1, self.preview_rows())
    }

    pub fn queue_tray(&self, layout: &Layout) -> Rect {
        let tray = layout.tray(layout.right, self.previews_shown(), self.preview_rows());
        tray.with_max_y(tray.bottom().min(layout.right.bottom()))
    }

    /// The rows that the tallest piece in a queue can take.
    fn preview_rows(&self) -> f32 {
        let rotation = &self.game.rules().rotation;
        let orientations = if rotation.random_orientation { 4 } else { 1 };
        let mut tallest = 0;
        for piece in Piece::ALL {
            for orientation in 0..orientations {
                let shape = rotation.shape(piece, orientation);
                tallest = tallest.max(shape.top() - shape.bottom() + 1);
            }
        }
        f32::from(tallest)
    }

    fn shape(&self, deal: Deal) -> Cells {
        self.game.rules().rotation.shape(deal.piece, deal.orientation)
    }

    fn mark_next_spawn(&self, well: &mut Well) {
        let Some(next) = self.game.position().previews().next() else { return };
        let rules = self.game.rules();
        let spawn = rules.rotation.spawn(rules.board, next);
        well.dots(rules.rotation.cells(spawn), self.paint.colours.danger);
    }

    fn draw_ghost_and_piece(&self, well: &mut Well) {
        let position = self.game.position();
        let Some(cells) = position.cells() else { return };
        let Some(block) = position.block() else { return };
        let Some(landing) = position.landing() else { return };
        if self.paint.look.ghost && position.rules().queue.ghost_at(position.tally().level) {
            well.outline(landing, self.paint.block(block, Role::Active).gamma_multiply(GHOST_OPACITY));
        }
        let settled = self.game.lock_delay().map_or(0.0, |delay| delay.gone.0 as f32 / delay.length.0.max(1) as f32);
        well.piece(cells, block, FADE_AT_LOCK * settled);
    }

    fn draw_garbage_meter(&self, well: &mut Well) {
        let grid = well.grid;
        let rows = self.game.position().incoming_rows().min(grid.rows as u32) as f32;
        let bar = Rect::from_two_pos(grid.point(-GARBAGE_METER_FAR, 0.0), grid.point(-METER_NEAR, rows));
        well.canvas.add(bar, self.paint.colours.danger, Finish::rounded(grid.cell));
    }

    fn draw_das_meter(&self, well: &mut Well) {
        let Some(DasCharge { count, full }) = self.game.das_charge() else { return };
        let grid = well.grid;
        let colours = self.paint.colours;
        let bar = |share: f32| {
            let length = f32::from(grid.columns) * share;
            Rect::from_two_pos(grid.point(0.0, -METER_NEAR), grid.point(length, -DAS_METER_FAR))
        };
        // The NES's counter falls back to 10 of 16 after each repeat, so from there up the charge has been kept.
        let is_charged = count * 16 >= full * 10;
        well.canvas.fill(bar(1.0), colours.surface);
        well.canvas.fill(bar(count as f32 / full as f32), if is_charged { colours.good } else { colours.danger });
    }

    fn draw_trays(&self, canvas: &mut Canvas, layout: &Layout) {
        let finish = Finish::rounded(layout.unit * TRAY_RADIUS);
        if self.game.rules().queue.hold {
            canvas.add(self.hold_tray(layout), self.paint.colours.surface, finish);
        }
        if self.warns_against_hold() {
            let danger = self.paint.colours.danger;
            canvas.add(self.hold_tray(layout), danger.gamma_multiply(WARNING_OPACITY), finish);
            canvas.add(self.hold_tray(layout), danger, Finish { outline: layout.unit * WARNING_OUTLINE, ..finish });
        }
        if self.previews_shown() > 0 {
            canvas.add(self.queue_tray(layout), self.paint.colours.surface, finish);
        }
    }

    fn draw_hold(&self, well: &mut Well, layout: &Layout) {
        let position = self.game.position();
        let Some(deal) = position.held() else { return };
        let block = deal.block();
        let colour = if position.can_hold() { self.paint.block(block, Role::Preview) } else { self.paint.garbage() };
        well.preview(self.hold_tray(layout), layout.preview_cell(), self.shape(deal), block, colour);
    }

    fn draw_queue(&self, well: &mut Well, layout: &Layout) {
        let shown = self.previews_shown();
        let slots = layout.inside_tray(self.queue_tray(layout));
        let first_slot = Rect::from_min_size(slots.min, vec2(slots.width(), slots.height() / shown.max(1) as f32));
        let side = layout.preview_cell().min(first_slot.height() / (self.preview_rows() + LEAST_ROWS_BETWEEN));
        for (index, deal) in self.game.position().previews().take(shown).enumerate() {
            let slot = first_slot.translate(vec2(0.0, first_slot.height() * index as f32));
            self.draw_preview(well, slot, side, deal);
        }
    }

    fn draw_counted_pieces(&self, well: &mut Well, layout: &Layout) {
        let side = layout.count_cell();
        for (index, piece) in Piece::ALL.into_iter().enumerate() {
            let row = layout.count_row(index);
            self.draw_preview(well, row.with_max_x(row.left() + CELLS_BEFORE_COUNT * side), side, Deal::of(piece));
        }
    }

    fn draw_preview(&self, well: &mut Well, space: Rect, side: f32, deal: Deal) {
        let block = deal.block();
        well.preview(space, side, self.shape(deal), block, self.paint.block(block, Role::Preview));
    }
}
