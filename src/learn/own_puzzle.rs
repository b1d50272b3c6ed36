//! A position from practice made into a puzzle: the goals that its pieces can reach, and its file.

use super::Puzzle;
use super::lesson::{LONGEST_QUEUE, LessonFile, StepFile};
use crate::engine::Position;
use crate::reading::{DATA_VERSION, Within};
use crate::round::{Challenge, Feat, Start};
use crate::rules::Chain;

const LONGEST_COMBO: u32 = 12;

/// The best of each kind that the pieces in sight are proved to reach, the most telling first. It is slow.
pub fn puzzles_in(position: &Position, cancelled: &dyn Fn() -> bool) -> Vec<Puzzle> {
    let mut start = Start { chain: Chain::default(), incoming: position.incoming_rows(), ..Start::of(position) };
    start.queue.truncate(position.starting_position().queue.len().min(LONGEST_QUEUE));
    let solved = |feat| {
        let puzzle = Puzzle::unsolved(position.rules(), start.clone(), Challenge::of(feat));
        if cancelled() { None } else { puzzle.solved().ok() }
    };
    let longest_combo = (2..=LONGEST_COMBO).map_while(|clears| solved(Feat::Combo(Within::new(clears)))).last();
    let found = [
        solved(Feat::PerfectClear),
        (1..=3).rev().find_map(|rows| solved(Feat::TSpin(Within::new(rows)))),
        if position.stack().holes() > 0 { solved(Feat::Dig) } else { None },
        if start.incoming > 0 { solved(Feat::Cancel) } else { None },
        solved(Feat::Quads(Within::new(1))),
        longest_combo,
    ];
    found.into_iter().flatten().collect()
}

/// As a lesson of one step.
pub fn to_toml(puzzle: &Puzzle, name: &str) -> Result<String, toml::ser::Error> {
    let Start { rows, queue, hold, incoming, .. } = &puzzle.start;
    let step = StepFile {
        say: String::new(),
        board: rows.iter().map(|row| format!("{row}\n")).collect(),
        queue: queue.iter().map(|(piece, _)| piece.letter()).collect(),
        hold: *hold,
        incoming: (*incoming > 0).then(|| Within::new(*incoming)),
        goal: puzzle.challenge.feat,
        no_holes: false,
        height: None,
        presses: None,
        dots: false,
        gravity: false,
    };
    toml::to_string(&LessonFile {
        version: DATA_VERSION,
        name: name.into(),
        about: String::new(),
        rules: Some(puzzle.rules.name.clone()),
        level: None,
        trains: Vec::new(),
        steps: vec![step],
    })
}
