//! Advice in practice: a line of placements to follow on the board, and words or keys under it.

use crate::bot::{Aim, Bot, Effort, View};
use crate::coach::review::steps;
use crate::engine::{Game, Position};
use crate::gui::desk::Desk;
use crate::gui::hud;
use crate::gui::theme::{self, BODY, GAP};
use crate::gui::widgets::{hints, line};
use crate::gui::work::Task;
use crate::matrix::Board;
use crate::rules::{Rules, Spin};
use crate::search::finesse::Stroke;
use crate::search::moves::{Placement, legal_placements};
use crate::search::perfect_clear::{self, Failure};
use eframe::egui::{Align2, Context, Rect, Ui};

const HINT_WIDTH: usize = 300;

#[derive(Clone)]
pub struct Guide {
    title: &'static str,
    steps: Vec<(Board, Placement)>,
}

/// A guide, or why there is none.
pub type Search = Task<Result<Guide, &'static str>>;

impl Guide {
    pub fn new(title: &'static str, game: &Game, line: &[Placement]) -> Self {
        Self { title, steps: steps(game, line) }
    }

    pub fn hint(context: &Context, game: Game, aim: Aim) -> Search {
        Task::start(context, move |_| {
            let (bot, first) = (Bot::new(game.position().rules(), aim), legal_placements(game.position()));
            let lines = bot.think(
                &View::in_play(&game),
                &first,
                Effort::Width(if aim == Aim::Attack { HINT_WIDTH } else { HINT_WIDTH / 8 }),
            );
            lines
                .first()
                .map(|line| Self::new("Hint", &game, &line.placements[..1]))
                .ok_or("There is no place left for this piece.")
        })
    }

    pub fn perfect_clear(context: &Context, game: Game) -> Search {
        Task::start(context, move |progress| match perfect_clear::find(game.position(), &|| progress.cancelled()) {
            Ok(line) => Ok(Self::new("Perfect clear", &game, &line)),
            Err(Failure::TooHigh) => Err("The finder needs a stack of four rows or fewer."),
            Err(Failure::Impossible) => {
                Err("These pieces make no perfect clear within four rows. Typing a longer queue may help.")
            }
            Err(Failure::GaveUp) => Err("The search was too large to finish."),
        })
    }

    /// The placement for this position and words for it, unless play has left the line. Undo comes back to it.
    pub fn step(&self, position: &Position) -> Option<(Placement, String)> {
        let index = self.steps.iter().position(|(board, _)| board.stack() == position.stack())?;
        let placement = self.steps[index].1;
        let count =
            if self.steps.len() > 1 { format!(", step {} of {}", index + 1, self.steps.len()) } else { String::new() };
        let hold = if position.pose()?.piece == placement.pose.piece { "" } else { "hold, then " };
        let verb = if placement.spin == Spin::None { "put" } else { "spin" };
        Some((
            placement,
            format!("{}{count}: {hold}{verb} the {} on the dots", self.title, placement.pose.piece.letter()),
        ))
    }
}

pub fn advise(ui: &Ui, space: Rect, words: &str) {
    let said =
        line(ui.painter(), space, Align2::CENTER_CENTER, words, theme::bold(BODY), theme::colours(ui.ctx()).text);
    crate::gui::widgets::spoken(ui, said, words);
}

/// A few words, and then the keys that would have done it.
pub fn show_keys(ui: &Ui, desk: &Desk, rules: &Rules, space: Rect, words: &str, strokes: &[Stroke]) {
    let keys = hud::strokes(desk, rules, strokes);
    let width = (keys.len() as f32 * 112.0).min(space.width() * 0.7);
    let split = space.center().x - width / 2.0 + words.len() as f32 * 4.0;
    let said = line(
        ui.painter(),
        space.with_max_x(split - GAP),
        Align2::RIGHT_CENTER,
        words,
        theme::bold(BODY),
        theme::colours(ui.ctx()).danger,
    );
    crate::gui::widgets::spoken(ui, said, words);
    hints(ui.painter(), space.with_min_x(split).with_max_x(split + width), &keys);
}
