//! A line of placements to follow on the board, and the searches that find one.

use crate::bot::{Aim, Bot, Effort, View};
use crate::coach::review::steps;
use crate::engine::{Game, Position};
use crate::gui::jobs::{Job, Jobs, Purpose};
use crate::gui::words::{InWords, text};
use crate::matrix::Board;
use crate::rules::Spin;
use crate::search::moves::{Placement, legal_placements};
use crate::search::perfect_clear::{self, NoPerfectClear};

/// Both take a fraction of a second. The stacking search is far slower for each position than the attack one.
const ATTACK_HINT_WIDTH: usize = 300;
const STACKING_HINT_WIDTH: usize = 37;

#[derive(Clone, Copy)]
enum Origin {
    Hint,
    PerfectClear,
    Coach,
}

#[derive(Clone)]
pub struct Guide {
    origin: Origin,
    /// Each placement with the board that it is made on.
    steps: Vec<(Board, Placement)>,
}

/// Why a search found no line.
pub enum NoGuide {
    NoPlace,
    NoPerfectClear(NoPerfectClear),
}

/// The placement that a guide asks for now.
pub struct GuideStep {
    pub placement: Placement,
    origin: Origin,
    /// From 1.
    number: usize,
    count: usize,
    needs_hold: bool,
}

impl Guide {
    pub fn coach_line(game: &Game, line: &[Placement]) -> Self {
        Self { origin: Origin::Coach, steps: steps(game, line) }
    }

    pub fn find_hint(jobs: &Jobs, game: Game, aim: Aim) -> Job<Result<Self, NoGuide>> {
        jobs.start(Purpose::Coach, move |_| {
            let width = if aim == Aim::Attack { ATTACK_HINT_WIDTH } else { STACKING_HINT_WIDTH };
            let bot = Bot::new(game.position().rules(), aim);
            let lines = bot.think(&View::in_play(&game), &legal_placements(game.position()), Effort::Width(width));
            let best = lines.first().ok_or(NoGuide::NoPlace)?;
            Ok(Self { origin: Origin::Hint, steps: steps(&game, &best.placements[..1]) })
        })
    }

    pub fn find_perfect_clear(jobs: &Jobs, game: Game) -> Job<Result<Self, NoGuide>> {
        jobs.start(Purpose::Coach, move |progress| {
            let line =
                perfect_clear::find(game.position(), &|| progress.is_cancelled()).map_err(NoGuide::NoPerfectClear)?;
            Ok(Self { origin: Origin::PerfectClear, steps: steps(&game, &line) })
        })
    }

    /// `None` once play has left the line. Undo comes back to it.
    pub fn step(&self, position: &Position) -> Option<GuideStep> {
        let index = self.steps.iter().position(|(board, _)| board.stack() == position.stack())?;
        let (_, placement) = self.steps[index];
        let needs_hold = position.pose()?.piece != placement.pose.piece;
        Some(GuideStep { placement, origin: self.origin, number: index + 1, count: self.steps.len(), needs_hold })
    }
}

impl InWords for GuideStep {
    fn in_words(&self) -> String {
        let title = match self.origin {
            Origin::Hint => text!("guide-hint"),
            Origin::PerfectClear => text!("perfect-clear"),
            Origin::Coach => text!("guide-coach"),
        };
        let piece = self.placement.pose.piece.letter().to_string();
        let instruction = match (self.needs_hold, self.placement.spin) {
            (false, Spin::None) => text!("guide-put", piece = piece),
            (false, _) => text!("guide-spin", piece = piece),
            (true, Spin::None) => text!("guide-hold-and-put", piece = piece),
            (true, _) => text!("guide-hold-and-spin", piece = piece),
        };
        text!("guide-step", title = title, number = self.number, count = self.count, instruction = instruction)
    }
}

impl InWords for NoGuide {
    fn in_words(&self) -> String {
        match self {
            Self::NoPlace => text!("guide-no-place"),
            Self::NoPerfectClear(failure) => failure.in_words(),
        }
    }
}
