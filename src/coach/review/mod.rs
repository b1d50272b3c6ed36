//! The coach: goes through a game with the bot, and finds the placements that cost most.
//!
//! A glance at every piece finds the suspects, and a long look at those decides.

mod judge;
mod played;
mod reason;
#[cfg(test)]
mod tests;

use crate::bot::{Aim, Bot};
use crate::engine::Game;
use crate::matrix::Board;
use crate::replay::Playback;
use crate::round::{Editing, Seat};
use crate::search::moves::Placement;
use judge::{Improvement, judge};
use played::played_pieces;
use std::cmp::Reverse;

pub use played::PlayedPiece;
pub use reason::Reason;

const MOST_REMARKS: usize = 6;
const MOST_SUSPECTS: usize = 2 * MOST_REMARKS;
const MOST_SLOW_PIECES: usize = 5;
/// A glance can underrate a cost, so this share of the least cost is enough for a second look.
const SUSPECT_SHARE: f32 = 0.7;

/// A costly placement.
#[derive(Clone, Debug)]
pub struct Remark {
    /// An index into the review's pieces.
    pub piece: usize,
    pub cost: f32,
    /// The better placement, and what follows it. Never empty.
    pub better: Vec<Placement>,
    pub reason: Reason,
}

/// The coach's findings on one seat's game.
#[derive(Clone, Debug)]
pub struct Review {
    pub aim: Aim,
    pub pieces: Vec<PlayedPiece>,
    /// The bot's opinion of the position after each piece.
    pub worth: Vec<f32>,
    /// Costliest first. A drill has none, as the player didn't choose where its pieces went.
    pub remarks: Vec<Remark>,
    /// Indices into `pieces`, slowest first.
    pub slowest: Vec<usize>,
}

/// `progress` is told the share that is done. If it answers `false`, the review is cancelled and there is `None`.
pub fn review(playback: &Playback, seat: Seat, progress: &dyn Fn(f32) -> bool) -> Option<Review> {
    let setup = &playback.replay().setup;
    let bot = Bot::new(&setup.rules, Aim::of(&setup.rules, setup.mode_rules));
    let placing = if setup.mode_rules.editing == Editing::ByDrill { Placing::Prescribed } else { Placing::Chosen };
    review_pieces(played_pieces(playback, seat), &bot, placing, progress).ok()
}

/// Whether it was up to the player where the pieces went.
#[derive(Clone, Copy)]
enum Placing {
    Chosen,
    Prescribed,
}

/// Whoever asked for the review no longer wants it.
#[derive(Debug)]
struct Cancelled;

fn review_pieces(
    pieces: Vec<PlayedPiece>,
    bot: &Bot,
    placing: Placing,
    progress: &dyn Fn(f32) -> bool,
) -> Result<Review, Cancelled> {
    let mut reviewer = Reviewer { bot, pieces: &pieces, care: Care::for_aim(bot.aim()), work_done: 0, progress };
    let Glances { worth, suspects } = reviewer.glance_at_every_piece()?;
    let remarks = match placing {
        Placing::Chosen => reviewer.look_closely_at(suspects)?,
        Placing::Prescribed => Vec::new(),
    };
    Ok(Review { aim: bot.aim(), worth, remarks, slowest: slowest(&pieces), pieces })
}

/// How hard the bot searches, and how far it is believed.
#[derive(Clone, Copy)]
struct Care {
    glance_width: usize,
    look_width: usize,
    /// Below this, the bot's own noise could be the cause.
    least_cost: f32,
}

impl Care {
    fn for_aim(aim: Aim) -> Self {
        match aim {
            Aim::Attack => Self { glance_width: 40, look_width: 300, least_cost: 1.0 },
            Aim::Quads | Aim::Lines | Aim::Dig => Self { glance_width: 16, look_width: 100, least_cost: 1.3 },
        }
    }
}

/// What the first pass found.
#[derive(Default)]
struct Glances {
    worth: Vec<f32>,
    suspects: Vec<Suspect>,
}

/// A placement that looked costly at a glance.
struct Suspect {
    piece: usize,
    cost: f32,
    better: Placement,
}

/// A review under way. Its work is counted in the widths of its searches.
struct Reviewer<'a> {
    bot: &'a Bot,
    pieces: &'a [PlayedPiece],
    care: Care,
    work_done: usize,
    progress: &'a dyn Fn(f32) -> bool,
}

impl Reviewer<'_> {
    fn glance_at_every_piece(&mut self) -> Result<Glances, Cancelled> {
        let mut glances = Glances::default();
        // What the bot meant to play next when it judged the piece before.
        let mut planned = None;
        for (index, piece) in self.pieces.iter().enumerate() {
            self.begin_work(self.care.glance_width)?;
            let judgement = judge(self.bot, piece, planned, self.care.glance_width);
            glances.worth.push(judgement.own.worth);
            planned = judgement.own.placements.get(1).copied();
            if let Some(Improvement { line, cost }) = judgement.improvement
                && cost > self.care.least_cost * SUSPECT_SHARE
            {
                glances.suspects.push(Suspect { piece: index, cost, better: line.first() });
            }
        }
        Ok(glances)
    }

    fn look_closely_at(&mut self, mut suspects: Vec<Suspect>) -> Result<Vec<Remark>, Cancelled> {
        suspects.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        suspects.truncate(MOST_SUSPECTS);
        let mut remarks = Vec::new();
        for suspect in suspects {
            self.begin_work(self.care.look_width)?;
            let piece = &self.pieces[suspect.piece];
            let judgement = judge(self.bot, piece, Some(suspect.better), self.care.look_width);
            if let Some(Improvement { line, cost }) = judgement.improvement
                && cost > self.care.least_cost
            {
                let reason = reason::explain(piece, &line.placements, self.bot.aim());
                remarks.push(Remark { piece: suspect.piece, cost, better: line.placements, reason });
            }
        }
        remarks.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        remarks.truncate(MOST_REMARKS);
        Ok(remarks)
    }

    /// Reports the progress so far, and counts the work that is about to be done.
    fn begin_work(&mut self, work: usize) -> Result<(), Cancelled> {
        let most_work = self.pieces.len() * self.care.glance_width + MOST_SUSPECTS * self.care.look_width;
        if !(self.progress)(self.work_done as f32 / most_work as f32) {
            return Err(Cancelled);
        }
        self.work_done += work;
        Ok(())
    }
}

fn slowest(pieces: &[PlayedPiece]) -> Vec<usize> {
    let mut slowest: Vec<usize> = (0..pieces.len()).collect();
    slowest.sort_by_key(|&index| Reverse(pieces[index].took));
    slowest.truncate(MOST_SLOW_PIECES);
    slowest
}

/// The board before each placement of a line, with that placement.
pub fn steps(game: &Game, line: &[Placement]) -> Vec<(Board, Placement)> {
    let mut position = game.position().clone();
    let mut steps = Vec::new();
    for &placement in line {
        steps.push((position.board().clone(), placement));
        let garbage_was_waiting = position.incoming_rows() > 0;
        placement.play(&mut position);
        // Once garbage has risen, the line rests on the bot's guess at its hole.
        if garbage_was_waiting && position.tally().chain.clears == 0 {
            break;
        }
    }
    steps
}
