//! The search's game for any other board and aim, judged by a few weighted facts about the stack.

use super::beam::World;
use super::{Aim, View};
use crate::matrix::Stack;
use crate::rules::{Deal, Rules};
use crate::search::moves::{MoveGenerator, Placement};
use crate::search::surface::Surface;
use serde::Deserialize;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Weights {
    rewards: [f32; 5],
    hole: f32,
    /// Paid after every piece. Without it, a hole that the queue happens to mend would be free.
    lasting_hole: f32,
    hole_row: f32,
    cover: f32,
    /// Each row of difference between neighbouring columns, and each beyond the second.
    step: f32,
    cliff: f32,
    /// Each row of a gap one wide, beyond the first.
    pit: f32,
    height: f32,
    danger: f32,
    safe_share: f32,
    ready_row: f32,
    blocked_well: f32,
}

#[derive(Deserialize)]
struct Styles {
    lines: Weights,
    quads: Weights,
}

static STYLES: LazyLock<Styles> =
    LazyLock::new(|| toml::from_str(include_str!("../../assets/bot/stacking.toml")).expect("the bot's tests load it"));

pub struct StackingWorld<'a> {
    rules: &'a Rules,
    generator: &'a MoveGenerator,
    weights: &'static Weights,
    /// Whether the right-hand column is kept open for quads.
    keeps_well: bool,
    safe_height: f32,
    /// Whether pieces fall so fast that they can only get to the sides downhill.
    hurried: bool,
}

impl<'a> StackingWorld<'a> {
    pub fn new(rules: &'a Rules, generator: &'a MoveGenerator, aim: Aim, view: &View) -> Self {
        let keeps_well = aim != Aim::Lines;
        let weights = if keeps_well { &STYLES.quads } else { &STYLES.lines };
        // The faster pieces fall, the lower the stack must be for them to get past it.
        let room = rules.board.rows() as f32
            * match view.rows_a_second {
                ..=25 => 1.0,
                26..=50 => 0.65,
                _ => 0.5,
            };
        let safe_height = room * weights.safe_share - view.incoming as f32;
        Self { rules, generator, weights, keeps_well, safe_height, hurried: view.rows_a_second > 50 }
    }
}

impl World for StackingWorld<'_> {
    type Node = Stack;

    fn placements(&self, stack: &Stack, deal: Deal, found: &mut Vec<Placement>) {
        self.generator.placements(stack, deal, found);
    }

    fn play(&self, stack: &Stack, placement: Placement) -> Option<(Stack, f32)> {
        let (mut stack, cells, field) = (*stack, placement.cells(self.rules), self.rules.board);
        let rows = stack.place(cells).count_ones();
        let lost = field.ends_before_clear(cells) || field.locks_out(cells, rows);
        let holes = stack
            .rows()
            .iter()
            .rev()
            .scan(0, |roofed, row| Some((std::mem::replace(roofed, *roofed | row) & !row).count_ones()));
        let reward = self.weights.rewards[rows.min(4) as usize] - self.weights.lasting_hole * holes.sum::<u32>() as f32;
        (!lost).then_some((stack, reward))
    }

    fn worth(&self, stack: &Stack, _: Option<Deal>, _: usize) -> f32 {
        let (weights, surface) = (self.weights, Surface::of(stack));
        let all = surface.heights();
        let heights = &all[..all.len() - usize::from(self.keeps_well)];
        let mut cost = weights.hole * surface.holes as f32
            + weights.hole_row * surface.hole_rows as f32
            + weights.cover * surface.cover as f32;
        for (x, pair) in heights.windows(2).enumerate() {
            let step = pair[0].abs_diff(pair[1]);
            cost += weights.step * f32::from(step) + weights.cliff * f32::from(step.saturating_sub(2));
            let [inner, outer] = if x < all.len() / 2 - 1 { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            cost += if self.hurried { weights.pit * f32::from(outer.saturating_sub(inner)) } else { 0.0 };
        }
        for (x, &height) in heights.iter().enumerate() {
            let rim = [x.wrapping_sub(1), x + 1].into_iter().filter_map(|beside| heights.get(beside)).min();
            cost += weights.pit * f32::from(rim.map_or(0, |rim| rim.saturating_sub(height + 1)));
        }
        let tallest = stack.height() as f32;
        cost += weights.height * tallest + weights.danger * (tallest - self.safe_height).max(0.0).powi(2);
        if self.keeps_well {
            let well = all.len() - 1;
            let blocking = stack.rows().iter().filter(|&row| row >> well & 1 == 1).count();
            cost += weights.blocked_well * blocking.min(3) as f32
                - weights.ready_row * surface.rows_ready(stack, well).min(4) as f32;
        }
        -cost
    }

    fn digest(&self, stack: &Stack) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(stack.rows())
    }
}
