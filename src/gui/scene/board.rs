//! A whole game: frame, stack, piece, ghost, hold and queue.
//!
//! The piece, its ghost, the hold and the queue are in the front layer, where no effect and no word can hide them.

use super::bezel::{Bezel, Gauge};
use super::console::draw_box;
use super::{CONSOLE_LETTERS, Canvas, Effects, Finish, Grid, Layout, Progress, Sway, Well};
use crate::engine::{DasCharge, Game};
use crate::gui::theme::{Character, Paint, Role};
use crate::matrix::{Cells, Piece};
use crate::rules::{Arrangement, Deal, Panel};
use eframe::egui::{Color32, Rect, vec2};
use std::time::Instant;

/// How far a resting piece has faded into the well by the time that it locks.
const FADE_AT_LOCK: f32 = 0.4;
/// The hold tray while a hold would end the game. Its outline is in the layout's units.
const WARNING_OUTLINE: f32 = 0.12;
const WARNING_OPACITY: f32 = 0.3;
/// Between the pieces of a queue that has been squeezed to fit its column.
const LEAST_ROWS_BETWEEN: f32 = 0.3;
/// Room for the longest piece.
const CELLS_BEFORE_COUNT: f32 = 4.0;
/// In points.
const DIVIDER_WIDTH: f32 = 4.0;
/// The light around the piece in play: its reach beyond each cell, and its strength.
const PIECE_GLOW_CELLS: f32 = 1.05;
const PIECE_GLOW: f32 = 0.2;
const LAST_FEW_OPACITY: f32 = 0.3;
const LAST_FEW_SCALE: f32 = 0.68;

// The meters lie just outside the well. These are their edges, in cells from it.
const METER_NEAR: f32 = 0.2;
const METER_FAR: f32 = 0.48;
const DAS_METER_NEAR: f32 = 0.45;
const DAS_METER_FAR: f32 = 0.7;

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
}

