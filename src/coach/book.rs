//! The opening book: the openers in `assets/openers`, and which of them a placement belongs to.
//!
//! It goes by the boards alone, so it also knows an opener that is built again later, or on top of garbage.

use crate::matrix::{Cell, Cells, Piece, Stack};
use crate::rules::{Rules, Spin};
use crate::search::moves::Placement;
use serde::Deserialize;
use std::collections::HashMap;
use std::sync::LazyLock;

const WIDTH: usize = 10;
/// No diagram is higher.
const MOST_ROWS: usize = 8;
/// What earlier bags left. Any other letter is a piece, in lower case if it was held over from the bag before.
const LEFT_OVER: char = 'X';

/// Where two openers begin alike, the earlier one is named.
const FILES: [&str; 12] = [
    include_str!("../../assets/openers/tki-3.toml"),
    include_str!("../../assets/openers/dt-cannon.toml"),
    include_str!("../../assets/openers/pco.toml"),
    include_str!("../../assets/openers/mko.toml"),
    include_str!("../../assets/openers/hachispin.toml"),
    include_str!("../../assets/openers/albatross.toml"),
    include_str!("../../assets/openers/mountainous-2.toml"),
    include_str!("../../assets/openers/sdpc.toml"),
    include_str!("../../assets/openers/stickspin.toml"),
    include_str!("../../assets/openers/honey-cup.toml"),
    include_str!("../../assets/openers/gamushiro.toml"),
    include_str!("../../assets/openers/grace.toml"),
];

static BOOK: LazyLock<Book> = LazyLock::new(Book::shipped);

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Opener {
    pub name: String,
    bags: Vec<Bag>,
}

/// The ways to place one bag. Each also stands for its mirror image.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct Bag {
    diagrams: Vec<String>,
}

/// One way to place a bag, as it stands before any row clears.
pub struct Diagram {
    /// An index into the book's openers.
    opener: usize,
    pub left_over: Stack,
    pub pieces: Vec<(Piece, Cells)>,
}

/// A diagram with some of its pieces in place.
#[derive(Clone, Copy, PartialEq)]
struct Stage {
    diagram: usize,
    /// A bit for each of its pieces.
    placed: u8,
}

struct Book {
    openers: Vec<Opener>,
    diagrams: Vec<Diagram>,
    /// By the rows of the stack that they make.
    stages: HashMap<Vec<u32>, Vec<Stage>>,
}

/// What the book says of a placement.
#[derive(Clone, Debug, Default)]
pub struct BookSteps {
    /// Those in which it is a next step.
    pub openers: Vec<&'static Opener>,
    /// Nearly anything laid on a level stack begins some opener, so there only what follows can tell.
    is_certain: bool,
}

impl BookSteps {
    /// With nothing known of the pieces after it.
    pub fn opener(&self) -> Option<&'static Opener> {
        self.openers.first().copied().filter(|_| self.is_certain)
    }
}

pub fn look_up(rules: &Rules, stack: &Stack, placement: Placement) -> BookSteps {
    if stack.width() != WIDTH || !rules.rotation.spins {
        return BookSteps::default();
    }
    let cells = placement.cells(rules);
    let mut after = *stack;
    let has_cleared = after.place(cells) != 0;
    // A T that fills its slot without a spin has wasted the opener.
    if has_cleared && placement.pose.piece == Piece::T && placement.spin == Spin::None {
        return BookSteps::default();
    }
    let mut found = Vec::new();
    let mut is_certain = false;
    for floor in floors(stack).filter(|&floor| floor as i8 <= cells.bottom()) {
        let above = |stack: &Stack| BOOK.stages_of(stack.rows().get(floor..).unwrap_or_default());
        for &earlier in above(stack) {
            if above(&after).iter().any(|&later| BOOK.piece_between(earlier, later) == Some(placement.pose.piece)) {
                found.push(BOOK.diagrams[earlier.diagram].opener);
                is_certain |= floor == 0 || floor < stack.height();
            }
        }
    }
    found.sort();
    found.dedup();
    BookSteps { openers: found.into_iter().map(|index| &BOOK.openers[index]).collect(), is_certain }
}

