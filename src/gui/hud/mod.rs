//! A seat as the player sees it: the board, and the words and figures around it.

mod call_out;
mod columns;
mod figures;
mod keys;
mod layout;
mod names;
mod race;

use super::frame::Frame;
use super::scene::{BoardView, Canvas, Effects, Grid, Layout, Well};
use super::theme::{self, Font, Paint};
use super::widgets::Text;
use crate::engine::Game;
use crate::gui::words::{grouped, text};
use crate::matrix::{Cells, Piece};
use crate::round::{Round, Seat};
use crate::rules::Panel;
use crate::store::LookSettings;
use eframe::egui::{Align, Align2, Rect, Ui};

pub use keys::{ControlNames, control_hints, draw_buttons_down, stroke_hints};
pub use layout::{GameLayout, Surround, board_layouts};
pub use names::draw_name;
pub use race::Race;

// Lengths beside a board are in its layout's units, which are cells on the usual board.
const CAPTION_SIZE: f32 = 0.42;
const PIECE_COUNT_SIZE: f32 = 0.65;
/// The piece counts share their column with a picture of the piece.
const PIECE_COUNT_SHARE: f32 = 0.52;
/// Above this in the left column are the hold or the piece counts, and the call-outs.
const LEFT_FIGURES_TOP: f32 = 9.8;
const UNDER_QUEUE: f32 = 0.3;

pub struct SeatView<'a> {
    pub round: &'a Round,
    pub seat: Seat,
    pub effects: &'a Effects,
    pub look: LookSettings,
    /// Where they are counted.
    pub finesse_faults: Option<u32>,
    pub race: Option<&'a Race>,
    /// Whether the well and the queue are shown empty.
    pub concealed: bool,
}

impl SeatView<'_> {
    pub fn draw(&self, ui: &Ui, frame: &mut Frame, layout: &Layout) {
        let paint = &Paint::for_game(self.look, self.game());
        let board =
            BoardView { game: self.game(), effects: self.effects, paint, now: frame.now, concealed: self.concealed };
        board.draw(&mut frame.canvas, layout);
        draw_tray_titles(ui, &board, layout);
        if board.shows_counts() {
            draw_piece_counts(ui, self.game(), layout);
        }
        self.draw_figures(ui, &board, layout);
        if self.concealed {
            return;
        }
        call_out::draw(ui, &board, layout);
        if let Some(race) = self.race
            && self.look.pace_line
        {
            race.draw_lines(&mut frame.canvas, layout.grid, self.round, self.seat, paint.colours);
        }
    }

    fn game(&self) -> &Game {
        self.round.game(self.seat)
    }

    fn draw_figures(&self, ui: &Ui, board: &BoardView, layout: &Layout) {
        let mut of_mode = figures::of_mode(self);
        let of_rules = figures::of_rules(self);
        if let Some(strip) = layout.strip {
            of_mode.extend(of_rules);
            columns::draw_strip(ui, strip, layout.unit, &of_mode);
            return;
        }
        // Two of the classics had their score on the right.
        let mode_is_on_right = board.shows_counts() || self.game().rules().look.panel == Panel::Speed;
        let (left, right) = if mode_is_on_right { (of_rules, of_mode) } else { (of_mode, of_rules) };
        let queue_end = if board.previews_shown() > 0 { board.queue_tray(layout).bottom() } else { layout.right.top() };
        let left_column = layout.left.with_min_y(layout.left.top() + LEFT_FIGURES_TOP * layout.unit);
        let right_column = layout.right.with_min_y(queue_end + UNDER_QUEUE * layout.unit);
        columns::draw_column(ui, left_column, Align::Max, layout.unit, &left);
        columns::draw_column(ui, right_column, Align::Min, layout.unit, &right);
    }
}

/// Marks cells for the player to put the piece on.
pub fn draw_target(canvas: &mut Canvas, grid: Grid, game: &Game, look: LookSettings, cells: Cells) {
    let paint = &Paint::for_game(look, game);
    Well { canvas, grid, paint }.target(cells, paint.colours.text);
}

fn draw_tray_titles(ui: &Ui, board: &BoardView, layout: &Layout) {
    let colours = theme::colours(ui);
    let draw = |column: Rect, title: String, ink| {
        let font = Font::bold(CAPTION_SIZE * layout.unit);
        let title = Text::line(&title, font).align(Align2::LEFT_TOP).colour(ink);
        // Beside a tiny board the trays speak for themselves.
        if title.fits(ui, column.width()) {
            title.draw(ui, column);
        }
    };
    if board.warns_against_hold() {
        draw(layout.left, text!("tray-hold-no-room"), colours.danger);
    } else if board.game.rules().queue.hold {
        draw(layout.left, text!("tray-hold"), colours.quiet);
    } else if board.shows_counts() {
        draw(layout.left, text!("tray-dealt"), colours.quiet);
    }
    if board.previews_shown() > 0 {
        draw(layout.right, text!("tray-next"), colours.quiet);
    }
}

fn draw_piece_counts(ui: &Ui, game: &Game, layout: &Layout) {
    let font = Font::bold(PIECE_COUNT_SIZE * layout.unit);
    for (index, piece) in Piece::ALL.into_iter().enumerate() {
        let (_, space) = layout.count_row(index).split_left_right_at_fraction(1.0 - PIECE_COUNT_SHARE);
        let count = grouped(game.position().tally().dealt[piece]);
        Text::figure(&count, font).align(Align2::RIGHT_CENTER).draw(ui, space);
    }
}
