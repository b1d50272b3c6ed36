//! The bot hardly ever plays a T-spin triple. So these look for where its board could take one, and choose pieces to suit.

use super::play::Play;
use crate::coach::reason::new_holes;
use crate::engine::Side;
use crate::matrix::{Cell, Piece, Stack};
use crate::rules::{Deal, Random, Spin};
use crate::search::moves::Placement;

const ROWS: i8 = 3;
const CELLS_FROM_A_PIECE: usize = 4;
/// The placements that are tried on one slot.
const TRIES: usize = 60;

/// The cells that matter to a triple in one place.
struct Slot {
    /// The T's own, and its way in.
    open: Vec<Cell>,
    /// The rest of its rows, and its roof.
    filled: Vec<Cell>,
}

impl Slot {
    /// `foot` is the lowest cell of the upright T, whose nub points to this side.
    fn new(stack: &Stack, foot: Cell, side: Side) -> Self {
        let at = |(towards_nub, up): (i8, i8)| foot + Cell::new(towards_nub * side.step().x, up);
        let open = [(0, 0), (0, 1), (0, 2), (1, 1), (0, 3), (1, 3), (2, 3), (1, 4), (2, 4)].map(at);
        let rows = (0..ROWS).flat_map(|up| (0..stack.width() as i8).map(move |x| Cell::new(x, foot.y + up)));
        let roof = [(0, 4), (-1, 3)].map(at);
        Self { filled: rows.filter(|cell| !open.contains(cell)).chain(roof).collect(), open: open.into() }
    }

    fn lacks(&self, stack: &Stack) -> usize {
        self.filled.iter().filter(|&&cell| !stack.blocked(cell)).count()
    }
}

/// So many pieces, of which the last is the T. No piece comes twice, as in a bag.
pub fn line_in(play: &Play, pieces: usize, random: &mut Random) -> Option<Vec<Placement>> {
    let stack = play.position().stack();
    let feet = (0..stack.width()).map(|x| Cell::new(x as i8, stack.column_height(x) as i8));
    let slots = feet.flat_map(|foot| Side::BOTH.map(|side| Slot::new(stack, foot, side)));
    slots.filter(|slot| !slot.open.iter().any(|&cell| stack.blocked(cell))).find_map(|slot| {
        let mut building = Building { play, slot, line: Vec::new(), tries_left: TRIES };
        building.goes_on(stack, pieces - 1, random).then_some(building.line)
    })
}

struct Building<'a> {
    play: &'a Play,
    slot: Slot,
    line: Vec<Placement>,
    tries_left: usize,
}

impl Building<'_> {
    /// Whether so many more pieces can finish the slot.
    fn goes_on(&mut self, stack: &Stack, pieces: usize, random: &mut Random) -> bool {
        if self.slot.lacks(stack) > CELLS_FROM_A_PIECE * pieces {
            return false;
        }
        if pieces == 0 {
            return self.spins_in(stack);
        }
        let mut steps = self.steps_from(stack);
        random.shuffle(&mut steps);
        steps.sort_by_key(|(_, after)| self.slot.lacks(after));
        for (placement, after) in steps {
            if self.tries_left == 0 {
                break;
            }
            self.tries_left -= 1;
            self.line.push(placement);
            if self.goes_on(&after, pieces - 1, random) {
                return true;
            }
            self.line.pop();
        }
        false
    }

    /// The placements that add to the slot and cover nothing else, each with the stack that it leaves.
    fn steps_from(&self, stack: &Stack) -> Vec<(Placement, Stack)> {
        let is_free = |&piece: &Piece| piece != Piece::T && self.line.iter().all(|used| used.pose.piece != piece);
        let mut placements = Vec::new();
        for piece in Piece::ALL.into_iter().filter(is_free) {
            self.play.generator.placements(stack, Deal::of(piece), &mut placements);
        }
        let step = |placement: Placement| {
            let cells = placement.cells(self.play.position().rules());
            let mut after = *stack;
            let is_neat = after.place(cells) == 0
                && cells.iter().any(|cell| self.slot.filled.contains(&cell))
                && !cells.iter().any(|cell| self.slot.open.contains(&cell))
                && new_holes(stack, cells).iter().all(|hole| self.slot.open.contains(hole));
            is_neat.then_some((placement, after))
        };
        placements.into_iter().filter_map(step).collect()
    }

    fn spins_in(&mut self, stack: &Stack) -> bool {
        let mut placements = Vec::new();
        self.play.generator.placements(stack, Deal::of(Piece::T), &mut placements);
        let rows_cleared =
            |t: &Placement| Stack::clone(stack).place(t.cells(self.play.position().rules())).count_ones();
        let triple = placements.into_iter().find(|t| t.spin == Spin::Full && rows_cleared(t) == ROWS as u32);
        self.line.extend(triple);
        triple.is_some()
    }
}
