//! Boards that are only to look at: a game that the bot has begun, and small diagrams.

use crate::bot::duel::fresh_position;
use crate::bot::{Aim, Bot, Effort, View};
use crate::engine::{Event, Game};
use crate::gui::frame::Frame;
use crate::gui::hud::draw_tray_titles;
use crate::gui::scene::{BoardView, Canvas, Effects, Finish, Grid, Layout, Well};
use crate::gui::theme::{Paint, SMALL_RADIUS};
use crate::matrix::Cell;
use crate::reading::Within;
use crate::rules::{Field, GameOver, Handling, Rules};
use crate::search::moves::legal_placements;
use crate::store::LookSettings;
use eframe::egui::{Pos2, Rect, Ui, Vec2, vec2};
use std::sync::Arc;
use std::time::Instant;

/// So that a preview looks the same each time.
const PREVIEW_SEED: u64 = 3;
/// The bot plays until one cell in so many is filled, or it has played the most pieces.
const CELLS_A_BLOCK: usize = 4;
const MOST_PIECES: usize = 28;
/// A preview's piece hangs so many rows over its landing.
const ROWS_TO_FALL: i8 = 3;
// A picture's lengths are in cells.
const PICTURE_ROWS: f32 = 11.5;
/// At both sides together, and under the well.
const PICTURE_MARGIN: Vec2 = vec2(3.0, 0.9);
const ROWS_AROUND_BOARD: f32 = 3.0;
const ANY_WIDTH: f32 = 100.0;
/// In points. A wide board is cut off at its sides rather than drawn smaller.
const SMALLEST_PICTURE_CELL: f32 = 5.0;
const SMALLEST_CELL_WITH_GRID: f32 = 7.0;

pub struct Sample {
    game: Game,
    bot: Bot,
    effects: Effects,
}

impl Sample {
    pub fn preview(rules: &Arc<Rules>) -> Self {
        // Rule sets that look alike at least get different pieces.
        let mut sample = Self::new(rules, PREVIEW_SEED + rules.name.len() as u64);
        let position = sample.game.position_mut();
        if let Some(cells) = position.cells() {
            let rows = position.stack().drop_distance(cells) - ROWS_TO_FALL;
            position.sink(rows.max(0) as u64, None);
        }
        sample
    }

    pub fn new(rules: &Arc<Rules>, seed: u64) -> Self {
        let game = Game::without_gravity(fresh_position(rules, seed), Handling::default());
        let mut sample = Self { game, bot: Bot::new(rules, Aim::Quads), effects: Effects::default() };
        let enough_blocks = rules.board.columns() * rules.board.rows() / CELLS_A_BLOCK;
        for _ in 0..MOST_PIECES {
            if sample.game.position().board().blocks().count() >= enough_blocks {
                break;
            }
            for event in sample.place() {
                if let Event::Locked(lock) = event {
                    sample.effects.observe_unseen(&lock);
                }
            }
        }
        sample
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.game.position().rules()
    }

    /// Plays a piece, with its effects.
    pub fn drop_piece(&mut self, now: Instant) {
        for event in self.place() {
            self.effects.observe(&self.game, &event, now);
        }
    }

    /// Plays a piece unless that would end the game, and returns the events of a hard drop to there.
    fn place(&mut self) -> Vec<Event> {
        let position = self.game.position();
        let lines = self.bot.think(&View::of(position).limited_to(1), &legal_placements(position), Effort::Width(1));
        let (Some(line), Some(active), Some(block)) = (lines.first(), position.pose(), position.block()) else {
            return Vec::new();
        };
        let placement = line.placements[0];
        let held = position.held().map(|deal| deal.piece);
        let hold = if placement.pose.piece == active.piece { held } else { Some(active.piece) };
        let mut game = self.game.clone();
        game.force(placement.pose, placement.spin, hold);
        if game.position().top_out().is_some() {
            return Vec::new();
        }

        let cells = placement.cells(game.rules());
        let rows = (game.rules().board.rows() as i8 - cells.top()).max(0);
        let mut events = vec![Event::HardDropped { from: cells.moved(Cell::new(0, rows)), rows, block }];
        events.extend(game.take_events());
        self.game = game;
        events
    }