impl<'a> BoardView<'a> {
    /// One that is only to look at.
    pub fn alone(game: &'a Game, effects: &'a Effects, paint: &'a Paint, now: Instant) -> Self {
        let progress = Progress::without_goal(game.position());
        Self { game, effects, paint, progress, now, concealed: false, is_over: false }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        if !self.concealed {
            self.effects.draw_beams(&mut self.well(canvas, layout.grid), layout.space, self.now);
        }
        canvas.swayed(self.sway(layout.grid), |canvas| {
            let well = &mut self.well(canvas, layout.grid);
            self.draw_surround(well, layout, self.left_tray(layout), self.right_tray(layout));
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
                if self.shows_counts() {
                    self.draw_counted_pieces(well, layout);
                }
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
        let [_, border] = self.frame_colours();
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
        rules.look.panel == Panel::Counts && has_place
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

    fn frame_colours(&self) -> [Color32; 2] {
        let paint = self.paint;
        let colours = match paint.character() {
            Character::Classic | Character::Console => return paint.frame(),
            Character::Modern if self.is_in_danger() => [paint.colours.danger; 2],
            Character::Modern if self.progress.last_few.is_some() => [paint.colours.gold(); 2],
            Character::Modern => paint.frame(),
        };
        colours.map(|colour| self.effects.frame_colour(colour, paint, self.now))
    }

    fn draw_surround(&self, well: &mut Well, layout: &Layout, left_tray: Option<Rect>, right_tray: Option<Rect>) {
        let trays = [left_tray, right_tray].into_iter().flatten();
        match layout.arrangement {
            _ if self.has_bezel(layout) => {
                let links = self.game.position().tally().chain.difficult.into();
                let chain = self.game.rules().scoring.rewards_chains().then_some(links);
                let flare = if self.paint.moves() { self.effects.swell(self.now) } else { 0.0 };
                Bezel { colours: self.frame_colours(), gauge: self.gauge(), chain, flare, left_tray, right_tray }
                    .draw(well, layout);
            }
            Arrangement::Boxes => {
                draw_box(well.canvas, well.grid.rect, layout.unit, self.paint);
                for tray in trays {
                    draw_box(well.canvas, tray, layout.unit, self.paint);
                }
                well.grid_lines();
            }
            Arrangement::SidePanel => {
                well.frame(self.paint.colours.grid);
                let divider = well.grid.rect.right()..=well.grid.rect.right() + DIVIDER_WIDTH;
                well.canvas.fill(Rect::from_x_y_ranges(divider, layout.right.y_range()), self.paint.colours.border);
            }
            Arrangement::Framed | Arrangement::NextAbove | Arrangement::Bare => {
                well.frame(self.paint.colours.border);
                for tray in trays {
                    well.canvas.fill(tray, self.paint.colours.surface);
                }
                self.draw_garbage_meter(well);
            }
        }
        if self.warns_against_hold() {
            let danger = self.paint.colours.danger;
            let tray = layout.inside_tray(layout.hold_tray());
            well.canvas.fill(tray, danger.gamma_multiply(WARNING_OPACITY));
            well.canvas.add(tray, danger, Finish { outline: layout.unit * WARNING_OUTLINE, ..Finish::default() });
        }
    }

    /// Garbage on its way outranks progress.
    fn gauge(&self) -> Gauge {
        let rows = self.game.rules().board.rows() as u32;
        match self.game.position().incoming_rows() {
            0 => Gauge { share: self.progress.share, parts: self.progress.parts, colour: None },
            incoming => Gauge { share: incoming as f32 / rows as f32, parts: rows, colour: Some(self.paint.alarm()) },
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
        } else {
            self.effects.draw_new_level(well, self.now);
        }
        self.effects.draw_under(well, self.game, self.now);
        self.effects.draw_stack(well, self.game, self.now);
        self.effects.draw_over(well, self.game, self.now);
        if self.is_in_danger() && self.previews_shown() > 0 {
            self.mark_next_spawn(well);
        }
        self.draw_piece_glow(well);
        self.uppermost(well.canvas, well.grid, |well| self.draw_ghost_and_piece(well));
    }

    fn shape(&self, deal: Deal) -> Cells {
        self.game.rules().rotation.shape(deal.piece, deal.orientation)
    }

    fn spawn_of(&self, deal: Deal) -> Cells {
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
        let (Some(cells), Some(block), true) = (position.cells(), position.block(), self.paint.glows()) else { return };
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

    fn draw_garbage_meter(&self, well: &mut Well) {
        let grid = well.grid;
        let rows = self.game.position().incoming_rows().min(grid.rows as u32) as f32;
        let bar = Rect::from_two_pos(grid.point(-METER_FAR, 0.0), grid.point(-METER_NEAR, rows));
        well.canvas.fill(bar, self.paint.alarm());
    }

    fn draw_das_meter(&self, well: &mut Well) {
        let Some(DasCharge { count, full }) = self.game.das_charge() else { return };
        let grid = well.grid;
        let colours = self.paint.colours;
        let bar = |share: f32| {
            let length = f32::from(grid.columns) * share;
            Rect::from_two_pos(grid.point(0.0, -DAS_METER_NEAR), grid.point(length, -DAS_METER_FAR))
        };
        // The NES's counter falls back to 10 of 16 after each repeat, so from there up the charge has been kept.
        let is_charged = count * 16 >= full * 10;
        well.canvas.fill(bar(1.0), colours.raised);
        well.canvas.fill(bar(count as f32 / full as f32), if is_charged { colours.good } else { colours.danger });
    }

    fn draw_hold(&self, well: &mut Well, layout: &Layout) {
        let position = self.game.position();
        let Some(deal) = position.held() else { return };
        let block = deal.block();
        let colour = if position.can_hold() { self.paint.block(block, Role::Preview) } else { self.paint.garbage() };
        well.preview(layout.inside_tray(layout.hold_tray()), layout.preview_cell(), self.shape(deal), block, colour);
    }

    fn draw_queue(&self, well: &mut Well, layout: &Layout) {
        let shown = self.previews_shown();
        let previews = self.game.position().previews().take(shown);
        let Some(tray) = self.right_tray(layout) else {
            for deal in previews {
                self.draw_above_spawn(well, layout, deal);
            }
            return;
        };
        let slots = layout.inside_tray(tray);
        let first_slot = Rect::from_min_size(slots.min, vec2(slots.width(), slots.height() / shown as f32));
        let side = layout.preview_cell().min(first_slot.height() / (layout.preview_rows() + LEAST_ROWS_BETWEEN));
        for (index, deal) in previews.enumerate() {
            let slot = first_slot.translate(vec2(0.0, first_slot.height() * index as f32));
            self.draw_preview(well, slot, side, deal);
        }
    }

    /// In the very columns where it will come.
    fn draw_above_spawn(&self, well: &mut Well, layout: &Layout, deal: Deal) {
        const CLEAR_OF_WELL: f32 = 0.15;
        let grid = well.grid;
        let cells = self.spawn_of(deal);
        let side = grid.cell * (2.0 / layout.preview_rows()).min(1.0);
        let foot = f32::from(grid.rows + grid.headroom) + CLEAR_OF_WELL;
        let height = f32::from(cells.top() - cells.bottom() + 1) * side / grid.cell;
        let space = Rect::from_two_pos(
            grid.point(cells.left().into(), foot),
            grid.point(f32::from(cells.right() + 1), foot + height),
        );
        self.draw_preview(well, space, side, deal);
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
