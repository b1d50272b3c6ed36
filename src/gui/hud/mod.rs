//! A seat as the player sees it: the board, and the words and figures around it.

mod call_out;
mod console_text;
mod figures;
mod keys;
mod layout;
mod meter;
mod names;
mod panel;
mod race;
mod shout;

use super::backdrop::{Ambience, Setting};
use super::feedback::Feedback;
use super::frame::Frame;
use super::scene::{self, BoardView, Canvas, Effects, Grid, Layout, Progress, Well};
use super::theme::{Character, Font, Paint};
use super::widgets::Text;
use crate::engine::Game;
use crate::gui::words::{grouped, text};
use crate::matrix::{Cell, Cells, Piece};
use crate::round::{Editing, Outline, Round, Seat};
use crate::rules::{Arrangement, Panel};
use crate::store::LookSettings;
use eframe::egui::{Align2, Rect, Ui, vec2};

pub use call_out::rehearse_call_outs;
pub use console_text::ConsoleText;
pub use keys::{ControlNames, control_hints, draw_buttons_down, way_hints};
pub use layout::{GameLayout, Surround, board_layouts};
pub use names::draw_name;
pub use race::Race;
pub use shout::{Entrance, Shout};

// Lengths beside a board are in its layout's units, which are cells on the usual board.
const CAPTION_SIZE: f32 = 0.48;
const PIECE_COUNT_SIZE: f32 = 0.62;
const MARQUEE_TITLE_WIDTH: f32 = 2.6;
const TITLE_SIZE: f32 = 0.5;
const TITLE_INSET: f32 = 0.42;
/// The piece counts share their column with a picture of the piece.
const PIECE_COUNT_SHARE: f32 = 0.52;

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
        let game = self.game();
        let paint = &Paint::for_game(self.look, game);
        let board = BoardView {
            game,
            effects: self.effects,
            paint,
            progress: Progress::of(self.round, self.seat),
            now: frame.now,
            concealed: self.concealed,
            is_over: self.round.ending().is_some(),
            marks_bags: self.round.setup().mode_rules.editing == Editing::ByPlayer,
        };
        board.draw(&mut frame.canvas, layout);
        set_ambience(&mut frame.ambience, &board);
        draw_tray_titles(ui, &mut frame.canvas, &board, layout);
        if board.shows_counts() {
            draw_piece_counts(ui, &mut frame.canvas, &board, layout);
        }
        let grade = if game.rules().look.panel == Panel::Grade { game.grade() } else { None };
        let panel = panel::SideFigures { of_mode: figures::of_mode(self), of_rules: figures::of_rules(self), grade };
        panel.draw(ui, &mut frame.canvas, &board, layout);
        if self.concealed || board.is_over {
            return;
        }
        meter::draw_rows(ui, &board, layout);
        let sends_garbage = self.round.is_versus() && !self.round.setup().mode_rules.is_score_match();
        call_out::draw(ui, &mut frame.canvas, &board, layout, sends_garbage);
        if let Some(race) = self.race
            && self.look.pace_line
        {
            let draw_lines =
                |canvas: &mut Canvas| race.draw_lines(canvas, layout.grid, self.round, self.seat, paint.colours);
            frame.canvas.swayed(board.sway(layout.grid), draw_lines);
        }
    }

    fn game(&self) -> &Game {
        self.round.game(self.seat)
    }
}

/// The first board to be drawn chooses the scene, and any can light it or warm it.
pub fn set_ambience(ambience: &mut Ambience, board: &BoardView) {
    ambience.scene.get_or_insert(board.paint.scene);
    ambience.setting = match board.paint.character() {
        Character::Modern => Setting::Board,
        Character::Console => Setting::Console,
        Character::Classic => Setting::Classic,
    };
    if board.paint.glows() {
        ambience.swell = ambience.swell.max(board.effects.swell(board.now));
    }
    ambience.is_in_danger |= board.is_in_danger();
    ambience.is_moving |= board.effects.animating(board.now);
}

