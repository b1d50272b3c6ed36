//! The search's game for any other board and aim, judged by a few weighted facts about the stack.

use super::beam::{Successor, World};
use super::{Aim, View};
use crate::engine::{NoGarbage, RoundSoFar, lock_piece};
use crate::matrix::Stack;
use crate::rules::{Chain, Deal, QUAD_ROWS, Rules};
use crate::search::moves::{MoveGenerator, Placement};
use crate::search::surface::Surface;
use serde::Deserialize;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

/// Above so many rows a second, a high stack gets hard to pass.
const BRISK_GRAVITY: u64 = 25;
/// Above so many, pieces can only get to the sides downhill.
const HURRIED_GRAVITY: u64 = 50;
/// A step of more rows than this is a cliff.
const TALLEST_STEP: u8 = 2;
/// Further cells in the well cost no more.
const MOST_BLOCKING_CELLS: usize = 3;

/// What each fact about a stack costs or earns.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Weights {
    /// By the rows cleared.
    rewards: [f32; QUAD_ROWS as usize + 1],
    hole: f32,
    /// Paid after every piece. Without it, a hole that the queue happens to mend would be free.
    lasting_hole: f32,
    hole_row: f32,
    cover: f32,
    /// Each row of difference between neighbouring columns.
    step: f32,
    /// Each such row beyond [`TALLEST_STEP`].
    cliff: f32,
    /// Each row of a gap one wide, beyond the first.
    pit: f32,
    height: f32,
    /// Each squared row above the safe height.
    danger: f32,
    /// The safe height, as a share of the room that there is.
    safe_share: f32,
    ready_row: f32,
    blocked_well: f32,
}

/// The weights for each aim.
#[derive(Deserialize)]
struct WeightsFile {
    lines: Weights,
    quads: Weights,
}

static WEIGHTS: LazyLock<WeightsFile> =
    LazyLock::new(|| toml::from_str(include_str!("../../assets/bot/stacking.toml")).expect("the bot's tests load it"));

/// A position is just its stack. Chains earn nothing here, and garbage only lowers the height that counts as safe.
pub struct StackingWorld<'a> {
    rules: &'a Rules,
    moves: &'a MoveGenerator,
    weights: &'static Weights,
    /// Whether the right-hand column is kept open for quads.
    keeps_well: bool,
    safe_height: f32,
    hurried: bool,
}

impl<'a> StackingWorld<'a> {
    pub fn new(rules: &'a Rules, moves: &'a MoveGenerator, aim: Aim, view: &View) -> Self {
        let keeps_well = aim >= Aim::Quads;
        let weights = if keeps_well { &WEIGHTS.quads } else { &WEIGHTS.lines };
        let room = rules.board.rows() as f32 * usable_share(view.rows_a_second);
        let safe_height = room * weights.safe_share - view.incoming as f32;
        Self { rules, moves, weights, keeps_well, safe_height, hurried: view.rows_a_second > HURRIED_GRAVITY }
    }

    fn cost_of_holes(&self, surface: &Surface) -> f32 {
        self.weights.hole * surface.holes as f32
            + self.weights.hole_row * surface.hole_rows as f32
            + self.weights.cover * surface.cover as f32
    }

    fn add_steps(&self, cost: &mut f32, heights: &[u8], board_width: usize) {
        for (x, &[left, right]) in heights.array_windows().enumerate() {
            let step = left.abs_diff(right);
            let cliff = step.saturating_sub(TALLEST_STEP);
            *cost += self.weights.step * f32::from(step) + self.weights.cliff * f32::from(cliff);
            if self.hurried {
                let left_of_middle = x < board_width / 2 - 1;
                let uphill = if left_of_middle { left.saturating_sub(right) } else { right.saturating_sub(left) };
                *cost += self.weights.pit * f32::from(uphill);
            }
        }
    }

    fn add_pits(&self, cost: &mut f32, heights: &[u8]) {
        for (x, &height) in heights.iter().enumerate() {
            let neighbours = [x.wrapping_sub(1), x + 1].into_iter().filter_map(|beside| heights.get(beside));
            let depth = neighbours.min().map_or(0, |rim| rim.saturating_sub(height + 1));
            *cost += self.weights.pit * f32::from(depth);
        }
    }

    fn cost_of_height(&self, stack: &Stack) -> f32 {
        let height = stack.height() as f32;
        let excess = (height - self.safe_height).max(0.0);
        self.weights.height * height + self.weights.danger * excess.powi(2)
    }

    fn cost_of_well(&self, stack: &Stack, surface: &Surface) -> f32 {
        let well = stack.width() - 1;
        let blocking = stack.rows().iter().filter(|&row| row >> well & 1 == 1).count().min(MOST_BLOCKING_CELLS);
        let ready = surface.rows_ready(stack, well).min(QUAD_ROWS as usize);
        self.weights.blocked_well * blocking as f32 - self.weights.ready_row * ready as f32
    }
}

/// The faster pieces fall, the lower the stack must be for them to get past it.
fn usable_share(rows_a_second: u64) -> f32 {
    if rows_a_second > HURRIED_GRAVITY {
        0.5
    } else if rows_a_second > BRISK_GRAVITY {
        0.65
    } else {
        1.0
    }
}

impl World for StackingWorld<'_> {
    type State = Stack;

    fn placements(&self, stack: &Stack, deal: Deal, found: &mut Vec<Placement>) {
        self.moves.placements(stack, deal, found);
    }

    fn play(&self, stack: &Stack, placement: Placement, _: usize) -> Option<Successor<Stack>> {
        let mut stack = *stack;
        let piece = placement.locking(self.rules);
        let outcome =
            lock_piece(self.rules, piece, &mut stack, &mut Chain::default(), &mut NoGarbage, RoundSoFar::MIDGAME);
        if outcome.top_out.is_some() {
            return None;
        }
        let for_rows = self.weights.rewards[outcome.clear.rows.min(QUAD_ROWS) as usize];
        let reward = for_rows - self.weights.lasting_hole * stack.holes() as f32;
        Some(Successor { state: stack, reward })
    }

    fn worth(&self, stack: &Stack, _: Option<Deal>, _: usize) -> f32 {
        let surface = Surface::of(stack);
        let stacked_columns = if self.keeps_well { stack.width() - 1 } else { stack.width() };
        let heights = &surface.heights()[..stacked_columns];

        let mut cost = self.cost_of_holes(&surface);
        self.add_steps(&mut cost, heights, stack.width());
        self.add_pits(&mut cost, heights);
        cost += self.cost_of_height(stack);
        if self.keeps_well {
            cost += self.cost_of_well(stack, &surface);
        }
        -cost
    }

    fn digest(&self, stack: &Stack) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(stack.rows())
    }
}
