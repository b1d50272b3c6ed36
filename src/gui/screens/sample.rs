//! Boards that are only to look at: a game that the bot has begun, and small diagrams.

use crate::bot::duel::fresh_position;
use crate::bot::{Aim, Bot, Effort, View};
use crate::engine::{Event, Game};
use crate::gui::desk::Desk;
use crate::gui::scene::{BoardView, Effects, Grid, Well};
use crate::gui::theme::Paint;
use crate::matrix::Cell;
use crate::reading::Within;
use crate::rules::{Field, Handling, Rules};
use crate::search::moves::legal_placements;
use eframe::egui::Rect;
use std::sync::Arc;
use std::time::Instant;

pub struct Sample {
    game: Game,
    bot: Bot,
    effects: Effects,
}

impl Sample {
    /// With about a quarter of the well filled.
    pub fn new(rules: &Arc<Rules>, seed: u64) -> Self {
        let game = Game::new(fresh_position(rules, seed), Handling::default(), false);
        let mut sample = Self { game, bot: Bot::new(rules, Aim::Quads), effects: Effects::default() };
        for _ in 0..(rules.board.columns() * rules.board.rows() / 14).min(24) {
            sample.place(None);
        }
        sample
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.game.position().rules()
    }

    /// Plays a piece, with its effects if there is a time for them to begin at.
    pub fn place(&mut self, now: Option<Instant>) {
        let (rules, position) = (self.rules().clone(), self.game.position());
        let lines = self.bot.think(&View::of(position).limited_to(1), &legal_placements(position), Effort::Width(1));
        let (Some(line), Some(active), Some(block)) = (lines.first(), position.pose(), position.block()) else {
            return;
        };
        let (placement, held) = (line.placements[0], position.held().map(|deal| deal.piece));
        let rows = (rules.board.rows() as i8 - placement.cells(&rules).top()).max(0);
        let trail = Event::HardDropped { from: placement.cells(&rules).moved(Cell::new(0, rows)), rows, block };
        let mut game = self.game.clone();
        game.force(
            placement.pose,
            placement.spin,
            if placement.pose.piece == active.piece { held } else { Some(active.piece) },
        );
        if game.position().top_out().is_none() {
            for event in [trail].into_iter().chain(game.take_events()) {
                now.into_iter().for_each(|now| self.effects.observe(&rules, &event, now));
            }
            self.game = game;
        }
    }

    fn view<'a>(&'a self, paint: &'a Paint, now: Instant) -> BoardView<'a> {
        BoardView { game: &self.game, effects: &self.effects, paint, now, concealed: false }
    }

    /// The well alone.
    pub fn draw(&self, desk: &mut Desk, space: Rect) {
        let paint = desk.paint(self.rules(), self.game.position().tally().level);
        let grid = Grid::fit(space, self.rules().board, desk.canvas.pixels_per_point);
        self.view(&paint, desk.now).draw_well(&mut desk.canvas, grid);
        if self.effects.animating(desk.now) {
            desk.context.request_repaint();
        }
    }

    /// With hold and the queue.
    pub fn draw_whole(&self, desk: &mut Desk, space: Rect) {
        let paint = desk.paint(self.rules(), self.game.position().tally().level);
        let layout = crate::gui::scene::Layout::fit(space, self.rules().board, desk.canvas.pixels_per_point);
        self.view(&paint, desk.now).draw(&mut desk.canvas, &layout);
    }
}

/// An empty well of so many columns and rows, ready to draw in.
pub fn diagram<'a>(desk: &'a mut Desk, paint: &'a Paint, space: Rect, [columns, rows]: [usize; 2]) -> Well<'a> {
    let (width, height) = (Within::new(columns as u32), Within::new(rows as u32));
    let field = Field { width, height, hidden: Within::new(0), game_over: crate::rules::GameOver::BlockOut };
    let grid = Grid::fit(space, field, desk.canvas.pixels_per_point);
    let mut well = Well { canvas: &mut desk.canvas, grid, paint };
    well.frame(paint.colours.border);
    well
}
