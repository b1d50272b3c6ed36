//! The coach: goes through a game with the bot, and finds the placements that cost most.

mod reason;
#[cfg(test)]
mod tests;

use super::stats;
use crate::bot::{Aim, Bot, Effort, Line, View};
use crate::engine::{Event, Game, Lock};
use crate::matrix::Board;
use crate::replay::Playback;
use crate::round::{Round, Seat};
use crate::rules::{Millis, Ticks};
use crate::search::finesse::Fault;
use crate::search::moves::{Hands, Placement, legal_placements, routes};
use crate::search::surface::holes_after;
use std::sync::Arc;

pub use reason::Reason;

const MOST_REMARKS: usize = 6;
const MOST_SUSPECTS: usize = 2 * MOST_REMARKS;
const MOST_SLOW_PIECES: usize = 5;
/// Keeps a review of a very long game within memory and patience.
const MOST_PIECES: usize = 20_000;
/// Above this many rows a second, advice is limited to what quick hands could have reached.
const FAST: u64 = 8;
const QUICK_HANDS: Hands = Hands { per_press: Millis(80), tucks: true };

/// One piece of a game.
#[derive(Clone, Debug)]
pub struct Turn {
    /// As it stood when the piece came.
    pub game: Game,
    pub played: Placement,
    pub took: Ticks,
    pub fault: Option<Fault>,
}

impl Turn {
    /// Which piece of the game it was, from 1.
    pub fn number(&self) -> u32 {
        self.game.position().tally().pieces + 1
    }
}

#[derive(Clone, Debug)]
pub struct Remark {
    /// An index into the review's turns.
    pub turn: usize,
    pub cost: f32,
    /// The better placement, and what follows it.
    pub better: Vec<Placement>,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub aim: Aim,
    pub turns: Vec<Turn>,
    /// The bot's opinion of the position after each turn.
    pub worth: Vec<f32>,
    /// Costliest first.
    pub remarks: Vec<Remark>,
    /// Turns, slowest first.
    pub slowest: Vec<usize>,
}

/// `progress` is told the share that is done, and cancels the review by answering `false`.
pub fn review(playback: &Playback, seat: Seat, progress: &dyn Fn(f32) -> bool) -> Option<Review> {
    let setup = &playback.replay().setup;
    let aim = Aim::of(&setup.rules, setup.mode);
    review_turns(turns(playback, seat), &Bot::new(&setup.rules, aim), progress)
}

fn turns(playback: &Playback, seat: Seat) -> Vec<Turn> {
    let mut game = Round::new(Arc::new(playback.replay().setup.clone())).game(seat).clone();
    let mut turns = Vec::new();
    playback.scan(|round, happening| match happening.event {
        _ if happening.seat != seat || turns.len() == MOST_PIECES => {}
        Event::Locked(lock) => turns.extend(turn(&game, &lock, happening.tick)),
        Event::Spawned => game = round.game(seat).clone(),
        _ => {}
    });
    turns
}

/// `None` if the position was edited while the piece was in play.
fn turn(game: &Game, lock: &Lock, tick: Ticks) -> Option<Turn> {
    let (position, played) = (game.position(), Placement { pose: lock.pose, spin: lock.clear.spin });
    let view = View::of(position);
    let on_offer = view.spare.iter().chain(view.queue.first()).any(|deal| deal.piece == played.pose.piece);
    let fault = stats::judge(game, lock);
    (on_offer && *position.board() == lock.before).then(|| Turn {
        game: game.clone(),
        played,
        took: tick - game.now(),
        fault,
    })
}

