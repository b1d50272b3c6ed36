//! Teaches the net by self-play: a position is worth what a search finds from it, under a fresh queue and random garbage.

use super::View;
use super::attack::{AttackWorld, Well};
use super::beam::{self, DISCOUNT, Effort, World};
use super::features::{Active, Bag, ROWS, Situation};
use super::net::{HIDDEN, Net, Row};
use crate::matrix::Piece;
use crate::rules::{Deal, Random, Rules, Stream};
use crate::search::moves::FastMoves;
use std::sync::Arc;

/// A position with the worth that the search found for it.
type Example = (Situation, f32);

/// Look-alike positions that all met the same pieces and garbage, so that luck cancels between them.
pub struct Lesson(Vec<Example>);

const QUEUE: usize = 6;
/// Taken off each piece's attack, to keep worth near zero.
const USUAL_ATTACK: f32 = 0.9;

/// Plays on and on, a queue at a time, and reports what it finds.
pub struct Explorer {
    rules: Arc<Rules>,
    fast: FastMoves,
    random: Random,
    /// The first is the one that play goes on from.
    positions: Vec<(Well, Option<Deal>)>,
    bag: Vec<Piece>,
}

impl Explorer {
    pub fn new(rules: &Arc<Rules>, seed: u64) -> Option<Self> {
        let fast = FastMoves::new(rules).filter(|_| AttackWorld::suits(rules))?;
        Some(Self {
            rules: rules.clone(),
            fast,
            random: Random::new(seed, Stream::Unrecorded),
            positions: Vec::new(),
            bag: Vec::new(),
        })
    }

    pub fn explore(&mut self, net: &Net, width: usize) -> Lesson {
        if self.positions.is_empty() || self.random.percent(2) {
            self.bag.clear();
            self.positions = vec![(Well::default(), Some(self.deal()))];
        }
        let bag = Bag::of(&self.bag);
        let queue: Vec<Deal> = (0..QUEUE).map(|_| self.deal()).collect();
        let (incoming, holes) = self.garbage();
        let ranks = [
            if self.random.percent(10) { self.random.below(300) } else { 0 },
            1 + self.random.below(30),
            self.random.below(300),
            self.random.below(3000),
        ];
        let usual = USUAL_ATTACK * (1.0 - DISCOUNT.powi(QUEUE as i32)) / (1.0 - DISCOUNT);
        let stack = *self.rules.board.empty_board().stack();
        let mut examples = Vec::new();
        for (well, spare) in std::mem::take(&mut self.positions) {
            let (Some(attack), Some(held)) = (&self.rules.attack, spare) else { continue };
            let view = View {
                stack,
                spare,
                queue: queue.clone(),
                chain: well.chain,
                incoming: 0,
                bag: Some(self.bag.clone()),
                rows_a_second: 0,
            };
            let mut world = AttackWorld::new(&self.rules, attack, &self.fast, net, &view);
            world.holes = holes;
            let (root, mut first) = (Well { incoming: (well.incoming + incoming).min(31), ..well }, Vec::new());
            [held, queue[0]].into_iter().for_each(|deal| world.placements(&root, deal, &mut first));
            let tree = beam::search(&world, root, &view, &first, Effort::Width(width));
            let situation =
                Situation { columns: well.columns, chain: well.chain, spare: held.piece, bag, incoming: well.incoming };
            examples.push((situation, tree.worth() - usual));
            if examples.len() == 1 {
                self.positions = tree.leaves(&ranks);
            }
        }
        Lesson(examples)
    }

    fn deal(&mut self) -> Deal {
        if self.bag.is_empty() {
            self.bag = Piece::ALL.to_vec();
        }
        Deal::of(self.bag.swap_remove(self.random.below(self.bag.len())))
    }

