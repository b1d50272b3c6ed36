//! A game without time: the board, the pieces, and the moves that can be made on them.

use super::incoming::Incoming;
use super::{Garbage, Lock, Tally};
use crate::matrix::{Block, Board, Cell, Cells, Piece, Stack};
use crate::rules::{Chain, Deal, Dealer, Dealing, Fall, Level, LevelChange, Pose, Rules, Spin, Spun, TopOut, Turn};
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left = -1,
    Right = 1,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn step(self) -> Cell {
        Cell::new(self as i8, 0)
    }

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// What a game begins with. The randomizer takes over when `queue` is used up.
#[derive(Clone, Debug)]
pub struct StartingPosition {
    pub board: Board,
    pub queue: Vec<Deal>,
    pub hold: Option<Piece>,
    pub chain: Chain,
}

impl StartingPosition {
    pub fn empty(rules: &Rules) -> Self {
        Self { board: rules.board.empty_board(), queue: Vec::new(), hold: None, chain: Chain::default() }
    }
}

/// What a player asked of a piece before it appeared: an initial hold (IHS), and then initial turns (IRS).
#[derive(Clone, Copy, Debug, Default)]
pub struct InitialActions<'a> {
    pub hold: bool,
    pub turns: &'a [Turn],
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Active {
    deal: Deal,
    entry: Pose,
    pose: Pose,
    spun: Spun,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    rules: Arc<Rules>,
    board: Board,
    active: Option<Active>,
    hold: Option<Deal>,
    hold_used: bool,
    queue: VecDeque<Deal>,
    pub(super) dealer: Dealer,
    incoming: Incoming,
    tally: Tally,
    levels_rise: bool,
    top_out: Option<TopOut>,
}

impl Position {
    pub fn new(rules: Arc<Rules>, level: Level, seed: u64, dealing: Dealing, opening: StartingPosition) -> Self {
        let mut position = Self {
            board: rules.board.empty_board(),
            active: None,
            hold: None,
            hold_used: false,
            queue: VecDeque::new(),
            dealer: Dealer::new(rules.queue.randomizer, seed, dealing),
            incoming: Incoming::default(),
            tally: Tally { level, ..Tally::default() },
            levels_rise: true,
            top_out: None,
            rules,
        };
        position.load(opening);
        position
    }

    /// Replaces the board and the pieces, and keeps the counts.
    pub fn load(&mut self, opening: StartingPosition) {
        self.board = opening.board;
        self.queue = opening.queue.into();
        self.hold = opening.hold.filter(|_| self.rules.queue.hold).map(Deal::of);
        self.tally.chain = opening.chain;
        (self.hold_used, self.top_out) = (false, None);
        let deal = self.take_next();
        self.enter(deal, &[]);
    }

    /// The opening that would continue from here, with the active piece back at its spawn.
    pub fn starting_position(&self) -> StartingPosition {
        let queue = self.active.map(|active| active.deal).into_iter().chain(self.queue.iter().copied()).collect();
        StartingPosition {
            board: self.board.clone(),
            queue,
            hold: self.held().map(|deal| deal.piece),
            chain: self.tally.chain,
        }
    }

    /// The pieces after the active one, as far as asked. Beyond the previews, no player knows them.
    pub fn upcoming(&self, count: usize) -> Vec<Deal> {
        let mut dealer = self.dealer.clone();
        self.queue.iter().copied().chain(std::iter::repeat_with(|| dealer.deal(&self.rules))).take(count).collect()
    }

