//! A depth-first search that fills the lowest rows exactly.
//!
//! Each well's moves are found once and kept, whatever the queue, so thousands of queues cost little more than one.

use super::pieces_to_fill;
use crate::matrix::{Cell, Cells, Piece, Stack};
use crate::rules::{Deal, Rules};
use crate::search::moves::{Descent, MoveGenerator, Placement};
use crate::search::supply::Supply;
use enum_map::EnumMap;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::Arc;

pub const CELLS_PER_PIECE: usize = 4;
/// Bounds the time and the memory.
pub const MOST_POSITIONS: usize = 3_000_000;
/// All that a supply's digest tells apart.
pub const MOST_PIECES: usize = 20;
/// A well that lacks no more pieces than this is dropped at once if no pieces at all could fill it.
const LOOKAHEAD_FOR_MANY_QUEUES: usize = 4;

/// The search was cancelled, or was too large.
pub struct GaveUp;

/// The empty cells that are still to be filled, row after row from the floor. Every row has one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Gaps(u128);

/// An index into the solver's wells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct WellId(u32);

struct Well {
    gaps: Gaps,
    /// For each piece that has been tried, where the wells that it leads to are listed.
    moves: EnumMap<Piece, Option<Range<u32>>>,
    can_be_filled: Option<bool>,
}

pub struct Solver<'a> {
    rules: &'a Arc<Rules>,
    generator: MoveGenerator,
    width: usize,
    /// Every orientation of every piece, with its first cell at bit 0.
    shapes: Vec<(Piece, u128)>,
    /// For each column, the cells in it and to its left.
    up_to_column: Vec<u128>,
    wells: Vec<Well>,
    ids: FxHashMap<Gaps, WellId>,
    moves: Vec<WellId>,
    /// By well and by the supply's digest.
    verdicts: FxHashMap<(WellId, u64), bool>,
    lookahead: usize,
    cancelled: &'a dyn Fn() -> bool,
}

impl Gaps {
    fn pieces(self) -> usize {
        self.0.count_ones() as usize / CELLS_PER_PIECE
    }

    fn rows(self, width: usize) -> usize {
        ((u128::BITS - self.0.leading_zeros()) as usize).div_ceil(width)
    }

    fn at_bit_zero(self) -> u128 {
        self.0 >> self.0.trailing_zeros()
    }
}

impl<'a> Solver<'a> {
    pub fn new(rules: &'a Arc<Rules>, cancelled: &'a dyn Fn() -> bool) -> Self {
        let width = rules.board.columns();
        let left_column: u128 = (0..u128::BITS as usize / width).map(|y| 1 << (y * width)).sum();
        let shape = |piece, turns| Gaps(mask_of(rules.rotation.shape(piece, turns).at_origin(), width)).at_bit_zero();
        Self {
            rules,
            generator: MoveGenerator::new(rules, Descent::Free),
            width,
            shapes: Piece::ALL
                .into_iter()
                .flat_map(|piece| (0..4).map(move |turns| (piece, shape(piece, turns))))
                .collect(),
            up_to_column: (1..=width).map(|columns| left_column * ((1 << columns) - 1)).collect(),
            wells: Vec::new(),
            ids: FxHashMap::default(),
            moves: Vec::new(),
            verdicts: FxHashMap::default(),
            lookahead: 0,
            cancelled,
        }
    }

    /// Spends more on each well, which pays when many queues come to it.
    pub fn for_many_queues(self) -> Self {
        Self { lookahead: LOOKAHEAD_FOR_MANY_QUEUES, ..self }
    }

    /// Whether the lowest `rows`, which hold the whole stack, can be filled exactly.
    pub fn solves(&mut self, stack: &Stack, rows: usize, supply: Supply) -> Result<bool, GaveUp> {
        match self.first_well(stack, rows, supply)? {
            Some(well) => self.fills(well, supply),
            None => Ok(false),
        }
    }

    /// The same, with the way to do it.
    pub fn line(&mut self, stack: &Stack, rows: usize, mut supply: Supply) -> Result<Option<Vec<Placement>>, GaveUp> {
        let Some(mut well) = self.first_well(stack, rows, supply)? else { return Ok(None) };
        let mut stack = *stack;
        let mut rows = rows;
        let mut line = Vec::new();
        while self.gaps(well).0 != 0 {
            let Some((piece, next, rest)) = self.way_on(well, supply)? else { return Ok(None) };
            // The real stack is used, as it may have a full row that the well lacks.
            let mut placements = Vec::new();
            self.generator.placements(&stack, Deal::of(piece), &mut placements);
            let leads_on = |placement: &Placement| {
                let cells = placement.cells(self.rules);
                let mut after = stack;
                let cleared = after.place(cells).count_ones() as usize;
                cells.top() < rows as i8 && self.gaps_of(&after, rows - cleared) == self.gaps(next)
            };
            let Some(placement) = placements.into_iter().find(leads_on) else { return Ok(None) };
            rows -= stack.place(placement.cells(self.rules)).count_ones() as usize;
            line.push(placement);
            well = next;
            supply = rest;
        }
        Ok(Some(line))
    }

    /// `None` if the supply's cells can't come to the gaps.
    fn first_well(&mut self, stack: &Stack, rows: usize, supply: Supply) -> Result<Option<WellId>, GaveUp> {
        match pieces_to_fill(stack, rows) {
            Some(pieces) if (1..=supply.count()).contains(&pieces) => {
                if pieces > MOST_PIECES || rows * self.width > u128::BITS as usize {
                    return Err(GaveUp);
                }
                Ok(Some(self.id_of(self.gaps_of(stack, rows))))
            }
            _ => Ok(None),
        }
    }

