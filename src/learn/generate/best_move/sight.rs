//! How much it takes to see a best move.

use crate::bot::Effort;
use crate::coach::line::LineStep;
use crate::learn::generate::play::Play;
use crate::learn::solver::is_under_a_roof;
use crate::matrix::{Piece, Stack};
use crate::rules::{Deal, QUAD_ROWS, Spin};
use crate::search::moves::Placement;
use crate::search::surface::Surface;
use std::cell::OnceCell;

const SNUG_FITS: usize = 3;
/// One piece alone has few clean places, and choosing among them is the skill.
const SNUG_FITS_WITHOUT_HOLD: usize = 1;

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Sight {
    /// It takes a quad, a spin or a perfect clear that is ready. That is no puzzle.
    Obvious,
    /// It is where the piece fits best anyway, or it drops the last piece of a T-spin's slot into place.
    /// Without hold, so is any clean drop that takes no thought of the next piece.
    Plain,
    /// The bot sees it without the queue.
    Trained,
    /// It shows only with the pieces to come.
    Hidden,
}

/// One position at first sight.
pub struct Glance<'a> {
    play: &'a Play,
    /// Most positions are passed over before these are needed.
    snug_fits: OnceCell<Vec<Placement>>,
    favourite: OnceCell<Option<Placement>>,
}

impl<'a> Glance<'a> {
    pub fn new(play: &'a Play) -> Self {
        Self { play, snug_fits: OnceCell::new(), favourite: OnceCell::new() }
    }

    pub fn sight_for(&self, placement: Placement) -> Sight {
        let step = LineStep::new(self.play.position(), placement);
        let is_it = |other: &Placement| other.same_as(placement, step.before.rules());
        if step.clear.rows >= QUAD_ROWS || step.clear.spin != Spin::None || step.clear.perfect {
            Sight::Obvious
        } else if self.snug_fits.get_or_init(|| snug_fits(self.play)).iter().any(is_it) || self.finishes_a_slot(&step) {
            Sight::Plain
        } else if self.favourite.get_or_init(|| favourite(self.play)).iter().any(is_it) {
            if !step.before.rules().queue.hold && is_a_clean_drop(&step) { Sight::Plain } else { Sight::Trained }
        } else {
            Sight::Hidden
        }
    }

    fn finishes_a_slot(&self, step: &LineStep) -> bool {
        let rules = step.before.rules();
        if !is_a_plain_drop(step) || !step.after.pieces_in_sight().any(|piece| piece == Piece::T) {
            return false;
        }
        let mut placements = Vec::new();
        self.play.generator.placements(step.after.stack(), Deal::of(Piece::T), &mut placements);
        let rows_cleared = |t: &Placement| Stack::clone(step.after.stack()).place(t.cells(rules)).count_ones();
        placements.iter().any(|t| t.spin == Spin::Full && rows_cleared(t) > 0)
    }
}

/// It clears nothing, and is no tuck or spin.
fn is_a_plain_drop(step: &LineStep) -> bool {
    step.clear.rows == 0 && !is_under_a_roof(step.before.rules(), step.before.stack(), step.placement)
}

fn is_a_clean_drop(step: &LineStep) -> bool {
    is_a_plain_drop(step) && step.after.stack().holes() <= step.before.stack().holes()
}

/// What anyone would try first: the few placements that cover nothing, and leave the flattest stack, low down or anywhere.
fn snug_fits(play: &Play) -> Vec<Placement> {
    let position = play.position();
    let (_, mut options) = play.outlook();
    let measure = |placement: &Placement| {
        let cells = placement.cells(position.rules());
        let mut stack = *position.stack();
        stack.place(cells);
        let surface = Surface::of(&stack);
        (surface.holes, surface.roughness(), cells.bottom() as u32)
    };
    let flattest = options.iter().copied().min_by_key(measure);
    options.sort_by_cached_key(|placement| {
        let (holes, roughness, row) = measure(placement);
        (holes, roughness + row)
    });
    let count = if position.rules().queue.hold { SNUG_FITS } else { SNUG_FITS_WITHOUT_HOLD };
    options.into_iter().take(count).chain(flattest).collect()
}

/// The bot's choice without the queue.
fn favourite(play: &Play) -> Option<Placement> {
    let (view, options) = play.outlook();
    Some(play.bot().best_line(&view.limited_to(1), &options, Effort::Width(1))?.first())
}
