//! A review for people to read in a terminal.

use super::english;
use crate::coach::review::{PlayedPiece, Remark, Review};
use crate::matrix::{Cell, Stack};
use crate::rules::Rules;
use crate::search::moves::Placement;

const MOST_FAULTS_LISTED: usize = 10;
/// A narrow board still takes as much room as the longer heading.
const NARROWEST_DIAGRAM: usize = "better".len();

pub fn report(rules: &Rules, review: &Review) -> String {
    let mut paragraphs =
        vec![format!("Pieces reviewed: {}. Costly placements: {}.", review.pieces.len(), review.remarks.len())];
    for found in &review.remarks {
        paragraphs.push(remark(rules, &review.pieces[found.piece], found));
    }
    paragraphs.push(format!("{}\n{}", slowest(rules, review), faults(review)));
    paragraphs.join("\n\n")
}

fn remark(rules: &Rules, piece: &PlayedPiece, remark: &Remark) -> String {
    let mut lines = vec![
        format!("Piece {}: {} (cost {:.1})", piece.number(), english::headline(remark.reason), remark.cost),
        english::lesson(remark.reason).to_owned(),
    ];
    lines.extend(side_by_side(rules, piece.game.position().stack(), piece.played, remark.better[0]));
    lines.join("\n")
}

fn slowest(rules: &Rules, review: &Review) -> String {
    let with_time = |piece: &PlayedPiece| format!("{} ({} ms)", piece.number(), rules.time.millis(piece.took).0);
    let pieces: Vec<String> = review.slowest.iter().map(|&index| with_time(&review.pieces[index])).collect();
    format!("Slowest pieces: {}", pieces.join(", "))
}

fn faults(review: &Review) -> String {
    let faults: Vec<String> = review.pieces.iter().filter_map(fault).collect();
    let mut lines = vec![format!("Finesse faults: {}", faults.len())];
    lines.extend(faults.into_iter().take(MOST_FAULTS_LISTED));
    lines.join("\n")
}

fn fault(piece: &PlayedPiece) -> Option<String> {
    let fault = piece.fault.as_ref()?;
    Some(format!("  piece {} took {} presses; better: {}", piece.number(), fault.used, english::advice(fault)))
}

fn side_by_side(rules: &Rules, stack: &Stack, played: Placement, better: Placement) -> Vec<String> {
    let width = stack.width().max(NARROWEST_DIAGRAM);
    let pair = |left: &str, right: &str| format!("  {left:width$}   {right}");
    let top = (stack.height() as i8 - 1).max(played.cells(rules).top()).max(better.cells(rules).top());
    let mut lines = vec![pair("yours", "better")];
    for y in (0..=top).rev() {
        lines.push(pair(&row(rules, stack, played, y), &row(rules, stack, better, y)));
    }
    lines
}

fn row(rules: &Rules, stack: &Stack, placement: Placement, y: i8) -> String {
    let letter = |cell| {
        if placement.cells(rules).contains(cell) {
            placement.pose.piece.letter()
        } else if stack.blocked(cell) {
            '#'
        } else {
            '.'
        }
    };
    (0..stack.width() as i8).map(|x| letter(Cell::new(x, y))).collect()
}