    pub fn keep_level(&mut self) {
        self.levels_rise = false;
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn stack(&self) -> &Stack {
        self.board.stack()
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn top_out(&self) -> Option<TopOut> {
        self.top_out
    }

    pub fn pose(&self) -> Option<Pose> {
        self.active.map(|active| active.pose)
    }

    pub fn cells(&self) -> Option<Cells> {
        self.pose().map(|pose| self.rules.rotation.cells(pose))
    }

    pub fn block(&self) -> Option<Block> {
        self.active.map(|active| active.deal.block())
    }

    /// Where the active piece would land.
    pub fn landing(&self) -> Option<Cells> {
        self.pose().map(|pose| self.rules.rotation.cells(self.rules.rotation.landed(self.stack(), pose)))
    }

    pub fn held(&self) -> Option<Deal> {
        self.hold
    }

    pub fn can_hold(&self) -> bool {
        self.rules.queue.hold && !self.hold_used
    }

    pub fn previews(&self) -> impl Iterator<Item = Deal> + '_ {
        self.queue.iter().copied().take(self.rules.queue.previews.get() as usize)
    }

    /// What is left in the bag after the previews, when pieces come from a bag.
    pub fn bag_left(&self) -> Option<Vec<Piece>> {
        self.dealer.bag_left().filter(|_| self.queue.len() == self.previews().count())
    }

    pub fn incoming_rows(&self) -> u32 {
        self.incoming.rows()
    }

    /// Whether the stack, with the garbage on its way, is in the top fifth of the well.
    pub fn in_danger(&self) -> bool {
        let rows = self.rules.board.rows();
        self.stack().height() + self.incoming_rows() as usize >= rows - rows / 5
    }

    pub fn receive(&mut self, garbage: Garbage) {
        self.incoming.push(garbage);
    }

    pub fn forget_garbage(&mut self) {
        self.incoming = Incoming::default();
    }

    /// Fills or empties a cell, unless the active piece is there.
    pub fn paint(&mut self, cell: Cell, filled: bool) {
        if !self.cells().is_some_and(|cells| cells.contains(cell)) {
            self.board.set(cell, filled.then_some(Block::Garbage));
        }
    }

    pub fn can_step(&self, step: Cell) -> bool {
        self.cells().is_some_and(|cells| self.stack().fits(cells.moved(step)))
    }

    /// Moves the piece if there is room.
    pub fn step(&mut self, step: Cell) -> bool {
        let free = self.can_step(step);
        if let Some(active) = self.active.as_mut().filter(|_| free) {
            (active.pose, active.spun) = (active.pose.moved(step), Spun::No);
        }
        free
    }

    /// Lowers the piece by up to `most` rows, and says how many. A `fall` earns its drop points.
    pub fn sink(&mut self, most: u64, fall: Option<Fall>) -> i8 {
        let room = self.cells().map_or(0, |cells| self.stack().drop_distance(cells));
        let rows = most.min(room as u64) as i8;
        if rows > 0 {
            self.step(Cell::new(0, -rows));
            self.tally.score += fall.map_or(0, |fall| self.rules.scoring.for_fall(fall, rows as u32));
        }
        rows
    }

    pub fn turn(&mut self, turn: Turn) -> bool {
        let Some(active) = &mut self.active else { return false };
        let Some(turned) = self.rules.rotation.turn(self.board.stack(), active.pose, turn) else { return false };
        (active.pose, active.spun) = turned;
        true
    }

    /// The spin that locking now would count as.
    pub fn spin(&self) -> Spin {
        let blocked = |cell| self.stack().blocked(cell);
        self.active.map_or(Spin::None, |active| self.rules.rotation.spin(blocked, active.pose, active.spun))
    }

    pub fn hold(&mut self) -> bool {
        let Some(active) = self.active.filter(|_| self.can_hold()) else { return false };
        let deal = self.swap_with_hold(active.deal);
        self.enter(deal, &[]);
        true
    }

    /// Brings the next piece.
    pub fn spawn(&mut self) {
        self.spawn_with(InitialActions::default());
    }

    /// Brings the next piece, first holding it and turning it as the player asked ahead.
    pub fn spawn_with(&mut self, initial: InitialActions) {
        if self.top_out.is_some() {
            return;
        }
        if self.levels_rise {
            self.tally.level = self.rules.levels.after_spawn(self.tally.level);
        }
        let next = self.take_next();
        let deal = if initial.hold && self.can_hold() { self.swap_with_hold(next) } else { next };
        self.enter(deal, initial.turns);
    }

    /// Locks the active piece where it is.
    pub fn lock(&mut self) -> Option<Lock> {
        self.lock_after_pushes(0)
    }

    /// Locks the active piece where it is, after so many steps of the soft drop that frame rules pay for.
    pub fn lock_after_pushes(&mut self, pushes: u32) -> Option<Lock> {
        self.lock_as(self.pose()?, self.spin(), pushes)
    }

    /// Locks the active piece as `pose`, on the caller's word that it could get there.
    pub fn place(&mut self, pose: Pose, spin: Spin) -> Option<Lock> {
        self.lock_as(pose, spin, 0)
    }

    fn lock_as(&mut self, pose: Pose, spin: Spin, pushes: u32) -> Option<Lock> {
        let Active { deal, entry, .. } = self.active.take()?;
        let (field, cells) = (self.rules.board, self.rules.rotation.cells(pose));
        if !self.stack().fits(cells) {
            self.top_out = Some(TopOut::BlockOut);
            return None;
        }
        let (before, block) = (self.board.clone(), Deal { piece: pose.piece, ..deal }.block());
        for cell in cells.iter().filter(|cell| cell.y < field.kept_rows() as i8) {
            self.board.set(cell, Some(block));
        }
        self.top_out = field.ends_before_clear(cells).then_some(TopOut::TopRow);
        let cleared = if self.top_out.is_some() { 0 } else { self.board.clear_full_rows() };
        let clear = self.tally.chain.extend(cleared.count_ones(), spin, self.board.stack().height() == 0);
        let held_garbage = |&y: &usize| cleared >> y & 1 == 1 && before.row(y).contains(&Some(Block::Garbage));
        let dug = (0..before.stack().height()).filter(held_garbage).count() as u32;
        let levels = self.score(clear, pushes);
        let attack = self.rules.attack.as_ref().map_or(0, |attack| attack.sent(clear));
        self.tally.attack += attack;
        let sent = self.incoming.cancel(attack);
        if field.locks_out(cells, clear.rows) {
            self.top_out = Some(TopOut::LockOut);
        }
        let risen = if cleared == 0 { self.raise_garbage() } else { 0 };
        let (hold, score) = (self.hold.map(|deal| deal.piece), self.tally.score);
        let lock = Lock {
            before,
            entry,
            pose,
            cells,
            block,
            hold,
            clear,
            cleared,
            dug,
            sent,
            risen,
            levels,
            score,
            presses: 0,
        };
        self.tally.count_lock(&lock);
        self.hold_used = false;
        Some(lock)
    }

    /// Pays for a lock, and returns the level before and after it.
    fn score(&mut self, clear: crate::rules::Clear, pushes: u32) -> LevelChange {
        let (tally, levels) = (&mut self.tally, self.rules.levels);
        let before = tally.level;
        tally.lines += clear.rows;
        if self.levels_rise {
            tally.level = levels.after_clear(before, clear.rows, tally.lines);
        }
        tally.score = tally.score.saturating_add(self.rules.scoring.for_lock(
            clear,
            tally.chain,
            LevelChange { before, after: tally.level },
            pushes,
        ));
        if self.levels_rise {
            tally.level = levels.after_score(tally.level, tally.score);
        }
        LevelChange { before, after: tally.level }
    }

    fn raise_garbage(&mut self) -> u32 {
        let mut risen = 0;
        while risen < Garbage::MOST_AT_ONCE
            && self.top_out.is_none()
            && let Some(hole) = self.incoming.take_row()
        {
            if self.stack().height() >= self.rules.board.kept_rows() {
                self.top_out = Some(TopOut::Buried);
            } else {
                self.board.push_garbage(hole);
                risen += 1;
            }
        }
        risen
    }

    fn swap_with_hold(&mut self, deal: Deal) -> Deal {
        self.hold_used = true;
        self.hold.replace(deal).unwrap_or_else(|| self.take_next())
    }

    fn take_next(&mut self) -> Deal {
        let deal = self.queue.pop_front().unwrap_or_else(|| self.dealer.deal(&self.rules));
        while self.queue.len() < self.rules.queue.previews.get() as usize {
            self.queue.push_back(self.dealer.deal(&self.rules));
        }
        self.tally.count_deal(deal.piece);
        deal
    }

    fn enter(&mut self, deal: Deal, turns: &[Turn]) {
        let (rotation, stack) = (&self.rules.rotation, self.board.stack());
        let unturned = rotation.spawn(self.rules.board, deal);
        let pose = turns.iter().fold(unturned, |pose, &turn| rotation.turn_at_spawn(stack, pose, turn));
        if stack.fits(rotation.cells(pose)) || self.rules.board.spawns_overlapping() {
            let (entry, pose) = (rotation.stepped_in(stack, unturned), rotation.stepped_in(stack, pose));
            self.active = Some(Active { deal, entry, pose, spun: Spun::No });
        } else {
            (self.active, self.top_out) = (None, Some(TopOut::BlockOut));
        }
    }
}