/// Those in flight between the boards of a round of versus.
pub fn draw_attacks(frame: &mut Frame, round: &Round, feedback: &Feedback, layouts: &[Layout], look: LookSettings) {
    if !round.is_versus() || round.setup().mode_rules.is_score_match() {
        return;
    }
    for seat in round.seats() {
        let from = layouts[seat.index()].grid;
        let to = layouts[seat.other().index()].grid;
        let paint = &Paint::for_game(look, round.game(seat));
        scene::draw_attacks(&mut frame.canvas, feedback.effects(seat), from, to, paint, frame.now);
    }
}

/// Marks cells for the player to put the piece on.
pub fn draw_target(canvas: &mut Canvas, grid: Grid, game: &Game, look: LookSettings, cells: Cells) {
    let paint = &Paint::for_game(look, game);
    canvas.in_front(|canvas| Well { canvas, grid, paint }.target(cells, paint.colours.text));
}

/// Shows a shape to build, at a strength from 0 to 1.
pub fn draw_plan(canvas: &mut Canvas, grid: Grid, game: &Game, look: LookSettings, outline: &Outline, strength: f32) {
    if strength > 0.0 {
        Well { canvas, grid, paint: &Paint::for_game(look, game) }.plan(outline.cells(), strength);
    }
}

/// Rings the cells that the coach is speaking of.
pub fn draw_marks(canvas: &mut Canvas, grid: Grid, game: &Game, look: LookSettings, cells: &[Cell]) {
    let paint = &Paint::for_game(look, game);
    canvas.in_front(|canvas| Well { canvas, grid, paint }.rings(cells, paint.colours.danger));
}

pub fn draw_tray_titles(ui: &Ui, canvas: &mut Canvas, board: &BoardView, layout: &Layout) {
    let colours = board.paint.colours;
    let sway = board.sway(layout.grid);
    let (align, ink) = match layout.arrangement {
        // It is cut into the frame.
        _ if board.has_bezel(layout) => (Align2::CENTER_CENTER, colours.well),
        Arrangement::Boxes => (Align2::CENTER_BOTTOM, board.paint.frame().top),
        _ => (Align2::LEFT_CENTER, colours.text),
    };
    let mut draw = |tray: Rect, title: String, ink| {
        let space = layout.title_of(tray).shrink2(vec2(TITLE_INSET * layout.unit, 0.0));
        let space = space.translate(sway.of(space.center()) - space.center());
        if layout.arrangement == Arrangement::Boxes {
            return ConsoleText { words: &title, height: TITLE_SIZE * layout.unit, align, ink }.draw(ui, canvas, space);
        }
        let title = Text::line(&title, Font::display(TITLE_SIZE * layout.unit)).align(align).colour(ink);
        // Beside a tiny board the trays speak for themselves.
        if title.fits(ui, space.width()) {
            title.draw(ui, space);
        }
    };
    match board.left_tray(layout) {
        Some(tray) if board.shows_counts() => draw(tray, text!("tray-dealt"), ink),
        Some(tray) if board.warns_against_hold() => draw(tray, text!("tray-hold-no-room"), ink),
        Some(tray) => draw(tray, text!("tray-hold"), ink),
        None => {}
    }
    if let Some(tray) = board.right_tray(layout) {
        draw(tray, text!("tray-next"), ink);
    } else if let Some(marquee) = layout.marquee()
        && board.has_bezel(layout)
        && board.previews_shown() > 0
    {
        let corner = marquee.with_max_x(marquee.left() + MARQUEE_TITLE_WIDTH * layout.unit);
        draw(corner.translate(vec2(0.0, TITLE_INSET * layout.unit)), text!("tray-next"), colours.text);
    }
}

fn draw_piece_counts(ui: &Ui, canvas: &mut Canvas, board: &BoardView, layout: &Layout) {
    for (index, piece) in Piece::ALL.into_iter().enumerate() {
        let (_, space) = layout.count_row(index).split_left_right_at_fraction(1.0 - PIECE_COUNT_SHARE);
        let count = grouped(board.game.position().tally().dealt[piece]);
        let height = PIECE_COUNT_SIZE * layout.unit;
        ConsoleText { words: &count, height, align: Align2::RIGHT_CENTER, ink: board.paint.colours.text }
            .draw(ui, canvas, space);
    }
}
