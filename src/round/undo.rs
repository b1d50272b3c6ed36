//! Undo and redo by piece. Undoing cuts the log back too, so what remains always replays.

use super::{Log, Round};

/// A moment to return to.
#[derive(Clone, Debug)]
struct Mark {
    round: Round,
    inputs: usize,
    placements: usize,
    after_edit: bool,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// The last is where the current piece began.
    past: Vec<Mark>,
    /// Each with the stretch of log that leads to it from the mark before.
    future: Vec<(Mark, Log)>,
}

impl History {
    pub fn mark(&mut self, round: &Round, log: &Log, after_edit: bool) {
        // A run of edits, such as a stroke of paint, is undone as one.
        self.past.pop_if(|last| after_edit && last.after_edit);
        self.past.push(Mark {
            round: round.clone(),
            inputs: log.inputs.len(),
            placements: log.placements.len(),
            after_edit,
        });
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        self.past.len() > 1
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, log: &mut Log) -> Option<Round> {
        let [.., earlier, left] = &self.past[..] else { return None };
        cut(log, left);
        let (stretch, round) = (cut(log, earlier), earlier.round.clone());
        self.future.push((self.past.pop()?, stretch));
        Some(round)
    }

    pub fn redo(&mut self, log: &mut Log) -> Option<Round> {
        let (mark, stretch) = self.future.pop()?;
        cut(log, self.past.last()?);
        log.inputs.extend(stretch.inputs);
        log.placements.extend(stretch.placements);
        let round = mark.round.clone();
        self.past.push(mark);
        Some(round)
    }
}

/// Removes and returns what the log holds after a mark.
fn cut(log: &mut Log, mark: &Mark) -> Log {
    Log { inputs: log.inputs.split_off(mark.inputs), placements: log.placements.split_off(mark.placements) }
}