/// The heights that an opener could stand on: the floor, and the top of any row with one gap at most.
fn floors(stack: &Stack) -> impl Iterator<Item = usize> {
    let is_level = |height: &usize| *height == 0 || stack.rows()[height - 1].count_ones() as usize >= WIDTH - 1;
    (stack.height().saturating_sub(MOST_ROWS)..=stack.height()).filter(is_level)
}

/// Every diagram, each followed by its mirror image, with its opener.
#[cfg(test)]
pub fn diagrams() -> impl Iterator<Item = (&'static Opener, &'static Diagram)> {
    BOOK.diagrams.iter().map(|diagram| (&BOOK.openers[diagram.opener], diagram))
}

impl Book {
    fn shipped() -> Self {
        let openers: Vec<Opener> = FILES.map(|file| toml::from_str(file).expect("the book's tests load it")).into();
        let mut diagrams = Vec::new();
        for (index, opener) in openers.iter().enumerate() {
            for text in opener.bags.iter().flat_map(|bag| &bag.diagrams) {
                diagrams.push(Diagram::read(index, text, Facing::AsDrawn));
                diagrams.push(Diagram::read(index, text, Facing::Mirrored));
            }
        }
        let mut stages: HashMap<Vec<u32>, Vec<Stage>> = HashMap::new();
        for (index, diagram) in diagrams.iter().enumerate() {
            for placed in (0..=diagram.all_pieces()).filter(|&placed| !diagram.wastes_its_t(placed)) {
                let (stack, _) = diagram.with(placed);
                stages.entry(stack.rows().to_vec()).or_default().push(Stage { diagram: index, placed });
            }
        }
        Self { openers, diagrams, stages }
    }

    fn stages_of(&self, rows: &[u32]) -> &[Stage] {
        self.stages.get(rows).map_or(&[], Vec::as_slice)
    }

    /// The one piece that leads from a stage to the other, if there is one.
    fn piece_between(&self, earlier: Stage, later: Stage) -> Option<Piece> {
        let added = later.placed ^ earlier.placed;
        let follows = earlier.diagram == later.diagram && added.is_power_of_two() && later.placed > earlier.placed;
        follows.then(|| self.diagrams[later.diagram].pieces[added.ilog2() as usize].0)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Facing {
    AsDrawn,
    Mirrored,
}

impl Diagram {
    fn read(opener: usize, text: &str, facing: Facing) -> Self {
        let mut left_over = Stack::new(WIDTH, MOST_ROWS);
        let mut lettered: Vec<(char, Cell)> = Vec::new();
        for (y, row) in text.split_whitespace().rev().enumerate() {
            for (x, letter) in row.chars().enumerate() {
                let cell = Cell::new(if facing == Facing::Mirrored { WIDTH - 1 - x } else { x } as i8, y as i8);
                match letter {
                    '.' => {}
                    LEFT_OVER => left_over.set(cell, true),
                    _ => lettered.push((letter, cell)),
                }
            }
        }
        lettered.sort();
        let piece_of = |cells: &[(char, Cell); 4]| {
            let piece = Piece::from_letter(cells[0].0).expect("the book's tests load it");
            (if facing == Facing::Mirrored { piece.mirrored() } else { piece }, Cells::new(cells.map(|(_, cell)| cell)))
        };
        Self { opener, left_over, pieces: lettered.as_chunks().0.iter().map(piece_of).collect() }
    }

    fn all_pieces(&self) -> u8 {
        u8::MAX >> (u8::BITS as usize - self.pieces.len())
    }

    /// Whether the T is in its slot before the rows that it should clear are ready.
    fn wastes_its_t(&self, placed: u8) -> bool {
        let t = self.pieces.iter().position(|&(piece, _)| piece == Piece::T);
        let rows_cleared = |placed| self.with(placed).1;
        t.is_some_and(|index| placed >> index & 1 == 1) && rows_cleared(placed) < rows_cleared(self.all_pieces())
    }

    /// The stack with these pieces in place and its full rows gone, and how many those were.
    fn with(&self, placed: u8) -> (Stack, u32) {
        let mut stack = self.left_over;
        let pieces = self.pieces.iter().enumerate().filter(|(index, _)| placed >> index & 1 == 1);
        for cell in pieces.flat_map(|(_, (_, cells))| cells.iter()) {
            stack.set(cell, true);
        }
        let rows = stack.clear_full_rows().count_ones();
        (stack, rows)
    }
}
