//! The search's game when playing for attack: a 10-wide stack held by columns, judged by the trained net.

mod bold_features;
mod features;
mod league_features;
mod nets;

use super::View;
use super::beam::{Successor, World};
use super::columns::{Columns, ROWS};
use crate::engine::{GarbageQueue, Playfield, RoundSoFar, lock_piece};
use crate::matrix::{Block, Cell, Piece};
use crate::rules::{Chain, Clear, Deal, Field, Gain, Queue, Rotation, Rules};
use crate::search::moves::{FastMoves, Packed, Placement};

pub use bold_features::BoldSituation;
pub use features::{AttackSituation, Bag};
pub use league_features::LeagueSituation;
#[cfg(test)]
pub use nets::AttackNet;
pub use nets::{AttackJudge, AttackStyle};

/// More garbage than this on its way is counted as this much.
pub const MOST_INCOMING: u8 = 31;

/// The hole of the next row of garbage to rise, by how many rows are waiting.
pub type Holes = [u8; MOST_INCOMING as usize + 1];

/// A position in the attack world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AttackState {
    pub field: AttackField,
    pub chain: Chain,
    /// Rows of garbage, at most [`MOST_INCOMING`].
    pub incoming: u8,
}

impl AttackState {
    pub fn of(view: &View) -> Self {
        let incoming = view.incoming.min(MOST_INCOMING.into()) as u8;
        let field = AttackField { columns: Columns::of(&view.stack), garbage_rows: view.garbage_rows.min(ROWS as u8) };
        Self { field, chain: view.chain, incoming }
    }

    pub fn situation(self, spare: Piece, bag: Bag) -> AttackSituation {
        let Self { field: AttackField { columns, garbage_rows }, chain, incoming } = self;
        AttackSituation { columns, chain, spare, bag, incoming, garbage_rows }
    }
}

/// A stack that knows where its garbage is, which is always at the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AttackField {
    columns: Columns,
    garbage_rows: u8,
}

impl AttackField {
    /// A bit for each row of garbage.
    #[inline]
    fn garbage(&self) -> u32 {
        (1 << self.garbage_rows) - 1
    }
}

impl Playfield for AttackField {
    #[inline]
    fn height(&self) -> usize {
        self.columns.height()
    }

    #[inline]
    fn fill(&mut self, cell: Cell, block: Block) {
        self.columns.fill(cell, block);
    }

    #[inline]
    fn has_full_row_of_garbage(&self) -> bool {
        self.columns.full_rows() & self.garbage() != 0
    }

    #[inline]
    fn clear_full_rows(&mut self) -> u64 {
        let cleared = self.columns.clear_full_rows();
        if cleared != 0 {
            self.garbage_rows -= (cleared as u32 & self.garbage()).count_ones() as u8;
        }
        cleared
    }

    #[inline]
    fn push_garbage(&mut self, hole: usize) {
        self.columns.push_garbage(hole);
        self.garbage_rows = (self.garbage_rows + 1).min(ROWS as u8);
    }
}

/// A state's incoming garbage, with the holes that the world takes it to have.
struct GuessedGarbage<'a> {
    rows: &'a mut u8,
    holes: &'a Holes,
}

impl GarbageQueue for GuessedGarbage<'_> {
    #[inline]
    fn rows(&self) -> u32 {
        (*self.rows).into()
    }

    #[inline]
    fn take_row(&mut self) -> Option<usize> {
        let waiting = *self.rows;
        *self.rows = waiting.checked_sub(1)?;
        Some(self.holes[usize::from(waiting)].into())
    }
}

/// The reward for a placement is its attack. The rules must pass [`Self::suits`].
pub struct AttackWorld<'a> {
    rules: &'a Rules,
    moves: &'a FastMoves,
    net: &'a dyn AttackJudge,
    /// The bag after each number of pieces from the queue.
    bags: Vec<Bag>,
    holes: Holes,
    so_far: RoundSoFar,
    /// Only a perfect clear within so many pieces earns its bonus.
    perfect_clear_sight: usize,
}