    fn fills(&mut self, well: WellId, supply: Supply) -> Result<bool, GaveUp> {
        let pieces = self.gaps(well).pieces();
        if pieces == 0 {
            return Ok(true);
        }
        // The last pieces are quicker to try again than to look up.
        if pieces <= 2 {
            return Ok(self.way_on(well, supply)?.is_some());
        }
        let key = (well, supply.digest(pieces));
        if let Some(&verdict) = self.verdicts.get(&key) {
            return Ok(verdict);
        }
        if self.wells.len() > MOST_POSITIONS || (self.cancelled)() {
            return Err(GaveUp);
        }
        if self.verdicts.len() > MOST_POSITIONS {
            self.verdicts.clear();
        }
        let verdict = self.way_on(well, supply)?.is_some();
        self.verdicts.insert(key, verdict);
        Ok(verdict)
    }

    /// The first step of a solution: the piece, the well that it leaves, and the supply.
    fn way_on<'s>(&mut self, well: WellId, supply: Supply<'s>) -> Result<Option<(Piece, WellId, Supply<'s>)>, GaveUp> {
        for (piece, rest) in supply.choices() {
            for index in self.moves_of(well, piece) {
                let next = self.moves[index as usize];
                if self.fills(next, rest)? {
                    return Ok(Some((piece, next, rest)));
                }
            }
        }
        Ok(None)
    }

    /// Whether some pieces or other would do.
    fn can_be_filled(&mut self, well: WellId) -> bool {
        if let Some(known) = self.wells[well.0 as usize].can_be_filled {
            return known;
        }
        // Its moves lead only to wells that can be filled, as those are within the lookahead too.
        let can = self.gaps(well).0 == 0 || Piece::ALL.into_iter().any(|piece| !self.moves_of(well, piece).is_empty());
        self.wells[well.0 as usize].can_be_filled = Some(can);
        can
    }

    /// Indices into `moves`.
    fn moves_of(&mut self, well: WellId, piece: Piece) -> Range<u32> {
        if let Some(known) = &self.wells[well.0 as usize].moves[piece] {
            return known.clone();
        }
        let mut found = Vec::new();
        for gaps in self.gaps_after(self.gaps(well), piece) {
            let next = self.id_of(gaps);
            if gaps.pieces() > self.lookahead || self.can_be_filled(next) {
                found.push(next);
            }
        }
        let first = self.moves.len() as u32;
        self.moves.extend(found);
        let moves = first..self.moves.len() as u32;
        self.wells[well.0 as usize].moves[piece] = Some(moves.clone());
        moves
    }

    /// What each placement leaves, unless that is plainly hopeless. The lowest placements come first.
    fn gaps_after(&self, gaps: Gaps, piece: Piece) -> Vec<Gaps> {
        if gaps.pieces() == 1 && !self.shapes.contains(&(piece, gaps.at_bit_zero())) {
            return Vec::new();
        }
        let rows = gaps.rows(self.width);
        let full_row = (1 << self.width) - 1;
        let filled = (0..rows).map(|y| (!gaps.0 >> (y * self.width) & full_row) as u32);
        let mut placements = Vec::with_capacity(64);
        self.generator.placements_on_rows(filled, Deal::of(piece), &mut placements);
        let inside =
            placements.iter().map(|placement| placement.cells(self.rules)).filter(|cells| cells.top() < rows as i8);
        let mut masks: Vec<u128> = inside.map(|cells| mask_of(cells, self.width)).collect();
        masks.sort_unstable();
        let left = masks.into_iter().map(|mask| self.without_full_rows(gaps.0 & !mask, rows));
        left.filter(|&gaps| self.has_hope(gaps)).collect()
    }

    fn has_hope(&self, gaps: Gaps) -> bool {
        if gaps.pieces() == 1 {
            return self.shapes.iter().any(|&(_, shape)| shape == gaps.at_bit_zero());
        }
        // No piece can lie across two columns that have no gap side by side, so the gaps on each side come in fours.
        let side_by_side = gaps.0 & gaps.0 >> 1;
        let open = (0..gaps.rows(self.width)).fold(0, |open, y| open | (side_by_side >> (y * self.width)) as u32);
        let comes_in_fours =
            |x: usize| (gaps.0 & self.up_to_column[x]).count_ones().is_multiple_of(CELLS_PER_PIECE as u32);
        (0..self.width - 1).all(|x| open >> x & 1 == 1 || comes_in_fours(x))
    }

    fn without_full_rows(&self, mut gaps: u128, rows: usize) -> Gaps {
        let full_row = (1 << self.width) - 1;
        for start in (0..rows).rev().map(|y| y * self.width) {
            if gaps >> start & full_row == 0 {
                let below = gaps & ((1 << start) - 1);
                gaps = below | (gaps ^ below) >> self.width;
            }
        }
        Gaps(gaps)
    }

    fn gaps_of(&self, stack: &Stack, rows: usize) -> Gaps {
        let gaps_in = |y: usize| u128::from(!stack.rows().get(y).unwrap_or(&0) & stack.full_row()) << (y * self.width);
        self.without_full_rows((0..rows).map(gaps_in).sum(), rows)
    }

    fn gaps(&self, well: WellId) -> Gaps {
        self.wells[well.0 as usize].gaps
    }

    fn id_of(&mut self, gaps: Gaps) -> WellId {
        *self.ids.entry(gaps).or_insert_with(|| {
            self.wells.push(Well { gaps, moves: EnumMap::default(), can_be_filled: None });
            WellId(self.wells.len() as u32 - 1)
        })
    }
}

fn mask_of(cells: Cells, width: usize) -> u128 {
    cells.iter().map(|Cell { x, y }| 1 << (y as usize * width + x as usize)).sum()
}
