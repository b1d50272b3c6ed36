//! The fewest presses that reach a placement, found by search, so that it holds for any rotation system.
//!
//! Shifts and turns count, a key held to the wall being one press. Drops are free, and a half turn costs two.

use super::moves::{Placement, PoseSet};
use crate::engine::{Lock, Side};
use crate::matrix::{Cell, Piece, Stack};
use crate::rules::{Pose, Rules, Spun, Turn};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

/// One thing that a player does to a piece on its way down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Tap(Side),
    /// Held until the piece stops.
    Slide(Side),
    Turn(Turn),
    /// Soft drop until the piece lands.
    Sink,
    /// Soft drop by one row.
    Lower,
}

impl Stroke {
    fn presses(self) -> u32 {
        match self {
            Self::Sink | Self::Lower => 0,
            Self::Turn(Turn::Flip) => 2,
            _ => 1,
        }
    }

    /// `None` if the piece can't move that way.
    fn apply(self, rules: &Rules, stack: &Stack, pose: Pose) -> Option<(Pose, Spun)> {
        let step = |pose, step| rules.rotation.step(stack, pose, step);
        let all_the_way =
            |direction| std::iter::successors(step(pose, direction), |&pose| step(pose, direction)).last();
        let moved = match self {
            Self::Turn(turn) => {
                return rules.rotation.turn(stack, pose, turn).map(|turned| (turned.pose, turned.spun));
            }
            Self::Tap(side) => step(pose, side.step()),
            Self::Slide(side) => all_the_way(side.step()),
            Self::Sink => all_the_way(Cell::DOWN),
            Self::Lower => step(pose, Cell::DOWN),
        };
        moved.map(|pose| (pose, Spun::No))
    }
}

pub fn presses(strokes: &[Stroke]) -> u32 {
    strokes.iter().map(|stroke| stroke.presses()).sum()
}

/// The strokes before the final drop.
///
/// Soft drop is used only when nothing else gets there, and stopping part way down only as a last resort. Otherwise
/// the answer would be a trick off the stack that no one should be faulted for missing.
pub fn fewest(rules: &Rules, stack: &Stack, entry: Pose, target: Placement) -> Option<Vec<Stroke>> {
    let mut strokes = Vec::new();
    strokes.extend(Side::BOTH.map(Stroke::Tap));
    strokes.extend(Side::BOTH.map(Stroke::Slide));
    strokes.extend(rules.rotation.turns().iter().map(|&turn| Stroke::Turn(turn)));
    search_with_last_resorts(rules, stack, entry, target, strokes)
}

/// The same as a beginner would do it: by turns and then taps, with no slide and no half turn.
pub fn plainest(rules: &Rules, stack: &Stack, from: Pose, target: Placement) -> Option<Vec<Stroke>> {
    let turns = [Turn::Clockwise, Turn::Anticlockwise].map(Stroke::Turn);
    search_with_last_resorts(rules, stack, from, target, [turns, Side::BOTH.map(Stroke::Tap)].concat())
}

fn search_with_last_resorts(
    rules: &Rules,
    stack: &Stack,
    entry: Pose,
    target: Placement,
    mut strokes: Vec<Stroke>,
) -> Option<Vec<Stroke>> {
    for last_resort in [Stroke::Sink, Stroke::Lower] {
        if let Some(found) = search(rules, stack, entry, target, &strokes) {
            return Some(found);
        }
        strokes.push(last_resort);
    }
    search(rules, stack, entry, target, &strokes)
}

/// A pose that the search has come to.
#[derive(Clone, Copy)]
struct Visit {
    pose: Pose,
    spun: Spun,
    /// The index of the visit before, and the stroke from there.
    came_from: Option<(usize, Stroke)>,
}

/// Orders visits by their fields: the fewest presses first, then the fewest strokes, then the first found.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    presses: u32,
    strokes: u32,
    visit: usize,
}

fn search(rules: &Rules, stack: &Stack, entry: Pose, target: Placement, strokes: &[Stroke]) -> Option<Vec<Stroke>> {
    let mut visits = vec![Visit { pose: entry, spun: Spun::No, came_from: None }];
    let mut open = BinaryHeap::from([Reverse(Cost::default())]);
    let mut seen = PoseSet::new();
    while let Some(Reverse(cost)) = open.pop() {
        let visit = visits[cost.visit];
        if drops_on_target(rules, stack, visit, target) {
            return Some(strokes_to(&visits, visit));
        }
        if !seen.insert(visit.pose) {
            continue;
        }
        for &stroke in strokes {
            if let Some((pose, spun)) = stroke.apply(rules, stack, visit.pose) {
                let presses = cost.presses + stroke.presses();
                open.push(Reverse(Cost { presses, strokes: cost.strokes + 1, visit: visits.len() }));
                visits.push(Visit { pose, spun, came_from: Some((cost.visit, stroke)) });
            }
        }
    }
    None
}

