//! Boards that are only to look at: a game that the bot has begun, and small diagrams.

use crate::bot::duel::fresh_position;
use crate::bot::{Aim, Bot, Effort, View};
use crate::engine::{Event, Game};
use crate::gui::frame::Frame;
use crate::gui::hud::draw_tray_titles;
use crate::gui::scene::{BoardView, Canvas, Effects, Finish, Grid, Layout, Well};
use crate::gui::theme::{Character, HALF_GAP, Paint, SMALL_RADIUS};
use crate::matrix::Cell;
use crate::reading::Within;
use crate::rules::{Field, GameOver, Handling, Rules};
use crate::search::moves::legal_placements;
use crate::store::LookSettings;
use eframe::egui::{Color32, Rect, Ui};
use std::sync::Arc;
use std::time::Instant;

/// So that a preview looks the same each time. This seed stacks well under every shipped rule set.
const PREVIEW_SEED: u64 = 3;
/// A piece for so many cells fills about a quarter of the well.
const CELLS_A_PIECE: usize = 14;
const MOST_PIECES: usize = 24;
/// How far the foot of a picture's ground is towards its frame's colour.
const PICTURE_LIGHT: f32 = 0.3;

pub struct Sample {
    game: Game,
    bot: Bot,
    effects: Effects,
}

impl Sample {
    pub fn preview(rules: &Arc<Rules>) -> Self {
        Self::new(rules, PREVIEW_SEED)
    }

    pub fn new(rules: &Arc<Rules>, seed: u64) -> Self {
        let game = Game::without_gravity(fresh_position(rules, seed), Handling::default());
        let mut sample = Self { game, bot: Bot::new(rules, Aim::Quads), effects: Effects::default() };
        for _ in 0..(rules.board.columns() * rules.board.rows() / CELLS_A_PIECE).min(MOST_PIECES) {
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
        frame.ambience.swell = self.effects.swell(frame.now);
        if self.effects.animating(frame.now) {
            ui.request_repaint();
        }
    }

    /// The rule set's face in miniature, on a ground of its own that fills `space`.
    pub fn draw_picture(&self, canvas: &mut Canvas, space: Rect, look: LookSettings) {
        let paint = &Paint::for_game(LookSettings { patterns: false, ..look }, &self.game);
        let colours = paint.colours;
        let [high, low] = paint.frame();
        let ground = |light: Color32, share: f32| match paint.character() {
            Character::Classic => colours.background,
            Character::Modern | Character::Console => colours.background.lerp_to_gamma(light, share),
        };
        let finish = Finish { top: Some(ground(high, PICTURE_LIGHT / 3.0)), ..Finish::rounded(SMALL_RADIUS) };
        canvas.add(space, ground(low, PICTURE_LIGHT), finish);

        let layout = Layout::fit(space.shrink(HALF_GAP), self.rules(), canvas.pixels_per_point);
        // The sample's effects are all over, so any time will do.
        let board = BoardView::alone(&self.game, &self.effects, paint, Instant::now());
        canvas.clipped_to(space, |canvas| board.draw(canvas, &layout));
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
        game_over: GameOver::BlockOut,
    };
    let grid = Grid::fit(space, field, canvas.pixels_per_point);
    let mut well = Well { canvas, grid, paint };
    let [_, border] = paint.frame();
    well.frame(border);
    well
}
