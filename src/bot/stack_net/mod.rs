//! The search's game on a 10-wide board without attack: the classics, sprints and digging, each judged by its own net.
//!
//! A stacking net gives seven answers, one for each piece that may be the next to place. So a search that ends where
//! the previews do still counts on knowing one piece ahead, as the player will.

mod discipline;
pub mod expectation;
mod features;

use super::View;
use super::beam::{Successor, World};
use super::columns::{Columns, ROWS};
use super::net::Net;
use crate::engine::{NoGarbage, Playfield, RoundSoFar, lock_piece};
use crate::matrix::Piece;
use crate::rules::{Chain, Deal, Rules};
use crate::search::moves::{FastMoves, Packed, Placement, Pull, Reach};
use discipline::Prices;

pub use discipline::Discipline;
pub use features::{Pace, StackSituation};

pub const HIDDEN_UNITS: usize = 64;
/// The height of the wells that the nets were trained in.
pub const WELL_ROWS: usize = 20;
pub const PIECES: usize = Piece::ALL.len();
/// With so few lines left of a race, finishing counts for more and more, and the shape of the stack for less.
const HOME_STRETCH: u8 = 8;
const PIECE_IN_THE_HOME_STRETCH: f32 = -0.5;

pub type StackNet = Net<StackSituation, HIDDEN_UNITS, PIECES>;
/// A number for each piece, in the order of [`Piece::ALL`].
pub type ByPiece = [f32; PIECES];

/// A position in this world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StackState {
    pub columns: Columns,
    /// They lie at the bottom, and only digging counts them.
    pub garbage_rows: u8,
    /// The NES's DAS counter.
    pub charge: u8,
    /// To the end of a race, if the search began in its home stretch. Otherwise it is [`Self::ENDLESS`].
    pub lines_left: u8,
}

impl StackState {
    pub const ENDLESS: u8 = u8::MAX;

    pub fn empty() -> Self {
        Self { columns: Columns::default(), garbage_rows: 0, charge: 0, lines_left: Self::ENDLESS }
    }
}

/// How pieces get to their places.
#[derive(Clone, Copy)]
pub enum Moves<'a> {
    /// With all the time in the world.
    Free(&'a FastMoves),
    Timed {
        reach: &'a Reach,
        pull: Pull,
    },
}

/// A placement, with what comes of it.
pub struct Step {
    pub placement: Placement,
    pub state: StackState,
    pub reward: f32,
}

pub struct StackNetWorld<'a> {
    rules: &'a Rules,
    net: &'a StackNet,
    discipline: Discipline,
    prices: &'static Prices,
    moves: Moves<'a>,
    pace: Pace,
    /// The pieces that a beam search has in view.
    queue: &'a [Deal],
}

impl<'a> StackNetWorld<'a> {
    pub fn new(rules: &'a Rules, net: &'a StackNet, discipline: Discipline, moves: Moves<'a>) -> Self {
        let pace = match (discipline, moves) {
            (Discipline::Nes | Discipline::Arcade, Moves::Timed { reach, pull }) => Pace::of(reach, pull),
            _ => Pace::default(),
        };
        Self { rules, net, discipline, prices: discipline.prices(), moves, pace, queue: &[] }
    }

    pub fn with_queue(self, queue: &'a [Deal]) -> Self {
        Self { queue, ..self }
    }

    pub fn start(&self, view: &View) -> StackState {
        let lines_left = view.lines_left.filter(|&lines| lines <= HOME_STRETCH.into()).map(|lines| lines as u8);
        StackState {
            columns: Columns::of(&view.stack),
            garbage_rows: if self.discipline == Discipline::Dig { view.garbage_rows } else { 0 },
            charge: view.charge,
            lines_left: lines_left.unwrap_or(StackState::ENDLESS),
        }
    }

    pub fn situation(&self, state: StackState) -> StackSituation {
        StackSituation { state, pace: self.pace }
    }

    /// Every placement of a piece that doesn't end the game.
    pub fn steps(&self, state: &StackState, deal: Deal) -> Vec<Step> {
        match self.moves {
            Moves::Free(_) => {
                let mut placements = Vec::with_capacity(48);
                self.placements(state, deal, &mut placements);
                placements.into_iter().filter_map(|placement| self.unhurried_step(state, placement)).collect()
            }
            Moves::Timed { reach, pull } => {
                let mut found = Vec::with_capacity(48);
                reach.placements(&state.columns.0, deal, pull, state.charge, &mut found);
                let mut steps = Vec::with_capacity(found.len());
                for reached in &found {
                    let late_move = if reached.is_late { self.prices.late_move } else { 0.0 };
                    let effort = late_move + self.prices.frame * reached.frames() as f32;
                    steps.extend(self.step(
                        &StackState { charge: reached.charge, ..*state },
                        reached.placement,
                        effort,
                    ));
                }
                steps
            }
        }
    }

    /// For a placement whose presses are not known.
    pub fn unhurried_step(&self, state: &StackState, placement: Placement) -> Option<Step> {
        let is_roofed = placement
            .cells(self.rules)
            .iter()
            .any(|cell| state.columns.0[cell.x as usize].unbounded_shr(cell.y as u32) != 0);
        self.step(state, placement, if is_roofed { self.prices.late_move } else { 0.0 })
    }

