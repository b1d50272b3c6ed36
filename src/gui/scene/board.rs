//! A whole game: frame, stack, piece, ghost, hold and queue.
//!
//! The piece, its ghost, the hold and the queue are in the front layer, where no effect and no word can hide them.

use super::{CONSOLE_LETTERS, Canvas, Effects, Grid, Layout, Progress, Sway, Well};
use crate::engine::Game;
use crate::gui::theme::{Character, Paint, Role};
use crate::matrix::Cells;
use crate::rules::{Arrangement, Deal, Panel};
use eframe::egui::Rect;
use std::time::Instant;

/// How far a resting piece has faded into the well by the time that it locks.
const FADE_AT_LOCK: f32 = 0.4;
/// The light around the piece in play: its reach beyond each cell, and its strength.
const PIECE_GLOW_CELLS: f32 = 1.05;
const PIECE_GLOW: f32 = 0.2;
const LAST_FEW_OPACITY: f32 = 0.3;
const LAST_FEW_SCALE: f32 = 0.68;

/// A game, with all that is needed to draw it at one moment.
pub struct BoardView<'a> {
    pub game: &'a Game,
    pub effects: &'a Effects,
    pub paint: &'a Paint,
    pub progress: Progress,
    pub now: Instant,
    /// A paused ranked game shows an empty well.
    pub concealed: bool,
    /// Once it has ended, the words that say so lie over everything.
    pub is_over: bool,
    /// Whether the queue has a line where a new bag begins.
    pub marks_bags: bool,
}

impl<'a> BoardView<'a> {
    /// One that is only to look at.
    pub fn alone(game: &'a Game, effects: &'a Effects, paint: &'a Paint, now: Instant) -> Self {
        let progress = Progress::without_goal(game.position(), game.rules().levels.first);
        Self { game, effects, paint, progress, now, concealed: false, is_over: false, marks_bags: false }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        if !self.concealed {
            self.effects.draw_beams(&mut self.well(canvas, layout.grid), layout.space, self.now);
        }
        canvas.swayed(self.sway(layout.grid), |canvas| {
            let well = &mut self.well(canvas, layout.grid);
            self.draw_surround(well, layout, self.left_tray(layout), self.right_tray(layout));
            if self.shows_counts() {
                self.uppermost(canvas, layout.grid, |well| self.draw_counted_pieces(well, layout));
            }
            if self.concealed {
                return;
            }
            self.draw_contents(&mut self.well(canvas, layout.grid));
            self.effects.draw_confetti(canvas, layout.space, self.paint, self.now);
            if self.paint.look.das_meter {
                self.draw_das_meter(&mut self.well(canvas, layout.grid));
            }
            self.uppermost(canvas, layout.grid, |well| {
                self.draw_hold(well, layout);
                self.draw_queue(well, layout);
            });
        });
    }

    /// In its own surround, but with nothing beside it.
    pub fn draw_without_trays(&self, canvas: &mut Canvas, layout: &Layout) {
        let well = &mut self.well(canvas, layout.grid);
        self.draw_surround(well, layout, None, None);
        self.draw_contents(well);
    }

    /// Without hold, queue and counts, in a thin border.
    pub fn draw_well(&self, canvas: &mut Canvas, grid: Grid) {
        let well = &mut self.well(canvas, grid);
        let border = self.frame_colours().foot;
        well.frame(border);
        self.draw_contents(well);
    }

    pub fn sway(&self, grid: Grid) -> Sway {
        if self.paint.has_weight() { self.effects.sway(grid, self.now) } else { Sway::default() }
    }

    pub fn previews_shown(&self) -> usize {
        self.game.rules().queue.previews.get().min(self.paint.look.previews.get()) as usize
    }

    /// Piece counts take the place of hold.
    pub fn shows_counts(&self) -> bool {
        let rules = self.game.rules();
        let has_place = matches!(rules.arrangement(), Arrangement::Framed | Arrangement::Boxes) && !rules.queue.hold;
        rules.look.panel == Panel::Counts && has_place && !self.game.position().is_queue_closed()
    }