impl<'a> AttackWorld<'a> {
    /// Whether this world plays these rules truly. Every field is named, so that a new one must be decided here.
    pub fn suits(rules: &Rules) -> bool {
        let Rules {
            attack,
            rotation,
            board,
            queue,
            // These don't bear on play.
            version: _,
            name: _,
            about: _,
            look: _,
            // The search knows no time. Its first move is chosen among those that keys can really reach.
            time: _,
            controls: _,
            gravity: _,
            lock: _,
            delays: _,
            // It plays for attack alone.
            levels: _,
            scoring: _,
            grades: _,
        } = rules;
        let Rotation {
            // The net was trained to build for them.
            spins,
            // The placements come with their spins.
            immobile: _,
            upgrading_kick: _,
            // The fast path's gate decides on these.
            kicks: _,
            flip: _,
            random_orientation: _,
            spawn: _,
            shapes: _,
        } = rotation;
        let Field {
            // The fast path's gate decides on the size.
            width: _,
            height: _,
            hidden: _,
            // `lock_piece` applies it, as it does the tables of attack.
            game_over: _,
            // The search never counts on one.
            clutch: _,
        } = board;
        let Queue {
            // The view shows the search only the pieces, the hold and the bag that the rules give.
            randomizer: _,
            previews: _,
            hold: _,
            // These only help to get a piece to its place.
            hard_drop: _,
            ghost: _,
            ghost_ends: _,
        } = queue;
        attack.is_some() && *spins && FastMoves::suits(rules)
    }

    pub fn new(rules: &'a Rules, moves: &'a FastMoves, net: &'a dyn AttackJudge, view: &View) -> Self {
        // No player knows where the hole will be. Under the tallest column is the careful guess.
        let tallest = (0..view.stack.width()).max_by_key(|&x| view.stack.column_height(x)).unwrap_or(0);
        Self {
            rules,
            moves,
            net,
            bags: bags_through_queue(view),
            holes: [tallest as u8; _],
            so_far: view.so_far,
            perfect_clear_sight: usize::MAX,
        }
    }

    pub fn with_sight(self, perfect_clear_sight: usize) -> Self {
        Self { perfect_clear_sight, ..self }
    }

    /// For training and tests, which know where the holes are.
    pub fn with_holes(self, holes: Holes) -> Self {
        Self { holes, ..self }
    }
}

/// The view gives the bag after the whole queue, so the earlier ones are found by dealing backwards.
fn bags_through_queue(view: &View) -> Vec<Bag> {
    let Some(left) = &view.bag else { return vec![Bag::FULL; view.queue.len() + 1] };
    let mut bags = vec![Bag::of(left); view.queue.len() + 1];
    for (played, deal) in view.queue.iter().enumerate().rev() {
        bags[played] = bags[played + 1].before_dealing(deal.piece);
    }
    bags
}

impl World for AttackWorld<'_> {
    type State = AttackState;

    fn placements(&self, state: &AttackState, deal: Deal, found: &mut Vec<Placement>) {
        self.moves.placements(&Packed::from_columns(&state.field.columns.0), deal.piece, found);
    }

    #[inline]
    fn play(&self, state: &AttackState, placement: Placement, played: usize) -> Option<Successor<AttackState>> {
        let piece = placement.locking(self.rules);
        // A piece too high for the columns is as good as a loss.
        if piece.cells.top() >= ROWS as i8 {
            return None;
        }
        let mut state = *state;
        let mut garbage = GuessedGarbage { rows: &mut state.incoming, holes: &self.holes };
        // What a line sends on its way is left out, which only matters to the opener phase.
        let so_far = RoundSoFar { pieces: self.so_far.pieces.saturating_add(played as u32), ..self.so_far };
        let outcome = lock_piece(self.rules, piece, &mut state.field, &mut state.chain, &mut garbage, so_far);
        if outcome.top_out.is_some() {
            return None;
        }
        let attack = match &self.rules.attack {
            Some(table) if outcome.clear.perfect && played >= self.perfect_clear_sight => {
                table.salvo(Clear { perfect: false, ..outcome.clear }, Gain::NONE)
            }
            // The nets were trained on attack that has not risen.
            Some(table) if so_far.gain != Gain::NONE => table.salvo(outcome.clear, Gain::NONE),
            _ => outcome.attack,
        };
        Some(Successor { state, reward: attack.rows() as f32 })
    }

    #[inline]
    fn worth(&self, state: &AttackState, spare: Option<Deal>, played: usize) -> f32 {
        // The net knows no empty hold, so that counts as the least useful piece.
        let spare = spare.map_or(Piece::O, |deal| deal.piece);
        self.net.worth(&state.situation(spare, self.bags[played]))
    }

    fn discount(&self) -> f32 {
        self.net.discount()
    }

    fn digest(&self, state: &AttackState) -> u64 {
        let has_surge = self.rules.attack.as_ref().is_some_and(|attack| attack.surge.is_some());
        let back_to_back = if has_surge { state.chain.difficult } else { state.chain.difficult.min(1) };
        let chain = u64::from(state.chain.clears) << 32 | u64::from(back_to_back) << 8;
        state.field.columns.digest(chain | u64::from(state.incoming))
    }
}
