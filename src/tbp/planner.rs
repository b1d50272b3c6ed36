//! Our bot's thinking under the protocol, which never says how much time there is.
//!
//! A beam can't be widened afterwards, so the search is made in passes: a quick one, then one sized to end just before
//! the host usually asks, and then ever longer ones.

use super::messages::{Move, StartMessage};
use super::state::{GameState, StateError};
use crate::bot::{Bot, Effort, Line, View};
use crate::matrix::Piece;
use crate::rules::Rules;
use crate::search::moves::{Descent, MoveGenerator};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Enough for a sound move in about a millisecond, should `suggest` come at once.
const QUICK_WIDTH: usize = 12;
const SHORTEST_PASS: Duration = Duration::from_millis(2);
const LONGEST_PASS: Duration = Duration::from_millis(800);
/// The share of the host's usual wait that the main pass aims to fill.
const SHARE_OF_WAIT: f32 = 0.9;
/// An interrupted pass that has had this share of its time still beats the one before.
const NEARLY_DONE: f32 = 0.85;
const WAITS_REMEMBERED: usize = 4;
const MOST_SUGGESTIONS: usize = 12;

/// The game that the host has described, and the best moves found for it so far.
pub struct Planner {
    bot: Bot,
    generator: MoveGenerator,
    /// `None` between games.
    state: Option<GameState>,
    /// `None` until the quick pass has been made on this state.
    findings: Option<Findings>,
    changed_at: Instant,
    /// How long the host waited before its last few `suggest`s.
    waits: VecDeque<Duration>,
}

/// The result of the last pass that counted.
struct Findings {
    lines: Vec<Line>,
    next_pass: Duration,
}

impl Planner {
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self {
            bot: Bot::strongest(rules),
            generator: MoveGenerator::new(rules, Descent::Free),
            state: None,
            findings: None,
            changed_at: Instant::now(),
            waits: VecDeque::new(),
        }
    }

    pub fn start(&mut self, start: StartMessage) -> Result<(), StateError> {
        self.stop();
        self.state = Some(GameState::from_start(start)?);
        Ok(())
    }

    pub fn play(&mut self, played: Move) -> Result<(), StateError> {
        self.forget_findings();
        match &mut self.state {
            Some(state) => state.play(self.bot.rules(), played),
            None => Ok(()),
        }
    }

    pub fn reveal(&mut self, piece: Piece) {
        self.forget_findings();
        if let Some(state) = &mut self.state {
            state.reveal(piece);
        }
    }

    pub fn stop(&mut self) {
        self.forget_findings();
        self.state = None;
    }

    fn forget_findings(&mut self) {
        self.findings = None;
        self.changed_at = Instant::now();
    }

    pub fn has_more_to_think(&self) -> bool {
        self.state.is_some() && self.findings.as_ref().is_none_or(|findings| findings.next_pass <= LONGEST_PASS)
    }

    /// Makes the next pass.
    pub fn think(&mut self, interrupted: &dyn Fn() -> bool) {
        let Some(view) = self.state.as_ref().map(GameState::view) else { return };
        match &self.findings {
            None => self.quick_pass(&view),
            Some(findings) => self.timed_pass(&view, findings.next_pass, interrupted),
        }
    }

    /// The best move first. The rest are there in case the host's rules forbid it.
    pub fn suggest(&mut self) -> Vec<Move> {
        self.waits.push_front(self.changed_at.elapsed());
        self.waits.truncate(WAITS_REMEMBERED);
        let Some(view) = self.state.as_ref().map(GameState::view) else { return Vec::new() };
        if self.findings.is_none() {
            self.quick_pass(&view);
        }
        let searched = self.findings.iter().flat_map(|findings| &findings.lines);
        let every_move = self.search(&view.limited_to(1), Effort::Width(1));
        let mut placements = Vec::new();
        for line in searched.chain(&every_move) {
            if !placements.contains(&line.first()) {
                placements.push(line.first());
            }
        }
        let moves = placements.into_iter().filter_map(|placement| Move::of(self.bot.rules(), placement));
        moves.take(MOST_SUGGESTIONS).collect()
    }

    fn quick_pass(&mut self, view: &View) {
        let lines = self.search(view, Effort::Width(QUICK_WIDTH));
        let usual_wait = self.waits.iter().min().copied().unwrap_or_default();
        let time_left = usual_wait.mul_f32(SHARE_OF_WAIT).saturating_sub(self.changed_at.elapsed());
        self.findings = Some(Findings { lines, next_pass: time_left.clamp(SHORTEST_PASS, LONGEST_PASS) });
    }

    fn timed_pass(&mut self, view: &View, allowed: Duration, interrupted: &dyn Fn() -> bool) {
        let began = Instant::now();
        let share_gone = || began.elapsed().div_duration_f32(allowed);
        let lines = self.search(view, Effort::Time(&|| if interrupted() { f32::MAX } else { share_gone() }));
        if !interrupted() || share_gone() > NEARLY_DONE {
            self.findings = Some(Findings { lines, next_pass: allowed * 2 });
        }
    }

    fn search(&self, view: &View, effort: Effort) -> Vec<Line> {
        let Some(&next) = view.queue.first() else { return Vec::new() };
        let mut first = Vec::new();
        self.generator.placements(&view.stack, next, &mut first);
        if let Some(spare) = view.spare
            && spare.piece != next.piece
        {
            self.generator.placements(&view.stack, spare, &mut first);
        }
        self.bot.think(view, &first, effort)
    }
}
