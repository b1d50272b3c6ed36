//! The search for one preview and no hold: it places the known pieces, and then averages over those that may come.

use super::{ByPiece, PIECES, StackNetWorld, StackState, Step};
use crate::bot::beam::World;
use crate::bot::{Line, View};
use crate::matrix::Piece;
use crate::rules::Deal;
use crate::search::moves::Placement;

/// For each unseen piece, so many placements are looked into further.
const BREADTH: usize = 3;
/// One that is this far behind the best is not.
const HOPELESS: f32 = 0.8;
/// At most so many first moves get the full depth. The rest get one piece less.
const FAVOURITES: usize = 5;

/// The best line from each of the `first` moves, best first. It looks `depth` pieces past the two that are known.
///
/// The piece in play moves in the world `now`, and the rest in `later`, whose gravity may be another.
pub fn search(now: &StackNetWorld, later: &StackNetWorld, view: &View, first: &[Placement], depth: usize) -> Vec<Line> {
    let Some(&active) = view.queue.first() else { return Vec::new() };
    let start = now.start(view);
    let mut reachable = now.steps(&start, active);
    let mut steps = Vec::new();
    let mut fatal = Vec::new();
    for &placement in first {
        let step = match reachable.iter().position(|step| step.placement.same_as(placement, now.rules)) {
            Some(index) => Some(Step { placement, ..reachable.swap_remove(index) }),
            None => now.unhurried_step(&start, placement),
        };
        match step {
            Some(step) => steps.push(step),
            // Worse than any line that lasts a piece longer.
            None => fatal.push(Line { placements: vec![placement], worth: 2.0 * now.prices.top_out }),
        }
    }

    let next = view.queue.get(1).map(|deal| deal.piece);
    let line_from = |step: &Step, depth: usize| later.line_from(step, next, depth);
    let mut lines: Vec<(Line, &Step)> =
        steps.iter().map(|step| (line_from(step, depth.saturating_sub(1)), step)).collect();
    lines.sort_by(|(a, _), (b, _)| b.worth.total_cmp(&a.worth));
    if depth > 0
        && let Some((leader, _)) = lines.first()
    {
        let least = least_worth_a_look(leader.worth);
        let count = lines.iter().take(FAVOURITES).take_while(|(line, _)| line.worth >= least).count();
        let (favourites, rest) = lines.split_at_mut(count);
        for (line, step) in favourites.iter_mut() {
            *line = line_from(step, depth);
        }
        // A shallower look may flatter a move, so the rest stay behind the favourites.
        let last_favourite = favourites.iter().map(|(line, _)| line.worth).fold(f32::MAX, f32::min);
        for (line, _) in rest {
            line.worth = line.worth.min(last_favourite);
        }
        lines.sort_by(|(a, _), (b, _)| b.worth.total_cmp(&a.worth));
    }
    lines.into_iter().map(|(line, _)| line).chain(fatal).collect()
}

/// The net is less sure of a bad position, so there a wider lead means less.
fn least_worth_a_look(leader: f32) -> f32 {
    leader - HOPELESS * (1.0 - leader.min(0.0)).sqrt()
}

/// What a known piece can do.
pub struct Prospect {
    pub worth: f32,
    /// The placement that is best after the most pieces. `None` if every one ends the game.
    pub usual: Option<Placement>,
}

impl StackNetWorld<'_> {
    fn line_from(&self, step: &Step, next: Option<Piece>, depth: usize) -> Line {
        let mut placements = vec![step.placement];
        let to_come = match next {
            _ if self.is_finished(&step.state) => 0.0,
            Some(next) => {
                let prospect = self.prospect(&step.state, next, depth);
                placements.extend(prospect.usual);
                prospect.worth
            }
            None => {
                let odds = self.odds_after(step.placement.pose.piece);
                let worth_of = |piece: Piece| self.prospect(&step.state, piece, depth.saturating_sub(1)).worth;
                Piece::ALL.into_iter().map(|piece| odds[piece as usize] * worth_of(piece)).sum()
            }
        };
        Line { placements, worth: step.reward + self.prices.discount * to_come }
    }

    /// `piece` is placed knowing the one after it, which may be any.
    pub fn prospect(&self, state: &StackState, piece: Piece, depth: usize) -> Prospect {
        let steps = self.steps(state, Deal::of(piece));
        let outlooks: Vec<ByPiece> = steps.iter().map(|step| self.outlook_through(step)).collect();
        let odds = self.odds_after(piece);
        let mut worth = 0.0;
        let mut best_after = [None; PIECES];
        for unseen in Piece::ALL {
            let best = self.best_step(&steps, &outlooks, unseen, depth);
            worth += odds[unseen as usize] * best.map_or(self.prices.top_out, |(_, worth)| worth);
            best_after[unseen as usize] = best.map(|(index, _)| index);
        }
        let times_best = |index: &usize| best_after.iter().filter(|&&best| best == Some(*index)).count();
        let usual = best_after.into_iter().flatten().max_by_key(times_best);
        Prospect { worth, usual: usual.map(|index| steps[index].placement) }
    }

    /// A step's reward, and what follows it, by the piece that comes next.
    pub fn outlook_through(&self, step: &Step) -> ByPiece {
        self.outlook(&step.state).map(|worth| step.reward + self.prices.discount * worth)
    }

    /// The index and the worth of the best step to make before `unseen`.
    fn best_step(&self, steps: &[Step], outlooks: &[ByPiece], unseen: Piece, depth: usize) -> Option<(usize, f32)> {
        let by_worth = |a: &(usize, f32), b: &(usize, f32)| a.1.total_cmp(&b.1);
        let at_a_glance = outlooks.iter().map(|outlook| outlook[unseen as usize]).enumerate();
        if depth == 0 {
            return at_a_glance.max_by(by_worth);
        }
        let mut ranked: Vec<(usize, f32)> = at_a_glance.collect();
        ranked.sort_by(|a, b| by_worth(b, a));
        let &(_, leader) = ranked.first()?;
        let least = least_worth_a_look(leader);
        let contenders = ranked.into_iter().take(BREADTH).take_while(|&(_, worth)| worth >= least);
        let looked_into = |(index, worth): (usize, f32)| {
            let step = &steps[index];
            if self.is_finished(&step.state) {
                return (index, worth);
            }
            (index, step.reward + self.prices.discount * self.prospect(&step.state, unseen, depth - 1).worth)
        };
        contenders.map(looked_into).max_by(by_worth)
    }

    /// The chance of each piece coming after this one.
    pub fn odds_after(&self, piece: Piece) -> ByPiece {
        let repeat = self.rules.queue.randomizer.repeats_in_a_thousand() as f32 / 1000.0;
        let other = (1.0 - repeat) / (PIECES - 1) as f32;
        Piece::ALL.map(|next| if next == piece { repeat } else { other })
    }
}