    pub fn warns_against_hold(&self) -> bool {
        !self.concealed && self.game.position().hold_would_top_out()
    }

    pub fn is_in_danger(&self) -> bool {
        self.game.position().in_danger() && !self.is_over && !self.concealed
    }

    /// Hold or the piece counts.
    pub fn left_tray(&self, layout: &Layout) -> Option<Rect> {
        if self.shows_counts() {
            return Some(layout.counts_tray());
        }
        self.game.rules().queue.hold.then(|| layout.hold_tray())
    }

    pub fn right_tray(&self, layout: &Layout) -> Option<Rect> {
        let is_beside = layout.arrangement != Arrangement::NextAbove;
        (self.previews_shown() > 0 && is_beside).then(|| layout.queue_tray(self.previews_shown()))
    }

    /// Whether its trays have a bar of the frame's colour behind their titles.
    pub fn has_bezel(&self, layout: &Layout) -> bool {
        matches!(layout.arrangement, Arrangement::Framed | Arrangement::NextAbove)
            && self.paint.character() != Character::Classic
    }

    fn well<'b>(&'b self, canvas: &'b mut Canvas, grid: Grid) -> Well<'b> {
        Well { canvas, grid, paint: self.paint }
    }

    fn uppermost(&self, canvas: &mut Canvas, grid: Grid, draw: impl FnOnce(&mut Well)) {
        if self.is_over {
            draw(&mut self.well(canvas, grid));
        } else {
            canvas.in_front(|canvas| draw(&mut self.well(canvas, grid)));
        }
    }

    fn draw_contents(&self, well: &mut Well) {
        if let Some(left) = self.progress.last_few {
            // It is flat and faint, or it would be taken for a piece.
            let number = left.to_string();
            let side = well.canvas.whole(well.grid.numeral_cell() * LAST_FEW_SCALE);
            let corner = well.grid.numeral_place() - CONSOLE_LETTERS.size(&number) * side / 2.0;
            let gold = self.paint.colours.gold().gamma_multiply(LAST_FEW_OPACITY);
            CONSOLE_LETTERS.draw_flat(well.canvas, &number, corner, side, gold);
        }
        self.effects.draw_under(well, self.game, self.now);
        self.effects.draw_stack(well, self.game, self.now);
        self.effects.draw_over(well, self.game, self.now);
        if self.is_in_danger() && self.previews_shown() > 0 {
            self.mark_next_spawn(well);
        }
        if self.paint.glows() {
            self.draw_piece_glow(well);
        }
        self.uppermost(well.canvas, well.grid, |well| self.draw_ghost_and_piece(well));
    }

    pub(super) fn spawn_of(&self, deal: Deal) -> Cells {
        let rules = self.game.rules();
        rules.rotation.cells(rules.rotation.spawn(rules.board, deal))
    }

    fn mark_next_spawn(&self, well: &mut Well) {
        if let Some(next) = self.game.position().previews().next() {
            well.dots(self.spawn_of(next), self.paint.colours.danger);
        }
    }

    fn draw_piece_glow(&self, well: &mut Well) {
        let position = self.game.position();
        let Some(cells) = position.cells() else { return };
        let Some(block) = position.block() else { return };
        let light = self.paint.light(self.paint.block(block, Role::Preview), PIECE_GLOW);
        for square in well.visible_squares(cells) {
            well.canvas.glow(square.expand(PIECE_GLOW_CELLS * well.grid.cell), light);
        }
    }

    fn draw_ghost_and_piece(&self, well: &mut Well) {
        let position = self.game.position();
        let Some(cells) = position.cells() else { return };
        let Some(block) = position.block() else { return };
        let Some(landing) = position.landing() else { return };
        if self.paint.look.ghost && position.rules().queue.ghost_at(position.tally().level) && !self.is_over {
            well.ghost(landing, self.paint.ghost(block));
        }
        let settled = self.game.lock_delay().map_or(0.0, |delay| delay.gone.0 as f32 / delay.length.0.max(1) as f32);
        well.piece(cells, block, FADE_AT_LOCK * settled);
    }
}
