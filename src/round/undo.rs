//! Undo and redo by piece. Undoing cuts the log back too, so what remains always replays.

use super::{Log, Round};
use std::collections::VecDeque;

/// Each step keeps a whole round, so the oldest are forgotten.
const MOST_STEPS: usize = 5000;

/// What led to a moment in the history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A new piece came, by play or with a loaded position, or a stroke ended.
    Piece,
    Paint,
}

/// A moment to return to, with the length of the log at that moment.
#[derive(Clone, Debug)]
struct Mark {
    round: Round,
    inputs: usize,
    placements: usize,
    step: Step,
}

#[derive(Clone, Debug)]
struct Undone {
    mark: Mark,
    /// The stretch that leads to it from the mark before.
    log: Log,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// The last is where the current piece began.
    past: VecDeque<Mark>,
    future: Vec<Undone>,
    /// A moment within the current piece's time, to which play can be taken back.
    bookmark: Option<Mark>,
}

impl Mark {
    fn of(round: &Round, log: &Log, step: Step) -> Self {
        Self { round: round.clone(), inputs: log.inputs.len(), placements: log.placements.len(), step }
    }
}

impl History {
    pub fn mark(&mut self, round: &Round, log: &Log, step: Step) {
        // A run of painted cells is undone as one.
        if step == Step::Paint {
            self.past.pop_back_if(|last| last.step == Step::Paint);
        }
        if self.past.len() > MOST_STEPS {
            self.past.pop_front();
        }
        self.past.push_back(Mark::of(round, log, step));
        self.future.clear();
        self.drop_bookmark();
    }

    pub fn end_stroke(&mut self) {
        if let Some(last) = self.past.back_mut() {
            last.step = Step::Piece;
        }
    }

    /// An earlier bookmark stays where it is.
    pub fn set_bookmark(&mut self, round: &Round, log: &Log) {
        self.bookmark.get_or_insert_with(|| Mark::of(round, log, Step::Piece));
    }

    pub fn drop_bookmark(&mut self) {
        self.bookmark = None;
    }

    pub fn back_to_bookmark(&mut self, log: &mut Log) -> Option<Round> {
        let bookmark = self.bookmark.take()?;
        cut_after(&bookmark, log);
        Some(bookmark.round)
    }

    pub fn back_to_last_mark(&mut self, log: &mut Log) -> Option<Round> {
        self.drop_bookmark();
        let last = self.past.back()?;
        cut_after(last, log);
        Some(last.round.clone())
    }

    pub fn can_undo(&self) -> bool {
        self.past.len() > 1
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, log: &mut Log) -> Option<Round> {
        if !self.can_undo() {
            return None;
        }
        self.drop_bookmark();
        let current = self.past.pop_back()?;
        let earlier = self.past.back()?;
        cut_after(&current, log);
        self.future.push(Undone { mark: current, log: cut_after(earlier, log) });
        Some(earlier.round.clone())
    }

    pub fn redo(&mut self, log: &mut Log) -> Option<Round> {
        let undone = self.future.pop()?;
        self.drop_bookmark();
        cut_after(self.past.back()?, log);
        log.inputs.extend(undone.log.inputs);
        log.placements.extend(undone.log.placements);
        let round = undone.mark.round.clone();
        self.past.push_back(undone.mark);
        Some(round)
    }
}

/// Removes and returns what the log holds after a mark.
fn cut_after(mark: &Mark, log: &mut Log) -> Log {
    Log { inputs: log.inputs.split_off(mark.inputs), placements: log.placements.split_off(mark.placements) }
}
