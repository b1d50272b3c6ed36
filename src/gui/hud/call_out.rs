//! The words for a clear. They stand beside the board where there is room, so that they hide nothing.

use crate::gui::scene::{BoardView, CallOut, Layout};
use crate::gui::theme::Font;
use crate::gui::widgets::Text;
use crate::gui::words::text;
use eframe::egui::{Align2, Ui};

// In the layout's units.
const TOP: f32 = 4.4;
const FIRST_SIZE: f32 = 0.95;
const OTHER_SIZE: f32 = 0.58;
const SLIDE: f32 = 0.6;
// As shares of the call-out's time.
const SLIDING_IN: f32 = 1.0 / 6.0;
const FADING_OUT: f32 = 0.25;

pub fn draw(ui: &Ui, board: &BoardView, layout: &Layout) {
    let Some((call_outs, gone)) = board.effects.call_out(board.now) else { return };
    let colours = board.paint.colours;
    let is_beside = layout.strip.is_none() && !board.shows_counts();
    let (mut space, align) =
        if is_beside { (layout.left, Align2::RIGHT_TOP) } else { (layout.grid.rect, Align2::CENTER_TOP) };

    space.min.y += TOP * layout.unit;
    if !board.paint.look.reduced_motion {
        space.min.y += (1.0 - gone / SLIDING_IN).max(0.0).powi(2) * SLIDE * layout.unit;
    }
    let opacity = ((1.0 - gone) / FADING_OUT).min(1.0);
    for (index, &call_out) in call_outs.iter().enumerate() {
        let (size, ink) = if index == 0 { (FIRST_SIZE, colours.accent) } else { (OTHER_SIZE, colours.text) };
        let words = in_words(call_out);
        let line = Text::line(&words, Font::bold(size * layout.unit)).align(align).colour(ink.gamma_multiply(opacity));
        if line.fits(ui, space.width()) {
            space.min.y = line.draw(ui, space).bottom();
        }
    }
}

fn in_words(call_out: CallOut) -> String {
    match call_out {
        CallOut::PerfectClear => text!("perfect-clear"),
        CallOut::Spin { rows } => text!("call-out-spin", rows = rows),
        CallOut::MiniSpin { rows } => text!("call-out-mini-spin", rows = rows),
        CallOut::Quad => text!("call-out-quad"),
        CallOut::BackToBack => text!("call-out-back-to-back"),
        CallOut::Combo(count) => text!("call-out-combo", count = count),
        CallOut::Level(level) => text!("call-out-level", level = level.0),
    }
}
