//! The search's game when playing for attack: a 10-wide well held by columns, judged by the trained net.

use super::beam::World;
use super::features::{Bag, Columns, Situation};
use super::{Net, View};
use crate::engine::Garbage;
use crate::matrix::Piece;
use crate::rules::{Attack, Chain, Deal, Rules};
use crate::search::moves::{FastMoves, Packed, Placement};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default)]
pub struct Well {
    pub columns: Columns,
    pub chain: Chain,
    pub incoming: u8,
}

pub struct AttackWorld<'a> {
    rules: &'a Rules,
    attack: &'a Attack,
    fast: &'a FastMoves,
    net: &'a Net,
    /// The bag after each number of pieces from the queue.
    bags: Vec<Bag>,
    /// Where incoming garbage is taken to have its hole, by how many rows are still waiting.
    pub holes: [u8; 32],
}

impl<'a> AttackWorld<'a> {
    pub fn suits(rules: &Arc<Rules>) -> bool {
        rules.attack.is_some() && rules.rotation.spins && FastMoves::new(rules).is_some()
    }

    pub fn new(rules: &'a Rules, attack: &'a Attack, fast: &'a FastMoves, net: &'a Net, view: &View) -> Self {
        let mut bags = vec![view.bag.as_deref().map_or(Bag::FULL, Bag::of)];
        for deal in view.queue.iter().rev() {
            bags.push(if view.bag.is_some() { bags[bags.len() - 1].before_dealing(deal.piece) } else { Bag::FULL });
        }
        bags.reverse();
        // No player knows where the hole will be. Under the tallest column is the careful guess.
        let tallest = (0..view.stack.width()).max_by_key(|&x| view.stack.column_height(x)).unwrap_or(0);
        Self { rules, attack, fast, net, bags, holes: [tallest as u8; 32] }
    }

    /// Rows too high to pack are left out. They can only stand at the sides, or the game would be over.
    pub fn root(&self, view: &View) -> Well {
        let rows = || view.stack.rows().iter().take(Packed::ROWS).enumerate();
        let columns = std::array::from_fn(|x| rows().map(|(y, row)| (row >> x & 1) << y).sum());
        Well { columns, chain: view.chain, incoming: view.incoming.min(31) as u8 }
    }
}

impl World for AttackWorld<'_> {
    type Node = Well;

    fn placements(&self, well: &Well, deal: Deal, found: &mut Vec<Placement>) {
        self.fast.placements(&Packed::from_columns(&well.columns), deal.piece, found);
    }

    #[inline]
    fn play(&self, well: &Well, placement: Placement) -> Option<(Well, f32)> {
        let (mut well, cells) = (*well, placement.cells(self.rules));
        if cells.top() >= Packed::ROWS as i8 {
            return None;
        }
        cells.iter().for_each(|cell| well.columns[cell.x as usize] |= 1 << cell.y);
        let mut full = well.columns.iter().fold(!0, |full, column| full & column);
        let rows = full.count_ones();
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            well.columns = well.columns.map(|column| column & below | column >> 1 & !below);
            full &= below;
        }
        if self.rules.board.locks_out(cells, rows) {
            return None;
        }
        let sent = self.attack.sent(well.chain.extend(rows, placement.spin, rows > 0 && well.columns == [0; 10]));
        well.incoming = well.incoming.saturating_sub(sent.min(255) as u8);
        if rows == 0 && well.incoming > 0 {
            for _ in 0..well.incoming.min(Garbage::MOST_AT_ONCE as u8) {
                let hole = usize::from(self.holes[usize::from(well.incoming)]);
                well.columns =
                    std::array::from_fn(|x| (well.columns[x] << 1 | u32::from(x != hole)) & ((1 << Packed::ROWS) - 1));
                well.incoming -= 1;
            }
        }
        Some((well, sent as f32))
    }

    #[inline]
    fn worth(&self, well: &Well, spare: Option<Deal>, played: usize) -> f32 {
        let spare = spare.map_or(Piece::O, |deal| deal.piece);
        self.net.worth(&Situation {
            columns: well.columns,
            chain: well.chain,
            spare,
            bag: self.bags[played],
            incoming: well.incoming,
        })
    }

    fn digest(&self, well: &Well) -> u64 {
        let state =
            u64::from(well.chain.clears) << 16 | u64::from(well.chain.difficult.min(1)) << 8 | u64::from(well.incoming);
        well.columns
            .iter()
            .fold(state, |hash, &column| (hash.rotate_left(23) ^ u64::from(column)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
