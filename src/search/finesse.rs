//! The fewest presses that reach a placement, found by search, so that it holds for any rotation system.
//!
//! Shifts and turns count, a key held to the wall being one press. Drops are free, and a half turn costs two.

use super::moves::{Placement, PoseSet};
use crate::engine::{Lock, Side};
use crate::matrix::{Cell, Piece, Stack};
use crate::rules::{Pose, Rules, Spin, Spun, Turn};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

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

    fn apply(self, rules: &Rules, stack: &Stack, pose: Pose) -> Option<(Pose, Spun)> {
        let step = |pose, step| rules.rotation.step(stack, pose, step);
        let all_the_way =
            |direction| std::iter::successors(step(pose, direction), |&pose| step(pose, direction)).last();
        let moved = match self {
            Self::Turn(turn) => return rules.rotation.turn(stack, pose, turn),
            Self::Tap(side) => step(pose, side.step()),
            Self::Slide(side) => all_the_way(side.step()),
            Self::Sink => all_the_way(Cell::DOWN),
            Self::Lower => step(pose, Cell::DOWN),
        };
        moved.map(|pose| (pose, Spun::No))
    }
}

impl std::fmt::Display for Stroke {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::Tap(Side::Left) => "tap left",
            Self::Tap(Side::Right) => "tap right",
            Self::Slide(Side::Left) => "hold left",
            Self::Slide(Side::Right) => "hold right",
            Self::Turn(Turn::Clockwise) => "turn right",
            Self::Turn(Turn::Anticlockwise) => "turn left",
            Self::Turn(Turn::Flip) => "half turn",
            Self::Sink => "soft drop",
            Self::Lower => "down one",
        })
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
    let drops = [Stroke::Sink, Stroke::Lower];
    (0..=drops.len()).find_map(|allowed| {
        let shifts = Side::BOTH.map(Stroke::Tap).into_iter().chain(Side::BOTH.map(Stroke::Slide));
        let turns = rules.rotation.turns().iter().map(|&turn| Stroke::Turn(turn));
        search(
            rules,
            stack,
            entry,
            target,
            &shifts.chain(turns).chain(drops[..allowed].iter().copied()).collect::<Vec<_>>(),
        )
    })
}

fn search(rules: &Rules, stack: &Stack, entry: Pose, target: Placement, strokes: &[Stroke]) -> Option<Vec<Stroke>> {
    let (rotation, cells, mut seen) = (&rules.rotation, target.cells(rules), PoseSet::new());
    // Each pose comes with the index of the one before it, and the stroke between them.
    let mut reached = vec![(entry, Spun::No, None::<(usize, Stroke)>)];
    let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((cost, length, index))) = open.pop() {
        let (pose, spun, _) = reached[index];
        let landed = rotation.landed(stack, pose);
        let spin = || rotation.spin(|cell| stack.blocked(cell), pose, if landed == pose { spun } else { Spun::No });
        if rotation.cells(landed) == cells && (target.spin == Spin::None || spin() >= target.spin) {
            let trail = std::iter::successors(reached[index].2, |&(parent, _)| reached[parent].2);
            return Some(trail.map(|(_, stroke)| stroke).collect::<Vec<_>>().into_iter().rev().collect());
        }
        if seen.insert(pose) {
            for &stroke in strokes {
                if let Some((pose, spun)) = stroke.apply(rules, stack, pose) {
                    open.push(Reverse((cost + stroke.presses(), length + 1, reached.len())));
                    reached.push((pose, spun, Some((index, stroke))));
                }
            }
        }
    }
    None
}

/// A piece that took more presses than it needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub used: u32,
    pub best: Vec<Stroke>,
    pub spot: Spot,
}

impl Fault {
    pub fn in_lock(rules: &Rules, lock: &Lock) -> Option<Self> {
        let best =
            fewest(rules, lock.before.stack(), lock.entry, Placement { pose: lock.pose, spin: lock.clear.spin })?;
        (lock.presses > presses(&best)).then(|| Self { used: lock.presses, best, spot: Spot::of(rules, lock.pose) })
    }

    pub fn advice(&self) -> String {
        self.best.iter().map(Stroke::to_string).chain(["drop".into()]).collect::<Vec<_>>().join(", ")
    }
}

/// A placement apart from its board: a piece, the first orientation of its shape, and its leftmost column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(Piece, u8, i8);

impl Spot {
    pub fn of(rules: &Rules, pose: Pose) -> Self {
        let cells = rules.rotation.cells(pose);
        let same_shape = |&turns: &u8| rules.rotation.shape(pose.piece, turns).at_origin() == cells.at_origin();
        Self(pose.piece, (0..4).find(same_shape).unwrap_or(0), cells.left())
    }

    /// Reads what `Display` wrote, such as `T2:7`.
    pub fn parse(word: &str) -> Option<Self> {
        let (shape, column) = word.split_once(':')?;
        Some(Self(Piece::from_letter(shape.chars().next()?)?, shape[1..].parse().ok()?, column.parse().ok()?))
    }
}

impl std::fmt::Display for Spot {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}:{}", self.0.letter(), self.1, self.2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Deal, shipped_named};
    use crate::search::moves::{Descent, MoveGenerator};

    fn answers(name: &str, rows: &[&str], piece: Piece) -> Vec<(Placement, Spot, Vec<Stroke>)> {
        let rules = shipped_named(name).unwrap();
        let (stack, mut placements) = (*rules.board.parse_board(rows).unwrap().stack(), Vec::new());
        MoveGenerator::new(&rules, Descent::Free).placements(&stack, Deal::of(piece), &mut placements);
        let entry = rules.rotation.stepped_in(&stack, rules.rotation.spawn(rules.board, Deal::of(piece)));
        let mut answers: Vec<_> = placements
            .into_iter()
            .map(|p| (p, Spot::of(&rules, p.pose), fewest(&rules, &stack, entry, p).unwrap()))
            .collect();
        answers.sort_by_key(|answer| answer.1);
        answers
    }

    /// The counts are Techmino's, by orientation and then by leftmost column.
    #[test]
    fn counts_on_an_open_field_match_the_published_table() {
        let three_wide = "12101221 223212332 34323443 232123322";
        let skewed = "12101221 222112322";
        let table = [three_wide, three_wide, three_wide, skewed, skewed, "1210121 2222112222", "122101221"];
        for name in ["standard", "modern"] {
            for (piece, counts) in Piece::parse_all("TJLSZIO").unwrap().into_iter().zip(table) {
                let found: String =
                    answers(name, &[], piece).iter().map(|answer| presses(&answer.2).to_string()).collect();
                assert_eq!(found, counts.replace(' ', ""), "{name} {piece:?}");
            }
        }
    }

    #[test]
    fn a_spin_ends_with_its_turn() {
        let answers = answers("standard", &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], Piece::T);
        let (.., strokes) = answers.iter().find(|a| a.0.spin == Spin::Full && a.0.pose.orientation == 2).unwrap();
        assert!(matches!(strokes[..], [Stroke::Turn(_), Stroke::Sink, Stroke::Turn(_)]), "{strokes:?}");
    }

    #[test]
    fn a_tuck_needs_a_soft_drop_under_other_rotation_systems_too() {
        let answers = answers("arcade", &["XX........", "..........", ".........."], Piece::O);
        let rules = shipped_named("arcade").unwrap();
        let (.., strokes) = answers.iter().find(|a| a.0.cells(&rules).contains(Cell::new(0, 0))).unwrap();
        assert_eq!(strokes, &[Stroke::Sink, Stroke::Slide(Side::Left)]);
    }
}