    #[inline]
    fn step(&self, before: &StackState, placement: Placement, effort: f32) -> Option<Step> {
        let piece = placement.locking(self.rules);
        // A piece too high for the columns is as good as a loss.
        if piece.cells.top() >= ROWS as i8 {
            return None;
        }
        let mut state = *before;
        let outcome = lock_piece(
            self.rules,
            piece,
            &mut state.columns,
            &mut Chain::default(),
            &mut NoGarbage,
            RoundSoFar::MIDGAME,
        );
        if outcome.top_out.is_some() {
            return None;
        }
        let dug = (outcome.cleared & ((1 << before.garbage_rows) - 1)).count_ones();
        state.garbage_rows -= dug as u8;
        if state.lines_left != StackState::ENDLESS {
            state.lines_left = state.lines_left.saturating_sub(outcome.clear.rows as u8);
        }
        let for_rows = self.prices.rows[outcome.clear.rows as usize] + self.prices.garbage_row * dug as f32;
        Some(Step { placement, state, reward: for_rows + effort + self.upkeep(&state) })
    }

    /// What a piece costs that leaves this position.
    #[inline]
    fn upkeep(&self, state: &StackState) -> f32 {
        if state.lines_left != StackState::ENDLESS {
            return PIECE_IN_THE_HOME_STRETCH;
        }
        let height = state.columns.height();
        let high_rows = height.saturating_sub(self.rules.board.rows() / 2);
        self.prices.piece
            + self.prices.hole_row * state.columns.rows_with_holes().count_ones() as f32
            + self.prices.row * height as f32
            + self.prices.high_row * high_rows as f32
    }

    /// The rewards to expect from here, by the piece that has to be placed first.
    #[inline]
    pub fn outlook(&self, state: &StackState) -> ByPiece {
        if self.is_finished(state) {
            return [0.0; PIECES];
        }
        let outputs = self.net.judge(&self.situation(*state));
        let outlook = outputs.map(|output| worth_of_output(output).max(self.prices.top_out));
        if state.lines_left == StackState::ENDLESS {
            return outlook;
        }
        let share_left = f32::from(state.lines_left) / f32::from(HOME_STRETCH);
        let to_finish = PIECE_IN_THE_HOME_STRETCH * pieces_to_finish(state);
        outlook.map(|worth| to_finish + share_left * worth)
    }
}

/// As if every piece fitted, and no row with a hole in it could be cleared.
fn pieces_to_finish(state: &StackState) -> f32 {
    const CELLS_OF_A_PIECE: f32 = 4.0;
    let spoilt = state.columns.rows_with_holes();
    let rows = (0..u32::BITS).filter(|y| spoilt >> y & 1 == 0).take(state.lines_left.into());
    let gaps_in = |y: u32| state.columns.0.iter().filter(|&column| column >> y & 1 == 0).count();
    1.0 + rows.map(gaps_in).sum::<usize>() as f32 / CELLS_OF_A_PIECE
}

/// Below zero, the net's outputs stand for ever larger losses. Otherwise it would spend itself on lost positions.
#[inline]
fn worth_of_output(output: f32) -> f32 {
    let below = if output < 0.0 { output } else { 0.0 };
    output - below * below / 4.0
}

/// The inverse of [`worth_of_output`].
pub fn output_for_worth(worth: f32) -> f32 {
    if worth < 0.0 { 2.0 - 2.0 * (1.0 - worth).sqrt() } else { worth }
}

/// For the beam search, whose rules have no hurry.
impl World for StackNetWorld<'_> {
    type State = StackState;

    fn placements(&self, state: &StackState, deal: Deal, found: &mut Vec<Placement>) {
        match self.moves {
            Moves::Free(moves) => moves.placements(&Packed::from_columns(&state.columns.0), deal.piece, found),
            Moves::Timed { .. } => found.extend(self.steps(state, deal).iter().map(|step| step.placement)),
        }
    }

    #[inline]
    fn play(&self, state: &StackState, placement: Placement, _: usize) -> Option<Successor<StackState>> {
        self.unhurried_step(state, placement).map(|Step { state, reward, .. }| Successor { state, reward })
    }

    /// Whatever piece comes, the spare one may be played instead.
    #[inline]
    fn worth(&self, state: &StackState, spare: Option<Deal>, played: usize) -> f32 {
        let outlook = self.outlook(state);
        let with_spare = spare.map_or(f32::MIN, |deal| outlook[deal.piece as usize]);
        match self.queue.get(played) {
            Some(next) => outlook[next.piece as usize].max(with_spare),
            None => outlook.into_iter().map(|worth| worth.max(with_spare)).sum::<f32>() / PIECES as f32,
        }
    }

    #[inline]
    fn is_finished(&self, state: &StackState) -> bool {
        state.lines_left == 0 || (self.discipline == Discipline::Dig && state.garbage_rows == 0)
    }

    fn digest(&self, state: &StackState) -> u64 {
        state.columns.digest(state.garbage_rows.into())
    }
}