    /// About what a strong opponent gets through in one queue: often nothing, now and then a flood.
    fn garbage(&mut self) -> (u8, [u8; 32]) {
        let attacks = self.random.pick(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3]);
        let (mut rows, mut holes) = (0, [self.random.below(10) as u8; 32]);
        for _ in 0..attacks {
            holes[rows + 1..].fill(self.random.below(10) as u8);
            rows += self.random.pick(&[1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 6, 7]);
        }
        (rows as u8, holes)
    }
}

pub struct Learner {
    net: Net,
    /// A running average of the net, which is steadier and is the one that plays.
    average: Net,
    /// Each row's recent squared gradients, so that rare features learn in large steps.
    strain: Vec<f32>,
    memory: Vec<Lesson>,
    random: Random,
}

impl Learner {
    const MEMORY: usize = 150_000;
    const REHEARSALS: usize = 4;

    pub fn new(start: Option<Net>, seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Unrecorded);
        let net = start.unwrap_or_else(|| {
            let mut rows: Vec<Row> =
                (0..ROWS).map(|_| Row(std::array::from_fn(|_| (random.below(2001) as f32 - 950.0) * 3e-5))).collect();
            rows.push(Row(std::array::from_fn(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 })));
            Net { rows }
        });
        Self { average: net.clone(), net, strain: vec![50.0; ROWS + 1], memory: Vec::new(), random }
    }

    pub fn average(&self) -> &Net {
        &self.average
    }

    /// Learns from new lessons and rehearses old ones. Returns the mean squared error between look-alikes.
    pub fn learn(&mut self, lessons: Vec<Lesson>, rate: f32) -> f32 {
        let (count, mut error) = (lessons.len(), 0.0);
        for lesson in lessons {
            error += self.study(&lesson.0, rate);
            if self.memory.len() == Self::MEMORY {
                self.memory.swap_remove(self.random.below(Self::MEMORY));
            }
            self.memory.push(lesson);
            for _ in 0..Self::REHEARSALS {
                let old = self.memory[self.random.below(self.memory.len())].0.clone();
                self.study(&old, rate);
            }
        }
        for (average, row) in self.average.rows.iter_mut().zip(&self.net.rows) {
            average.0.iter_mut().zip(row.0).for_each(|(average, weight)| *average += 0.05 * (weight - *average));
        }
        error / count as f32
    }

    fn study(&mut self, examples: &[Example], rate: f32) -> f32 {
        const SHARED_LUCK: f32 = 0.8;
        let mirror = self.random.percent(50);
        let passes: Vec<_> = examples
            .iter()
            .map(|&(situation, worth)| {
                let active = Active::of(&if mirror { situation.mirrored() } else { situation });
                let (hidden, answer) = self.net.forward(&active);
                (active, hidden, answer - worth)
            })
            .collect();
        let shared = SHARED_LUCK * passes.iter().map(|pass| pass.2).sum::<f32>() / passes.len() as f32;
        let mut squared = 0.0;
        for (active, hidden, error) in &passes {
            let error = error - shared;
            squared += error * error / passes.len() as f32;
            let output = self.net.rows[ROWS].0;
            let inward: [f32; HIDDEN] =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * output[unit] } else { 0.0 });
            let size = |gradient: &[f32; HIDDEN]| gradient.iter().map(|part| part * part).sum::<f32>() / HIDDEN as f32;
            let (outward, inward_size) = (hidden.map(|value| error * value), size(&inward));
            active.rows().iter().for_each(|&row| self.descend(row.into(), &inward, inward_size, rate));
            self.descend(ROWS, &outward, size(&outward), rate / 4.0);
        }
        squared
    }

    fn descend(&mut self, row: usize, gradient: &[f32; HIDDEN], size: f32, rate: f32) {
        self.strain[row] = 0.9998 * self.strain[row] + size;
        let step = rate / self.strain[row].sqrt();
        self.net.rows[row].0.iter_mut().zip(gradient).for_each(|(weight, part)| *weight -= step * part);
    }
}