fn review_turns(turns: Vec<Turn>, bot: &Bot, progress: &dyn Fn(f32) -> bool) -> Option<Review> {
    // A glance finds the suspects and a long look judges them. Below `least`, the bot's own noise could be the cause.
    let (glance, look, least) = if bot.aim() == Aim::Attack { (40, 300, 1.0) } else { (16, 100, 1.3) };
    let work = (turns.len() * glance + MOST_SUSPECTS * look) as f32;
    let (mut worth, mut suspects, mut remarks, mut planned) = (Vec::new(), Vec::new(), Vec::new(), None);
    for (index, turn) in turns.iter().enumerate() {
        progress((index * glance) as f32 / work).then_some(())?;
        let (own, better) = compare(bot, turn, planned, glance)?;
        worth.push(own.worth);
        planned = own.placements.get(1).copied();
        let suspect = better.map(|better| (index, cost(turn, &own, &better), better.placements[0]));
        suspects.extend(suspect.filter(|&(_, cost, _)| cost > least * 0.7));
    }
    suspects.sort_by(|a, b| b.1.total_cmp(&a.1));
    for (looks, (index, _, candidate)) in suspects.into_iter().take(MOST_SUSPECTS).enumerate() {
        progress((turns.len() * glance + looks * look) as f32 / work).then_some(())?;
        if let (own, Some(better)) = compare(bot, &turns[index], Some(candidate), look)?
            && let cost = cost(&turns[index], &own, &better)
            && cost > least
        {
            let reason = reason::explain(&turns[index], &better.placements, bot.aim());
            remarks.push(Remark { turn: index, cost, better: better.placements, reason });
        }
    }
    remarks.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    remarks.truncate(MOST_REMARKS);
    let mut slowest: Vec<usize> = (0..turns.len()).collect();
    slowest.sort_by_key(|&index| std::cmp::Reverse(turns[index].took));
    slowest.truncate(MOST_SLOW_PIECES);
    Some(Review { aim: bot.aim(), turns, worth, remarks, slowest })
}

fn options(game: &Game) -> Vec<Placement> {
    if View::in_play(game).rows_a_second < FAST {
        return legal_placements(game.position());
    }
    routes(&game.for_planning(), QUICK_HANDS).into_iter().map(|route| route.placement).collect()
}

/// The best line from what was played, and a better one if there is one.
///
/// A search of every option spreads thin, so the played placement and a promising `candidate` each get their own.
fn compare(bot: &Bot, turn: &Turn, candidate: Option<Placement>, width: usize) -> Option<(Line, Option<Line>)> {
    let (view, options) = (View::in_play(&turn.game), options(&turn.game));
    let best_from = |first: &[Placement]| bot.think(&view, first, Effort::Width(width)).into_iter().next();
    let differs = |placement: &Placement| !placement.same_as(turn.played, bot.rules());
    let candidate =
        candidate.filter(differs).and_then(|wanted| options.iter().find(|option| option.same_as(wanted, bot.rules())));
    let own = best_from(&[turn.played])?;
    let rivals = best_from(&options).into_iter().chain(candidate.and_then(|&candidate| best_from(&[candidate])));
    let better = rivals
        .filter(|line| line.worth > own.worth && differs(&line.placements[0]))
        .max_by(|a, b| a.worth.total_cmp(&b.worth));
    Some((own, better))
}

/// The bot mends holes far more cheaply than a person does, so each extra one adds to what it reckons.
fn cost(turn: &Turn, own: &Line, better: &Line) -> f32 {
    let holes = |line: &Line| holes_after(turn.game.position().stack(), line.placements[0].cells(turn.game.rules()));
    better.worth - own.worth + 0.3 * holes(own).saturating_sub(holes(better)).min(3) as f32
}

/// The board before each placement of a line, with that placement.
pub fn steps(game: &Game, line: &[Placement]) -> Vec<(Board, Placement)> {
    let mut position = game.position().clone();
    let mut foreseeable = true;
    let step = |&placement: &Placement| {
        let (before, incoming) = (foreseeable.then(|| position.board().clone())?, position.incoming_rows());
        placement.play(&mut position);
        // Once garbage has risen, the line rests on the bot's guess at its hole.
        foreseeable = incoming == 0 || position.tally().chain.clears > 0;
        Some((before, placement))
    };
    line.iter().map_while(step).collect()
}
