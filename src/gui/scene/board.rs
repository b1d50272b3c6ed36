//! A whole game: well, stack, piece, ghost, hold, queue and meters.

use super::{Canvas, Effects, Finish, Grid, Layout, Well};
use crate::engine::{DasCharge, Game};
use crate::gui::theme::{Paint, Role};
use crate::matrix::{Block, Piece};
use crate::rules::{Deal, Panel, Rules};
use eframe::egui::{Rect, vec2};
use std::time::Instant;

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub effects: &'a Effects,
    pub paint: &'a Paint,
    pub now: Instant,
    /// A paused ranked game shows an empty well.
    pub concealed: bool,
}

/// The rows that the tallest piece in a queue can take.
fn preview_rows(rules: &Rules) -> f32 {
    let orientations = if rules.rotation.random_orientation { 0..4 } else { 0..1 };
    let shapes = Piece::ALL
        .into_iter()
        .flat_map(|piece| orientations.clone().map(move |turns| rules.rotation.shape(piece, turns)));
    shapes.map(|shape| shape.top() - shape.bottom() + 1).max().unwrap_or(2).into()
}

impl BoardView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        self.draw_well(canvas, layout.grid);
        self.draw_sides(&mut Well { canvas, grid: layout.grid, paint: self.paint }, layout);
    }

    pub fn previews_shown(&self) -> usize {
        self.game.rules().queue.previews.get().min(self.paint.look.previews.get()) as usize
    }

    pub fn hold_tray(&self, layout: &Layout) -> Rect {
        layout.tray(layout.left, 1, preview_rows(self.game.rules()))
    }

    pub fn queue_tray(&self, layout: &Layout) -> Rect {
        let tray = layout.tray(layout.right, self.previews_shown(), preview_rows(self.game.rules()));
        tray.with_max_y(tray.bottom().min(layout.right.bottom()))
    }

    /// Without hold, queue and counts.
    pub fn draw_well(&self, canvas: &mut Canvas, grid: Grid) {
        let (position, colours) = (self.game.position(), self.paint.colours);
        let well = &mut Well { canvas, grid, paint: self.paint };
        let danger = position.in_danger() && position.top_out().is_none() && !self.concealed;
        well.frame(if danger { colours.danger } else { self.effects.border(self.paint, self.now) });
        if self.concealed {
            return;
        }
        self.effects.draw_under(well, self.now);
        self.effects.draw_stack(well, self.game, self.now);
        if let (true, Some(next)) = (danger && self.previews_shown() > 0, position.previews().next()) {
            let rotation = &position.rules().rotation;
            well.dots(rotation.cells(rotation.spawn(position.rules().board, next)), colours.danger);
        }
        if let (Some(cells), Some(block), Some(landing)) = (position.cells(), position.block(), position.landing()) {
            if self.paint.look.ghost && position.rules().queue.ghost_at(position.tally().level) {
                well.outline(landing, self.paint.block(block, Role::Active).gamma_multiply(0.7));
            }
            let settled =
                self.game.lock_delay().map_or(0.0, |delay| delay.gone.0 as f32 / delay.length.0.max(1) as f32);
            well.piece(cells, block, 0.4 * settled);
        }
        self.effects.draw_over(well, self.now);
        self.draw_meters(well);
    }

    fn draw_meters(&self, well: &mut Well) {
        let (grid, colours) = (well.grid, self.paint.colours);
        let incoming = self.game.position().incoming_rows().min(grid.rows as u32) as f32;
        well.canvas.add(
            Rect::from_two_pos(grid.point(-0.48, 0.0), grid.point(-0.2, incoming)),
            colours.danger,
            Finish::rounded(grid.cell),
        );
        if let Some(DasCharge { count: charge, full }) = self.game.das_charge().filter(|_| self.paint.look.das_meter) {
            let bar = |share: f32| {
                Rect::from_two_pos(grid.point(0.0, -0.2), grid.point(f32::from(grid.columns) * share, -0.4))
            };
            well.canvas.fill(bar(1.0), colours.surface);
            well.canvas.fill(
                bar(charge as f32 / full as f32),
                if charge * 8 >= full * 5 { colours.good } else { colours.danger },
            );
        }
    }

    fn draw_sides(&self, well: &mut Well, layout: &Layout) {
        let (position, rules, paint) = (self.game.position(), self.game.rules(), self.paint);
        let shape = |deal: Deal| rules.rotation.shape(deal.piece, deal.orientation);
        let tray =
            |well: &mut Well, rect| well.canvas.add(rect, paint.colours.surface, Finish::rounded(layout.unit * 0.3));
        let side = layout.preview_cell();
        if rules.queue.hold {
            tray(well, self.hold_tray(layout));
        }
        if self.previews_shown() > 0 {
            tray(well, self.queue_tray(layout));
        }
        if self.concealed {
            return;
        }
        if let Some(deal) = position.held() {
            let colour = if position.can_hold() { paint.block(deal.block(), Role::Preview) } else { paint.garbage() };
            well.preview(self.hold_tray(layout), side, shape(deal), deal.block(), colour);
        }
        let slots = self.queue_tray(layout).shrink2(vec2(0.0, 0.35 * side));
        let slot =
            Rect::from_min_size(slots.min, vec2(slots.width(), slots.height() / self.previews_shown().max(1) as f32));
        for (index, deal) in position.previews().take(self.previews_shown()).enumerate() {
            let side = side.min(slot.height() / (preview_rows(rules) + 0.3));
            well.preview(
                slot.translate(vec2(0.0, slot.height() * index as f32)),
                side,
                shape(deal),
                deal.block(),
                paint.block(deal.block(), Role::Preview),
            );
        }
        for (index, piece) in Piece::ALL.into_iter().enumerate().filter(|_| self.shows_counts()) {
            let (row, side) = (layout.count_row(index), layout.unit * if layout.strip.is_some() { 0.3 } else { 0.42 });
            well.preview(
                row.with_max_x(row.left() + 4.0 * side),
                side,
                shape(Deal::of(piece)),
                Block::of(piece),
                paint.block(Block::of(piece), Role::Preview),
            );
        }
    }

    /// Piece counts take the place of hold.
    pub fn shows_counts(&self) -> bool {
        self.game.rules().look.panel == Panel::Counts && !self.game.rules().queue.hold
    }
}