/// Whether a drop from here gives the target's cells, and a spin at least as good.
fn drops_on_target(rules: &Rules, stack: &Stack, visit: Visit, target: Placement) -> bool {
    let landed = rules.rotation.landed(stack, visit.pose);
    let spun = if landed == visit.pose { visit.spun } else { Spun::No };
    rules.rotation.cells(landed) == target.cells(rules)
        && rules.rotation.spin(|cell| stack.blocked(cell), landed, spun) >= target.spin
}

fn strokes_to(visits: &[Visit], mut visit: Visit) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    while let Some((earlier, stroke)) = visit.came_from {
        strokes.push(stroke);
        visit = visits[earlier];
    }
    strokes.reverse();
    strokes
}

/// A piece that took more presses than it needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The presses that it took.
    pub used: u32,
    pub best: Vec<Stroke>,
    pub spot: Spot,
}

impl Fault {
    pub fn in_lock(rules: &Rules, lock: &Lock) -> Option<Self> {
        let best = fewest(rules, lock.before.stack(), lock.entry, Placement::of(lock))?;
        if lock.presses <= presses(&best) {
            return None;
        }
        Some(Self { used: lock.presses, best, spot: Spot::of(rules, lock.pose) })
    }
}

/// A placement apart from its board. Scores store it as text, such as `T2:7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    piece: Piece,
    /// The first that has this shape.
    orientation: u8,
    leftmost_column: i8,
}

impl Spot {
    pub fn of(rules: &Rules, pose: Pose) -> Self {
        let cells = rules.rotation.cells(pose);
        let same_shape = |&turns: &u8| rules.rotation.shape(pose.piece, turns).at_origin() == cells.at_origin();
        Self { piece: pose.piece, orientation: (0..4).find(same_shape).unwrap_or(0), leftmost_column: cells.left() }
    }

    /// Reads what `Display` wrote.
    pub fn parse(word: &str) -> Option<Self> {
        let (shape, column) = word.split_once(':')?;
        let mut letters = shape.chars();
        let piece = Piece::from_letter(letters.next()?)?;
        Some(Self { piece, orientation: letters.as_str().parse().ok()?, leftmost_column: column.parse().ok()? })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}:{}", self.piece.letter(), self.orientation, self.leftmost_column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Deal, Spin, shipped_named};
    use crate::search::moves::{Descent, MoveGenerator};

    /// Every placement of the piece with its fewest strokes, in the order of their spots.
    fn answers(name: &str, rows: &[&str], piece: Piece) -> Vec<(Placement, Vec<Stroke>)> {
        let rules = shipped_named(name).unwrap();
        let stack = *rules.board.parse_board(rows).unwrap().stack();
        let entry = rules.rotation.stepped_in(&stack, rules.rotation.spawn(rules.board, Deal::of(piece)));
        let mut placements = Vec::new();
        MoveGenerator::new(&rules, Descent::Free).placements(&stack, Deal::of(piece), &mut placements);
        placements.sort_by_key(|placement| Spot::of(&rules, placement.pose));
        placements.into_iter().map(|target| (target, fewest(&rules, &stack, entry, target).unwrap())).collect()
    }

    /// The counts are Techmino's, by orientation and then by leftmost column.
    #[test]
    fn counts_on_an_open_field_match_the_published_table() {
        let three_wide = "12101221 223212332 34323443 232123322";
        let skewed = "12101221 222112322";
        let table = [
            (Piece::T, three_wide),
            (Piece::J, three_wide),
            (Piece::L, three_wide),
            (Piece::S, skewed),
            (Piece::Z, skewed),
            (Piece::I, "1210121 2222112222"),
            (Piece::O, "122101221"),
        ];
        for name in ["standard", "modern"] {
            for (piece, counts) in table {
                let found: String =
                    answers(name, &[], piece).iter().map(|(_, strokes)| presses(strokes).to_string()).collect();
                assert_eq!(found, counts.replace(' ', ""), "{name} {piece:?}");
            }
        }
    }

    #[test]
    fn a_spin_ends_with_its_turn() {
        let answers = answers("standard", &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], Piece::T);
        let spins_pointing_down = |target: &Placement| target.spin == Spin::Full && target.pose.orientation == 2;
        let (_, strokes) = answers.iter().find(|(target, _)| spins_pointing_down(target)).unwrap();
        assert!(matches!(strokes[..], [Stroke::Turn(_), Stroke::Sink, Stroke::Turn(_)]), "{strokes:?}");
    }

    #[test]
    fn a_tuck_needs_a_soft_drop_under_other_rotation_systems_too() {
        let answers = answers("arcade", &["XX........", "..........", ".........."], Piece::O);
        let rules = shipped_named("arcade").unwrap();
        let (_, strokes) = answers.iter().find(|(target, _)| target.cells(&rules).contains(Cell::new(0, 0))).unwrap();
        assert_eq!(strokes, &[Stroke::Sink, Stroke::Slide(Side::Left)]);
    }
}
