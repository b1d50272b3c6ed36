//! One player's board and pieces while their keys are timed. Shapes, kicks, spins and locks go by our own rules.

use super::garbage::{Meter, Moment};
use crate::engine::{LockingPiece, RoundSoFar, lock_piece};
use crate::matrix::{Board, Cell, Piece};
use crate::rules::{Chain, Deal, Dealer, Dealing, Gain, Level, Pose, Rules, Spun, Turn};

pub struct Well<'a> {
    rules: &'a Rules,
    board: Board,
    dealer: Dealer,
    hold: Option<Piece>,
    is_hold_used: bool,
    chain: Chain,
    so_far: RoundSoFar,
    lines: u32,
    pub level: Level,
    pub pose: Pose,
    spun: Spun,
    pub is_over: bool,
    pub meter: Meter<'a>,
}

impl<'a> Well<'a> {
    pub fn new(rules: &'a Rules, seed: u64, dealing: Dealing, meter: Meter<'a>) -> Self {
        let mut dealer = Dealer::new(rules.queue.randomizer, seed, dealing);
        Self {
            rules,
            board: rules.board.empty_board(),
            pose: rules.rotation.spawn(rules.board, dealer.deal(rules)),
            dealer,
            hold: None,
            is_hold_used: false,
            chain: Chain::default(),
            so_far: RoundSoFar { pieces: 0, sent: 0, gain: Gain::NONE },
            lines: 0,
            level: rules.levels.first,
            spun: Spun::No,
            is_over: false,
            meter,
        }
    }

    pub fn can_step(&self, step: Cell) -> bool {
        self.rules.rotation.step(self.board.stack(), self.pose, step).is_some()
    }

    /// Says whether there was room.
    pub fn step(&mut self, step: Cell) -> bool {
        let has_room = self.can_step(step);
        if has_room {
            self.pose = self.pose.moved(step);
            self.spun = Spun::No;
        }
        has_room
    }

    /// Says whether the piece turned.
    pub fn turn(&mut self, turn: Turn) -> bool {
        let Some(turned) = self.rules.rotation.turn(self.board.stack(), self.pose, turn) else { return false };
        self.pose = turned.pose;
        self.spun = turned.spun;
        true
    }

    /// Says whether hold could be used.
    pub fn hold(&mut self) -> bool {
        if self.is_hold_used || !self.rules.queue.hold {
            return false;
        }
        self.is_hold_used = true;
        let piece = self.hold.replace(self.pose.piece).unwrap_or_else(|| self.dealer.deal(self.rules).piece);
        self.enter(piece);
        true
    }

    /// Locks the piece where it is, and brings the next.
    pub fn lock(&mut self, moment: Moment) {
        let rules = self.rules;
        if let Some(rising) = rules.attack.as_ref().and_then(|attack| attack.rising) {
            self.so_far.gain = rising.gain(rules.time, moment.tick);
        }
        let piece = LockingPiece {
            cells: rules.rotation.cells(self.pose),
            spin: rules.rotation.spin(|cell| self.board.stack().blocked(cell), self.pose, self.spun),
            block: Deal::of(self.pose.piece).block(),
        };
        let outcome = lock_piece(rules, piece, &mut self.board, &mut self.chain, self.meter.at(moment), self.so_far);
        self.meter.note_sent(outcome.sent);
        self.so_far.pieces += 1;
        self.so_far.sent = self.so_far.sent.saturating_add(outcome.sent.rows());
        self.lines += outcome.clear.rows;
        self.level = rules.levels.after_clear(self.level, outcome.clear.rows, self.lines);
        self.is_hold_used = false;
        self.is_over = outcome.top_out.is_some();
        let next = self.dealer.deal(rules).piece;
        self.enter(next);
    }

    fn enter(&mut self, piece: Piece) {
        let stack = self.board.stack();
        self.pose = self.rules.spawn_after(self.chain, stack, Deal::of(piece));
        self.spun = Spun::No;
        self.is_over |= !stack.fits(self.rules.rotation.cells(self.pose));
    }
}
