//! A review for people to read in a terminal.

use super::english;
use crate::coach::line::{LineStep, play_out};
use crate::coach::review::{Move, PlayedPiece, Review};
use crate::engine::Position;
use crate::matrix::Cell;
use crate::search::finesse::presses;

const MOST_FAULTS_LISTED: usize = 10;
/// A narrow board still takes as much room as the longer heading.
const NARROWEST_DIAGRAM: usize = "better then".len();
/// Marks the empty cells that a reason is about.
const POINTER: char = '*';

pub fn report(review: &Review) -> String {
    let mut paragraphs = vec![summary(review)];
    paragraphs.extend(review.remarks.iter().filter_map(|&index| remark(&review.pieces()[index], &review.moves[index])));
    paragraphs.push(format!("{}\n{}", slowest(review), faults(review)));
    paragraphs.join("\n\n")
}

fn summary(review: &Review) -> String {
    let pieces = review.pieces();
    let mut lines = vec![format!("Pieces reviewed: {}. Costly placements: {}.", pieces.len(), review.remarks.len())];
    if let Some(accuracy) = review.accuracy() {
        let counts = review.grade_counts().into_iter().map(|(grade, count)| format!("{} {count}", grade.word()));
        lines.push(format!("Accuracy: {accuracy:.1}% ({}).", counts.collect::<Vec<_>>().join(", ")));
    }
    if let Some(opener) = review.moves.iter().find_map(|played| played.book) {
        lines.push(format!("Opener: {}.", opener.name));
    }
    lines.extend(review.reviewer.contest.as_ref().map(english::verdict));
    for habit in review.habits() {
        lines.push(format!("To work on ({}x): {}", habit.times, english::habit(habit.reason)));
    }
    for praise in &review.praise {
        lines.push(format!("Well played, piece {}: {}", pieces[praise.piece].number(), english::praise(praise.merit)));
    }
    lines.join("\n")
}

fn remark(piece: &PlayedPiece, played: &Move) -> Option<String> {
    let position = piece.game.position();
    let advice = played.assessment.advice.as_ref()?;
    let explanation = advice.explanation.as_ref()?;
    let grade = played.grade().word();
    let mut lines = vec![
        format!("Piece {}: {} ({grade}, loss {:.0}%)", piece.number(), english::headline(explanation), played.loss.0),
        english::lesson(explanation),
    ];
    lines.extend(english::gain(advice.gain));
    lines.push(format!("{} Better keys: {}.", pieces_in_view(position), english::way(&advice.way)));

    let own = play_out(position, &played.assessment.own_line);
    let better = play_out(position, &advice.better.line);
    let mut diagrams =
        vec![Diagram::of_step("yours", &own[0], &explanation.cells), Diagram::of_step("better", &better[0], &[])];
    if advice.gain.pieces > 1 {
        let is_all_own = advice.gain.pieces <= played.assessment.really_played;
        let title = if is_all_own { "yours then" } else { "yours, best" };
        diagrams.push(Diagram::of_board(title, &own[advice.gain.pieces - 1].after));
        diagrams.push(Diagram::of_board("better then", &better[advice.gain.pieces - 1].after));
    }
    lines.extend(side_by_side(&diagrams, position.stack().width()));
    Some(lines.join("\n"))
}

fn pieces_in_view(position: &Position) -> String {
    let queue: String =
        position.active_deal().into_iter().chain(position.previews()).map(|deal| deal.piece.letter()).collect();
    let hold = position.held().map(|deal| format!(", hold {}", deal.piece.letter())).unwrap_or_default();
    let garbage = match position.incoming_rows() {
        0 => String::new(),
        rows => format!(", {} of garbage coming", english::counted(rows, "row")),
    };
    format!("Queue {queue}{hold}{garbage}.")
}

fn slowest(review: &Review) -> String {
    let with_time =
        |piece: &PlayedPiece| format!("{} ({} ms)", piece.number(), piece.game.rules().time.millis(piece.took).0);
    let pieces: Vec<String> =
        review.reviewer.slowest().into_iter().map(|index| with_time(&review.pieces()[index])).collect();
    format!("Slowest pieces: {}", pieces.join(", "))
}

fn faults(review: &Review) -> String {
    let fault_at = |index: usize| {
        let fault = review.finesse_fault(index)?;
        let number = review.pieces()[index].number();
        let needed = presses(&fault.best);
        Some(format!(
            "  piece {number} took {} presses for {needed}; better: {}",
            fault.used,
            english::keys(&fault.best)
        ))
    };
    let faults: Vec<String> = (0..review.pieces().len()).filter_map(fault_at).collect();
    let mut lines = vec![format!("Finesse faults: {}", faults.len())];
    lines.extend(faults.into_iter().take(MOST_FAULTS_LISTED));
    lines.join("\n")
}

/// A board in letters.
struct Diagram {
    title: &'static str,
    /// From the floor up.
    rows: Vec<String>,
}

impl Diagram {
    fn of_board(title: &'static str, position: &Position) -> Self {
        Self::new(title, position, position.stack().height(), |_| None)
    }

    fn of_step(title: &'static str, step: &LineStep, pointed_at: &[Cell]) -> Self {
        let cells = step.cells();
        let top = pointed_at.iter().map(|cell| cell.y).fold(cells.top(), i8::max);
        let mark = |cell| {
            if cells.contains(cell) {
                Some(step.placement.pose.piece.letter())
            } else {
                pointed_at.contains(&cell).then_some(POINTER)
            }
        };
        Self::new(title, &step.before, step.before.stack().height().max(top as usize + 1), mark)
    }

    fn new(title: &'static str, position: &Position, height: usize, mark: impl Fn(Cell) -> Option<char>) -> Self {
        let stack = position.stack();
        let letter = |cell| mark(cell).unwrap_or(if stack.blocked(cell) { '#' } else { '.' });
        let row = |y| (0..stack.width() as i8).map(|x| letter(Cell::new(x, y))).collect();
        Self { title, rows: (0..height as i8).map(row).collect() }
    }
}

fn side_by_side(diagrams: &[Diagram], columns: usize) -> Vec<String> {
    let width = columns.max(NARROWEST_DIAGRAM);
    let empty_row = ".".repeat(columns);
    let line = |parts: Vec<&str>| {
        let padded: Vec<String> = parts.into_iter().map(|part| format!("{part:width$}")).collect();
        format!("  {}", padded.join("  ").trim_end())
    };
    let height = diagrams.iter().map(|diagram| diagram.rows.len()).max().unwrap_or(0);
    let mut lines = vec![line(diagrams.iter().map(|diagram| diagram.title).collect())];
    for y in (0..height).rev() {
        lines.push(line(diagrams.iter().map(|diagram| diagram.rows.get(y).unwrap_or(&empty_row).as_str()).collect()));
    }
    lines
}
