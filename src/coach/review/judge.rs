//! Weighs a placement against the others that the player had.

use super::PlayedPiece;
use crate::bot::{Bot, Effort, Line, View};
use crate::engine::Game;
use crate::rules::Millis;
use crate::search::moves::{Hands, Placement, legal_placements, routes};
use crate::search::surface::holes_after;

/// From this many rows a second, advice is limited to what quick hands could have reached.
const FAST_GRAVITY: u64 = 8;
const QUICK_HANDS: Hands = Hands::tucking(Millis(80));
/// The bot mends holes far more cheaply than a person does, so each extra one adds to what it reckons.
const COST_OF_A_HOLE: f32 = 0.3;
const MOST_HOLES_COUNTED: u32 = 3;

/// What the bot makes of one placement.
pub struct Judgement {
    /// The best line from what was played.
    pub own: Line,
    pub improvement: Option<Improvement>,
}

/// A better line that begins with another placement.
pub struct Improvement {
    pub line: Line,
    /// What it cost to miss it.
    pub cost: f32,
}

/// A search of every option spreads thin, so the played placement and a `promising` one each get their own.
pub fn judge(bot: &Bot, piece: &PlayedPiece, promising: Option<Placement>, width: usize) -> Judgement {
    let view = View::in_play(&piece.game);
    let options = options(&piece.game, &view);
    let best_from = |first: &[Placement]| bot.best_line(&view, first, Effort::Width(width));
    let was_played = |placement: Placement| placement.same_as(piece.played, bot.rules());

    let own = best_from(&[piece.played]).expect("a first move always gives a line");
    let mut rivals = Vec::from_iter(best_from(&options));
    if let Some(promising) = promising
        && !was_played(promising)
        && let Some(&option) = options.iter().find(|option| option.same_as(promising, bot.rules()))
    {
        rivals.extend(best_from(&[option]));
    }
    rivals.retain(|line| line.worth > own.worth && !was_played(line.first()));
    let best = rivals.into_iter().max_by(|a, b| a.worth.total_cmp(&b.worth));
    let improvement = best.map(|line| Improvement { cost: cost(&piece.game, &own, &line), line });
    Judgement { own, improvement }
}

fn options(game: &Game, view: &View) -> Vec<Placement> {
    if view.rows_a_second < FAST_GRAVITY {
        return legal_placements(game.position());
    }
    routes(&game.for_planning(), QUICK_HANDS).into_iter().map(|route| route.placement).collect()
}

fn cost(game: &Game, own: &Line, better: &Line) -> f32 {
    let holes = |line: &Line| holes_after(game.position().stack(), line.first().cells(game.rules()));
    let extra_holes = holes(own).saturating_sub(holes(better)).min(MOST_HOLES_COUNTED);
    better.worth - own.worth + COST_OF_A_HOLE * extra_holes as f32
}