    /// The well alone.
    pub fn draw(&self, ui: &Ui, frame: &mut Frame, space: Rect, look: LookSettings) {
        draw_bare_well(ui, frame, space, &self.game, &self.effects, look);
    }

    /// In its frame, with hold and the queue.
    pub fn draw_whole(&self, ui: &Ui, frame: &mut Frame, space: Rect, look: LookSettings) {
        let paint = &Paint::for_game(look, &self.game);
        let layout = Layout::fit(space, self.rules(), frame.canvas.pixels_per_point);
        let board = BoardView::alone(&self.game, &self.effects, paint, frame.now);
        board.draw(&mut frame.canvas, &layout);
        draw_tray_titles(ui, &mut frame.canvas, &board, &layout);
        if paint.glows() {
            frame.ambience.swell = self.effects.swell(frame.now);
        }
        if self.effects.animating(frame.now) {
            ui.request_repaint();
        }
    }

    /// A close view of the foot of the board, on a ground of its own that fills `space`.
    pub fn draw_picture(&self, canvas: &mut Canvas, space: Rect, look: LookSettings) {
        let field = self.rules().board;
        let cell = (space.width() / (field.columns() as f32 + PICTURE_MARGIN.x))
            .min(space.height() / PICTURE_ROWS)
            .max(SMALLEST_PICTURE_CELL);
        let grid = look.grid && cell >= SMALLEST_CELL_WITH_GRID;
        let paint = &Paint::for_game(LookSettings { patterns: false, grid, ..look }, &self.game);
        let [high, low] = paint.ground();
        canvas.add(space, low, Finish { top: Some(high), ..Finish::rounded(SMALL_RADIUS) });

        // The board is laid out whole, and then moved so that only its foot is in view.
        let room = vec2(ANY_WIDTH, field.rows() as f32 + ROWS_AROUND_BOARD) * cell;
        let fit = |corner| Layout::fit(Rect::from_min_size(corner, room), self.rules(), canvas.pixels_per_point);
        let trial = fit(Pos2::ZERO).grid;
        let foot = space.center_bottom() - vec2(0.0, PICTURE_MARGIN.y * trial.cell);
        let layout = fit((foot - trial.rect.center_bottom()).to_pos2());
        // The sample's effects are all over, so any time will do.
        let board = BoardView::alone(&self.game, &self.effects, paint, Instant::now());
        canvas.clipped_to(space, |canvas| board.draw_without_trays(canvas, &layout));
    }
}

/// A game's well with nothing around it, as large as `space` allows.
pub fn draw_bare_well(ui: &Ui, frame: &mut Frame, space: Rect, game: &Game, effects: &Effects, look: LookSettings) {
    let paint = &Paint::for_game(look, game);
    let grid = Grid::fit(space, game.rules().board, frame.canvas.pixels_per_point);
    BoardView::alone(game, effects, paint, frame.now).draw_well(&mut frame.canvas, grid);
    if effects.animating(frame.now) {
        ui.request_repaint();
    }
}

/// An empty well of so many columns and rows, ready to draw in.
pub fn diagram<'a>(canvas: &'a mut Canvas, paint: &'a Paint, space: Rect, columns: usize, rows: usize) -> Well<'a> {
    let field = Field {
        width: Within::new(columns as u32),
        height: Within::new(rows as u32),
        hidden: Within::new(0),
        clutch: false,
        game_over: GameOver::BlockOut,
    };
    let grid = Grid::fit(space, field, canvas.pixels_per_point);
    let mut well = Well { canvas, grid, paint };
    let border = paint.frame().foot;
    well.frame(border);
    well
}
