//! What the engine reports. Sounds, effects, statistics and modes all follow these.

use crate::matrix::{Block, Board, Cells, Piece};
use crate::rules::{Clear, Level, LevelChange, Pose, Rules, Salvo};

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A piece came from the queue after a lock.
    Spawned,
    Shifted,
    Turned,
    Held,
    HardDropped {
        from: Cells,
        rows: i8,
        block: Block,
    },
    Locked(Box<Lock>),
    /// The board and the pieces were replaced from outside play.
    Loaded,
    /// A cell or the garbage meter was changed from outside play.
    Painted,
    ToppedOut,
    /// The last piece of a closed queue has been played.
    RanOut,
}

/// The full report of one piece locking.
#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    /// The board that the piece was played on, without the piece.
    pub before: Board,
    /// Where the piece first took input.
    pub entry: Pose,
    pub pose: Pose,
    pub cells: Cells,
    pub block: Block,
    /// The piece in hold at the time.
    pub hold: Option<Piece>,
    pub clear: Clear,
    /// A bit for each row that cleared.
    pub cleared: u64,
    /// How many of them held garbage.
    pub dug: u32,
    pub attack: Salvo,
    /// What was left of the attack after cancelling incoming garbage.
    pub sent: Salvo,
    pub cancelled: u32,
    /// Garbage rows that rose afterwards.
    pub risen: u32,
    pub levels: LevelChange,
    /// What the lock added to the score. Points that are paid row by row for a drop came before it.
    pub points: u64,
    /// The game's score, this lock included.
    pub score: u64,
    /// Presses that shifted or turned this piece, a half turn counting as two.
    pub presses: u32,
}

impl Lock {
    /// The new level that this lock reached. Where levels come in sections, only the start of a section counts.
    pub fn level_reached(&self, rules: &Rules) -> Option<Level> {
        let length = rules.levels.sections().map_or(1, |sections| sections.length);
        let section_start = Level(self.levels.after.0 / length * length);
        (self.levels.before < section_start).then_some(section_start)
    }
}
