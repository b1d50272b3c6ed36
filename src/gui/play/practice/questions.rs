//! What practice asks the player: a queue, a fumen, or a puzzle's goal and name.

use crate::gui::parts::fumen::FumenPrompt;
use crate::gui::profile::Learning;
use crate::gui::theme::{GAP, ROW_HEIGHT};
use crate::gui::widgets::{Answer, Button, Prompt, columns, dialog, first_focus, rows};
use crate::gui::words::{goal_name, label, text};
use crate::learn::Puzzle;
use crate::matrix::fumen::Page;
use crate::rules::LONGEST_NAME;
use crate::search::pattern::Pattern;
use eframe::egui::{Ui, vec2};

const GOALS_WIDTH: f32 = 460.0;
const GOALS_ACROSS: usize = 2;
const GOALS_TITLE_HEIGHT: f32 = 34.0;

pub enum Question {
    Queue(Prompt),
    Fumen(FumenPrompt),
    /// Among those that the position can reach. There is at least one.
    Goal(Vec<Puzzle>),
    PuzzleName(Box<Puzzle>, Prompt),
}

pub enum Reply {
    /// `None` for random pieces again.
    Queue(Option<Pattern>),
    Fumen(Vec<Page>),
    Goal(Box<Puzzle>),
    /// Under this name.
    Saved(String),
}

impl Question {
    /// It begins with the queue that was last typed.
    pub fn queue(typed: Option<&Pattern>) -> Self {
        Self::Queue(Prompt::new(&typed.map(Pattern::to_string).unwrap_or_default(), Pattern::LONGEST))
    }

    pub fn fumen() -> Self {
        Self::Fumen(FumenPrompt::new())
    }

    pub fn puzzle_name(puzzle: Box<Puzzle>) -> Self {
        Self::PuzzleName(puzzle, Prompt::new("", LONGEST_NAME))
    }

    pub fn show(&mut self, ui: &mut Ui, learning: &Learning) -> Option<Answer<Reply>> {
        match self {
            Self::Queue(prompt) => prompt.show(ui, label!("queue-prompt"), |text| {
                if text.trim().is_empty() { Ok(Reply::Queue(None)) } else { text.parse().map(Some).map(Reply::Queue) }
            }),
            Self::Fumen(prompt) => prompt.show(ui).map(|answer| answer.map(Reply::Fumen)),
            Self::Goal(puzzles) => choose_goal(ui, puzzles),
            Self::PuzzleName(puzzle, prompt) => prompt.show(ui, label!("puzzle-name-prompt"), |name| {
                learning.save_puzzle(puzzle, name.trim()).map(|()| Reply::Saved(name.trim().into()))
            }),
        }
    }
}

fn choose_goal(ui: &mut Ui, puzzles: &[Puzzle]) -> Option<Answer<Reply>> {
    let row_count = puzzles.len().div_ceil(GOALS_ACROSS) + 1;
    let size = vec2(GOALS_WIDTH, GOALS_TITLE_HEIGHT + row_count as f32 * (ROW_HEIGHT + GAP));
    dialog(ui, &text!("puzzle-goal-question"), size, |ui, body| {
        let rows = rows(body, row_count);
        let mut answer = None;
        for (puzzle, place) in puzzles.iter().zip(rows.iter().flat_map(|&row| columns(row, GOALS_ACROSS))) {
            let button = Button::new(goal_name(puzzle.challenge.feat)).show_at(ui, place);
            first_focus(&button);
            if button.clicked() {
                answer = Some(Answer::Given(Reply::Goal(puzzle.clone().into())));
            }
        }
        let is_cancelled = Button::new(label!("cancel")).show_at(ui, rows[row_count - 1]).clicked();
        if is_cancelled { Some(Answer::Cancelled) } else { answer }
    })
}
